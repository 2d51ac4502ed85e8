//! One or two tiles in the bag, and chances that claim no more than is proved.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::Value;

use super::{ENGLISH, board, lay, lexicon, play_out, tiles, views};
use crate::games::words::advice::{Advice, advise, best_move, percent};
use crate::games::words::chances::Chances;
use crate::games::words::endgame::{Endgame, Killers, MoveCache};
use crate::games::words::generator::{best_plays, each_play};
use crate::games::words::pre_endgame::PreEndgame;
use crate::games::words::study::{PRE_ENDGAME_STEPS, StudiedMove, Study};
use crate::games::words::{
    Effort, LeaveValues, Lexicon, Move, Opponent, Play, Position, RACK, Square, Tile, Tiles,
    TurnAction, View, cgp, gcg, lists, robot, simulation,
};

const REFERENCE: &str = include_str!("../../../../tests/data/word-last-tile.jsonl");

fn reference() -> impl Iterator<Item = (Position, Vec<(Play, f32)>)> {
    REFERENCE.lines().map(|line| {
        let line: Value = serde_json::from_str(line).unwrap();
        let position = cgp::position(ENGLISH, line["cgp"].as_str().unwrap()).unwrap();
        let known = |it: &Value| {
            (lay(&position.board, it["play"].as_str().unwrap()), it["win"].as_f64().unwrap() as f32)
        };
        let plays = line["plays"].as_array().unwrap().iter().map(known).collect();
        (position, plays)
    })
}

fn advice(position: &Position, lexicon: &Lexicon, steps: u64) -> Vec<Advice> {
    advise(position, lexicon, Effort::UNLIMITED.at_most(steps), &mut SmallRng::seed_from_u64(1))
}

/// Few of these fit on a full board, so that every play can be solved in every deal.
fn five_letter_words(more: &[String]) -> Lexicon {
    let words = lists::english_words().lines().filter(|word| word.len() == 5);
    let words: Vec<_> = words.chain(more.iter().map(String::as_str)).collect();
    lists::read(ENGLISH, words.join("\n").as_bytes()).unwrap().lexicon
}

/// The final lead in each deal after a play that empties the bag, from the value of its endgame.
fn plain_leads(position: &Position, lexicon: &Lexicon, play: &Play) -> Vec<i32> {
    let unseen = position.unseen();
    let unseen = unseen.as_slice();
    let pairs = (0..unseen.len()).flat_map(|last| (0..=last).map(move |first| (first, last)));
    let bags = pairs.filter(|(first, last)| (first == last) == (position.bag() == 1));
    let result = |(first, last): (usize, usize)| {
        let bag: Tiles = [unseen[first], unseen[last]].into_iter().take(position.bag()).collect();
        let held = position.rack.len() - play.tiles().len() + bag.len();
        let answer = Position {
            board: position.board.after(play),
            rack: position.unseen().without(&bag),
            score: 0,
            opponents: vec![Opponent { score: 0, tiles: held }],
            pass_ends_game: false,
        };
        let value = Endgame::of(&answer, lexicon).unwrap().solve(Effort::UNLIMITED).value;
        position.lead() + position.board.score(play) - value
    };
    bags.map(result).collect()
}

fn plain_chance(position: &Position, lexicon: &Lexicon, play: &Play) -> f32 {
    let leads = plain_leads(position, lexicon, play);
    leads.iter().map(|lead| (lead.signum() + 1) as f32 / 2.0).sum::<f32>() / leads.len() as f32
}

#[test]
fn the_chances_with_one_tile_in_the_bag_are_those_of_the_eight_deals() {
    let mut proved = 0;
    for (position, plays) in reference().skip(9) {
        for (play, win) in plays {
            let solver = PreEndgame::of(&position, lexicon()).unwrap();
            let [best, own] =
                solver.compare(&Move::Play(play), Effort::UNLIMITED.at_most(500)).unwrap();
            assert!(best.percent() >= own.percent());
            assert!(if own.is_exact { own.win == win } else { (own.win - win).abs() < 0.2 });
            proved += usize::from(own.is_exact);
        }
    }
    assert!(proved >= 8, "{proved}");
}

