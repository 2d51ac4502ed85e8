//! The review of a finished game, one player at a time: the sentence, the curve, the guess that
//! mattered, and the rest.

use maud::{Markup, html};

use super::analysis::CodeAnalysis;
use super::{curve, deductions, guess, retry, rows, rules, share, skill};
use crate::app::reviews::Finished;
use crate::base::ids::GameKey;
use crate::games::codebreaker::engine::has_par;
use crate::games::codebreaker::jobs::CodeReview;
use crate::games::codebreaker::review::GuessReview;
use crate::games::codebreaker::{Board, Codebreaker, Ending, Knowledge};
use crate::games::{Seat, Skill};

use crate::games::codebreaker::drill::Drill;
use crate::table::ContestId;
use crate::web::games::drills;
use crate::web::http::{Fields, Href, JobClient, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::contests::{self, FollowUntil};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::page::Page;
use crate::web::ui::parts::date;
use crate::web::ui::paths;
use crate::web::ui::review::STYLE as REVIEW_STYLE;
use crate::web::ui::review::{pending_section, way_back, working};
use crate::wording::t;

type FinishedGame = Finished<Codebreaker>;

/// A guess with no bad mark must have lost this much to be highlighted instead of the largest
/// stroke of luck.
const WORTH_MENTION: f64 = 0.05;

pub fn address(key: GameKey, seat: Seat) -> Href {
    paths::REVIEW.of(key).with("seat", seat.number())
}

pub async fn headline(
    jobs: JobClient<'_>,
    ctx: &PageContext,
    game: &FinishedGame,
    seat: Seat,
) -> Result<Option<String>, WebError> {
    let ending = game.view.ending.as_ref().ok_or(WebError::NoSuchGame)?;
    let board =
        ending.boards.iter().find(|board| board.seat == seat).ok_or(WebError::NoSuchGame)?;
    let setup = game.view.rules.setup;
    let review = jobs.get(CodeReview::new(setup, board), Some(game.key)).await?.output;
    let review = review.filter(|review| review.skill.is_some());
    Ok(review.map(|review| skill::sentence(ctx, setup, board, &review.guesses, None)))
}

pub async fn page(request: &RequestContext, game: &FinishedGame, query: &Fields) -> Reply {
    let ctx = &request.page;
    let ending = game.view.ending.as_ref().ok_or(WebError::NoSuchGame)?;
    let asked = query.parsed::<u8>("seat").and_then(|number| number.try_into().ok());
    let seat = asked.or(game.seat_of(request.player_id()));
    let board =
        ending.boards.iter().find(|board| Some(board.seat) == seat).or(ending.boards.first());
    let board = board.ok_or(WebError::NoSuchGame)?;
    if let Some(number) = query.parsed("turn") {
        return retry::page(request, game, board, number, query).await;
    }
    let analysis = CodeAnalysis::fetch(request.jobs(), game, ending, board).await?;
    let is_done = analysis.is_done;
    let is_own = game.only_seat_of(request.player_id()) == Some(board.seat);
    let review_page = ReviewPage { ctx, game, board, analysis: &analysis, is_own };
    let move_of = |position: &str| Some(position.parse::<Drill>().ok()?.known.rows.len() + 1);
    let drills = drills::from_game::<Codebreaker>(request, game.key, is_done, move_of).await?;
    let body = html! {
        (way_back(request, game.key).await?)
        header.heading { h1 { (t!(ctx, "review-title")) } p.hint { (date(ctx, game.ended_on)) } }
        @if ending.boards.len() > 1 { (review_page.tabs()) }
        (pending_section(ctx, is_done, html! { div.columns {
            div {
                (review_page.verdict(ending, is_done)) (review_page.curve())
                @if is_done { (review_page.turning_point()) }
            }
            div { (review_page.guesses()) (drills) (review_page.sharing()) (method(ctx)) }
        } }))
    };
    let mut page =
        Page::new(t!(ctx, "review-title"), body).of_game::<Codebreaker>().with_style(REVIEW_STYLE);
    if let Some(round) = game.round.filter(|round| matches!(round.contest, ContestId::Event(_))) {
        page = page.with_htmx(contests::follower(ctx, round, FollowUntil::NextRound));
    }
    Ok(page.refreshing_until(ctx, is_done).unlisted().answer(request).await)
}

fn method(ctx: &PageContext) -> Markup {
    html! {
        details.card {
            summary { (t!(ctx, "review-method-title")) }
            p { (t!(ctx, "review-method-par")) }
            p { (t!(ctx, "review-method")) }
        }
    }
}

/// One player's review, as far as it has come.
struct ReviewPage<'a> {
    ctx: &'a PageContext,
    game: &'a FinishedGame,
    board: &'a Board,
    analysis: &'a CodeAnalysis,
    /// Whether that player is the reader.
    is_own: bool,
}

