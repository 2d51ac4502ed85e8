//! Writes a game as SGF that HexGui can open.

use super::{File, rules_name};
use crate::games::Forfeit;
use crate::games::hex::{Colour, Ending, ObservedPly, Perspective, Ply, Variant};

const MOVES_PER_LINE: usize = 10;

/// Writes a game as SGF.
pub fn write(file: &File) -> String {
    let transcript = &file.transcript;
    let swapped_sides = transcript.swapped_sides();
    // A file names its players, and its winner, by the colours that they began with.
    let began_as = |colour: Colour| if swapped_sides { colour.other() } else { colour };
    let names = Colour::BOTH.map(|colour| &file.names[began_as(colour).index()]);
    let start = transcript.start();
    let mut sgf = format!("(;FF[4]CA[UTF-8]GM[11]AP[nopeek]SZ[{}]", start.board.size().get());
    if start.variant != Variant::Open {
        sgf += &format!("RU[{}]", rules_name(start.variant));
    }
    if !start.variant.is_dark() {
        sgf += if start.swap { "SW[on]" } else { "SW[off]" };
    }
    for (colour, name) in Colour::BOTH.into_iter().zip(names).filter(|(_, name)| !name.is_empty()) {
        sgf += &format!("P{}[{}]", letter(colour), name.replace('\\', r"\\").replace(']', r"\]"));
    }
    if let Some(ending) = transcript.ending() {
        sgf += &format!("RE[{}]", result(ending, ending.winner().map(began_as)));
    }
    if let Some(date) = file.date {
        sgf += &format!("DT[{date}]");
    }
    for colour in Colour::BOTH {
        let stones: String = start.board.stones(colour).map(|cell| format!("[{cell}]")).collect();
        if !stones.is_empty() {
            sgf += &format!("A{}{stones}", letter(colour));
        }
    }
    if start.mover != Colour::Red || start.board.count() > 0 {
        sgf += &format!("PL[{}]", letter(start.mover));
    }
    let observation = transcript.observation(Perspective::All, usize::MAX);
    let mut nodes: Vec<_> =
        observation.history().iter().filter_map(|&(by, seen)| node(by, seen)).collect();
    if swapped_sides {
        nodes.insert(1, format!(";{}[swap-sides]", letter(start.mover.other())));
    }
    for line in nodes.chunks(MOVES_PER_LINE) {
        sgf += &format!("\n{}", line.concat());
    }
    sgf + ")\n"
}

fn letter(colour: Colour) -> char {
    ['B', 'W'][colour.index()]
}

fn node(by: Colour, seen: ObservedPly) -> Option<String> {
    Some(match seen.ply()? {
        Ply::Stone(cell) => format!(";{}[{cell}]", letter(by)),
        Ply::Hit(cell) => format!(";H{}[{cell}]", letter(by)),
        Ply::Swap => format!(";{}[swap-pieces]", letter(by)),
        Ply::Pass => format!(";{}[pass]", letter(by)),
    })
}

fn result(ending: Ending, winner: Option<Colour>) -> String {
    let how = match ending {
        Ending::Forfeited { why: Forfeit::Resigned, .. } => "Resign",
        Ending::Forfeited { why: Forfeit::TimedOut, .. } => "Time",
        Ending::Forfeited { why: Forfeit::Removed | Forfeit::Absent, .. } => "Forfeit",
        Ending::Joined { .. } | Ending::Declared { .. } | Ending::Cancelled | Ending::CalledOff => {
            ""
        }
    };
    winner.map_or_else(|| "Void".into(), |winner| format!("{}+{how}", letter(winner)))
}
