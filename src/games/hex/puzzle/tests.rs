//! The puzzles against plain searches, and their stored form.

use super::*;
use crate::games::hex::Variant;
use crate::games::hex::bitboard::HexGrid;
use crate::games::hex::robot::tests::NaiveSolver;
use crate::games::hex::tests::position;
use crate::games::puzzle::Difficulty;
use crate::games::{Budget, Job, JobStatus};

/// A game on 11×11 in which each colour lacks only f6.
pub const RACE_FOR_F6: &str = "f1 a6 f2 b6 f3 c6 f4 d6 f5 g6 e7 h6 e8 i6 e9 j6 e10 k6 e11 e6";

pub fn finish<J: Job>(mut job: J) -> J::Output {
    while job.step(Budget::UNLIMITED) == JobStatus::Running {}
    job.output().unwrap()
}

fn free_cells(question: &Question) -> Vec<Cell> {
    let board = question.board();
    question.size().cells().filter(|&cell| board.at(cell).is_none()).collect()
}

fn analysed(side: u8, moves: &str) -> HexPuzzle {
    finish(Analysis::new(Question::of(&position(side, Variant::Open, moves)))).unwrap()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// Checks that the opponent wins, with all stones shown, after each wrong answer's refutation.
fn check_refutations(puzzle: &HexPuzzle, naive: &mut NaiveSolver) {
    let mover = puzzle.question.mover();
    for answer in free_cells(&puzzle.question) {
        let refutation = puzzle.refutation(answer);
        assert_eq!(refutation.is_none(), puzzle.mark(&answer) == Ok(1));
        let Some(Refutation { hidden, reply, .. }) = refutation else { continue };
        assert_eq!(hidden.len(), puzzle.question.hidden());
        let mut board = *puzzle.question.after(answer).board();
        for &cell in hidden.iter().chain([reply]) {
            assert_eq!((board.at(cell), board.joined()), (None, None));
            board.set(cell, Some(mover.other()));
        }
        assert_eq!(naive.winner(board.bits(), mover), mover.other(), "{answer} in {puzzle:?}");
    }
}

#[test]
fn every_winning_move_is_right_and_every_other_is_refuted() {
    let puzzles = (0..).flat_map(|seed| finish(PuzzleMaker::single(Difficulty::EASIEST, seed)));
    let small = puzzles.filter(|puzzle| free_cells(&puzzle.question).len() <= 12);
    for puzzle in small.take(8) {
        let question = &puzzle.question;
        let mut naive = NaiveSolver::new(HexGrid::new(question.size()));
        for &answer in puzzle.right_answers() {
            let cell_id = question.size().cell_id(answer);
            assert!(naive.wins_by(question.board().bits(), question.mover(), cell_id));
        }
        check_refutations(&puzzle, &mut naive);
    }
}

#[test]
fn a_set_is_two_open_positions_and_a_dark_one_in_under_2_kb() {
    let set = finish(PuzzleMaker::set(1));
    let variants: Vec<_> = set.iter().map(|puzzle| puzzle.question.variant()).collect();
    assert_eq!(variants, [Variant::Open, Variant::Open, Variant::Dark]);
    assert!(set.iter().all(|puzzle| puzzle.is_proved() && puzzle.right_answers().len() <= 2));

    let json = serde_json::to_string(&set).unwrap();
    assert!(json.len() < 2_000, "{json}");
    assert_eq!(serde_json::from_str::<Vec<HexPuzzle>>(&json).unwrap(), set);
}

#[test]
fn the_seed_decides_a_puzzle() {
    let single = |seed| finish(PuzzleMaker::single(Difficulty::new(2), seed));
    assert_eq!(single(1), single(1));
    assert_ne!(single(1), single(2));
}

#[test]
fn a_dark_try_is_right_just_where_it_wins_against_every_placing() {
    let puzzles = (0..).flat_map(|seed| finish(PuzzleMaker::dark(seed)));
    for puzzle in puzzles.filter(|puzzle| free_cells(&puzzle.question).len() <= 13).take(2) {
        let mut right = puzzle.right.clone();
        right.sort_by_key(|cell| (cell.row(), cell.column()));
        assert_eq!(right, brute_force::sure_tries(&puzzle.question));
        check_refutations(&puzzle, &mut NaiveSolver::new(HexGrid::new(puzzle.question.size())));
    }
}

#[test]
fn a_taken_cell_or_one_off_the_board_is_no_answer() {
    let puzzle = analysed(3, "a1 c1");
    assert_eq!(puzzle.mark(&cell("c1")), Err(MoveError::Taken(cell("c1"))));
    assert!(matches!(puzzle.mark(&cell("d1")), Err(MoveError::OffBoard { .. })));
}

#[test]
fn the_swap_is_right_after_a_strong_first_stone_and_refuted_after_a_weak_one() {
    for (side, strong, weak) in [(4, "b3", "b1"), (9, "e5", "b1")] {
        let puzzle = analysed(side, strong);
        assert_eq!((puzzle.right_answers(), puzzle.is_proved()), (&[cell(strong)][..], side == 4));
        let puzzle = analysed(side, weak);
        let reply = puzzle.refutation(cell(weak)).unwrap().reply;
        assert_eq!(puzzle.mark(&reply.mirrored()), Ok(1));
    }
}

#[test]
fn without_a_proof_the_moves_near_the_best_are_right_and_the_rest_get_a_reply() {
    let puzzle = analysed(11, RACE_FOR_F6);
    assert_eq!((puzzle.right_answers(), puzzle.is_proved()), (&[cell("f6")][..], false));
    for answer in free_cells(&puzzle.question) {
        let reply = puzzle.refutation(answer).map(|refutation| refutation.reply);
        assert_eq!(reply, Some(cell("f6")).filter(|&f6| answer != f6));
    }
}
