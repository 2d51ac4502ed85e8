//! The parts of a live page that a poll replaces, each only when it has changed. That keeps
//! answers small, and leaves a half-made move or a half-typed name alone.

use std::fmt::Write;
use std::hash::{BuildHasher, Hash};

use maud::{Markup, PreEscaped, html};
use rustc_hash::FxBuildHasher;

use crate::base::ids::TableCode;

/// Hexadecimal digits in a region's fingerprint.
const PRINT_LENGTH: usize = 8;

pub struct Regions<'a> {
    /// The fingerprints that the browser has, if it is polling.
    seen: Option<&'a str>,
    code: String,
    prints: String,
    changed: Vec<Markup>,
    /// Whether what is being drawn will be sent.
    is_wanted: bool,
    /// Whether a reload would throw away something that the reader may have entered.
    pub holds_inputs: bool,
}

impl<'a> Regions<'a> {
    pub fn new(code: TableCode, seen: Option<&'a str>) -> Self {
        Self { code: code.to_string(), ..Self::of_page(seen) }
    }

    /// For a page that is no one table's or event's.
    pub fn of_page(seen: Option<&'a str>) -> Self {
        Self {
            seen,
            code: String::new(),
            prints: String::new(),
            changed: Vec::new(),
            is_wanted: seen.is_none(),
            holds_inputs: false,
        }
    }

    /// Whether only changes are sent, which must be small.
    pub fn is_update(&self) -> bool {
        self.seen.is_some()
    }

    /// A region that is replaced when its content changes.
    pub fn region(&mut self, id: &str, content: Markup) -> Markup {
        // Without the code, so that two tables in the same position send the same bytes.
        let key = content.0.replace(&self.code, "");
        self.keyed(id, key, |_| content)
    }

    /// A region that is replaced when `key` changes, and at no other time. It may hold others.
    pub fn keyed(
        &mut self,
        id: &str,
        key: impl Hash,
        draw: impl FnOnce(&mut Self) -> Markup,
    ) -> Markup {
        let content = self.inside(id, key, draw);
        if self.is_wanted { wrapped(id, "", &content) } else { Markup::default() }
    }

    /// The same, for a caller that draws the element with that `id` itself.
    pub fn inside(
        &mut self,
        id: &str,
        key: impl Hash,
        draw: impl FnOnce(&mut Self) -> Markup,
    ) -> Markup {
        let start = self.prints.len();
        let _ =
            write!(self.prints, "{:01$x}", FxBuildHasher.hash_one((id, key)) as u32, PRINT_LENGTH);
        let print = &self.prints.as_bytes()[start..];
        let is_new = self
            .seen
            .is_some_and(|seen| !seen.as_bytes().chunks(PRINT_LENGTH).any(|had| had == print));

        let changed_before = self.changed.len();
        let was_wanted = self.is_wanted;
        self.is_wanted |= is_new;
        let content = draw(self);
        self.is_wanted = was_wanted;
        if is_new {
            self.changed.truncate(changed_before);
            self.changed.push(wrapped(id, r#" hx-swap-oob="innerHTML""#, &content));
        }
        content
    }

    /// A region that holds no others and is costly to draw: a poll draws it only when `key` has changed.
    pub fn lazy(&mut self, id: &str, key: impl Hash, draw: impl FnOnce() -> Markup) -> Markup {
        self.keyed(id, key, |regions| if regions.is_wanted { draw() } else { Markup::default() })
    }

    /// The answer to a poll of a page that has its fingerprints in `#seen`, if anything has changed.
    pub fn update(self) -> Option<Markup> {
        let (prints, changed) = self.finish();
        (!changed.0.is_empty()).then(|| html! { (changed) input #seen type="hidden" name="seen" value=(prints) hx-swap-oob="true"; })
    }

    /// The fingerprints of all regions drawn, and the regions that the browser lacks.
    pub fn finish(self) -> (String, Markup) {
        (self.prints, PreEscaped(self.changed.into_iter().map(Markup::into_string).collect()))
    }
}

/// Regions nest deeply, and this copies their content just once. An `id` is never a visitor's text.
fn wrapped(id: &str, attribute: &str, content: &Markup) -> Markup {
    PreEscaped(["<div id=\"", id, "\"", attribute, ">", &content.0, "</div>"].concat())
}
