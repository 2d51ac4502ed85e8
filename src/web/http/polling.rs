//! Long polls: the one loop that holds a request until there is something to tell.

use std::time::Duration;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{HeaderMap, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, HttpResponse};

use tokio::time::{Instant, sleep, sleep_until};

use super::{Cookieless, Reply, RequestContext, WebError};

use crate::runtime::{Subscription, Topic};

/// How long a poll is held when nothing changes.
pub const HOLD: Duration = Duration::from_secs(20);
/// Where many people make many changes a second, one answer after this time shows them all.
const DEBOUNCE: Duration = Duration::from_millis(300);

/// What a page follows by a long poll.
pub trait LongPoll {
    /// The answer to the poll, or `None` if nothing has changed for this visitor.
    async fn check(&mut self) -> Result<Option<HttpResponse>, WebError>;

    /// Returns when something may have changed. Subscribe before the first check, or a change could
    /// be missed.
    async fn changed(&mut self);
}

/// Holds a poll until it has an answer, or for [`HOLD`].
pub async fn hold(request: &RequestContext, mut poll: impl LongPoll) -> Reply {
    let device = request.identity.device;
    let mut held = request.site.polls.hold(device, request.address)?;
    let mut sign_ins = request.app().services.topics.subscribe(Topic::Device(device));
    let mut stopping = request.site.stopping.subscribe();
    let deadline = Instant::now() + HOLD;
    let nothing = || HttpResponse::NoContent().finish();
    let mut response = loop {
        // The futures are boxed to keep a held poll small. A device that has been signed out asks
        // again, as who it now is.
        if !Box::pin(request.is_same_player()).await? {
            break nothing();
        }
        if let Some(response) = Box::pin(poll.check()).await? {
            break response;
        }
        tokio::select! {
            biased;
            () = sleep_until(deadline) => break again(nothing()),
            () = poll.changed() => {}
            () = sign_ins.changed() => {}
            _ = &mut held.displaced => break nothing(),
            _ = stopping.wait_for(|&is_stopping| is_stopping) => break nothing(),
        }
    };
    response.extensions_mut().insert(Cookieless);
    Ok(response)
}

/// Waits for a change and then for [`DEBOUNCE`], so that one answer covers a burst of changes.
pub async fn debounced(changes: &mut Subscription) {
    changes.changed().await;
    sleep(DEBOUNCE).await;
}

/// Has the browser poll again at once. Without this it waits for a few seconds.
pub fn again(mut response: HttpResponse) -> HttpResponse {
    response
        .headers_mut()
        .insert(HeaderName::from_static("hx-trigger"), HeaderValue::from_static("again"));
    response
}

/// Marks a request as a poll.
pub(super) struct IsPoll;

/// Middleware for a poll's route. It has the request counted as a poll and not as a page. It also
/// frees the headers, which have been read by now and would take some 4 KB for as long as the poll
/// is held.
pub async fn shed_headers(
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    request.head_mut().headers = HeaderMap::new();
    request.extensions_mut().insert(IsPoll);
    next.call(request).await
}
