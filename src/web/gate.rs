//! What every request passes on its way in, and every answer on its way out.

use std::io::Write;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::http::{ConnectionType, Method};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::error::WebError;
use super::limits::Limit;
use super::visit::Visit;
use super::{Site, address};

const HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    // With `no-referrer`, our own forms would say `Origin: null`.
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];
/// Anything shorter goes in one packet as it is.
const WORTH_COMPRESSING: usize = 1_200;

/// Marks an answer that is not a page, and so renews no cookies.
pub struct Cookieless;

pub async fn pass(
    site: Data<Site>,
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    // The connection remembers that it was a HEAD, and leaves the body out.
    if request.method() == Method::HEAD {
        request.head_mut().method = Method::GET;
    }
    let visit = Visit::new(request.request(), site);
    request.extensions_mut().insert(visit.clone());
    let answer = match admit(request.request(), &visit) {
        Ok(()) => next.call(request).await?,
        Err(error) => request.error_response(error),
    };
    let (request, mut response) = answer.into_parts();
    if let Some(error) = response.error().and_then(|error| error.as_error::<WebError>()) {
        response = error.answer(&visit);
    }
    if !response.extensions().contains::<Cookieless>() {
        renew_cookies(&mut response, &visit);
    }
    // An idle connection costs some 20 KB. A poll's is used again at once, but a move's is not.
    if request.method() == Method::POST && visit.site.polls.are_many() {
        response.head_mut().set_connection_type(ConnectionType::Close);
    }
    let headers = response.headers_mut();
    for (name, value) in HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    let response = if accepts_gzip(&request) { compress(response) } else { response };
    Ok(ServiceResponse::new(request, response))
}

fn admit(request: &HttpRequest, visit: &Visit) -> Result<(), WebError> {
    match request.method() {
        &Method::GET => Ok(()),
        _ if address::is_cross_site(request, &visit.reader.origin) => Err(WebError::CrossSite),
        _ => visit.spend(Limit::Posts),
    }
}

fn renew_cookies(response: &mut HttpResponse, visit: &Visit) {
    for cookie in visit.cookies() {
        if !response.cookies().any(|set| set.name() == cookie.name()) {
            let _ = response.add_cookie(&cookie);
        }
    }
}

pub fn accepts_gzip(request: &HttpRequest) -> bool {
    let encodings = address::header(request, "accept-encoding").unwrap_or_default();
    encodings.split(',').any(|encoding| {
        let (name, weight) = encoding.split_once(";q=").unwrap_or((encoding, "1"));
        name.trim() == "gzip" && weight.trim().parse().is_ok_and(|weight: f32| weight > 0.0)
    })
}

pub fn gzip(bytes: &[u8], level: Compression) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::with_capacity(bytes.len() / 3), level);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).ok()
}

/// Most answers are small and many, and there speed counts. The few large ones get more care.
fn level_for(page: &[u8]) -> Compression {
    if page.len() < 16_000 { Compression::new(3) } else { Compression::new(8) }
}

/// Compresses a page in place. actix's own middleware would hand each one to another thread.
fn compress(response: HttpResponse) -> HttpResponse {
    let is_page = response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if !is_page {
        return response;
    }
    response.map_body(|head, body| match body.try_into_bytes() {
        Err(stream) => stream,
        Ok(plain) => match (plain.len() >= WORTH_COMPRESSING)
            .then(|| gzip(&plain, level_for(&plain)))
            .flatten()
        {
            None => plain.boxed(),
            Some(packed) => {
                head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
                packed.boxed()
            }
        },
    })
}
