//! Opening an SGF file.

use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};

use super::replay::Replay;
use super::wording;
use crate::games::hex::sgf;
use crate::web::http::upload::{FIELD, unpack};
use crate::web::http::{Fields, Reader, Reply, Route, Visit, WebError};
use crate::web::ui::importer::Importer;
use crate::wording::t;

pub const PATH: Route = Route::new("/hex/import");
pub const REPLAY_PATH: Route = Route::new("/hex/replay");

const LONGEST_NAME: usize = 40;

fn importer(reader: &Reader) -> Importer {
    Importer {
        title: t!(reader, "hex-import-title"),
        hint: t!(reader, "hex-import-hint"),
        path: PATH,
        shown_at: REPLAY_PATH,
        format: "sgf",
        most_bytes: sgf::MOST_BYTES,
        choice: None,
    }
}

pub async fn form(visit: Visit) -> HttpResponse {
    importer(&visit.reader).page(&visit, None, Fields::NONE).await
}

pub async fn upload(visit: Visit, request: HttpRequest, payload: Payload) -> Reply {
    let tidy = |bytes: &[u8], _: Option<&str>| {
        let file = sgf::read(bytes)?;
        let names = file.names.map(|name| name.chars().take(LONGEST_NAME).collect());
        Ok(sgf::write(&file.transcript, &names))
    };
    importer(&visit.reader).receive(&visit, &request, payload, tidy, wording::bad_file).await
}

pub async fn replay(visit: Visit, query: Fields) -> Reply {
    let packed = query.filled(FIELD).ok_or(WebError::NoSuchGame)?;
    let file = unpack(packed).and_then(|text| sgf::read(&text).ok());
    let sgf::File { transcript, names, .. } = file.ok_or(WebError::NoSuchGame)?;
    let names =
        names.map(|name| if name.is_empty() { t!(visit.reader, "unnamed-player") } else { name });
    Ok(Replay {
        transcript,
        names,
        path: REPLAY_PATH.into(),
        key: None,
        packed: Some(packed),
        back: maud::Markup::default(),
    }
    .show(&visit, &query)
    .await)
}
