//! The analysis board: a position's best moves on one board, with any move of the reader's own. All
//! that the page knows is in its address.

use actix_web::http::StatusCode;
use maud::{Markup, html};

use super::position_input::{self, FIELD};
use super::summary::signed;
use super::training::{Destination, Training};
use super::{editor, look_up, tray, wording};
use crate::games::Depth;
use crate::games::words::advice::Advice;
use crate::games::words::analysis::{RankedMove, WordsAnalysis};
use crate::games::words::{Move, Position, RACK, Tiles, Words, cgp};
use crate::games::{Game, Level};
use crate::runtime::jobs::Analysis;
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, Route, WebError};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, board_heading, hidden, notice, post_form};
use crate::web::ui::paths;
use crate::web::ui::review::{pending_caption, pending_section, working};
use crate::wording::t;

pub const PATH: Route = Route::new("/words/study");
const DEPTH: &str = "depth";

struct AnalysisBoard<'a> {
    ctx: &'a PageContext,
    position: &'a Position,
    depth: Depth,
    /// The move that the reader has entered, or tapped in the list.
    chosen: Option<&'a Move>,
}

pub fn address(position: &Position) -> Href {
    PATH.href().with(FIELD, position.cgp())
}

/// With no position, or one that cannot be, it shows the editor.
pub async fn page(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let position = match query.filled(FIELD).map(|line| position_input::read(ctx, line)) {
        Some(Ok(position)) => position,
        Some(Err(error)) => return Ok(editor::page(&request, &query, Some(error)).await),
        None => return Ok(editor::page(&request, &query, None).await),
    };
    let Position { board, rack, .. } = &position;
    request.require_not_in_play::<Words>(|game| game.resembles(board, rack)).await?;
    let depth = query.parsed(DEPTH).and_then(Depth::from_number).unwrap_or_default();
    let training = Training::new(ctx, board, rack, &query).with_scores(&position);
    let entered = match query.filled("word").and_then(|typed| typed.strip_prefix('-')) {
        Some(given) => Some(exchange(ctx, &position, given)),
        None => training.tried().map(|tried| tried.map(Move::Play)),
    };
    let (chosen, error) = match entered.transpose() {
        Ok(chosen) => (chosen, None),
        Err(error) => (None, Some(error)),
    };
    let (ranked, is_done) = rank(&request, &position, depth, chosen.as_ref()).await?;
    let page = AnalysisBoard { ctx, position: &position, depth, chosen: chosen.as_ref() };

    let training = training.with_outcome(page.outcome(&ranked));
    let url = ctx.url(PATH);
    let fields = html! { (hidden(FIELD, position.cgp())) (hidden(DEPTH, depth.number())) };
    let say = html! {
        @if let Some(error) = &error { (notice(error)) }
        (page.standing())
    };
    let title = t!(ctx, "words-study");
    let back = back_link(ctx, paths::LEARN, &t!(ctx, "learn-title"));
    let body = html! {
        (board_heading(back, &title, Markup::default()))
        div.words-pair {
            (training.draw(Destination::Query(&url, fields), say))
            div { (pending_section(ctx, is_done, page.list(&ranked, is_done))) (page.onward()) }
        }
    };
    let page = Page::new(title, body).of_game::<Words>().with_style(super::REVIEW_STYLE);
    let page = page.in_section(Section::Learn).with_htmx(Markup::default());
    let mut response = page.refreshing_until(ctx, is_done).unlisted().answer(&request).await;
    if error.is_some() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}

/// The exchange of the tiles that are `given`, or with none a pass.
fn exchange(ctx: &PageContext, position: &Position, given: &str) -> Result<Move, String> {
    let tiles = position.board.set().read(given.trim()).ok();
    match tiles.filter(|tiles| position.rack.holds(tiles)) {
        Some(tiles) if tiles.is_empty() => Ok(Move::Pass),
        Some(tiles) if position.bag() >= RACK => Ok(Move::Exchange(tiles)),
        _ => Err(t!(ctx, "words-study-bad-exchange")),
    }
}

/// The best moves so far, with the `chosen` one among them, and whether that is final.
async fn rank(
    request: &RequestContext,
    position: &Position,
    depth: Depth,
    chosen: Option<&Move>,
) -> Result<(Vec<RankedMove>, bool), WebError> {
    let jobs = request.jobs();
    let job = || WordsAnalysis::new(position, depth, jobs.library()).ok_or(WebError::NoSuchPage);
    let Analysis { output, mut is_done } = jobs.get(job()?, None).await?;
    let mut ranked = output.as_deref().cloned().unwrap_or_default();
    let is_listed = |chosen: &Move| ranked.iter().any(|it| it.advice.advised == *chosen);
    if let Some(chosen) = chosen.filter(|chosen| is_done && !is_listed(chosen)) {
        let weighed = jobs.get(job()?.only(chosen.clone()), None).await?;
        is_done = weighed.is_done;
        ranked.extend(weighed.output.as_deref().into_iter().flatten().cloned());
        RankedMove::sort(&mut ranked);
    }
    Ok((ranked, is_done))
}

/// A chance in percent, with `~` before an estimate.
fn chance(advice: &Advice) -> String {
    format!("{}{}", if advice.is_exact { "" } else { "~" }, advice.percent())
}

