//! The long poll of the lobby's page.

use std::time::Duration;

use actix_web::HttpResponse;

use rand::RngExt;
use tokio::time::sleep;

use super::page;
use crate::app::lobby::SeekStatus;
use crate::base::chance;
use crate::runtime::Subscription;
use crate::web::http::polling::{self, LongPoll};
use crate::web::http::{Fields, Reply, RequestContext, WebError};
use crate::web::ui::htmx::fragment;
use crate::web::ui::paths;
use crate::web::ui::regions::Regions;

/// For all watchers together. The more there are, the longer each waits to see others' seeks.
const REDRAWS_A_SECOND: f64 = 100.0;
/// For one watcher, since each redraw takes their taps for a moment.
const MIN_BETWEEN_REDRAWS: Duration = Duration::from_secs(2);

struct LobbyPoll<'a> {
    request: &'a RequestContext,
    own: Subscription,
    open: Subscription,
    /// The fingerprints that the page has.
    seen: &'a str,
    /// Whether the poll has waited for its turn to be drawn.
    has_waited: bool,
}

pub async fn page(request: RequestContext, query: Fields) -> Reply {
    let lobby = &request.app().lobby;
    let poll = LobbyPoll {
        request: &request,
        own: lobby.subscribe_for(request.player_id()),
        open: lobby.subscribe(),
        seen: query.get("seen").unwrap_or_default(),
        has_waited: false,
    };
    polling::hold(&request, poll).await
}

impl LongPoll for LobbyPoll<'_> {
    async fn check(&mut self) -> Result<Option<HttpResponse>, WebError> {
        let request = self.request;
        let lobby = &request.app().lobby;
        if let Some(SeekStatus::Paired(code)) = lobby.call(request.player_id()) {
            return Ok(Some(request.redirect(paths::TABLE.of(code))));
        } else if !self.has_waited {
            return Ok(None);
        }
        let mut regions = Regions::of_page(Some(self.seen));
        page::live_parts(request, &lobby.view(request.player_id()).await?, &mut regions);
        Ok(regions.update().map(fragment).map(polling::again))
    }

    async fn changed(&mut self) {
        let turn = async {
            match self.has_waited {
                true => self.open.changed().await,
                false => sleep(MIN_BETWEEN_REDRAWS).await,
            }
            // By chance, so that the watchers do not all come at once.
            let mean = self.open.subscribers() as f64 / REDRAWS_A_SECOND;
            let seconds = mean * chance::rng().random_range(0.0..2.0);
            sleep(Duration::from_secs_f64(seconds).min(polling::HOLD / 2)).await;
        };
        tokio::select! {
            () = self.own.changed() => {}
            () = turn => {}
        }
        self.has_waited = true;
    }
}
