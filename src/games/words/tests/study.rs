//! Looking ahead after the game: the chances, the costly moves, the right endgame and the drills.

use super::{ENGLISH, lexicon, play_out};
use crate::games::words::chances::{Chances, TurningPoint};
use crate::games::words::drill::{Drill, Task};
use crate::games::words::endgame::Endgame;
use crate::games::words::review::{Grade, Review, Verdict};
use crate::games::words::study::{StudiedMove, Study};
use crate::games::words::{
    Effort, LeaveValues, Move, Position, RACK, Transcript, View, gcg, robot,
};

fn read(moves: &str) -> Transcript {
    gcg::read(ENGLISH, moves.as_bytes()).unwrap().transcript
}

fn studied(transcript: &Transcript, turn: usize) -> StudiedMove {
    StudiedMove::of(transcript, turn, lexicon(), Effort::UNLIMITED.at_most(400)).unwrap()
}

fn best_equity(view: &View) -> Move {
    robot::best_static_move(view, lexicon(), LeaveValues::learned(ENGLISH))
}

#[test]
fn a_missed_bingo_is_costly_and_the_bingo_is_not() {
    let missed = read(">a: DGINORW 8H DO +6 6\n>b: AEHSTUV - +0 0");
    let study = Study { moves: vec![studied(&missed, 0)] };
    assert_eq!((study.costly().len(), study.moves[0].best.score), (1, 82));
    let found = studied(&read(">a: DGINORW 8D WORDING +82 82\n>b: AEHSTUV - +0 0"), 0);
    assert!(found.is_best && !found.is_costly() && found.win > 0.65);

    let drills = Drill::of_game(&missed, 0, &Review::of(&missed, lexicon()), lexicon());
    assert_eq!(drills.iter().map(|drill| drill.task).collect::<Vec<_>>(), [Task::Bingo]);
    assert_eq!(drills[0].to_string().parse::<Drill>().unwrap(), drills[0]);
}

#[test]
fn a_drills_address_cannot_add_players_or_options_to_its_position() {
    let read = |rest: &str| format!("bingo_en_{}_{rest}", ["15"; 15].join(".")).parse::<Drill>();
    assert!(read("AEINRS0_-12").is_ok());
    for rest in ["AEINRS0_1/2", "A/B_0", "A 0/0 0 ld swedish;_0"] {
        assert!(read(rest).is_err(), "{rest}");
    }
}

#[test]
fn a_move_is_judged_without_the_other_rack() {
    let [one, other] = ["AEHSTUV", "AEIRS??"]
        .map(|rack| studied(&read(&format!(">a: DGINORW 8H DO +6 6\n>b: {rack} - +0 0")), 0));
    assert_eq!((one.win, one.best), (other.win, other.best));
}

#[test]
fn with_no_costly_choice_the_turning_point_is_the_largest_swing_and_not_the_highest_score() {
    let game = read(
        ">a: 8H DO +120 120\n>b: - +0 0\n>a: 8H ..G +200 320\n>b: (challenge) +5 5\n>b: - +0 5",
    );
    let chances = Chances::of(&game, &Study::default());
    assert_eq!(
        (
            chances.swing(&game, &Study::default()).unwrap().turning_point.turn(),
            chances.after.len(),
            game.move_number(4)
        ),
        (0, 4, 4)
    );
    assert!(chances.after.iter().all(|(_, after)| (after.iter().sum::<f32>() - 1.0).abs() < 1e-5));
}

#[test]
fn the_position_before_each_turn_is_the_one_that_its_player_saw() {
    for players in 2..=4 {
        let mut seen = Vec::new();
        let game = play_out(ENGLISH, players, 5, |view, _| {
            seen.push(Position::of(view));
            best_equity(view)
        });
        assert_eq!(
            (0..seen.len()).map(|turn| Position::before(&game, turn)).collect::<Vec<_>>(),
            seen
        );
    }
}

