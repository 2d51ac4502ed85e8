//! Writes a game as SGF that HexGui can open.

use super::{File, Notes, Variation, rules_name};
use crate::games::Forfeit;
use crate::games::hex::{Colour, Ending, ObservedPly, Perspective, Ply, Transcript, Variant};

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
    for colour in Colour::BOTH {
        let stones: String = start.board.stones(colour).map(|cell| format!("[{cell}]")).collect();
        if !stones.is_empty() {
            sgf += &format!("A{}{stones}", letter(colour));
        }
    }
    if start.mover != Colour::Red || start.board.count() > 0 {
        sgf += &format!("PL[{}]", letter(start.mover));
    }
    sgf + &branch(transcript, &file.notes, 0) + ")\n"
}

/// The moves of `line` after its first `from` plies, with its notes. It continues an open node.
fn branch(line: &Transcript, notes: &Notes, from: usize) -> String {
    let observation = line.observation(Perspective::All, usize::MAX);
    let history = observation.history();
    let mut sgf = String::new();
    // The game goes on inside the first variation at each fork, so the others follow its end.
    let mut ends = Vec::new();
    for ply in from..=history.len() {
        if let Some(comment) = notes.comments.get(&ply) {
            sgf += &format!("C[{}]", escaped(comment));
        }
        if ply % MOVES_PER_LINE == 0 && ply < history.len() {
            sgf.push('\n');
        }
        let others = notes.variations.iter().filter(|variation| variation.fork == ply);
        let others: String = others.map(variation).collect();
        if !others.is_empty() {
            sgf.push('(');
            ends.push(format!("){others}"));
        }
        if ply == 1 && line.swapped_sides() {
            sgf += &format!(";{}[swap-sides]", letter(line.start().mover.other()));
        }
        sgf.extend(history.get(ply).and_then(|&(by, seen)| node(by, seen)));
    }
    sgf.extend(ends.into_iter().rev());
    sgf
}

fn variation(Variation { fork, transcript, notes }: &Variation) -> String {
    let moves = branch(transcript, notes, *fork);
    let moves = moves.trim_start();
    // A comment or a fork before the first move needs a node to stand in.
    format!("\n({}{moves})", if moves.starts_with(';') { "" } else { ";" })
}

fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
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
