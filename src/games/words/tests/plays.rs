//! Laying words, scoring them, and finding them all.

use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::{ENGLISH, board, lay, lexicon, seeded, tiles};
use crate::games::Library;
use crate::games::words::generator::{FoundPlay, best_plays, each_play, naive};
use crate::games::words::{
    Board, Lexicon, PlacementError, Tile, TileSet, Tiles, WrittenPlay, cgp, lists,
};

fn all_plays(lexicon: &Lexicon, board: &Board, rack: &Tiles) -> Vec<FoundPlay> {
    let mut plays = Vec::new();
    each_play(lexicon, board, rack, |found| plays.push(found));
    plays
}

#[test]
fn every_reference_position_has_its_count_top_sum_and_best_plays() {
    let lexicon = Library::embedded().word_lists.whole(ENGLISH).unwrap();
    for line in include_str!("../../../../tests/data/word-positions.jsonl").lines() {
        let wanted: Value = serde_json::from_str(line).unwrap();
        let (board, rack) = cgp::read(ENGLISH, wanted["cgp"].as_str().unwrap()).unwrap();
        let scores: Vec<_> =
            all_plays(lexicon, &board, &rack).iter().map(|found| found.score).collect();
        let best = best_plays(lexicon, &board, &rack);
        let mut best: Vec<_> =
            best.iter().map(|found| board.main_word(&found.play()).to_string()).collect();
        best.sort();
        let top = scores.iter().max().unwrap_or(&0);
        let sum = scores.iter().sum::<i32>();
        let found = json!({
            "cgp": wanted["cgp"], "plays": scores.len(), "top": top, "sum": sum, "best": best
        });
        assert_eq!(found, wanted);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// A list over few letters makes crowded boards, and racks with several tiles of a kind.
    #[test]
    fn the_generator_finds_just_what_trying_every_word_everywhere_does(
        mut words in prop::collection::vec("[AÅKÖ]{2,3}|[AÅKÖ]{2,9}", 25..50),
        racks in prop::collection::vec("[AÅKÖ]{5,7}|[AÅKÖ]{0,5}\\?{1,2}", 8),
        seed: u64,
    ) {
        words.sort();
        words.dedup();
        let set = TileSet::Norwegian;
        let rng = &mut SmallRng::seed_from_u64(seed);
        let lexicon = lists::read(set, words.join("\n").as_bytes()).unwrap().lexicon;
        let mut board = Board::new(set);
        for rack in racks.iter().map(|rack| set.read(rack).unwrap()) {
            let found = all_plays(&lexicon, &board, &rack);
            let wanted = naive::plays(&words, &board, &rack);
            let scored = |plays: &[FoundPlay]| plays.iter().map(|found| (found.play(), found.score))
                .collect::<BTreeMap<_, _>>();
            prop_assert_eq!((found.len(), &scored(&found)), (wanted.len(), &wanted));

            let mut best = wanted.clone();
            best.retain(|_, score| Some(&*score) == wanted.values().max());
            prop_assert_eq!(scored(&best_plays(&lexicon, &board, &rack)), best);
            for found in &found {
                let kept = rack.iter().enumerate().filter(|(slot, _)| found.kept >> slot & 1 == 1);
                prop_assert_eq!(
                    kept.map(|(_, tile)| tile).collect::<Tiles>(),
                    rack.without(&found.play().spent())
                );
            }
            board = found.choose(rng).map_or(board.clone(), |found| board.after(&found.play()));
        }
    }
}

#[test]
fn premiums_count_once_in_every_word_and_a_bingo_adds_fifty() {
    let mut board = board(&[]);
    for (text, score) in [
        ("8F HORN", 14),
        ("H6 FARM", 9),
        ("10F PASTE", 25),
        ("9H MOB", 16),
        ("11E BIT", 16),
        ("K3 sLIVERS", 76),
    ] {
        let play = lay(&board, text);
        assert_eq!(board.score(&play), score, "{text}");
        board = board.after(&play);
    }
}

#[test]
fn a_word_that_does_not_fit_is_told_why() {
    let error_of = |board: &Board, text: &str| {
        text.parse()
            .and_then(|written: WrittenPlay| written.to_play_from_rack(board, &tiles("ACDEHST")))
            .unwrap_err()
    };
    assert_eq!(error_of(&board(&[]), "7H CAT"), PlacementError::OffCentre);
    assert_eq!(error_of(&board(&[]), "8H A"), PlacementError::OneLetter);
    let board = board(&["8F HORN"]);
    for (text, error) in [
        ("CAT", PlacementError::Unreadable),
        ("16A CAT", PlacementError::Unreadable),
        ("8N CAT", PlacementError::OffBoard),
        ("1A CAT", PlacementError::Apart),
        ("8F HORN", PlacementError::NoTile),
        ("F8 HÆT", PlacementError::NoSuchLetter('Æ')),
        ("F7 .H", PlacementError::NothingAt("F7".parse().unwrap())),
        ("F8 CAT", PlacementError::Clash("F8".parse().unwrap(), Tile('H'))),
        ("F7 CHEATSHED", PlacementError::TooManyTiles),
        ("F8 HAZE", PlacementError::NotOnRack(tiles("Z"))),
        ("F8 HAtS", PlacementError::NotOnRack(tiles("?"))),
    ] {
        assert_eq!(error_of(&board, text), error, "{text}");
    }
}

#[test]
fn a_blank_goes_where_it_is_asked_for_or_else_where_it_costs_least() {
    let board = board(&[]);
    for (typed, rack, laid) in [
        ("8D PAPER", "AEPR?", "8D PApER"),
        ("8d paper", "AEPR?", "8D PApER"),
        ("8D Paper", "AEPR?", "8D PApER"),
        ("8D pAPER", "AEPR?", "8D pAPER"),
        ("8D PAPER", "AEPPR?", "8D PAPER"),
        ("8D PaPER", "AEPPR?", "8D PaPER"),
    ] {
        let play =
            typed.parse::<WrittenPlay>().unwrap().to_play_from_rack(&board, &tiles(rack)).unwrap();
        assert_eq!(board.main_word(&play).to_string(), laid, "{typed}");
    }
}

#[test]
fn the_deny_list_binds_play_but_not_the_whole_list_or_an_operators_own() {
    let denied = include_str!("../../../../assets/words/denied.txt");
    let whole = Library::embedded().word_lists.whole(ENGLISH).unwrap();
    let own = lists::read(ENGLISH, denied.as_bytes()).unwrap().lexicon;
    assert_eq!(whole.word_count(), 184_464);
    assert_eq!(lexicon().word_count() + denied.lines().count(), whole.word_count());
    assert!(
        denied
            .lines()
            .all(|word| !lexicon().contains(word) && whole.contains(word) && own.contains(word))
    );
}

#[test]
fn every_tile_set_has_a_hundred_tiles_with_two_blanks() {
    for set in TileSet::ALL {
        assert_eq!((set.bag().len(), set.bag().count(Tile::BLANK)), (100, 2), "{set:?}");
        assert_eq!(set.kinds().last().map(|kind| kind.tile), Some(Tile::BLANK));
        assert!(set.kinds().len() <= 33);
    }
    assert_eq!(ENGLISH.worth(&ENGLISH.bag()), 187);
}
