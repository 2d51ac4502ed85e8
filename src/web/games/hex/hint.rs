//! A hint at a table: the cell that the strongest robot would take, marked on the board.

use super::board;
use crate::games::Hinted;
use crate::games::hex::{Hex, Move};
use crate::table::TableView;
use crate::web::http::RequestContext;
use crate::web::table::advice::{self, Advice, DrawnAdvice};
use crate::web::table::{ActionError, BoardProps};
use crate::wording::t;

/// The region of the board that holds the mark.
pub const LAYER: &str = "hex-hint";

pub async fn advise(
    request: &RequestContext,
    table: &TableView<Hex>,
) -> Result<Advice<Hex>, ActionError<Hex>> {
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
