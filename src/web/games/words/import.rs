//! Opening a GCG file.

use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};

use super::sheet::{ScoreSheet, Source};
use super::wording;
use crate::games::words::gcg::{self, FormatError, ReadError};
use crate::games::words::{PlacementError, TileSet, View, Words};
use crate::web::http::upload::{FIELD, unpack};
use crate::web::http::{Fields, PageContext, Reply, RequestContext, Route, WebError};
use crate::web::ui::importer::{Imported, Importer};
use crate::web::ui::rule_field::RuleField;
use crate::web::ui::rule_form::GameRules;
use crate::wording::t;

pub const PATH: Route = Route::new("/words/import");
pub const REVIEW_PATH: Route = Route::new("/words/review");

fn importer(ctx: &PageContext) -> Importer {
    Importer {
        title: t!(ctx, "words-import-title"),
        hint: t!(ctx, "words-import-hint"),
        path: PATH,
        shown_at: REVIEW_PATH,
        format: "gcg",
        max_bytes: gcg::MAX_BYTES,
        choice: Some(tiles(ctx)),
    }
}

/// The choice of tile set, for a file that names none, as Quackle's never do.
fn tiles(ctx: &PageContext) -> RuleField {
    let sets = TileSet::ALL.map(|set| (set.key().to_owned(), wording::tile_set(ctx, set)));
    let first = Words::first_rules(ctx).tiles.key();
    RuleField::new("tiles", t!(ctx, "words-import-tiles"), first.into(), sets.into())
}

pub async fn form(request: RequestContext) -> HttpResponse {
    importer(&request.page).page(&request, None, Fields::NONE).await
}

pub async fn upload(request: RequestContext, http: HttpRequest, payload: Payload) -> Reply {
    let tidy = |bytes: &[u8], tiles: Option<&str>| {
        let set = tiles.and_then(TileSet::named).unwrap_or_default();
        gcg::read(set, bytes)
            .map(|file| vec![Ok(Imported { label: String::new(), text: gcg::write(&file) })])
    };
    importer(&request.page).receive(&request, &http, payload, tidy, bad_file).await
}

fn bad_file(ctx: &PageContext, ReadError { line, cause }: ReadError) -> String {
    let cause = match cause {
        FormatError::TooLarge => return t!(ctx, "import-too-large"),
        FormatError::TooLong => t!(ctx, "words-gcg-too-long", most = gcg::MAX_TURNS),
        FormatError::NotGcg => t!(ctx, "words-gcg-not-gcg"),
        FormatError::NoGame => t!(ctx, "words-gcg-no-game"),
        FormatError::SecondGame => t!(ctx, "words-gcg-second-game"),
        FormatError::OtherGame(name) => t!(ctx, "words-gcg-other-game", name = name),
        FormatError::UnknownPlayer(name) => t!(ctx, "words-gcg-unknown-player", name = name),
        FormatError::InvalidMove | FormatError::Placement(PlacementError::Unreadable) => {
            t!(ctx, "words-gcg-bad-move")
        }
        FormatError::NothingToWithdraw => t!(ctx, "words-gcg-nothing-to-withdraw"),
        FormatError::MissingPlay { written, sum } => {
            t!(ctx, "words-gcg-missing-play", written = written, sum = sum)
        }
        FormatError::Placement(error) => wording::placement_error(ctx, &error),
    };
    t!(ctx, "import-line", line = line, cause = cause)
}

pub async fn review(request: RequestContext, query: Fields) -> Reply {
    super::review::answer(&request, &unpacked(&request, &query).await?, &query).await
}

/// The uploaded game that `query` holds.
pub async fn unpacked(request: &RequestContext, query: &Fields) -> Result<ScoreSheet, WebError> {
    let packed = query.filled(FIELD).ok_or(WebError::NoSuchGame)?;
    let file = unpack(packed).and_then(|text| gcg::read(TileSet::English, &text).ok());
    let file = file.ok_or(WebError::NoSuchGame)?;
    let is_in_file = |game: &View| {
        file.transcript.snapshots().any(|before| game.resembles(&before.board, &before.turn.rack))
    };
    request.require_not_in_play::<Words>(is_in_file).await?;
    Ok(ScoreSheet {
        file,
        source: Source::Uploaded(packed.into()),
        is_decided: false,
        is_practice: false,
        phonies: None,
    })
}