#[test]
fn an_endgame_that_is_won_by_a_point_and_passed_away_is_thrown_and_becomes_a_drill() {
    let mut passed = None;
    let mut game = play_out(ENGLISH, 2, 3, |view, _| {
        let position = Position::of(view).unwrap();
        match Endgame::of(&position, lexicon())
            .filter(|_| passed.is_none() && position.rack.len() < RACK)
        {
            Some(endgame) => {
                passed = Some((
                    view.turns.len(),
                    position.lead() + endgame.solve(Effort::UNLIMITED).value,
                ));
                Move::Pass
            }
            None => best_equity(view),
        }
    });
    let (turn, lead) = passed.unwrap();
    game.turns[turn % 2].score += 1 - lead;
    let studied = StudiedMove::of(&game, turn, lexicon(), Effort::UNLIMITED).unwrap();
    let solved = studied.endgame.as_ref().unwrap();
    assert_eq!(
        (solved.best_lead, solved.is_proved, studied.best.win, studied.win),
        (1, true, 1.0, 0.0)
    );
    let drills = Drill::of_game(&game, turn % 2, &Review::of(&game, lexicon()), lexicon());
    assert_eq!(
        (drills[0].task, drills[0].position.rack.clone()),
        (Task::Endgame, game.turns[turn].rack.clone())
    );
}

#[test]
fn a_brilliance_from_under_half_of_the_turns_is_not_sound() {
    let game =
        read(">a: DGINORW 8D WORDING +82 82\n>b: - +0 0\n>a: - +0 82\n>b: - +0 0\n>a: - +0 82");
    let review = Review::of(&game, lexicon());
    assert_eq!(
        (review.brilliance(0), review.coverage(0), review.reliable_brilliance(0)),
        (Some(100), (1, 3), None)
    );
}

fn study_of(game: &Transcript) -> Study {
    let study = |turn| StudiedMove::of(game, turn, lexicon(), Effort::UNLIMITED.at_most(400));
    Study { moves: (0..game.turns.len()).filter_map(study).collect() }
}

#[test]
fn a_player_who_holds_both_blanks_makes_no_zigzag() {
    let game = read(
        ">a: ??AESZA 8G ZA +22 22\n>b: ADEIKNO 9F DAIKON +31 31\n>a: ??AESXI -XI +0 22\n\
         >b: EINORTU K9 .UT +6 37",
    );
    let study = study_of(&game);
    let own = study.moves.iter().map(|it| if it.turn % 2 == 0 { it.win } else { 1.0 - it.win });
    let common = Chances::of(&game, &study).after.into_iter().map(|(_, chances)| chances[0]);
    // Only the steps at the other's moves count. The exchange between them is a real loss.
    let travel = |line: Vec<f32>| line.chunks(2).map(|two| (two[1] - two[0]).abs()).sum::<f32>();
    assert_eq!(study.moves.len(), 4);
    let [own, common] = [own.collect(), common.collect()].map(travel);
    assert!(common < own / 2.0, "{common} against {own}");
}

#[test]
fn a_game_that_is_given_away_swings_by_choices_and_turns_on_the_losers_worst() {
    let game = read(">a: DGINORW 8H DO +6 6\n>b: AEINRST J2 RETAINS");
    let study = study_of(&game);
    let chances = Chances::of(&game, &study);
    let swing = chances.swing(&game, &study).unwrap();
    assert_eq!((swing.player, swing.turning_point), (1, TurningPoint::Choice { turn: 0 }));
    let whole = chances.after[1].1[1] - chances.at_start[1];
    assert!((swing.by_choices + swing.by_draws - whole).abs() < 1e-5);
    assert!(swing.by_choices > 0.15, "{}", swing.by_choices);
}

#[test]
fn no_move_is_both_praised_and_costly_and_none_that_was_best_is_blamed() {
    let mut seen = Vec::new();
    for seed in 0..2 {
        let game = play_out(ENGLISH, 2, seed, |view, _| best_equity(view));
        let study = study_of(&game);
        for reviewed in Review::of(&game, lexicon()).moves {
            let studied = study.of_turn(reviewed.turn);
            let verdict = Verdict::on(&reviewed, studied);
            assert_eq!(verdict.is_costly(), studied.is_some_and(StudiedMove::is_costly));
            let is_best = studied.is_some_and(|it| it.is_best) && reviewed.rated.is_some();
            assert!(verdict.is_top() || !is_best, "{verdict:?}");
            assert!(reviewed.rated.is_none_or(|rated| rated.equity_lost < 1e-3));
            seen.push(verdict);
        }
    }
    assert!(seen.contains(&Verdict::BestChoice));
    assert!(seen.contains(&Verdict::ByPoints(Grade::Brilliant)));
}
