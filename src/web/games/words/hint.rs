//! A hint at a table: the move that the strongest robot would make, laid on the board.

use super::picture::{self, TileStyle};
use super::{tray, wording};
use crate::games::Hinted;
use crate::games::words::{Move, Words};
use crate::table::TableView;
use crate::web::http::RequestContext;
use crate::web::table::advice::{self, Advice, DrawnAdvice};
use crate::web::table::{ActionError, BoardProps};
use crate::wording::t;

pub async fn advise(
    request: &RequestContext,
    table: &TableView<Words>,
) -> Result<Advice<Words>, ActionError<Words>> {
    let advised = advice::hint(request, table).await?;
    Ok(Advice { note: Hinted, draw: Box::new(move |props| draw(props, &advised)) })
}

fn draw(props: &BoardProps<Words>, advised: &Move) -> DrawnAdvice {
    let ctx = props.ctx;
    let board = &props.game.view.board;
    let written = match advised {
        Move::Play(play) => board.main_word(play).to_string(),
        Move::Exchange(tiles) => format!("exchange {tiles}"),
        Move::Pass => "pass".into(),
        Move::Challenge => "challenge".into(),
    };
    let play = if let Move::Play(play) = advised { Some(play) } else { None };
    let sentence = t!(ctx, "words-hint", play = wording::advised(ctx, board, advised));
    let tiles = |play| picture::tiles(board.set(), board.placed(play), TileStyle::Offered);
    DrawnAdvice {
        panel: advice::hint_panel(props, &written, &sentence),
        marks: play.map(|play| (tray::GHOST, picture::layer(tiles(play)))),
    }
}
