//! The main button when it is not the viewer's move: hand over, next game, or the result with a
//! rematch.

use maud::{Markup, html};

use super::forms::TableCommand;
use super::{BoardProps, Regions, TableUi, log, two_player};
use crate::base::ids::GameKey;
use crate::games::{Level, Rules, Tempo};
use crate::table::{ContestId, CountsFor, EventKind, VisitorStatus};
use crate::web::ui::contests::{self, FollowUntil};
use crate::web::ui::parts::hidden;
use crate::web::ui::share;
use crate::web::ui::{paths, review};
use crate::wording::t;

pub fn next_step<G: TableUi>(props: &BoardProps<G>, regions: &mut Regions) -> Markup {
    regions.keyed("next", props.game.review, |regions| match props.game.review {
        Some(key) => ending(props, key, regions),
        None if props.game.awaits_round() => html! {
            section.card.ending { p { (t!(props.ctx, "event-awaits-round")) } (play_again(props)) }
        },
        None => regions.region("meanwhile", while_playing(props)),
    })
}

fn while_playing<G: TableUi>(props: &BoardProps<G>) -> Markup {
    let BoardProps { ctx, table, game, .. } = *props;
    let next = game.players.iter().find(|player| player.is_awaited).filter(|_| game.must_hand_over);
    html! {
        @if let Some(next) = next {
            (props.forms().form(TableCommand::Cover, html! {
                button #go .primary { (t!(ctx, "hand-over", name = props.name(next.seat))) }
            }))
        } @else if !game.is_your_turn {
            (next_game(props))
        }
        @if game.seat.is_none() {
            p.hint.centred {
                @if table.door.status == VisitorStatus::Seated {
                    (t!(ctx, "dealt-in-next"))
                } @else {
                    (t!(ctx, "you-are-watching"))
                }
                @if table.policy.pairs_strangers {
                    " "
                    @let sign_in = paths::returning(paths::SIGN_IN, paths::TABLE.of(table.code));
                    a href=(ctx.url(sign_in)) { (t!(ctx, "watching-own-game")) }
                }
            }
        }
    }
}

/// A link to whatever else waits for the viewer, unless this one is live.
fn next_game<G: TableUi>(props: &BoardProps<G>) -> Markup {
    let BoardProps { ctx, table, game, inbox, .. } = *props;
    let is_pressing = game.outcome.is_none() && game.rules.tempo() == Some(Tempo::Live);
    let is_seated = table.door.status == VisitorStatus::Seated;
    html! {
        @if is_seated && inbox.count > 0 && !is_pressing {
            a.button.primary[game.outcome.is_none()] href=(ctx.url(paths::NEXT_GAME)) {
                (t!(ctx, "games-next")) " →"
            }
        }
    }
}

fn ending<G: TableUi>(props: &BoardProps<G>, key: GameKey, regions: &mut Regions) -> Markup {
    let ctx = props.ctx;
    let path = paths::REVIEW.of(key);
    // A tournament's game gives no deal away, so its own review can be shared.
    let round = props.table.round.filter(|_| props.table.policy.is_same_deal());
    // An update leaves the shareable result out to stay small. It comes with the headline.
    let seat = props.game.seat.filter(|_| !regions.is_update());
    let result = match seat {
        Some(seat) => G::result_to_share(ctx, &props.game.view, seat, key, round),
        None => share::link(
            ctx,
            &ctx.link(round.map_or(path.clone(), |round| contests::page(round.contest))),
        ),
    };
    let is_own_solo =
        props.game.seat.is_some() && props.table.policy.counts_for == CountsFor::Streak;
    html! {
        section.card.ending {
            (regions.region("standing", html! {
                (two_player::result_details(props)) (standing(props))
            }))
            @match (props.headline, props.game.seat) {
                (Some(sentence), _) => p #headline { (sentence) },
                (None, Some(seat)) => (review::awaited_headline(ctx, key, seat)),
                (None, None) => {}
            }
            div.pair {
                a.button href=(ctx.url(path)) { (t!(ctx, "review-open")) }
                details.share {
                    summary.button { (t!(ctx, "review-share")) }
                    div.card {
                        @if is_own_solo { (G::challenge_form(props)) }
                        div #result { (result) }
                    }
                }
            }
            (regions.region("again", html! { (play_again(props)) (next_game(props)) }))
        }
    }
}

