//! Opening a GCG file.

use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};

use super::sheet::{Sheet, Source};
use super::wording;
use crate::games::words::{TileSet, gcg};
use crate::web::http::upload::{FIELD, unpack};
use crate::web::http::{Fields, Reader, Reply, Route, Visit, WebError};
use crate::web::ui::importer::Importer;
use crate::wording::t;

pub const PATH: Route = Route::new("/words/import");
pub const REVIEW_PATH: Route = Route::new("/words/review");

fn importer(reader: &Reader) -> Importer {
    Importer {
        title: t!(reader, "words-import-title"),
        hint: t!(reader, "words-import-hint"),
        path: PATH,
        shown_at: REVIEW_PATH,
        format: "gcg",
        most_bytes: gcg::MOST_BYTES,
    }
}

pub async fn form(visit: Visit) -> HttpResponse {
    importer(&visit.reader).page(&visit, None, "").await
}

pub async fn upload(visit: Visit, request: HttpRequest, payload: Payload) -> Reply {
    let tidy = |bytes: &[u8]| gcg::read(TileSet::English, bytes).map(|file| gcg::write(&file));
    importer(&visit.reader).receive(&visit, &request, payload, tidy, wording::bad_file).await
}

pub async fn review(visit: Visit, query: Fields) -> Reply {
    let packed = query.filled(FIELD).ok_or(WebError::NoSuchGame)?;
    let file = unpack(packed).and_then(|text| gcg::read(TileSet::English, &text).ok());
    let sheet = Sheet {
        file: file.ok_or(WebError::NoSuchGame)?,
        source: Source::Uploaded(packed.into()),
        is_decided: false,
    };
    super::review::answer(&visit, &sheet, &query).await
}
