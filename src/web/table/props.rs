//! The data that a table's page is rendered from, and the part of it that a game's board gets.

use maud::{Markup, html};

use super::advice::DrawnAdvice;
use super::forms::{MoveForm, TableCommand, TableForms};
use super::{ActionError, TableUi};
use crate::app::inbox::InboxSummary;
use crate::app::play::VisitorDetails;
use crate::games::Seat;
use crate::table::{GameView, MoveToken, Refusal, TableAccess, TableView};
use crate::web::http::{Fields, PageContext};
use crate::web::ui::parts::notice;

const EITHER_MOVE: &str = "either-move";

/// A request that was turned down, with what was typed in it.
pub struct Rejection<'a, G: TableUi> {
    pub(super) action: Option<TableCommand>,
    pub(super) typed: &'a Fields,
    pub(super) error: ActionError<G>,
}

impl<G: TableUi> Rejection<'_, G> {
    /// A rejection with no form to refill.
    pub fn of(error: ActionError<G>) -> Self {
        Self { action: None, typed: Fields::NONE, error }
    }

    /// The submitted fields, if the refused command is one of `actions`.
    pub(super) fn typed_in(rejection: Option<&Self>, actions: &[TableCommand]) -> Option<Fields> {
        let rejection = rejection
            .filter(|rejection| rejection.action.is_some_and(|action| actions.contains(&action)))?;
        Some(rejection.typed.clone())
    }
}

/// All that a table's page is rendered from: what one visitor may know at one moment.
pub struct TableSnapshot<G: TableUi> {
    pub access: TableAccess<G>,
    pub details: VisitorDetails,
    /// What waits for the visitor elsewhere.
    pub inbox: InboxSummary,
    pub extras: G::Extras,
    /// Advice that was asked for with JavaScript off.
    pub advice: Option<DrawnAdvice>,
    /// The review's sentence on a finished game, if it comes with the page.
    pub headline: Option<String>,
    /// Whether the last move on this device was typed, so that the move's input gets the focus.
    pub uses_keyboard: bool,
}

/// What a game renders its board from. It holds the viewer's view, and never the game's state.
pub struct BoardProps<'a, G: TableUi> {
    pub ctx: &'a PageContext,
    pub table: &'a TableView<G>,
    pub game: &'a GameView<G>,
    pub details: &'a VisitorDetails,
    pub(super) inbox: &'a InboxSummary,
    pub extras: &'a G::Extras,
    pub(super) advice: Option<&'a DrawnAdvice>,
    pub(super) headline: Option<&'a str>,
    pub uses_keyboard: bool,
    pub(super) rejection: Option<&'a Rejection<'a, G>>,
}

impl<'a, G: TableUi> BoardProps<'a, G> {
    /// It is `None` unless `snapshot` shows a game.
    pub fn of(ctx: &'a PageContext, snapshot: &'a TableSnapshot<G>) -> Option<Self> {
        let TableSnapshot { access, details, inbox, extras, advice, headline, uses_keyboard } =
            snapshot;
        let table = access.table()?;
        Some(Self {
            ctx,
            table,
            game: table.game.as_ref()?,
            details,
            inbox,
            extras,
            advice: advice.as_ref(),
            headline: headline.as_deref(),
            uses_keyboard: *uses_keyboard,
            rejection: None,
        })
    }

    pub fn forms(&self) -> TableForms<'a> {
        TableForms { ctx: self.ctx, code: self.table.code }
    }

    pub fn name(&self, seat: Seat) -> String {
        G::name(self.ctx, self.game.who(seat))
    }

    /// The token for the viewer's move, on their turn. Use it as the key of the region that holds a
    /// move form.
    pub fn move_token(&self) -> Option<MoveToken> {
        self.game.token.filter(|_| self.game.is_your_turn)
    }

    /// A form that plays the viewer's move, at most once.
    pub fn move_form(&self, content: Markup) -> Markup {
        self.move_form_with(None, None, content)
    }

    /// Like [`Self::move_form`], for a form that may have to be scrolled to. Its answer brings the
    /// board back into view.
    pub fn move_form_under_board(&self, content: Markup) -> Markup {
        self.form_for_move().under_board(None, content)
    }

    /// Like [`Self::move_form`], with the options of [`TableForms::form_with`].
    pub fn move_form_with(&self, id: Option<&str>, more: Option<&str>, content: Markup) -> Markup {
        self.form_for_move().draw(id, more, content)
    }

    pub fn form_for_move(&self) -> MoveForm<'a> {
        MoveForm { forms: self.forms(), token: self.game.token }
    }

    /// The viewer's own move that was just refused. A resent form is left out, since in hot seat
    /// it may be the last player's.
    fn refused_move(&self) -> Option<&'a Rejection<'a, G>> {
        self.rejection.filter(|rejection| {
            rejection.action == Some(TableCommand::Move)
                && self.game.seat.is_some()
                && !matches!(rejection.error, ActionError::Table(Refusal::Resent))
        })
    }

    /// What was typed in the move that was just refused, to put back in the form.
    pub fn typed(&self) -> &'a Fields {
        let kept = self
            .refused_move()
            .filter(|rejection| !matches!(rejection.error, ActionError::TwoMoves(_)));
        kept.map_or(Fields::NONE, |rejection| rejection.typed)
    }

    /// What was sent, if it held two moves and the viewer is being asked which.
    pub fn two_moves(&self) -> Option<&'a Fields> {
        let asked = self
            .refused_move()
            .filter(|rejection| matches!(rejection.error, ActionError::TwoMoves(_)));
        asked.map(|rejection| rejection.typed)
    }

    /// A button that plays the move `written` by submitting another `form`. Without JavaScript,
    /// nothing can gather the inputs of two forms.
    pub fn move_from(&self, form: &str, written: &str, id: &str, label: &str) -> Markup {
        html! {
            @for (name, value) in [("lang", self.ctx.language.tag()), ("move", written)] {
                input type="hidden" form=(form) name=(name) value=(value);
            }
            button.primary
                id=(id)
                form=(form)
                formaction=(self.forms().post_url(TableCommand::Move))
            {
                (label)
            }
        }
    }

    /// Why the game's rules refused the viewer's move, if they just did.
    pub fn move_error(&self) -> Option<&'a G::MoveError> {
        match &self.refused_move()?.error {
            ActionError::Game(illegal) => Some(illegal),
            _ => None,
        }
    }

    /// Whether the refusal is said beside the move form, where the player is looking.
    pub(super) fn notice_is_at_move(&self) -> bool {
        self.game.is_your_turn && self.refused_move().is_some()
    }

    /// Why the viewer's move was refused. A board must show this beside its move form.
    pub fn move_notice(&self) -> Markup {
        let Some(Rejection { error, .. }) =
            self.refused_move().filter(|_| self.notice_is_at_move())
        else {
            return Markup::default();
        };
        match error {
            ActionError::TwoMoves(moves) => moves.question(self.ctx, EITHER_MOVE, "move"),
            error => notice(&error.message(self.ctx, Some(&self.game.view))),
        }
    }

    /// The form for the buttons that choose between two moves. It is separate, since they may stand
    /// inside another form and forms cannot nest.
    pub(super) fn either_move_form(&self) -> Markup {
        html! {
            @if self.two_moves().is_some() {
                (self.move_form_with(Some(EITHER_MOVE), None, Markup::default()))
            }
        }
    }
}
