//! Share cards: the Open Graph image of a link's preview, drawn as SVG and sent as PNG.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock};

use actix_web::HttpResponse;
use maud::{Markup, html};
use resvg::{tiny_skia, usvg};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use crate::base::ids::GameKey;
use crate::games::{Budget, Job, JobCost, JobOutput, JobStatus, NoJob};
use crate::runtime::jobs::PoolError;
use crate::web::http::{Href, PageContext, Reply, RequestContext};

/// The size in pixels that link previews expect.
pub const WIDTH: u32 = 1200;
pub const HEIGHT: u32 = 630;

pub const INK: &str = "#fbefd9";
pub const SOFT_INK: &str = "#cdb896";

static FONT: &[u8] = include_bytes!("../../../assets/fonts/DejaVuSans-Bold.ttf");

/// The width of each character that the font has, in ems.
static WIDTHS: LazyLock<HashMap<char, f32>> = LazyLock::new(|| {
    let Ok(font) = FontRef::new(FONT) else { return HashMap::new() };
    let glyphs = font.glyph_metrics(Size::new(1.0), LocationRef::default());
    font.charmap()
        .mappings()
        .filter_map(|(code, glyph)| Some((char::from_u32(code)?, glyphs.advance_width(glyph)?)))
        .collect()
});

/// The width of `text` in the card's font, in ems.
pub fn ems(text: &str) -> f32 {
    text.chars().filter_map(|symbol| WIDTHS.get(&symbol)).sum()
}

/// Shortens a visitor's text to `most` ems, with an ellipsis. It is `None` if the font lacks the
/// text's letters.
pub fn fitted(text: &str, most: f32) -> Option<String> {
    let is_in_font = |symbol: &char| WIDTHS.contains_key(symbol);
    let mut kept: String = text.chars().filter(is_in_font).collect();
    if kept.trim().is_empty()
        || text.chars().any(|symbol| symbol.is_alphabetic() && !is_in_font(&symbol))
    {
        return None;
    } else if ems(&kept) > most {
        while ems(&kept) + ems("…") > most && kept.pop().is_some() {}
        kept.push('…');
    }
    Some(kept)
}

/// Rasterising runs on the job pool, since it would hold up a request thread.
struct CardJob {
    svg: String,
    png: Option<Vec<u8>>,
}

struct Png(Vec<u8>);

impl JobOutput for Png {
    fn to_bytes(&self) -> Option<Vec<u8>> {
        Some(self.0.clone())
    }

    fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        Some(Self(bytes))
    }
}

impl Job for CardJob {
    const VERSION: &'static str = "card 1";
    type Output = Png;
    type Prerequisite = NoJob;

    fn cost(&self) -> JobCost {
        JobCost::Small
    }

    fn inputs(&self) -> impl Hash {
        &self.svg
    }

    fn step(&mut self, _: Budget) -> JobStatus {
        self.png = paint(&self.svg).and_then(|picture| picture.encode_png().ok());
        JobStatus::Done
    }

    fn output(&self) -> Option<Png> {
        self.png.clone().map(Png)
    }
}

/// Responds with a PNG of the SVG elements in `drawing`. If the card is of a `game` that was played
/// here, it is cached with that game.
pub async fn answer(request: &RequestContext, drawing: Markup, game: Option<GameKey>) -> Reply {
    let card = CardJob { svg: framed(drawing), png: None };
    let png =
        request.jobs().with_long_wait().get(card, game).await?.output.ok_or(PoolError::Busy)?;
    Ok(HttpResponse::Ok().content_type("image/png").body(png.0.clone()))
}

/// A whole SVG document: `drawing` on the card's background.
pub fn framed(drawing: Markup) -> String {
    let svg = html! {
        svg
            xmlns="http://www.w3.org/2000/svg"
            width=(WIDTH)
            height=(HEIGHT)
            font-family="DejaVu Sans"
            font-weight="700"
        {
            rect width=(WIDTH) height=(HEIGHT) fill="#2e2016" {}
            (drawing)
        }
    };
    svg.into_string()
}

/// The Open Graph tags for a page's `head`.
pub fn preview(ctx: &PageContext, title: &str, description: Option<&str>, picture: Href) -> Markup {
    html! {
        meta property="og:title" content=(title);
        @if let Some(description) = description {
            meta property="og:description" content=(description);
        }
        meta property="og:type" content="website";
        meta property="og:image" content=(ctx.link(picture));
        meta property="og:image:width" content=(WIDTH);
        meta property="og:image:height" content=(HEIGHT);
        meta name="twitter:card" content="summary_large_image";
    }
}

/// Rasterises `svg` with the embedded font.
pub fn paint(svg: &str) -> Option<tiny_skia::Pixmap> {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(FONT)));
    let fonts = usvg::FontdbResolver::new(move || fonts);
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(WIDTH, HEIGHT)?;
    resvg::render(&tree, tiny_skia::Transform::default(), &mut pixmap.as_mut());
    Some(pixmap)
}
