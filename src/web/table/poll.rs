//! A table's long poll. It is answered only when the viewer's own view has changed, so its timing
//! reveals no hidden event.

use actix_web::HttpResponse;
use actix_web::web::Path;
use tokio::time::timeout;

use super::{OpenTable, TableUi, at_table};
use crate::runtime::Subscription;
use crate::table::Polling;
use crate::web::http::polling::{self, HOLD, LongPoll};
use crate::web::http::{Cookieless, Fields, Reply, RequestContext, WebError};
use crate::web::ui::htmx::fragment;

struct TablePoll<'a, G: TableUi> {
    table: &'a OpenTable<G>,
    changes: Subscription,
    /// What the page has: the version of its view, and the fingerprints of its regions.
    seen: &'a str,
}

pub async fn poll(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    let seen = query.get("seen").unwrap_or_default();
    let answer = async {
        at_table!(request, code, table => {
            table.handle.note_presence(request.player_id(), request.requester(), Polling::Yes);
            let poll = TablePoll { table: &table, changes: table.handle.subscribe(), seen };
            polling::hold(&request, poll).await
        })
    };
    match answer.await {
        // htmx reloads the page, which then says that the table is gone.
        Err(WebError::NoSuchTable) if request.is_htmx => {
            let mut response = HttpResponse::NotFound();
            response.extensions_mut().insert(Cookieless);
            Ok(response.insert_header(("hx-refresh", "true")).finish())
        }
        answer => answer,
    }
}

/// The version of the view that a page was drawn from.
pub fn version(seen: &str) -> Option<u64> {
    u64::from_str_radix(seen.split_once('-')?.0, 16).ok()
}

impl<G: TableUi> LongPoll for TablePoll<'_, G> {
    async fn check(&mut self) -> Result<Option<HttpResponse>, WebError> {
        let Self { table, seen, .. } = *self;
        let request = &table.request;
        if request.app().tables.is_deleted(table.code) {
            return Err(WebError::NoSuchTable);
        }
        let access = table.access();
        let response = match version(seen) {
            Some(version) if version == access.version() => return Ok(None),
            // The response to this page's own move carries the same update. If that is lost, the
            // next poll brings it.
            Some(version) if request.site.polls.take_post(request.identity.device, version) => {
                HttpResponse::NoContent().finish()
            }
            _ => fragment(table.renderer(&table.snapshot_of(access).await?).update(seen)),
        };
        Ok(Some(polling::again(response)))
    }

    async fn changed(&mut self) {
        let next_change = self.table.handle.next_change_in(self.table.request.player_id());
        let _ = timeout(next_change.unwrap_or(HOLD), self.changes.changed()).await;
    }
}
