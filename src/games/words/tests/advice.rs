//! Static equity, the win model, and simulation.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{ENGLISH, board, lexicon, library_of, play_out, tiles, views};
use crate::games::Level;
use crate::games::words::advice::{Advice, advise};
use crate::games::words::generator::{
    Grid, best_equity, best_equity_above, each_play, near_best_equity,
};
use crate::games::words::win_model::WinModel;
use crate::games::words::{
    Board, Effort, FoundPlay, LeaveValues, Lexicon, Move, Opponent, Position, Rack, StaticEval,
    Tile, TileSet, Tiles, TurnAction, cgp, robot,
};

fn assert_best_equity(lexicon: &Lexicon, board: &Board, held: &Tiles, bag: usize) {
    let rack = Rack::new(board.set(), held);
    let static_eval = StaticEval::new(LeaveValues::learned(board.set()), board, &rack, bag);
    let mut wanted = None;
    each_play(lexicon, board, held, |found| static_eval.keep_better(&mut wanted, found));
    let grid = Grid::new(lexicon, board);
    let found = best_equity(&grid, &rack, &static_eval);
    let [equity, best] = [found, wanted].map(|found| found.map(|found| static_eval.equity(&found)));
    assert_eq!(equity, best, "{} {held}", cgp::write_rows(board));
    if let Some(found) = found {
        let above = |margin| {
            let floor = static_eval.equity(&found) + margin;
            best_equity_above(&grid, &rack, &static_eval, floor).map(|it| static_eval.equity(&it))
        };
        assert_eq!([-0.5, 0.0].map(above), [best, None]);
        let play = found.play();
        assert!(lexicon.unknown_words(board, &play).is_empty());
        assert_eq!(
            (board.score(&play), rack.only(!found.kept).tiles()),
            (found.score, play.spent())
        );
    }
}

#[test]
fn the_search_with_ceilings_finds_as_good_a_play_as_looking_at_every_play() {
    for line in include_str!("../../../../tests/data/word-positions.jsonl").lines() {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        let (board, rack) = cgp::read(ENGLISH, line["cgp"].as_str().unwrap()).unwrap();
        assert_best_equity(lexicon(), &board, &rack, 1);
    }
    for set in TileSet::ALL {
        let lexicon = library_of(set).word_lists.for_play(set).unwrap();
        for view in (0..4).flat_map(|seed| views(set, 2, seed)) {
            assert_best_equity(lexicon, &view.board, &view.rack(), view.bag);
        }
    }
}

#[test]
fn each_choice_of_tiles_is_worth_what_it_is_by_itself() {
    let values = LeaveValues::learned(ENGLISH);
    for rack in ["AEINRST", "EEEEQU?", "AABBB??", "V"].map(|rack| Rack::new(ENGLISH, &tiles(rack)))
    {
        let static_eval = StaticEval::drawing(values, &rack);
        for kept in 0..=rack.all() {
            assert!((static_eval.of(kept) - values.of(&rack.only(kept).tiles())).abs() < 0.001);
        }
    }
}

#[test]
fn tiles_that_are_laid_on_a_grid_leave_it_as_if_it_were_made_anew() {
    let mut grid = Grid::new(lexicon(), &board(&[]));
    let mut board = board(&[]);
    for held in views(ENGLISH, 2, 5).iter().map(|view| Rack::new(ENGLISH, &view.rack())) {
        let Some(found) = best_equity(&grid, &held, &StaticEval::at_the_end(&held, 0)) else {
            continue;
        };
        let before = grid.lanes;
        let changed = grid.place(&found.placement);
        board = board.after(&found.play());
        assert_eq!(grid.lanes, Grid::new(lexicon(), &board).lanes);
        assert!(
            (0..before.len())
                .all(|lane| changed >> lane & 1 == 1 || before[lane] == grid.lanes[lane])
        );
    }
}

