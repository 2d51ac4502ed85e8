//! Duplicate on the site: one rack to answer, and how the last one went.

use maud::{Markup, html};

use super::picture::{self, TileStyle};
use super::play_input::{self, PlayInput};
use super::training::{self, Controls, Destination, SHOW, Training};
use super::{book, rules, tray, wording};
use crate::games::puzzle::{Attempt, Puzzle};
use crate::games::words::puzzle::{
    Answer, AnswerError, Length, PuzzleRules, Question, WordsPuzzle,
};
use crate::games::words::{PlacementError, Play, TileSet, Words};
use crate::web::games::puzzles::{AnswerForm, PuzzlePages};
use crate::web::http::{Fields, PageContext};
use crate::web::ui::field_reader::Choices;
use crate::web::ui::parts::{hidden, with_confirmation};
use crate::web::ui::rule_form::{GameRules, RuleForm};
use crate::wording::t;

const LENGTHS: &Choices<Length> = &[("5", Length::FiveRacks), ("all", Length::WholeGame)];

impl PuzzlePages for WordsPuzzle {
    const STYLES: &'static [&'static str] = &["words-puzzles.css"];
    const DAILY_FIELD: Option<&'static str> = Some("tiles");

    fn daily_title(ctx: &PageContext) -> String {
        t!(ctx, "words-daily-title")
    }

    fn variant(ctx: &PageContext, rules: &PuzzleRules) -> String {
        let name = match rules.length {
            Length::FiveRacks => t!(ctx, "words-duplicate-five-racks"),
            Length::WholeGame => t!(ctx, "words-duplicate-whole-game"),
        };
        match rules.tiles {
            TileSet::English => name,
            set => format!("{name} ({})", wording::tile_set(ctx, set)),
        }
    }

    fn tagline(ctx: &PageContext, _: &PuzzleRules) -> String {
        t!(ctx, "words-duplicate-tagline")
    }

    fn score_text(ctx: &PageContext, score: i32) -> String {
        t!(ctx, "words-percent", percent = score)
    }

    fn visit_rules(form: &mut RuleForm, rules: &mut PuzzleRules) -> Result<(), String> {
        let ctx = form.ctx;
        rules::put_tiles(form, &mut rules.tiles)?;
        let word = |length| match length {
            Length::FiveRacks => t!(ctx, "words-length-five-racks"),
            Length::WholeGame => t!(ctx, "words-length-whole-game"),
        };
        form.choice("racks", t!(ctx, "words-rule-length"), &mut rules.length, LENGTHS, word)?;
        Ok(())
    }

    fn first_rules(ctx: &PageContext) -> PuzzleRules {
        PuzzleRules { tiles: Words::first_rules(ctx).tiles, ..PuzzleRules::default() }
    }

    /// The button under a preview sends its play as `move`, along with the inputs. If those have
    /// changed since, the reader has not seen what they would play, so it is only a draft.
    fn read_answer(question: &Question, fields: &Fields) -> Result<Option<Answer>, AnswerError> {
        let Question { board, rack } = question;
        if training::is_draft(board, rack, fields) {
            return Ok(None);
        }
        let play = match fields.filled("move") {
            Some(text) if text.eq_ignore_ascii_case("pass") => return Ok(Some(Answer::Pass)),
            Some(text) => play_input::read_play(board, rack, text)?,
            None => {
                let entered = PlayInput::read(board, rack, fields, |_| true).play;
                entered.unwrap_or(Err(PlacementError::Unreadable))?
            }
        };
        let is_same = |other: &Play| other.without_blanks() == play.without_blanks();
        let entered = PlayInput::read(board, rack, fields, is_same).play;
        let is_seen = entered.is_none_or(|entered| entered.as_ref().is_ok_and(is_same));
        Ok(is_seen.then_some(Answer::Play(play)))
    }

    fn explain(ctx: &PageContext, question: &Question, error: &AnswerError) -> String {
        match error {
            AnswerError::Placement(error) => {
                wording::placement_error_for_rack(ctx, &question.rack, error)
            }
            // A real word is among these if no legal play forms it. Today's list tells them apart.
            AnswerError::UnknownWords(words) => {
                let lexicon = ctx.library.word_lists.for_play(question.board.set());
                let mut unknown = words.clone();
                unknown.retain(|word| lexicon.is_none_or(|lexicon| !lexicon.contains(word)));
                match unknown.is_empty() {
                    true => t!(ctx, "words-not-in-old-list"),
                    false => wording::unknown_words(ctx, &unknown),
                }
            }
        }
    }

    fn draw_question(
        form: &AnswerForm,
        question: &Question,
        previous: Option<&Attempt<Self>>,
    ) -> Markup {
        let ctx = form.ctx;
        let Question { board, rack } = question;
        let training = Training::new(ctx, board, rack, form.sent.unwrap_or(Fields::NONE));
        let fresh = previous.and_then(|previous| {
            Some(previous.puzzle.question().board.placed(previous.puzzle.top()?).collect())
        });
        let pass = html! {
            (hidden("move", "pass")) button.danger { (t!(ctx, "words-pass-confirm")) }
        };
        let pass = form.draw("words-pass", pass);
        let controls = Controls {
            fresh: fresh.unwrap_or_default(),
            button: html! { button #words-show name=(SHOW) value="1" { (t!(ctx, "words-show")) } },
            preview: html! {
                @match (&training.entered().play, previous) {
                    _ if !form.notice.0.is_empty() => (form.notice),
                    (Some(_), _) => (preview(ctx, &training, question)),
                    (None, Some(previous)) => (outcome(ctx, previous)),
                    (None, None) => p.hint.centred {
                        (t!(ctx, "words-duplicate-task")) " " (t!(ctx, "words-entry-hint"))
                    },
                }
                @if training.entered().play.is_some() { (tray::put_back(ctx, None)) }
            },
            say: with_confirmation(ctx, &t!(ctx, "words-pass"), &t!(ctx, "words-pass-rack"), pass),
        };
        training.draw_with(Destination::Form(form), controls)
    }

    fn draw_solution(ctx: &PageContext, attempt: &Attempt<Self>) -> Markup {
        let Question { board, rack } = attempt.puzzle.question();
        let top = attempt.puzzle.top().map(|top| (top, TileStyle::Fresh));
        html! {
            div.words-solution {
                (picture::board(ctx, &board, top, Markup::default()))
                div { (picture::rack(ctx, board.set(), rack.as_slice())) (outcome(ctx, attempt)) }
            }
        }
    }

    fn written(attempt: &Attempt<Self>) -> [String; 2] {
        let board = attempt.puzzle.question().board;
        let write = |answer| match answer {
            Answer::Play(play) => board.main_word(&play).to_string(),
            Answer::Pass => "pass".into(),
        };
        let best = attempt.puzzle.top().map_or(Answer::Pass, |&top| Answer::Play(top));
        [attempt.answer.map(write).unwrap_or_default(), write(best)]
    }
}

