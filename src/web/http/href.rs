//! Typed addresses. One route both serves a path and makes the links to it.

use std::fmt::{self, Display, Write};
use std::marker::PhantomData;

/// A path whose `{holes}` are filled by `Segments`, a tuple.
#[derive(Clone, Copy)]
pub struct Route<Segments = ()> {
    pub pattern: &'static str,
    segments: PhantomData<Segments>,
}

/// One of the site's own addresses, less the path that the site stands under.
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
        let (mut path, mut rest) = (String::with_capacity(48), self.pattern);
        for segment in segments {
            let (before, hole) = rest.split_once('{').unwrap_or((rest, ""));
            let _ = write!(path, "{before}{segment}");
            rest = hole.split_once('}').map_or("", |(_, after)| after);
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
    pub(super) fn of_path(path: String) -> Self {
        Self { path, query: String::new(), fragment: None }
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

    /// Leads to the element with this id.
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