impl ReviewPage<'_> {
    fn name(&self, seat: Seat) -> String {
        Codebreaker::name(self.ctx, self.game.who(seat))
    }

    fn tabs(&self) -> Markup {
        html! {
            nav.chips.tabs aria-label=(t!(self.ctx, "players-title")) {
                @for (seat, _) in self.game.players() {
                    a.button.small href=(self.ctx.url(address(self.game.key, seat)))
                        aria-current=[(seat == self.board.seat).then_some("page")]
                    {
                        bdi { (self.name(seat)) }
                    }
                }
            }
        }
    }

    fn verdict(&self, ending: &Ending, is_done: bool) -> Markup {
        let Self { ctx, game, board, analysis, is_own } = *self;
        let name = (!is_own).then(|| self.name(board.seat));
        html! {
            section.board.verdict {
                (rows::secret(ctx, ending.secret))
                @if analysis.skills.iter().any(|(seat, _)| *seat == board.seat) {
                    p #sentence {
                        (skill::sentence(
                            ctx,
                            game.view.rules.setup,
                            board,
                            &analysis.guesses,
                            name.as_deref()
                        ))
                    }
                }
                @if is_done { (self.best_and_luckiest(ending)) } @else { (working(ctx)) }
                p.hint { (rules::describe(ctx, &game.view.rules)) }
            }
        }
    }

    /// Who played best and who was luckiest, of those who guessed. Best is by the average loss for
    /// each guess, since someone who left early has had less chance to lose anything.
    fn best_and_luckiest(&self, ending: &Ending) -> Markup {
        let guessed = |seat| {
            ending
                .boards
                .iter()
                .find(|board| board.seat == seat)
                .map_or(0, |board| board.turns.len())
        };
        let mut skills = self.analysis.skills.clone();
        skills.retain(|&(seat, _)| guessed(seat) > 0);
        skills.sort_by_key(|&(seat, _)| seat);
        let leaders = |merit: &dyn Fn(Seat, Skill) -> f64| {
            let best =
                skills.iter().map(|&(seat, skill)| merit(seat, skill)).fold(f64::MIN, f64::max);
            let leaders = skills.iter().filter(|&&(seat, skill)| merit(seat, skill) > best - 1e-9);
            self.ctx.language.list(leaders.map(|&(seat, _)| self.name(seat)))
        };
        html! {
            @if skills.len() > 1 {
                dl.summary.honours {
                    div {
                        dt { (t!(self.ctx, "review-played-best")) }
                        dd #played-best {
                            (leaders(&|seat, skill| -skill.lost / guessed(seat) as f64))
                        }
                    }
                    div {
                        dt { (t!(self.ctx, "review-luckiest")) }
                        dd #luckiest { (leaders(&|_, skill| skill.lucky)) }
                    }
                }
            }
        }
    }

    fn curve(&self) -> Markup {
        let curves = &self.analysis.curves;
        html! {
            @if !curves.is_empty() {
                (curve::figure(
                    self.ctx,
                    self.game.view.rules.setup,
                    curves,
                    |seat| self.name(seat)
                ))
            }
        }
    }

    /// The guess that cost most, or if none cost much, the one with the luckiest or unluckiest
    /// answer.
    fn turning_point(&self) -> Markup {
        let ctx = self.ctx;
        let setup = self.game.view.rules.setup;
        let guesses = &self.analysis.guesses;
        let skills = || {
            guesses
                .iter()
                .enumerate()
                .filter_map(|(index, guess)| Some((index, guess, guess.skill(setup)?)))
        };
        let costly = skills().filter(|(_, guess, skill)| {
            guess.is_mistake() || skill.lost >= WORTH_MENTION && !guess.is_best()
        });
        // A last chance that is thrown away costs the game, which is more than any number of
        // guesses.
        let weight = |guess: &GuessReview, skill: Skill| (guess.turn.last_allowed, skill.rank());
        let costliest = costly.max_by_key(|&(_, guess, skill)| weight(guess, skill));
        let luckiest =
            skills().max_by(|one, other| one.2.lucky.abs().total_cmp(&other.2.lucky.abs()));
        let Some((index, guess, Skill { lost, lucky })) = costliest.or(luckiest) else {
            return Markup::default();
        };
        let why = match (costliest, has_par(setup)) {
            (Some(_), _) if guess.turn.last_allowed => {
                t!(ctx, "review-mattered-last", count = guess.candidates)
            }
            (Some(_), true) => {
                t!(ctx, "review-mattered-cost", lost = skill::amount(ctx, setup, lost))
            }
            (Some(_), false) => {
                t!(ctx, "review-mattered-loss", loss = skill::amount(ctx, setup, lost))
            }
            (None, _) if lucky > 0.0 => t!(ctx, "review-mattered-lucky"),
            (None, _) => t!(ctx, "review-mattered-unlucky"),
        };
        html! {
            section.card.guess data-mattered=(index + 1) {
                h2 { (t!(ctx, "review-mattered", number = (index + 1))) }
                div.line { (rows::row(ctx, guess.turn.row)) (guess::mark(ctx, guess, false)) }
                p { (why) }
                (self.deductions(index))
                (self.try_again(index))
            }
        }
    }

    fn deductions(&self, index: usize) -> Markup {
        let known = Knowledge::after(self.game.view.rules.setup, &self.board.turns[..index]);
        let guess = self.board.turns[index].row.guess;
        self.analysis
            .deductions
            .get(index)
            .map(|deduced| deductions::list(self.ctx, deduced, &known.rows, guess))
            .unwrap_or_default()
    }

    fn try_again(&self, index: usize) -> Markup {
        let guess = &self.analysis.guesses[index];
        let again = address(self.game.key, self.board.seat).with("turn", index + 1);
        html! {
            @if guess.candidates > 1 || !guess.could_win {
                a.button href=(self.ctx.url(again)) { (t!(self.ctx, "review-try-again")) }
            }
        }
    }

    /// Each guess as a line that can be expanded.
    fn guesses(&self) -> Markup {
        let ctx = self.ctx;
        html! {
            @if !self.board.turns.is_empty() {
                section.card.guesses {
                    h2 { (t!(ctx, "review-every-guess")) }
                    @for (index, turn) in self.board.turns.iter().enumerate() {
                        @let row = html! { span.number { (index + 1) } (rows::row(ctx, turn.row)) };
                        @match self.analysis.guesses.get(index) {
                            None => div.line { (row) },
                            Some(guess) => details.guess {
                                summary.line { (row) (guess::mark(ctx, guess, true)) }
                                (self.deductions(index))
                                dl.facts {
                                    (guess::skill(ctx, guess))
                                    (guess::luck(ctx, self.game.view.rules.setup, guess))
                                }
                                (self.try_again(index))
                                (guess::best(ctx, guess))
                            },
                        }
                    }
                }
            }
        }
    }

    fn sharing(&self) -> Markup {
        let Self { ctx, game, board, is_own, .. } = *self;
        html! {
            @if is_own
                && game.round.is_none()
                && game.players().count() == 1
                && ctx.is_offered::<Codebreaker>()
            {
                section.card {
                    (share::challenge_form(ctx, paths::CHALLENGE_OF_GAME.of(game.key)))
                }
            }
            details.card {
                summary { (t!(ctx, "review-share")) }
                (share::result(
                    ctx,
                    &game.view.rules,
                    board,
                    address(game.key, board.seat),
                    game.round
                ))
            }
        }
    }
}
