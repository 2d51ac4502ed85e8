//! Hex's events and errors in each language.

use crate::games::Forfeit;
use crate::games::hex::import::{ImportError, MoveListError};
use crate::games::hex::line::ParseLineError;
use crate::games::hex::sgf::{FormatError, MAX_DEPTH, MAX_GAMES, ReadError};
use crate::games::hex::study::StudyError;
use crate::games::hex::tree::{FullError, MAX_COMMENT_BYTES, MAX_STEPS, MAX_VARIATIONS, Step};
use crate::games::hex::{
    Cell, Colour, Ending, MAX_PLIES, MoveError, ObservedPly, Ply, Variant, View,
};
use crate::web::http::PageContext;
use crate::wording::t;

pub fn colour(ctx: &PageContext, colour: Colour) -> String {
    match colour {
        Colour::Red => t!(ctx, "hex-red"),
        Colour::Blue => t!(ctx, "hex-blue"),
    }
}

pub fn variant(ctx: &PageContext, variant: Variant) -> String {
    match variant {
        Variant::Dark => t!(ctx, "hex-title"),
        Variant::Abrupt => t!(ctx, "hex-variant-abrupt"),
        Variant::Open => t!(ctx, "hex-variant-open"),
        Variant::Rex => t!(ctx, "hex-variant-rex"),
    }
}

pub fn ply(ctx: &PageContext, by: Colour, seen: ObservedPly) -> String {
    let by = colour(ctx, by);
    match seen {
        ObservedPly::Ply(Ply::Stone(cell)) => {
            t!(ctx, "hex-played", by = by, cell = cell.to_string())
        }
        ObservedPly::Ply(Ply::Hit(cell)) => t!(ctx, "hex-hit", by = by, cell = cell.to_string()),
        ObservedPly::Ply(Ply::Swap) => t!(ctx, "hex-swapped", by = by),
        ObservedPly::Ply(Ply::Pass) => t!(ctx, "hex-passed", by = by),
        ObservedPly::HiddenStone => t!(ctx, "hex-played-hidden", by = by),
        ObservedPly::HiddenHit => t!(ctx, "hex-hit-hidden", by = by, count = 1),
    }
}

