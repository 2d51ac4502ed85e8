//! One request, as handlers see it: who asks, in what language, and of which site.

use std::future::{Ready, ready};
use std::net::IpAddr;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::header::{AcceptLanguage, Quality};
use actix_web::http::uri::PathAndQuery;
use actix_web::http::{Method, header};
use actix_web::web::Data;
use actix_web::{FromRequest, HttpMessage, HttpRequest, HttpResponse};

use super::address::{self, header};
use super::device_label::device_label;
use super::jobs::JOB_FIELD;
use super::limits::Clients;
use super::polling::IsPoll;
use super::{Fields, Flash, Href, Limit, PageContext, Script, Site, WebError, cookies};
use crate::app::App;
use crate::app::players::{Cookies, Identity, TrustLevel};
use crate::base::address_group::AddressGroup;
use crate::base::ids::{PlayerId, Secret};
use crate::base::name::Name;
use crate::db::{DbError, DbResult};
use crate::runtime::jobs::JobId;
use crate::wording::Language;

#[derive(Clone)]
pub struct RequestContext(Rc<RequestData>);

pub struct RequestData {
    pub site: Data<Site>,
    pub identity: Identity,

    pub page: PageContext,
    pub address: IpAddr,
    pub is_htmx: bool,
    /// Whether the client is a browser, which reloads or polls a page that is not complete. A
    /// script must get all of it at once.
    pub is_browser: bool,
    /// Whether the request was made from one of our pages.
    pub is_from_here: bool,
    /// Whether a tap on one of our pages may have led here, as opposed to a page reloading itself.
    pub follows_tap: bool,
    pub has_cookies: bool,
    pub script: Script,
    pub flash: Option<Flash>,
    /// The error from looking up the visitor, if that failed. Such a request reaches no handler.
    pub(super) identify_error: Option<DbError>,
    pub(super) cookies: Cookies,
    pub(super) chosen_language: Option<Language>,
    /// The job that must end before the page is worth drawing again.
    pub(super) after_job: Option<JobId>,
}

impl Deref for RequestContext {
    type Target = RequestData;

    fn deref(&self) -> &RequestData {
        &self.0
    }
}

/// The first of our languages in `Accept-Language`, by weight. A weight of zero is a refusal.
fn preferred_language(request: &HttpRequest) -> Option<Language> {
    let mut accepted = request.get_header::<AcceptLanguage>()?;
    accepted.retain(|tag| tag.quality > Quality::ZERO);
    accepted.ranked().iter().find_map(|tag| Language::from_tag(tag.item()?.primary_language()))
}

/// The address that shows the requested page again. That of a post is the home page.
fn here(request: &HttpRequest, root: &str, query: &Fields) -> Href {
    let path = request.path();
    let path = path.strip_prefix(root).filter(|rest| rest.starts_with('/')).unwrap_or(path);
    // A link that begins with two slashes would lead to another host.
    if request.method() != Method::GET || path.starts_with("//") {
        return Href::of_path("/".into());
    }
    Href::of_path(path.into())
        .with_all(query.pairs().filter(|(field, _)| !matches!(*field, "lang" | "seen" | JOB_FIELD)))
}

/// Who holds these cookies, unless the device needs new ones.
async fn identify(app: &App, cookies: Option<Cookies>) -> DbResult<Option<Identity>> {
    let Some(cookies) = cookies else { return Ok(None) };
    let identity = app.players.identify(cookies).await?;
    // If nothing can be saved just now, the next request tries again.
    if let Some(identity) = identity.as_ref().filter(|identity| identity.has_unclaimed_history())
        && app.accounts.claim_history(identity, cookies.device.own_old_link()).await.is_ok()
    {
        return app.players.identify(cookies).await;
    }
    Ok(identity)
}

fn new_device() -> (Cookies, Identity) {
    let device = Secret::random();
    (Cookies { device, session: None, old_link: None }, Identity::new_guest(device.device()))
}