#[test]
fn the_endgames_forecast_agrees_with_its_value_at_every_lead_around_a_draw() {
    // These serve every position, so a play that they gave to the wrong one would show.
    let cache = &mut MoveCache::default();
    let killers = &mut Killers::default();
    for line in include_str!("../../../../tests/data/word-endgames.jsonl").lines().take(20) {
        let line: Value = serde_json::from_str(line).unwrap();
        let position = cgp::position(ENGLISH, line["cgp"].as_str().unwrap()).unwrap();
        let endgame = Endgame::of(&position, lexicon()).unwrap();
        let value = endgame.solve(Effort::UNLIMITED).value;
        for lead in [-30, -1, 0, 1, 30_i32] {
            for steps in [0, 20, u64::MAX] {
                let effort = &mut Effort::UNLIMITED.at_most(steps);
                let known = endgame.forecast(lead - value, cache, effort);
                assert!((known.least..=known.most).contains(&lead.signum()), "{line}");
                assert!(known.is_proved() || steps < u64::MAX);
                let effort = &mut Effort::UNLIMITED.at_most(steps);
                match endgame.prove_win(lead - value, killers, cache, effort) {
                    Some(least) => assert!((1..=lead).contains(&least), "{line}"),
                    None => assert!(lead <= 0 || steps < u64::MAX, "{line}"),
                }
            }
        }
    }
}

#[test]
fn no_play_has_a_better_chance_than_the_one_that_is_advised() {
    let lexicon = &five_letter_words(&[]);
    // The best play here scores 5, and is one of 64.
    let (position, _) = reference().last().unwrap();
    let best = &advice(&position, lexicon, u64::MAX)[0];
    let mut most = 0.0_f32;
    each_play(lexicon, &position.board, &position.rack, |found| {
        most = most.max(plain_chance(&position, lexicon, &found.play()));
    });
    assert_eq!((best.win, best.is_exact), (most, true));
    assert!(0.0 < most && most < 1.0, "{most}");
}

#[test]
fn a_move_that_is_proved_best_has_the_best_chance_at_any_lead() {
    let lexicon = &five_letter_words(&[]);
    let (position, _) = reference().last().unwrap();
    let mut leads = Vec::new();
    each_play(lexicon, &position.board, &position.rack, |found| {
        leads.push(plain_leads(&position, lexicon, &found.play()));
    });
    let mut chances = Vec::new();
    for more in [-150, -15, -5, 5, 150] {
        let halves =
            |leads: &Vec<i32>| leads.iter().map(|it| (it + more).signum() + 1).sum::<i32>();
        let most = leads.iter().map(halves).max().unwrap() as f32 / 16.0;
        let position = Position { score: position.score + more, ..position.clone() };
        let solver = || PreEndgame::of(&position, lexicon).unwrap();
        assert_eq!(solver().proved_best(Effort::UNLIMITED).unwrap().win, most, "{more}");
        assert_eq!(solver().proved_best(Effort::UNLIMITED.at_most(1)), None);
        chances.push(most);
    }
    assert_eq!([chances[0], chances[4]], [0.0, 1.0]);
}

#[test]
fn a_simulation_that_reaches_the_endgame_comes_near_the_proved_chances() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut errors = Vec::new();
    for (position, plays) in reference() {
        let (play, win) = plays[0];
        let weighed = simulation::weigh(&position, lexicon(), &[Move::Play(play)], 100, rng);
        errors.push((weighed[0].win - win).abs());
    }
    assert!(errors.iter().sum::<f32>() / (errors.len() as f32) < 0.15, "{errors:?}");
}

