//! Hex's facts and refusals, put into the reader's words.

use crate::games::Forfeit;
use crate::games::hex::line::BadLine;
use crate::games::hex::sgf::{BadFile, Cause, MOST_DEPTH, MOST_GAMES};
use crate::games::hex::{Colour, Ending, Illegal, MOST_PLIES, Ply, Seen, Variant, View};
use crate::web::http::Reader;
use crate::wording::t;

pub fn colour(reader: &Reader, colour: Colour) -> String {
    match colour {
        Colour::Red => t!(reader, "hex-red"),
        Colour::Blue => t!(reader, "hex-blue"),
    }
}

pub fn variant(reader: &Reader, variant: Variant) -> String {
    match variant {
        Variant::Dark => t!(reader, "hex-title"),
        Variant::Abrupt => t!(reader, "hex-variant-abrupt"),
        Variant::Open => t!(reader, "hex-variant-open"),
        Variant::Rex => t!(reader, "hex-variant-rex"),
    }
}

pub fn ply(reader: &Reader, by: Colour, seen: Seen) -> String {
    let by = colour(reader, by);
    match seen {
        Seen::Ply(Ply::Stone(cell)) => t!(reader, "hex-played", by = by, cell = cell.to_string()),
        Seen::Ply(Ply::Hit(cell)) => t!(reader, "hex-hit", by = by, cell = cell.to_string()),
        Seen::Ply(Ply::Swap) => t!(reader, "hex-swapped", by = by),
        Seen::Ply(Ply::Pass) => t!(reader, "hex-passed", by = by),
        Seen::HiddenStone => t!(reader, "hex-played-hidden", by = by),
        Seen::HiddenHit => t!(reader, "hex-hit-hidden", by = by, count = 1),
    }
}

/// The latest turn. If the viewer's own turn before it ended in a hit, that is told too, since a
/// robot answers before it could be read.
pub fn news(reader: &Reader, view: &View) -> String {
    let mut turns = view.sight.history().chunk_by(|one, next| one.0 == next.0).rev();
    let Some(latest @ &[.., (by, last)]) = turns.next().filter(|_| view.ending.is_none()) else {
        return String::new();
    };
    let before = turns.next().and_then(<[_]>::last);
    let own_hit = before.filter(|(by, seen)| view.own == Some(*by) && seen.is_hit());
    let hits = latest.iter().filter(|(_, seen)| *seen == Seen::HiddenHit).count();
    let sentences = [
        own_hit.map(|&(by, seen)| ply(reader, by, seen)),
        (hits > 0).then(|| t!(reader, "hex-hit-hidden", by = colour(reader, by), count = hits)),
        (last != Seen::HiddenHit).then(|| ply(reader, by, last)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn ending(reader: &Reader, variant: Variant, ending: Ending) -> String {
    let Some(winner) = ending.winner() else {
        return if ending == Ending::Cancelled {
            t!(reader, "hex-end-cancelled")
        } else {
            t!(reader, "hex-end-called-off")
        };
    };
    let (winner, loser) = (colour(reader, winner), colour(reader, winner.other()));
    match ending {
        Ending::Joined { .. } if variant == Variant::Rex => {
            t!(reader, "hex-end-joined-rex", loser = loser)
        }
        Ending::Joined { .. } => t!(reader, "hex-end-joined", winner = winner),
        Ending::Forfeited { why: Forfeit::Resigned, .. } => {
            t!(reader, "hex-end-resigned", loser = loser)
        }
        Ending::Forfeited { why: Forfeit::TimedOut, .. } => {
            t!(reader, "hex-end-time", loser = loser)
        }
        Ending::Forfeited { why: Forfeit::Removed, .. } => {
            t!(reader, "hex-end-removed", loser = loser)
        }
        Ending::Declared { .. } | Ending::Cancelled | Ending::CalledOff => {
            t!(reader, "hex-end-declared", winner = winner)
        }
    }
}

pub fn illegal(reader: &Reader, illegal: Illegal) -> String {
    match illegal {
        Illegal::OutOfTurn => t!(reader, "hex-out-of-turn"),
        Illegal::Over => t!(reader, "hex-over"),
        Illegal::BadCell(_) => t!(reader, "hex-bad-cell"),
        Illegal::OffBoard { cell, last } => {
            t!(reader, "hex-off-board", cell = cell.to_string(), last = last.to_string())
        }
        Illegal::Taken(cell) => t!(reader, "hex-taken", cell = cell.to_string()),
        Illegal::NoSwap => t!(reader, "hex-no-swap"),
        Illegal::LateSwap => t!(reader, "hex-late-swap"),
        Illegal::DarkPass => t!(reader, "hex-dark-pass"),
        Illegal::TooLong => t!(reader, "hex-too-long", most = MOST_PLIES),
    }
}

pub fn bad_line(reader: &Reader, fault: BadLine) -> String {
    match fault {
        BadLine::Size => t!(reader, "hex-line-size"),
        BadLine::Move(number, why) => {
            t!(reader, "hex-line-move", number = number, cause = illegal(reader, why))
        }
    }
}

pub fn percent(chance: f32) -> i32 {
    (100.0 * chance).round() as i32
}

pub fn bad_file(reader: &Reader, BadFile { line, cause }: BadFile) -> String {
    let cause = match cause {
        Cause::TooLarge => return t!(reader, "import-too-large"),
        Cause::TooDeep => t!(reader, "hex-sgf-too-deep", most = MOST_DEPTH),
        Cause::NotSgf => t!(reader, "hex-sgf-not-sgf"),
        Cause::Unclosed(bracket) => t!(reader, "hex-sgf-unclosed", bracket = bracket.to_string()),
        Cause::Unexpected(text) => t!(reader, "hex-sgf-unexpected", text = text),
        Cause::SecondGame => t!(reader, "hex-sgf-too-many", most = MOST_GAMES),
        Cause::Go => t!(reader, "hex-sgf-go"),
        Cause::OtherGame(text) => t!(reader, "hex-sgf-other-game", text = text),
        Cause::BadSize(text) => t!(reader, "hex-sgf-bad-size", text = text),
        Cause::BadCell(text) => t!(reader, "hex-sgf-bad-cell", text = text),
        Cause::BadPlayer(text) => t!(reader, "hex-sgf-bad-player", text = text),
        Cause::DarkSetup => t!(reader, "hex-sgf-dark-setup"),
        Cause::FalseHit(cell) => t!(reader, "hex-sgf-false-hit", cell = cell.to_string()),
        Cause::Illegal(why) => illegal(reader, why),
    };
    t!(reader, "import-line", line = line, cause = cause)
}
