//! The share card: a PNG with the final scores, the brilliance rings, the best word and the board.

use std::hash::Hash;
use std::sync::Arc;

use actix_web::HttpResponse;
use maud::{Markup, html};
use resvg::{tiny_skia, usvg};

use super::picture::{self, Tone};
use super::sheet::Sheet;
use super::summary;
use crate::app::jobs::{Analysis, Job, Png, PoolError, Step};
use crate::games::Budget;
use crate::games::words::Word;
use crate::games::words::review::{Feats, Review};
use crate::web::http::{Reader, Reply, Visit};
use crate::wording::t;

/// The size that link previews ask for.
pub const WIDTH: u32 = 1200;
pub const HEIGHT: u32 = 630;

static FONT: &[u8] = include_bytes!("../../../../assets/words/DejaVuSans-Bold.ttf");
const INK: &str = "#fbefd9";
const SOFT_INK: &str = "#cdb896";
const LONGEST_NAME: usize = 16;

struct Card {
    svg: String,
    png: Option<Vec<u8>>,
}

impl Job for Card {
    const VERSION: &'static str = "words card 1";

    type Output = Png;

    fn inputs(&self) -> impl Hash {
        &self.svg
    }

    fn step(&mut self, _: Budget) -> Step {
        self.png = render(&self.svg);
        Step::Done
    }

    fn output(&self) -> Option<Png> {
        self.png.clone().map(Png)
    }
}

pub async fn answer(visit: &Visit, sheet: &Sheet) -> Reply {
    let analyst = visit.analyst().patient();
    let Analysis { output: review, is_done: true } = sheet.review(analyst).await? else {
        return Err(PoolError::Busy.into());
    };
    let card = Card { svg: draw(&visit.reader, sheet, review.as_deref()).into_string(), png: None };
    let png = analyst.get(card, sheet.key()).await?.output.ok_or(PoolError::Busy)?;
    Ok(HttpResponse::Ok().content_type("image/png").body(png.0.clone()))
}

fn render(svg: &str) -> Option<Vec<u8>> {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(FONT)));
    let fonts = usvg::FontdbResolver::new(move || fonts);
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(WIDTH, HEIGHT)?;
    resvg::render(&tree, tiny_skia::Transform::default(), &mut pixmap.as_mut());
    pixmap.encode_png().ok()
}

fn draw(reader: &Reader, sheet: &Sheet, review: Option<&Review>) -> Markup {
    let (transcript, board) = (sheet.transcript(), sheet.transcript().board());
    let best_words =
        (0..transcript.players).filter_map(|player| Feats::of(transcript, player).best_word);
    let best = best_words.max_by_key(|&(_, points)| points);
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(HEIGHT) font-family="DejaVu Sans" font-weight="700" {
            rect width=(WIDTH) height=(HEIGHT) fill="#2e2016" {}
            text x="50" y="58" font-size="22" fill=(SOFT_INK) { (t!(reader, "words-brilliance")) }
            @if let Some(outcome) = sheet.outcome(reader, |player| name(reader, sheet, player)) {
                text x="50" y="468" font-size=((760 / outcome.chars().count()).min(24)) fill=(INK) { (outcome) }
            }
            (players(reader, sheet, review))
            @if let Some((word, points)) = &best { (best_word(reader, word, *points)) }
            svg x="600" y="30" width="570" height="570" viewBox=(picture::VIEW_BOX) {
                (picture::squares(reader))
                (picture::position(&board, None))
                @if let Some((word, _)) = &best { (picture::tiles(transcript.set, word.squares(), Tone::Fresh)) }
            }
        }
    }
}

fn players(reader: &Reader, sheet: &Sheet, review: Option<&Review>) -> Markup {
    let transcript = sheet.transcript();
    let row = 380 / transcript.players.max(2);
    let scale = (row as f32 / 105.0).min(1.55);
    html! {
        @for (player, score) in transcript.scores().into_iter().enumerate() {
            @let share = review.and_then(|review| review.brilliance(player));
            g transform={ "translate(50 " (70 + row / 2 + row * player) ") scale(" (scale) ")" } {
                g transform="translate(45)" { (summary::ring(share, "#ffffff22", "#7fdcb2", INK)) }
                text x="108" y="-15" font-size="21" fill=(SOFT_INK) { (name(reader, sheet, player)) }
                text x="106" y="36" font-size="52" fill=(if sheet.winners().contains(&player) { "#ffd666" } else { INK }) { (score) }
            }
        }
    }
}

fn best_word(reader: &Reader, word: &Word, points: i32) -> Markup {
    let side = (520 / word.tiles.len()).min(64);
    html! {
        text x="50" y="505" font-size="24" fill=(SOFT_INK) { (t!(reader, "words-card-best", points = points)) }
        @for (place, tile) in word.tiles.iter().enumerate() {
            svg x=(50 + place * side) y="525" width=(side) height=(side) viewBox="0 0 20 20" {
                rect width="18.5" height="18.5" rx="2.5" fill="#ffd666" {}
                text x="9.25" y="14" font-size="13" text-anchor="middle" fill="#2b2016" { (tile.letter()) }
            }
        }
    }
}

/// As much of a name as fits. One in a script that the font lacks gives way to the player's number.
fn name(reader: &Reader, sheet: &Sheet, player: usize) -> String {
    let is_in_font = |symbol: &char| matches!(symbol, ' '..='~' | '\u{A0}'..='\u{6FF}' | '\u{1E00}'..='\u{2027}');
    let name = sheet.name(player);
    let kept: String = name.chars().filter(is_in_font).collect();
    if kept.trim().is_empty()
        || name.chars().any(|symbol| symbol.is_alphabetic() && !is_in_font(&symbol))
    {
        return t!(reader, "player-number", number = player.saturating_add(1));
    }
    match kept.chars().count() > LONGEST_NAME {
        true => kept.chars().take(LONGEST_NAME - 1).chain(['…']).collect(),
        false => kept,
    }
}
