//! Challenges and overtime.

use proptest::prelude::*;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::rules::{SEATS, attempt, dealt, pass, play, scores, view};
use super::{ENGLISH, lay, lexicon, seeded, tiles};
use crate::games::words::{
    Challenge, Event, HouseRules, LeaveValues, Move, MoveError, Play, TurnAction, View, Words, gcg,
    robot,
};
use crate::games::{Budget, Forfeit, Game, Level, Library, Outcome};

const RACKS: [&str; 2] = ["ACHNORT", "EEGISTX"];
const RULES: [Challenge; 6] = [
    Challenge::Single,
    Challenge::Five,
    Challenge::FivePerWord,
    Challenge::Ten,
    Challenge::LoseTen,
    Challenge::Double,
];

fn by(rule: Challenge, racks: &[&str]) -> Words {
    dealt(HouseRules { challenge: Some(rule), ..Default::default() }, racks)
}

fn best_equity(view: &View) -> Move {
    robot::best_static_move(view, lexicon(), LeaveValues::learned(ENGLISH))
}

fn robots_move(view: &View, level: Level) -> Move {
    Words::robot(
        view,
        level,
        Library::embedded(),
        Budget::UNLIMITED,
        &mut SmallRng::seed_from_u64(0),
    )
}

/// The same squares and tiles, in an order that most likely makes no word.
fn garbled(mut play: Play) -> Play {
    let count = play.tiles().len();
    play.tiles[..count].reverse();
    play
}

#[test]
fn an_unknown_word_comes_off_with_its_draw_and_the_challenger_moves() {
    for rule in RULES {
        let mut game = by(rule, &RACKS);
        assert_eq!(attempt(&mut game, Move::Challenge), Err(MoveError::NothingToChallenge));
        play(&mut game, "8F NORH").unwrap();
        assert_eq!((scores(&game), view(&game, 1).bag), (vec![14, 0], 82));
        attempt(&mut game, Move::Challenge).unwrap();
        let own = view(&game, 0);
        assert_eq!((scores(&game), own.bag, own.rack()), (vec![0, 0], 86, tiles(RACKS[0])));
        assert!(own.board.is_empty() && own.last_play().is_none() && game.awaiting() == [SEATS[1]]);
        assert_eq!(attempt(&mut game, Move::Challenge), Err(MoveError::NothingToChallenge));
        pass(&mut game, 5);
        assert!(game.outcome().is_some(), "the lost turn was the first of six with no score");
    }
}

#[test]
fn a_wrong_challenge_costs_nothing_or_points_or_the_turn() {
    let results =
        [([0, 0], 0), ([0, 5], 0), ([0, 15], 0), ([0, 10], 0), ([-10, 0], 0), ([0, 0], 1)];
    for (rule, (changes, mover)) in RULES.into_iter().zip(results) {
        let mut game = by(rule, &RACKS);
        play(&mut game, "8F HORN").unwrap();
        // It makes HE and OX too.
        play(&mut game, "9F EX").unwrap();
        let before = scores(&game);
        attempt(&mut game, Move::Challenge).unwrap();
        assert_eq!(
            (scores(&game), game.awaiting()),
            (vec![before[0] + changes[0], before[1] + changes[1]], vec![SEATS[mover]]),
            "{rule:?}"
        );
        assert_eq!(attempt(&mut game, Move::Challenge), Err(MoveError::NothingToChallenge));
    }
}

#[test]
fn a_word_is_kept_only_once_it_stands_and_is_known_and_a_slur_never_goes_down() {
    for (text, kept) in [("8F HORN", vec!["HORN en"]), ("8F NORH", vec![])] {
        let mut game = by(Challenge::Five, &RACKS);
        play(&mut game, text).unwrap();
        assert!(game.achievements().is_empty());
        pass(&mut game, 1);
        assert_eq!(
            game.achievements().iter().map(|achievement| &achievement.name).collect::<Vec<_>>(),
            kept
        );
        assert_eq!(attempt(&mut game, Move::Challenge), Err(MoveError::NothingToChallenge));
    }
    let mut game = by(Challenge::Five, &["GOWUUUU", RACKS[1]]);
    assert_eq!(play(&mut game, "8H WOG"), Err(MoveError::UnknownWords(vec!["WOG".into()])));
}

/// The first player's records, if the game ends with `ending`.
fn records(game: &Words, ending: Event) -> Vec<(String, i32)> {
    let mut game = game.clone();
    game.apply(&ending);
    let own = game.achievements().into_iter().filter(|it| it.seat == SEATS[0] && it.worth > 0);
    own.map(|record| (record.name, record.worth)).collect()
}

#[test]
fn a_bluff_that_stands_counts_in_the_score_and_is_neither_a_best_word_nor_a_run_of_bingos() {
    let mut game = by(Challenge::Five, &RACKS);
    play(&mut game, "8B TRONHCA").unwrap();
    pass(&mut game, 1);
    assert!(view(&game, 1).phonies.is_empty(), "nobody is told while the game is on");
    let resigned = game.forfeit(SEATS[1], Forfeit::Resigned).unwrap();
    assert_eq!(records(&game, resigned), [("highest_score".into(), scores(&game)[0])]);
}

