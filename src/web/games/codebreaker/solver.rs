//! Advice for people with a real board on the table. All that the page knows is in its address.

use actix_web::http::StatusCode;
use maud::{Markup, html};

use super::advice::{GAMBLE_WITHIN, panel};
use super::picker::{self, Picker};
use super::{rows, rules};
use crate::games::codebreaker::engine::{self, Criterion};
use crate::games::codebreaker::{BadRow, Code, Codebreaker, HouseRules, Knowledge, Row, Setup};
use crate::web::http::{Fields, Href, Reader, Reply, Route, Visit};
use crate::web::ui::face::GameFace;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{hidden, notice};
use crate::web::ui::rule_field::{self, RuleField};
use crate::web::ui::rule_form::RuleForm;
use crate::wording::pegs::{answer_in_words, explain_code};
use crate::wording::t;

pub const PATH: Route = Route::new("/solver");

/// The rows entered so far, and the first thing wrong with the request.
struct Entered {
    known: Knowledge,
    fault: Option<String>,
    /// Whether the form's new row was taken, so that the form starts afresh.
    took_row: bool,
}

pub async fn page(visit: Visit, query: Fields) -> Reply {
    let reader = &visit.reader;
    let Entered { known, mut fault, took_row } = read(reader, &query);
    let within = query.parsed::<u8>("within").filter(|within| (1..=GAMBLE_WITHIN).contains(within));
    let asked = known.clone();
    let advice = visit
        .compute(move |budget| {
            engine::advise(&asked, &Criterion::ALL, within.map(usize::from), budget)
        })
        .await?;
    let clash = advice.as_ref().err().map_or(&[][..], |contradiction| &contradiction.rows);
    if !clash.is_empty() {
        let rows = reader.language.list(clash.iter().map(usize::to_string));
        fault =
            fault.or(Some(t!(reader, "solver-contradiction", rows = rows, count = clash.len())));
    }
    let is_solved = advice.is_ok() && known.rows.last().is_some_and(|row| row.is_hit());
    let use_button = |guess: Code| {
        let pegs = (1..).zip(guess.pegs()).map(|(hole, peg)| (format!("peg{hole}"), peg.digit()));
        html! { a.button.small href=(reader.url(address(reader, &known).with_all(pegs))) { (t!(reader, "solver-use")) } }
    };
    let body = html! {
        h1 { (t!(reader, "solver-title")) }
        div.columns {
            div {
                @if let Some(fault) = &fault { (notice(fault)) }
                div.board {
                    (entered_rows(reader, &known, clash))
                    @if !is_solved { (row_form(reader, &known, if took_row { Fields::NONE } else { &query })) }
                }
                @if is_solved { p.news { (t!(reader, "solver-solved")) } }
            }
            div.aside {
                @if let (Ok(advice), false) = (&advice, is_solved) {
                    p.centred { (t!(reader, "code-possible", count = advice.candidates)) }
                    (panel(reader, advice, &use_button))
                }
                (setup_form(reader, known.setup))
            }
        }
    };
    let mut response = Page::new(t!(reader, "solver-title"), body)
        .with_stylesheet(Codebreaker::STYLESHEET)
        .answer(&visit)
        .await;
    if fault.is_some() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}

fn read(reader: &Reader, query: &Fields) -> Entered {
    let mut setup = Setup::CLASSIC;
    let mut fault = rules::put_setup(&mut RuleForm::sent(reader, query), &mut setup).err();
    let mut rows = Vec::new();
    let mut take = |row: Result<Row, BadRow>| {
        let most = usize::from(*HouseRules::GUESSES.end());
        let taken = match row {
            Ok(_) if rows.len() == most => Err(t!(reader, "solver-too-many", most = most)),
            row => row.map_err(|bad| explain_row(reader, setup, rows.len() + 1, bad)),
        };
        taken.map(|row| rows.push(row)).map_err(|cause| _ = fault.get_or_insert(cause)).is_ok()
    };
    for text in query.all("row") {
        take(setup.read_row(text, picker::letters_of(query)));
    }
    let is_new_row = query.get("black").is_some() && picker::is_filled(setup, query);
    let took_row = is_new_row && take(new_row(setup, query));
    Entered { known: Knowledge { setup, rows }, fault, took_row }
}

