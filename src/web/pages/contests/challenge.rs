//! A challenge: playing it, and everyone's games side by side.

use actix_web::HttpResponse;
use actix_web::web::Path;
use maud::{Markup, html};

use super::{contest_page, or_not_found, redirect_to_attempt};
use crate::app::contests::{ChallengeView, ContestError, Progress, Rival, Scoreboard};
use crate::app::reviews::AssessmentScope;
use crate::base::ids::ChallengeKey;
use crate::base::name::Name;
use crate::games::with_same_deal;
use crate::runtime::Subscription;
use crate::table::ContestId;
use crate::web::games::contests::{ChallengeText, SameDealPages};
use crate::web::http::polling::{self, LongPoll};
use crate::web::http::{Fields, Limit, PageContext, Reply, RequestContext, WebError};
use crate::web::table::read_name;
use crate::web::ui::contests::entrant_name;
use crate::web::ui::form_error::FormError;
use crate::web::ui::htmx::fragment;
use crate::web::ui::parts::{local_only_hint, name_field, post_form};
use crate::web::ui::regions::Regions;
use crate::web::ui::report::ReportSource;
use crate::web::ui::share;
use crate::web::ui::{live, paths};
use crate::wording::t;

pub(super) fn optional_name(ctx: &PageContext, fields: &Fields) -> Result<Option<Name>, FormError> {
    Ok(fields.filled("name").map(|typed| read_name(ctx, typed)).transpose()?)
}

fn parse_key(key: &str) -> Result<ChallengeKey, ContestError> {
    key.parse().map_err(|_| ContestError::NoSuchContest)
}

pub async fn play(request: RequestContext, key: Path<String>, fields: Fields) -> Reply {
    let key = parse_key(&key)?;
    let name = match optional_name(&request.page, &fields) {
        Ok(name) => name,
        Err(error) => {
            let page = respond(&request, key, fields.get("name"), Some(&error)).await?;
            return Ok(error.finish(page));
        }
    };
    request.spend(Limit::NewTables)?;
    let attempt = request.app().contests.play_challenge(&request.identity, key, name).await?;
    Ok(redirect_to_attempt(&request, attempt))
}

pub async fn show(request: RequestContext, key: Path<String>, query: Fields) -> Reply {
    let key = parse_key(&key)?;
    match live::note_script(&request, &query, paths::CHALLENGE.of(key)) {
        Some(response) => Ok(response),
        None => respond(&request, key, request.page.name.as_deref(), None).await,
    }
}

/// The long poll of someone who has finished, which brings the others' results.
struct ChallengePoll<'a> {
    request: &'a RequestContext,
    key: ChallengeKey,
    scoreboard: Scoreboard,
    changes: Subscription,
    seen: &'a str,
}

pub async fn poll(request: RequestContext, key: Path<String>, query: Fields) -> Reply {
    let key = parse_key(&key)?;
    let scoreboard = request.app().contests.scoreboard(ContestId::Challenge(key));
    let changes = scoreboard.subscribe();
    let seen = query.get("seen").unwrap_or_default();
    polling::hold(&request, ChallengePoll { request: &request, key, scoreboard, changes, seen })
        .await
}

impl LongPoll for ChallengePoll<'_> {
    async fn check(&mut self) -> Result<Option<HttpResponse>, WebError> {
        let Self { request, key, seen, .. } = *self;
        let mut regions = Regions::of_page(Some(seen));
        with_same_deal!(&self.scoreboard.game().await?, G => {
            let view = request.app().contests.challenge_view::<G>(request.player_id(), key).await?;
            results(&request.page, key, &view, &mut regions)
        });
        Ok(regions.update().map(fragment).map(polling::again))
    }

    async fn changed(&mut self) {
        polling::debounced(&mut self.changes).await;
    }
}

async fn respond(
    request: &RequestContext,
    key: ChallengeKey,
    typed_name: Option<&str>,
    error: Option<&FormError>,
) -> Reply {
    request.jobs().catch_up_on(AssessmentScope::Contest(ContestId::Challenge(key))).await;
    // While this is held, the page shares its read of the contest.
    let scoreboard = request.app().contests.scoreboard(ContestId::Challenge(key));
    let kind = scoreboard.game().await?;
    or_not_found(with_same_deal!(&kind, G => {
        page::<G>(request, key, typed_name, error).await
    }))
}

