//! What a table's page needs from a game.

use maud::Markup;

use super::advice::Advice;
use super::{ActionError, BoardProps, Regions};
use crate::app::reviews::Finished;
use crate::base::ids::GameKey;
use crate::games::Seat;
use crate::table::{GameView, Refusal, RoundId, TableView};
use crate::web::http::{Fields, JobClient, PageContext, RequestContext, WebError};
use crate::web::ui::entered_moves::EnteredMoves;
use crate::web::ui::paths;
use crate::web::ui::rule_form::GameRules;
use crate::web::ui::share;

/// A game's part of a table's page. It is given views only, and never the game's state.
pub trait TableUi: GameRules {
    /// What a table's page shows beyond the view, such as a draft.
    type Extras: Default;

    /// Whether a finished game's board has the regions of a running one, so that its last move
    /// need not send it all again.
    const KEEPS_ITS_BOARD: bool = true;

    fn read_move(view: &Self::View, fields: &Fields) -> Result<Self::Move, Self::MoveError>;

    /// The extras that show `fields` as a draft, if the move's form was sent only to change that.
    fn draft(_view: &Self::View, _fields: &Fields) -> Option<Self::Extras> {
        None
    }

    /// The moves that `fields` hold, written out so that they can be compared.
    fn entered_moves(view: &Self::View, fields: &Fields) -> EnteredMoves;

    /// Why a move or a change of rules was refused, in a sentence.
    fn explain(ctx: &PageContext, view: Option<&Self::View>, illegal: &Self::MoveError) -> String;

    /// The extras of an ordinary page load. They must be computed from `game` alone.
    async fn extras(
        _jobs: JobClient<'_>,
        _game: &GameView<Self>,
        _is_htmx: bool,
    ) -> Result<Self::Extras, WebError> {
        Ok(Self::Extras::default())
    }

    /// Whether these extras wait for a background job, so that the page reloads if JavaScript is
    /// off.
    fn awaits_job(_extras: &Self::Extras) -> bool {
        false
    }

    /// What an engine makes of the viewer's position, if they may ask.
    async fn advise(
        _request: &RequestContext,
        _table: &TableView<Self>,
        _query: &Fields,
    ) -> Result<Advice<Self>, ActionError<Self>> {
        Err(Refusal::NotAloneWithRobot.into())
    }

    /// Whether `view` shows the position of the viewer's running `rated` game, or one close to it.
    fn is_copy(_view: &Self::View, _rated: &Self::View) -> bool {
        false
    }

    /// The board, with the move form when it is the viewer's turn. It holds at least one region.
    fn board(props: &BoardProps<Self>, regions: &mut Regions) -> Markup;

    /// Shown under the buttons once the game is over.
    fn after_game(_scene: &BoardProps<Self>) -> Markup {
        Markup::default()
    }

    /// The review's one-sentence summary for `seat`, which may be empty. It is `None` until the
    /// analysis is done.
    async fn headline(
        jobs: JobClient<'_>,
        ctx: &PageContext,
        game: &Finished<Self>,
        seat: Seat,
    ) -> Result<Option<String>, WebError>;

    /// The heading of a finished game that has a score in place of a winner.
    fn result_text(_ctx: &PageContext, _view: &Self::View) -> Option<String> {
        None
    }

    /// The result of `seat` in the game with this `key`, in a form to share.
    fn result_to_share(
        ctx: &PageContext,
        _view: &Self::View,
        _seat: Seat,
        key: GameKey,
        _round: Option<RoundId>,
    ) -> Markup {
        share::link(ctx, &ctx.link(paths::REVIEW.of(key)))
    }

    /// The form that challenges friends to the deal of this finished solo game.
    fn challenge_form(_scene: &BoardProps<Self>) -> Markup {
        Markup::default()
    }

    /// A badge's text for what `rules` grant the player in `seat` and not the others.
    fn privilege(_ctx: &PageContext, _rules: &Self::Rules, _seat: Seat) -> Option<String> {
        None
    }

    /// What everyone may know of a player, to stand beside their name.
    fn progress(ctx: &PageContext, view: &Self::View, seat: Seat) -> Markup;

    /// What a screen reader is told of the latest move, before whose turn it is.
    fn announcement(_scene: &BoardProps<Self>) -> String {
        String::new()
    }
}
