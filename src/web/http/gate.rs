//! The middleware of every request: identity and access on the way in, and cookies, headers and
//! compression on the way out.

use std::time::Instant;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::http::{ConnectionType, Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::web::{Data, ReqData};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};

use super::{Fields, Limit, RequestContext, Site, WebError, address, connection, gzip, metering};
use crate::app::players::TrustLevel;
use crate::games::Game;

/// What every answer has, unless it sets its own.
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CACHE_CONTROL, "no-store"),
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; manifest-src 'self'; frame-src 'self'; form-action 'self'; \
         base-uri 'none'; frame-ancestors 'none'",
    ),
    // With `no-referrer`, our own forms would say `Origin: null`.
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// Marks an answer that is not a page, and so renews no cookies.
pub struct Cookieless;

/// Marks a page that loads again by itself, and so is no sign that anyone is at the device.
pub struct Reloading;

pub async fn pass(
    site: Data<Site>,
    mut http: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    if let Some(response) = metering::scrape(&site, http.request()) {
        return Ok(http.into_response(response));
    }
    let began = Instant::now();
    // HEAD is routed as GET. actix's connection still knows that it was a HEAD, and leaves the body
    // out.
    if http.method() == Method::HEAD {
        http.head_mut().method = Method::GET;
    }
    let request = Box::pin(RequestContext::new(http.request(), site)).await;
    http.extensions_mut().insert(request.clone());
    let is_at_limit = connection::count_request(http.request());
    let takes_gzip = gzip::is_accepted(http.request());

    let (http, mut response) = next.call(http).await?.into_parts();
    let is_page = !response.extensions().contains::<Cookieless>();
    if is_page && request.identify_error.is_none() {
        finish_page(&request, &http, &mut response);
    }
    // Under a crowd, connections are closed to save memory: a page's at once, since it would stand
    // idle, and a poll's at its limit.
    if (is_page || is_at_limit) && request.site.polls.is_crowded() {
        response.head_mut().set_connection_type(ConnectionType::Close);
    }
    let headers = response.headers_mut();
    for (name, value) in HEADERS {
        if !headers.contains_key(&name) {
            headers.insert(name, HeaderValue::from_static(value));
        }
    }
    // A newcomer has the stylesheets and the script to fetch as well.
    let is_first_visit = !request.is_htmx && request.identity.trust_level == TrustLevel::Newcomer;
    let effort = if is_first_visit { gzip::Effort::Thorough } else { gzip::Effort::Quick };
    let response = if takes_gzip { gzip::page(response, effort) } else { response };
    metering::note(&request.site, &http, &response, began);
    Ok(ServiceResponse::new(http, response))
}

/// Turns away what may not reach a handler.
pub async fn admit(
    request: ReqData<RequestContext>,
    http: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let is_banned = request.identity.trust_level == TrustLevel::Banned;
    let mut admitted = match (http.method(), &request.identify_error) {
        (_, Some(error)) => Err(error.clone().into()),
        (&Method::GET, _) => Ok(()),
        _ if address::is_cross_site(http.request(), &request.page.origin) => {
            Err(WebError::CrossSite)
        }
        _ if is_banned && !is_exempt(&http, |routes| routes.from_bans) => Err(WebError::Banned),
        _ => request.spend(Limit::Posts),
    };
    if admitted.is_ok()
        && !request.site.polls.has_room_for(request.identity.device)
        && !is_exempt(&http, |routes| routes.from_full_site)
    {
        admitted = Box::pin(require_place_on_full_site(&request)).await;
    }
    if let Some(job) = request.after_job.filter(|_| admitted.is_ok()) {
        admitted = Box::pin(request.wait_for_job(job)).await;
    }
    // After a choice of language, redirect to the address without `lang`, so that a shared link
    // does not set it for others.
    let has_chosen = request.is_from_here
        && request.is_browser
        && http.method() == Method::GET
        && Fields::parse(http.query_string().as_bytes()).get("lang").is_some();
    match admitted {
        Ok(()) if has_chosen && !request.is_htmx => {
            Ok(http.into_response(request.redirect(request.page.here.clone())))
        }
        Ok(()) => next.call(http).await,
        Err(error) => Ok(http.error_response(error)),
    }
}

/// Middleware for a route that exists only on a site that offers `G`.
pub async fn require_game<G: Game>(
    request: ReqData<RequestContext>,
    http: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    if request.page.is_offered::<G>() {
        next.call(http).await
    } else {
        Ok(http.error_response(WebError::NotOffered))
    }
}

/// The routes that are open to visitors who are otherwise turned away.
pub struct Exemptions {
    /// A banned player may still sign out, delete themselves, or be the admin.
    pub from_bans: &'static [&'static str],
    pub from_full_site: &'static [&'static str],
}

fn is_exempt(http: &ServiceRequest, routes: fn(&Exemptions) -> &[&str]) -> bool {
    let routes = http.app_data::<Exemptions>().map_or(&[][..], routes);
    http.match_pattern().is_some_and(|route| routes.iter().any(|open| route.ends_with(open)))
}

/// A full site still lets in its admin, and a player whose game is running, since their clock may
/// be too.
async fn require_place_on_full_site(request: &RequestContext) -> Result<(), WebError> {
    let app = request.app();
    let has_place = request.has_cookies
        && (app.tables.has_running_game(request.player_id()).await?
            || app.moderation.admin(request.identity.device).await?.is_some());
    if has_place { Ok(()) } else { Err(WebError::Full) }
}

fn finish_page(request: &RequestContext, http: &HttpRequest, response: &mut HttpResponse) {
    request.renew_cookies(response);
    let is_redirect =
        response.status().is_redirection() || response.status() == StatusCode::NO_CONTENT;
    if !is_redirect {
        request.clear_flash(response);
    }
    let is_automatic =
        request.is_htmx || is_redirect || response.extensions().contains::<Reloading>();
    if http.method() == Method::POST || !is_automatic {
        request.app().players.note_activity(&request.identity);
    }
}
