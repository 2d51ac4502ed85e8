//! A daily's page, for today or an earlier day.

use actix_web::HttpRequest;
use jiff::civil::Date;
use maud::{Markup, html};

use super::standings::{self, ScoreColumn};
use super::{calendar, contest_page, or_not_found, redirect_to_attempt, require_offered};
use crate::app::contests::{ContestError, DailyView, DayResults, Order, Progress};
use crate::games::Seat;
use crate::table::ContestId;
use crate::web::games::contests::{DailyPages, DailyText};
use crate::web::games::{DEFAULT_CONTEST_GAME, with_contest_game};
use crate::web::http::{Fields, Href, Limit, PageContext, Reply, RequestContext};
use crate::web::ui::card::preview;
use crate::web::ui::countdown::time_left;
use crate::web::ui::parts::post_form;
use crate::web::ui::review::pending_section;
use crate::web::ui::{contests, paths};
use crate::wording::t;

/// The date in the path, if it has one.
pub fn date_in(http: &HttpRequest) -> Result<Option<Date>, ContestError> {
    let date = http.match_info().get("date");
    date.map(str::parse).transpose().map_err(|_| ContestError::NoSuchContest)
}

/// The page of `G`'s daily on `date`.
pub fn day_href<G: DailyPages>(date: Date) -> Href {
    contests::page(ContestId::Daily(G::KIND, date))
}

pub async fn play(request: RequestContext, http: HttpRequest) -> Reply {
    let date = date_in(&http)?;
    or_not_found(with_contest_game!(daily, DEFAULT_CONTEST_GAME, G => {
        play_day::<G>(&request, date).await
    }))
}

pub async fn show(request: RequestContext, http: HttpRequest, query: Fields) -> Reply {
    let date = date_in(&http)?;
    or_not_found(with_contest_game!(daily, DEFAULT_CONTEST_GAME, G => {
        page::<G>(&request, date, &query).await
    }))
}

async fn play_day<G: DailyPages>(request: &RequestContext, date: Option<Date>) -> Reply {
    let contests = &request.app().contests;
    if contests.daily::<G>(request.player_id(), date).await?.own == Progress::NotBegun {
        require_offered::<G>(&request.page)?;
        request.spend(Limit::NewTables)?;
    }
    let attempt = contests.play_daily::<G>(&request.identity, date).await?;
    Ok(redirect_to_attempt(request, attempt))
}

async fn page<G: DailyPages>(
    request: &RequestContext,
    date: Option<Date>,
    query: &Fields,
) -> Reply {
    let ctx = &request.page;
    let contests = &request.app().contests;
    let day = contests.daily::<G>(request.player_id(), date).await?;
    // Someone who began this day while the game was on offer can still see how it went.
    if day.own == Progress::NotBegun {
        require_offered::<G>(ctx)?;
    }
    if day.own.is_done() {
        request.jobs().catch_up().await;
    }
    let order = standings::order_in(query);
    let results = contests.day_results::<G>(request.player_id(), day.date, order).await?;
    let is_assessed = results
        .iter()
        .flat_map(|results| &results.standings.lines)
        .all(|standing| !standing.is_you || standing.skill.is_some());
    let standings = standings_card(request, &day, results.as_ref(), order);
    let body = html! {
        div.columns {
            div {
                (hero(ctx, &day, results.as_ref()))
                (pending_section(ctx, is_assessed, standings))
            }
            div {
                @if let Some(results) = &results { (share_card(ctx, day.date, results)) }
                section.card {
                    (streak(ctx, &day))
                    @if ctx.is_offered::<G>() { (calendar::month::<G>(ctx, &day)) }
                }
            }
        }
    };
    let title = format!("{} {}", G::daily_title(ctx), day.date);
    let head = link_preview::<G>(ctx, &title, day.date, query);
    let page = contest_page::<G>(title, body).with_head(head);
    Ok(page.refreshing_until(ctx, is_assessed).answer(request).await)
}

/// The Open Graph tags, with the result that the link carries, if any.
fn link_preview<G: DailyPages>(
    ctx: &PageContext,
    title: &str,
    date: Date,
    query: &Fields,
) -> Markup {
    let shared = G::shared_result(query);
    let title = shared.as_ref().map_or(title.into(), |shared| format!("{title} {}", shared.score));
    let picture = paths::DAY_CARD.of(date).with_all(shared.map(|shared| shared.field));
    preview(ctx, &title, Some(&G::daily_text(ctx, DailyText::Tagline)), picture)
}

fn hero<G: DailyPages>(
    ctx: &PageContext,
    day: &DailyView,
    results: Option<&DayResults<G>>,
) -> Markup {
    let rules = G::Rules::default();
    let text = |text| G::daily_text(ctx, text);
    let is_today = day.date == day.today;
    // Today's form names no date, so that a page left open over midnight starts the new day.
    let action = match is_today && day.own == Progress::NotBegun {
        true => paths::DAILY.href(),
        false => day_href::<G>(day.date),
    };
    let play = |label: String| post_form(ctx, action.clone(), html! { button.primary { (label) } });
    html! {
        section.hero.wood.day data-day=(day.date) {
            p { time datetime=(day.date) { (calendar::long_date(ctx, day.date)) } }
            h1 { (G::daily_title(ctx)) }
            @match day.own {
                Progress::NotBegun => {
                    (G::hidden_deal(&rules))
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
                p { a href=(ctx.url(paths::DAILY)) { (text(DailyText::ToToday)) } }
            }
        }
    }
}

fn share_card<G: DailyPages>(ctx: &PageContext, date: Date, results: &DayResults<G>) -> Markup {
    let round = ContestId::Daily(G::KIND, date).round(1);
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

fn standings_card<G: DailyPages>(
    request: &RequestContext,
    day: &DailyView,
    results: Option<&DayResults<G>>,
    order: Order,
) -> Markup {
    let ctx = &request.page;
    let text = |text| G::daily_text(ctx, text);
    let in_order = |order| standings::in_order(day_href::<G>(day.date), order).at("standings");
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
                    (standings::order_tabs(ctx, order, text(DailyText::ByScore), in_order))
                    @let rules = G::Rules::default();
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
                    @let claim = paths::returning(paths::HANDLE, day_href::<G>(day.date));
                    " " a href=(ctx.url(claim)) { (t!(ctx, "daily-choose-handle")) }
                }
            }
        }
    }
}
