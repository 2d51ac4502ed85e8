//! Duplicate: what the maker chooses, and how answers are marked.

use std::sync::Arc;

use super::{ENGLISH, board, lay, lexicon, tiles};
use crate::games::puzzle::{Difficulty, Puzzle};
use crate::games::words::puzzle::{
    Answer, AnswerError, Length, PuzzleMaker, PuzzleRules, Question, WordsPuzzle,
};
use crate::games::words::{PlacementError, RACK, TileSet, best_plays, each_play, lists};
use crate::games::{Budget, Job, JobStatus, Library};

fn finish(maker: Option<PuzzleMaker>) -> Vec<WordsPuzzle> {
    let mut maker = maker.unwrap();
    while maker.step(Budget::UNLIMITED) == JobStatus::Running {}
    maker.output().unwrap()
}

fn set_of(length: Length, seed: u64, library: &Arc<Library>) -> Vec<WordsPuzzle> {
    finish(WordsPuzzle::maker(&PuzzleRules { tiles: ENGLISH, length }, seed, library))
}

fn stored_size(set: &Vec<WordsPuzzle>) -> usize {
    let json = serde_json::to_string(set).unwrap();
    assert_eq!(&serde_json::from_str::<Vec<WordsPuzzle>>(&json).unwrap(), set);
    json.len()
}

fn assert_board_grows(set: &[WordsPuzzle]) {
    assert!(set[0].question().board.is_empty());
    for pair in set.windows(2) {
        let after = pair[0].question().board.after(pair[0].top().unwrap());
        assert_eq!(pair[1].question().board, after);
    }
}

#[test]
fn five_racks_have_everyday_top_plays_and_one_bingo() {
    let everyday = Library::embedded().word_lists.everyday(ENGLISH).unwrap();
    for seed in 0..3 {
        let set = set_of(Length::FiveRacks, seed, Library::embedded());
        assert_eq!(set.len(), 5);
        assert_board_grows(&set);
        assert_eq!(set.iter().filter(|puzzle| puzzle.top().unwrap().is_bingo()).count(), 1);
        assert!(stored_size(&set) < 8_000);
        for puzzle in &set {
            let Question { board, rack } = puzzle.question();
            assert_eq!(puzzle.top_points(), best_plays(lexicon(), &board, &rack)[0].score);
            assert!(everyday.unknown_words(&board, puzzle.top().unwrap()).is_empty());
        }
    }
}

#[test]
fn a_seed_gives_one_set() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| set_of(Length::FiveRacks, seed, Library::embedded()));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn a_whole_game_keeps_the_leave_and_the_minimum_until_the_bag_ends() {
    let set = set_of(Length::WholeGame, 1, Library::embedded());
    assert_board_grows(&set);
    assert!(stored_size(&set) < 40_000);
    let mut leaves_kept = 0;
    for (number, pair) in (1..).zip(set.windows(2)) {
        let rack = pair[0].question().rack;
        let either = rack.iter().filter(|tile| matches!(tile.symbol(), '?' | 'Y')).count();
        let vowels = rack.iter().filter(|tile| "AEIOU".contains(tile.symbol())).count();
        let least = if number <= 15 { 2 } else { 1 };
        assert!(vowels + either >= least && rack.len() - vowels >= least, "{rack}");
        let leave = rack.without(&pair[0].top().unwrap().spent());
        leaves_kept += usize::from(pair[1].question().rack.holds(&leave));
    }
    assert!(leaves_kept > set.len() * 2 / 3);
    let last = set.last().unwrap();
    assert!(last.question().board.after(last.top().unwrap()).unplayed().len() < RACK);
}

#[test]
fn a_stored_puzzle_accepts_the_plays_that_its_word_list_did_and_no_others() {
    let whole = Library::embedded().word_lists.whole(ENGLISH).unwrap();
    let smaller = Library::embedded().word_lists.everyday(ENGLISH).unwrap();
    let question = Question { board: board(&["8F HORN", "J6 PASTE"]), rack: tiles("AEGMRT?") };
    let Question { board, rack } = question.clone();
    let top = best_plays(whole, &board, &rack)[0].play();
    let puzzle = WordsPuzzle::new(question, Some(top), smaller);
    let mut plays = Vec::new();
    each_play(whole, &board, &rack, |found| plays.push(found));
    for found in plays.iter().step_by(23) {
        let is_legal = smaller.unknown_words(&board, &found.play()).is_empty();
        let points = puzzle.mark(&Answer::Play(found.play())).ok();
        assert_eq!(points, is_legal.then_some(found.score));
    }
}

#[test]
fn a_pass_scores_nothing_and_a_bad_play_is_no_answer() {
    let empty = board(&[]);
    let question = Question { board: empty.clone(), rack: tiles("DGINORW") };
    let puzzle = WordsPuzzle::new(question, Some(lay(&empty, "8D WORDING")), lexicon());
    let mark = |text| puzzle.mark(&Answer::Play(lay(&empty, text)));
    assert_eq!(puzzle.mark(&Answer::Pass), Ok(0));
    assert_eq!(mark("H4 WORDING"), Ok(82));
    assert_eq!(mark("8H WORD"), Ok(16));
    assert_eq!(mark("8H WROD"), Err(AnswerError::UnknownWords(vec!["WROD".into()])));
    assert_eq!(mark("8H WORDS"), Err(PlacementError::NotOnRack(tiles("S")).into()));
    let elsewhere = lay(&board(&["8H CAT"]), "K4 WORDS");
    assert_eq!(puzzle.mark(&Answer::Play(elsewhere)), Err(PlacementError::OffCentre.into()));
}

#[test]
fn only_every_top_play_scores_100() {
    let scores = [(999, 1_000), (1_000, 1_000), (0, 200), (0, 0)];
    assert_eq!(scores.map(|(points, top)| WordsPuzzle::score(points, top)), [99, 100, 0, 100]);
}

#[test]
fn a_harder_puzzle_has_a_fuller_board() {
    let tiles_down = [1, 3, 5].map(|number| {
        let maker = PuzzleMaker::of_one(ENGLISH, Difficulty::new(number), 7, Library::embedded());
        let [puzzle] = &finish(maker)[..] else { panic!("one puzzle was asked for") };
        assert_eq!(puzzle.top().unwrap().is_bingo(), number == 5);
        puzzle.question().board.tiles().count()
    });
    assert!(tiles_down.is_sorted(), "{tiles_down:?}");
}

#[test]
fn any_word_list_gives_a_set() {
    for (words, has_plays) in [("quiz\nzebra", true), ("internationally", false)] {
        let mut library = Library::default();
        library.word_lists.supply("own", lists::read(ENGLISH, words.as_bytes()).unwrap());
        let library = Arc::new(library);
        for length in [Length::FiveRacks, Length::WholeGame] {
            let set = set_of(length, 1, &library);
            assert_eq!(set[0].top().is_some(), has_plays, "{words}");
        }
    }
    let rules = PuzzleRules { tiles: TileSet::Danish, ..PuzzleRules::default() };
    assert!(WordsPuzzle::maker(&rules, 1, Library::embedded()).is_none());
}
