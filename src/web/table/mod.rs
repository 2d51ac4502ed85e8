//! A table in the browser, whatever game it plays: finding it, and showing it.

mod actions;
pub mod advice;
mod call_off;
mod clocks;
mod curtain;
mod door;
mod error;
mod forms;
mod log;
mod next_step;
mod play_area;
mod poll;
mod renderer;
mod roster;
mod two_player;

mod props;
mod reactions;
mod rules;
mod seats;
mod side_pages;
mod status;
mod table_ui;
#[cfg(test)]
pub mod testing;
mod waiting_room;

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::Path;

pub use crate::web::ui::regions::Regions;
pub use actions::act;
pub use error::{ActionError, read_name};
pub use forms::{COMMAND, MoveForm, REQUEST_TIMEOUT, SIDE_PAGE};
pub use poll::poll;
pub use props::{BoardProps, Rejection, TableSnapshot};
pub use renderer::{BrowserState, TableRenderer};
pub use side_pages::side_page;
pub use table_ui::TableUi;

use crate::app::inbox::Viewing;
use crate::app::players::PlayerRef;
use crate::app::tables::{OpenedTable, TableHandle};
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::base::name::Name;
use crate::games::Seat;
use crate::table::{Action, ContestId, Polling, RoundId, TableAccess};
use crate::web::http::{Fields, Limit, Reply, RequestContext, Script, WebError};
use crate::web::ui::htmx::{fragment, with_htmx_header};
use crate::web::ui::{live, paths, review};

/// A table that a request has found.
pub struct OpenTable<G: TableUi> {
    pub request: RequestContext,
    pub code: TableCode,
    pub handle: Arc<TableHandle<G>>,
}

/// Evaluates `$body` with `$table` as the [`OpenTable`] that `$code` names, whatever its game.
macro_rules! at_table {
    ($request:expr, $code:expr, $table:ident => $body:expr) => {{
        let (code, kind) = $crate::web::table::locate(&$request, &$code).await?;
        $crate::games::with_kind!(&kind, G => {
            let $table = $crate::web::table::OpenTable::<G>::open(&$request, code).await?;
            $body
        })
        .unwrap_or(Err($crate::web::http::WebError::NoSuchTable))
    }};
}
pub(super) use at_table;

/// The code and game kind of the table that `typed` names. A wrong code counts against the
/// visitor's rate limit.
pub async fn locate(
    request: &RequestContext,
    typed: &str,
) -> Result<(TableCode, String), WebError> {
    if let Ok(code) = typed.parse()
        && let Some(kind) = request.app().tables.kind(code).await?
    {
        return Ok((code, kind));
    }
    request.spend(Limit::WrongCodes)?;
    Err(WebError::NoSuchTable)
}

/// The one other person at the table with the code that was typed.
pub async fn opponent_at(
    request: &RequestContext,
    typed: &str,
) -> Result<Option<PlayerRef>, WebError> {
    at_table!(request, typed, table => Ok(table.handle.opponent(request.player_id())))
}

/// The other people whose names the visitor can see at the table with the code that was typed.
pub async fn named_others_at(
    request: &RequestContext,
    typed: &str,
) -> Result<Vec<(PlayerId, Name)>, WebError> {
    at_table!(request, typed, table => Ok(table.handle.named_others(request.player_id())))
}

/// The table, and the event that it belongs to, if any.
fn viewing<G: TableUi>(code: TableCode, access: &TableAccess<G>) -> Viewing {
    let event = match access.table().and_then(|table| table.round) {
        Some(RoundId { contest: ContestId::Event(event), .. }) => Some(event),
        _ => None,
    };
    Viewing { table: Some(code), event, lobby: false }
}

pub async fn show(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    at_table!(request, code, table => {
        match live::note_script(&request, &query, paths::TABLE.of(table.code)) {
            Some(response) => Ok(response),
            None => table.show(None).await,
        }
    })
}

impl<G: TableUi> OpenTable<G> {
    /// The table with the code that was typed, if it plays `G`.
    pub async fn find(request: &RequestContext, typed: &str) -> Result<Self, WebError> {
        match locate(request, typed).await? {
            (code, kind) if kind == G::KIND => Self::open(request, code).await,
            _ => Err(WebError::NoSuchPage),
        }
    }

    async fn open(request: &RequestContext, code: TableCode) -> Result<Self, WebError> {
        let handle = request.app().tables.find::<G>(code).await?.ok_or(WebError::NoSuchTable)?;
        if !handle.knows(request.player_id()) {
            request.may_try_code()?;
        }
        let polling = match request.script {
            _ if request.is_htmx => Polling::Yes,
            Script::Lacking => Polling::No,
            Script::Runs | Script::Unknown => Polling::Unknown,
        };
        handle.note_presence(request.player_id(), request.requester(), polling);
        if request.page.seek_status.is_some() {
            request.app().lobby.note_arrival(request.player_id(), code);
        }
        // If that cannot be saved just now, the table is still shown, and the next request tries.
        let _ = Box::pin(request.app().tables.note_look(&handle, request.player_id())).await;
        Ok(Self { request: request.clone(), code, handle })
    }

