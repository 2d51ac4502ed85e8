use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::hex::tree::{MAX_COMMENT_BYTES, MAX_VARIATIONS};
use crate::games::hex::{Variant, sgf};

fn of_line(text: &str) -> Study {
    Study::of_line(&Line::read(text, Variant::Open).unwrap())
}

fn of_file(text: &str, node: usize) -> Study {
    at(sgf::read(text.as_bytes()).unwrap(), node).unwrap()
}

fn at(file: File, node: usize) -> Option<Study> {
    Study::new(file, node.to_string().parse().unwrap())
}

fn play(study: &mut Study, moves: &str) {
    moves.split(' ').for_each(|word| study.play(word.parse().ok()).unwrap());
}

/// The file from its first node after the root.
fn written(study: &Study) -> String {
    let text = sgf::write(study.file()).replace('\n', "");
    text[2 + text[2..].find([';', '(', ')']).unwrap()..text.len() - 1].to_owned()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

#[test]
fn another_move_begins_a_variation_and_the_same_move_follows_the_line() {
    let mut study = of_line("5,a1,b2c3");
    play(&mut study, "b2");
    assert_eq!(study.as_line().unwrap().to_string(), "5,a1b2,c3");
    play(&mut study, "d4 e5");
    assert_eq!(written(&study), ";B[a1];W[b2](;B[c3])(;B[d4];W[e5])");
    assert!(study.as_line().is_none());
    assert_eq!(study.current_line().to_string(), "5,a1b2d4e5");
}

#[test]
fn a_variation_can_be_made_the_main_line_or_removed() {
    let nested = "(;GM[11]SZ[5]RE[B+];B[a1](;W[b1])(;W[b2](;B[c1])(;B[c2];W[d1]))(;W[b3]))";
    let mut study = of_file(nested, 5);
    study.promote().unwrap();
    assert_eq!(written(&study), ";B[a1](;W[b2](;B[c2];W[d1])(;B[c1]))(;W[b1])(;W[b3])");
    assert_eq!(study.current_line().to_string(), "5,a1b2c2,d1");
    assert_eq!(study.file().transcript.ending(), None, "the result was another line's");
    study.remove().unwrap();
    assert_eq!(written(&study), ";B[a1](;W[b2];B[c1])(;W[b1])(;W[b3])");
    assert_eq!(study.current_line().to_string(), "5,a1b2,c1");
}

#[test]
fn stones_are_placed_and_removed_without_losing_the_moves_before() {
    let mut study = of_line("5,a1b2");
    study.set_stone(cell("c3"), Some(Colour::Blue)).unwrap();
    study.set_stone(cell("a1"), None).unwrap();
    study.set_stone(cell("b2"), Some(Colour::Red)).unwrap();
    study.switch_turn().unwrap();
    play(&mut study, "e5");
    assert_eq!(written(&study), ";B[a1];W[b2];AB[b2]AW[c3]AE[a1]PL[W];W[e5]");
    assert_eq!(study.numbered_stones(), [(cell("e5"), 1)]);
}

#[test]
fn a_set_up_that_is_undone_leaves_no_trace() {
    let mut study = of_line("5,a1");
    study.set_stone(cell("c3"), Some(Colour::Blue)).unwrap();
    study.set_stone(cell("c3"), None).unwrap();
    assert_eq!(study.as_line().unwrap().to_string(), "5,a1");
}

#[test]
fn a_swapped_stone_has_the_number_of_the_swap() {
    let stones = of_line("5,a2:sc3:pd4").numbered_stones();
    assert_eq!(stones, [(cell("b1"), 2), (cell("c3"), 3), (cell("d4"), 5)]);
}

#[test]
fn a_study_keeps_its_players_and_result_while_only_variations_change() {
    let mut study = of_file("(;GM[11]SZ[5]PB[Ann]PW[Bo];B[a1];W[resign])", 2);
    let game = study.file().transcript.clone();
    play(&mut study, "c3");
    assert_eq!(written(&study), ";B[a1](;W[resign])(;W[c3])");
    assert_eq!((&study.file().transcript, study.file().names[0].as_str()), (&game, "Ann"));
}

#[test]
fn a_file_has_the_swap_rule_only_once_the_study_swaps() {
    let mut study = of_line("5,c3");
    assert!(sgf::write(study.file()).contains("SW[off]"));
    play(&mut study, "swap");
    assert!(sgf::write(study.file()).contains("SW[on]"));
}

#[test]
fn a_full_study_refuses_more_and_stays_as_it_was() {
    let mut study = of_line("19");
    study.set_comment("Kept").unwrap();
    let refused = study.set_comment(&"x".repeat(MAX_COMMENT_BYTES + 1));
    assert_eq!(refused, Err(FullError::Comments.into()));
    assert_eq!(study.tree()[GameTree::ROOT].comment, "Kept");
    let tries = study.position().board().size().cells().map(|cell| {
        study = at(study.file().clone(), 0).unwrap();
        study.play(Some(Move::Try(cell)))
    });
    assert_eq!(tries.take_while(Result::is_ok).count(), MAX_VARIATIONS + 1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The study board writes the file into its address after every change.
    #[test]
    fn after_any_changes_a_study_comes_back_from_its_file(
        start in prop::sample::select(vec![";B[a1]", ";B[a1];W[swap-sides];W[b2];B[resign]", ""]),
        changes in prop::collection::vec((0..10, 0..16_usize, "[a \\]\\\\\r\n\t]{0,4}"), 1..30),
    ) {
        let mut study = of_file(&format!("(;GM[11]SZ[4]PB[Ann]PW[Bo]{start})"), 0);
        for (kind, number, text) in changes {
            let cell = study.position().board().size().cells().nth(number).unwrap();
            let _ = match kind {
                0 | 1 => study.play(Some(Move::Try(cell))),
                2 => study.play(Some(Move::Swap)),
                3 => study.set_stone(cell, Colour::BOTH.get(text.len()).copied()),
                4 => study.switch_turn(),
                5 => study.set_comment(&text),
                6 => study.remove(),
                7 => study.promote(),
                _ => {
                    study = at(study.file().clone(), number % study.tree().nodes().len()).unwrap();
                    Ok(())
                }
            };
            let read = sgf::read(sgf::write(study.file()).as_bytes()).unwrap();
            prop_assert_eq!(&read, study.file());
        }
    }
}
