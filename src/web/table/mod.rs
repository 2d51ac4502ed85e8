//! A table in the browser, whatever game it plays: finding it, and showing it.

mod actions;
mod clocks;
mod company;
mod forms;
mod layout;
mod log;
mod objection;
mod poll;
mod regions;
mod scene;
mod side_pages;
mod status;
mod table_ui;
#[cfg(test)]
pub mod testing;
mod waiting_room;

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::Path;

pub use actions::act;
pub use forms::{POST, SIDE_PAGE};
pub use layout::Drawing;
pub use objection::{Objection, read_name};
pub use poll::poll;
pub use regions::Regions;
pub use scene::{Rejection, Scene};
pub use side_pages::side_page;
pub use table_ui::TableUi;

use crate::app::tables::Live;
use crate::base::ids::TableCode;
use crate::table::{Action, Sight};
use crate::web::http::{Limit, Reply, Visit, WebError};
use crate::web::ui::htmx::{fragment, tell_htmx};

/// A table that a request has found.
pub struct OpenTable<G: TableUi> {
    pub visit: Visit,
    pub code: TableCode,
    pub live: Arc<Live<G>>,
}

/// Evaluates `$body` with `$table` as the [`OpenTable`] that `$code` names, whatever its game.
macro_rules! at_table {
    ($visit:expr, $code:expr, $table:ident => $body:expr) => {{
        let (code, kind) = $crate::web::table::locate(&$visit, &$code).await?;
        $crate::games::with_game!(&kind, G => {
            let $table = $crate::web::table::OpenTable::<G>::open(&$visit, code).await?;
            $body
        })
        .unwrap_or(Err($crate::web::http::WebError::NoSuchTable))
    }};
}
pub(super) use at_table;

/// The code and kind of the table that `typed` names. A miss counts against the visitor's limit.
pub async fn locate(visit: &Visit, typed: &str) -> Result<(TableCode, String), WebError> {
    if let Ok(code) = typed.parse()
        && let Some(kind) = visit.site.hall.kind(code).await?
    {
        return Ok((code, kind));
    }
    visit.spend(Limit::WrongCodes)?;
    Err(WebError::NoSuchTable)
}

pub async fn show(visit: Visit, code: Path<String>) -> Reply {
    at_table!(visit, code, table => table.show(None).await)
}

impl<G: TableUi> OpenTable<G> {
    /// The table with the code that was typed, if it plays `G`.
    pub async fn find(visit: &Visit, typed: &str) -> Result<Self, WebError> {
        match locate(visit, typed).await? {
            (code, kind) if kind == G::KIND => Self::open(visit, code).await,
            _ => Err(WebError::NoSuchPage),
        }
    }

    async fn open(visit: &Visit, code: TableCode) -> Result<Self, WebError> {
        let live = visit.site.hall.find::<G>(code).await?.ok_or(WebError::NoSuchTable)?;
        if !live.knows(visit.visitor) {
            visit.site.limits.may_try_code(visit.visitor.browser, visit.address)?;
        }
        live.greet(visit.visitor);
        Ok(Self { visit: visit.clone(), code, live })
    }

    pub fn sight(&self) -> Sight<G> {
        self.live.sight(self.visit.visitor)
    }

    /// Does `action` for the visitor, and says at which table they go on.
    pub async fn act(&self, action: Action<G>) -> Result<TableCode, Objection<G>> {
        Ok(self.visit.site.hall.act(&self.live, self.visit.visitor, action).await?)
    }

    pub async fn extras(&self, sight: &Sight<G>) -> Result<G::Extras, WebError> {
        match sight {
            Sight::Table(table) => G::extras(&self.visit, table).await,
            Sight::Door(_) => Ok(G::Extras::default()),
        }
    }

    /// The table's page, with what was refused if anything was.
    pub async fn show(&self, rejection: Option<Rejection<'_, G>>) -> Reply {
        let sight = self.sight();
        let extras = self.extras(&sight).await?;
        Ok(self.answer(Drawing { rejection: rejection.as_ref(), ..self.drawing(&sight, &extras) }))
    }

    /// For htmx, the regions that differ from those of the page that sent `seen`.
    async fn show_changes(&self, seen: &str) -> Reply {
        let sight = self.sight();
        let extras = self.extras(&sight).await?;
        let drawing = self.drawing(&sight, &extras);
        let swap = if drawing.is_mid_move() { "none" } else { "none show:window:top" };
        Ok(tell_htmx(fragment(drawing.update(seen)), "hx-reswap", swap))
    }

    /// The table's page with something that the visitor asked for in `extras`.
    pub fn show_with(&self, sight: &Sight<G>, extras: &G::Extras) -> HttpResponse {
        self.answer(Drawing { is_answer: true, ..self.drawing(sight, extras) })
    }

    fn drawing<'a>(&'a self, sight: &'a Sight<G>, extras: &'a G::Extras) -> Drawing<'a, G> {
        Drawing {
            reader: &self.visit.reader,
            code: self.code,
            sight,
            extras,
            rejection: None,
            is_answer: false,
        }
    }

    fn answer(&self, drawing: Drawing<G>) -> HttpResponse {
        let mut response =
            fragment(if self.visit.is_htmx { drawing.swap() } else { drawing.page() });
        if self.visit.is_htmx && !drawing.is_mid_move() {
            response = tell_htmx(response, "hx-reswap", "innerHTML show:window:top");
        }
        if let Some(rejection) = drawing.rejection {
            rejection.objection.finish(&mut response);
        }
        response
    }
}