#[test]
fn a_cancelled_game_sets_no_record() {
    let mut game = dealt(HouseRules::default(), &RACKS);
    play(&mut game, "8F HORN").unwrap();
    let left = |why| game.forfeit(SEATS[1], why).unwrap();
    assert_eq!(records(&game, left(Forfeit::Resigned)).len(), 2);
    assert_eq!(records(&game, left(Forfeit::TimedOut)), []);
    assert_eq!(records(&game, game.call_off()), []);
}

#[test]
fn a_play_that_goes_out_must_be_accepted_or_challenged() {
    let mut game = by(Challenge::Ten, &RACKS);
    while !view(&game, 0).awaits_answer {
        let chosen = best_equity(&view(&game, game.awaiting()[0].index()));
        attempt(&mut game, chosen).unwrap();
    }
    let answerer = game.awaiting()[0].index();
    let before = scores(&game);
    let own = view(&game, answerer);
    assert_eq!(attempt(&mut game, Move::Exchange(own.rack())), Err(MoveError::MustAnswer));
    assert_eq!(robots_move(&own, Level::Top), Move::Pass);
    for (answer, bonus) in [(Move::Pass, 0), (Move::Challenge, 10)] {
        let mut game = game.clone();
        attempt(&mut game, answer).unwrap();
        assert!(game.outcome().is_some());
        assert_eq!(
            scores(&game)[1 - answerer],
            before[1 - answerer] + ENGLISH.worth(&own.rack()) + bonus
        );
    }
}

#[test]
fn the_swedish_penalty_is_the_challengers_at_the_end_too_and_is_no_move() {
    let mut game = by(Challenge::LoseTen, &RACKS);
    play(&mut game, "8F HORN").unwrap();
    attempt(&mut game, Move::Challenge).unwrap();
    let mut early = game.clone();
    early.apply(&game.forfeit(SEATS[1], Forfeit::TimedOut).unwrap());
    assert_eq!(early.outcome(), Some(Outcome::Cancelled));

    while !view(&game, 0).awaits_answer {
        let chosen = best_equity(&view(&game, game.awaiting()[0].index()));
        attempt(&mut game, chosen).unwrap();
    }
    let answerer = game.awaiting()[0].index();
    let [mut accepted, challenged] = [Move::Pass, Move::Challenge].map(|answer| {
        let mut game = game.clone();
        attempt(&mut game, answer).unwrap();
        assert!(game.outcome().is_some());
        scores(&game)
    });
    accepted[answerer] -= 10;
    assert_eq!(challenged, accepted);
}

#[test]
fn every_robot_challenges_an_unknown_word_and_no_other() {
    for (level, (text, is_challenged)) in Level::ALL
        .into_iter()
        .flat_map(|level| [(level, ("8F NORH", true)), (level, ("8F HORN", false))])
    {
        let mut game = by(Challenge::Double, &RACKS);
        play(&mut game, text).unwrap();
        assert_eq!(robots_move(&view(&game, 1), level) == Move::Challenge, is_challenged);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn games_with_bluffs_challenges_and_overtime_keep_their_tiles_and_survive_gcg(
        rule in 0..RULES.len(),
        players in 2..=4_usize,
        seed: u64
    ) {
        let rules =
            HouseRules { challenge: Some(RULES[rule]), overtime: true, ..Default::default() };
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut game = Words::new(&Words::deal(&rules, &SEATS[..players], rng));
        game.apply(&game.extend_time(SEATS[1]).unwrap());
        while let [seat] = game.awaiting()[..] {
            let view = view(&game, seat.index());
            let held: usize = view.players.iter().map(|player| player.tiles).sum();
            prop_assert_eq!(view.board.tiles().count() + held + view.bag, 100);
            let chosen = match best_equity(&view) {
                _ if view.may_challenge && rng.random_bool(0.5) => Move::Challenge,
                _ if view.awaits_answer => Move::Pass,
                Move::Play(play) if play.tiles().len() > 1 && rng.random_bool(0.3) => {
                    Move::Play(garbled(play))
                }
                // As it would be written, since one tile can be said to go either way.
 Move::Play(play) => Move::Play(lay(&view.board, &view.board.main_word(&play).to_string())),
chosen => chosen,
            };
            attempt(&mut game, chosen).or_else(|_| attempt(&mut game, Move::Pass)).unwrap();
        }
        let transcript = view(&game, 0).transcript.unwrap();
        prop_assert_eq!(transcript.scores(), scores(&game));
        prop_assert!(
            transcript.turns_of(1)
                .any(|turn| (&turn.action, turn.score) == (&TurnAction::TimePenalty, -10))
        );
        let names = (0..players).map(|player| format!("P{player}")).collect();
        let written = gcg::write(&gcg::File::new(transcript.clone(), names));
        prop_assert_eq!(gcg::read(ENGLISH, written.as_bytes()).unwrap().transcript, transcript);
    }
}
