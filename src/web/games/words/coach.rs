//! The coach's comment on a move, in one or two sentences.

use super::wording;
use crate::games::words::advice::percent;
use crate::games::words::review::{AlternativePlay, MoveReview, PointsNote, Remark, Verdict};
use crate::games::words::study::StudiedMove;
use crate::games::words::{Board, Move};
use crate::web::http::PageContext;
use crate::wording::t;

/// The play to go and find, if the move missed so much and its verdict blames it.
pub fn play_to_find<'a>(
    reviewed: &'a MoveReview,
    studied: Option<&StudiedMove>,
) -> Option<&'a AlternativePlay> {
    let verdict = Verdict::on(reviewed, studied);
    reviewed
        .miss()
        .filter(|_| !verdict.is_top() && !matches!(verdict, Verdict::Phony | Verdict::LostSpread))
}

/// It follows the move's verdict: no fact in it praises a move that is blamed, or the reverse.
pub fn comment(
    ctx: &PageContext,
    board: &Board,
    reviewed: &MoveReview,
    studied: Option<&StudiedMove>,
) -> String {
    let verdict = Verdict::on(reviewed, studied);
    let note = &reviewed.points_note;
    let is_praise = matches!(note, PointsNote::Top | PointsNote::WiseSacrifice { .. });
    let first = match (verdict, &reviewed.rated, studied) {
        (Verdict::Phony, ..) => wording::unknown_words(ctx, &reviewed.unknown_words),
        (Verdict::BestChoice, Some(rated), _) if !is_praise => {
            t!(ctx, "words-coach-wise-ahead", points = (rated.best.score - reviewed.score))
        }
        (Verdict::LostSpread, _, Some(studied)) => {
            let play = wording::advised(ctx, board, &studied.best.advised);
            t!(ctx, "words-coach-spread", play = play, points = studied.spread_lost())
        }
        (_, _, Some(studied)) if verdict.is_costly() && !names_move(board, note, studied) => {
            let play = wording::advised(ctx, board, &studied.best.advised);
            t!(
                ctx,
                "words-coach-better",
                play = play,
                best = studied.best.percent(),
                made = percent(studied.win)
            )
        }
        _ => points_note(ctx, note),
    };
    let suits = |fact: &&Remark| match verdict {
        Verdict::Phony => false,
        Verdict::BestChoice => fact.is_praise() && is_praise,
        Verdict::LostSpread => !fact.is_praise(),
        _ => !verdict.is_costly() || !fact.is_praise(),
    };
    let remark = reviewed.remark.as_ref().filter(suits).map(|fact| remark(ctx, fact));
    [Some(first), remark].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Whether the `note` tells of the very move that the study found best.
fn names_move(board: &Board, note: &PointsNote, studied: &StudiedMove) -> bool {
    match (note.better_play(), &studied.best.advised) {
        (Some(named), Move::Play(best)) => named.word == board.main_word(best),
        _ => false,
    }
}

/// `WORD at 8H`.
fn placed(ctx: &PageContext, choice: &AlternativePlay) -> String {
    t!(ctx, "words-placed", word = choice.word.letters(), square = choice.word.start())
}

fn points_note(ctx: &PageContext, note: &PointsNote) -> String {
    match note {
        PointsNote::UnknownRack => t!(ctx, "words-coach-unknown-rack"),
        PointsNote::NoPlay => t!(ctx, "words-coach-no-play"),
        PointsNote::LostChallenge => t!(ctx, "words-coach-lost-challenge"),
        PointsNote::Top => t!(ctx, "words-coach-top"),
        PointsNote::MissedBingo(bingo) => {
            t!(ctx, "words-coach-missed-bingo", play = placed(ctx, bingo), points = bingo.score)
        }
        PointsNote::WiseSacrifice { points, kept } if kept.is_empty() => {
            t!(ctx, "words-coach-wise-out", points = points)
        }
        PointsNote::WiseSacrifice { points, kept } => {
            t!(ctx, "words-coach-wise", points = points, tiles = wording::tiles(ctx, kept))
        }
        PointsNote::SameTiles(best) => {
            t!(ctx, "words-coach-same-tiles", play = placed(ctx, best), points = best.score)
        }
        PointsNote::MissedPremium(best, premium, square) => t!(
            ctx,
            "words-coach-missed-premium",
            play = placed(ctx, best),
            points = best.score,
            premium = wording::premium(ctx, *premium),
            square = square.to_string()
        ),
        PointsNote::MissedOverlap(best, count) => {
            t!(
                ctx,
                "words-coach-overlap",
                play = placed(ctx, best),
                points = best.score,
                count = count
            )
        }
        PointsNote::Outscored(best) => {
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
