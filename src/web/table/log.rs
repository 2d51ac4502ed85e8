//! The table's log, in the reader's own language.

use std::iter::zip;

use maud::{Markup, html};

use super::forms::{Forms, SidePage};
use super::{Regions, TableUi};
use crate::games::Seat;
use crate::table::{Entry, Happening, Policy, Settings, TableView, Who};
use crate::web::http::Reader;
use crate::web::ui::rule_form::RuleForm;
use crate::wording::t;

pub fn recent<G: TableUi>(forms: Forms, table: &TableView<G>, regions: &mut Regions) -> Markup {
    let reader = forms.reader;
    let is_news = |entry: &Entry<_, _>| {
        !matches!(
            entry.what,
            Happening::Started { .. } | Happening::Ended { .. } | Happening::Resigned
        )
    };
    regions.lazy("log", (table.log_length, &table.log), || {
        html! {
            @if !table.policy.is_lone() || table.log.iter().any(is_news) {
                section.log {
                    h2 { (t!(reader, "log-title")) }
                    (entries::<G>(reader, &table.log, table.policy))
                    @if table.log_length as usize > table.log.len() { a href=(forms.side_url(SidePage::Log)) { (t!(reader, "log-whole")) } }
                }
            }
        }
    })
}

/// `log`, latest first.
pub fn entries<G: TableUi>(
    reader: &Reader,
    log: &[Entry<Who, G::Rules>],
    policy: Policy,
) -> Markup {
    html! { ul { @for entry in log.iter().rev() { li { (sentence::<G>(reader, entry, policy)) } } } }
}

pub fn sentence<G: TableUi>(
    reader: &Reader,
    entry: &Entry<Who, G::Rules>,
    policy: Policy,
) -> String {
    let (by, about) = (G::name(reader, &entry.by), G::name(reader, &entry.about));
    match &entry.what {
        Happening::Joined => t!(reader, "log-joined", by = by),
        Happening::RobotSeated => t!(reader, "log-robot-seated", by = by, about = about),
        Happening::Left => t!(reader, "log-left", by = by),
        // At a shared device, nobody knows who held it.
        Happening::Removed if policy.shares_device() => {
            t!(reader, "log-was-removed", about = about)
        }
        Happening::Removed => t!(reader, "log-removed", by = by, about = about),
        Happening::LetIn => t!(reader, "log-let-in", by = by, about = about),
        Happening::SeatTakenBack => t!(reader, "log-seat-taken-back", by = by),
        Happening::SeatHandedOver => t!(reader, "log-seat-handed-over", by = by, about = about),
        Happening::HostPassed => t!(reader, "log-host-passed", by = by, about = about),
        Happening::HostTaken => t!(reader, "log-host-taken", by = by),
        Happening::RulesChanged { old, new, during } => {
            let changes = changes::<G>(reader, [old, new], during.as_deref(), &entry.named, policy);
            match policy.shares_device() {
                true => t!(reader, "log-rules-were-changed", changes = changes),
                false => t!(reader, "log-rules-changed", by = by, changes = changes),
            }
        }
        Happening::Ended { game, was_called_off: true } => {
            t!(reader, "log-called-off", number = (*game))
        }
        Happening::Ended { game, .. } if entry.named.is_empty() => {
            t!(reader, "log-nobody-won", number = (*game))
        }
        Happening::Ended { game, .. } => {
            let names =
                reader.language.list(entry.named.iter().map(|(_, who)| G::name(reader, who)));
            t!(reader, "log-won", number = (*game), names = names)
        }
        Happening::DoorClosed => t!(reader, "log-door-closed", by = by),
        Happening::DoorOpened => t!(reader, "log-door-opened", by = by),
        Happening::Locked if policy.shares_device() => t!(reader, "log-were-locked"),
        Happening::Locked => t!(reader, "log-locked", by = by),
        Happening::Started { game } => t!(reader, "log-started", number = (*game)),
        Happening::AgreedToCallOff => t!(reader, "log-agreed-to-call-off"),
        Happening::NoFirstMove => t!(reader, "log-no-first-move", by = by),
        Happening::WinClaimed => t!(reader, "log-win-claimed", by = by, about = about),
        Happening::Resigned => t!(reader, "log-resigned", by = by),
        Happening::TimedOut => t!(reader, "log-timed-out", by = by),
        Happening::Autopilot => t!(reader, "log-autopilot", by = by, about = about),
    }
}

/// Each rule that differs, with its old and new value, and whether it waits for the next game.
fn changes<G: TableUi>(
    reader: &Reader,
    [old, new]: [&Settings<G::Rules>; 2],
    during: Option<&G::Rules>,
    seated: &[(Seat, Who)],
    policy: Policy,
) -> String {
    let in_force = Settings { rules: during.unwrap_or(&new.rules).clone(), watch: new.watch };
    let [old, new, in_force] = [old, new, &in_force]
        .map(|settings| RuleForm::of_settings::<G>(reader, settings, policy).fields);
    let changed = zip(old, zip(new, in_force)).filter(|(old, (new, _))| old.value != new.value);
    let lines = changed.map(|(old, (mut new, in_force))| {
        if let Some((_, who)) = seated.iter().find(|(seat, _)| new.seat == Some(*seat)) {
            new.give_to(&G::name(reader, who));
        }
        let line = format!("{}: {} → {}", new.label, old.shown(), new.shown());
        if in_force.value == new.value {
            line
        } else {
            t!(reader, "log-from-next-game", change = line)
        }
    });
    lines.collect::<Vec<_>>().join("; ")
}
