//! Two guesses of the reader's choice, compared by how they split the possible codes: as a card of
//! the solver, and as a page that fills a projector.

use actix_web::http::StatusCode;
use maud::{Markup, html};

use super::solver_input::{SolverInput, hidden_fields};
use super::wording::{explain_code, letters};
use super::{partitions, picker};
use crate::games::codebreaker::{Code, Codebreaker, Knowledge, Partition};
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, Route};
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{hidden, notice};
use crate::wording::t;

pub const PATH: Route = Route::new("/solver/compare");

/// The field that names a guess to draw. It can come twice.
const FIELD: &str = "split";
const MOST: usize = 2;

/// The guesses that an address asks to have compared.
pub struct Comparison {
    typed: Vec<String>,
    /// Those that could be read.
    pub guesses: Vec<Code>,
    pub error: Option<String>,
}

/// The page that compares `guesses` after the rows of `known`.
pub fn address(ctx: &PageContext, known: &Knowledge, guesses: impl Iterator<Item = Code>) -> Href {
    PATH.href().with_all(hidden_fields(ctx, known)).with_all(guesses.map(|guess| (FIELD, guess)))
}

/// It takes the solver's setup and rows.
pub async fn page(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let SolverInput { known, error, .. } = SolverInput::read(ctx, &query);
    request.require_not_in_play::<Codebreaker>(|game| game.resembles(&known)).await?;
    let mut comparison = Comparison::read(ctx, &known, &query);
    comparison.error = error.or(comparison.error);
    let fields = hidden_fields(ctx, &known);
    let guesses = comparison.guesses.clone();
    let split = move |_| guesses.iter().map(|&guess| Partition::of(&known, guess)).collect();
    let partitions: Vec<_> = request.compute(split).await?;
    let title = t!(ctx, "split-title");
    let body = html! {
        div.comparison-page {
            div.card { (partitions::chart(ctx, &partitions)) }
            div { h1 { (title) } (comparison.form(ctx, &partitions, PATH.href(), &fields)) }
        }
    };
    let page = Page::new(title, body).of_game::<Codebreaker>().with_style(partitions::STYLE);
    let mut response = page.in_section(Section::Learn).answer(&request).await;
    if comparison.error.is_some() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}

impl Comparison {
    pub fn read(ctx: &PageContext, known: &Knowledge, query: &Fields) -> Self {
        let filled = query.all(FIELD).filter(|text| !text.trim().is_empty());
        let typed: Vec<String> = filled.take(MOST).map(Into::into).collect();
        let read = || typed.iter().map(|text| known.setup.read(text, picker::letters_of(query)));
        let guesses = read().flatten().collect();
        let error = read().find_map(Result::err);
        let error = error.map(|error| explain_code(ctx.language, known.setup, error));
        Self { typed, guesses, error }
    }

    /// The solver's card. Its form goes to `action`, with the hidden `fields`.
    pub fn card(
        &self,
        ctx: &PageContext,
        known: &Knowledge,
        partitions: &[Partition],
        action: Href,
        fields: &[(String, String)],
    ) -> Markup {
        let large = address(ctx, known, partitions.iter().map(|partition| partition.guess));
        html! {
            details.card open[!self.typed.is_empty()] {
                summary #split { (t!(ctx, "split-title")) }
                (partitions::chart(ctx, partitions))
                (self.form(ctx, partitions, action, fields))
                p.tools { a href=(ctx.url(large)) { (t!(ctx, "split-large")) } }
            }
        }
    }

    /// It is filled in with the guesses that are `drawn`, unless what was typed is refused.
    fn form(
        &self,
        ctx: &PageContext,
        drawn: &[Partition],
        action: Href,
        fields: &[(String, String)],
    ) -> Markup {
        let spelt = |partition: &Partition| -> String {
            partition.guess.pegs().iter().map(|&peg| letters(ctx.language).of(peg)).collect()
        };
        let values = match self.error {
            Some(_) => self.typed.clone(),
            None => drawn.iter().map(spelt).collect(),
        };
        html! {
            p.hint { (t!(ctx, "split-hint")) }
            @if let Some(error) = &self.error { (notice(error)) }
            form action=(ctx.url(action)) autocomplete="off" {
                @for (name, value) in fields { (hidden(name, value)) }
                (hidden("letters", ctx.language.tag()))
                div.pair {
                    @for index in 0..MOST {
                        label.field {
                            span { (t!(ctx, "split-guess", number = (index + 1))) }
                            input name=(FIELD) value=[values.get(index)] maxlength="30"
                                autocapitalize="characters" spellcheck="false";
                        }
                    }
                }
                button { (t!(ctx, "split-compare")) }
            }
        }
    }
}