impl RequestContext {
    pub async fn new(request: &HttpRequest, site: Data<Site>) -> Self {
        let sent = cookies::read_identity(request);
        let found = identify(&site.app, sent).await;
        let identify_error = found.as_ref().err().cloned();
        let (cookies, mut identity) = sent.zip(found.ok().flatten()).unwrap_or_else(new_device);
        if request.method() == Method::POST {
            identity.label = device_label(header(request, "user-agent").unwrap_or_default());
        }

        let query = Fields::parse(request.query_string().as_bytes());
        let origin = address::origin(request, &site.config);
        let referrer = header(request, "referer")
            .and_then(|page| page.strip_prefix(&origin))
            .filter(|path| path.starts_with('/'));
        let is_from_here = referrer.is_some();
        let flash = Flash::read(request);
        let own_address = request.uri().path_and_query().map(PathAndQuery::as_str);
        let follows_tap = flash.is_some()
            || is_from_here && (request.method() == Method::POST || referrer != own_address);
        let is_htmx = request.headers().contains_key("hx-request");
        let is_browser =
            is_htmx || header(request, "accept").is_some_and(|kinds| kinds.contains("text/html"));
        let asked = query.get("lang").and_then(Language::from_tag);
        // A `lang` beside other fields, in a link from elsewhere, is the language of whoever shared
        // the link. It is not kept.
        let is_own_choice = is_from_here || !is_browser || query.pairs().count() == 1;
        let chosen_language =
            asked
                .filter(|_| is_own_choice)
                .or(cookies::read(request, cookies::LANGUAGE).and_then(Language::from_tag));
        let liked = || preferred_language(request).unwrap_or_default();
        let page = PageContext {
            language: asked.or(chosen_language).unwrap_or_else(liked),
            origin,
            root: site.config.root().to_owned(),
            here: here(request, site.config.root(), &query),
            local_port: site.local_port,
            name: identity
                .player
                .name
                .as_ref()
                .map(Name::to_string)
                .or_else(|| identity.player.handle.clone()),
            library: Arc::clone(&site.app.services.library),
            calendar: site.app.services.calendar.clone(),
            seek_status: site.app.lobby.note_presence(identity.player.id),
            branding: Arc::clone(&site.config.branding),
            notice: site.app.moderation.notice(),
            awaited_job: Default::default(),
        };

        Self(Rc::new(RequestData {
            identity,
            page,
            address: address::client(request, &site.config),
            is_htmx,
            is_from_here,
            follows_tap,
            has_cookies: sent.is_some(),
            script: Script::read(request),
            flash,
            is_browser,
            identify_error,
            cookies,
            chosen_language,
            after_job: query.parsed(JOB_FIELD),
            site,
        }))
    }

    pub fn app(&self) -> &App {
        &self.site.app
    }

    pub fn player_id(&self) -> PlayerId {
        self.identity.player.id
    }

    /// Whether the device is still the player that it was when the request came.
    pub(super) async fn is_same_player(&self) -> DbResult<bool> {
        let identity = self.app().players.identify(self.cookies).await?;
        Ok(identity.is_some_and(|identity| identity.player.id == self.player_id()))
    }

    pub(super) fn address_group(&self) -> AddressGroup {
        let is_regular = self.identity.trust_level == TrustLevel::Regular;
        AddressGroup { address: self.address, is_regular }
    }

    fn clients(&self) -> Clients {
        Clients::new(self.identity.device, self.address_group())
    }

    /// Counts one use against `limit`.
    pub fn spend(&self, limit: Limit) -> Result<(), WebError> {
        self.site.limits.spend(limit, self.clients())
    }

    /// Refuses someone who is over the limit on wrong codes.
    pub fn may_try_code(&self) -> Result<(), WebError> {
        self.site.limits.may_try_code(self.clients())
    }

    /// Sends the browser on to one of the site's paths.
    pub fn redirect(&self, to: impl Into<Href>) -> HttpResponse {
        let url = self.page.url(to);
        match self.is_htmx {
            true => HttpResponse::NoContent().insert_header(("hx-redirect", url)).finish(),
            false => HttpResponse::SeeOther().insert_header((header::LOCATION, url)).finish(),
        }
    }
}

/// A handler that takes this has its `GET` counted against the limit on pages or polls. Middleware
/// takes `ReqData<RequestContext>`, which counts nothing.
impl FromRequest for RequestContext {
    type Error = WebError;
    type Future = Ready<Result<Self, WebError>>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        let extensions = http.extensions();
        let Some(request) = extensions.get::<Self>() else { return ready(Err(WebError::Internal)) };
        let counted = match *http.method() {
            Method::GET if extensions.contains::<IsPoll>() => request.spend(Limit::Polls),
            Method::GET => request.spend(Limit::Pages),
            _ => Ok(()),
        };
        ready(counted.map(|()| request.clone()))
    }
}
