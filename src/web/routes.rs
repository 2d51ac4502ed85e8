//! Every address that the site answers.

use actix_web::HttpResponse;
use actix_web::web::{Data, ServiceConfig, get, post};

use super::games::GamePages;
use super::http::{Reply, Site, WebError};
use super::pages::{about, record, review, start};
use super::table;
use super::ui::assets;
use crate::games::each_game;

pub fn all(routes: &mut ServiceConfig) {
    // First, so that a game can have actions of its own under a table's or a review's address.
    each_game!(G => G::routes(routes));
    routes
        .route("/t/{code}/live", get().to(table::poll))
        .route("/t/{code}", get().to(table::show))
        .route("/t/{code}/{page}", get().to(table::side_page))
        .route("/t/{code}/{action}", post().to(table::act))
        .route("/", get().to(start::home))
        .route("", get().to(start::home))
        .route("/play/{game}", get().to(start::game))
        .route("/tables", post().to(start::open))
        .route("/join", get().to(start::find))
        .route("/r/{key}", get().to(review::show))
        .route("/record", get().to(record::show))
        .route("/record/games.jsonl", get().to(record::download))
        .route("/record/delete", post().to(record::delete))
        .route("/record/link/{secret}", get().to(record::offer))
        .route("/record/link/{secret}", post().to(record::adopt))
        .route("/how-to-play", get().to(about::how_to_play))
        .route("/how-to-play/{game}", get().to(about::how_to_play))
        .route("/credits", get().to(about::credits))
        .route("/manifest.webmanifest", get().to(assets::manifest))
        .route("/static/{file}", get().to(assets::file))
        .route("/healthz", get().to(health));
}

pub async fn unknown() -> Reply {
    Err(WebError::NoSuchPage)
}

async fn health(site: Data<Site>) -> Reply {
    site.store.read(|db| db.uptime()).await?;
    Ok(HttpResponse::Ok().content_type("text/plain").body("ok\n"))
}
