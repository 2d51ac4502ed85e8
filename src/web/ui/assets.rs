//! The embedded stylesheets, script and icons, and the web app manifest. A file's URL carries a
//! hash of its content, so browsers may cache it for good.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use actix_web::http::header;
use actix_web::web::{Bytes, Path};
use actix_web::{HttpRequest, HttpResponse};
use rust_embed::RustEmbed;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::game_info::{GameInfo, site_description};
use super::paths;
use crate::games::with_game;
use crate::web::http::{Cookieless, PageContext, Reply, RequestContext, WebError, gzip};

/// The `theme-color` that tints a browser's toolbars, to match the site's wooden table.
pub const THEME_COLOUR: &str = "#3b2a1c";

#[derive(RustEmbed)]
#[folder = "assets/static"]
struct Static;

struct Asset {
    /// The first bytes of the content's SHA-256, in hex.
    version: String,
    plain: Bytes,
    /// Filled on first use. It holds `None` if gzip does not make the file smaller.
    gzipped: OnceLock<Option<Bytes>>,
}

/// The stylesheets of a folder are served as one, in the order of their names: `site/*` as
/// `site.css`.
static ASSETS: LazyLock<HashMap<String, Asset>> = LazyLock::new(|| {
    let mut paths: Vec<_> = Static::iter().collect();
    paths.sort();
    let mut files = HashMap::<String, Vec<u8>>::new();
    for path in paths {
        let name =
            path.split_once('/').map_or(path.to_string(), |(folder, _)| format!("{folder}.css"));
        files
            .entry(name)
            .or_default()
            .extend(Static::get(&path).iter().flat_map(|file| &*file.data));
    }
    let asset = |(name, content): (String, Vec<u8>)| {
        let plain = match str::from_utf8(&content) {
            Ok(css) if name.ends_with(".css") => minified(css).into_bytes(),
            _ => content,
        };
        let version = hex::encode(&Sha256::digest(&plain)[..4]);
        (name, Asset { version, plain: plain.into(), gzipped: OnceLock::new() })
    };
    files.into_iter().map(asset).collect()
});

/// A stylesheet without its comments and needless spaces, which keeps a first visit to any of the
/// games within its budget. No string in ours has a space beside one of these marks.
fn minified(css: &str) -> String {
    let rules: String = css.split("*/").filter_map(|part| part.split("/*").next()).collect();
    let spaced = rules.split_whitespace().collect::<Vec<_>>().join(" ");
    let marks = [" {", "{ ", " }", "} ", "; ", ": ", ", ", " > ", " ~ "];
    marks.iter().fold(spaced, |css, mark| css.replace(mark, mark.trim())).replace(";}", "}")
}

/// The URL of the embedded file `name`, with its version.
pub fn url(ctx: &PageContext, name: &str) -> String {
    ctx.url(paths::STATIC.of(name).with_all(ASSETS.get(name).map(|asset| ("v", &asset.version))))
}

/// The address of the site's icon, in the format whose file name ends with `suffix`.
pub fn icon_url(ctx: &PageContext, suffix: &str) -> String {
    let name = with_game!(ctx.branding.games.front(), G => G::ICON).unwrap_or_default();
    url(ctx, &format!("{name}{suffix}"))
}

/// Serves `/static/{file}`.
pub async fn file(http: HttpRequest, name: Path<String>) -> Reply {
    let Asset { plain, gzipped, .. } = ASSETS.get(&*name).ok_or(WebError::NoSuchPage)?;
    let (content_type, is_text) = match name.rsplit('.').next() {
        Some("css") => ("text/css; charset=utf-8", true),
        Some("js") => ("text/javascript; charset=utf-8", true),
        Some("svg") => ("image/svg+xml", true),
        Some("png") => ("image/png", false),
        _ => return Err(WebError::NoSuchPage),
    };
    let mut response = HttpResponse::Ok();
    response.extensions_mut().insert(Cookieless);
    response
        .content_type(content_type)
        .insert_header((header::CACHE_CONTROL, "public, max-age=31536000, immutable"))
        .insert_header((header::VARY, "Accept-Encoding"));
    let compress = || gzipped.get_or_init(|| gzip::file(plain).map(Bytes::from)).clone();
    Ok(match (is_text && gzip::is_accepted(&http)).then(compress).flatten() {
        Some(gzipped) => response.insert_header((header::CONTENT_ENCODING, "gzip")).body(gzipped),
        None => response.body(plain.clone()),
    })
}

/// Serves the web app manifest, by which a phone adds the site to its home screen.
pub async fn manifest(request: RequestContext) -> HttpResponse {
    let ctx = &request.page;
    let icon =
        |suffix, sizes, kind| json!({ "src": icon_url(ctx, suffix), "sizes": sizes, "type": kind });
    let manifest = json!({
        "name": ctx.branding.name,
        "description": site_description(ctx),
        "start_url": ctx.url(paths::HOME),
        "display": "minimal-ui",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": [
            icon(".svg", "any", "image/svg+xml"),
            icon("-192.png", "192x192", "image/png"),
            icon("-512.png", "512x512", "image/png"),
        ],
    });
    // Browsers fetch a manifest without cookies, so it must not hand out a new identity.
    let mut response = HttpResponse::Ok();
    response.extensions_mut().insert(Cookieless);
    response.content_type("application/manifest+json").body(manifest.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minifying_keeps_the_spaces_that_mean_something() {
        let css =
            "/* Why. */\n.a :focus, .b > i {\n  width: calc(1px + 2%);\n  content: \"▸ \";\n}\n";
        assert_eq!(minified(css), ".a :focus,.b>i{width:calc(1px + 2%);content:\"▸ \"}");
    }
}
