//! A board that only explains: flat stones, some of them numbered. It has no ids, so a page can
//! hold several, and one beside a board that is played on.

use maud::{Markup, html};

use super::board::{self, centre, coordinates, edges, hexagons};
use crate::games::hex::{Board, Cell, Colour};

/// What a diagram shows.
pub struct Diagram<'a> {
    pub board: Board,
    /// Stones that are played in this order.
    pub numbered: Vec<Cell>,
    /// Stones that were hidden.
    pub hidden: &'a [Cell],
    /// The winning cells, which may have a stone on them by now.
    pub starred: &'a [Cell],
}

impl Diagram<'_> {
    /// It is only a picture, so the text beside it must say the same.
    pub fn draw(&self) -> Markup {
        let size = self.board.size();
        let picture = html! {
            (edges(size))
            path.grid d=(hexagons(size.cells())) {}
            (coordinates(size))
            path.chain d=(hexagons(self.board.chain())) {}
            path.starred d=(hexagons(self.starred.iter().copied())) {}
            @for colour in Colour::BOTH {
                @for cell in self.board.stones(colour) { (self.stone(colour, cell)) }
            }
            @for &cell in self.starred.iter().filter(|&&cell| self.board.at(cell).is_none()) {
                (board::mark(cell, "★", true))
            }
        };
        html! {
            div.hex-frame.hex-diagram {
                div class={ "hex-board hex-" (size.get()) } {
                    div.hex-plane { (board::layer(size, picture)) }
                }
            }
        }
    }

    fn stone(&self, colour: Colour, cell: Cell) -> Markup {
        let (x, y) = centre(cell);
        let number = self.numbered.iter().position(|&numbered| numbered == cell);
        html! {
            @if self.hidden.contains(&cell) {
                (board::hidden_stone_ring(colour, cell))
            } @else {
                circle class=(colour.key()) cx=(x) cy=(y) r="20" {}
                @match (number, colour) {
                    (Some(index), _) => text.number x=(x) y=(y) { (index + 1) },
                    (None, Colour::Red) => circle.hex-spot cx=(x) cy=(y) r="5" {},
                    (None, Colour::Blue) => circle.hex-ring cx=(x) cy=(y) r="10" {},
                }
            }
        }
    }
}
