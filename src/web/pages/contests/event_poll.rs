//! An event's held polls. They bring the regions that have changed, or move a phone on.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::Path;
use maud::html;
use tokio::time::{Instant, sleep, sleep_until};

use super::event::{OpenEvent, Screen, is_called};
use crate::app::contests::EventStage;
use crate::web::http::polling::HOLD;
use crate::web::http::{Cookieless, Fields, Reply, Visit, WebError};
use crate::web::ui::htmx::{fragment, tell_htmx};
use crate::web::ui::paths;
use crate::web::ui::regions::Regions;

/// A class makes many moves a second, and one look shows them all.
const BETWEEN_LOOKS: Duration = Duration::from_millis(300);
/// The status by which htmx is told to poll no more.
const STOP_POLLING: u16 = 286;

pub async fn poll(visit: Visit, code: Path<String>, query: Fields) -> Reply {
    let mut event = OpenEvent::find(visit.clone(), &code).await?;
    let (mut held, mut stopping) =
        (visit.site.polls.hold(visit.identity.device), visit.site.stopping.subscribe());
    let deadline = Instant::now() + HOLD;
    let mut response = loop {
        if let Some(response) = Box::pin(look(&mut event, &query)).await? {
            break response;
        }
        tokio::select! {
            () = event.board.changed() => sleep(BETWEEN_LOOKS).await,
            () = sleep_until(deadline) => break again(HttpResponse::NoContent().finish()),
            _ = &mut held.displaced => break HttpResponse::NoContent().finish(),
            _ = stopping.wait_for(|&is_stopping| is_stopping) => break HttpResponse::NoContent().finish(),
        }
    };
    response.extensions_mut().insert(Cookieless);
    Ok(response)
}

fn again(response: HttpResponse) -> HttpResponse {
    tell_htmx(response, "hx-trigger", "again")
}

/// The answer, if there is anything to tell. A page that is no event's own says which round it is about.
async fn look(event: &mut OpenEvent, query: &Fields) -> Result<Option<HttpResponse>, WebError> {
    let (view, code) = (event.view().await?, event.code);
    let screen = if query.get("screen").is_some() { Screen::Projector } else { Screen::Phone };
    if screen == Screen::Phone && is_called(&view) {
        return Ok(Some(event.visit.redirect(paths::EVENT_PLAY.of(code))));
    } else if let Some(round) = query.parsed::<u8>("during") {
        let goes_on = view.is_running() && view.round == round && view.you().is_some();
        return Ok((!goes_on).then(|| event.visit.redirect(paths::EVENT.of(code))));
    } else if query.get("after").is_some() {
        let stop = StatusCode::from_u16(STOP_POLLING).map_err(|_| WebError::Internal)?;
        let is_past = view.you().is_none() || matches!(view.stage, EventStage::Over { .. });
        return Ok(is_past.then(|| HttpResponse::new(stop)));
    }
    let mut regions = Regions::new(code, Some(query.get("seen").unwrap_or_default()));
    event.draw(screen, &view, None, &mut regions).await?;
    let (prints, changed) = regions.finish();
    let update = html! { (changed) input #seen type="hidden" name="seen" value=(prints) hx-swap-oob="true"; };
    Ok((!changed.0.is_empty()).then(|| again(fragment(update))))
}