/// The row in the form: typed whole, or a guess with the answer chosen beside it.
fn new_row(setup: Setup, query: &Fields) -> Result<Row, BadRow> {
    let text = match query.filled("move").filter(|typed| typed.contains('=')) {
        Some(typed) => typed.to_owned(),
        None => {
            let guess = picker::read(setup, None, query).map_err(BadRow::Code)?;
            format!(
                "{guess}={},{}",
                query.get("black").unwrap_or("0"),
                query.get("white").unwrap_or("0")
            )
        }
    };
    setup.read_row(&text, picker::letters_of(query))
}

fn explain_row(reader: &Reader, setup: Setup, number: usize, bad: BadRow) -> String {
    let cause = match bad {
        BadRow::Form => t!(reader, "solver-bad-form"),
        BadRow::Code(fault) => explain_code(reader.language, setup, fault),
        BadRow::Answer(answer) => {
            t!(
                reader,
                "solver-bad-answer",
                answer = answer_in_words(reader.language, answer),
                pegs = setup.pegs()
            )
        }
    };
    t!(reader, "solver-bad-row", row = number, cause = cause)
}

/// The fields that carry `known` from one page to the next.
fn carried(reader: &Reader, known: &Knowledge) -> Vec<(String, String)> {
    let setup =
        setup_rules(reader, known.setup).fields.into_iter().map(|field| (field.name, field.value));
    setup.chain(known.rows.iter().map(|row| ("row".to_owned(), row.to_string()))).collect()
}

fn address(reader: &Reader, known: &Knowledge) -> Href {
    PATH.href().with_all(carried(reader, known))
}

fn entered_rows(reader: &Reader, known: &Knowledge, clash: &[usize]) -> Markup {
    let without = |index| {
        let mut known = known.clone();
        known.rows.remove(index);
        reader.url(address(reader, &known))
    };
    html! {
        @if known.rows.is_empty() { p.first-hint { (t!(reader, "solver-hint")) } }
        ol.rows {
            @for (index, &row) in known.rows.iter().enumerate() {
                li.flagged[clash.contains(&(index + 1))] data-row=(row) {
                    (rows::row(reader, row))
                    a.strike href=(without(index)) aria-label=(t!(reader, "solver-remove", row = (index + 1))) { "×" }
                }
            }
        }
    }
}

fn row_form(reader: &Reader, known: &Knowledge, typed: &Fields) -> Markup {
    let keys = 0..=known.setup.pegs() as u8;
    let mut within =
        RuleField::number("within", t!(reader, "solver-within"), "", 1..=GAMBLE_WITHIN);
    within.options.insert(0, (String::new(), t!(reader, "solver-within-more")));
    let answer = [
        RuleField::number("black", t!(reader, "solver-black"), 0, keys.clone()),
        RuleField::number("white", t!(reader, "solver-white"), 0, keys),
        within,
    ];
    let buttons = html! { (rule_field::selects(&answer, typed)) button.primary { (t!(reader, "solver-add")) } };
    html! {
        form action=(reader.url(PATH)) autocomplete="off" {
            @for (name, value) in carried(reader, known) { (hidden(&name, value)) }
            (hidden("lang", reader.language.tag()))
            (Picker { reader, setup: known.setup, last: None, typed }.draw(buttons))
        }
    }
}

fn setup_rules(reader: &Reader, mut setup: Setup) -> RuleForm<'_> {
    RuleForm::drawn(reader, |form| rules::put_setup(form, &mut setup))
}

fn setup_form(reader: &Reader, setup: Setup) -> Markup {
    let form = setup_rules(reader, setup);
    html! {
        details.card {
            summary { (t!(reader, "solver-new")) }
            form.last-first action=(reader.url(PATH)) {
                button { (t!(reader, "solver-start")) }
                div {
                    (rule_field::selects(&form.fields, Fields::NONE))
                    (rule_field::presets(reader, &form.presets))
                }
            }
        }
    }
}
