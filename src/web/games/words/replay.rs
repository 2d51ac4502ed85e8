//! One move of a finished game beside the best play, and the try at finding a play that was missed.

use maud::{Markup, html};

use super::picture::{self, Tone};
use super::sheet::{Sheet, Source};
use super::{book, coach, entry, summary, wording};
use crate::app::jobs::Analysis;
use crate::games::words::review::{Choice, Grade, MoveReview, Rated};
use crate::games::words::{Act, Board, Moment, Play, Words};
use crate::web::http::{Fields, Reader, Reply, Visit, WebError, upload};
use crate::web::ui::page::Page;
use crate::web::ui::parts::{hidden, notice};
use crate::web::ui::review::{filling, working};
use crate::wording::t;

struct Replay<'a> {
    reader: &'a Reader,
    sheet: &'a Sheet,
    index: usize,
    moment: Moment<'a>,
}

/// The page for the transcript's turn of this number, counted from 1.
pub async fn page(visit: &Visit, sheet: &Sheet, number: usize, query: &Fields) -> Reply {
    let (reader, index) = (&visit.reader, number.wrapping_sub(1));
    let moment = sheet.transcript().moments().nth(index).ok_or(WebError::NoSuchPage)?;
    let Analysis { output: review, is_done } = sheet.review(visit.analyst()).await?;
    let reviewed = review.as_ref().and_then(|review| review.of_turn(index));
    let replay = Replay { reader, sheet, index, moment };
    let title = t!(
        reader,
        "words-move-title",
        number = number,
        name = sheet.name(replay.moment.turn.player)
    );
    let body = html! {
        (replay.steps())
        h1.words-title dir="auto" { (title) }
        (filling(reader, is_done, html! {
            @if !is_done { (working(reader)) }
            @match reviewed.and_then(|reviewed| Some((reviewed, reviewed.miss().and(reviewed.rated.as_ref())?))) {
                Some((reviewed, rated)) => (replay.training(reviewed, rated, query)),
                None => (replay.comparison(reviewed)),
            }
        }))
    };
    Ok(Page::new(title, body)
        .of_game::<Words>()
        .filling_in(reader, is_done)
        .unlisted()
        .answer(visit)
        .await)
}

