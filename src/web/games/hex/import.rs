//! Opening an SGF file, a link or a list of moves.

use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};

use super::replay::Replay;
use super::wording;
use crate::games::hex::import::{self, ImportError};
use crate::games::hex::{Hex, sgf};
use crate::web::http::upload::{FIELD, unpack};
use crate::web::http::{Fields, PageContext, Reply, RequestContext, Route, WebError};
use crate::web::ui::importer::{Imported, ImportedGames, Importer};
use crate::wording::t;

pub const PATH: Route = Route::new("/hex/import");
pub const REPLAY_PATH: Route = Route::new("/hex/replay");

const MAX_NAME_LEN: usize = 40;

fn importer(ctx: &PageContext) -> Importer {
    Importer {
        title: t!(ctx, "hex-import-title"),
        hint: t!(ctx, "hex-import-hint"),
        path: PATH,
        shown_at: REPLAY_PATH,
        format: "sgf",
        max_bytes: sgf::MAX_BYTES,
        choice: None,
    }
}

pub async fn form(request: RequestContext) -> HttpResponse {
    importer(&request.page).page(&request, None, Fields::NONE).await
}

pub async fn upload(request: RequestContext, http: HttpRequest, payload: Payload) -> Reply {
    importer(&request.page)
        .receive(&request, &http, payload, |bytes, _| games(bytes), wording::bad_import)
        .await
}

fn games(bytes: &[u8]) -> ImportedGames<ImportError> {
    Ok(import::read_all(bytes)?.into_iter().map(|game| game.map(tidy)).collect())
}

fn tidy(mut file: sgf::File) -> Imported {
    file.names = file.names.map(|name| name.chars().take(MAX_NAME_LEN).collect());
    let side = file.transcript.start().board.size().get();
    let names =
        file.names.iter().filter(|name| !name.is_empty()).cloned().collect::<Vec<_>>().join(" – ");
    let parts =
        [names, format!("{side}×{side}")].into_iter().chain(file.date.map(|date| date.to_string()));
    let label = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    Imported { label, text: sgf::write(&file) }
}

pub async fn replay(request: RequestContext, query: Fields) -> Reply {
    let packed = query.filled(FIELD).ok_or(WebError::NoSuchGame)?;
    let file = unpack(packed).and_then(|text| sgf::read(&text).ok());
    let file = file.ok_or(WebError::NoSuchGame)?;
    request.require_not_in_play::<Hex>(|game| game.is_played_in(&file.transcript)).await?;
    let replay = Replay {
        file,
        robots: [false; 2],
        path: REPLAY_PATH.into(),
        key: None,
        packed: Some(packed),
        back: maud::Markup::default(),
    };
    replay.show(&request, &query).await
}
