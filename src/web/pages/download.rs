//! A record's finished games as a file.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use serde_json::json;

use crate::base::ids::GameKey;
use crate::games::with_game;
use crate::web::games::GamePages;
use crate::web::http::{Fields, Limit, Reply, Visit, WebError};
use crate::web::ui::{paths, review};

/// The most games in one download. Older ones come with `before`, the `id` of the last line.
const GAMES_A_DOWNLOAD: u32 = 5_000;

/// The record's finished games, latest first, as one JSON object a line.
pub async fn games(visit: Visit, query: Fields) -> Reply {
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
