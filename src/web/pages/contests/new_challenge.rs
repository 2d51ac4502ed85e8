//! Making a challenge: of a finished solo game, or of new puzzles.

use actix_web::web::Path;
use maud::{Markup, html};

use super::challenge::optional_name;
use super::{contest_page, redirect_to_attempt, require_offered};
use crate::app::contests::ContestError;
use crate::base::ids::GameKey;
use crate::games::puzzle::{PuzzleSet, SetRules};
use crate::games::{Daily, Game, same_deal_kind, with_puzzle, with_same_deal};
use crate::web::games::contests::{ChallengeText, SameDealPages};
use crate::web::games::puzzles::PuzzlePages;
use crate::web::http::{Fields, Limit, PageContext, Reply, RequestContext, WebError};
use crate::web::table::{self, OpenTable};
use crate::web::ui::contests::challenge_inputs;
use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::{hidden, post_form};
use crate::web::ui::paths;
use crate::web::ui::rule_form::RuleForm;
use crate::wording::t;

/// Makes a challenge of the finished solo game that a table shows.
pub async fn create_from_table(
    request: RequestContext,
    code: Path<String>,
    fields: Fields,
) -> Reply {
    let (_, kind) = table::locate(&request, &code).await?;
    with_same_deal!(&kind, G => {
        let game = finished_solo_game::<G>(&request, &code).await?;
        create::<G>(&request, game, &fields).await
    })
    .unwrap_or(Err(ContestError::NoChallenge.into()))
}

/// Makes a challenge of the game that a review shows.
pub async fn create_from_review(
    request: RequestContext,
    key: Path<String>,
    fields: Fields,
) -> Reply {
    let game = key.parse().map_err(|_| WebError::NoSuchGame)?;
    let kind = request.app().reviews.finished_kind(game).await?.unwrap_or_default();
    with_same_deal!(&kind, G => create::<G>(&request, game, &fields).await)
        .unwrap_or(Err(ContestError::NoChallenge.into()))
}

/// Makes a challenge of new puzzles of the `game`, which its maker then plays first.
pub async fn create_with_puzzles(request: RequestContext, fields: Fields) -> Reply {
    let kind = fields.filled("game").and_then(same_deal_kind).unwrap_or_default();
    with_puzzle!(kind, P => with_puzzles::<P>(&request, &fields).await)
        .unwrap_or(Err(ContestError::NoPuzzles.into()))
}

async fn with_puzzles<P: PuzzlePages>(request: &RequestContext, fields: &Fields) -> Reply {
    let ctx = &request.page;
    require_offered::<PuzzleSet<P>>(ctx)?;
    let mut rules = P::Rules::default();
    let read = P::visit_rules(&mut RuleForm::sent(ctx, fields), &mut rules);
    let name = match read.map_err(FormError::from).and_then(|()| optional_name(ctx, fields)) {
        Ok(name) => name,
        Err(error) => {
            let form = puzzles_form::<P>(ctx, &rules, fields.get("name"));
            return refused::<PuzzleSet<P>>(request, error, form).await;
        }
    };
    request.spend(Limit::NewTables)?;
    let contests = &request.app().contests;
    let rules = SetRules(rules);
    let attempt =
        contests.challenge_with_puzzles::<P>(&request.identity, &rules, name, request.requester());
    Ok(redirect_to_attempt(request, attempt.await?))
}

/// A card that makes a challenge by the rules of `daily`, if that is one of puzzles.
pub fn puzzles_card(ctx: &PageContext, daily: Daily) -> Markup {
    let form = with_puzzle!(daily.kind, P => {
        let SetRules(rules) = daily.rules::<PuzzleSet<P>>();
        ctx.is_offered::<PuzzleSet<P>>().then(|| puzzles_form::<P>(ctx, &rules, None))
    });
    html! {
        @if let Some(form) = form.flatten() {
            section.card #dare { h2 { (t!(ctx, "challenge-title")) } (form) }
        }
    }
}

fn puzzles_form<P: PuzzlePages>(
    ctx: &PageContext,
    rules: &P::Rules,
    typed: Option<&str>,
) -> Markup {
    let form = RuleForm::drawn(ctx, |form| P::visit_rules(form, &mut rules.clone()));
    let content = html! {
        (hidden("game", P::Game::KIND))
        @for field in &form.fields { (hidden(&field.name, &field.value)) }
        (challenge_inputs(ctx, &t!(ctx, "puzzle-challenge-offer"), &t!(ctx, "guide-play"), typed))
    };
    post_form(ctx, paths::CHALLENGES, content)
}

/// The `form` that makes a challenge, under why it was refused.
async fn refused<G: SameDealPages>(
    request: &RequestContext,
    error: FormError,
    form: Markup,
) -> Reply {
    let ctx = &request.page;
    let title = t!(ctx, "challenge-title");
    let body = html! { div.narrow { h1 { (title) } (error.notice(ctx)) section.card { (form) } } };
    Ok(error.finish(contest_page::<G>(title, body).answer(request).await))
}

async fn finished_solo_game<G: SameDealPages>(
    request: &RequestContext,
    code: &str,
) -> Result<GameKey, WebError> {
    let access = OpenTable::<G>::find(request, code).await?.access();
    let game = access
        .table()
        .filter(|table| table.policy.is_lone())
        .and_then(|table| table.game.as_ref())
        .filter(|game| game.seat.is_some())
        .ok_or(ContestError::NoChallenge)?;
    Ok(game.review.ok_or(ContestError::GameRunning)?)
}

async fn create<G: SameDealPages>(
    request: &RequestContext,
    game: GameKey,
    fields: &Fields,
) -> Reply {
    let ctx = &request.page;
    require_offered::<G>(ctx)?;
    let name = match optional_name(ctx, fields) {
        Ok(name) => name,
        Err(error) => {
            let text = |text| G::challenge_text(ctx, &Default::default(), text);
            let [hint, label] = [ChallengeText::Offer, ChallengeText::Title].map(text);
            let inputs = challenge_inputs(ctx, &hint, &label, fields.get("name"));
            let form = post_form(ctx, paths::CHALLENGE_OF_GAME.of(game), inputs);
            return refused::<G>(request, error, form).await;
        }
    };
    request.spend(Limit::NewTables)?;
    let key = request.app().contests.challenge::<G>(&request.identity, game, name).await?;
    Ok(request.redirect(paths::CHALLENGE.of(key)))
}