/// Cells with spaces between them, as in `c3 d4`.
pub fn cells(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// A step as it stands in a list of moves.
pub fn step(ctx: &PageContext, step: Step) -> String {
    match step {
        Step::Ply(Ply::Stone(_) | Ply::Hit(_)) => step.to_string(),
        Step::Ply(Ply::Swap) | Step::SwapSides => t!(ctx, "hex-swap-short"),
        Step::Ply(Ply::Pass) => t!(ctx, "hex-study-pass"),
        Step::SetUp { .. } => t!(ctx, "hex-step-set-up"),
        Step::Forfeit { .. } => t!(ctx, "hex-step-forfeit"),
    }
}

/// The latest turn. If the viewer's own turn before it ended in a hit, that is told too, since a
/// robot answers before it could be read.
pub fn news(ctx: &PageContext, view: &View) -> String {
    let mut turns = view.observation.history().chunk_by(|one, next| one.0 == next.0).rev();
    let Some(latest @ &[.., (by, last)]) = turns.next().filter(|_| view.ending.is_none()) else {
        return String::new();
    };
    let before = turns.next().and_then(<[_]>::last);
    let own_hit = before.filter(|(by, seen)| view.own == Some(*by) && seen.is_hit());
    let hits = latest.iter().filter(|(_, seen)| *seen == ObservedPly::HiddenHit).count();
    let sentences = [
        own_hit.map(|&(by, seen)| ply(ctx, by, seen)),
        (hits > 0).then(|| t!(ctx, "hex-hit-hidden", by = colour(ctx, by), count = hits)),
        (last != ObservedPly::HiddenHit).then(|| ply(ctx, by, last)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn ending(ctx: &PageContext, variant: Variant, ending: Ending) -> String {
    let Some(winner) = ending.winner() else {
        return if ending == Ending::Cancelled {
            t!(ctx, "hex-end-cancelled")
        } else {
            t!(ctx, "hex-end-called-off")
        };
    };
    let loser = colour(ctx, winner.other());
    let winner = colour(ctx, winner);
    match ending {
        Ending::Joined { .. } if variant == Variant::Rex => {
            t!(ctx, "hex-end-joined-rex", loser = loser)
        }
        Ending::Joined { .. } => t!(ctx, "hex-end-joined", winner = winner),
        Ending::Forfeited { why: Forfeit::Resigned, .. } => {
            t!(ctx, "hex-end-resigned", loser = loser)
        }
        Ending::Forfeited { why: Forfeit::Absent | Forfeit::Adjudicated, .. } => {
            t!(ctx, "hex-end-forfeit", loser = loser)
        }
        Ending::Forfeited { why: Forfeit::TimedOut, .. } => {
            t!(ctx, "hex-end-time", loser = loser)
        }
        Ending::Forfeited { why: Forfeit::Removed, .. } => {
            t!(ctx, "hex-end-removed", loser = loser)
        }
        Ending::Declared { .. } | Ending::Cancelled | Ending::CalledOff => {
            t!(ctx, "hex-end-declared", winner = winner)
        }
    }
}

pub fn illegal(ctx: &PageContext, illegal: MoveError) -> String {
    match illegal {
        MoveError::OutOfTurn => t!(ctx, "hex-out-of-turn"),
        MoveError::Over => t!(ctx, "hex-over"),
        MoveError::InvalidCell(_) => t!(ctx, "hex-bad-cell"),
        MoveError::OffBoard { cell, last } => {
            t!(ctx, "hex-off-board", cell = cell.to_string(), last = last.to_string())
        }
        MoveError::Taken(cell) => t!(ctx, "hex-taken", cell = cell.to_string()),
        MoveError::NoSwap => t!(ctx, "hex-no-swap"),
        MoveError::LateSwap => t!(ctx, "hex-late-swap"),
        MoveError::DarkPass => t!(ctx, "hex-dark-pass"),
        MoveError::TooLong => t!(ctx, "hex-too-long", most = MAX_PLIES),
    }
}

pub fn bad_edit(ctx: &PageContext, error: StudyError) -> String {
    match error {
        StudyError::Move(why) => illegal(ctx, why),
        StudyError::Full(why) => full(ctx, why),
    }
}

fn full(ctx: &PageContext, error: FullError) -> String {
    match error {
        FullError::Steps => t!(ctx, "hex-full-steps", most = MAX_STEPS),
        FullError::Variations => t!(ctx, "hex-full-variations", most = MAX_VARIATIONS),
        FullError::Comments => t!(ctx, "hex-full-comments", most = MAX_COMMENT_BYTES),
    }
}

pub fn bad_line(ctx: &PageContext, error: ParseLineError) -> String {
    match error {
        ParseLineError::Size => t!(ctx, "hex-line-size"),
        ParseLineError::Commas => t!(ctx, "hex-line-commas"),
        ParseLineError::Move(number, MoveError::InvalidCell(_)) => {
            t!(ctx, "hex-line-move", number = number, cause = t!(ctx, "hex-line-bad-cell"))
        }
        ParseLineError::Move(number, why) => {
            t!(ctx, "hex-line-move", number = number, cause = illegal(ctx, why))
        }
    }
}

pub fn percent(chance: f32) -> i32 {
    (100.0 * chance).round() as i32
}

pub fn bad_import(ctx: &PageContext, error: ImportError) -> String {
    match error {
        ImportError::Sgf(error) => bad_file(ctx, error),
        ImportError::Link(error) => bad_line(ctx, error),
        ImportError::MoveList(error) => bad_move_list(ctx, error),
        ImportError::Chess => t!(ctx, "hex-import-chess"),
        ImportError::Words => t!(ctx, "hex-import-words"),
        ImportError::OtherLink => t!(ctx, "hex-import-other-link"),
        ImportError::NoGame => t!(ctx, "hex-import-no-game"),
    }
}

fn bad_move_list(ctx: &PageContext, error: MoveListError) -> String {
    let (number, cause) = match error {
        MoveListError::InvalidSize(_) => return t!(ctx, "hex-line-size"),
        MoveListError::Misnumbered { expected, found } => {
            return t!(ctx, "hex-list-misnumbered", expected = expected, found = found);
        }
        MoveListError::NotAMove(number, text) => {
            (number, t!(ctx, "hex-list-bad-move", text = text))
        }
        MoveListError::NeedsSize(number, why) => {
            (number, format!("{} {}", illegal(ctx, why), t!(ctx, "hex-list-needs-size")))
        }
        MoveListError::IllegalMove(number, why) => (number, illegal(ctx, why)),
    };
    t!(ctx, "hex-line-move", number = number, cause = cause)
}

fn bad_file(ctx: &PageContext, ReadError { line, cause }: ReadError) -> String {
    let cause = match cause {
        FormatError::TooLarge => return t!(ctx, "import-too-large"),
        FormatError::TooDeep => t!(ctx, "hex-sgf-too-deep", most = MAX_DEPTH),
        FormatError::NotSgf => t!(ctx, "hex-sgf-not-sgf"),
        FormatError::Unclosed(bracket) => {
            t!(ctx, "hex-sgf-unclosed", bracket = bracket.to_string())
        }
        FormatError::Unexpected(text) => t!(ctx, "hex-sgf-unexpected", text = text),
        FormatError::SecondGame | FormatError::TooManyGames => {
            t!(ctx, "hex-sgf-too-many", most = MAX_GAMES)
        }
        FormatError::Go => t!(ctx, "hex-sgf-go"),
        FormatError::OtherGame(text) => t!(ctx, "hex-sgf-other-game", text = text),
        FormatError::OtherEvent(game) => t!(ctx, "hex-sgf-other-event", game = game),
        FormatError::InvalidSwapRule(text) => t!(ctx, "hex-sgf-bad-swap-rule", text = text),
        FormatError::InvalidSize(text) => t!(ctx, "hex-sgf-bad-size", text = text),
        FormatError::InvalidCell(text) => t!(ctx, "hex-sgf-bad-cell", text = text),
        FormatError::InvalidPlayer(text) => t!(ctx, "hex-sgf-bad-player", text = text),
        FormatError::DarkSetup => t!(ctx, "hex-sgf-dark-setup"),
        FormatError::FalseHit(cell) => t!(ctx, "hex-sgf-false-hit", cell = cell.to_string()),
        FormatError::IllegalMove(why) => illegal(ctx, why),
        FormatError::TooLong(why) => full(ctx, why),
    };
    t!(ctx, "import-line", line = line, cause = cause)
}
