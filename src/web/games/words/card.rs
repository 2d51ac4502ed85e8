//! The share card: a PNG with the final scores, the brilliance rings, the best word and the board.

use maud::{Markup, html};

use super::picture::{self, TileStyle};
use super::sheet::ScoreSheet;
use super::summary;
use crate::runtime::jobs::{Analysis, PoolError};

use crate::games::words::Word;
use crate::games::words::review::Review;
use crate::web::http::{PageContext, Reply, RequestContext};
use crate::web::ui::card::{self, INK, SOFT_INK};
use crate::wording::t;

/// The room left of the board: for a name beside a ring in ems, and (`LINE`) for a whole line in
/// pixels.
const NAME_EMS: f32 = 11.0;
const LINE: f32 = 530.0;

pub async fn answer(request: &RequestContext, sheet: &ScoreSheet) -> Reply {
    let jobs = request.jobs().with_long_wait();
    let Analysis { output: review, is_done: true } = sheet.review(jobs).await? else {
        return Err(PoolError::Busy.into());
    };
    card::answer(request, draw(&request.page, sheet, review.as_deref()), sheet.key()).await
}

fn draw(ctx: &PageContext, sheet: &ScoreSheet, review: Option<&Review>) -> Markup {
    let transcript = sheet.transcript();
    let board = sheet.transcript().board();
    let best_words =
        (0..transcript.players).filter_map(|player| sheet.stats(player, review).best_word);
    let best = best_words.max_by_key(|&(_, points)| points);
    html! {
        text x="50" y="58" font-size="22" fill=(SOFT_INK) { (t!(ctx, "words-brilliance")) }
        @if let Some(outcome) = sheet.outcome(ctx, |player| name(ctx, sheet, player)) {
            text x="50" y="468" font-size=((LINE / card::ems(&outcome)).min(24.0).floor())
                fill=(INK)
            {
                (outcome)
            }
        }
        (players(ctx, sheet, review))
        @if let Some((word, points)) = &best { (best_word(ctx, word, *points)) }
        svg x="600" y="30" width="570" height="570" viewBox=(picture::VIEW_BOX) {
            (picture::squares(ctx))
            (picture::position(&board, None))
            @if let Some((word, _)) = &best {
                (picture::tiles(transcript.set, word.squares(), TileStyle::Fresh))
            }
        }
    }
}

fn players(ctx: &PageContext, sheet: &ScoreSheet, review: Option<&Review>) -> Markup {
    let transcript = sheet.transcript();
    let row = 380 / transcript.players.max(2);
    let scale = (row as f32 / 105.0).min(1.55);
    html! {
        @for (player, score) in transcript.scores().into_iter().enumerate() {
            @let share = review.and_then(|review| review.reliable_brilliance(player));
            g transform={ "translate(50 " (70 + row / 2 + row * player) ") scale(" (scale) ")" } {
                g transform="translate(45)" { (summary::ring(share, "#ffffff22", "#7fdcb2", INK)) }
                text x="108" y="-15" font-size="21" fill=(SOFT_INK) { (name(ctx, sheet, player)) }
                text x="106" y="36" font-size="52"
                    fill=(if sheet.winners().contains(&player) { "#ffd666" } else { INK })
                {
                    (score)
                }
            }
        }
    }
}

fn best_word(ctx: &PageContext, word: &Word, points: i32) -> Markup {
    let side = (520 / word.tiles.len()).min(64);
    html! {
        text x="50" y="505" font-size="24" fill=(SOFT_INK) {
            (t!(ctx, "words-card-best", points = points))
        }
        @for (place, tile) in word.tiles.iter().enumerate() {
            svg x=(50 + place * side) y="525" width=(side) height=(side) viewBox="0 0 20 20" {
                rect width="18.5" height="18.5" rx="2.5" fill="#ffd666" {}
                text x="9.25" y="14" font-size="13" text-anchor="middle" fill="#2b2016" {
                    (tile.letter())
                }
            }
        }
    }
}

/// As much of a name as fits. A name in a script that the font lacks is replaced by the player's
/// number.
fn name(ctx: &PageContext, sheet: &ScoreSheet, player: usize) -> String {
    card::fitted(sheet.name(player), NAME_EMS)
        .unwrap_or_else(|| t!(ctx, "player-number", number = player.saturating_add(1)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Seat;
    use crate::games::words::{Move, Words};
    use crate::table::testing::{at, stranger, visitor};
    use crate::table::{Mode, Table};
    use crate::web::table::testing::ctx;

    fn resigned(name: impl Fn(Seat) -> String) -> Markup {
        let mut table = Table::<Words>::dealt(Mode::Online, 2, Default::default(), 1);
        for seat in [Seat::FIRST, Seat::SECOND] {
            table.play_as(seat, Move::Pass, at(1)).unwrap();
        }
        table.resign(visitor(1), None, at(2)).unwrap();
        let game = table.seen_by(stranger(), at(3)).game.unwrap();
        let sheet =
            ScoreSheet::played(&game.view, game.review.unwrap(), &game.outcome.unwrap(), name)
                .unwrap();
        draw(&ctx(), &sheet, None)
    }

    #[test]
    fn the_card_says_that_a_game_was_won_by_resignation() {
        assert!(
            resigned(|seat| format!("Seat {}", seat.number()))
                .0
                .contains("Seat 2 wins by resignation")
        );
    }

    #[test]
    fn no_name_reaches_the_board() {
        let from_the_gap_on = |letter: &str| {
            let picture = card::paint(&card::framed(resigned(|_| letter.repeat(24)))).unwrap();
            let rows = picture.pixels().chunks(card::WIDTH as usize);
            rows.flat_map(|row| &row[590..]).copied().collect::<Vec<_>>()
        };
        let narrow = from_the_gap_on("i");
        for letter in ["W", "Щ", "‱", "m"] {
            assert!(from_the_gap_on(letter) == narrow, "{letter}");
        }
    }
}