impl AnalysisBoard<'_> {
    fn standing(&self) -> Markup {
        let Self { ctx, position, .. } = *self;
        let scores = Words::scores_in_words(ctx, &position.scores());
        let standing = t!(ctx, "words-study-standing", scores = scores, bag = position.bag());
        html! { p.hint.centred { (standing) } }
    }

    /// The figures of the reader's own move and the way on from it, where it was entered.
    fn outcome(&self, ranked: &[RankedMove]) -> Markup {
        let ctx = self.ctx;
        html! {
            @if let Some(chosen) = self.chosen {
                (pending_caption(&self.weight_of_chosen(ranked)))
                p.centred {
                    a.roomy href=(ctx.url(editor::address(&self.after(chosen)))) {
                        (t!(ctx, "words-study-next"))
                    }
                }
            }
        }
    }

    fn weight_of_chosen(&self, ranked: &[RankedMove]) -> Markup {
        let ctx = self.ctx;
        let chosen = ranked.iter().find(|it| Some(&it.advice.advised) == self.chosen);
        html! {
            @if let Some((own, best)) = chosen.zip(ranked.first()) {
                @let equity = ctx.language.decimal(own.equity.into(), 1);
                strong.words-weighed role="status" {
                    (t!(
                        ctx,
                        "words-study-weighed",
                        score = own.advice.score,
                        equity = equity,
                        chance = chance(&own.advice),
                        best = chance(&best.advice)
                    ))
                }
            }
        }
    }

    /// This page with a move on its board.
    fn with(&self, shown: &Move) -> Href {
        let Position { board, rack, .. } = self.position;
        let page = address(self.position).with(DEPTH, self.depth.number());
        match shown {
            Move::Play(play) => {
                let spellings = play.without_blanks().spellings(board, rack);
                let spelling = spellings.iter().position(|it| it == play).unwrap_or(0);
                page.with("word", board.main_word(play)).with("spelling", spelling)
            }
            Move::Exchange(tiles) => page.with("word", format!("-{tiles}")),
            Move::Pass | Move::Challenge => page.with("word", "-"),
        }
    }

    fn list(&self, ranked: &[RankedMove], is_done: bool) -> Markup {
        let Self { ctx, depth, .. } = *self;
        let is_exact = ranked.iter().all(|it| it.advice.is_exact);
        html! {
            section.card {
                table.words-candidates {
                    thead {
                        tr {
                            th scope="col" { (t!(ctx, "words-study-move")) }
                            th scope="col" { (t!(ctx, "words-study-score")) }
                            th scope="col" { (t!(ctx, "words-study-equity")) }
                            th scope="col" { (t!(ctx, "words-study-chance")) }
                        }
                    }
                    tbody { @for ranked in ranked { (self.row(ranked)) } }
                }
                @if !is_done {
                    (working(ctx))
                } @else if let Some(deeper) = depth.deeper().filter(|_| !is_exact) {
                    button form=(tray::FORM) formaction=(ctx.url(PATH.href().at("analysis")))
                        name=(DEPTH) value=(deeper.number())
                    {
                        (t!(ctx, "think-longer"))
                    }
                }
                p.hint { (t!(ctx, "words-study-hint")) }
                (wording::word_list(ctx, self.position.board.set()))
            }
        }
    }

    fn row(&self, RankedMove { advice, leave, equity, final_lead }: &RankedMove) -> Markup {
        let Self { ctx, position, chosen, .. } = *self;
        let written = match &advice.advised {
            Move::Play(play) => position.board.main_word(play).to_string(),
            Move::Exchange(tiles) => format!("exchange {tiles}"),
            Move::Pass | Move::Challenge => "pass".into(),
        };
        let is_chosen = chosen == Some(&advice.advised);
        html! {
            tr data-candidate=(written) data-win=(advice.percent()) data-exact[advice.is_exact]
                aria-current=[is_chosen.then_some("true")]
            {
                th scope="row" {
                    a rel="nofollow" href=(ctx.url(self.with(&advice.advised))) {
                        strong { (wording::advised(ctx, &position.board, &advice.advised)) } " "
                        small data-leave=(leave) { (wording::kept(ctx, leave)) }
                    }
                }
                td { (advice.score) }
                td { (ctx.language.decimal((*equity).into(), 1)) }
                td {
                    (chance(advice)) "%"
                    @if let Some(lead) = *final_lead { " " small { (signed(lead)) } }
                }
            }
        }
    }

    /// The ways on from here: to a game, or to the editor.
    fn onward(&self) -> Markup {
        let Self { ctx, position, .. } = *self;
        let level = |level: Level| {
            html! { button name="level" value=(level.number()) { (Words::robot_name(ctx, level)) } }
        };
        let play_on = html! {
            (hidden("game", Words::KIND)) (hidden("mode", "solo")) (hidden("from", position.cgp()))
            @for it in Level::ALL { (level(it)) }
        };
        html! {
            @if position.opponents.len() == 1 {
                details.card {
                    summary { (t!(ctx, "words-study-play-on")) }
                    p.hint { (t!(ctx, "words-study-play-on-hint")) }
                    (post_form(ctx, paths::TABLES, play_on))
                }
            }
            details.card {
                summary { (t!(ctx, "words-unseen")) }
                p.words-unseen {
                    @for (tile, count) in position.unseen().kinds() {
                        (tile.to_string().repeat(count)) " "
                    }
                }
            }
            p.tools {
                a href=(ctx.url(editor::address(&position.cgp()))) { (t!(ctx, "words-study-edit")) }
                a href=(ctx.url(look_up::PATH)) { (t!(ctx, "words-look-up-title")) }
            }
        }
    }

    /// The next player's position after `made`, as CGP. Their rack is known only in an endgame.
    fn after(&self, made: &Move) -> String {
        let position = self.position;
        let mut board = position.board.clone();
        let mut scores = position.scores();
        if let Move::Play(play) = made {
            scores[0] += board.score(play);
            board = board.after(play);
        }
        scores.rotate_left(1);
        let is_known = position.bag() == 0 && position.opponents.len() == 1;
        let rack = if is_known { position.unseen() } else { Tiles::default() };
        cgp::write(&board, &rack, &scores, 0)
    }
}
