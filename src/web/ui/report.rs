//! The link that reports an offensive name, for wherever names are shown.

use maud::{Markup, html};

use super::paths;
use crate::base::ids::{GroupKey, TableCode};
use crate::table::ContestId;
use crate::web::http::{Fields, Href, PageContext};
use crate::wording::t;

/// The page on which the reporter saw a name.
pub enum ReportSource {
    Table(TableCode),
    Contest(ContestId),
    Group(GroupKey),
    /// The profile of the player with this handle.
    Profile(String),
}

impl ReportSource {
    pub fn read(fields: &Fields) -> Option<Self> {
        (fields.parsed("table").map(Self::Table))
            .or(fields.parsed("contest").map(Self::Contest))
            .or(fields.parsed("group").map(Self::Group))
            .or(fields.parsed("handle").map(Self::Profile))
    }

    pub fn field(&self) -> (&'static str, String) {
        match self {
            Self::Table(code) => ("table", code.to_string()),
            Self::Contest(id) => ("contest", id.to_string()),
            Self::Group(key) => ("group", key.to_string()),
            Self::Profile(handle) => ("handle", handle.clone()),
        }
    }

    pub fn href(&self) -> Href {
        paths::REPORT.href().with_all([self.field()])
    }

    pub fn link(&self, ctx: &PageContext) -> Markup {
        html! { a href=(ctx.url(self.href())) rel="nofollow" { (t!(ctx, "report-title")) } }
    }
}
