//! One position to find a play in: in a review, a drill, a lesson or a set of puzzles.

use maud::{Markup, html};

use super::picture::{self, TileStyle};
use super::play_input::{self, PlayInput};
use super::tray::{self, Tray};
use super::{arranging, wording};
use crate::games::words::puzzle::Question;
use crate::games::words::{Board, Lexicon, Play, Position, Square, Tile, Tiles};
use crate::web::games::puzzles::AnswerForm;
use crate::web::http::{Fields, PageContext};
use crate::wording::t;

/// The field of a button that only shows what has been entered.
pub const SHOW: &str = "show";

pub struct Training<'a> {
    ctx: &'a PageContext,
    board: &'a Board,
    rack: &'a Tiles,
    lexicon: Option<&'a Lexicon>,
    typed: Fields,
    entered: PlayInput,
    /// Whether the button that was pressed only moved the rack's tiles, or showed them on the
    /// board.
    is_draft: bool,
    cgp: String,
    /// What came of the try. It goes as soon as another play is entered.
    outcome: Markup,
}

/// Where the inputs are sent.
pub enum Destination<'a> {
    /// In the query of this URL, with these hidden fields.
    Query(&'a str, Markup),
    Form(&'a AnswerForm<'a>),
}

/// What stands round the inputs.
pub struct Controls {
    /// Tiles on the board to pick out, as just played.
    pub fresh: Vec<(Square, Tile)>,
    /// The form's first button, beside the rack.
    pub button: Markup,
    /// What there is to say of the draft. It is replaced as the draft changes.
    pub preview: Markup,
    pub say: Markup,
}

/// Whether the form was sent only to change or to show a draft.
pub fn is_draft(board: &Board, rack: &Tiles, typed: &Fields) -> bool {
    typed.get(SHOW).is_some() || arranging::after_button(board, rack, typed).is_some()
}

impl<'a> Training<'a> {
    pub fn new(ctx: &'a PageContext, board: &'a Board, rack: &'a Tiles, typed: &Fields) -> Self {
        Self::by_list(ctx, board, rack, typed, ctx.library.word_lists.for_play(board.set()))
    }

    /// Like [`Self::new`], with another word list than the server's.
    pub fn by_list(
        ctx: &'a PageContext,
        board: &'a Board,
        rack: &'a Tiles,
        typed: &Fields,
        lexicon: Option<&'a Lexicon>,
    ) -> Self {
        let is_draft = is_draft(board, rack, typed);
        let typed = arranging::after_button(board, rack, typed).unwrap_or_else(|| typed.clone());
        let is_sound = |play: &Play| {
            lexicon.is_some_and(|lexicon| lexicon.unknown_words(board, play).is_empty())
        };
        let mut entered = PlayInput::read(board, rack, &typed, is_sound);
        if let (None, Some(text)) = (&entered.play, typed.filled("move")) {
            entered.play = Some(play_input::read_play(board, rack, text));
        }
        let cgp = Question { board: board.clone(), rack: rack.clone() }.cgp();
        Self {
            ctx,
            board,
            rack,
            lexicon,
            entered,
            typed,
            is_draft,
            cgp,
            outcome: Markup::default(),
        }
    }

    pub fn entered(&self) -> &PlayInput {
        &self.entered
    }

    /// The words of `play` that are not in the list.
    pub fn unknown_words(&self, play: &Play) -> Vec<String> {
        self.lexicon.map(|lexicon| lexicon.unknown_words(self.board, play)).unwrap_or_default()
    }

    /// The play that was tried, or what is wrong with it.
    pub fn tried(&self) -> Option<Result<Play, String>> {
        let Self { ctx, board, rack, .. } = *self;
        Some(match self.entered.play.as_ref().filter(|_| !self.is_draft)? {
            Err(error) => Err(wording::placement_error_for_rack(ctx, rack, error)),
            Ok(_) if self.lexicon.is_none() => Err(wording::no_list(ctx, board.set())),
            Ok(play) => match self.unknown_words(play) {
                unknown if unknown.is_empty() => Ok(*play),
                unknown => Err(wording::unknown_words(ctx, &unknown)),
            },
        })
    }

