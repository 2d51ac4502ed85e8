//! Ratings, brilliance, statistics and the coach's facts.

use super::{ENGLISH, files, lexicon, robot_game, tiles};
use crate::games::Level;
use crate::games::words::generator::best_plays;
use crate::games::words::review::{Grade, MoveReview, PlayerStats, PointsNote, Remark, Review};
use crate::games::words::{Transcript, gcg};

fn transcript(text: &str) -> Transcript {
    gcg::read(ENGLISH, text.as_bytes()).unwrap().transcript
}

fn last_move(text: &str) -> MoveReview {
    Review::of(&transcript(text), lexicon()).moves.pop().unwrap()
}

#[test]
fn a_move_gets_the_first_grade_that_fits() {
    use Grade::*;
    for (score, top, had_bingo, grade) in [
        (68, 70, true, Brilliant),
        (4, 5, false, Brilliant),
        (67, 70, true, Strong),
        (29, 90, true, Oversight),
        (30, 90, true, Missed),
        (45, 90, true, Missed),
        (29, 90, false, Missed),
        (180, 210, true, Missed),
        (0, 30, false, Missed),
        (0, 29, false, Fair),
        (17, 20, false, Strong),
        (16, 20, false, Solid),
        (13, 20, false, Solid),
        (12, 20, false, Fair),
    ] {
        assert_eq!(Grade::of(score, top, had_bingo), grade, "{score} of {top}");
    }
}

#[test]
fn brilliance_counts_no_turn_for_more_than_its_best_and_leaves_out_the_unrated() {
    // The best that QI with five more consonants makes is 22. BCDFGJV has no play.
    let text = ">a: BCDFGJV - +0 0\n>b: QI - +0 0\n>a: IQVVWWC -Q +0 0\n\
        >b: - +0 0\n>a: IQVVWWC 8C QIVVWWC +120 120\n";
    let review = Review::of(&transcript(text), lexicon());
    let verdicts: Vec<_> =
        review.moves.iter().map(|reviewed| reviewed.points_note.clone()).collect();
    assert_eq!(verdicts[..2], [PointsNote::NoPlay, PointsNote::UnknownRack]);
    assert_eq!((review.brilliance(0), review.brilliance(1)), (Some(50), None));
    assert_eq!(review.moves[4].unknown_words, ["QIVVWWC"]);
    assert_eq!((review.count(0, Grade::Fair), review.count(0, Grade::Brilliant)), (1, 1));
}

#[test]
fn a_denied_word_is_never_suggested_and_is_not_noted_when_it_was_played_elsewhere() {
    let reviewed = last_move(">a: GOWUUUU 8H WOG +14 14");
    assert!(reviewed.unknown_words.is_empty());
    assert_eq!(reviewed.rated.unwrap().best.score, 10);
}

#[test]
fn statistics_come_from_the_score_sheet() {
    let game = transcript(files::GAME);
    let stats = PlayerStats::of(&game, 0, |_| false);
    assert_eq!(
        stats.best_word.map(|(word, points)| (word.letters(), points)),
        Some(("PASTE".into(), 25))
    );
    assert_eq!(stats.leftover, Some((tiles("BIOUU"), 14)));

    let bingos =
        ">a: 8B RETAINS +66 66\n>a: B8 RELATION +60 126\n>a: - +0 126\n>a: H8 SLEEPING +70 196";
    let stats = PlayerStats::of(&transcript(bingos), 0, |_| false);
    assert_eq!((stats.bingos, stats.bingo_run), (3, 2));
    let bluffed = PlayerStats::of(&transcript(bingos), 0, |turn| turn % 3 == 0);
    assert_eq!((bluffed.best_word.unwrap().1, bluffed.bingo_run), (60, 1));
}

#[test]
fn the_coach_names_a_missed_bingo_and_what_the_move_kept_spent_or_opened() {
    let missed = last_move(">a: DGINORW 8H DO +6 6");
    assert!(matches!(
        missed.points_note,
        PointsNote::MissedBingo(bingo) if bingo.word.to_string() == "8D WORDING"
    ));
    assert!(matches!(
        last_move(">a: DINNWWY 8G WINDY +24 24").points_note,
        PointsNote::SameTiles(_)
    ));
    for (text, remark) in [
        (">a: AEIIOOX 8H OX +18 18", Remark::KeptVowels(5)),
        (">a: ABCDFGT 8H AT +4 4", Remark::KeptConsonants(5)),
        (">a: ?AEGLNT 8H An +2 2", Remark::SpentBlank),
        (
            ">a: 8H HORN +14 14\n>b: AEGLNST K8 NEST +4 4\n>a: AADEINR 11K TRAIN +10 24",
            Remark::OpenedTriple("O8".parse().unwrap()),
        ),
    ] {
        assert_eq!(last_move(text).remark, Some(remark), "{text}");
    }
}

#[test]
fn a_blocked_lane_held_a_play_for_the_next_rack_and_a_wise_play_gives_up_points() {
    let mut blocked = 0;
    let mut wise = 0;
    for game in (0..20).map(|seed| robot_game(seed, [Level::Middle, Level::Top])) {
        let snapshots: Vec<_> = game.snapshots().collect();
        for reviewed in Review::of(&game, lexicon()).moves {
            if let Some(Remark::BlockedOwnLane(lost)) = &reviewed.remark {
                let next = &game.turns[reviewed.turn + 2].rack;
                let after = &snapshots[reviewed.turn + 1].board;
                assert!(next.holds(&lost.play.spent()));
                assert!(
                    best_plays(lexicon(), after, next)
                        .iter()
                        .all(|best| best.score + 20 <= lost.score)
                );
                blocked += 1;
            }
            if let PointsNote::WiseSacrifice { points, .. } = reviewed.points_note {
                assert!(
                    points > 0
                        && reviewed.rated.unwrap().best_equity.unwrap().score == reviewed.score
                );
                wise += 1;
            }
        }
    }
    assert!(blocked > 0 && wise > 0, "{blocked} {wise}");
}
