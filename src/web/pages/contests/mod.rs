//! The pages of dailies, challenges and events, for any game. What is a game's own comes from the
//! traits in [`games::contests`](crate::web::games::contests).

mod calendar;
mod challenge;
mod crosstable;
mod daily;
mod daily_card;
mod event;
mod event_calendar;
mod event_controls;
mod event_csv;
mod event_door;
mod event_forms;
mod event_people;
mod event_plan;
mod event_poll;
mod event_renderer;
mod event_rules;
pub mod links;
pub mod new_challenge;
mod new_event;
mod pairings;
mod projector;
mod round_notice;
mod same_deal;
pub mod standings;
mod tournament;

use actix_web::HttpResponse;
use actix_web::middleware::from_fn;
use actix_web::web::{ServiceConfig, get, post};
use maud::Markup;

use crate::app::contests::{AttemptLocation, ContestError};
use crate::web::games::contests::ContestPages;
use crate::web::http::{PageContext, Reply, RequestContext, WebError, polling};
use crate::web::ui::page::Page;
use crate::web::ui::{contests, paths, review};

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .route(paths::DAILY.pattern, get().to(daily::show))
        .route(paths::DAILY.pattern, post().to(daily::play))
        .route(paths::DAY.pattern, get().to(daily::show))
        .route(paths::DAY.pattern, post().to(daily::play))
        .route(paths::DAY_CARD.pattern, get().to(daily_card::show))
        .route(paths::CHALLENGE_OF_GAME.pattern, post().to(new_challenge::create_from_review))
        .route(paths::CHALLENGES.pattern, post().to(new_challenge::create_with_puzzles))
        .route(paths::CHALLENGE.pattern, get().to(challenge::show))
        .route(
            paths::CHALLENGE_POLL.pattern,
            get().to(challenge::poll).wrap(from_fn(polling::shed_headers)),
        )
        .route(paths::PLAY_CHALLENGE.pattern, get().to(challenge::show))
        .route(paths::PLAY_CHALLENGE.pattern, post().to(challenge::play))
        .route(paths::EVENTS.pattern, get().to(new_event::form))
        .route(paths::EVENTS.pattern, post().to(new_event::open))
        .route(paths::EVENT.pattern, get().to(event::show))
        .route(
            paths::EVENT_POLL.pattern,
            get().to(event_poll::poll).wrap(from_fn(polling::shed_headers)),
        )
        .route(paths::EVENT_ROUND.pattern, get().to(round_notice::show))
        .route(paths::EVENT_PLAY.pattern, get().to(event::play))
        .route(paths::EVENT_SCREEN.pattern, get().to(event::show_projector))
        .route(paths::EVENT_RULES.pattern, get().to(event_rules::show))
        .route(paths::EVENT_RULES.pattern, post().to(event_rules::change))
        .route(paths::EVENT_PEOPLE.pattern, get().to(event_people::show))
        .route(paths::EVENT_PAIRINGS.pattern, get().to(pairings::show))
        .route(paths::EVENT_CROSSTABLE.pattern, get().to(crosstable::show))
        .route(paths::EVENT_CSV.pattern, get().to(event_csv::standings))
        .route(paths::EVENT_MOVES.pattern, get().to(event_csv::moves))
        .route(paths::EVENT_CALENDAR.pattern, get().to(event_calendar::download))
        .route(event_forms::COMMAND.pattern, post().to(event_forms::submit))
        .route(event_forms::COMMAND.pattern, get().to(event_forms::redirect_to_event));
}

/// A page with the stylesheets that a contest of `G` needs.
fn contest_page<G: ContestPages>(title: String, body: Markup) -> Page {
    Page::new(title, body).of_game::<G>().with_style(review::STYLE).with_style(contests::STYLE)
}

/// The reply of `with_same_deal!`, or a 404 if the game has no such contest.
fn or_not_found(reply: Option<Reply>) -> Reply {
    reply.unwrap_or(Err(ContestError::NoSuchContest.into()))
}

/// Nothing new is started in a game that the site does not offer.
fn require_offered<G: ContestPages>(ctx: &PageContext) -> Result<(), WebError> {
    if ctx.is_offered::<G>() { Ok(()) } else { Err(WebError::NotOffered) }
}

fn redirect_to_attempt(request: &RequestContext, attempt: AttemptLocation) -> HttpResponse {
    request.redirect(match attempt {
        AttemptLocation::Table(code) => paths::TABLE.of(code),
        AttemptLocation::Review(key) => paths::REVIEW.of(key),
    })
}
