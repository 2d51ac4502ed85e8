//! Opening a GCG file.

use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};

use super::sheet::{Sheet, Source};
use super::wording;
use crate::games::words::gcg::{self, BadFile, Cause};
use crate::games::words::{Misfit, TileSet, Words};
use crate::web::http::upload::{FIELD, unpack};
use crate::web::http::{Fields, Reader, Reply, Route, Visit, WebError};
use crate::web::ui::importer::{Imported, Importer};
use crate::web::ui::rule_field::RuleField;
use crate::web::ui::rule_form::GameRules;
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
        choice: Some(tiles(reader)),
    }
}

/// For a file that names no tiles, as Quackle's never do.
fn tiles(reader: &Reader) -> RuleField {
    let sets = TileSet::ALL.map(|set| (set.key().to_owned(), wording::tile_set(reader, set)));
    let first = Words::first_rules(reader).tiles.key();
    RuleField::new("tiles", t!(reader, "words-import-tiles"), first.into(), sets.into())
}

pub async fn form(visit: Visit) -> HttpResponse {
    importer(&visit.reader).page(&visit, None, Fields::NONE).await
}

pub async fn upload(visit: Visit, request: HttpRequest, payload: Payload) -> Reply {
    let tidy = |bytes: &[u8], tiles: Option<&str>| {
        let set = tiles.and_then(TileSet::named).unwrap_or_default();
        gcg::read(set, bytes)
            .map(|file| vec![Ok(Imported { label: String::new(), text: gcg::write(&file) })])
    };
    importer(&visit.reader).receive(&visit, &request, payload, tidy, bad_file).await
}

fn bad_file(reader: &Reader, BadFile { line, cause }: BadFile) -> String {
    let cause = match cause {
        Cause::TooLarge => return t!(reader, "import-too-large"),
        Cause::TooLong => t!(reader, "words-gcg-too-long", most = gcg::MOST_TURNS),
        Cause::NotGcg => t!(reader, "words-gcg-not-gcg"),
        Cause::NoGame => t!(reader, "words-gcg-no-game"),
        Cause::SecondGame => t!(reader, "words-gcg-second-game"),
        Cause::OtherGame(name) => t!(reader, "words-gcg-other-game", name = name),
        Cause::UnknownPlayer(name) => t!(reader, "words-gcg-unknown-player", name = name),
        Cause::BadMove | Cause::Misfit(Misfit::Unreadable) => t!(reader, "words-gcg-bad-move"),
        Cause::NothingToWithdraw => t!(reader, "words-gcg-nothing-to-withdraw"),
        Cause::MissingPlay { written, sum } => {
            t!(reader, "words-gcg-missing-play", written = written, sum = sum)
        }
        Cause::Misfit(fault) => wording::misfit(reader, &fault),
    };
    t!(reader, "import-line", line = line, cause = cause)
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
