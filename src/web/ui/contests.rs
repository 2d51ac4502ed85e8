//! The names, links and error messages of contests, for any page that mentions one.

use maud::{Markup, html};

use super::game_info::GameInfo;
use super::paths;
use crate::app::contests::ContestError;
use crate::base::name::Name;
use crate::games::with_game;
use crate::table::{ContestId, RoundId};
use crate::web::http::{Href, PageContext};
use crate::wording::t;

pub fn name(ctx: &PageContext, contest: ContestId) -> String {
    match contest {
        ContestId::Daily(kind, _) => with_game!(kind, G => G::daily_title(ctx)).unwrap_or_default(),
        ContestId::Challenge(_) => t!(ctx, "challenge-title"),
        ContestId::Event(code) => t!(ctx, "event-named", code = code.to_string()),
    }
}

pub fn entrant_name(ctx: &PageContext, name: Option<&Name>) -> String {
    name.map_or_else(|| t!(ctx, "unnamed-player"), Name::to_string)
}

pub fn page(contest: ContestId) -> Href {
    match contest {
        ContestId::Daily(_, date) => paths::DAY.of(date),
        ContestId::Challenge(key) => paths::CHALLENGE.of(key),
        ContestId::Event(code) => paths::EVENT.of(code),
    }
}

pub fn back_to(ctx: &PageContext, contest: ContestId) -> Markup {
    html! { a.back href=(ctx.url(page(contest))) { "← " (name(ctx, contest)) } }
}

/// When an entrant is redirected from a page about their game in an event.
#[derive(Clone, Copy)]
pub enum FollowUntil {
    RoundEnds,
    NextRound,
}

/// An invisible long poll that redirects an entrant away from a page about their game in `round`.
/// It is empty unless the round is an event's.
pub fn follower(ctx: &PageContext, round: RoundId, until: FollowUntil) -> Markup {
    let ContestId::Event(code) = round.contest else { return Markup::default() };
    let field = match until {
        FollowUntil::RoundEnds => "during",
        FollowUntil::NextRound => "after",
    };
    let poll = ctx.url(paths::EVENT_POLL.of(code).with(field, round.number));
    html! { i hx-get=(poll) hx-trigger="load, again delay:20ms, every 3s" hx-sync="this:drop" {} }
}

/// For a browser without JavaScript: a frame over the board's heading, which says when an event's
/// `round` is over.
pub fn round_notice(ctx: &PageContext, round: RoundId) -> Markup {
    let ContestId::Event(code) = round.contest else { return Markup::default() };
    let notice = ctx.url(paths::EVENT_ROUND.of(code).with("during", round.number));
    html! {
        iframe.round-notice src=(notice)
            title=(t!(ctx, "event-round-short", round = round.number)) {}
    }
}

pub fn explain(ctx: &PageContext, error: ContestError) -> String {
    match error {
        ContestError::NoSuchContest => t!(ctx, "denied-no-contest"),
        ContestError::NotPlayedYet(ContestId::Event(_)) => t!(ctx, "denied-round-not-over"),
        ContestError::NotPlayedYet(_) => t!(ctx, "denied-not-played"),
        ContestError::NoChallenge => t!(ctx, "denied-no-challenge"),
        ContestError::GameRunning => t!(ctx, "denied-game-running"),
        ContestError::Full { most } => t!(ctx, "denied-full", most = most),
        ContestError::NameTaken => t!(ctx, "denied-name-taken"),
        ContestError::DoorClosed => t!(ctx, "denied-door-closed"),
        ContestError::Barred => t!(ctx, "denied-barred"),
        ContestError::NotEntered => t!(ctx, "denied-not-entered"),
        ContestError::NotHost => t!(ctx, "refusal-not-host"),
        ContestError::NobodyThere => t!(ctx, "refusal-nobody-there"),
        ContestError::RoundRunning => t!(ctx, "denied-round-running"),
        ContestError::NoRoundRunning => t!(ctx, "denied-no-round"),
        ContestError::EventOver => t!(ctx, "event-over"),
    }
}
