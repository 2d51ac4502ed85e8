//! The engines agree with what the lessons teach.

use super::{ENGLISH, lay, lexicon};
use crate::games::Library;
use crate::games::words::course::{Lesson, Mistake};
use crate::games::words::study::SolvedEndgame;
use crate::games::words::{
    Effort, FoundPlay, LeaveValues, Move, Position, Rack, StaticEval, each_play, lists,
};

fn plays(position: &Position) -> Vec<FoundPlay> {
    let mut plays = Vec::new();
    each_play(lexicon(), &position.board, &position.rack, |found| plays.push(found));
    plays
}

#[test]
fn each_answer_is_a_legal_play_of_everyday_words_and_most_plays_are_wrong() {
    let everyday = Library::embedded().word_lists.everyday(ENGLISH).unwrap();
    for lesson in Lesson::ALL {
        let position = lesson.position().unwrap();
        let answer = lesson.answer(&position.board).unwrap();
        let plays = plays(&position);
        assert!(plays.iter().any(|found| found.play() == answer), "{lesson:?}");
        assert!(everyday.unknown_words(&position.board, &answer).is_empty(), "{lesson:?}");
        assert_eq!(lesson.check(&position, &answer), Ok(()), "{lesson:?}");
        let is_right = |found: &&FoundPlay| lesson.check(&position, &found.play()).is_ok();
        let right = plays.iter().filter(is_right).count();
        match lesson {
            Lesson::FirstPlay => assert_eq!(right, plays.len()),
            Lesson::Crossing => assert!(right < plays.len()),
            _ => assert!(2 * right < plays.len(), "{lesson:?}"),
        }
    }
}

#[test]
fn the_leave_that_is_taught_has_the_best_equity_though_not_the_top_score() {
    let position = Lesson::Leaves.position().unwrap();
    let rack = Rack::new(ENGLISH, &position.rack);
    let eval = StaticEval::drawing(LeaveValues::learned(ENGLISH), &rack);
    let plays = plays(&position);
    let best = plays.iter().max_by(|a, b| eval.equity(a).total_cmp(&eval.equity(b))).unwrap();
    assert_eq!(Some(best.play()), Lesson::Leaves.answer(&position.board));
    assert!(plays.iter().any(|found| found.score > best.score + 10));
}

#[test]
fn the_endgame_is_won_by_going_out_and_lost_by_scoring_more() {
    let position = Lesson::Endgame.position().unwrap();
    let mut plays = plays(&position);
    plays.sort_by_key(|found| -found.score);
    let goes_out = |found: &FoundPlay| found.tile_count() == position.rack.len();
    assert!(!goes_out(&plays[0]));
    for found in plays.iter().take(8).chain(plays.iter().filter(|found| goes_out(found))) {
        let made = Move::Play(found.play());
        let solved = SolvedEndgame::of(&position, &made, lexicon(), Effort::UNLIMITED).unwrap();
        let is_right = Lesson::Endgame.check(&position, &found.play()).is_ok();
        assert!(solved.is_proved);
        assert_eq!(solved.made_lead > 0, is_right);
    }
}

#[test]
fn a_wrong_play_is_told_why_whatever_list_the_host_has() {
    let mut lists = lists::Lists::default();
    lists.supply("own", lists::read(ENGLISH, b"zebra").unwrap());
    for (lesson, play, mistake) in [
        (Lesson::Crossing, "8E THORN", Mistake::NotCrossing),
        (Lesson::Hooks, "8F HORNS", Mistake::NoHook),
        (Lesson::Premiums, "E7 DOZE", Mistake::TooFewPoints(14)),
        (Lesson::Twos, "G7 DOG", Mistake::TooFewWords(1)),
        (Lesson::Leaves, "G8 OW", Mistake::KeepsBad(super::tiles("V"))),
        (Lesson::Leaves, "G7 VOWS", Mistake::SpendsGood(super::tiles("S"))),
        (Lesson::Bingos, "I5 PLAN", Mistake::TilesLeft(super::tiles("GINY"))),
    ] {
        let position = lesson.position().unwrap();
        let play = lay(&position.board, play);
        assert!(lists.built_in().unknown_words(&position.board, &play).is_empty(), "{lesson:?}");
        assert_eq!(lesson.check(&position, &play), Err(mistake));
    }
}
