//! Tables and finished games as list items.

use std::collections::HashMap;
use std::fmt::Write;
use std::time::Duration;

use maud::{Markup, html};

use crate::app::history::{PastGame, PastPlayer};
use crate::app::tables::{AnyRules, ListedTable};
use crate::games::{Rules, Thumbnail, with_kind};
use crate::table::{ListingSummary, Occupant, Prompt, Reason, Stage};
use crate::web::http::PageContext;
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::parts::{date, forfeit_text};
use crate::web::ui::{contests, paths};
use crate::wording::t;

/// Renders the lists. It caches the name of each set of rules, since a long list has few distinct
/// ones.
pub struct GameLists<'a> {
    ctx: &'a PageContext,
    variants: HashMap<&'a AnyRules, String>,
}

impl<'a> GameLists<'a> {
    pub fn new(ctx: &'a PageContext) -> Self {
        Self { ctx, variants: HashMap::new() }
    }

    /// A table as a list item, with the time `left` there.
    pub fn table_line(&mut self, table: &'a ListedTable, left: Option<Duration>) -> Markup {
        with_kind!(&table.kind, G => self.table::<G>(table, left)).unwrap_or_default()
    }

    pub fn past_games(&mut self, games: &'a [PastGame]) -> Markup {
        let items =
            games.iter().filter_map(|game| with_kind!(&game.kind, G => self.past_game::<G>(game)));
        html! { ul.lines { @for item in items { (item) } } }
    }

    fn variant<G: GameInfo>(&mut self, rules: &'a AnyRules) -> &str {
        let ctx = self.ctx;
        let word =
            || rules.of::<G>().map_or_else(|| G::title(ctx), |rules| G::variant(ctx, &rules));
        self.variants.entry(rules).or_insert_with(word)
    }

    fn table<G: GameInfo>(&mut self, table: &'a ListedTable, left: Option<Duration>) -> Markup {
        let ctx = self.ctx;
        let ListingSummary { others, scores, thumbnail, contest } = &table.summary;
        html! {
            li data-table=(table.code)
                data-yours[table.stage == Stage::YourMove]
                data-prompt=[table.prompt]
            {
                a href=(ctx.url(paths::TABLE.of(table.code))) {
                    span class={ "token " (G::FAMILY) } {
                        @if let Some(thumbnail) = thumbnail { (small_board(thumbnail)) }
                    }
                    span {
                        strong {
                            @match contest {
                                Some(contest) => (contests::name(ctx, *contest)),
                                None => (self.variant::<G>(&table.rules)),
                            }
                        }
                        @if !others.is_empty() { " " span { (names::<G>(ctx, others)) } }
                        " "
                        span.hint {
                            @let text = table.prompt.and_then(|prompt| prompt_text(ctx, prompt));
                            @if let Some(text) = text {
                                b.won { (text) }
                            } @else if scores.is_empty() {
                                (table.code)
                            } @else {
                                (G::scores_in_words(ctx, scores))
                                @if is_practice::<G>(&table.rules, others) {
                                    " · " (t!(ctx, "games-practice"))
                                }
                            }
                            @if let Some(left) = left { " " time { (time_left(ctx, left)) } }
                        }
                    }
                }
            }
        }
    }

    fn past_game<G: GameInfo>(&mut self, game: &'a PastGame) -> Markup {
        let ctx = self.ctx;
        let mut players: Vec<_> = game.players.iter().collect();
        players.sort_by_key(|player| !player.is_own);
        // How many of `players` are left out as "you": 1, or 0 in hot seat, where all seats are the
        // reader's.
        let own = usize::from(players.iter().filter(|player| player.is_own).count() == 1);
        let scores: Vec<_> = players.iter().map(|player| player.score).collect();
        let others = players[own..].iter().map(|player| &player.who);
        let is_practice = is_practice::<G>(&game.rules, others.clone());
        html! {
            li {
                a href=(ctx.url(paths::REVIEW.of(game.key))) {
                    span class={ "token " (G::FAMILY) } {}
                    span {
                        strong { (self.variant::<G>(&game.rules)) }
                        @if let Some(contest) = game.contest {
                            " "
                            span { (contests::name(ctx, contest)) }
                        }
                        @if players.len() > own {
                            " "
                            span {
                                @if own == 1 { (t!(ctx, "games-against")) " " }
                                (names::<G>(ctx, others))
                            }
                        }
                        " "
                        span.hint {
                            @if let Some(reason) = game.reason {
                                b.won[own == 1 && players[0].place == Some(1)] {
                                    (result::<G>(ctx, &players, own == 1))
                                }
                                @if let Reason::CutShort(why) = reason {
                                    " " (forfeit_text(ctx, why))
                                }
                                " · " (G::scores_in_words(ctx, &scores))
                                @if is_practice { " · " (t!(ctx, "games-practice")) }
                                " "
                            }
                            (date(ctx, game.ended_on))
                        }
                    }
                }
            }
        }
    }
}

