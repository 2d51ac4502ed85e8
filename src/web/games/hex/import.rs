//! Opening an SGF file, or a link to HexWorld.

use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};

use super::replay::Replay;
use super::wording;
use crate::games::hex::line::{Line, ParseLineError};
use crate::games::hex::{Hex, Variant, sgf};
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

enum ImportError {
    File(sgf::ReadError),
    Link(ParseLineError),
}

pub async fn upload(request: RequestContext, http: HttpRequest, payload: Payload) -> Reply {
    let explain = |ctx: &PageContext, error| match error {
        ImportError::File(error) => wording::bad_file(ctx, error),
        ImportError::Link(error) => wording::bad_line(ctx, error),
    };
    importer(&request.page)
        .receive(&request, &http, payload, |bytes, _| games(bytes), explain)
        .await
}

fn games(bytes: &[u8]) -> ImportedGames<ImportError> {
    let text = str::from_utf8(bytes).unwrap_or_default().trim();
    if text.contains('#') && !text.contains(['(', '\n']) {
        let line = Line::read(text, Variant::Open).map_err(ImportError::Link)?;
        return Ok(vec![Ok(tidy(line.into_file()))]);
    }
    let games = sgf::read_all(bytes).map_err(ImportError::File)?.into_iter().enumerate();
    let within_limit = games.map(|(index, (line, game))| match index {
        sgf::MAX_GAMES => Err(sgf::ReadError { line, cause: sgf::FormatError::SecondGame }),
        _ => game,
    });
    Ok(within_limit.map(|game| game.map(tidy).map_err(ImportError::File)).collect())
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
    let size = file.transcript.start().board.size();
    request
        .require_not_in_play::<Hex>(|game| game.resembles(size, file.transcript.plies()))
        .await?;
    let replay = Replay {
        file,
        robots: [false; 2],
        path: REPLAY_PATH.into(),
        key: None,
        packed: Some(packed),
        back: maud::Markup::default(),
    };
    Ok(replay.show(&request, &query).await)
}