impl Replay<'_> {
    fn board(&self) -> &Board {
        &self.moment.board
    }

    fn steps(&self) -> Markup {
        let Self { reader, sheet, index, .. } = *self;
        let turns = &sheet.transcript().turns;
        let is_move = |&other: &usize| turns[other].act.is_move();
        let step = |turn: Option<usize>, rel, label| {
            html! {
                @match turn {
                    Some(turn) => { a.button.small rel=(rel) href=(reader.url(sheet.turn_path(turn))) { (label) } }
                    None => { span {} }
                }
            }
        };
        html! {
            nav.words-steps aria-label=(t!(reader, "words-moves")) {
                (step((0..index).rfind(is_move), "prev", t!(reader, "words-previous")))
                a href=(reader.url(sheet.path())) { (t!(reader, "review-title")) }
                (step((index + 1..turns.len()).find(is_move), "next", t!(reader, "words-next")))
            }
        }
    }

    fn rack(&self) -> Markup {
        let rack = &self.moment.turn.rack;
        html! { @if !rack.is_empty() { (picture::rack(self.reader, self.board().set(), rack.as_slice())) } }
    }

    fn headline(&self, reviewed: Option<&MoveReview>) -> Markup {
        let turn = self.moment.turn;
        html! {
            p.words-line {
                strong { (wording::act(self.reader, self.board(), &turn.act)) " " (summary::signed(turn.score)) } " "
                @if let Some(reviewed) = reviewed { (wording::badge(self.reader, reviewed.grade())) }
            }
        }
    }

    fn definition(&self, play: &Play) -> Markup {
        let word = self.board().main_word(play).letters();
        html! { p.hint { (word) ": " (book::definition(self.reader, self.board().set(), &word)) } }
    }

    /// The move as it was made, and beside it the best.
    fn comparison(&self, reviewed: Option<&MoveReview>) -> Markup {
        let reader = self.reader;
        let (play, tone) = match &self.moment.turn.act {
            Act::Play(play) => (Some(play), Tone::Fresh),
            Act::Withdrawn(play) => (Some(play), Tone::Offered),
            _ => (None, Tone::Fresh),
        };
        html! {
            div.words-pair {
                div {
                    (picture::board(reader, self.board(), play.map(|play| (play, tone)), Markup::default()))
                    (self.rack())
                    section.card {
                        (self.headline(reviewed))
                        @if let Some(reviewed) = reviewed {
                            p data-coach { (coach::comment(reader, reviewed)) }
                            @if !reviewed.unknown_words.is_empty() { p { (wording::unknown_words(reader, &reviewed.unknown_words)) } }
                        }
                        @if let Some(play) = play { (self.definition(play)) }
                    }
                }
                @if let Some(rated) = reviewed.and_then(|reviewed| reviewed.rated.as_ref()) {
                    div {
                        (self.choice(t!(reader, "words-best-play"), &rated.best, play))
                        @if let Some(wisest) = &rated.wisest { (self.choice(t!(reader, "words-wisest-play"), wisest, play)) }
                    }
                }
            }
        }
    }

    /// A play that the rack had, on its own board unless it is the one that was `played`.
    fn choice(&self, title: String, choice: &Choice, played: Option<&Play>) -> Markup {
        let reader = self.reader;
        html! {
            section.words-choice {
                @if played != Some(&choice.play) {
                    (picture::board(reader, self.board(), Some((&choice.play, Tone::Offered)), Markup::default()))
                }
                div.card {
                    h2 { (title) }
                    p.words-line {
                        strong data-best=(choice.word) { (choice.word) " " (summary::signed(choice.score)) } " "
                        span { (wording::kept(reader, &choice.kept)) }
                    }
                    @if played != Some(&choice.play) { (self.definition(&choice.play)) }
                }
            }
        }
    }

    /// The position to try again, with the answer folded away until it is found or asked for.
    fn training(&self, reviewed: &MoveReview, rated: &Rated, typed: &Fields) -> Markup {
        let (reader, board, top) = (self.reader, self.board(), rated.best.score);
        let (play, judged) = self.judge(typed).unzip();
        let is_found =
            judged.as_ref().is_some_and(|judged| judged.as_ref().is_ok_and(|&score| score >= top));
        let picker = entry::picker(reader, board, typed);
        html! {
            div.words-training {
                (self.headline(Some(reviewed)))
                @if judged.is_none() { p.news { (t!(reader, "words-find-it", points = top)) } }
                (picture::board(reader, board, play.flatten().as_ref().map(|play| (play, Tone::Offered)), picker))
                form id=(entry::FORM) action=(reader.url(self.sheet.path().at("try"))) autocomplete="off" {
                    @if let Source::Uploaded(packed) = &self.sheet.source { (hidden(upload::FIELD, packed)) }
                    (hidden("turn", self.index + 1))
                    (self.rack())
                    (entry::inputs(reader, typed, &t!(reader, "words-try"), false))
                }
                div #try {
                    @match judged {
                        None => {}
                        Some(Err(fault)) => (notice(&fault)),
                        Some(Ok(score)) => {
                            p.news data-try=(score) {
                                @if is_found { (t!(reader, "words-try-found", points = score)) }
                                @else { (t!(reader, "words-try-scored", points = score, top = top)) }
                                " " (wording::badge(reader, Some(Grade::of(score, top, rated.bingo.is_some()))))
                            }
                        }
                    }
                }
            }
            details.words-answer open[is_found] { summary { (t!(reader, "words-show-best")) } (self.comparison(Some(reviewed))) }
        }
    }

    /// The play that was typed, as far as it can be laid, with its score or what is wrong with it.
    fn judge(&self, typed: &Fields) -> Option<(Option<Play>, Result<i32, String>)> {
        let (reader, board) = (self.reader, self.board());
        let play = match entry::read(board, &self.moment.turn.rack, typed)? {
            Ok(play) => play,
            Err(misfit) => return Some((None, Err(wording::misfit(reader, &misfit)))),
        };
        let unknown = reader.library.word_lists.for_play(board.set())?.unknown_words(board, &play);
        let score = if unknown.is_empty() {
            Ok(board.score(&play))
        } else {
            Err(wording::unknown_words(reader, &unknown))
        };
        Some((Some(play), score))
    }
}