    /// Gives it a position that has scores, too.
    pub fn with_scores(self, position: &Position) -> Self {
        Self { cgp: position.cgp(), ..self }
    }

    pub fn with_outcome(self, outcome: Markup) -> Self {
        Self { outcome, ..self }
    }

    /// The board and the inputs, with a button that tries a play at once, and under them what there
    /// is to `say` of the task or the try.
    pub fn draw(&self, to: Destination, say: Markup) -> Markup {
        let Self { ctx, board, .. } = *self;
        let draft = self.entered.play.iter().flatten().next().filter(|_| self.is_draft);
        let preview = html! {
            @if let Some(play) = draft {
                @let word = board.main_word(play).letters();
                p.words-made {
                    (t!(ctx, "words-would-score", word = word, points = board.score(play)))
                }
            }
            (self.outcome)
        };
        let button = html! { button.primary { (t!(ctx, "words-try")) } };
        let say = html! {
            (say)
            (tray::put_back(ctx, None))
            noscript { button form=(tray::FORM) name=(SHOW) value="1" { (t!(ctx, "words-show")) } }
        };
        let controls = Controls { fresh: Vec::new(), button, preview, say };
        html! { div.play { (self.draw_with(to, controls)) } }
    }

    /// The board and the inputs, laid out as at a table.
    pub fn draw_with(&self, to: Destination, controls: Controls) -> Markup {
        let Self { ctx, board, rack, ref typed, .. } = *self;
        let Controls { fresh, button, preview, say } = controls;
        let layers = html! {
            @if !fresh.is_empty() {
                (picture::layer(picture::tiles(board.set(), fresh.into_iter(), TileStyle::Fresh)))
            }
            div id=(tray::GHOST) { (tray::ghost(board, &self.entered)) }
            div { (tray::picker(ctx, typed)) }
            div { (tray::cleared_picker(ctx, typed)) }
        };
        let inputs = Tray { ctx, board, rack, typed, preview: None }.draw(button, false);
        let (get, post, form) = match to {
            Destination::Form(form) => (None, Some(&form.action), form.draw(tray::FORM, inputs)),
            Destination::Query(url, more) => {
                let form = html! {
                    form id=(tray::FORM) method="get" action=(url) autocomplete="off" {
                        (more) (inputs)
                    }
                };
                (Some(url), None, form)
            }
        };
        html! {
            div #words data-position=(self.cgp) {
                (picture::board(ctx, board, None, layers))
                (form)
                div #words-preview aria-live="polite" { div #words-of-draft { (preview) } (say) }
                button hidden name=(SHOW) value="1" hx-get=[get] hx-post=[post]
                    hx-include={ "#" (tray::FORM) }
                    hx-select-oob={ "#" (tray::GHOST) ",#words-of-draft" }
                    hx-trigger="input from:#words delay:250ms" hx-sync="this:replace" {}
            }
        }
    }

    /// The board with the `play` that solved the task, and what there is to `say` of it.
    pub fn draw_solved(&self, play: &Play, say: Markup) -> Markup {
        let solved = Some((play, TileStyle::Fresh));
        html! {
            div.play data-found=(self.board.main_word(play)) {
                div #words {
                    (picture::board(self.ctx, self.board, solved, Markup::default()))
                    div { (say) }
                }
            }
        }
    }

    /// A right answer, folded away under `label`.
    pub fn folded_answer(&self, label: &str, answer: &Play) -> Markup {
        let word = self.board.main_word(answer);
        let offered = Some((answer, TileStyle::Offered));
        html! {
            details.words-answer {
                summary { (label) }
                p.centred { strong data-best=(word) { (word) } }
                (picture::board(self.ctx, self.board, offered, Markup::default()))
            }
        }
    }
}
