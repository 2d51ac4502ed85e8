//! The map of first stones, which shows for each size which of them to swap.

use maud::{Markup, html};

use super::{STUDY_STYLE, board, study, wording};
use crate::games::hex::first_stones::{FirstStone, FirstStones, SwapVerdict};
use crate::games::hex::robot::is_solved;
use crate::games::hex::{Hex, Observation, Size, Start, Variant};
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, Route};
use crate::web::ui::form_error::FormError;
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, board_heading, hidden};
use crate::web::ui::{paths, review};
use crate::wording::t;

pub const PATH: Route = Route::new("/hex/first-stones");

const FORM: &str = "first-stone";
const VERDICTS: [SwapVerdict; 3] = [SwapVerdict::Swap, SwapVerdict::Even, SwapVerdict::Leave];

pub fn address(size: Size, variant: Variant) -> Href {
    PATH.href().with("size", size.get()).with("variant", variant.key())
}

pub async fn page(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let size = query.filled("size").map_or(Ok(Size::DEFAULT), str::parse::<Size>);
    let error = size.is_err().then(|| FormError::Invalid(t!(ctx, "hex-line-size")));
    let size = size.unwrap_or(Size::DEFAULT);
    let variant = query.parsed("variant").map_or(Variant::Open, Variant::opened);
    request.require_not_in_play::<Hex>(|game| game.awaits_swap_choice(size, variant)).await?;
    let found = request.jobs().get(FirstStones::new(size, variant), None).await?;
    let stones = found.output.as_deref().map_or(&[][..], Vec::as_slice);

    let marks = html! { @for &stone in stones { (mark(stone)) } };
    let layers = html! {
        (review::second_pending_section(board::layer(size, marks)))
        (board::buttons(ctx, size, FORM, &|_| true))
    };
    let lists =
        html! { @if found.is_done { (lists(ctx, stones)) } @else { (review::working(ctx)) } };
    let title = t!(ctx, "hex-first-stones");
    let body = html! {
        (board_heading(back_link(ctx, paths::LEARN, &t!(ctx, "learn-title")), &title, html! {}))
        @if let Some(error) = &error { (error.notice(ctx)) }
        div.columns {
            div.play.stepped {
                p.hex-news {
                    strong { (wording::variant(ctx, variant)) " " (size.get()) "×" (size.get()) }
                    " "
                    @for verdict in VERDICTS {
                        span class={ "hex-key " (key(verdict)) } { (label(ctx, verdict)) } " "
                    }
                }
                (board::covered(ctx, &Observation::new(Start::new(size, variant, true)), layers))
                form id=(FORM) action=(ctx.url(study::PATH)) {
                    (hidden("variant", variant.key())) (hidden("line", size.get()))
                }
            }
            div.aside {
                section.card {
                    p { (review::pending_caption(&advice(ctx, stones))) }
                    @if is_solved(variant, size) { p { (t!(ctx, "hex-first-stones-solved")) } }
                    p.hint { (t!(ctx, "hex-first-stones-figures")) }
                    (review::pending_section(ctx, found.is_done, lists))
                }
                form.card action=(ctx.url(PATH)) { (study::board_choice(ctx, "size", size)) }
            }
        }
    };
    let page = Page::new(title, body).of_game::<Hex>().with_style(STUDY_STYLE);
    let page = page.in_section(Section::Learn).refreshing_until(ctx, found.is_done);
    let response = page.answer(&request).await;
    Ok(match error {
        Some(error) => error.finish(response),
        None => response,
    })
}

/// How to use the map. In Rex on an odd board there is no stone to swap, and none that is even.
fn advice(ctx: &PageContext, stones: &[FirstStone]) -> Markup {
    let leaves_all = !stones.is_empty() && stones.iter().all(|it| it.verdict == SwapVerdict::Leave);
    html! {
        @if leaves_all { (t!(ctx, "hex-first-stones-all-behind")) }
        @else { (t!(ctx, "hex-first-stones-hint")) }
    }
}

fn key(verdict: SwapVerdict) -> &'static str {
    ["swap", "even", "leave"][verdict as usize]
}

fn label(ctx: &PageContext, verdict: SwapVerdict) -> String {
    match verdict {
        SwapVerdict::Swap => t!(ctx, "hex-first-swap"),
        SwapVerdict::Even => t!(ctx, "hex-first-even"),
        SwapVerdict::Leave => t!(ctx, "hex-first-leave"),
    }
}

fn mark(FirstStone { cell, chance, verdict }: FirstStone) -> Markup {
    let (x, y) = board::centre(cell);
    html! {
        g class={ "hex-first " (key(verdict)) } {
            circle cx=(x) cy=(y) r="22" {}
            text x=(x) y=(y) { (board::short_chance(chance)) }
        }
    }
}

/// The map in words.
fn lists(ctx: &PageContext, stones: &[FirstStone]) -> Markup {
    html! {
        @for verdict in VERDICTS {
            @let cells = stones.iter().filter(|stone| stone.verdict == verdict);
            @let cells: Vec<_> = cells.map(|stone| stone.cell).collect();
            @if !cells.is_empty() {
                details open[verdict == SwapVerdict::Even] {
                    summary { (label(ctx, verdict)) " (" (cells.len()) ")" }
                    p data-first-stones=(key(verdict)) { (wording::cells(&cells)) }
                }
            }
        }
    }
}