async fn page<G: SameDealPages>(
    request: &RequestContext,
    key: ChallengeKey,
    typed_name: Option<&str>,
    error: Option<&FormError>,
) -> Reply {
    let ctx = &request.page;
    let view = request.app().contests.challenge_view::<G>(request.player_id(), key).await?;
    let text = |text| G::challenge_text(ctx, &view.rules, text);
    let title = match &view.challenger {
        _ if view.is_own => t!(ctx, "challenge-own"),
        Some(name) => t!(ctx, "challenge-by", name = name.to_string()),
        None => text(ChallengeText::Title),
    };
    let play_form = |content| post_form(ctx, paths::PLAY_CHALLENGE.of(key), content);
    let mut regions = Regions::of_page(None);
    let body = html! {
        @if let Some(error) = error { (error.notice(ctx)) }
        section.hero.wood.narrow.day {
            h1 { (title) }
            @match &view.deal {
                Some(deal) => (G::revealed_deal(ctx, deal)),
                None => (G::hidden_deal(ctx, &view.rules)),
            }
            p { (G::rules_text(ctx, &view.rules)) }
            @match view.own {
                Progress::NotBegun => (play_form(html! {
                    p { (text(ChallengeText::Invitation)) }
                    (name_field(&t!(ctx, "your-name"), typed_name, false))
                    button.primary { (t!(ctx, "guide-play")) }
                })),
                Progress::Playing { .. } => (play_form(html! {
                    button.primary { (t!(ctx, "contest-go-on")) }
                })),
                _ if view.is_own => (invitation(ctx, key, &view)),
                _ => {}
            }
        }
        (results(ctx, key, &view, &mut regions))
        @if view.own.is_done() && !view.is_own {
            section.card.narrow { (invitation(ctx, key, &view)) }
        }
        input #seen type="hidden" name="seen" value=(regions.finish().0);
    };
    // Without JavaScript the page reloads only while there is something that its reader waits for.
    let reloads = view.own.is_done()
        && (view.is_own || view.rivals.iter().any(|rival| rival.skill.is_none()));
    let head = html! {
        meta property="og:title" content=(text(ChallengeText::Title));
        meta property="og:description" content=(text(ChallengeText::Invitation));
        @if reloads { (live::reload(request.script)) }
    };
    let here = paths::CHALLENGE.of(key);
    let mut page = contest_page::<G>(title, body).with_head(head).shown_at(here.clone());
    if view.own.is_done() {
        let poll = paths::CHALLENGE_POLL.of(key);
        page = page.with_htmx(live::poller(ctx, request.script, &here, poll, reloads));
    }
    let mut response = page.unlisted().answer(request).await;
    if reloads {
        live::finish_reloading_page(request, &mut response, here);
    }
    Ok(response)
}

fn invitation<G: SameDealPages>(
    ctx: &PageContext,
    key: ChallengeKey,
    view: &ChallengeView<G>,
) -> Markup {
    html! {
        p { (G::challenge_text(ctx, &view.rules, ChallengeText::LinkHint)) }
        (share::link(ctx, &ctx.link(paths::CHALLENGE.of(key))))
        (local_only_hint(ctx))
    }
}

/// Everyone's games, for someone who has finished.
fn results<G: SameDealPages>(
    ctx: &PageContext,
    key: ChallengeKey,
    view: &ChallengeView<G>,
    regions: &mut Regions,
) -> Markup {
    let results = html! {
        @if view.own.is_done() { (side_by_side(ctx, view)) }
        @if view.finished > 1 {
            p.tools { (ReportSource::Contest(ContestId::Challenge(key)).link(ctx)) }
        }
    };
    regions.region("results", results)
}

fn side_by_side<G: SameDealPages>(ctx: &PageContext, view: &ChallengeView<G>) -> Markup {
    let text = |text| G::challenge_text(ctx, &view.rules, text);
    html! {
        div.rivals.wide[G::has_wide_boards(&view.rules)] {
            @for rival in &view.rivals { (rival_card(ctx, &view.rules, rival)) }
        }
        p.hint.centred {
            @if view.finished == 1 { (t!(ctx, "challenge-nobody-yet")) " " }
            @if view.finished > view.rivals.len() {
                (t!(ctx, "contest-players", count = view.finished)) " · "
            }
            (text(ChallengeText::Ranking))
        }
        a.button.narrow href=(ctx.url(paths::HOME)) { (text(ChallengeText::PlayAnother)) }
    }
}

fn rival_card<G: SameDealPages>(ctx: &PageContext, rules: &G::Rules, rival: &Rival<G>) -> Markup {
    let standing = &rival.standing;
    let name = entrant_name(ctx, standing.name.as_ref());
    html! {
        section.board.you[standing.is_you] data-place=(standing.place) data-name=(name) {
            h2 {
                (standing.place) ". " bdi { (name) }
                @if standing.is_you { " (" (t!(ctx, "badge-you")) ")" }
            }
            @for &progress in &standing.rounds { p { (G::progress_text(ctx, progress)) } }
            (G::entry_board(ctx, &rival.view))
            p.amounts {
                @match rival.skill {
                    Some(skill) => (G::skill_figures(ctx, rules, skill)),
                    None => span data-pending { "…" },
                }
            }
            a href=(ctx.url(paths::REVIEW.of(rival.review))) { (t!(ctx, "review-title")) }
        }
    }
}
