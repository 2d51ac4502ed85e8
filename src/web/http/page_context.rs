//! What drawing a page needs to know: the visitor's language and name, and the site's address and
//! settings.

use std::cell::Cell;
use std::sync::Arc;

use i18n_embed::fluent::FluentLanguageLoader;

use super::jobs::JOB_FIELD;
use super::{Branding, Href};
use crate::app::lobby::SeekStatus;
use crate::base::calendar::Calendar;
use crate::games::{Game, Library};
use crate::runtime::jobs::JobId;
use crate::wording::Language;

pub struct PageContext {
    pub language: Language,
    /// The name that forms offer them: the one that they last gave, or else their handle.
    pub name: Option<String>,
    /// The scheme and host of links that leave the browser.
    pub origin: String,
    /// The path that the site stands under, or nothing.
    pub root: String,
    /// The path and query that show this page again, without `lang`, `seen` or `job`.
    pub here: Href,
    /// The site's port, if only this machine can reach it.
    pub local_port: Option<u16>,
    /// The word lists that the site offers.
    pub library: Arc<Library>,
    pub calendar: Calendar,
    /// Whether they are seeking a game or have been paired. Every page shows it.
    pub seek_status: Option<SeekStatus>,
    pub branding: Arc<Branding>,
    /// What the admin has to tell everyone.
    pub notice: Option<Arc<str>>,
    /// The job that the page is not whole without, as its `JobClient` has found.
    pub awaited_job: Cell<Option<JobId>>,
}

impl PageContext {
    pub fn catalog(&self) -> &'static FluentLanguageLoader {
        self.language.catalog()
    }

    /// Whether new games of `G` can be started on this site.
    pub fn is_offered<G: Game>(&self) -> bool {
        self.branding.games.contains(G::FAMILY)
    }

    /// The address of one of the site's paths, for use in its own pages.
    pub fn url(&self, href: impl Into<Href>) -> String {
        format!("{}{}", self.root, href.into())
    }

    /// The address that shows this page again, once the job that it waits for has more to show.
    pub fn refill_url(&self) -> String {
        self.url(self.here.clone().with_all(self.awaited_job.get().map(|job| (JOB_FIELD, job))))
    }

    /// The full address of one of the site's paths, to give to others.
    pub fn link(&self, href: impl Into<Href>) -> String {
        format!("{}{}{}", self.origin, self.root, href.into())
    }
}