#[test]
fn the_plays_near_the_best_are_the_best_for_each_leave() {
    for view in views(ENGLISH, 2, 3) {
        let rack = Rack::new(ENGLISH, &view.rack());
        let static_eval = StaticEval::drawing(LeaveValues::learned(ENGLISH), &rack);
        let mut all = Vec::new();
        each_play(lexicon(), &view.board, &view.rack(), |found| all.push(found));
        let equity = |found: &FoundPlay| static_eval.equity(found);
        all.sort_by(|one, other| equity(other).total_cmp(&equity(one)));
        let floor = all.first().map_or(0.0, equity) - 12.34;
        let mut leaves = HashSet::new();
        all.retain(|found| equity(found) > floor && leaves.insert(rack.only(found.kept).packed()));
        let near = near_best_equity(&Grid::new(lexicon(), &view.board), &rack, &static_eval, 12.34);
        assert!(near.iter().map(equity).eq(all.iter().map(equity)), "{}", view.rack());
    }
}

#[test]
fn chances_add_up_and_a_lead_counts_for_more_as_the_bag_empties() {
    let chance = |standings: &[f32], player, bag| WinModel::FITTED.chance(standings, player, bag);
    let all: f32 = (0..4).map(|player| chance(&[90.0, 120.0, 60.0, 100.0], player, 40)).sum();
    assert!((all - 1.0).abs() < 0.001);
    let [even, early, late] =
        [(0.0, 80), (40.0, 80), (40.0, 5)].map(|(lead, bag)| chance(&[lead, 0.0], 0, bag));
    assert!(0.5 < even && even < early && early < late && late < 1.0);
    assert_eq!([0, 1].map(|player| chance(&[30_000.0, -30_000.0], player, 1)), [1.0, 0.0]);
}

fn advice(position: &Position, steps: u64) -> Vec<Advice> {
    advise(position, lexicon(), Effort::UNLIMITED.at_most(steps), &mut SmallRng::seed_from_u64(1))
}

#[test]
fn advice_names_a_bingo_first_and_gives_it_the_best_chance_even_with_no_time() {
    let position = cgp::position(ENGLISH, &format!("{} DGINORW/", ["15"; 15].join("/"))).unwrap();
    for advice in [0, 300].map(|steps| advice(&position, steps)) {
        assert!(advice[0].score >= 74 && (0.6..0.85).contains(&advice[0].win), "{advice:?}");
        assert!(advice.is_sorted_by(|one, next| one.percent() >= next.percent()));
    }
}

#[test]
fn advice_names_a_word_once_wherever_its_blank_may_lie() {
    let with_bag =
        |bag| (0..).flat_map(|seed| views(ENGLISH, 2, seed)).filter(move |it| it.bag == bag);
    for bag in [86, 1] {
        let view = with_bag(bag).find(|view| view.rack().count(Tile::BLANK) > 0).unwrap();
        let advice = advice(&Position::of(&view).unwrap(), 100);
        let words = advice.iter().filter_map(|it| match it.advised {
            Move::Play(play) => Some(view.board.main_word(&play.without_blanks()).to_string()),
            _ => None,
        });
        assert_eq!(words.collect::<HashSet<_>>().len(), 5, "{advice:?}");
    }
}

#[test]
fn scoring_nothing_is_advised_when_it_ends_the_game_with_a_win() {
    let position = Position {
        board: board(&["8F HORN"]),
        rack: tiles("AEIILOU"),
        score: 34,
        opponents: vec![Opponent { score: 14, tiles: 7 }],
        pass_ends_game: true,
    };
    let best = &advice(&position, 200)[0];
    assert_eq!((&best.advised, best.win, best.is_exact), (&Move::Pass, 1.0, true));
}

#[test]
fn the_top_robot_plays_out_a_game_with_any_tiles_and_any_number_of_players() {
    for (set, players) in TileSet::ALL.into_iter().zip([4, 3, 2, 2]) {
        let lexicon = library_of(set).word_lists.for_play(set).unwrap();
        let transcript = play_out(set, players, 2, |view, rng| {
            robot::play(view, Level::Top, lexicon, Effort::UNLIMITED.at_most(40), rng)
        });
        assert!(matches!(transcript.turns.last().unwrap().action, TurnAction::Leftover(_)));
        assert!(transcript.board().tiles().count() > 80, "{set:?}");
    }
}
