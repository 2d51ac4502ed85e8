//! The names, links and error messages of contests, for any page that mentions one.

use std::time::Duration;

use jiff::Timestamp;
use maud::{Markup, html};

use super::game_info::GameInfo;
use super::parts::name_field;
use super::paths;
use crate::app::contests::{ContestError, Format, HOST_AWAY, Points};
use crate::base::name::Name;
use crate::games::{Daily, family_of, with_same_deal};
use crate::table::{ContestId, RoundId};
use crate::web::http::{Href, PageContext};
use crate::wording::t;

pub const STYLE: &str = "contests.css";

pub fn name(ctx: &PageContext, contest: ContestId) -> String {
    match contest {
        ContestId::Daily(daily, _) => {
            with_same_deal!(daily.kind, G => G::daily_title(ctx)).unwrap_or_default()
        }
        ContestId::Challenge(_) => t!(ctx, "challenge-title"),
        ContestId::Event(code) => t!(ctx, "event-named", code = code.to_string()),
    }
}

pub fn format_name(ctx: &PageContext, format: Format, is_at_own_pace: bool) -> String {
    match format {
        Format::SameDeal if is_at_own_pace => t!(ctx, "format-homework"),
        Format::SameDeal => t!(ctx, "format-same-deal"),
        Format::Swiss => t!(ctx, "format-swiss"),
        Format::RoundRobin if is_at_own_pace => t!(ctx, "format-league"),
        Format::RoundRobin => t!(ctx, "format-round-robin"),
    }
}

/// `3`, `3½` or `½`.
pub fn points(points: Points) -> String {
    let text = points.to_string();
    if text == "0.5" { "½".into() } else { text.replace(".5", "½") }
}

/// `3` or `1:30`.
pub fn minutes(time: Duration) -> String {
    match (time.as_secs() / 60, time.as_secs() % 60) {
        (minutes, 0) => minutes.to_string(),
        (minutes, seconds) => format!("{minutes}:{seconds:02}"),
    }
}

/// The date and the time of day, in the site's zone.
pub fn deadline(ctx: &PageContext, time: Timestamp) -> String {
    ctx.calendar.time_of(time).strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn entrant_name(ctx: &PageContext, name: Option<&Name>) -> String {
    name.map_or_else(|| t!(ctx, "unnamed-player"), Name::to_string)
}

/// `page` with the fields that choose `daily`. The first of all needs none.
pub fn of_daily(page: Href, daily: Daily) -> Href {
    let game = family_of(daily.kind).filter(|_| Daily::all().next() != Some(daily));
    let field = with_same_deal!(daily.kind, G => G::DAILY_FIELD).flatten();
    page.with_all(game.map(|game| ("game", game))).with_all(field.zip(daily.variant()))
}

/// The inside of a form that makes a challenge, with the name that was `typed`.
pub fn challenge_inputs(ctx: &PageContext, hint: &str, label: &str, typed: Option<&str>) -> Markup {
    html! {
        p.hint { (hint) }
        div.inline {
            (name_field(&t!(ctx, "your-name"), typed.or(ctx.name.as_deref()), false))
            button { (label) }
        }
    }
}

pub fn page(contest: ContestId) -> Href {
    match contest {
        ContestId::Daily(daily, date) => of_daily(paths::DAY.of(date), daily),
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
        ContestError::EventRunning => t!(ctx, "denied-event-running"),
        ContestError::NeedsName => t!(ctx, "bad-name-empty"),
        ContestError::NotMember => t!(ctx, "denied-members-only"),
        ContestError::NotGroupAdmin => t!(ctx, "denied-not-group-admin"),
        ContestError::TooFew => t!(ctx, "denied-too-few"),
        ContestError::ScheduleIsFixed => t!(ctx, "denied-schedule-fixed"),
        ContestError::NoRoundToSitOut => t!(ctx, "denied-no-round-to-sit-out"),
        ContestError::NoSuchPairing => t!(ctx, "denied-no-pairing"),
        ContestError::ImpossibleScores => t!(ctx, "denied-impossible-scores"),
        ContestError::UnusualScores => t!(ctx, "denied-unusual-scores"),
        ContestError::AlreadyIn => t!(ctx, "denied-already-in"),
        ContestError::WhichClaim => t!(ctx, "denied-which-claim"),
        ContestError::RatedGame => t!(ctx, "denied-rated-seat"),
        ContestError::DealNotReady => t!(ctx, "denied-deal-not-ready"),
        ContestError::NoSuchDaily => t!(ctx, "denied-no-daily"),
        ContestError::NoPuzzles => t!(ctx, "denied-no-puzzles"),
        ContestError::RoundIsFixed => t!(ctx, "denied-round-fixed"),
        ContestError::HostIsHere => t!(ctx, "denied-host-is-here", minutes = minutes(HOST_AWAY)),
    }
}
