//! The languages that players are spoken to in, and their catalogs of messages.

use std::sync::OnceLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use rust_embed::RustEmbed;

#[derive(RustEmbed)]
#[folder = "assets/i18n"]
struct Catalogs;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Bokmal,
    Swedish,
    Danish,
}

/// A message for anything with a `catalog()`. Its key and arguments are checked at compile time.
macro_rules! t {
    ($reader:expr, $($message:tt)+) => {
        i18n_embed_fl::fl!($reader.catalog(), $($message)+)
    };
}
pub(crate) use t;

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::Bokmal, Self::Swedish, Self::Danish];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Bokmal => "nb",
            Self::Swedish => "sv",
            Self::Danish => "da",
        }
    }

    /// It is in no catalog, since every page names all the languages, and each catalog takes over a megabyte.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Bokmal => "Norsk",
            Self::Swedish => "Svenska",
            Self::Danish => "Dansk",
        }
    }

    /// The language for a tag such as `sv` or `nn-NO`. Any Norwegian gets Bokmål.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.trim().split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
            "no" | "nn" => Some(Self::Bokmal),
            primary => Self::ALL.into_iter().find(|language| language.tag() == primary),
        }
    }

    /// The language that an `Accept-Language` header likes best.
    pub fn negotiate(header: &str) -> Self {
        let wishes = header.rsplit(',').filter_map(|wish| {
            let (tag, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
            let weight: f32 =
                weight.trim().strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok()?;
            Some((Self::from_tag(tag).filter(|_| weight > 0.0)?, weight))
        });
        wishes
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or_else(Self::default, |(language, _)| language)
    }

    pub fn catalog(self) -> &'static FluentLanguageLoader {
        static LOADED: [OnceLock<FluentLanguageLoader>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        LOADED[self as usize].get_or_init(|| {
            let catalog = fluent_language_loader!();
            let languages = Vec::from_iter(self.tag().parse().ok());
            if let Err(error) = catalog.load_languages(&Catalogs, &languages) {
                tracing::error!("the {} catalog does not load: {error}", self.tag());
            }
            // Isolation marks would end up in copied text and in chat.
            catalog.set_use_isolating(false);
            catalog
        })
    }

    /// `number` with `places` decimals, as this language writes it.
    pub fn decimal(self, number: f64, places: usize) -> String {
        let text = format!("{number:.places$}");
        if self == Self::English { text } else { text.replace('.', ",") }
    }

    /// `A, B and C`.
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<_> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                t!(self, "list-and", first = items.join(", "), last = last)
            }
            only => only.unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_liked_language_that_we_speak_is_chosen() {
        for (header, tag) in [
            ("", "en"),
            ("de-DE,fr;q=0.8", "en"),
            ("nn-NO, en;q=0.5", "nb"),
            ("no", "nb"),
            ("en;q=0.4, de, SV-fi;q=0.9", "sv"),
            ("da,sv", "da"),
            ("sv;q=0, da;q=0.1", "da"),
        ] {
            assert_eq!(Language::negotiate(header).tag(), tag, "{header}");
        }
    }
}