    pub fn access(&self) -> TableAccess<G> {
        self.handle.access(self.request.player_id())
    }

    /// Does `action` for the visitor, and says at which table they go on.
    pub async fn act(&self, action: Action<G>) -> Result<OpenedTable, ActionError<G>> {
        Ok(self.request.app().play.act(&self.handle, &self.request.identity, action).await?)
    }

    /// The table as the visitor may know it now.
    pub async fn snapshot(&self) -> Result<TableSnapshot<G>, WebError> {
        self.snapshot_of(self.access()).await
    }

    async fn snapshot_of(&self, access: TableAccess<G>) -> Result<TableSnapshot<G>, WebError> {
        let request = &self.request;
        let details = request.app().play.details(&request.identity, self.code, &access).await?;
        let inbox =
            request.app().inbox.summary(request.player_id(), viewing(self.code, &access)).await?;
        let extras = match access.table().and_then(|table| table.game.as_ref()) {
            Some(game) => G::extras(request.jobs(), game, request.is_htmx).await?,
            None => G::Extras::default(),
        };
        let ended = access
            .table()
            .and_then(|table| table.game.as_ref())
            .and_then(|game| game.review.zip(game.seat));
        // htmx fetches the headline separately, so that the last move does not wait for it.
        let headline = match ended.filter(|_| request.is_browser && !request.is_htmx) {
            Some((key, seat)) => Box::pin(self.headline(key, seat)).await,
            None => None,
        };
        Ok(TableSnapshot {
            access,
            details,
            inbox,
            extras,
            advice: None,
            headline,
            uses_keyboard: request.uses_keyboard(),
        })
    }

    async fn headline(&self, key: GameKey, seat: Seat) -> Option<String> {
        let game = review::load::<G>(&self.request, key).await.ok()?;
        G::headline(self.request.jobs(), &self.request.page, &game, seat).await.ok()?
    }

    /// The table's page, with what was refused if anything was.
    pub async fn show(&self, rejection: Option<Rejection<'_, G>>) -> Reply {
        let snapshot = self.snapshot().await?;
        Ok(self.answer(TableRenderer { rejection: rejection.as_ref(), ..self.renderer(&snapshot) }))
    }

    /// For htmx, the regions that differ from those of the page that sent `seen`. A form that
    /// `is_under_board` scrolls the board back into view.
    async fn show_changes(&self, seen: &str, is_under_board: bool) -> Reply {
        let snapshot = self.snapshot().await?;
        let renderer = self.renderer(&snapshot);
        let stays = renderer.is_mid_game() && !is_under_board;
        let swap = if stays { "none" } else { "none show:window:top" };
        Ok(with_htmx_header(fragment(renderer.update(seen)), "hx-reswap", swap))
    }

    /// The table's page, with something that the visitor asked for in the snapshot's extras.
    pub fn show_with(&self, snapshot: &TableSnapshot<G>) -> HttpResponse {
        self.answer(TableRenderer { has_requested_extras: true, ..self.renderer(snapshot) })
    }

    /// The table with a `draft` in its form. A form that htmx sent itself `is_swapped` where it
    /// stands, and any other request gets the whole page.
    async fn show_draft(&self, draft: G::Extras, is_swapped: bool) -> Reply {
        let snapshot = TableSnapshot { extras: draft, ..self.snapshot().await? };
        let renderer = TableRenderer { has_requested_extras: true, ..self.renderer(&snapshot) };
        Ok(match is_swapped && self.request.is_htmx {
            true => with_htmx_header(fragment(renderer.swap()), "hx-reswap", "innerHTML"),
            false => fragment(renderer.page().0),
        })
    }

    fn renderer<'a>(&'a self, snapshot: &'a TableSnapshot<G>) -> TableRenderer<'a, G> {
        TableRenderer {
            ctx: &self.request.page,
            code: self.code,
            snapshot,
            rejection: None,
            has_requested_extras: false,
            browser: BrowserState::of(&self.request),
        }
    }

    fn answer(&self, renderer: TableRenderer<G>) -> HttpResponse {
        let mut response = if self.request.is_htmx {
            let swap = if renderer.is_refused_at_move() {
                "innerHTML"
            } else {
                "innerHTML show:window:top"
            };
            with_htmx_header(fragment(renderer.swap()), "hx-reswap", swap)
        } else {
            let (page, reloads) = renderer.page();
            let mut response = fragment(page);
            if reloads {
                live::finish_reloading_page(
                    &self.request,
                    &mut response,
                    paths::TABLE.of(self.code),
                );
            }
            response
        };
        if let Some(rejection) = renderer.rejection {
            rejection.error.finish(&mut response);
        }
        response
    }
}
