//! QR codes, drawn as one short SVG path.

use std::fmt::Write;

use maud::{Markup, html};
use qrcode::canvas::{Canvas, MaskPattern};
use qrcode::types::QrResult;
use qrcode::{Color, EcLevel, bits, ec};

/// The quiet zone that the standard asks for, in modules.
const MARGIN: usize = 4;

/// Row by row. Readers take any mask, and choosing among the eight takes longer than the rest of a page.
fn modules(url: &str) -> QrResult<Vec<Color>> {
    let bits = bits::encode_auto(url.as_bytes(), EcLevel::L)?;
    let version = bits.version();
    let (data, correction) = ec::construct_codewords(&bits.into_bytes(), version, EcLevel::L)?;
    let mut canvas = Canvas::new(version, EcLevel::L);
    canvas.draw_all_functional_patterns();
    canvas.draw_data(&data, &correction);
    canvas.apply_mask(MaskPattern::Checkerboard);
    Ok(canvas.into_colors())
}

pub fn qr_code(url: &str, label: &str) -> Markup {
    let Ok(modules) = modules(url) else { return Markup::default() };
    let width = modules.len().isqrt();
    let mut path = String::new();
    for (y, row) in modules.chunks(width).enumerate() {
        let _ = write!(path, "M{MARGIN} {}.5", y + MARGIN);
        for run in row.chunk_by(|a, b| a == b) {
            let _ = match run[0] {
                Color::Dark => write!(path, "h{}", run.len()),
                Color::Light => write!(path, "m{} 0", run.len()),
            };
        }
    }
    let side = width + 2 * MARGIN;
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(label) shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path stroke="#000" d=(path) {}
        }
    }
}
