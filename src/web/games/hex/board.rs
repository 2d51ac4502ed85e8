//! The board as a picture, with a radio button over each free cell when a move is due.
//!
//! It is drawn with level rows. On a narrow screen the stylesheet turns it by 30°, which stands the
//! columns upright and makes the cells half as large again.
//!
//! Stones and buttons come in bands of rows, so that a poll sends only the band that a move has
//! changed.

use std::ops::Range;

use maud::{Markup, html};

use super::wording;
use crate::games::hex::{Board, Cell, Colour, Observation, Size};
use crate::web::http::PageContext;
use crate::web::ui::regions::Regions;
use crate::wording::t;

/// The distance between the centres of neighbours in a row, and between rows.
const ACROSS: f32 = 52.0;
const DOWN: f32 = 45.0;
/// A cell's outline from its centre.
const HEXAGON: &str = "m0-30l26 15v30l-26 15-26-15v-30z";
/// How far the coloured edges reach beyond the outermost centres, in cells.
const RIM: f32 = 1.3;
/// The room around the outermost centres. `hex.css` sizes the picture by the same figures.
const MARGIN: (f32, f32) = (1.9 * ACROSS, 1.4 * ACROSS);

const CELLS_IN_A_BAND: u8 = 56;

/// Where a place on the board is drawn, which need not be the centre of a cell.
pub fn point(column: f32, row: f32) -> (i32, i32) {
    (((column + row / 2.0) * ACROSS).round() as i32, (row * DOWN).round() as i32)
}

pub fn centre(cell: Cell) -> (i32, i32) {
    point(cell.column().into(), cell.row().into())
}

pub fn hexagons(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(centre).map(|(x, y)| format!("M{x} {y}{HEXAGON}")).collect()
}

fn polygon(corners: &[(f32, f32)]) -> String {
    let corners = corners.iter().map(|&(column, row)| point(column, row));
    format!("M{}z", corners.map(|(x, y)| format!("{x} {y}")).collect::<Vec<_>>().join(" "))
}

/// The board as `observation` knows it, with its text equivalent.
pub fn board(ctx: &PageContext, observation: &Observation) -> Markup {
    covered(ctx, observation, Markup::default())
}

/// Like [`board`], with `layers` of marks or buttons on top.
pub fn covered(ctx: &PageContext, observation: &Observation, layers: Markup) -> Markup {
    let regions = &mut Regions::of_page(None);
    html! {
        (frame(ctx, plane(observation, layers, regions))) (in_words(ctx, observation, regions))
    }
}

/// A picture of `marks` that lies exactly over the board.
pub fn layer(size: Size, marks: Markup) -> Markup {
    html! { svg viewBox=(view_box(size)) aria-hidden="true" { (marks) } }
}

/// A disc with a few characters on it. The first choice stands out.
pub fn mark(cell: Cell, text: &str, is_first: bool) -> Markup {
    let (x, y) = centre(cell);
    let radius = if text.chars().count() > 1 { 22 } else { 15 };
    html! {
        g.hex-mark.first[is_first] data-mark=(cell) {
            circle cx=(x) cy=(y) r=(radius) {} text x=(x) y=(y) { (text) }
        }
    }
}

/// A chance of winning, short enough to fit in a cell. A proved one is a sign.
pub fn short_chance(chance: f32) -> String {
    match chance {
        1.0 => "✓".into(),
        0.0 => "✗".into(),
        _ => wording::percent(chance).clamp(1, 99).to_string(),
    }
}

/// The number of the move that played a stone, drawn over it.
pub fn move_number(cell: Cell, colour: Colour, number: usize) -> Markup {
    let (x, y) = centre(cell);
    html! {
        g.hex-number.(colour.key()).long[number > 99] data-move-number={ (cell) ":" (number) } {
            circle cx=(x) cy=(y) r="15" {} text x=(x) y=(y) { (number) }
        }
    }
}

/// A heat map of `beliefs`, in the colour of the stones that may be hidden. It leaves a hole for
/// each stone that is `shown`.
pub fn heat(hider: Colour, beliefs: &[(Cell, f32)], shown: &Board) -> Markup {
    const SHADES: f32 = 10.0;
    const HOLE: &str = "m0 11a19 19 0 1 0 .1 0z";
    let shade = |chance: f32| (SHADES * chance).round() as u8;
    let outline = |&(cell, _): &(Cell, f32)| {
        hexagons([cell]) + if shown.at(cell).is_some() { HOLE } else { "" }
    };
    html! {
        g class={ "hex-heat " (hider.key()) } {
            @for step in 1..=shade(1.0) {
                @let cells: String = beliefs.iter()
                    .filter(|(_, chance)| shade(*chance) == step)
                    .map(outline)
                    .collect();
                @if !cells.is_empty() {
                    path opacity=(format!("{:.2}", 0.9 * (f32::from(step) / SHADES).powf(0.7)))
                        d=(cells) {}
                }
            }
        }
    }
}

/// A ring where a hidden stone really was.
pub fn hidden_stone_ring(colour: Colour, cell: Cell) -> Markup {
    let (x, y) = centre(cell);
    html! {
        circle class={ "hex-ghost " (colour.key()) } data-hidden=(cell) cx=(x) cy=(y) r="19" {}
    }
}

