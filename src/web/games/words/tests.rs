//! Non-interference: two games that differ only in racks and bag look the same to everyone else.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::games::words::{
    HouseRules, Move, TileSet, Tiles, UnknownWord, View, Words, WrittenPlay, lists,
};
use crate::games::{Budget, Game, Level, Library, Seat, Viewer};
use crate::table::testing::{at, stranger, visitor};
use crate::table::{Mode, Table};
use crate::web::table::testing::all_sent;

/// What each seat but the last plays first, and the tiles that it takes.
const OPENINGS: [(&str, &str); 3] = [("8H CAT", "CAT"), ("H8 COD", "OD"), ("J8 TIE", "IE")];
/// The last seat's rack, which is the same in both games.
const OWN_RACK: &str = "AEGLNRS";

fn dealt(mode: Mode, players: usize, rng: &mut StdRng) -> Table<Words> {
    let tiles = |text| TileSet::English.read(text).unwrap();
    let known =
        OPENINGS.iter().fold(tiles(OWN_RACK), |known, (_, needed)| known.with(&tiles(needed)));
    let mut bag = TileSet::English.bag().without(&known);
    let racks = OPENINGS[..players - 1].iter().map(|(_, needed)| {
        let drawn: Tiles = bag.as_slice().sample(rng, 7 - needed.len()).copied().collect();
        bag = bag.without(&drawn);
        drawn.with(&tiles(needed))
    });
    let racks: Vec<_> = Seat::ALL.into_iter().zip(racks.chain([tiles(OWN_RACK)])).collect();
    let rules = HouseRules { unknown_word: UnknownWord::LoseTurn, ..HouseRules::default() };
    let deal = serde_json::from_value(json!({ "rules": rules, "racks": racks })).unwrap();
    Table::dealt(mode, players, rules, 0).redealt(deal)
}

fn play(view: &View, text: &str) -> Move {
    Move::Play(text.parse::<WrittenPlay>().unwrap().to_play(&view.board).unwrap())
}

/// A move that looks the same from outside for the same `kind`, whatever tiles it is made with.
fn attempt(view: &View, player: usize, kind: usize) -> Move {
    let rack = view.rack();
    match kind {
        _ if player + 1 == view.players.len() => Move::Pass,
        _ if view.turns.len() == player => play(view, OPENINGS[player].0),
        0 => play(view, &format!("8B {}", &rack.to_string().replace('?', "q")[..6])),
        count => Move::Exchange(rack.iter().take(count).collect()),
    }
}

/// Plays two games to their scoreless ends, and calls `compare` before each turn.
fn play_twins(mode: Mode, players: usize, seed: u64, compare: impl Fn(&mut [Table<Words>; 2])) {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut twins = [(); 2].map(|()| dealt(mode, players, rng));
    while let [seat] = twins[0].awaiting()[..] {
        compare(&mut twins);
        let kind = rng.random_range(0..10_usize).saturating_sub(2);
        for table in &mut twins {
            let view = table.state().view(Viewer::Player(seat));
            table.play_as(seat, attempt(&view, seat.index(), kind), at(1)).unwrap();
        }
    }
    let [one, other] = twins.map(|table| table.state().view(Viewer::Spectator).transcript.unwrap());
    assert_ne!(one, other, "the end must tell the twins apart");
}

#[test]
fn no_page_tells_whether_a_play_that_can_be_challenged_is_known() {
    let rules = HouseRules::default().for_tournament();
    let deal = json!({ "rules": rules, "racks": [[1, "ACHNORT"], [2, OWN_RACK]] });
    let mut table = Table::<Words>::dealt(Mode::Online, 2, rules, 0)
        .redealt(serde_json::from_value(deal).unwrap());
    let mut own_list = Library::default();
    own_list.word_lists.supply("own", lists::read(TileSet::English, b"CAT").unwrap());
    let twins = [Library::embedded(), &own_list].map(|library| {
        let mut table = table.clone();
        let rng = &mut StdRng::seed_from_u64(0);
        table
            .play(visitor(1), None, |view| Ok(play(view, "8F HORN")), library, at(1), rng)
            .unwrap();
        table
    });
    for viewer in [visitor(1), visitor(2), stranger()] {
        let [known, unknown] = twins.each_ref().map(|table| all_sent(table, viewer, at(1)));
        assert!(
            known == unknown && known.contains("HORN") && !known.contains(r#"<span lang="en">"#)
        );
    }
    [table, _] = twins;
    table.play_as(Seat::SECOND, Move::Challenge, at(2)).unwrap();
    assert!(
        all_sent(&table, visitor(2), at(2)).contains(r#"<span lang="en">"#),
        "a word that stands is defined"
    );
}

#[test]
fn whoever_went_out_is_told_that_the_play_must_be_accepted() {
    let rules = HouseRules::default().for_tournament();
    let mut table = Table::<Words>::dealt(Mode::Online, 2, rules, 0);
    let rng = &mut StdRng::seed_from_u64(0);
    let mut mover = Seat::FIRST;
    let is_told = |table: &Table<Words>, seat| {
        all_sent(table, table.visitor_in(seat), at(1)).contains("ends the game once")
    };
    while !table.state().view(Viewer::Spectator).awaits_answer {
        assert!(!is_told(&table, mover));
        mover = table.awaiting()[0];
        let view = table.state().view(Viewer::Player(mover));
        let play = Words::robot(&view, Level::Middle, Library::embedded(), Budget::UNLIMITED, rng);
        table.play_as(mover, play, at(1)).unwrap();
    }
    assert!(is_told(&table, mover) && !is_told(&table, table.awaiting()[0]));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn opponents_spectators_and_robots_cannot_tell_what_other_racks_and_the_bag_hold(
        players in 2..=4_usize,
        seed: u64
    ) {
        let own = Seat::ALL[players - 1];
        play_twins(Mode::Online, players, seed, |twins| {
            for viewer in [visitor(own.number()), stranger()] {
                let [one, other] = twins.each_ref().map(|table| all_sent(table, viewer, at(1)));
                assert_eq!(one, other);
            }
            let [one, other] = twins.each_ref().map(|table| {
                let view = table.state().view(Viewer::Player(own));
                Words::robot(
                    &view,
                    Level::Top,
                    Library::embedded(),
                    Budget::UNLIMITED,
                    &mut StdRng::seed_from_u64(0)
                )
            });
            assert_eq!(one, other);
        });
    }

    #[test]
    fn the_curtain_is_the_same_whatever_the_racks_hold(players in 2..=4_usize, seed: u64) {
        play_twins(Mode::HotSeat, players, seed, |twins| {
            let [one, other] = twins.each_mut().map(|table| {
                table.cover(visitor(1)).unwrap();
                let curtain = all_sent(table, visitor(1), at(1));
                table.reveal(visitor(1), None).unwrap();
                curtain
            });
            assert!(one.contains(r#"data-phase="curtain""#) && !one.contains("data-rack"));
            assert_eq!(one, other);
        });
    }
}
