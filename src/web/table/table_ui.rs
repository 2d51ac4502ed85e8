//! What a table's page needs from a game.

use maud::Markup;

use super::{Regions, Scene};
use crate::games::Seat;
use crate::table::TableView;
use crate::web::http::{Fields, Reader, Visit, WebError};
use crate::web::ui::rule_form::GameRules;

///   Nothing here is ever given the game's state.
pub trait TableUi: GameRules {
    /// What a table's page shows beyond the view, such as the player's streak.
    type Extras: Default;

    fn read_move(view: &Self::View, fields: &Fields) -> Result<Self::Move, Self::Illegal>;

    /// Why a move or a change of rules was refused, in a sentence.
    fn explain(reader: &Reader, view: Option<&Self::View>, illegal: &Self::Illegal) -> String;

    async fn extras(_visit: &Visit, _table: &TableView<Self>) -> Result<Self::Extras, WebError> {
        Ok(Self::Extras::default())
    }

    /// The board, with the move form when it is the viewer's turn. It holds at least one region.
    fn board(scene: &Scene<Self>, regions: &mut Regions) -> Markup;

    /// What stands under the buttons once the game is over.
    fn afterword(_scene: &Scene<Self>) -> Markup {
        Markup::default()
    }

    /// What everyone may know of a player, to stand beside their name.
    fn progress(reader: &Reader, view: &Self::View, seat: Seat) -> Markup;

    /// What a screen reader is told of the latest move, before whose turn it is.
    fn announcement(_scene: &Scene<Self>) -> String {
        String::new()
    }
}
