//! A daily's page, for today or an earlier day.

use actix_web::HttpRequest;
use jiff::civil::Date;
use maud::{Markup, html};

use super::standings::{self, ScoreColumn};
use super::{
    calendar, contest_page, links, new_challenge, or_not_found, redirect_to_attempt,
    require_offered,
};
use crate::app::contests::{ContestError, DailyView, DayResults, Order, Progress};
use crate::games::{Daily, Game, Seat, same_deal_kind, with_same_deal};
use crate::table::{ContestId, Mode};
use crate::web::games::DEFAULT_CONTEST_GAME;
use crate::web::games::contests::{DailyText, SameDealPages};
use crate::web::http::{Fields, Href, Limit, PageContext, Reply, RequestContext};
use crate::web::ui::card::preview;
use crate::web::ui::countdown::time_left;
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::parts::{post_form, tabs};
use crate::web::ui::review::pending_section;
use crate::web::ui::rule_form::RuleForm;
use crate::web::ui::share::GRID_FIELD;
use crate::web::ui::{contests, paths};
use crate::wording::t;

/// The date in the path, if it has one.
pub fn date_in(http: &HttpRequest) -> Result<Option<Date>, ContestError> {
    let date = http.match_info().get("date");
    date.map(str::parse).transpose().map_err(|_| ContestError::NoSuchContest)
}

/// The daily that `fields` choose, by its `game` and any field of that game's own.
pub fn daily_in(fields: &Fields) -> Result<Daily, ContestError> {
    let kind = same_deal_kind(fields.filled("game").unwrap_or(DEFAULT_CONTEST_GAME));
    let chosen = with_same_deal!(kind.unwrap_or_default(), G => {
        match G::DAILY_FIELD.and_then(|field| fields.filled(field)) {
            Some(variant) => {
                Daily::all().find(|it| it.kind == G::KIND && it.variant() == Some(variant))
            }
            None => Daily::by_rules::<G>(&Default::default()),
        }
    });
    chosen.flatten().ok_or(ContestError::NoSuchDaily)
}

pub fn day_href(daily: Daily, date: Date) -> Href {
    contests::page(ContestId::Daily(daily, date))
}

/// The daily is chosen in the address, or by the form's fields.
pub async fn play(request: RequestContext, http: HttpRequest, posted: Fields) -> Reply {
    let date = date_in(&http)?;
    let query = Fields::parse(http.query_string().as_bytes());
    let daily = daily_in(&posted.pairs().fold(query, |all, (name, it)| all.with(name, it)))?;
    or_not_found(with_same_deal!(daily.kind, G => play_day::<G>(&request, daily, date).await))
}

pub async fn show(request: RequestContext, http: HttpRequest, query: Fields) -> Reply {
    let date = date_in(&http)?;
    let daily = daily_in(&query)?;
    or_not_found(with_same_deal!(daily.kind, G => page::<G>(&request, daily, date, &query).await))
}

async fn play_day<G: SameDealPages>(
    request: &RequestContext,
    daily: Daily,
    date: Option<Date>,
) -> Reply {
    let contests = &request.app().contests;
    if contests.daily(daily, request.player_id(), date).await?.own == Progress::NotBegun {
        require_offered::<G>(&request.page)?;
        request.spend(Limit::NewTables)?;
    }
    let attempt = contests.play_daily::<G>(daily, &request.identity, date, request.requester());
    Ok(redirect_to_attempt(request, attempt.await?))
}

async fn page<G: SameDealPages>(
    request: &RequestContext,
    daily: Daily,
    date: Option<Date>,
    query: &Fields,
) -> Reply {
    let ctx = &request.page;
    let contests = &request.app().contests;
    let day = contests.daily(daily, request.player_id(), date).await?;
    // Someone who began this day while the game was on offer can still see how it went.
    if day.own == Progress::NotBegun {
        require_offered::<G>(ctx)?;
    }
    if day.own.is_done() {
        request.jobs().catch_up().await;
    }
    let order = standings::order_in(query);
    let results = contests.day_results::<G>(daily, request.player_id(), day.date, order).await?;
    let is_assessed = results
        .iter()
        .flat_map(|results| &results.standings.lines)
        .all(|standing| !standing.is_you || standing.skill.is_some());
    let standings = standings_card(request, &day, results.as_ref(), order);
    let body = html! {
        div.columns {
            div {
                (variants::<G>(ctx, &day))
                (hero(ctx, &day, results.as_ref()))
                (pending_section(ctx, is_assessed, standings))
            }
            div {
                @if let Some(results) = &results { (share_card(ctx, &day, results)) }
                @if results.is_some() { (links::other_dailies(request, daily).await?) }
                section.card {
                    (streak(ctx, &day))
                    @if ctx.is_offered::<G>() { (calendar::month::<G>(ctx, &day)) }
                }
                (new_challenge::puzzles_card(ctx, daily))
            }
        }
    };
    let title = format!("{} {}", G::daily_title(ctx), day.date);
    let head = link_preview::<G>(ctx, &title, &day, query);
    let page = contest_page::<G>(title, body).with_head(head);
    Ok(page.refreshing_until(ctx, is_assessed).answer(request).await)
}

/// The Open Graph tags, with the result that the link carries, if any.
fn link_preview<G: SameDealPages>(
    ctx: &PageContext,
    title: &str,
    day: &DailyView,
    query: &Fields,
) -> Markup {
    let shared = G::shared_result(ctx, query);
    let title = shared.as_ref().map_or(title.into(), |shared| format!("{title} {}", shared.score));
    let picture = contests::of_daily(paths::DAY_CARD.of(day.date), day.daily);
    let picture = picture.with_all(shared.map(|shared| (GRID_FIELD, shared.grid)));
    preview(ctx, &title, Some(&G::daily_text(ctx, DailyText::Tagline)), picture)
}

