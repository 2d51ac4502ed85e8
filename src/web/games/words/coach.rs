//! The coach's comment on a move, in one or two sentences.

use super::wording;
use crate::games::words::review::{Choice, Grade, MoveReview, Rated, Remark, Verdict};
use crate::games::words::study::Judged;
use crate::web::http::Reader;
use crate::wording::t;

/// Whether the move gave up points and was the best: by looking ahead where that has been done, and else by the tiles that it kept.
pub fn is_wise(reviewed: &MoveReview, judged: Option<&Judged>) -> bool {
    let gave_up_points =
        reviewed.rated.as_ref().is_some_and(|rated| rated.grade != Grade::Brilliant);
    let kept_best = matches!(reviewed.verdict, Verdict::WiseSacrifice { .. });
    gave_up_points
        && judged.map_or(kept_best, |judged| judged.is_best || (kept_best && !judged.is_costly()))
}

pub fn comment(reader: &Reader, reviewed: &MoveReview, judged: Option<&Judged>) -> String {
    let remark = reviewed.remark.as_ref().map(|fact| remark(reader, fact));
    let kept_best = matches!(reviewed.verdict, Verdict::WiseSacrifice { .. });
    let verdict = match &reviewed.rated {
        Some(rated) if is_wise(reviewed, judged) && !kept_best => {
            return t!(
                reader,
                "words-coach-wise-ahead",
                points = (rated.best.score - reviewed.score)
            );
        }
        Some(Rated { best, .. }) if kept_best && judged.is_some_and(Judged::is_costly) => {
            verdict(reader, &Verdict::Outscored(best.clone()))
        }
        _ => verdict(reader, &reviewed.verdict),
    };
    [Some(verdict), remark].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// `WORD at 8H`.
fn placed(reader: &Reader, choice: &Choice) -> String {
    t!(reader, "words-placed", word = choice.word.letters(), square = choice.word.start())
}

fn verdict(reader: &Reader, verdict: &Verdict) -> String {
    match verdict {
        Verdict::UnknownRack => t!(reader, "words-coach-unknown-rack"),
        Verdict::NoPlay => t!(reader, "words-coach-no-play"),
        Verdict::Top => t!(reader, "words-coach-top"),
        Verdict::MissedBingo(bingo) => {
            t!(
                reader,
                "words-coach-missed-bingo",
                play = placed(reader, bingo),
                points = bingo.score
            )
        }
        Verdict::WiseSacrifice { points, kept } if kept.is_empty() => {
            t!(reader, "words-coach-wise-out", points = points)
        }
        Verdict::WiseSacrifice { points, kept } => {
            t!(reader, "words-coach-wise", points = points, tiles = wording::tiles(reader, kept))
        }
        Verdict::SameTiles(best) => {
            t!(reader, "words-coach-same-tiles", play = placed(reader, best), points = best.score)
        }
        Verdict::MissedPremium(best, premium, square) => t!(
            reader,
            "words-coach-missed-premium",
            play = placed(reader, best),
            points = best.score,
            premium = wording::premium(reader, *premium),
            square = square.to_string()
        ),
        Verdict::MissedOverlap(best, count) => {
            t!(
                reader,
                "words-coach-overlap",
                play = placed(reader, best),
                points = best.score,
                count = count
            )
        }
        Verdict::Outscored(best) => {
            t!(reader, "words-coach-outscored", play = placed(reader, best), points = best.score)
        }
    }
}

fn remark(reader: &Reader, remark: &Remark) -> String {
    match remark {
        Remark::WentOut => t!(reader, "words-coach-went-out"),
        Remark::BlockedOwnLane(lost) => {
            t!(reader, "words-coach-blocked", play = placed(reader, lost), points = lost.score)
        }
        Remark::OpenedTriple(square) => {
            t!(reader, "words-coach-opened", square = square.to_string())
        }
        Remark::SpentBlank => t!(reader, "words-coach-spent-blank"),
        Remark::KeptVowels(count) => t!(reader, "words-coach-vowels", count = count),
        Remark::KeptConsonants(count) => t!(reader, "words-coach-consonants", count = count),
        Remark::KeptPoorTiles(tiles) => {
            t!(reader, "words-coach-poor-tiles", tiles = wording::tiles(reader, tiles))
        }
        Remark::KeptGoodTiles(tiles) => {
            t!(reader, "words-coach-good-tiles", tiles = wording::tiles(reader, tiles))
        }
        Remark::TookPremium(premium, square) => {
            let premium = wording::premium(reader, *premium);
            t!(reader, "words-coach-took-premium", premium = premium, square = square.to_string())
        }
        Remark::Bingo => t!(reader, "words-coach-bingo"),
    }
}
