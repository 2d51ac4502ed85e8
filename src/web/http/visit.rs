//! One request, as handlers see it: who asks, in what language, and of which site.

use std::future::{Ready, ready};
use std::net::IpAddr;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::Payload;
use actix_web::http::{Method, header};
use actix_web::web::Data;
use actix_web::{FromRequest, HttpMessage, HttpRequest, HttpResponse};

use super::address::{self, header};
use super::{Fields, Href, Limit, Reader, Site, WebError};
use crate::app::players::Records;
use crate::base::ids::{DeviceId, Secret, Visitor};
use crate::games::Budget;
use crate::wording::Language;

const BROWSER_COOKIE: &str = "nopeek";
/// Set only where a browser uses another record than the one it started out with.
pub const RECORD_COOKIE: &str = "nopeek_record";
const LANGUAGE_COOKIE: &str = "nopeek_lang";
/// The longest that browsers keep a cookie. Each page renews it.
const COOKIE_LIFE: Duration = Duration::days(400);

#[derive(Clone)]
pub struct Visit(Rc<Details>);

pub struct Details {
    pub site: Data<Site>,
    pub device: DeviceId,
    pub visitor: Visitor,
    pub reader: Reader,
    pub address: IpAddr,
    pub is_htmx: bool,
    browser_secret: Secret,
    adopted_record: Option<Secret>,
    chosen_language: Option<Language>,
}

impl Deref for Visit {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

/// Reads cookies one by one, since another program on the same host may have set a malformed one.
fn cookie<'a>(request: &'a HttpRequest, name: &str) -> Option<&'a str> {
    let lines = request.headers().get_all(header::COOKIE);
    let pairs = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs
        .filter_map(|pair| str::from_utf8(pair).ok())
        .find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

/// The address that shows the requested page again. That of a post is the home page.
fn here(request: &HttpRequest, root: &str, query: &Fields) -> Href {
    let path = request.path();
    let path = path.strip_prefix(root).filter(|rest| rest.starts_with('/')).unwrap_or(path);
    // A link that begins with two slashes would lead to another host.
    if request.method() != Method::GET || path.starts_with("//") {
        return Href::of_path("/".into());
    }
    Href::of_path(path.into()).with_all(query.pairs().filter(|(field, _)| *field != "lang"))
}

impl Visit {
    pub fn new(request: &HttpRequest, site: Data<Site>) -> Self {
        let secret = |name| cookie(request, name).and_then(|text| text.parse().ok());
        let browser_secret = secret(BROWSER_COOKIE).unwrap_or_else(Secret::random);
        let adopted_record = secret(RECORD_COOKIE);
        let record = adopted_record.unwrap_or_else(|| browser_secret.first_record()).record();

        let query = Fields::parse(request.query_string().as_bytes());
        let chosen_language =
            query.get("lang").or(cookie(request, LANGUAGE_COOKIE)).and_then(Language::from_tag);
        let liked = || Language::negotiate(header(request, "accept-language").unwrap_or_default());
        let reader = Reader {
            language: chosen_language.unwrap_or_else(liked),
            origin: address::origin(request, &site.config),
            root: site.config.root().to_owned(),
            here: here(request, site.config.root(), &query),
            local_port: site.local_port,
            library: Arc::clone(site.app.library()),
        };
        Self(Rc::new(Details {
            device: browser_secret.device(),
            visitor: Visitor { player: browser_secret.device().first_player(), record },
            reader,
            address: address::client(request, &site.config),
            is_htmx: request.headers().contains_key("hx-request"),
            browser_secret,
            adopted_record,
            chosen_language,
            site,
        }))
    }

    /// What the private link to this visitor's record carries.
    pub fn record_secret(&self) -> Secret {
        self.adopted_record.unwrap_or_else(|| self.browser_secret.first_record())
    }

    pub fn cookie(&self, name: &'static str, value: impl ToString) -> Cookie<'static> {
        let path = if self.reader.root.is_empty() { "/" } else { &self.reader.root };
        Cookie::build(name, value.to_string())
            .path(path.to_owned())
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.reader.origin.starts_with("https:"))
            .max_age(COOKIE_LIFE)
            .finish()
    }

    /// The cookies that keep this browser who it is.
    pub fn cookies(&self) -> impl Iterator<Item = Cookie<'static>> {
        let record = self.adopted_record.map(|secret| self.cookie(RECORD_COOKIE, secret));
        let language =
            self.chosen_language.map(|language| self.cookie(LANGUAGE_COOKIE, language.tag()));
        [Some(self.cookie(BROWSER_COOKIE, self.browser_secret)), record, language]
            .into_iter()
            .flatten()
    }

    pub fn records(&self) -> &Records {
        &self.site.app.records
    }

    /// Counts one use against `limit`.
    pub fn spend(&self, limit: Limit) -> Result<(), WebError> {
        self.site.limits.spend(limit, self.device, self.address)
    }

    /// Runs an engine for this visitor in the pool, within their limit.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Result<T, WebError> {
        self.spend(Limit::EngineWork)?;
        Ok(self.site.app.pool().request(work).await?)
    }

    /// Sends the browser on to one of the site's paths.
    pub fn redirect(&self, to: impl Into<Href>) -> HttpResponse {
        let url = self.reader.url(to);
        match self.is_htmx {
            true => HttpResponse::NoContent().insert_header(("hx-redirect", url)).finish(),
            false => HttpResponse::SeeOther().insert_header((header::LOCATION, url)).finish(),
        }
    }
}

impl FromRequest for Visit {
    type Error = WebError;
    type Future = Ready<Result<Self, WebError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(request.extensions().get().cloned().ok_or(WebError::Internal))
    }
}