/// Links to the same day in the daily's other variants, such as its other languages.
fn variants<G: SameDealPages>(ctx: &PageContext, day: &DailyView) -> Markup {
    let form = RuleForm::of_rules::<G>(ctx, &Default::default(), Mode::Contest.policy());
    let field = form.fields.iter().find(|field| Some(field.name.as_str()) == G::DAILY_FIELD);
    let Some(field) = field.filter(|field| field.options.len() > 1) else {
        return Markup::default();
    };
    let tab = |(value, label): &(String, String)| {
        let (daily, _) = Daily::of_game::<G>().find(|(it, _)| it.variant() == Some(value))?;
        Some((day_href(daily, day.date), label.clone(), daily == day.daily))
    };
    tabs(ctx, &field.label, field.options.iter().filter_map(tab))
}

fn hero<G: SameDealPages>(
    ctx: &PageContext,
    day: &DailyView,
    results: Option<&DayResults<G>>,
) -> Markup {
    let rules = day.daily.rules::<G>();
    let text = |text| G::daily_text(ctx, text);
    let is_today = day.date == day.today;
    let today = contests::of_daily(paths::DAILY.href(), day.daily);
    // Today's form names no date, so that a page left open over midnight starts the new day.
    let action = match is_today && day.own == Progress::NotBegun {
        true => today.clone(),
        false => day_href(day.daily, day.date),
    };
    let play = |label: String| post_form(ctx, action.clone(), html! { button.primary { (label) } });
    html! {
        section.hero.wood.day data-day=(day.date) {
            p { time datetime=(day.date) { (calendar::long_date(ctx, day.date)) } }
            h1 { (G::daily_title(ctx)) }
            @match day.own {
                Progress::NotBegun => {
                    (G::hidden_deal(ctx, &rules))
                    @if is_today {
                        p { (text(DailyText::Tagline)) }
                        (play(text(DailyText::PlayToday)))
                    } @else {
                        p { (text(DailyText::LateHint)) }
                        (play(text(DailyText::PlayEarlier)))
                    }
                }
                Progress::Playing { .. } => (play(t!(ctx, "contest-go-on"))),
                Progress::Won { score } => p.result { (text(DailyText::Won { score })) },
                Progress::Lost => p.result { (text(DailyText::Lost)) },
            }
            @if let Some(results) = results {
                @if let Some(skill) = results.skill {
                    p.amounts { (G::skill_figures(ctx, &rules, skill)) }
                }
                a.button href=(ctx.url(paths::REVIEW.of(results.review))) {
                    (t!(ctx, "review-open"))
                }
                @if is_today {
                    p { (text(DailyText::NextIn)) " " (time_left(ctx, day.until_tomorrow, true)) }
                }
            }
            @if !is_today && ctx.is_offered::<G>() {
                p { a href=(ctx.url(today.clone())) { (text(DailyText::ToToday)) } }
            }
        }
    }
}

fn share_card<G: SameDealPages>(
    ctx: &PageContext,
    day: &DailyView,
    results: &DayResults<G>,
) -> Markup {
    let round = ContestId::Daily(day.daily, day.date).round(1);
    let only_seat = Seat::ALL[0];
    html! {
        section.card {
            h2 { (t!(ctx, "review-share")) }
            (G::result_to_share(ctx, &results.view, only_seat, results.review, Some(round)))
        }
    }
}

fn streak(ctx: &PageContext, day: &DailyView) -> Markup {
    html! {
        dl.figures data-daily-streak=(day.streak.days) {
            div { dt { (t!(ctx, "daily-streak")) } dd { (day.streak.days) } }
            div { dt { (t!(ctx, "tally-best")) } dd { (day.streak.best) } }
            div { dt { (t!(ctx, "tally-played")) } dd { (day.played.len()) } }
        }
    }
}

fn standings_card<G: SameDealPages>(
    request: &RequestContext,
    day: &DailyView,
    results: Option<&DayResults<G>>,
    order: Order,
) -> Markup {
    let ctx = &request.page;
    let text = |text| G::daily_text(ctx, text);
    let in_order =
        |order| standings::in_order(day_href(day.daily, day.date), order).at("standings");
    let column = ScoreColumn::OwnScore { heading: text(DailyText::ScoreHeading) };
    html! {
        section.card #standings {
            h2 { (t!(ctx, "standings")) }
            @match results.map(|results| &results.standings) {
                None => p { (t!(ctx, "daily-standings-hidden")) },
                Some(standings) if standings.lines.is_empty() => {
                    p { (text(DailyText::NobodyFinished)) }
                }
                Some(standings) => {
                    @if G::HAS_LUCK {
                        (standings::order_tabs(ctx, order, text(DailyText::ByScore), in_order))
                    }
                    @let rules = day.daily.rules::<G>();
                    @let lines = &standings.lines;
                    (standings::table::<G>(ctx, Some(&rules), lines, standings.players(), &column))
                    p.hint { (text(DailyText::Ranking(order))) }
                    (G::score_chart(ctx, &standings.results))
                }
            }
            @if day.is_late && results.is_some() { p.hint { (text(DailyText::LateHint)) } }
            p.hint {
                (t!(ctx, "daily-honour")) " " (t!(ctx, "daily-handles"))
                @if request.identity.player.handle.is_none() {
                    @let claim = paths::returning(paths::HANDLE, day_href(day.daily, day.date));
                    " " a href=(ctx.url(claim)) { (t!(ctx, "daily-choose-handle")) }
                }
            }
        }
    }
}
