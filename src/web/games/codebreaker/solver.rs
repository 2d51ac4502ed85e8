//! Advice for people with a real board on the table. All that the page knows is in its address.

use actix_web::http::StatusCode;
use maud::{Markup, html};

use super::advice::{criterion_words, panel};
use super::comparison::Comparison;
use super::picker::Picker;
use super::solver_input::{RemovedRow, SolverInput, hidden_fields, holes, setup_rules};
use super::{partitions, rows};
use crate::games::codebreaker::engine::{self, Advice, Criterion, FEW_GUESSES};
use crate::games::codebreaker::{Code, Codebreaker, Knowledge, Partition, Setup};
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, Route};
use crate::web::ui::entered_moves::PRESSED;
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, board_heading, hidden, news, notice};
use crate::web::ui::paths;
use crate::web::ui::rule_field::{self, RuleField};
use crate::wording::t;

pub const PATH: Route = Route::new("/solver");

const FORM: &str = "row-form";

pub async fn page(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let mut entered = SolverInput::read(ctx, &query);
    request.require_not_in_play::<Codebreaker>(|game| game.resembles(&entered.known)).await?;
    let asked = entered.known.clone();
    let within = entered.within.filter(|&within| within > 0).map(usize::from);
    let comparison = Comparison::read(ctx, &entered.known, &query);
    let compared = comparison.guesses.clone();
    let (advice, partitions) = request
        .compute(move |budget| {
            let advice = engine::advise(&asked, &Criterion::ALL, within, budget);
            let guesses =
                if compared.is_empty() { advised(advice.as_ref().ok()) } else { compared };
            let partitions = guesses.into_iter().map(|guess| Partition::of(&asked, guess));
            (advice, partitions.collect::<Vec<_>>())
        })
        .await?;
    let clash = advice.as_ref().err().map_or(&[][..], |contradiction| &contradiction.rows);
    if !clash.is_empty() {
        let rows = ctx.language.list(clash.iter().map(usize::to_string));
        entered.error.get_or_insert(t!(
            ctx,
            "solver-contradiction",
            rows = rows,
            count = clash.len()
        ));
    }
    let SolverInput { known, error, editing, two_moves, .. } = &entered;
    let is_solved =
        advice.is_ok() && editing.is_none() && known.rows.last().is_some_and(|row| row.is_hit());
    let use_button = |guess: Code| {
        let href = address(ctx, known, entered.within).with_all(holes(guess)).at("entry");
        html! { a.button.small href=(ctx.url(href)) { (t!(ctx, "solver-use")) } }
    };
    let back = back_link(ctx, paths::LEARN, &t!(ctx, "learn-title"));
    let board = rows::board_class(known.setup);
    let mut fields = hidden_fields(ctx, known);
    fields.extend(entered.within.map(|within| ("within".into(), within.to_string())));
    let body = html! {
        (board_heading(back, &t!(ctx, "solver-title"), Markup::default()))
        div.solver {
            div class=(board) { (entered_rows(ctx, &entered, clash)) }
            div.solver-advice {
                @if let Some(error) = error { (notice(error)) }
                @if let Some(moves) = two_moves { (moves.question(ctx, FORM, PRESSED)) }
                (undo_removal(ctx, &entered))
                @if entered.was_sent_empty { (news(&t!(ctx, "solver-empty-row"))) }
                @if is_solved {
                    (news(&t!(ctx, "solver-solved")))
                } @else if entered.within == Some(0) {
                    (news(&t!(ctx, "solver-out-of-guesses")))
                } @else if let Ok(advice) = &advice {
                    p.centred { (t!(ctx, "code-possible", count = advice.candidates)) }
                    (panel(ctx, advice, &use_button))
                }
            }
            div {
                @if !is_solved { div #entry class=(board) { (row_form(ctx, &entered)) } }
                @if !is_solved && advice.is_ok() {
                    (comparison.card(ctx, known, &partitions, PATH.href().at("split"), &fields))
                }
                (setup_form(ctx, known.setup))
                (method(ctx))
            }
        }
    };
    let mut response = Page::new(t!(ctx, "solver-title"), body)
        .of_game::<Codebreaker>()
        .with_style(partitions::STYLE)
        .in_section(Section::Learn)
        .answer(&request)
        .await;
    if error.is_some() || two_moves.is_some() || comparison.error.is_some() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}

/// The first two different guesses of the advice.
fn advised(advice: Option<&Advice>) -> Vec<Code> {
    let mut guesses = advice.into_iter().flat_map(|advice| &advice.picks).map(|pick| pick.guess);
    let first = guesses.next();
    first.into_iter().chain(guesses.find(|&guess| Some(guess) != first)).collect()
}

fn method(ctx: &PageContext) -> Markup {
    html! {
        details.card {
            summary { (t!(ctx, "solver-method")) }
            ul {
                @for criterion in Criterion::ALL {
                    @let (name, asks) = criterion_words(ctx, criterion);
                    li { strong { (name) } ": " (asks) }
                }
            }
            p { (t!(ctx, "code-guide-engine")) }
        }
    }
}

/// The address of the page for `known`, with `within` guesses left.
fn address(ctx: &PageContext, known: &Knowledge, within: Option<u8>) -> Href {
    PATH.href()
        .with_all(hidden_fields(ctx, known))
        .with_all(within.map(|within| ("within", within)))
}

fn entered_rows(ctx: &PageContext, entered: &SolverInput, clash: &[usize]) -> Markup {
    let known = &entered.known;
    let without = |number| ctx.url(address(ctx, known, entered.within).with("remove", number));
    let edit =
        |number| ctx.url(address(ctx, known, entered.within).with("edit", number).at("entry"));
    html! {
        @if known.rows.is_empty() { p.first-hint { (t!(ctx, "solver-hint")) } }
        ol.rows {
            @for (index, &row) in known.rows.iter().enumerate() {
                @let number = index + 1;
                li.flagged[clash.contains(&number) || entered.editing == Some(index)] data-row=(row)
                    id=[(number == known.rows.len()).then_some("latest")]
                {
                    a.edit href=(edit(number)) title=(t!(ctx, "solver-edit", row = number)) {
                        (rows::row(ctx, row))
                    }
                    a.strike href=(without(number))
                        aria-label=(t!(ctx, "solver-remove", row = number))
                    {
                        "×"
                    }
                }
            }
        }
        @if !known.rows.is_empty() { p.count { (t!(ctx, "solver-edit-hint")) } }
    }
}

/// Says which row has just been removed, with a link that puts it back.
fn undo_removal(ctx: &PageContext, entered: &SolverInput) -> Markup {
    let Some(RemovedRow { index, row, within }) = entered.removed else { return Markup::default() };
    let mut known = entered.known.clone();
    known.rows.insert(index, row);
    let before = address(ctx, &known, within);
    html! {
        p.news role="status" {
            (t!(ctx, "solver-removed", row = (index + 1))) " "
            a.roomy href=(ctx.url(before)) { (t!(ctx, "solver-undo")) }
        }
    }
}

/// The form for one row. Sending it scrolls to the latest row, which has the advice under it.
fn row_form(ctx: &PageContext, entered: &SolverInput) -> Markup {
    let SolverInput { known, editing, form, .. } = entered;
    let keys = 0..=known.setup.pegs() as u8;
    let left = entered.within_after_form().map(|within| within.to_string()).unwrap_or_default();
    let mut within = RuleField::number("within", t!(ctx, "solver-within"), left, 0..=FEW_GUESSES);
    within.options.push((String::new(), t!(ctx, "solver-within-more")));
    let answer = [
        RuleField::number("black", t!(ctx, "solver-black"), 0, keys.clone()),
        RuleField::number("white", t!(ctx, "solver-white"), 0, keys),
        within,
    ];
    let buttons = html! {
        (rule_field::inputs(&answer, form))
        button.primary {
            @match editing {
                Some(index) => (t!(ctx, "solver-edit", row = (index + 1))),
                None => (t!(ctx, "solver-add"))
            }
        }
    };
    let typed = if entered.two_moves.is_some() { Fields::NONE } else { form };
    let picker = Picker { ctx, setup: known.setup, last: None, typed, takes_focus: false };
    html! {
        form id=(FORM) action=(ctx.url(PATH.href().at("latest"))) autocomplete="off" {
            @for (name, value) in hidden_fields(ctx, known) { (hidden(&name, value)) }
            @if let Some(index) = editing { (hidden("edit", index + 1)) }
            // Not `lang`, which the language switch would change under what was typed.
            (hidden("letters", ctx.language.tag()))
            (picker.draw(buttons))
        }
    }
}

fn setup_form(ctx: &PageContext, setup: Setup) -> Markup {
    let form = setup_rules(ctx, setup);
    html! {
        details.card {
            summary { (t!(ctx, "solver-new")) }
            form.last-first action=(ctx.url(PATH)) {
                button { (t!(ctx, "solver-start")) }
                div {
                    (rule_field::inputs(&form.fields, Fields::NONE))
                    (form.extras(Fields::NONE))
                }
            }
        }
    }
}