/// What the game did to the viewer's streak, or to their standing at this table.
fn standing<G: TableUi>(props: &BoardProps<G>) -> Markup {
    let BoardProps { ctx, table, game, details, .. } = *props;
    let own = table
        .roster
        .seats
        .iter()
        .find(|occupant| occupant.is_you && occupant.is_dealt_in && occupant.played > 0);
    let counts_at_table =
        game.is_ranked && !game.is_rated && table.policy.counts_for == CountsFor::Standings;
    html! {
        @if let Some(tally) = &details.tally {
            p.standing {
                @if game.rules.is_practice() {
                    (t!(ctx, "ending-practice", streak = tally.streak))
                } @else {
                    (t!(ctx, "ending-streak", streak = tally.streak, best = tally.best_streak))
                }
            }
        } @else if let Some(streak) = details.daily_streak {
            p.standing data-daily-streak=(streak.days) {
                (t!(ctx, "daily-streak-line", days = streak.days))
            }
        } @else if let Some(own) = own.filter(|_| counts_at_table) {
            p.standing { (t!(ctx, "ending-standing", won = own.won, played = own.played)) }
        }
    }
}

/// The level above that of the robot which the viewer has just beaten alone, if there is one.
fn next_level<G: TableUi>(props: &BoardProps<G>) -> Option<Level> {
    let BoardProps { table, game, .. } = *props;
    let has_won = game.outcome.as_ref()?.winners() == [game.seat?];
    let is_offered = has_won && G::NEEDS_OPPONENT && table.policy.is_solo();
    Level::from_number(game.rules.solo_level().number() + 1).filter(|_| is_offered)
}

/// What follows the game: a rematch, a new game, or the way back to its contest.
fn play_again<G: TableUi>(props: &BoardProps<G>) -> Markup {
    let BoardProps { ctx, table, .. } = *props;
    let offerers = || table.roster.seats.iter().filter(|occupant| occupant.offers_rematch);
    let count = offerers().count();
    let names = ctx.language.list(offerers().map(|occupant| G::name(ctx, &occupant.who)));
    let has_offered = offerers().any(|occupant| occupant.is_you);
    let may_decline = count > 0 && !has_offered && table.permissions.offer_rematch;
    let declined =
        table.log.last().filter(|entry| count == 0 && entry.what == EventKind::RematchDeclined);
    let button = |command, label: String| {
        props.forms().form(command, html! { button #go .primary { (label) } })
    };
    html! {
        @if count > 0 { p.hint { (t!(ctx, "rematch-offered", count = count, names = names)) } }
        @if let Some(entry) = declined {
            p.hint { (log::sentence::<G>(ctx, entry, table.policy)) }
        }
        @if has_offered {
            (props.forms().form(TableCommand::PlayOn, html! {
                button { (t!(ctx, "call-off-withdraw")) }
            }))
        }
        @if let Some(round) = table.round {
            a #go .button.primary href=(ctx.url(contests::page(round.contest))) {
                @match round.contest {
                    ContestId::Daily(..) => (t!(ctx, "daily-see-standings")),
                    ContestId::Challenge(_) => (t!(ctx, "challenge-compare")),
                    ContestId::Event(_) => (t!(ctx, "event-back")),
                }
            }
            // A tournament's round ends with its last game, whose players should see their result.
            @let until = match table.policy.is_same_deal() {
                true => FollowUntil::RoundEnds,
                false => FollowUntil::NextRound,
            };
            (contests::follower(ctx, round, until))
        } @else if !ctx.is_offered::<G>() {
            p.hint { (t!(ctx, "error-not-offered")) }
            a #go .button.primary href=(ctx.url(paths::HOME)) { (t!(ctx, "go-home")) }
        } @else if table.permissions.start {
            @if let Some(level) = next_level(props) {
                (props.forms().form(TableCommand::Start, html! {
                    (hidden("level", level.number()))
                    @let name = G::robot_name(ctx, level);
                    button #go .primary {
                        (t!(ctx, "next-level", level = level.number(), name = name))
                    }
                }))
                (props.forms().form(TableCommand::Start, html! {
                    button.small { (t!(ctx, "play-again")) }
                }))
            } @else if table.policy.is_lone() {
                (button(TableCommand::Start, t!(ctx, "play-again")))
            } @else {
                (button(TableCommand::Start, t!(ctx, "rematch")))
            }
        } @else if table.permissions.offer_rematch {
            @let label = if count > 0 { t!(ctx, "rematch") } else { t!(ctx, "rematch-offer") };
            (button(TableCommand::Rematch, label))
        } @else if table.policy.pairs_strangers && table.door.status == VisitorStatus::Seated {
            a.button href=(ctx.url(paths::LOBBY)) { (t!(ctx, "lobby-title")) }
        } @else if table.door.status == VisitorStatus::Seated && count == 0 {
            p.hint { (t!(ctx, "lobby-needs-players")) }
        }
        @if may_decline {
            (props.forms().form(TableCommand::PlayOn, html! {
                button.small { (t!(ctx, "seek-decline")) }
            }))
        }
    }
}
