//! The table's log, in the reader's own language.

use std::iter::zip;

use maud::{Markup, html};

use super::forms::{Forms, SidePage};
use super::{Regions, TableUi};
use crate::table::{Entry, Happening, Policy, Settings, TableView, Who};
use crate::web::http::Reader;
use crate::web::ui::rule_form::RuleForm;
use crate::wording::t;

pub fn recent<G: TableUi>(forms: Forms, table: &TableView<G>, regions: &mut Regions) -> Markup {
    let reader = forms.reader;
    let is_news = |entry: &Entry<_, _>| {
        !matches!(entry.what, Happening::Started { .. } | Happening::Resigned)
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

fn sentence<G: TableUi>(reader: &Reader, entry: &Entry<Who, G::Rules>, policy: Policy) -> String {
    let (by, about) = (G::name(reader, &entry.by), G::name(reader, &entry.about));
    match &entry.what {
        Happening::Joined => t!(reader, "log-joined", by = by),
        Happening::RobotSeated => t!(reader, "log-robot-seated", by = by, about = about),
        Happening::Left => t!(reader, "log-left", by = by),
        Happening::Removed => t!(reader, "log-removed", by = by, about = about),
        Happening::LetIn => t!(reader, "log-let-in", by = by, about = about),
        Happening::SeatTakenBack => t!(reader, "log-seat-taken-back", by = by),
        Happening::SeatHandedOver => t!(reader, "log-seat-handed-over", by = by, about = about),
        Happening::HostPassed => t!(reader, "log-host-passed", by = by, about = about),
        Happening::HostTaken => t!(reader, "log-host-taken", by = by),
        Happening::RulesChanged { old, new, during } => {
            t!(
                reader,
                "log-rules-changed",
                by = by,
                changes = changes::<G>(reader, old, new, during.as_deref(), policy)
            )
        }
        Happening::Locked => t!(reader, "log-locked", by = by),
        Happening::Started { game } => t!(reader, "log-started", number = (*game)),
        Happening::Resigned => t!(reader, "log-resigned", by = by),
        Happening::TimedOut => t!(reader, "log-timed-out", by = by),
        Happening::Autopilot => t!(reader, "log-autopilot", by = by, about = about),
    }
}

/// Each rule that differs, with its old and new value, and whether it waits for the next game.
fn changes<G: TableUi>(
    reader: &Reader,
    old: &Settings<G::Rules>,
    new: &Settings<G::Rules>,
    during: Option<&G::Rules>,
    policy: Policy,
) -> String {
    let in_force = Settings { rules: during.unwrap_or(&new.rules).clone(), watch: new.watch };
    let [old, new, in_force] = [old, new, &in_force]
        .map(|settings| RuleForm::of_settings::<G>(reader, settings, policy).fields);
    let changed = zip(old, zip(new, in_force)).filter(|(old, (new, _))| old.value != new.value);
    let lines = changed.map(|(old, (new, in_force))| {
        let line = format!("{}: {} → {}", new.label, old.shown(), new.shown());
        if in_force.value == new.value {
            line
        } else {
            t!(reader, "log-from-next-game", change = line)
        }
    });
    lines.collect::<Vec<_>>().join("; ")
}
