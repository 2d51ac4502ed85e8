//! How a player's play is coming along: guesses, guesses lost, and their trend.

use std::cmp::Ordering;

use maud::{Markup, html};

use super::skill;
use crate::app::history::PastGame;
use crate::games::codebreaker::{Codebreaker, HouseRules, Setup};
use crate::games::{Game, Rules};
use crate::table::Reason;
use crate::web::http::{PageContext, RequestContext, WebError};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::review::not_yet_assessed;
use crate::wording::t;

const LATEST_GAMES: u32 = 40;
/// How many setups get a card. The most recently played are chosen.
const MAX_SETUPS: usize = 3;
/// The trend compares the later half of the games with the earlier. With fewer games than this, it
/// would show only luck.
const MIN_FOR_A_TREND: usize = 10;

/// How many standard errors the halves must differ by (Welch's t) before that is called a change.
/// It is far above the usual 2, since a player looks again after every game.
const MIN_T: f64 = 4.5;

/// A smaller change is not worth a word, however steady it is.
const MIN_CHANGE: f64 = 0.05;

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

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// How what the `later` games lost compares with the `earlier`. A difference that chance could
/// explain counts as none.
fn direction(earlier: &[GameResult], later: &[GameResult]) -> Ordering {
    let [(before, before_variance), (after, after_variance)] = [earlier, later].map(|games| {
        let count = games.len() as f64;
        let average = mean(games.iter().map(|game| game.lost)).unwrap_or_default();
        let squares: f64 = games.iter().map(|game| (game.lost - average).powi(2)).sum();
        (average, squares / (count - 1.0) / count)
    });
    let noise = MIN_T * (before_variance + after_variance).sqrt();
    if (after - before).abs() > noise.max(MIN_CHANGE) {
        after.total_cmp(&before)
    } else {
        Ordering::Equal
    }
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
            @if games.len() >= MIN_FOR_A_TREND {
                dd.change { (figure(earlier)) " → " (figure(later)) }
            }
        }
    };
    let lost_shown = |games: &[GameResult]| skill::amount(ctx, setup, lost(games));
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
            @if games.len() >= MIN_FOR_A_TREND {
                (bars(ctx, setup, games))
                p {
                    @match direction(earlier, later) {
                        Ordering::Less => (t!(ctx, "trend-better")),
                        Ordering::Equal => (t!(ctx, "trend-level")),
                        Ordering::Greater => (t!(ctx, "trend-worse")),
                    }
                    " " span.hint { (t!(ctx, "trend-how", count = games.len())) }
                }
            } @else {
                p.hint.centred { (t!(ctx, "trend-too-few", least = MIN_FOR_A_TREND)) }
            }
        }
    }
}

/// A bar chart of the guesses lost in each game. A flawless game still gets a thin bar.
fn bars(ctx: &PageContext, setup: Setup, games: &[GameResult]) -> Markup {
    let tallest = games.iter().map(|game| game.lost).fold(0.5, f64::max);
    html! {
        svg viewBox={ "0 0 " (10 * games.len()) " 42" } preserveAspectRatio="none" role="img"
            aria-label=(skill::lost_label(ctx, setup))
        {
            @for (index, game) in games.iter().enumerate() {
                @let height = (40.0 * game.lost / tallest).round() + 2.0;
                rect x=(10 * index + 1) y=(42.0 - height) width="8" height=(height) {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Games whose losses are skewed as real ones are, around `average`.
    fn games(count: usize, average: f64, rng: &mut StdRng) -> Vec<GameResult> {
        let lost =
            |rng: &mut StdRng| -average * (rng.random::<f64>() * rng.random::<f64>()).ln() / 2.0;
        (0..count).map(|_| GameResult { guesses: None, lost: lost(rng) }).collect()
    }

    #[test]
    fn under_one_in_a_hundred_who_never_change_are_told_so_in_a_month_of_daily_looks() {
        let rng = &mut StdRng::seed_from_u64(0);
        let is_ever_told = |month: Vec<GameResult>| {
            (MIN_FOR_A_TREND..=month.len()).any(|played| {
                let (earlier, later) = month[..played].split_at(played / 2);
                direction(earlier, later).is_ne()
            })
        };
        let told = (0..2_000).filter(|_| is_ever_told(games(30, 2.0, rng))).count();
        assert!(told < 20, "{told}");
    }

    #[test]
    fn a_real_change_is_told_in_either_direction() {
        let rng = &mut StdRng::seed_from_u64(0);
        let [careless, careful] = [2.0, 0.2].map(|average| games(20, average, rng));
        assert!(direction(&careless, &careful).is_lt() && direction(&careful, &careless).is_gt());
    }
}
