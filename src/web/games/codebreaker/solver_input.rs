//! What the solver's address holds: the rows so far, and the row that its form has just sent.

use super::picker;
use super::rules;
use super::wording::{answer_in_words, explain_code};
use crate::games::codebreaker::engine::FEW_GUESSES;
use crate::games::codebreaker::{Code, HouseRules, Knowledge, Row, RowError, Setup};
use crate::web::http::{Fields, PageContext};
use crate::web::ui::entered_moves::TwoMovesError;
use crate::web::ui::rule_form::RuleForm;
use crate::wording::t;

pub struct SolverInput {
    pub known: Knowledge,
    /// How many guesses are left after these rows, if so few that the advice should name the best
    /// chance of cracking the code in time.
    pub within: Option<u8>,
    /// The first thing that is wrong.
    pub error: Option<String>,
    pub two_moves: Option<TwoMovesError>,
    /// The index of the row that the form is to replace.
    pub editing: Option<usize>,
    pub removed: Option<RemovedRow>,
    /// What the form starts with.
    pub form: Fields,
    pub was_sent_empty: bool,
}

/// A row that has just been removed, with what it takes to put it back.
#[derive(Clone, Copy)]
pub struct RemovedRow {
    pub index: usize,
    pub row: Row,
    pub within: Option<u8>,
}

/// The fields that put `guess` in the picker.
pub fn holes(guess: Code) -> Vec<(String, String)> {
    (1..)
        .zip(guess.pegs())
        .map(|(hole, peg)| (format!("peg{hole}"), peg.digit().to_string()))
        .collect()
}

/// The fields that carry `known` from one page to the next.
pub fn hidden_fields(ctx: &PageContext, known: &Knowledge) -> Vec<(String, String)> {
    let setup =
        setup_rules(ctx, known.setup).fields.into_iter().map(|field| (field.name, field.value));
    setup.chain(known.rows.iter().map(|row| ("row".to_owned(), row.to_string()))).collect()
}

pub fn setup_rules(ctx: &PageContext, mut setup: Setup) -> RuleForm<'_> {
    RuleForm::drawn(ctx, |form| rules::visit_setup(form, &mut setup))
}

impl SolverInput {
    pub fn read(ctx: &PageContext, query: &Fields) -> Self {
        let mut setup = Setup::CLASSIC;
        let error = rules::visit_setup(&mut RuleForm::sent(ctx, query), &mut setup).err();
        let mut input = Self {
            known: Knowledge { setup, rows: Vec::new() },
            within: query.parsed("within").filter(|&within| within <= FEW_GUESSES),
            error,
            two_moves: None,
            editing: None,
            removed: None,
            form: query.clone().without("within"),
            was_sent_empty: false,
        };
        for text in query.all("row") {
            input.put(ctx, input.known.rows.len(), setup.read_row(text, picker::letters_of(query)));
        }
        let count = input.known.rows.len();
        let index = |field| query.parsed::<usize>(field)?.checked_sub(1).filter(|&row| row < count);
        if let Some(index) = index("remove") {
            let row = input.known.rows.remove(index);
            input.removed = Some(RemovedRow { index, row, within: input.within });
            input.give_guess_back();
            return input;
        }
        input.editing = index("edit");
        if query.get("black").is_some() {
            input.take_form(ctx, query);
        } else if let Some(index) = input.editing {
            input.fill_form(input.known.rows[index]);
        }
        input
    }

    /// Adds or replaces the row at `index`, and says whether it could.
    fn put(&mut self, ctx: &PageContext, index: usize, row: Result<Row, RowError>) -> bool {
        let most = usize::from(*HouseRules::GUESSES.end());
        let rows = &mut self.known.rows;
        let cause = match row {
            Ok(_) if index == most => t!(ctx, "solver-too-many", most = most),
            Ok(row) => {
                rows.splice(index..rows.len().min(index + 1), [row]);
                return true;
            }
            Err(bad) => explain_row(ctx, self.known.setup, index + 1, bad),
        };
        self.error.get_or_insert(cause);
        false
    }

    fn take_form(&mut self, ctx: &PageContext, query: &Fields) {
        let setup = self.known.setup;
        let index = self.editing.unwrap_or(self.known.rows.len());
        let is_taken = match with_one_guess(setup, query) {
            Ok(fields) if picker::is_filled(setup, &fields) => {
                self.put(ctx, index, new_row(setup, &fields))
            }
            Ok(_) => {
                self.was_sent_empty = true;
                false
            }
            Err(moves) => {
                self.two_moves = Some(moves);
                false
            }
        };
        if is_taken {
            self.form = Fields::default();
            self.editing = None;
        } else if self.editing.is_none() {
            // The form counted a row that has not been added.
            self.give_guess_back();
        }
    }

    fn fill_form(&mut self, Row { guess, answer }: Row) {
        let keys = [("black", answer.black), ("white", answer.white)]
            .map(|(name, count)| (name.to_owned(), count.to_string()));
        for (name, value) in holes(guess).into_iter().chain(keys) {
            self.form = std::mem::take(&mut self.form).with(&name, &value);
        }
    }

    fn give_guess_back(&mut self) {
        self.within = self.within.map(|within| within + 1).filter(|&within| within <= FEW_GUESSES);
    }

    /// How many guesses will be left once the form's row is in.
    pub fn within_after_form(&self) -> Option<u8> {
        self.within.map(|within| within.saturating_sub(self.editing.is_none().into()))
    }
}

/// The form's fields with one guess in them. Text may be a whole row, as in `1122=1,0`.
fn with_one_guess(setup: Setup, query: &Fields) -> Result<Fields, TwoMovesError> {
    let whole_row = query.filled("move").and_then(|typed| Some((typed, typed.split_once('=')?.0)));
    let Some((row, guess)) = whole_row else {
        return picker::entered_moves(setup, None, query).reduce(query);
    };
    let mut entered = picker::entered_moves(setup, None, &query.clone().with("move", guess));
    if entered.typed.is_some() && entered.typed != entered.shown {
        entered.typed = Some(row.to_owned());
    }
    entered.reduce(query)
}

/// The row in the form: typed whole, or a guess with the answer chosen beside it.
fn new_row(setup: Setup, fields: &Fields) -> Result<Row, RowError> {
    let text = match fields.filled("move").filter(|typed| typed.contains('=')) {
        Some(typed) => typed.to_owned(),
        None => {
            let guess = picker::read(setup, None, fields).map_err(RowError::Code)?;
            let [black, white] = ["black", "white"].map(|key| fields.get(key).unwrap_or("0"));
            format!("{guess}={black},{white}")
        }
    };
    setup.read_row(&text, picker::letters_of(fields))
}

fn explain_row(ctx: &PageContext, setup: Setup, number: usize, bad: RowError) -> String {
    let cause = match bad {
        RowError::Form => t!(ctx, "solver-bad-form"),
        RowError::Code(error) => explain_code(ctx.language, setup, error),
        RowError::Answer(answer) => {
            t!(
                ctx,
                "solver-bad-answer",
                answer = answer_in_words(ctx.language, answer),
                pegs = setup.pegs()
            )
        }
    };
    t!(ctx, "solver-bad-row", row = number, cause = cause)
}
