//! Proved connections, drawn over the board.

use maud::{Markup, html};

use super::{board, wording};
use crate::games::hex::robot::{Connection, End};
use crate::games::hex::{Cell, Colour, Size};

/// Shades the free cells that a proved win needs.
pub fn winning_cells(winner: Colour, cells: &[Cell]) -> Markup {
    html! {
        path class={ "hex-carrier " (winner.key()) } data-carrier=(wording::cells(cells))
            d=(board::hexagons(cells.iter().copied())) {}
    }
}

/// A line between the connection's ends, and a dot on each free cell that it needs.
pub fn draw(size: Size, Connection { colour, from, to, carrier }: &Connection) -> Markup {
    let (end, end_point) = match *to {
        End::Stone(cell) => (cell.to_string(), board::centre(cell)),
        End::FirstEdge => ("edge".into(), foot(size, *colour, *from, -1.0)),
        End::SecondEdge => ("edge".into(), foot(size, *colour, *from, size.get().into())),
    };
    html! {
        g class={ "hex-link " (colour.key()) }
            data-connection={ (colour.key()) ":" (from) "-" (end) }
        {
            path d=(line(board::centre(*from), end_point)) {}
            @for (x, y) in carrier.iter().copied().map(board::centre) {
                // A cell can serve both colours, so their dots lie side by side.
                circle cx=(if *colour == Colour::Red { x - 7 } else { x + 7 }) cy=(y) r="6" {}
            }
        }
    }
}

/// A line that stops short of both its ends, so as to leave the stones there uncovered.
fn line(from: (i32, i32), to: (i32, i32)) -> String {
    const STONE_RADIUS: f32 = 21.0;
    let [x, y, run, rise] = [from.0, from.1, to.0 - from.0, to.1 - from.1].map(|it| it as f32);
    let gap = STONE_RADIUS / run.hypot(rise);
    let at = |share: f32| format!("{:.0} {:.0}", x + share * run, y + share * rise);
    format!("M{}L{}", at(gap), at(1.0 - gap))
}

/// The nearest point to `cell` on the row, or for Blue the column, that lies at `edge`.
fn foot(size: Size, colour: Colour, cell: Cell, edge: f32) -> (i32, i32) {
    let upright = if colour == Colour::Red { cell } else { cell.mirrored() };
    let along = f32::from(upright.column()) + (f32::from(upright.row()) - edge) / 2.0;
    let along = along.clamp(0.0, f32::from(size.get() - 1));
    if colour == Colour::Red { board::point(along, edge) } else { board::point(edge, along) }
}
