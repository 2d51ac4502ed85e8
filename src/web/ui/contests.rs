//! How contests are named and reached from other pages, and their refusals in words.

use maud::{Markup, html};

use super::paths;
use crate::app::contests::Denied;
use crate::base::contest::{ContestId, RoundId};
use crate::web::http::{Href, Reader};
use crate::wording::t;

pub fn name(reader: &Reader, contest: ContestId) -> String {
    match contest {
        ContestId::Daily(_) => t!(reader, "daily-title"),
        ContestId::Challenge(_) => t!(reader, "challenge-title"),
        ContestId::Event(code) => t!(reader, "event-named", code = code.to_string()),
    }
}

pub fn page(contest: ContestId) -> Href {
    match contest {
        ContestId::Daily(date) => paths::DAY.of(date),
        ContestId::Challenge(key) => paths::CHALLENGE.of(key),
        ContestId::Event(code) => paths::EVENT.of(code),
    }
}

pub fn back_to(reader: &Reader, contest: ContestId) -> Markup {
    html! { a.back href=(reader.url(page(contest))) { "← " (name(reader, contest)) } }
}

/// When a page that follows an event is left.
#[derive(Clone, Copy)]
pub enum Until {
    RoundEnds,
    NextRound,
}

/// Takes an entrant on from a page about their game in `round`, if that is an event's.
pub fn follower(reader: &Reader, round: RoundId, until: Until) -> Markup {
    let ContestId::Event(code) = round.contest else { return Markup::default() };
    let field = match until {
        Until::RoundEnds => "during",
        Until::NextRound => "after",
    };
    let poll = reader.url(paths::EVENT_POLL.of(code).with(field, round.number));
    html! { i hx-get=(poll) hx-trigger="load, again delay:20ms, every 3s" hx-sync="this:drop" {} }
}

pub fn explain(reader: &Reader, denied: Denied) -> String {
    match denied {
        Denied::NoSuchContest => t!(reader, "denied-no-contest"),
        Denied::NotPlayedYet(ContestId::Event(_)) => t!(reader, "denied-round-not-over"),
        Denied::NotPlayedYet(_) => t!(reader, "denied-not-played"),
        Denied::NoChallenge => t!(reader, "denied-no-challenge"),
        Denied::GameRunning => t!(reader, "denied-game-running"),
        Denied::Full { most } => t!(reader, "denied-full", most = most),
        Denied::NameTaken => t!(reader, "denied-name-taken"),
        Denied::DoorClosed => t!(reader, "denied-door-closed"),
        Denied::Barred => t!(reader, "denied-barred"),
        Denied::NotEntered => t!(reader, "denied-not-entered"),
        Denied::NotHost => t!(reader, "refusal-not-host"),
        Denied::NobodyThere => t!(reader, "refusal-nobody-there"),
        Denied::RoundRunning => t!(reader, "denied-round-running"),
        Denied::NoRoundRunning => t!(reader, "denied-no-round"),
        Denied::EventOver => t!(reader, "event-over"),
    }
}
