//! What a player can take away: their finished games or their group's, and their holidays and
//! aborts.

use std::io::Write;

use actix_web::http::header::{ContentDisposition, ContentEncoding};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use tokio::sync::OwnedSemaphorePermit;

use crate::app::contests::ContestError;
use crate::app::holidays::HOLIDAY_DAYS;
use crate::app::lobby::Abort;
use crate::base::ids::{GameKey, GroupKey};
use crate::games::with_kind;
use crate::web::games::ReviewPages;
use crate::web::http::{Fields, Limit, Reply, RequestContext, WebError, gzip};
use crate::web::ui::{paths, review};

/// The most games in one download. Older ones come with `before`, the `id` of the last line.
const GAMES_A_DOWNLOAD: u32 = 5_000;

const GAMES_A_CHUNK: usize = 20;

/// A download under way. It holds one chunk at a time.
struct Download {
    request: RequestContext,
    games: std::vec::IntoIter<(i64, GameKey, String)>,
    encoder: Option<GzEncoder<Vec<u8>>>,
    _permit: OwnedSemaphorePermit,
}

/// Streams the visitor's finished games.
pub async fn games(request: RequestContext, http: HttpRequest, query: Fields) -> Reply {
    request.spend(Limit::EngineWork)?;
    let history = &request.app().history;
    let games = history.games_to_download(request.player_id(), before(&query), GAMES_A_DOWNLOAD);
    stream(request.clone(), &http, games).await
}

/// Streams the games of a group that the visitor is in.
pub async fn group_games(
    request: RequestContext,
    key: GroupKey,
    http: &HttpRequest,
    query: &Fields,
) -> Reply {
    request.spend(Limit::EngineWork)?;
    let groups = &request.app().groups;
    let games = groups.games_to_download(key, request.player_id(), before(query), GAMES_A_DOWNLOAD);
    stream(request.clone(), http, games).await
}

fn before(query: &Fields) -> i64 {
    query.parsed("before").unwrap_or(i64::MAX)
}

/// Sends `games`, latest first, as one JSON object a line. They are listed only once the download
/// has been admitted.
async fn stream(
    request: RequestContext,
    http: &HttpRequest,
    games: impl Future<Output = Result<Vec<(i64, GameKey, String)>, impl Into<WebError>>>,
) -> Reply {
    let mut response = HttpResponse::Ok();
    response
        .content_type("application/jsonl")
        .insert_header(ContentDisposition::attachment("nopeek-games.jsonl"));
    let permit = request.site.transfers.admit_download().await?;
    let games = games.await.map_err(Into::into)?;
    let download = Download {
        _permit: permit,
        games: games.into_iter(),
        encoder: gzip::is_accepted(http).then(|| GzEncoder::new(Vec::new(), Compression::new(2))),
        request,
    };
    if download.encoder.is_some() {
        response.insert_header(ContentEncoding::Gzip);
    }
    Ok(response.streaming(futures_util::stream::try_unfold(download, Download::next)))
}

/// What is stored of the visitor's holidays, and of the games that they have aborted.
pub async fn absences(request: RequestContext) -> Reply {
    let holiday = request.app().holidays.status(request.player_id()).await?;
    let back_on = (holiday.days_away() > 0).then(|| request.page.calendar.now() + holiday.away_for);
    let aborts = request.app().lobby.aborts(request.player_id()).await?;
    let abort = |abort: &Abort| json!({ "aborted": abort.on, "paused_until": abort.paused_until });
    let absences = json!({
        "holiday": { "days_taken": HOLIDAY_DAYS - holiday.days_left, "until": back_on },
        "aborts": aborts.iter().map(abort).collect::<Vec<_>>(),
    });
    let name = ContentDisposition::attachment("nopeek-absences.json");
    Ok(HttpResponse::Ok().insert_header(name).json(absences))
}

impl Download {
    async fn next(mut self) -> Result<Option<(Bytes, Self)>, WebError> {
        let lines = self
            .lines()
            .await
            .inspect_err(|error| tracing::error!("a download failed: {error}"))?;
        let chunk = match (self.encoder.take(), lines.is_empty()) {
            (None, true) => return Ok(None),
            (None, false) => Ok(lines.into_bytes()),
            (Some(encoder), true) => encoder.finish(),
            (Some(encoder), false) => {
                let encoder = self.encoder.insert(encoder);
                let written = encoder.write_all(lines.as_bytes()).and_then(|()| encoder.flush());
                written.map(|()| std::mem::take(encoder.get_mut()))
            }
        };
        Ok(Some((chunk.map_err(|_| WebError::Internal)?.into(), self)))
    }

    async fn lines(&mut self) -> Result<String, WebError> {
        let request = &self.request;
        let mut lines = String::new();
        let _turn = request.site.transfers.turn_to_read().await;
        let mut count = 0;
        while count < GAMES_A_CHUNK
            && let Some((id, key, kind)) = self.games.next()
        {
            match with_kind!(&kind, G => export::<G>(request, id, key).await) {
                // The game of a round that still runs comes in a later download.
                None | Some(Err(WebError::Contest(ContestError::NotPlayedYet(_)))) => {}
                Some(line) => {
                    lines += &format!("{}\n", line?);
                    count += 1;
                }
            }
        }
        Ok(lines)
    }
}

async fn export<G: ReviewPages>(
    request: &RequestContext,
    id: i64,
    key: GameKey,
) -> Result<serde_json::Value, WebError> {
    let game = review::load::<G>(request, key).await?;
    let players = game
        .players()
        .map(|(seat, who)| json!({ "seat": seat, "name": G::name(&request.page, who) }));
    Ok(json!({
        "id": id,
        "game": G::KIND,
        "ended": game.ended_on,
        "review": request.page.link(paths::REVIEW.of(game.key)),
        "players": players.collect::<Vec<_>>(),
        "winners": game.outcome.winners(),
        "play": G::export(&game),
    }))
}