/// A button on each cell that `can_tap`, which sends it as the `move` of the form with this id.
pub fn buttons(
    ctx: &PageContext,
    size: Size,
    form: &str,
    can_tap: &dyn Fn(Cell) -> bool,
) -> Markup {
    html! {
        div.hex-cells role="group" aria-label=(t!(ctx, "hex-cells")) {
            @for cell in size.cells() {
                @if can_tap(cell) {
                    input type="submit" form=(form) name="move" value=(cell);
                } @else {
                    i {}
                }
            }
        }
    }
}

/// The scrollable frame round a board.
pub fn frame(ctx: &PageContext, plane: Markup) -> Markup {
    html! { div.hex-frame tabindex="0" role="group" aria-label=(t!(ctx, "hex-board")) { (plane) } }
}

/// The board alone, with the inputs `choice` over its cells. A page can hold only one, since its
/// stones are drawn by id.
pub fn plane(observation: &Observation, choice: Markup, regions: &mut Regions) -> Markup {
    let board = observation.board();
    let size = observation.board().size();
    let marks = (Vec::from_iter(observation.found()), board.chain(), observation.last_cell());
    html! {
        div class={ "hex-board hex-" (size.get()) } { div.hex-plane {
            (regions.lazy("hex-wood", size, || empty_board(size)))
            (regions.lazy("hex-marks", &marks, || layer(size, html! {
                path.found d=(hexagons(observation.found())) {}
                path.chain d=(hexagons(board.chain())) {}
                path.last d=(hexagons(observation.last_cell())) {}
            })))
            @for colour in Colour::BOTH {
                @for band in bands(size) { (stones(observation, colour, band, regions)) }
            }
            (choice)
        } }
    }
}

/// The rows of each band.
fn bands(size: Size) -> impl Iterator<Item = Range<u8>> {
    let side = size.get();
    let rows = CELLS_IN_A_BAND / size.get();
    (0..side).step_by(rows.into()).map(move |first| first..side.min(first + rows))
}

fn stones(
    observation: &Observation,
    colour: Colour,
    band: Range<u8>,
    regions: &mut Regions,
) -> Markup {
    let cells: Vec<_> =
        observation.board().stones(colour).filter(|cell| band.contains(&cell.row())).collect();
    let latest = observation.last_cell().filter(|cell| cells.contains(cell));
    regions.lazy(&format!("hex-{}-{}", colour.key(), band.start), (&cells, latest), || {
        layer(
            observation.board().size(),
            html! {
                @for &cell in &cells {
                    @let (x, y) = centre(cell);
                    use.fresh[latest == Some(cell)] y=(y) href={ "#hex-" (colour.key()) }
                        data-stone={ (colour.key()) ":" (cell) } x=(x) {}
                }
            },
        )
    })
}

/// A radio button for each cell that looks free to the player of `colour`, in the form with this
/// id.
pub fn choice(
    ctx: &PageContext,
    observation: &Observation,
    (colour, form): (Colour, &str),
    regions: &mut Regions,
) -> Markup {
    let size = observation.board().size();
    let mut band = |rows: Range<u8>| {
        let cells = || rows.clone().flat_map(|row| size.row(row));
        let taken: Vec<_> =
            cells().filter(|&cell| observation.board().at(cell).is_some()).collect();

        let buttons = || {
            html! {
                @for cell in cells() {
                    @if taken.contains(&cell) {
                        i {}
                    } @else {
                        input type="radio" form=(form) name="cell" value=(cell) aria-label=(cell);
                    }
                }
            }
        };
        regions.lazy(&format!("hex-free-{}", rows.start), &taken, buttons)
    };
    html! {
        div class={ "hex-cells " (colour.key()) } role="radiogroup"
            aria-label=(t!(ctx, "hex-free-cells"))
        {
            @for rows in bands(size) { (band(rows)) }
        }
    }
}

/// An invisible mark on the last move. If it `takes_focus`, the browser scrolls a board that is
/// larger than its frame so as to show that move.
pub fn last_move(ctx: &PageContext, observation: &Observation, takes_focus: bool) -> Markup {
    /// Half the mark's side. A browser does not scroll to a larger one that is partly in view.
    const HALF: f32 = 32.0;
    html! {
        @if let Some(cell) = observation.last_cell() {
            @let (x, y) = centre(cell);
            svg viewBox=(view_box(observation.board().size())) role="none" {
                // htmx gives the focus to HTML elements alone.
                foreignObject x=(x as f32 - HALF) y=(y as f32 - HALF) width=(2.0 * HALF)
                    height=(2.0 * HALF)
                {
                    i.hex-latest tabindex="-1" autofocus[takes_focus] role="img"
                        aria-label={ (t!(ctx, "hex-legend-last")) ": " (cell) } {}
                }
            }
        }
    }
}

/// A stone in a line of text.
pub fn chip(colour: Colour) -> Markup {
    html! { span class={ "hex-chip " (colour.key()) } {} }
}

