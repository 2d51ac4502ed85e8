//! The address at which people reach the site, such as `https://example.org/games`.

use std::str::FromStr;

use hyper::Uri;

#[derive(Clone, Debug)]
pub struct BaseUrl {
    origin: String,
    path: String,
}

impl BaseUrl {
    /// The scheme and the host.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The path that the site stands under, or nothing.
    pub fn path(&self) -> &str {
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
