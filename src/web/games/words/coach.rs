//! The coach's comment on a move, in one or two sentences.

use super::wording;
use crate::games::words::review::{
    AlternativePlay, Grade, MoveRating, MoveReview, Remark, Verdict,
};
use crate::games::words::study::StudiedMove;
use crate::web::http::PageContext;
use crate::wording::t;

/// Whether the move gave up points and was still the best: by the study where that is done, and
/// else by its equity.
pub fn is_best_choice(reviewed: &MoveReview, studied: Option<&StudiedMove>) -> bool {
    let gave_up_points =
        reviewed.rated.as_ref().is_some_and(|rated| rated.grade != Grade::Brilliant);
    let kept_best = matches!(reviewed.verdict, Verdict::WiseSacrifice { .. });
    gave_up_points
        && studied
            .map_or(kept_best, |studied| studied.is_best || (kept_best && !studied.is_costly()))
}

pub fn comment(ctx: &PageContext, reviewed: &MoveReview, studied: Option<&StudiedMove>) -> String {
    let remark = reviewed.remark.as_ref().map(|fact| remark(ctx, fact));
    let kept_best = matches!(reviewed.verdict, Verdict::WiseSacrifice { .. });
    let verdict = match &reviewed.rated {
        Some(rated) if is_best_choice(reviewed, studied) && !kept_best => {
            return t!(ctx, "words-coach-wise-ahead", points = (rated.best.score - reviewed.score));
        }
        Some(MoveRating { best, .. })
            if kept_best && studied.is_some_and(StudiedMove::is_costly) =>
        {
            verdict(ctx, &Verdict::Outscored(best.clone()))
        }
        _ => verdict(ctx, &reviewed.verdict),
    };
    [Some(verdict), remark].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// `WORD at 8H`.
fn placed(ctx: &PageContext, choice: &AlternativePlay) -> String {
    t!(ctx, "words-placed", word = choice.word.letters(), square = choice.word.start())
}

fn verdict(ctx: &PageContext, verdict: &Verdict) -> String {
    match verdict {
        Verdict::UnknownRack => t!(ctx, "words-coach-unknown-rack"),
        Verdict::NoPlay => t!(ctx, "words-coach-no-play"),
        Verdict::LostChallenge => t!(ctx, "words-coach-lost-challenge"),
        Verdict::Top => t!(ctx, "words-coach-top"),
        Verdict::MissedBingo(bingo) => {
            t!(ctx, "words-coach-missed-bingo", play = placed(ctx, bingo), points = bingo.score)
        }
        Verdict::WiseSacrifice { points, kept } if kept.is_empty() => {
            t!(ctx, "words-coach-wise-out", points = points)
        }
        Verdict::WiseSacrifice { points, kept } => {
            t!(ctx, "words-coach-wise", points = points, tiles = wording::tiles(ctx, kept))
        }
        Verdict::SameTiles(best) => {
            t!(ctx, "words-coach-same-tiles", play = placed(ctx, best), points = best.score)
        }
        Verdict::MissedPremium(best, premium, square) => t!(
            ctx,
            "words-coach-missed-premium",
            play = placed(ctx, best),
            points = best.score,
            premium = wording::premium(ctx, *premium),
            square = square.to_string()
        ),
        Verdict::MissedOverlap(best, count) => {
            t!(
                ctx,
                "words-coach-overlap",
                play = placed(ctx, best),
                points = best.score,
                count = count
            )
        }
        Verdict::Outscored(best) => {
            t!(ctx, "words-coach-outscored", play = placed(ctx, best), points = best.score)
        }
    }
}

fn remark(ctx: &PageContext, remark: &Remark) -> String {
    match remark {
        Remark::WentOut => t!(ctx, "words-coach-went-out"),
        Remark::BlockedOwnLane(lost) => {
            t!(ctx, "words-coach-blocked", play = placed(ctx, lost), points = lost.score)
        }
        Remark::OpenedTriple(square) => {
            t!(ctx, "words-coach-opened", square = square.to_string())
        }
        Remark::SpentBlank => t!(ctx, "words-coach-spent-blank"),
        Remark::KeptVowels(count) => t!(ctx, "words-coach-vowels", count = count),
        Remark::KeptConsonants(count) => t!(ctx, "words-coach-consonants", count = count),
        Remark::KeptPoorTiles(tiles) => {
            t!(ctx, "words-coach-poor-tiles", tiles = wording::tiles(ctx, tiles))
        }
        Remark::KeptGoodTiles(tiles) => {
            t!(ctx, "words-coach-good-tiles", tiles = wording::tiles(ctx, tiles))
        }
        Remark::TookPremium(premium, square) => {
            let premium = wording::premium(ctx, *premium);
            t!(ctx, "words-coach-took-premium", premium = premium, square = square.to_string())
        }
        Remark::Bingo => t!(ctx, "words-coach-bingo"),
    }
}