fn view_box(size: Size) -> String {
    let (right, bottom) = centre(size.last_cell());
    let width = right as f32 + 2.0 * MARGIN.0;
    let height = bottom as f32 + 2.0 * MARGIN.1;
    format!("{:.1} {:.1} {width:.1} {height:.1}", -MARGIN.0, -MARGIN.1)
}

/// Draws the empty board.
fn empty_board(size: Size) -> Markup {
    // After `z` the pen is back at the top of the cell, so every cell of a row is the same text.
    let row = |row| {
        hexagons(size.row(row).take(1))
            + &format!("m{ACROSS} 30{HEXAGON}").repeat(usize::from(size.get()) - 1)
    };
    html! {
        svg viewBox=(view_box(size)) aria-hidden="true" {
            defs { (grain()) @for colour in Colour::BOTH { (stone(colour)) } }
            (edges(size))
            path.grid fill="url(#hex-grain)" d=((0..size.get()).map(row).collect::<String>()) {}
            (coordinates(size))
            }
    }
}

fn grain() -> Markup {
    html! {
        pattern #hex-grain width="360" height="53" patternUnits="userSpaceOnUse" {
            rect width="360" height="53" {}
            path d="M0 6q90 6 180 0t180 0M0 15q90 9 180 0t180 0\
                M0 31q90-7 180 0t180 0M0 37q90-3 180 0t180 0M0 47h360" {}
        }
    }
}

/// Red's stones have a spot and Blue's a ring, for eyes that cannot tell the colours apart.
fn stone(colour: Colour) -> Markup {
    let key = colour.key();
    html! {
        radialGradient id={ "hex-shade-" (key) } class=(key) cx=".35" cy=".3" r=".8" {
            stop.lit {} stop.shaded offset="1" {}
        }
        g id={ "hex-" (key) } {
            circle.hex-shadow cx="2" cy="2" r="20" {}
            circle r="20" fill={ "url(#hex-shade-" (key) ")" } {}
            @match colour {
                Colour::Red => circle.hex-spot r="5" {},
                Colour::Blue => circle.hex-ring r="10" {},
            }
        }
    }
}

/// The wooden slab, and on it a wedge of colour from the centre to each edge.
pub fn edges(size: Size) -> Markup {
    /// How much of each acute corner is sawn off, in cells.
    const CUT: f32 = 0.8;
    let last = f32::from(size.get() - 1);
    let near = -RIM;
    let far = last + RIM;
    let middle = (last / 2.0, last / 2.0);
    let top = [(near + CUT / 2.0, near + CUT / 2.0), (near + CUT, near), (far, near)];
    let bottom = top.map(|(column, row)| (last - column, last - row));
    let [left, right] = [top, bottom].map(|edge| edge.map(|(column, row)| (row, column)));
    let wedges = |edges: [[(f32, f32); 3]; 2]| {
        edges.map(|edge| polygon(&[&edge[..], &[middle]].concat())).concat()
    };
    let red = wedges([top, bottom]);
    let blue = wedges([left, right]);
    html! { path.slab d={ (red) (blue) } {} path.edge.red d=(red) {} path.edge.blue d=(blue) {} }
}

pub fn coordinates(size: Size) -> Markup {
    const OUTSIDE: f32 = 0.92;
    let label = |(x, y): (i32, i32), text: String| html! { text x=(x) y=(y) { (text) } };
    html! {
        @for outside in [-OUTSIDE, f32::from(size.get() - 1) + OUTSIDE] {
            @for cell in size.row(0) {
                @let line = f32::from(cell.column());
                (label(point(line, outside), cell.letter().into()))
                (label(point(outside, line), (cell.column() + 1).to_string()))
            }
        }
    }
}

pub fn in_words(ctx: &PageContext, observation: &Observation, regions: &mut Regions) -> Markup {
    let board = observation.board();
    let mut list = |id: &str, cells: Vec<Cell>, label: &dyn Fn() -> String| {
        regions.lazy(id, &cells, || html! {
        @if !cells.is_empty() {
            p {
                (label()) ": " (cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", "))
                "."
            }
        }
    })
    };
    html! {
        div.unseen {
            p { (t!(ctx, "hex-words-size", last = board.size().last_cell().to_string())) }
            @for colour in Colour::BOTH {
                (list(
                    &format!("hex-list-{}", colour.key()),
                    board.stones(colour).collect(),
                    &|| wording::colour(ctx, colour)
                ))
            }
            (list("hex-list-found", observation.found().collect(), &|| t!(ctx, "hex-legend-found")))
            (list("hex-list-chain", board.chain(), &|| t!(ctx, "hex-legend-chain")))
        }
    }
}

/// What the marks on this board mean.
pub fn legend(ctx: &PageContext, observation: &Observation) -> Markup {
    html! {
        p.hex-legend.hint aria-hidden="true" {
            @if observation.last_cell().is_some() { span.last { (t!(ctx, "hex-legend-last")) } }
            @if observation.found().next().is_some() {
                span.found { (t!(ctx, "hex-legend-found")) }
            }
            @if observation.board().joined().is_some() {
                span.chain { (t!(ctx, "hex-legend-chain")) }
            }
        }
    }
}
