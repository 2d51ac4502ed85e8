//! An event's long poll. It answers with the regions that have changed, or redirects a phone.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::Path;

use super::event::{OpenEvent, RejectedForm, Screen};
use crate::app::contests::EventStage;
use crate::runtime::Subscription;
use crate::web::http::polling::{self, LongPoll};
use crate::web::http::{Fields, Reply, RequestContext, WebError};
use crate::web::ui::htmx::fragment;
use crate::web::ui::paths;
use crate::web::ui::regions::Regions;

/// The status that tells htmx to stop polling.
const STOP_POLLING: u16 = 286;

struct EventPoll<'a> {
    changes: Subscription,
    event: &'a OpenEvent,
    query: &'a Fields,
}

pub async fn poll(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    let event = OpenEvent::find(request, &code).await?;
    let poll = EventPoll { changes: event.scoreboard.subscribe(), event: &event, query: &query };
    polling::hold(&event.request, poll).await
}

impl LongPoll for EventPoll<'_> {
    async fn check(&mut self) -> Result<Option<HttpResponse>, WebError> {
        let Self { event, query, .. } = *self;
        let screen = Screen::of(query);
        let view = event.view(screen.order()).await?;
        if screen.is_phone() && view.calls_to_table() {
            return Ok(Some(event.request.redirect(paths::EVENT_PLAY.of(event.code))));
        }
        // `during` and `after` come from a table or a review. See `ui::contests::follower`.
        let during = query.parsed::<u8>("during");
        if let Some(round) = during.filter(|_| view.plan.days.is_none()) {
            let is_running = view.is_open(round) && view.you().is_some();
            return Ok((!is_running).then(|| event.request.redirect(paths::EVENT.of(event.code))));
        }
        if during.is_some() || query.get("after").is_some() {
            let stop = StatusCode::from_u16(STOP_POLLING).map_err(|_| WebError::Internal)?;
            let has_no_next_round =
                view.you().is_none() || view.stage == EventStage::Over || view.plan.days.is_some();
            return Ok(has_no_next_round.then(|| HttpResponse::new(stop)));
        }
        let mut regions = Regions::new(event.code, Some(query.get("seen").unwrap_or_default()));
        event.render(screen, &view, RejectedForm::default(), &mut regions).await?;
        Ok(regions.update().map(fragment).map(polling::again))
    }

    async fn changed(&mut self) {
        polling::debounced(&mut self.changes).await;
    }
}
