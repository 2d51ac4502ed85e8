//! A hint at a table: the cell that the strongest robot would take, marked on the board.

use super::board;
use crate::games::Hinted;
use crate::games::hex::{Colour, Hex, Move, Ply};
use crate::table::TableView;
use crate::web::http::RequestContext;
use crate::web::table::advice::{self, Advice, DrawnAdvice};
use crate::web::table::{ActionError, BoardProps};
use crate::wording::t;

/// The region of the board that holds the mark.
pub const LAYER: &str = "hex-hint";

/// A game that was set up as a copy of one of the player's running rated games gets none.
pub async fn advise(
    request: &RequestContext,
    table: &TableView<Hex>,
) -> Result<Advice<Hex>, ActionError<Hex>> {
    if let Some(game) = table.game.as_ref().filter(|game| game.view.rules.from.is_some()) {
        let board = game.view.observation.board();
        let stones = Colour::BOTH.into_iter().flat_map(|colour| board.stones(colour));
        let plies: Vec<_> = stones.map(Ply::Stone).collect();
        request.require_not_in_play::<Hex>(|rated| rated.resembles(board.size(), &plies)).await?;
    }
    let advised = advice::hint(request, table).await?;
    Ok(Advice { note: Hinted, draw: Box::new(move |props| draw(props, advised)) })
}

fn draw(props: &BoardProps<Hex>, advised: Move) -> DrawnAdvice {
    let ctx = props.ctx;
    let size = props.game.view.observation.board().size();
    let (sentence, marks) = match advised {
        Move::Try(cell) => (
            t!(ctx, "hint-try", play = cell.to_string()),
            Some((LAYER, board::layer(size, board::mark(cell, "!", true)))),
        ),
        Move::Swap => (t!(ctx, "hint-swap"), None),
    };
    DrawnAdvice { panel: advice::hint_panel(props, &advised.to_string(), &sentence), marks }
}
