//! How a player's Words is going: their averages over the games that they have played here, and the
//! uploaded ones that they have kept as their own.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::Bytes;
use jiff::Timestamp;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::import;
use super::sheet::{self, ScoreSheet, Source};
use crate::app::history::{KeptGame, MAX_KEPT_GAMES};
use crate::games::words::Words;
use crate::games::words::review::GameSummary;
use crate::games::{Game, Rules};
use crate::table::Reason;
use crate::web::http::upload::{FIELD, unpack};
use crate::web::http::{Fields, Href, Limit, PageContext, Reply, RequestContext, Route, WebError};
use crate::web::ui::form_error::FormError;
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, date, hidden, post_form, with_confirmation};
use crate::web::ui::paths;
use crate::web::ui::review::{self, pending_section, working};
use crate::web::ui::trend::{Trend, mean};
use crate::wording::t;

pub const PATH: Route = Route::new("/words/progress");
pub const FORGET: Route = Route::new("/words/progress/forget");
pub const DOWNLOAD: Route = Route::new("/words/progress/kept.jsonl");
/// How many of the latest games that were played here count.
const MAX_PLAYED: u32 = 30;
/// The longest address of a game that can be kept.
const MAX_PACKED: usize = 8_000;

/// What is stored beside an uploaded game, which is packed as in its review's address.
#[derive(Clone, Serialize, Deserialize)]
struct Upload {
    opponents: String,
    summary: GameSummary,
}

/// One game on the page.
struct Line {
    on: Timestamp,
    review: Href,
    summary: GameSummary,
    /// Of an uploaded game: its id, and whom it was against.
    upload: Option<(i64, String)>,
}

/// The card of an uploaded game's review that asks which player the reader was.
pub fn keep_form(ctx: &PageContext, sheet: &ScoreSheet) -> Markup {
    let Source::Uploaded(packed) = &sheet.source else { return Markup::default() };
    let buttons = html! {
        (hidden(FIELD, packed))
        @for (name, number) in sheet.file.names.iter().zip(1..) {
            button name="player" value=(number) { (t!(ctx, "words-keep-as", name = name.as_str())) }
        }
    };
    html! {
        section.card {
            h2 { (t!(ctx, "words-keep-title")) }
            p.hint { (t!(ctx, "words-keep-hint")) }
            (post_form(ctx, PATH, buttons))
        }
    }
}

/// Keeps an uploaded game. Keeping it again only changes which player it is kept as.
pub async fn keep(request: RequestContext, fields: Fields) -> Reply {
    let ctx = &request.page;
    let sheet = import::unpacked(&request, &fields).await?;
    let player = fields.parsed::<usize>("player").unwrap_or(0).wrapping_sub(1);
    let review = sheet.review(request.jobs().with_long_wait()).await?.output;
    let packed = fields.filled(FIELD).unwrap_or_default().to_owned();
    let error = match GameSummary::of(sheet.transcript(), player, review.as_deref()) {
        None => t!(ctx, "words-keep-no-player"),
        Some(_) if packed.len() > MAX_PACKED => t!(ctx, "import-too-large"),
        Some(summary) => {
            request.spend(Limit::NewTables)?;
            let mut names = sheet.file.names.clone();
            names.remove(player);
            let upload = Upload { opponents: names.join(", "), summary };
            if request.app().history.keep(&request.identity, Words::KIND, packed, upload).await? {
                return Ok(request.redirect(PATH));
            }
            t!(ctx, "words-keep-full", most = MAX_KEPT_GAMES)
        }
    };
    let error = FormError::Invalid(error);
    Ok(error.finish(page(&request, Some(&error)).await?))
}

pub async fn forget(request: RequestContext, fields: Fields) -> Reply {
    let id = fields.parsed("id").ok_or(WebError::NoSuchGame)?;
    request.app().history.forget_kept(request.player_id(), id).await?;
    Ok(request.redirect(PATH))
}

/// The visitor's kept games, as one JSON object a line.
pub async fn download(request: RequestContext) -> Reply {
    request.spend(Limit::EngineWork)?;
    let kept = request.app().history.kept::<Upload>(request.player_id(), Words::KIND).await?;
    let line = |KeptGame { record, content, saved_on, .. }: KeptGame<Upload>| {
        let gcg = unpack(&record).unwrap_or_default();
        let gcg = String::from_utf8_lossy(&gcg);
        let line = json!({ "kept": saved_on, "opponents": content.opponents, "gcg": gcg });
        Ok::<_, WebError>(Bytes::from(format!("{line}\n")))
    };
    Ok(HttpResponse::Ok()
        .content_type("application/jsonl")
        .insert_header(ContentDisposition::attachment("nopeek-kept-games.jsonl"))
        .streaming(futures_util::stream::iter(kept.into_iter().map(line))))
}

pub async fn show(request: RequestContext) -> Reply {
    page(&request, None).await
}

