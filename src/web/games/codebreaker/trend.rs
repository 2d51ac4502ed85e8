//! How a player's play is coming along: guesses, guesses lost, and their trend.

use maud::{Markup, html};

use super::skill;
use crate::app::history::PastGame;
use crate::games::codebreaker::{Codebreaker, HouseRules, Setup};
use crate::games::{Game, Rules};
use crate::table::Reason;
use crate::web::http::{PageContext, RequestContext, WebError};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::review::not_yet_assessed;
use crate::web::ui::trend::{MIN_GAMES, Trend, mean};
use crate::wording::t;

const LATEST_GAMES: u32 = 40;
/// How many setups get a card. The most recently played are chosen.
const MAX_SETUPS: usize = 3;

#[derive(Clone, Copy)]
struct GameResult {
    /// The guesses used, if the code was cracked.
    guesses: Option<f64>,
    lost: f64,
}

/// The setup and result of a game that counts for the trend: the player had one seat and made a
/// guess, and it was not practice.
fn played(game: &PastGame) -> Option<(Setup, GameResult)> {
    let rules = game
        .rules
        .of::<Codebreaker>()
        .filter(|rules| game.players.len() > 1 || !rules.is_practice())?;
    let mut own = game.players.iter().filter(|player| player.is_own);
    let own = own.next().filter(|player| player.score > 0 && own.next().is_none())?;
    let is_cracked = own.place == Some(1) && game.reason == Some(Reason::PlayedOut);
    let guesses = is_cracked.then_some(own.score.into());
    Some((rules.setup, GameResult { guesses, lost: own.skill?.lost }))
}

pub async fn cards(request: &RequestContext) -> Result<Markup, WebError> {
    let has_caught_up = request.jobs().catch_up().await;
    let games = request
        .app()
        .history
        .past_games(request.player_id(), Some(Codebreaker::KIND), None, LATEST_GAMES)
        .await?;
    let mut setups: Vec<(Setup, Vec<GameResult>)> = Vec::new();
    for (setup, game) in games.iter().filter_map(played) {
        match setups.iter_mut().find(|(known, _)| *known == setup) {
            Some((_, games)) => games.insert(0, game),
            None => setups.push((setup, vec![game])),
        }
    }
    let mut own =
        games.iter().take(1).flat_map(|latest| &latest.players).filter(|player| player.is_own);
    Ok(html! {
        @if !has_caught_up && own.any(|player| player.skill.is_none()) {
            (not_yet_assessed(&request.page))
        }
        @for (setup, games) in setups.iter().take(MAX_SETUPS) {
            (card(&request.page, *setup, games))
        }
    })
}

/// The card for one setup. `games` has the oldest first.
fn card(ctx: &PageContext, setup: Setup, games: &[GameResult]) -> Markup {
    let guesses = |games: &[GameResult]| {
        mean(games.iter().filter_map(|game| game.guesses))
            .map_or("–".into(), |mean| ctx.language.decimal(mean, 1))
    };
    let lost = |games: &[GameResult]| mean(games.iter().map(|game| game.lost)).unwrap_or_default();
    let (earlier, later) = games.split_at(games.len() / 2);
    let change = |figure: &dyn Fn(&[GameResult]) -> String| {
        html! {
            @if games.len() >= MIN_GAMES {
                dd.change { (figure(earlier)) " → " (figure(later)) }
            }
        }
    };
    let lost_shown = |games: &[GameResult]| skill::amount(ctx, setup, lost(games));
    let losses: Vec<_> = games.iter().map(|game| game.lost).collect();
    let trend = Trend { losses: &losses, noticeable: 0.5 };
    html! {
        section.card.trend {
            h2 { (Codebreaker::variant(ctx, &HouseRules { setup, ..HouseRules::default() })) }
            dl.figures {
                div {
                    dt { (t!(ctx, "trend-guesses")) }
                    (change(&guesses)) dd data-average-guesses { (guesses(games)) }
                }
                div {
                    dt { (t!(ctx, "trend-lost", measure = skill::lost_label(ctx, setup))) }
                    (change(&lost_shown)) dd data-average-lost { (lost_shown(games)) }
                }
            }
            @if games.len() >= MIN_GAMES {
                (trend.bars(&skill::lost_label(ctx, setup)))
                p {
                    (trend.sentence(ctx))
                    " " span.hint { (t!(ctx, "trend-how", count = games.len())) }
                }
            } @else {
                p.hint.centred { (trend.sentence(ctx)) }
            }
        }
    }
}
