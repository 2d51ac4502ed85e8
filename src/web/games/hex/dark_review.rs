//! The review of a Dark Hex game: what the player could know at each try, beside where the stones
//! really were.

use maud::{Markup, html};

use super::graph::{self, HEIGHT, WIDTH};
use super::replay::{ReplayPage, ReviewMarkup};
use super::wording::percent;
use super::{board, wording};
use crate::games::hex::dark_review::{Grade, Luck, Review, TryReview};
use crate::games::hex::jobs::HexReview;
use crate::games::hex::{Colour, Perspective, robot};
use crate::web::http::{JobClient, PageContext};
use crate::web::ui::ratings::change;
use crate::wording::t;

pub async fn review_markup(jobs: JobClient<'_>, page: &ReplayPage<'_>) -> ReviewMarkup {
    let ctx = page.ctx;
    let transcript = page.transcript();
    let Some(reviewer) = HexReview::new(transcript).filter(|_| !transcript.plies().is_empty())
    else {
        return ReviewMarkup::default();
    };
    let analysis = jobs.get(reviewer, page.replay.key).await;
    let review = analysis.as_ref().ok().and_then(|analysis| analysis.output.as_deref()?.dark());
    // A try is reviewed only if the chosen perspective can see it.
    let by = page
        .ply
        .checked_sub(1)
        .map(|before| transcript.observation(Perspective::Spectator, before).mover());
    let by = by.filter(|&by| [Perspective::All, Perspective::Of(by)].contains(&page.perspective.1));
    let tried = by.and(review).and_then(|review| review.tries.get(page.ply - 1));
    let card = html! {
        section.card {
            h2 { (t!(ctx, "hex-dark-title")) }
            @if let Some(review) = review {
                (chances(review, page))
                @for colour in Colour::BOTH { (player_summary(review, colour, page)) }
            }
            @if let Err(error) = &analysis { p.hint { (error.message(ctx)) } }
            p.hint {
                (t!(ctx, "hex-dark-hint"))
                @if review.is_some_and(|review| review.is_hurried) {
                    " " (t!(ctx, "hex-graph-hurried"))
                }
            }
        }
    };
    ReviewMarkup {
        marks: html! {
            @if let Some(by) = by { (hidden_stones(by, page)) }
            @if let Some(tried) = tried.filter(|tried| tried.evaluation.preferred != tried.cell) {
                (board::mark(tried.evaluation.preferred, "★", true))
            }
        },
        grade: html! {
            @if let Some((key, word)) = tried.map(|tried| grade(ctx, tried.grade())) {
                span class={ "hex-grade " (key) } { (word) }
            }
        },
        verdict: html! {
            @if let Some(by) = by {
                section.card {
                    @if let Some(tried) = tried { (verdict(ctx, tried)) } (shading(by, page))
                }
            }
        },
        card,
        is_pending: analysis.as_ref().is_ok_and(|analysis| !analysis.is_done),
    }
}

/// The beliefs of `by` before their try, and a ring for each opposing stone that the board does not
/// show.
fn hidden_stones(by: Colour, page: &ReplayPage) -> Markup {
    let transcript = page.transcript();
    let [shown, all] = [page.perspective.1, Perspective::All]
        .map(|perspective| *transcript.observation(perspective, page.ply).board());
    html! {
        (board::heat(
            by.other(),
            &robot::beliefs(&transcript.observation(Perspective::Of(by), page.ply - 1)),
            &shown
        ))
        @for cell in all.stones(by.other()).filter(|&cell| shown.at(cell).is_none()) {
            (board::hidden_stone_ring(by.other(), cell))
        }
    }
}

fn shading(by: Colour, page: &ReplayPage) -> Markup {
    let ctx = page.ctx;
    let name = page.replay.name(page.ctx, by);
    let own = wording::colour(ctx, by);
    let other = wording::colour(ctx, by.other());
    html! {
        p.hint {
            @if page.replay.robots[by.index()] {
                (t!(ctx, "hex-heat-robot", name = name, other = other))
            }
            @else { (t!(ctx, "hex-heat", own = own, other = other)) }
            @if page.perspective.1 != Perspective::All { " " (t!(ctx, "hex-ghosts")) }
        }
    }
}

fn grade(ctx: &PageContext, grade: Grade) -> (&'static str, String) {
    match grade {
        Grade::Good => ("good", t!(ctx, "code-mark-sound")),
        Grade::Inaccuracy => ("inaccuracy", t!(ctx, "code-mark-inaccuracy")),
        Grade::Mistake => ("mistake", t!(ctx, "code-mark-mistake")),
        Grade::Blunder => ("blunder", t!(ctx, "code-mark-blunder")),
    }
}

