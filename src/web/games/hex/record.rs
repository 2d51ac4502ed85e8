//! How a player's Hex is going: their results against people and against each robot, and how much
//! their moves lose.

use maud::{Markup, html};

use super::wording;
use crate::app::history::PastGame;
use crate::games::hex::{Hex, Variant};
use crate::games::{Game, Level, Rules};
use crate::table::Occupant;
use crate::web::http::{PageContext, RequestContext, WebError};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::paths;
use crate::web::ui::trend::{Trend, mean};
use crate::wording::t;

const LATEST_GAMES: u32 = 100;
/// How many of the latest results against an opponent are shown one by one.
const FORM_GAMES: usize = 5;
/// People, and then the robots from the weakest.
const OPPONENTS: [Option<Level>; 4] =
    [None, Some(Level::Low), Some(Level::Middle), Some(Level::Top)];

/// A game that counts: it had a winner, the player had one seat, and it was no practice.
struct Played {
    variant: Variant,
    /// The opponent's level, if it was a robot.
    robot: Option<Level>,
    is_won: bool,
    /// The points of the chance of winning that a move lost on average, if that was measured.
    lost: Option<f64>,
}

impl Played {
    fn of(game: &PastGame) -> Option<Self> {
        let rules = game.rules.of::<Hex>().filter(|_| game.kind == Hex::KIND)?;
        let own = game.players.iter().find(|player| player.is_own)?;
        let other = game.players.iter().find(|player| !player.is_own)?;
        let played = Self {
            variant: rules.variant,
            robot: if let Occupant::Robot { level, .. } = other.who { Some(level) } else { None },
            is_won: own.place? == 1,
            lost: own.skill.map(|skill| 100.0 * skill.lost),
        };
        (!rules.is_practice() && !rules.has_custom_start()).then_some(played)
    }
}

/// A card for each variant that the visitor has played lately.
pub async fn cards(request: &RequestContext) -> Result<Markup, WebError> {
    let history = &request.app().history;
    let past = history.past_games(request.player_id(), Some(Hex::KIND), None, LATEST_GAMES).await?;
    let games: Vec<_> = past.iter().rev().filter_map(Played::of).collect();
    Ok(html! {
        @for variant in Variant::ALL {
            @let games: Vec<_> = games.iter().filter(|game| game.variant == variant).collect();
            @if !games.is_empty() { (card(&request.page, variant, &games)) }
        }
    })
}

/// `games` has the oldest first.
fn card(ctx: &PageContext, variant: Variant, games: &[&Played]) -> Markup {
    let won = games.iter().filter(|game| game.is_won).count();
    let losses: Vec<_> = games.iter().filter_map(|game| game.lost).collect();
    let trend = Trend { losses: &losses, noticeable: 5.0 };
    let all_games = paths::GAMES.href().with("game", Hex::KIND).at("finished");
    html! {
        section.card.trend data-hex-record=(variant.key()) {
            h2 { (wording::variant(ctx, variant)) }
            p {
                a href=(ctx.url(all_games)) {
                    (t!(ctx, "hex-record-won", won = won, count = games.len()))
                }
            }
            table {
                thead {
                    tr {
                        th { (t!(ctx, "hex-record-against")) } th { (t!(ctx, "games-won")) }
                        th { (t!(ctx, "games-lost")) } th { (t!(ctx, "hex-record-lately")) }
                    }
                }
                tbody { @for robot in OPPONENTS { (row(ctx, robot, games)) } }
            }
            @if let Some(lost) = mean(losses.iter().copied()) {
                @let lost = ctx.language.decimal(lost, 1);
                @if losses.len() > 1 { (trend.bars(&t!(ctx, "hex-record-bars"))) }
                p {
                    (trend.sentence(ctx)) " "
                    span.hint data-chance-lost=(lost) {
                        (t!(ctx, "hex-record-lost", points = lost.as_str()))
                        @if losses.len() > 1 { " " (t!(ctx, "hex-record-bars")) }
                    }
                }
            }
        }
    }
}

fn row(ctx: &PageContext, robot: Option<Level>, games: &[&Played]) -> Markup {
    let results: Vec<_> = games.iter().filter(|it| it.robot == robot).map(|it| it.is_won).collect();
    let won = results.iter().filter(|&&is_won| is_won).count();
    let name = robot.map_or_else(|| t!(ctx, "hex-record-people"), |it| Hex::robot_name(ctx, it));
    html! {
        @if !results.is_empty() {
            tr data-results={ (won) "-" (results.len() - won) } {
                th { (name) } td { (won) } td { (results.len() - won) }
                td {
                    @for &is_won in &results[results.len().saturating_sub(FORM_GAMES)..] {
                        @if is_won { b.won role="img" aria-label=(t!(ctx, "games-won")) { "✓" } }
                        @else { span.hint role="img" aria-label=(t!(ctx, "games-lost")) { "✗" } }
                    }
                }
            }
        }
    }
}