/// What the draft scores, with the button that plays it; or why it does not fit. Only the puzzle
/// knows the list that it was made by, so a word that today's list lacks may still be sent.
fn preview(ctx: &PageContext, training: &Training, Question { board, rack }: &Question) -> Markup {
    let entered = training.entered();
    html! {
        @match &entered.play {
            Some(Ok(play)) => {
                @let word = board.main_word(play);
                @let unknown = training.unknown_words(play);
                button #words-confirm .primary[unknown.is_empty()] type="submit" form=(tray::FORM)
                    name="move" value=(word)
                {
                    (t!(ctx, "words-confirm", word = word.letters(), points = board.score(play)))
                }
                @if unknown.is_empty() {
                    (wording::words_made(ctx, board, play))
                } @else {
                    p.hint.centred { (wording::unknown_words(ctx, &unknown)) }
                }
            }
            Some(Err(PlacementError::Unreadable)) if entered.is_tapped => {
                p.hint.centred { (t!(ctx, "words-tap-a-square")) }
            }
            Some(Err(error)) => {
                p.hint.centred { (wording::placement_error_for_rack(ctx, rack, error)) }
            }
            None => {}
        }
    }
}

/// The top play and its meaning, and what the answer scored beside it.
fn outcome(ctx: &PageContext, attempt: &Attempt<WordsPuzzle>) -> Markup {
    let board = attempt.puzzle.question().board;
    let top = attempt.puzzle.top().map(|top| board.main_word(top));
    html! {
        p.words-news data-solution=[&top] {
            @if let Some(top) = &top {
                strong {
                    (t!(ctx, "words-top-play", word = top.to_string(),
                        points = attempt.puzzle.top_points()))
                }
                " "
            }
            span data-scored=[attempt.answer.map(|_| attempt.points)] {
                @match attempt.answer {
                    Some(Answer::Pass) => (t!(ctx, "words-answer-passed")),
                    Some(_) if attempt.mark().is_top() => (t!(ctx, "words-answer-top")),
                    Some(Answer::Play(play)) => {
                        @let word = board.main_word(&play).spelling();
                        (t!(ctx, "words-answer-scored", word = word, points = attempt.points))
                    }
                    None => {}
                }
            }
            @if let Some(top) = &top {
                br;
                span.hint { (book::definition(ctx, board.set(), &top.letters())) }
            }
        }
    }
}
