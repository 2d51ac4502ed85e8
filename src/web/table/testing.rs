//! For tests of non-interference: everything that a table would send one visitor.

use super::{TableRenderer, TableSnapshot, TableUi};
use crate::app::play::VisitorDetails;
use crate::base::ids::PlayerId;
use crate::games::Library;
use crate::table::{Table, TickContext};
use crate::web::http::PageContext;
use crate::web::ui::paths;
use crate::wording::Language;

pub fn ctx() -> PageContext {
    PageContext {
        language: Language::English,
        origin: "http://localhost".into(),
        root: String::new(),
        here: paths::HOME.href(),
        local_port: None,
        name: None,
        library: Library::embedded().clone(),
        calendar: Default::default(),
        seek_status: None,
        branding: crate::web::Branding::new(None, None, Default::default()).into(),
        notice: None,
        awaited_job: Default::default(),
    }
}

/// The page, the answers to a post and to a poll, and when a held poll would next wake by itself.
/// The version that wakes a poll on a change is in all three.
pub fn all_sent<G: TableUi>(table: &Table<G>, visitor: PlayerId, now: TickContext) -> String {
    let ctx = &ctx();
    let snapshot = &TableSnapshot {
        access: table.access(visitor, now),
        details: VisitorDetails::default(),
        inbox: Default::default(),
        extras: G::Extras::default(),
        advice: None,
        headline: None,
        uses_keyboard: false,
    };
    let renderer = TableRenderer {
        ctx,
        code: table.code(),
        snapshot,
        rejection: None,
        has_requested_extras: false,
        browser: Default::default(),
    };
    let page = renderer.page().0.into_string();
    let swap = renderer.swap().into_string();
    let update = renderer.update("").into_string();
    format!("{page}\n{swap}\n{update}\n{:?}", table.next_change_at(visitor, now))
}
