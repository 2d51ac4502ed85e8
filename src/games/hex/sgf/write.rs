//! Writes a game as SGF that HexGui can open.

use super::{File, rules_name};
use crate::games::Forfeit;
use crate::games::hex::tree::{GameTree, NodeId, Step};
use crate::games::hex::{Board, Colour, Ending, Ply, Position, Start, Variant};

const MOVES_PER_LINE: usize = 10;

/// Writes a game as SGF.
pub fn write(file: &File) -> String {
    let File { transcript, tree, .. } = file;
    let swapped_sides = file.swapped_sides();
    // A file names its players, and its winner, by the colours that they began with.
    let began_as = |colour: Colour| if swapped_sides { colour.other() } else { colour };
    let names = Colour::BOTH.map(|colour| &file.names[began_as(colour).index()]);
    let start = transcript.start();
    let size = start.board.size();
    let mut sgf = format!("(;FF[4]CA[UTF-8]GM[11]AP[nopeek]SZ[{}]", size.get());
    if start.variant != Variant::Open {
        sgf += &format!("RU[{}]", rules_name(start.variant));
    }
    if !start.variant.is_dark() {
        sgf += if start.swap || tree.has_swap() { "SW[on]" } else { "SW[off]" };
    }
    for (colour, name) in Colour::BOTH.into_iter().zip(names).filter(|(_, name)| !name.is_empty()) {
        sgf += &format!("P{}[{}]", letter(colour), escaped(name));
    }
    if let Some(ending) = transcript.ending() {
        sgf += &format!("RE[{}]", result(ending, ending.winner().map(began_as)));
    }
    if file.is_abridged {
        sgf += "LO[1]";
    }
    if let Some(date) = file.date {
        sgf += &format!("DT[{date}]");
    }
    let empty = Position::new(Start::new(size, start.variant, true));
    sgf + &subtree(tree, GameTree::ROOT, empty) + ")\n"
}

/// The node `first`, without its `;`, and all that follows it. `position` is the one before it.
fn subtree(tree: &GameTree, first: NodeId, mut position: Position) -> String {
    let mut sgf = String::new();
    for id in tree.line(first) {
        let node = &tree[id];
        sgf += &properties(node.step, &position);
        if !node.comment.is_empty() {
            sgf += &format!("C[{}]", escaped(&node.comment));
        }
        node.step.apply(&mut position, true);
        match tree.children(id).collect::<Vec<_>>()[..] {
            [] => {}
            [_] if node.plies.is_multiple_of(MOVES_PER_LINE) => sgf += "\n;",
            [_] => sgf += ";",
            ref children => {
                for &child in children {
                    sgf += &format!("\n(;{})", subtree(tree, child, position.clone()));
                }
                break;
            }
        }
    }
    sgf
}

fn properties(step: Step, before: &Position) -> String {
    let mover = letter(before.mover());
    match step {
        Step::Ply(Ply::Hit(cell)) => format!("H{mover}[{cell}]"),
        Step::Ply(Ply::Swap) => format!("{mover}[swap-pieces]"),
        Step::Ply(Ply::Stone(_) | Ply::Pass) | Step::SwapSides => format!("{mover}[{step}]"),
        Step::Forfeit { by, .. } => format!("{}[{step}]", letter(by)),
        Step::SetUp { board, mover } if (&board, mover) == (before.board(), before.mover()) => {
            String::new()
        }
        Step::SetUp { board, mover } => {
            format!("{}PL[{}]", set_up(&board, before.board()), letter(mover))
        }
    }
}

/// The properties that turn `before` into `board`.
fn set_up(board: &Board, before: &Board) -> String {
    let mut sgf = String::new();
    for (name, stone) in [("AB", Some(Colour::Red)), ("AW", Some(Colour::Blue)), ("AE", None)] {
        let changed = board.changes_from(before).filter(|&cell| board.at(cell) == stone);
        let cells: String = changed.map(|cell| format!("[{cell}]")).collect();
        if !cells.is_empty() {
            sgf += &format!("{name}{cells}");
        }
    }
    sgf
}

fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
}

fn letter(colour: Colour) -> char {
    ['B', 'W'][colour.index()]
}

fn result(ending: Ending, winner: Option<Colour>) -> String {
    let how = match ending {
        Ending::Forfeited { why: Forfeit::Resigned, .. } => "Resign",
        Ending::Forfeited { why: Forfeit::TimedOut, .. } => "Time",
        Ending::Forfeited {
            why: Forfeit::Removed | Forfeit::Absent | Forfeit::Adjudicated,
            ..
        } => "Forfeit",
        Ending::Joined { .. } | Ending::Declared { .. } | Ending::Cancelled | Ending::CalledOff => {
            ""
        }
    };
    winner.map_or_else(|| "Void".into(), |winner| format!("{}+{how}", letter(winner)))
}
