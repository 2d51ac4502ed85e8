//! Where the site is, and where a request came from.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use actix_web::HttpRequest;
use actix_web::http::Uri;

use super::Config;

/// The address at which people reach the site, such as `https://example.org/games`.
#[derive(Clone, Debug)]
pub struct BaseUrl {
    origin: String,
    path: String,
}

impl BaseUrl {
    pub(super) fn path(&self) -> &str {
        &self.path
    }

    /// The full address of `path` on the site.
    pub fn join(&self, path: &str) -> String {
        format!("{}{}{path}", self.origin, self.path)
    }
}

impl FromStr for BaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write it like https://example.org or https://example.org/games";
        let uri: Uri = text.trim().parse().map_err(|_| FORM)?;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "/-_.~".contains(c);
        match (uri.scheme_str(), uri.authority(), uri.query()) {
            (Some(scheme @ ("http" | "https")), Some(host), None)
                if uri.path().chars().all(is_plain) =>
            {
                Ok(Self {
                    origin: format!("{scheme}://{}", host.as_str().to_ascii_lowercase()),
                    path: uri.path().trim_end_matches('/').to_owned(),
                })
            }
            _ => Err(FORM),
        }
    }
}

pub fn header<'a>(request: &'a HttpRequest, name: &str) -> Option<&'a str> {
    request.headers().get(name)?.to_str().ok()
}

fn is_trusted(config: &Config, address: IpAddr) -> bool {
    config.trusted_proxies.iter().any(|proxies| proxies.contains(&address))
}

fn peer(request: &HttpRequest) -> IpAddr {
    request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical())
}

/// The scheme and host that links begin with: the base URL's, or else the request's own.
pub fn origin(request: &HttpRequest, config: &Config) -> String {
    if let Some(base_url) = &config.base_url {
        return base_url.origin.clone();
    }
    let is_https =
        is_trusted(config, peer(request)) && header(request, "x-forwarded-proto") == Some("https");
    let host = header(request, "host").unwrap_or(request.app_config().host());
    format!("{}://{host}", if is_https { "https" } else { "http" })
}

/// Whether a browser says that another site made it send this request.
pub fn is_cross_site(request: &HttpRequest, own_origin: &str) -> bool {
    match (header(request, "sec-fetch-site"), header(request, "origin")) {
        (Some(site), _) => !matches!(site, "same-origin" | "none"),
        (None, Some(origin)) => {
            let host = origin.split_once("://").map(|(_, host)| host);
            origin != own_origin && (host.is_none() || host != header(request, "host"))
        }
        (None, None) => false,
    }
}

/// The address that limits are counted by: the nearest that is not a trusted proxy. One IPv6
/// subscriber has a whole /64.
pub fn client(request: &HttpRequest, config: &Config) -> IpAddr {
    let lines = request.headers().get_all("x-forwarded-for").filter_map(|line| line.to_str().ok());
    let mut hops: Vec<_> = lines.flat_map(|line| line.split(',')).map(str::trim).collect();
    let mut client = peer(request);
    while is_trusted(config, client)
        && let Some(hop) = hops.pop()
    {
        match hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())) {
            Ok(address) => client = IpAddr::to_canonical(&address),
            Err(_) => break,
        }
    }
    match client {
        IpAddr::V4(_) => client,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}
