//! The languages of the user interface, and their Fluent message catalogs in `assets/i18n`.

use std::sync::OnceLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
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

/// Translates a message: `t!(ctx, "key", name = value)`. The first argument is anything with a
/// `catalog()` method. The key and the arguments are checked at compile time.
macro_rules! t {
    ($source:expr, $($message:tt)+) => {
        i18n_embed_fl::fl!($source.catalog(), $($message)+)
    };
}
pub(crate) use t;

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::Bokmal, Self::Swedish, Self::Danish];

    /// The BCP 47 language tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Bokmal => "nb",
            Self::Swedish => "sv",
            Self::Danish => "da",
        }
    }

    /// The language's name in that language. It is not in the catalogs, since every page lists all
    /// the names, and loading a catalog takes over a megabyte.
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

    /// The Fluent catalog, loaded on first use. A test holds every catalog complete, so each is its
    /// own fallback, and English is not loaded again with it.
    pub fn catalog(self) -> &'static FluentLanguageLoader {
        static LOADED: [OnceLock<FluentLanguageLoader>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        LOADED[self as usize].get_or_init(|| {
            let catalog =
                FluentLanguageLoader::new("nopeek", self.tag().parse().unwrap_or_default());
            if let Err(error) = catalog.load_fallback_language(&Catalogs) {
                tracing::error!("the {} catalog does not load: {error}", self.tag());
            }
            // Unicode bidi isolation marks would end up in copied text and in chat.
            catalog.set_use_isolating(false);
            catalog
        })
    }

    /// `number` with `places` decimals, as this language writes it.
    pub fn decimal(self, number: f64, places: usize) -> String {
        let text = format!("{number:.places$}");
        if self == Self::English { text } else { text.replace('.', ",") }
    }

    /// Joins `items` as `A, B and C`.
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
    fn a_tag_is_read_by_its_primary_language_and_any_norwegian_gets_bokmal() {
        for tag in ["nb", "no", "nn-NO", "NB_no"] {
            assert_eq!(Language::from_tag(tag), Some(Language::Bokmal), "{tag}");
        }
        assert_eq!(Language::from_tag("SV-fi"), Some(Language::Swedish));
        assert_eq!(Language::from_tag("de-DE"), None);
        assert_eq!(Language::from_tag(""), None);
    }
}
