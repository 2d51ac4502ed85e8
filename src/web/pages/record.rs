//! A player's record: its page, its private link, its download and its deletion.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::Path;
use maud::html;
use serde_json::json;

use super::your_games;
use crate::base::ids::{GameKey, Secret};
use crate::games::{MainGame, each_game, with_game};
use crate::web::games::GamePages;
use crate::web::http::visit::RECORD_COOKIE;
use crate::web::http::{Fields, Limit, Reply, Visit, WebError};
use crate::web::ui::face::GameFace;
use crate::web::ui::page::Page;
use crate::web::ui::parts::shared_link;
use crate::web::ui::qr::qr_code;
use crate::web::ui::{paths, review};
use crate::wording::t;

/// The most games in one download. Older ones come with `before`, the `id` of the last line.
const GAMES_A_DOWNLOAD: u32 = 5_000;

fn private_link(visit: &Visit) -> String {
    visit.reader.link(paths::RECORD_LINK.of(visit.record_secret()))
}

pub async fn show(visit: Visit, query: Fields) -> Reply {
    let reader = &visit.reader;

    let sections = each_game!(G => G::record_section(&visit).await?);
    let link = private_link(&visit);
    let body = html! {
        h1 { (t!(reader, "record-title")) }
        @for section in sections { (section) }
        (your_games::finished(&visit, paths::RECORD, &query).await?)
        section.card {
            h2 { (t!(reader, "record-link-title")) }
            p { (t!(reader, "record-link-hint")) }
            details { summary { (t!(reader, "record-link-show")) } (shared_link(&link)) (qr_code(&link, &t!(reader, "qr-label"))) }
        }
        details.card {
            summary { (t!(reader, "record-delete")) }
            p { (t!(reader, "record-delete-hint")) }
            form method="post" action=(reader.url(paths::DELETE)) { button.danger { (t!(reader, "record-delete-confirm")) } }
        }
    };
    Ok(Page::new(t!(reader, "record-title"), body)
        .with_stylesheet(MainGame::STYLESHEET)
        .answer(&visit)
        .await)
}

/// The record's finished games, latest first, as one JSON object a line.
pub async fn download(visit: Visit, query: Fields) -> Reply {
    visit.spend(Limit::EngineWork)?;
    let mut lines = String::new();
    let before = query.parsed("before").unwrap_or(i64::MAX);
    for (id, key, kind) in
        visit.records().games_to_download(visit.visitor.record, before, GAMES_A_DOWNLOAD).await?
    {
        if let Some(line) = with_game!(&kind, G => export::<G>(&visit, id, key).await?) {
            lines += &format!("{line}\n");
        }
    }
    let file = ContentDisposition::attachment("nopeek-games.jsonl");
    Ok(HttpResponse::Ok().content_type("application/jsonl").insert_header(file).body(lines))
}

async fn export<G: GamePages>(
    visit: &Visit,
    id: i64,
    key: GameKey,
) -> Result<serde_json::Value, WebError> {
    let game = review::load::<G>(visit, key).await?;
    let players = game
        .players()
        .map(|(seat, who)| json!({ "seat": seat, "name": G::name(&visit.reader, who) }));
    Ok(json!({
        "id": id,
        "game": G::KIND,
        "ended": game.ended_on,
        "review": visit.reader.link(paths::REVIEW.of(game.key)),
        "players": players.collect::<Vec<_>>(),
        "winners": game.outcome.winners(),
        "play": G::export(&game),
    }))
}

pub async fn delete(visit: Visit) -> Reply {
    visit.site.app.delete_record(visit.visitor.record).await?;
    // A new record, so that the old private link leads to nothing of this browser's.
    use_record(&visit, Secret::random())
}

/// Asks before a private link takes effect: a link preview or a stray tap must change nothing.
pub async fn offer(visit: Visit, secret: Path<String>) -> Reply {
    let secret: Secret = secret.parse().map_err(|_| WebError::NoSuchPage)?;
    if secret == visit.record_secret() {
        return Ok(visit.redirect(paths::RECORD));
    }
    let reader = &visit.reader;
    let has_own = visit.site.app.has_games(visit.visitor.record).await?;
    let body = html! {
        h1 { (t!(reader, "record-adopt-title")) }
        section.card {
            p { (t!(reader, "record-adopt-hint")) }
            @if has_own { p { (t!(reader, "record-adopt-own")) } p.link { (private_link(&visit)) } }
            form method="post" action=(reader.url(paths::RECORD_LINK.of(secret))) {
                button.primary { (t!(reader, "record-adopt-button")) }
            }
        }
    };
    Ok(Page::new(t!(reader, "record-adopt-title"), body).answer(&visit).await)
}

pub async fn adopt(visit: Visit, secret: Path<String>) -> Reply {
    use_record(&visit, secret.parse().map_err(|_| WebError::NoSuchPage)?)
}

fn use_record(visit: &Visit, secret: Secret) -> Reply {
    let mut response = visit.redirect(paths::HOME);
    response.add_cookie(&visit.cookie(RECORD_COOKIE, secret)).map_err(|_| WebError::Internal)?;
    Ok(response)
}