fn verdict(ctx: &PageContext, tried: &TryReview) -> Markup {
    let (key, word) = grade(ctx, tried.grade());
    let evaluation = tried.evaluation;
    let better = format!("{}\u{a0}★", evaluation.preferred);
    let risk = percent(evaluation.risk);
    let luck = change(percent(tried.luck()));
    html! {
        p {
            strong data-grade=(key) { (tried.cell) ": " (word) "." } " "
            (t!(ctx, "hex-try-chance", chance = percent(evaluation.chance()))) " "
            @if evaluation.preferred == tried.cell { (t!(ctx, "hex-try-preferred")) }
            @else if tried.grade() == Grade::Good { (t!(ctx, "hex-try-as-good", better = better)) }
            @else { (t!(ctx, "hex-swing", points = percent(evaluation.loss), better = better)) }
        }
        p data-luck=(percent(tried.luck())) {
            @if tried.is_hit { (t!(ctx, "hex-luck-hit", chance = risk, luck = luck)) }
            @else { (t!(ctx, "hex-luck-free", chance = (100 - risk), luck = luck)) }
        }
    }
}

/// The graph of each player's chance at each of their tries, from their own knowledge. The two need
/// not add up to 1.
fn chances(review: &Review, page: &ReplayPage) -> Markup {
    let plies = page.transcript().plies().len() as f32;
    let point = |(number, tried): (usize, &TryReview)| {
        format!(
            "{:.0},{:.0} ",
            WIDTH * number as f32 / plies,
            HEIGHT * (1.0 - tried.evaluation.chance())
        )
    };
    let content = html! {
        rect.ground width=(WIDTH) height=(HEIGHT) {}
        @for colour in Colour::BOTH {
            polyline class={ "own-" (colour.key()) }
                points=(review.of(colour).map(point).collect::<String>()) {}
        }
    };
    graph::frame(&t!(page.ctx, "hex-dark-graph-label"), page, content)
}

/// How a player chose and what luck they had, with links to the worst of each.
fn player_summary(review: &Review, colour: Colour, page: &ReplayPage) -> Markup {
    let ctx = page.ctx;
    let slips = review.of(colour).filter(|(_, tried)| tried.grade() > Grade::Good).count();
    let (luck_key, luck) = match review.luck(colour) {
        Luck::Bad => ("bad", t!(ctx, "hex-luck-bad")),
        Luck::Even => ("even", t!(ctx, "hex-luck-even")),
        Luck::Good => ("good", t!(ctx, "hex-luck-good")),
    };
    html! {
        p data-total-luck=(luck_key) {
            (board::chip(colour)) strong { bdi { (page.replay.name(ctx, colour)) } } ": "
            @if slips == 0 { (t!(ctx, "hex-choices-good")) }
            @else { (t!(ctx, "hex-choices-slips", count = slips)) }
            " " (luck)
        }
        div.hex-worst {
            (worst_choices(&review.mistakes(colour), page))
            (worst_luck(&review.worst_luck(colour), page))
        }
    }
}

fn worst_choices(tries: &[(usize, &TryReview)], page: &ReplayPage) -> Markup {
    let ctx = page.ctx;
    let items = html! {
        @for &(number, tried) in tries {
            li data-slip=(number) {
                (listed_try(number, tried, page))
                (grade(ctx, tried.grade()).1) (points(ctx, -tried.evaluation.loss))
            }
        }
    };
    html! { @if !tries.is_empty() { (titled_list(&t!(ctx, "hex-worst-choices"), items)) } }
}

fn worst_luck(tries: &[(usize, &TryReview)], page: &ReplayPage) -> Markup {
    let ctx = page.ctx;
    let items = html! {
        @for &(number, tried) in tries {
            li data-unlucky=(number) {
                (listed_try(number, tried, page))
                @if tried.is_hit { (t!(ctx, "hex-unlucky-hit")) }
                @else { (t!(ctx, "hex-unlucky-free")) }
                (points(ctx, tried.luck()))
            }
        }
    };
    html! { @if !tries.is_empty() { (titled_list(&t!(ctx, "hex-worst-luck"), items)) } }
}

fn titled_list(title: &str, items: Markup) -> Markup {
    html! { div { h3 { (title) } ul.hex-swings { (items) } } }
}

fn listed_try(number: usize, tried: &TryReview, page: &ReplayPage) -> Markup {
    html! {
        a.roomy href=(page.url_showing(number, tried.by)) {
            (t!(page.ctx, "hex-swing-move", number = number))
        }
        ", " (tried.cell) ": "
    }
}

fn points(ctx: &PageContext, gain: f32) -> Markup {
    html! { " " span.hint { (t!(ctx, "hex-points", points = change(percent(gain)))) } }
}
