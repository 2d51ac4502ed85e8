//! A challenge: making one, playing it, and everyone's rows side by side.

use actix_web::http::StatusCode;
use actix_web::web::Path;
use maud::{Markup, html};

use super::{go_to, name_of, page, progress_in_words};
use crate::app::contests::{ChallengeView, Denied, Progress, Rival};
use crate::base::contest::ContestId;
use crate::base::ids::{ChallengeKey, GameKey};
use crate::base::name::Name;
use crate::games::codebreaker::engine::has_par;
use crate::games::codebreaker::{Codebreaker, Setup};
use crate::web::games::codebreaker::{rows, rules, share, skill};
use crate::web::http::{Fields, Limit, Reader, Reply, Visit, WebError};
use crate::web::table::{OpenTable, read_name};
use crate::web::ui::parts::{local_only_hint, name_field, notice, post_button, shared_link};
use crate::web::ui::paths;
use crate::web::ui::report::Sighting;
use crate::web::ui::review::filling;
use crate::wording::t;

fn optional_name(reader: &Reader, fields: &Fields) -> Result<Option<Name>, String> {
    fields.filled("name").map(|typed| read_name(reader, typed)).transpose()
}

pub async fn of_table(visit: Visit, code: Path<String>, fields: Fields) -> Reply {
    let sight = match OpenTable::<Codebreaker>::find(&visit, &code).await {
        Err(WebError::NoSuchPage) => return Err(Denied::NoChallenge.into()),
        table => table?.sight(),
    };
    let own =
        sight.table().filter(|table| table.policy.is_lone()).and_then(|table| table.game.as_ref());
    let own = own.filter(|game| game.seat.is_some()).ok_or(Denied::NoChallenge)?;
    make(&visit, own.review.ok_or(Denied::GameRunning)?, &fields).await
}

pub async fn of_game(visit: Visit, key: Path<String>, fields: Fields) -> Reply {
    make(&visit, key.parse().map_err(|_| WebError::NoSuchGame)?, &fields).await
}

async fn make(visit: &Visit, game: GameKey, fields: &Fields) -> Reply {
    let reader = &visit.reader;
    let name = match optional_name(reader, fields) {
        Ok(name) => name,
        Err(fault) => {
            let form = share::challenge_form(
                reader,
                paths::CHALLENGE_OF_GAME.of(game),
                fields.get("name"),
            );
            let body = html! { div.narrow { h1 { (t!(reader, "challenge-title")) } (notice(&fault)) section.card { (form) } } };
            let mut response = page(t!(reader, "challenge-title"), body).answer(visit).await;
            *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
            return Ok(response);
        }
    };
    visit.spend(Limit::NewTables)?;
    let key = visit.contests().challenge(visit.visitor, game, name.clone()).await??;
    visit.welcome(name).await;
    Ok(visit.redirect(paths::CHALLENGE.of(key)))
}

fn read_key(key: &str) -> Result<ChallengeKey, Denied> {
    key.parse().map_err(|_| Denied::NoSuchContest)
}

pub async fn play(visit: Visit, key: Path<String>, fields: Fields) -> Reply {
    let key = read_key(&key)?;
    let name = match optional_name(&visit.reader, &fields) {
        Ok(name) => name,
        Err(fault) => {
            let mut response = answer(&visit, key, fields.get("name"), Some(&fault)).await?;
            *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
            return Ok(response);
        }
    };
    visit.spend(Limit::NewTables)?;
    let attempt = visit.contests().play_challenge(visit.visitor, key, name.clone()).await??;
    visit.welcome(name).await;
    Ok(go_to(&visit, attempt))
}

pub async fn show(visit: Visit, key: Path<String>) -> Reply {
    answer(&visit, read_key(&key)?, visit.reader.name.as_deref(), None).await
}

async fn answer(
    visit: &Visit,
    key: ChallengeKey,
    typed: Option<&str>,
    fault: Option<&str>,
) -> Reply {
    visit.analyst().catch_up().await;
    let (reader, view) =
        (&visit.reader, visit.contests().challenge_view(visit.visitor, key).await??);
    let title = match &view.challenger {
        _ if view.is_own => t!(reader, "challenge-own"),
        Some(name) => t!(reader, "challenge-by", name = name.to_string()),
        None => t!(reader, "challenge-make"),
    };
    let form = |content| post_button(reader, paths::PLAY_CHALLENGE.of(key), content);
    let link = html! { p { (t!(reader, "challenge-link")) } (shared_link(&reader.link(paths::CHALLENGE.of(key)))) (local_only_hint(reader)) };
    let is_whole = view.rivals.iter().all(|rival| rival.skill.is_some());
    let body = html! {
        @if let Some(fault) = fault { (notice(fault)) }
        section.hero.wood.narrow.day {
            h1 { (title) }
            @match view.secret {
                Some(secret) => (rows::secret(reader, secret)),
                None => div.shield aria-hidden="true" { span.pegs { @for _ in 0..view.rules.setup.pegs() { b.peg { "?" } } } },
            }
            p { (rules::describe(reader, &view.rules)) }
            @match view.own {
                Progress::NotBegun => (form(html! {
                    p { (t!(reader, "challenge-invitation")) }
                    (name_field(&t!(reader, "your-name"), typed, false))
                    button.primary { (t!(reader, "guide-play")) }
                })),
                Progress::Guessing { .. } => (form(html! { button.primary { (t!(reader, "contest-go-on")) } })),
                _ if view.finished == 1 => (link),
                _ => {}
            }
        }
        @if view.own.is_done() { (filling(reader, is_whole, side_by_side(reader, &view))) }
        @if view.finished > 1 {
            section.card.narrow { (link) }
            p.tools { (Sighting::Contest(ContestId::Challenge(key)).link(reader)) }
        }
    };
    let head = html! {
        meta property="og:title" content=(t!(reader, "challenge-make"));
        meta property="og:description" content=(t!(reader, "challenge-invitation"));
    };
    let page = page(title, body).with_head(head).shown_at(paths::CHALLENGE.of(key));
    Ok(page.filling_in(reader, is_whole).unlisted().answer(visit).await)
}

fn side_by_side(reader: &Reader, view: &ChallengeView) -> Markup {
    let setup = view.rules.setup;
    html! {
        div.rivals.wide[setup.pegs() > 4] { @for rival in &view.rivals { (rival_board(reader, setup, rival)) } }
        p.hint.centred {
            @if view.finished == 1 { (t!(reader, "challenge-nobody-yet")) " " }
            @if view.finished > view.rivals.len() { (t!(reader, "contest-players", count = view.finished)) ". " }
            @if has_par(setup) { (t!(reader, "daily-rule")) } @else { (t!(reader, "skill-one-step-note")) }
        }
        a.button.narrow href=(reader.url(paths::HOME)) { (t!(reader, "challenge-own-code")) }
    }
}

fn rival_board(
    reader: &Reader,
    setup: Setup,
    Rival { line, board, skill, review }: &Rival,
) -> Markup {
    let name = name_of(reader, line.name.as_ref());
    html! {
        section.board.you[line.is_you] data-place=(line.place) data-name=(name) {
            h2 { (line.place) ". " bdi { (name) } @if line.is_you { " (" (t!(reader, "badge-you")) ")" } }
            @for &progress in &line.rounds { p { (progress_in_words(reader, progress)) } }
            (rows::turns(reader, board.seat, &board.turns, None))
            p.amounts { @match skill { Some(skill) => (skill::figures(reader, setup, *skill)), None => span data-pending { "…" } } }
            a href=(reader.url(paths::REVIEW.of(*review))) { (t!(reader, "review-title")) }
        }
    }
}