#[test]
fn with_two_tiles_in_the_bag_a_play_that_empties_it_is_solved_in_all_36_deals() {
    let is_small = |view: &View| view.bag == 2 && view.board.unplayed().count(Tile::BLANK) == 0;
    let view = (0..).flat_map(|seed| views(ENGLISH, 2, seed)).find(is_small).unwrap();
    let mut position = Position::of(&view).unwrap();
    let lexicon = &five_letter_words(&[]);
    let play = best_plays(lexicon, &position.board, &position.rack)[0].play();
    let mut leads = plain_leads(&position, lexicon, &play);
    leads.sort_unstable();
    position.score -= leads[18];
    let solver = PreEndgame::of(&position, lexicon).unwrap();
    let [_, own] = solver.compare(&Move::Play(play), Effort::UNLIMITED.at_most(10_000)).unwrap();
    assert_eq!(
        (own.win, own.is_exact),
        (plain_chance(&position, lexicon, &play), true),
        "{play:?}"
    );
    assert!(leads.len() == 36 && leads[0] < leads[18] && leads[18] < leads[35], "{leads:?}");
}

/// Two tiles are in the bag, and the best play of one tile has this chance if the opponent then
/// solves their own pre-endgame, with no knowledge of the deal.
const ONE_TILE_PLAYS: [(&str, &str, f32); 2] = [
    (
        "W14/Hi13/EN13/EF4BAWDRICs1/1I8A4/1XI2THELITIS1O/2N7T3U/FOVEA2AKEE3Z/2A1LOOBY1N3O/\
         2D2PIA1VERTUS/2E7R1IT1/STRANGLE4NU1/2S9M2/9JUGA2/7YOOP1N2 ADEIILR/ 408/438",
        "14J JUGAL",
        0.86,
    ),
    (
        "5SINNERS3/3QAT2AX1W1R1/1CUIT1UEY2ARE1/11DIF1/12LI1/1VAN1P6EN1/2GALAH6EE/3BITER6M/\
         5I2FOB3P/1GrIMOIRE5U/8DOOZIES/7J1KHAT1E/3dOGVANE5/7T7/7O7 ADLLOWY/ 384/352",
        "10N YU",
        0.88,
    ),
];

#[test]
fn a_play_that_leaves_a_tile_in_the_bag_has_its_chance_against_an_opponent_who_cannot_peek() {
    let compared = ONE_TILE_PLAYS.map(|(written, play, win)| {
        let position = cgp::position(ENGLISH, written).unwrap();
        let made = Move::Play(lay(&position.board, play));
        let effort = Effort::UNLIMITED.at_most(PRE_ENDGAME_STEPS);
        let [best, own] =
            PreEndgame::of(&position, lexicon()).unwrap().compare(&made, effort).unwrap();
        assert!((own.win - win).abs() < 0.03 && !own.is_exact, "{own:?}");
        best == own
    });
    assert_eq!(compared, [true, false]);
}

#[test]
fn a_play_of_one_tile_is_advised_where_it_is_better_to_leave_one_in_the_bag() {
    let written = "11B3/9VIRID1/10NAN2/3J6GIS2/1QUAKE4ODE2/WIRY1FOB1P2C2/A5WAUL1ET2/L4TEAROOMS2/\
        YA1OLID2T1M3/1L7ZEE3/1R2N5AT3/1I2E5US3/1G2FUGATOS4/1H5NIX5/1t1PEEVE7 AEHNOOR/ 316/314";
    let position = cgp::position(ENGLISH, written).unwrap();
    let (effort, rng) = (Effort::UNLIMITED.at_most(3_000), &mut SmallRng::seed_from_u64(1));
    let best = best_move(&position, None, lexicon(), effort, rng);
    assert_eq!(best, Move::Play(lay(&position.board, "5B QUAKER")));
}

#[test]
fn a_pass_that_ends_the_game_is_counted_over_the_deals() {
    let (position, _) = reference().next().unwrap();
    let theirs = ENGLISH.worth(&position.unseen());
    let cheapest = position.unseen().iter().map(|tile| ENGLISH.points(tile)).min().unwrap();
    let count = position.unseen().iter().filter(|&it| ENGLISH.points(it) == cheapest).count();
    // It is a draw if one of the cheapest tiles is in the bag, and else a loss.
    let score = position.opponents[0].score + ENGLISH.worth(&position.rack) - theirs + cheapest;
    let position = Position { score, pass_ends_game: true, ..position };
    let solver = PreEndgame::of(&position, lexicon()).unwrap();
    let [_, pass] = solver.compare(&Move::Pass, Effort::UNLIMITED.at_most(0)).unwrap();
    assert_eq!((pass.win, pass.is_exact), (count as f32 / 16.0, true));
}