async fn page(request: &RequestContext, error: Option<&FormError>) -> Reply {
    let ctx = &request.page;
    let (mut lines, is_done) = played(request).await?;
    let kept = request.app().history.kept::<Upload>(request.player_id(), Words::KIND).await?;
    lines.extend(kept.into_iter().map(|KeptGame { id, record, content, saved_on }| Line {
        on: saved_on,
        review: import::REVIEW_PATH.href().with(FIELD, record),
        summary: content.summary,
        upload: Some((id, content.opponents)),
    }));
    lines.sort_by_key(|line| line.on);
    let title = t!(ctx, "words-progress-title");
    let content = html! {
        @if !is_done { (working(ctx)) }
        @if !lines.is_empty() {
            section.card.trend { (averages(ctx, &lines)) (trend(ctx, &lines)) }
            ol.card.words-sheet { @for line in lines.iter().rev() { (line.item(ctx)) } }
        }
    };
    let body = html! {
        div.narrow {
            (back_link(ctx, paths::RECORD, &t!(ctx, "record-title")))
            h1 { (title) }
            @if let Some(error) = error { (error.notice(ctx)) }
            p.hint { (t!(ctx, "words-progress-hint", count = MAX_PLAYED)) }
            (pending_section(ctx, is_done, content))
            a.button href=(ctx.url(import::PATH)) { (t!(ctx, "words-import-title")) }
            @if lines.iter().any(|line| line.upload.is_some()) {
                a.button href=(ctx.url(DOWNLOAD)) download { (t!(ctx, "words-keep-download")) }
            }
        }
    };
    let page = Page::new(title, body).of_game::<Words>().with_style(super::REVIEW_STYLE);
    let page = page.with_style(review::STYLE).in_section(Section::Me).shown_at(PATH);
    Ok(page.refreshing_until(ctx, is_done).answer(request).await)
}

/// The visitor's latest games that were played out in earnest, and whether all are reviewed.
async fn played(request: &RequestContext) -> Result<(Vec<Line>, bool), WebError> {
    let player = request.player_id();
    let games = request.app().history.past_games(player, Some(Words::KIND), None, MAX_PLAYED * 8);
    let mut games = games.await?;
    games.retain(|game| {
        let is_earnest = game.rules.of::<Words>().is_some_and(|rules| !rules.is_practice());
        let is_one_seat = game.players.iter().filter(|player| player.is_own).count() == 1;
        game.kind == Words::KIND
            && game.reason == Some(Reason::PlayedOut)
            && is_earnest
            && is_one_seat
    });
    games.truncate(MAX_PLAYED as usize);
    let jobs = request.jobs();
    let mut lines = Vec::new();
    let mut is_done = true;
    for past in games {
        let game = review::load::<Words>(request, past.key).await?;
        let own = game.view.players.iter().position(|it| Some(it.seat) == game.seat_of(player));
        let Some((own, transcript)) = own.zip(game.view.transcript.as_ref()) else { continue };
        let review = sheet::review(jobs, transcript, Some(game.key)).await?;
        is_done &= review.is_done;
        let summary = GameSummary::of(transcript, own, review.output.as_deref());
        let review = paths::REVIEW.of(game.key);
        lines.extend(summary.map(|summary| Line {
            on: game.ended_on,
            review,
            summary,
            upload: None,
        }));
    }
    Ok((lines, is_done))
}

fn averages(ctx: &PageContext, lines: &[Line]) -> Markup {
    let figure = |name: &str, label: String, places, of: fn(&GameSummary) -> Option<f64>| {
        html! {
            @if let Some(mean) = mean(lines.iter().filter_map(|line| of(&line.summary))) {
                div {
                    dt { (label) } dd data-average=(name) { (ctx.language.decimal(mean, places)) }
                }
            }
        }
    };
    html! {
        dl.summary {
            div { dt { (t!(ctx, "tally-played")) } dd { (lines.len()) } }
            (figure("score", t!(ctx, "words-mean-score"), 0, |it| Some(it.score.into())))
            (figure("against", t!(ctx, "words-mean-against"), 0, |it| Some(it.against.into())))
            (figure("bingos", t!(ctx, "words-mean-bingos"), 1, |it| Some(it.bingos as f64)))
            (figure("equity", t!(ctx, "words-mean-equity"), 1, |it| it.equity_lost.map(Into::into)))
        }
    }
}

/// A bar for the equity lost in each game, from the first to the latest.
fn trend(ctx: &PageContext, lines: &[Line]) -> Markup {
    let losses = lines.iter().filter_map(|line| line.summary.equity_lost.map(f64::from));
    let losses: Vec<_> = losses.collect();
    let trend = Trend { losses: &losses, noticeable: 5.0 };
    html! {
        @if losses.len() > 1 {
            (trend.bars(&t!(ctx, "words-mean-equity")))
            p { (trend.sentence(ctx)) " " span.hint { (t!(ctx, "words-equity-trend")) } }
        }
    }
}

impl Line {
    fn item(&self, ctx: &PageContext) -> Markup {
        let GameSummary { score, against, bingos, equity_lost } = self.summary;
        let forget = |id| {
            let button =
                html! { (hidden("id", id)) button.danger { (t!(ctx, "words-keep-forget")) } };
            let form = post_form(ctx, FORGET, button);
            with_confirmation(
                ctx,
                &t!(ctx, "words-keep-forget"),
                &t!(ctx, "words-forget-cost"),
                form,
            )
        };
        html! {
            li {
                a href=(ctx.url(self.review.clone())) {
                    span.words-line {
                        strong {
                            (score) " – " (against)
                            @if let Some((_, opponents)) = &self.upload {
                                " " (t!(ctx, "games-against")) " " bdi { (opponents) }
                            }
                        }
                        " " span.hint { (date(ctx, self.on)) }
                    }
                    span.hint {
                        (t!(ctx, "words-feat-bingos", count = bingos))
                        @if let Some(lost) = equity_lost {
                            @let lost = ctx.language.decimal(lost.into(), 1);
                            " " (t!(ctx, "words-equity-lost", lost = lost))
                        }
                    }
                }
                @if let Some((id, _)) = self.upload { (forget(id)) }
            }
        }
    }
}
