//! From a game to SGF that HexGui can open.

use super::rules_name;
use crate::games::Forfeit;
use crate::games::hex::{Colour, Ending, Eyes, Ply, Seen, Transcript, Variant};

const MOVES_A_LINE: usize = 10;

/// `names` are Red's and Blue's.
pub fn write(transcript: &Transcript, names: &[String; 2]) -> String {
    let start = transcript.start();
    let mut sgf = format!("(;FF[4]CA[UTF-8]GM[11]AP[nopeek]SZ[{}]", start.board.size().get());
    if start.variant != Variant::Open {
        sgf += &format!("RU[{}]", rules_name(start.variant));
    }
    for (colour, name) in Colour::BOTH.into_iter().zip(names).filter(|(_, name)| !name.is_empty()) {
        sgf += &format!("P{}[{}]", letter(colour), name.replace('\\', r"\\").replace(']', r"\]"));
    }
    if let Some(ending) = transcript.ending() {
        sgf += &format!("RE[{}]", result(ending));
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
    for line in transcript.sight(Eyes::All, usize::MAX).history().chunks(MOVES_A_LINE) {
        sgf.push('\n');
        sgf.extend(line.iter().filter_map(|&(by, seen)| node(by, seen)));
    }
    sgf + ")\n"
}

fn letter(colour: Colour) -> char {
    ['B', 'W'][colour.index()]
}

fn node(by: Colour, seen: Seen) -> Option<String> {
    Some(match seen.ply()? {
        Ply::Stone(cell) => format!(";{}[{cell}]", letter(by)),
        Ply::Hit(cell) => format!(";H{}[{cell}]", letter(by)),
        Ply::Swap => format!(";{}[swap-pieces]", letter(by)),
    })
}

fn result(ending: Ending) -> String {
    let how = match ending {
        Ending::Forfeited { why: Forfeit::Resigned, .. } => "Resign",
        Ending::Forfeited { why: Forfeit::TimedOut, .. } => "Time",
        Ending::Forfeited { why: Forfeit::Removed, .. } => "Forfeit",
        Ending::Joined { .. } | Ending::Declared { .. } | Ending::Cancelled | Ending::CalledOff => {
            ""
        }
    };
    ending.winner().map_or_else(|| "Void".into(), |winner| format!("{}+{how}", letter(winner)))
}