#[test]
fn a_pass_is_advised_when_every_play_opens_the_only_way_to_lose() {
    // HORNS is the only play, and it lets the other hang QIS or ZAS on it.
    let lexicon = &lists::read(ENGLISH, b"horns\nqis\nzas").unwrap().lexicon;
    let rack = tiles("SAAEEOO");
    let unseen = tiles("QIIZAAUU");
    let mut board = board(&["8F HORN"]);
    let rest = board.unplayed().without(&rack).without(&unseen);
    let far = Square::all().filter(|square| square.row().abs_diff(7) > 3);
    far.zip(rest.iter()).for_each(|(square, tile)| {
        board.put(square, if tile.is_blank() { ENGLISH.played('e').unwrap() } else { tile });
    });
    let opponents = vec![Opponent { score: 100, tiles: RACK }];
    let position = Position { board, rack, score: 92, opponents, pass_ends_game: false };
    let advice = advice(&position, lexicon, u64::MAX);
    assert_eq!((&advice[0].advised, advice[0].win, advice[0].is_exact), (&Move::Pass, 1.0, true));
    assert!(advice[1].is_exact && advice[1].win < 1.0, "{advice:?}");
}

#[test]
fn advice_gives_0_or_100_only_where_it_is_proved() {
    for players in [2, 3] {
        for view in views(ENGLISH, players, 1).iter().rev().step_by(2).take(5) {
            for (lead, steps) in [(900, 0), (-900, 0), (900, 40), (-900, 40)] {
                let position = Position::of(view).unwrap();
                let position = Position { score: position.score + lead, ..position };
                for advice in advice(&position, lexicon(), steps) {
                    assert!(advice.is_exact || (1..=99).contains(&advice.percent()), "{advice:?}");
                    assert!(!advice.is_exact || players == 2 && view.bag <= 2);
                }
            }
        }
    }
    assert_eq!([0.0, 0.001, 0.5, 0.999, 1.0].map(percent), [0, 1, 50, 99, 100]);
}

#[test]
fn the_graph_of_a_rout_stays_off_0_and_100() {
    let game = gcg::read(ENGLISH, b">a: 8H DO +999 999\n>b: - +0 0\n>a: 8H ..G +999 1998").unwrap();
    let chances = Chances::of(&game.transcript, &Study::default());
    for (_, after) in chances.after {
        assert_eq!([percent(after[0]), percent(after[1])], [99, 1]);
    }
}

#[test]
fn the_study_solves_a_move_with_one_tile_in_the_bag() {
    let choose = |view: &_, _: &mut _| {
        robot::best_static_move(view, lexicon(), LeaveValues::learned(ENGLISH))
    };
    let (mut game, turn) = (0..)
        .find_map(|seed| {
            let game = play_out(ENGLISH, 2, seed, choose);
            let turn = game.snapshots().position(|snapshot| snapshot.bag == 1)?;
            Some((game, turn))
        })
        .unwrap();
    game.turns[turn % 2].score -= Position::before(&game, turn).unwrap().lead();
    let position = Position::before(&game, turn).unwrap();
    let TurnAction::Play(play) = game.turns[turn].action else { panic!() };
    let made: Vec<_> = position.board.words(&play).iter().map(|word| word.letters()).collect();
    let lexicon = &five_letter_words(&made);
    let studied = StudiedMove::of(&game, turn, lexicon, Effort::UNLIMITED).unwrap();
    assert_eq!(studied.win, plain_chance(&position, lexicon, &play));
    assert!(studied.best.is_exact && studied.best.win >= studied.win);

    game.turns[turn].action = TurnAction::Pass;
    game.turns.truncate(turn + 1);
    let passed = StudiedMove::of(&game, turn, lexicon, Effort::UNLIMITED).unwrap();
    assert!(!passed.is_best && 0.0 < passed.win && passed.win <= passed.best.win.max(0.01));
}
