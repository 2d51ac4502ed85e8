//! Typed URLs. One `Route` gives the router its pattern and builds the links to it, so the two
//! cannot disagree. All percent-encoding of paths happens here.

use std::fmt::{self, Display, Write};
use std::marker::PhantomData;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Everything but the unreserved characters of RFC 3986.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The longest address that is taken from a visitor, in bytes.
const MAX_SENT_LEN: usize = 2_000;

/// Percent-encodes `text` as one path segment. A `Route` does this by itself, so call it only for a
/// link to another site.
pub fn encode_segment(text: &str) -> impl Display {
    utf8_percent_encode(text, ESCAPED)
}

/// A path pattern such as `/t/{code}`. `Segments` is a tuple of its placeholders' types.
#[derive(Clone, Copy)]
pub struct Route<Segments = ()> {
    pub pattern: &'static str,
    segments: PhantomData<Segments>,
}

/// A URL within the site, without the base path. `PageContext::url` adds that.
#[derive(Clone)]
pub struct Href {
    path: String,
    query: String,
    fragment: Option<&'static str>,
}

impl<Segments> Route<Segments> {
    pub const fn new(pattern: &'static str) -> Self {
        Self { pattern, segments: PhantomData }
    }

    fn fill(self, segments: &[&dyn Display]) -> Href {
        let mut path = String::with_capacity(48);
        let mut rest = self.pattern;
        for segment in segments {
            let (before, placeholder) = rest.split_once('{').unwrap_or((rest, ""));
            let _ = write!(path, "{before}{}", encode_segment(&segment.to_string()));
            rest = placeholder.split_once('}').map_or("", |(_, after)| after);
        }
        Href::of_path(path + rest)
    }
}

impl Route {
    pub fn href(self) -> Href {
        self.fill(&[])
    }
}

impl<A: Display> Route<(A,)> {
    pub fn of(self, segment: A) -> Href {
        self.fill(&[&segment])
    }
}

impl<A: Display, B: Display> Route<(A, B)> {
    pub fn of(self, first: A, second: B) -> Href {
        self.fill(&[&first, &second])
    }
}

impl From<Route> for Href {
    fn from(route: Route) -> Self {
        route.href()
    }
}

impl Href {
    /// `path` must be percent-encoded already, as a request's is.
    pub(super) fn of_path(path: String) -> Self {
        Self { path, query: String::new(), fragment: None }
    }

    /// Reads an address that a visitor has sent. It is `None` for any that could lead to another
    /// site.
    pub fn parse(text: &str) -> Option<Self> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_graphic() && !b"\\#".contains(&byte));
        let is_own = text.starts_with('/') && !text.starts_with("//");
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        (is_plain && is_own && text.len() <= MAX_SENT_LEN).then(|| Self {
            path: path.into(),
            query: query.into(),
            fragment: None,
        })
    }

    /// Adds a field to the query.
    pub fn with(mut self, field: &str, value: impl Display) -> Self {
        form_urlencoded::Serializer::for_suffix(&mut self.query, 0)
            .append_pair(field, &value.to_string());
        self
    }

    pub fn with_all(
        self,
        fields: impl IntoIterator<Item = (impl AsRef<str>, impl Display)>,
    ) -> Self {
        fields.into_iter().fold(self, |href, (field, value)| href.with(field.as_ref(), value))
    }

    /// Sets the fragment, so that the link leads to the element with this id.
    pub fn at(self, id: &'static str) -> Self {
        Self { fragment: Some(id), ..self }
    }
}

impl Display for Href {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.path)?;
        if !self.query.is_empty() {
            write!(out, "?{}", self.query)?;
        }
        self.fragment.map_or(Ok(()), |id| write!(out, "#{id}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_visitors_address_is_taken_only_if_it_stays_on_the_site() {
        assert_eq!(Href::parse("/daily?by=skill").unwrap().to_string(), "/daily?by=skill");
        for bad in
            ["", "daily", "//other.test", "/\\other.test", "/\t/other.test", "http://a.test/"]
        {
            assert!(Href::parse(bad).is_none(), "{bad:?}");
        }
    }

    #[test]
    fn a_segment_is_percent_encoded_except_for_unreserved_characters() {
        let route = Route::<(&str,)>::new("/p/{handle}/games");
        assert_eq!(route.of("4x6-a_1.0~").to_string(), "/p/4x6-a_1.0~/games");
        assert_eq!(route.of("Åse").to_string(), "/p/%C3%85se/games");
        assert_eq!(route.of("a/b ?#%+").to_string(), "/p/a%2Fb%20%3F%23%25%2B/games");
    }
}
