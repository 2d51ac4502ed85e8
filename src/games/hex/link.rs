//! Finds the links in pasted text: HexWorld's, our study board's, and a [`Line`] by itself.
//!
//! [`Line`]: super::line::Line

use percent_encoding::percent_decode_str;

use super::Variant;

/// What ends a link that is quoted, marked up, or a field of another link.
const DELIMITERS: &str = "&()[]<>{}\"'`*_|“”‘’«»";
/// What a sentence puts after a link.
const PUNCTUATION: &[char] = &['.', ',', ';', ':', '!', '?', '…'];

/// What a link says.
#[derive(Debug, PartialEq, Eq)]
pub struct Link {
    pub line: String,
    /// Only a link to the study board names one.
    pub variant: Option<Variant>,
    /// The move that was tapped on the study board, at the line's cursor.
    pub next_move: Option<String>,
}

/// The links in `text`, whatever words stand around them.
pub fn find_all(text: &str) -> impl Iterator<Item = Link> {
    text.split_whitespace().enumerate().filter_map(|(index, word)| {
        let word = percent_decode_str(word).decode_utf8_lossy().replace("&amp;", "&");
        if let Some((_, query)) = word.rsplit_once("/hex/study?") {
            return study_link(query);
        }
        let line = match word.rsplit_once('#') {
            Some((site, line)) if site.to_ascii_lowercase().contains("hexworld") => line,
            // A fragment of another kind, such as `#12`, would pass for an empty board.
            Some((_, line)) if starts_with_size(line) => line,
            None if index == 0 && starts_with_size(&word) => &word,
            _ => return None,
        };
        Some(Link { line: trimmed(line), variant: None, next_move: None })
    })
}

fn study_link(query: &str) -> Option<Link> {
    let fields = query.split('#').next()?.rsplit('&').filter_map(|field| field.split_once('='));
    let field = |name| fields.clone().find(|&(key, _)| key == name).map(|(_, text)| trimmed(text));
    let variant = field("variant").and_then(|variant| variant.parse().ok());
    Some(Link {
        line: field("line")?,
        variant: variant.or(Some(Variant::Open)),
        next_move: field("move").filter(|next| !next.is_empty()),
    })
}

/// Whether `text` starts as a line with moves does. In `1,c3` the number is that of a move.
fn starts_with_size(text: &str) -> bool {
    text.split_once(',').is_some_and(|(size, moves)| {
        size != "1"
            && size.starts_with(|first: char| first.is_ascii_digit())
            && size.chars().all(|symbol| symbol.is_ascii_alphanumeric())
            && !moves.is_empty()
    })
}

fn trimmed(text: &str) -> String {
    let end = text.find(|symbol| DELIMITERS.contains(symbol)).unwrap_or(text.len());
    text[..end].trim_end_matches(PUNCTUATION).to_owned()
}
