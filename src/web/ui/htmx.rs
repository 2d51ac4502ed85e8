//! Talking to htmx.

use actix_web::HttpResponse;
use actix_web::http::header::{ContentType, HeaderName, HeaderValue};
use maud::Markup;

/// No history in browser storage and nothing that a strict CSP forbids. Nothing is swapped in unless
/// the answer says how, so what a proxy says while the server is down never is.
pub const HTMX_CONFIG: &str = r#"{"historyEnabled":false,"historyCacheSize":0,"allowEval":false,"allowScriptTags":false,"includeIndicatorStyles":false,"attributesToSettle":[],"defaultSettleDelay":0,"defaultSwapStyle":"none","timeout":30000,"responseHandling":[{"code":"204","swap":false},{"code":"2..|40[3489]|413|42[29]","swap":true},{"code":"50[03]","swap":true,"error":true},{"code":"...","swap":false,"error":true}]}"#;

pub fn fragment(markup: Markup) -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::html()).body(markup.into_string())
}

/// Adds one of htmx's own headers to `response`.
pub fn tell_htmx(
    mut response: HttpResponse,
    name: &'static str,
    value: &'static str,
) -> HttpResponse {
    response.headers_mut().insert(HeaderName::from_static(name), HeaderValue::from_static(value));
    response
}