/// Whether a game was practice, which only a solo game can be.
fn is_practice<'a, G: GameInfo>(
    rules: &AnyRules,
    others: impl IntoIterator<Item = &'a Occupant>,
) -> bool {
    let is_solo = others.into_iter().all(|other| G::NEEDS_OPPONENT && other.is_robot());
    is_solo && rules.of::<G>().is_some_and(|rules| rules.is_practice())
}

/// What a table waits for. A move needs no words, and leaves the room to the score.
fn prompt_text(ctx: &PageContext, prompt: Prompt) -> Option<String> {
    Some(match prompt {
        Prompt::Move => return None,
        Prompt::Paired => t!(ctx, "prompt-paired"),
        Prompt::CallOff => t!(ctx, "prompt-call-off"),
        Prompt::Request => t!(ctx, "prompt-request"),
        Prompt::Start => t!(ctx, "prompt-start"),
        Prompt::Rematch => t!(ctx, "prompt-rematch"),
        Prompt::Result => t!(ctx, "prompt-result"),
    })
}

fn names<'a, G: GameInfo>(
    ctx: &PageContext,
    people: impl IntoIterator<Item = &'a Occupant>,
) -> Markup {
    html! {
        @for (index, who) in people.into_iter().enumerate() {
            @if index > 0 { ", " }
            bdi { (G::name(ctx, who)) }
        }
    }
}

/// The result: from the side of the first of `players` if that `is_own`, or else who won.
fn result<G: GameInfo>(ctx: &PageContext, players: &[&PastPlayer], is_own: bool) -> String {
    let winners: Vec<_> = players.iter().filter(|player| player.place == Some(1)).collect();
    match players.first().and_then(|player| player.place) {
        None => t!(ctx, "games-called-off"),
        Some(_) if winners.is_empty() && players.len() > 1 => t!(ctx, "status-nobody-wins"),
        Some(_) if !is_own => {
            let names = ctx.language.list(winners.iter().map(|winner| G::name(ctx, &winner.who)));
            t!(ctx, "status-winners", count = winners.len(), names = names)
        }
        Some(1) if winners.len() > 1 => t!(ctx, "games-shared-win"),
        Some(1) => t!(ctx, "games-won"),
        Some(place) if players.len() > 2 => {
            t!(ctx, "games-place", place = place, count = players.len())
        }
        Some(_) => t!(ctx, "games-lost"),
    }
}

/// Rounded down, so that nobody is told of time that they do not have.
fn time_left(ctx: &PageContext, left: Duration) -> String {
    let seconds = left.as_secs();
    let minutes = left.as_secs() / 60;
    match minutes / 60 {
        0 if minutes == 0 => format!("{seconds} s"),
        0 => format!("{minutes} min"),
        hours @ ..24 => t!(ctx, "clock-hours", hours = hours, minutes = (minutes % 60)),
        hours => t!(ctx, "clock-days", days = (hours / 24), hours = (hours % 24)),
    }
}

/// A thumbnail of the board: a rhombus with a dot for each piece.
fn small_board(Thumbnail { side, held }: &Thumbnail) -> Markup {
    let side = u16::from((*side).max(1));
    let dots = |cells: &[u16]| {
        cells.iter().fold(String::new(), |mut path, cell| {
            let _ = write!(
                path,
                "M{} {}h0",
                2 * (cell % side) + cell / side + 2,
                2 * (cell / side) + 1
            );
            path
        })
    };
    let across = 3 * side + 1;
    let down = 2 * side;
    html! {
        svg viewBox={ "0 0 " (across) " " (down) } aria-hidden="true" {
            path d={ "M0 0h" (down + 1) "l" (side) " " (down) "H" (side) "z" } {}
            @for cells in held { path d=(dots(cells)) {} }
        }
    }
}
