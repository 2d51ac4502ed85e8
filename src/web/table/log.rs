//! The table's log, in the reader's own language.

use std::iter::zip;

use maud::{Markup, html};

use super::forms::{SidePage, TableForms};
use super::{Regions, TableUi};
use crate::games::Seat;
use crate::table::{EventKind, LogEvent, Occupant, Policy, Settings, TableView};
use crate::web::http::PageContext;
use crate::web::ui::rule_form::RuleForm;
use crate::wording::t;

/// The latest entries. A solo table shows them only once something unusual has happened.
pub fn recent<G: TableUi>(
    forms: TableForms,
    table: &TableView<G>,
    regions: &mut Regions,
) -> Markup {
    let ctx = forms.ctx;
    let is_news = |entry: &LogEvent<_, _>| {
        !matches!(
            entry.what,
            EventKind::Started { .. } | EventKind::Ended { .. } | EventKind::Resigned
        )
    };
    regions.lazy("log", (table.log_length, &table.log), || {
        html! {
            @if !table.policy.is_lone() || table.log.iter().any(is_news) {
                section.log {
                    h2 { (t!(ctx, "log-title")) }
                    (entries::<G>(ctx, &table.log, table.policy))
                    @if table.log_length as usize > table.log.len() {
                        a href=(forms.side_url(SidePage::Log)) { (t!(ctx, "log-whole")) }
                    }
                }
            }
        }
    })
}

/// The entries of `log` as a list, latest first.
pub fn entries<G: TableUi>(
    ctx: &PageContext,
    log: &[LogEvent<Occupant, G::Rules>],
    policy: Policy,
) -> Markup {
    html! { ul { @for entry in log.iter().rev() { li { (sentence::<G>(ctx, entry, policy)) } } } }
}

pub fn sentence<G: TableUi>(
    ctx: &PageContext,
    entry: &LogEvent<Occupant, G::Rules>,
    policy: Policy,
) -> String {
    let by = G::name(ctx, &entry.by);
    let about = G::name(ctx, &entry.about);
    match &entry.what {
        EventKind::Joined => t!(ctx, "log-joined", by = by),
        EventKind::RobotSeated => t!(ctx, "log-robot-seated", by = by, about = about),
        EventKind::Left => t!(ctx, "log-left", by = by),
        // At a shared device, nobody knows who held it.
        EventKind::Removed if policy.shares_device() => {
            t!(ctx, "log-was-removed", about = about)
        }
        EventKind::Removed => t!(ctx, "log-removed", by = by, about = about),
        EventKind::LetIn => t!(ctx, "log-let-in", by = by, about = about),
        EventKind::SeatTakenBack => t!(ctx, "log-seat-taken-back", by = by),
        EventKind::SeatHandedOver => t!(ctx, "log-seat-handed-over", by = by, about = about),
        EventKind::HostPassed => t!(ctx, "log-host-passed", by = by, about = about),
        EventKind::HostTaken => t!(ctx, "log-host-taken", by = by),
        EventKind::RulesChanged { old, new, during } => {
            let changes = changes::<G>(ctx, [old, new], during.as_deref(), &entry.named, policy);
            match policy.shares_device() {
                true => t!(ctx, "log-rules-were-changed", changes = changes),
                false => t!(ctx, "log-rules-changed", by = by, changes = changes),
            }
        }
        EventKind::Ended { game, was_called_off: true } => {
            t!(ctx, "log-called-off", number = (*game))
        }
        EventKind::Ended { game, .. } if entry.named.is_empty() => {
            t!(ctx, "log-nobody-won", number = (*game))
        }
        EventKind::Ended { game, .. } => {
            let names = ctx.language.list(entry.named.iter().map(|(_, who)| G::name(ctx, who)));
            t!(ctx, "log-won", number = (*game), names = names)
        }
        EventKind::DoorClosed => t!(ctx, "log-door-closed", by = by),
        EventKind::DoorOpened => t!(ctx, "log-door-opened", by = by),
        EventKind::Locked if policy.shares_device() => t!(ctx, "log-were-locked"),
        EventKind::Locked => t!(ctx, "log-locked", by = by),
        EventKind::Started { game } => t!(ctx, "log-started", number = (*game)),
        EventKind::AgreedToCallOff => t!(ctx, "log-agreed-to-call-off"),
        EventKind::Adjudicated => t!(ctx, "log-adjudicated", by = by),
        EventKind::NeverCame => t!(ctx, "log-never-came", by = by),
        EventKind::NoFirstMove => t!(ctx, "log-no-first-move", by = by),
        EventKind::WinClaimed => t!(ctx, "log-win-claimed", by = by, about = about),
        EventKind::RematchDeclined => t!(ctx, "log-rematch-declined", by = by),
        EventKind::RatedLapsed => t!(ctx, "log-rated-lapsed"),
        EventKind::TimeGiven => t!(ctx, "log-time-given", by = by, about = about),
        EventKind::OnHoliday { days } => t!(ctx, "log-on-holiday", by = by, days = (*days)),
        EventKind::BackFromHoliday => t!(ctx, "log-back-from-holiday", by = by),
        EventKind::Resigned => t!(ctx, "log-resigned", by = by),
        EventKind::TimedOut => t!(ctx, "log-timed-out", by = by),
        EventKind::Autopilot => t!(ctx, "log-autopilot", by = by, about = about),
    }
}

/// Each rule that differs, with its old and new value, and whether it waits for the next game.
fn changes<G: TableUi>(
    ctx: &PageContext,
    [old, new]: [&Settings<G::Rules>; 2],
    during: Option<&G::Rules>,
    seated: &[(Seat, Occupant)],
    policy: Policy,
) -> String {
    let in_force = Settings { rules: during.unwrap_or(&new.rules).clone(), watch: new.watch };
    let [old, new, in_force] = [old, new, &in_force]
        .map(|settings| RuleForm::of_settings::<G>(ctx, settings, policy).fields);
    let changed = zip(old, zip(new, in_force)).filter(|(old, (new, _))| old.value != new.value);
    let lines = changed.map(|(old, (mut new, in_force))| {
        if let Some((_, who)) = seated.iter().find(|(seat, _)| new.seat == Some(*seat)) {
            new.label_for_player(&G::name(ctx, who));
        }
        let line = format!("{}: {} → {}", new.label, old.shown(), new.shown());
        if in_force.value == new.value {
            line
        } else {
            t!(ctx, "log-from-next-game", change = line)
        }
    });
    lines.collect::<Vec<_>>().join("; ")
}
