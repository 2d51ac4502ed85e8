//! QR codes, drawn as one short SVG path.

use std::fmt::Write;
use std::num::NonZeroUsize;
use std::sync::LazyLock;

use lru::LruCache;
use maud::{Markup, html};
use parking_lot::Mutex;
use qrcode::{Color, EcLevel, QrCode};

/// The quiet zone that the standard asks for, in modules.
const MARGIN: usize = 4;

/// A code takes longer to draw than the rest of its page.
static RECENT: LazyLock<Mutex<LruCache<(String, String), Markup>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(const { NonZeroUsize::new(64).unwrap() })));

/// For a link that several people are shown, such as an invitation.
pub fn shared_qr_code(url: &str, label: &str) -> Markup {
    RECENT.lock().get_or_insert((url.into(), label.into()), || qr_code(url, label)).clone()
}

pub fn qr_code(url: &str, label: &str) -> Markup {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else {
        return Markup::default();
    };
    let mut path = String::new();
    for (y, row) in code.to_colors().chunks(code.width()).enumerate() {
        let _ = write!(path, "M{MARGIN} {}.5", y + MARGIN);
        for run in row.chunk_by(|a, b| a == b) {
            let _ = match run[0] {
                Color::Dark => write!(path, "h{}", run.len()),
                Color::Light => write!(path, "m{} 0", run.len()),
            };
        }
    }
    let side = code.width() + 2 * MARGIN;
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(label) shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path stroke="#000" d=(path) {}
        }
    }
}
