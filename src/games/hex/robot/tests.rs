//! Checks each shortcut against a naive search, and the robots as players.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::h_search::{HSearch, VirtualConnection};
use super::patterns::PatternBoard;
use super::*;
use crate::games::hex::bitboard::Bitboard;
use crate::games::hex::tests::{position, size};
use crate::games::hex::{Colour, Perspective, Position, Start, Variant};

pub(super) fn seeded(seed: u64) -> SmallRng {
    SmallRng::seed_from_u64(seed)
}

/// `count` stones of random colours on random cells, and the cells left free.
pub(super) fn scatter<const W: usize>(
    grid: &HexGrid<W>,
    count: usize,
    rng: &mut SmallRng,
) -> ([Bitboard<W>; 2], Bitboard<W>) {
    let mut cell_ids: Vec<_> = grid.all.cell_ids().collect();
    cell_ids.shuffle(rng);
    let mut stones = [Bitboard::NONE; 2];
    for &cell_id in &cell_ids[..count] {
        let colour = rng.random_range(0..2);
        stones[colour] = stones[colour].with(cell_id);
    }
    (stones, grid.all - stones[0] - stones[1])
}

/// Solves small positions by trying everything.
pub struct NaiveSolver {
    grid: HexGrid<1>,
    variant: Variant,
    solved: HashMap<([Bitboard<1>; 2], Colour), Colour>,
}

impl NaiveSolver {
    pub fn new(grid: HexGrid<1>) -> Self {
        Self::of(grid, Variant::Open)
    }

    pub fn of(grid: HexGrid<1>, variant: Variant) -> Self {
        Self { grid, variant, solved: HashMap::new() }
    }

    pub fn winner(&mut self, stones: [Bitboard<1>; 2], mover: Colour) -> Colour {
        let joined = Colour::BOTH.into_iter().find(|&c| self.grid.joins(c, stones[c.index()]));
        let winner = joined.map(|joined| self.variant.winner(joined));
        if let Some(winner) = winner.or_else(|| self.solved.get(&(stones, mover)).copied()) {
            return winner;
        }
        let free = self.grid.all - stones[0] - stones[1];
        let wins = free.cell_ids().any(|cell_id| self.wins_by(stones, mover, cell_id));
        *self.solved.entry((stones, mover)).or_insert(if wins { mover } else { mover.other() })
    }

    pub fn wins_by(&mut self, mut stones: [Bitboard<1>; 2], mover: Colour, cell_id: usize) -> bool {
        stones[mover.index()] = stones[mover.index()].with(cell_id);
        self.winner(stones, mover.other()) == mover
    }
}

#[test]
fn settled_cells_and_virtual_connections_agree_with_a_full_search() {
    let grid = HexGrid::<1>::new(size(5));
    let mut proofs = 0;
    let mut filled_in = 0;
    for seed in 0..150 {
        let (stones, free) = scatter(&grid, 15, &mut seeded(seed));
        let mut solver = NaiveSolver::new(grid);
        let mut filled = stones;
        PatternBoard::empty(&grid).with(stones).fill_in(&grid, &mut filled, grid.all);
        filled_in += usize::from(filled != stones);
        for colour in Colour::BOTH {
            assert_eq!(solver.winner(filled, colour), solver.winner(stones, colour), "{seed}");
            if grid.joins(colour, stones[colour.index()]) {
                continue;
            }
            match HSearch::default().search(&grid, colour, stones[colour.index()], free) {
                VirtualConnection::Full(_) => {
                    assert_eq!(solver.winner(stones, colour.other()), colour)
                }
                VirtualConnection::Semi { key, mustplay } => {
                    assert!(solver.wins_by(stones, colour, key));
                    let mut idle = (free - mustplay).cell_ids();
                    assert!(!idle.any(|cell_id| solver.wins_by(stones, colour.other(), cell_id)));
                }
                VirtualConnection::Unproven => continue,
            }
            proofs += 1;
        }
    }
    assert!(proofs > 100 && filled_in > 100, "{proofs} proofs, {filled_in} settled");
}

#[test]
fn the_cells_of_shortest_paths_are_those_that_shorten_the_way() {
    for (seed, side) in (0..60).zip([4, 7, 11, 19].into_iter().cycle()) {
        let grid = HexGrid::<MAX_WORDS>::new(size(side));
        let (stones, free) = scatter(&grid, grid.all.count() / 2, &mut seeded(seed));
        for colour in Colour::BOTH {
            let own = stones[colour.index()];
            let Some(paths) = grid.paths(colour, own, free) else {
                assert!(!grid.joins(colour, own | free));
                continue;
            };
            let length = |cell_id| {
                grid.paths(colour, own.with(cell_id), free - Bitboard::only(cell_id))
                    .unwrap()
                    .length
            };
            assert_eq!(
                paths.cells,
                free.cell_ids().filter(|&cell_id| length(cell_id) < paths.length).collect()
            );
            assert_eq!(paths.length == 0, grid.joins(colour, own));
        }
    }
}

#[test]
fn playouts_keep_bridges_and_name_the_colour_that_joined() {
    let grid = HexGrid::<1>::new(size(3));
    let stones = position(3, Variant::Open, "b2").observation(Perspective::All).board().bits();
    let red_wins = (0..200).filter(|&seed| {
        let mut pattern_board = PatternBoard::empty(&grid).with(stones);
        let mut free: Vec<_> =
            (grid.all - stones[0]).cell_ids().map(|cell_id| cell_id as u16).collect();
        pattern_board.play_out(
            &mut free,
            Colour::Blue,
            stones[0].cell_ids().next().unwrap(),
            &mut seeded(seed),
        );
        let red = grid
            .all
            .cell_ids()
            .filter(|&cell_id| pattern_board.held_by(Colour::Red).nth(cell_id) == Some(1))
            .collect();
        assert_eq!(pattern_board.joined(&grid) == Colour::Red, grid.joins(Colour::Red, red));
        grid.joins(Colour::Red, red)
    });
    // With no replies Red would win about seven in ten.
    assert!(red_wins.count() > 180);
}

#[test]
fn the_robot_takes_over_a_strong_first_stone_and_leaves_a_weak_one() {
    for (side, first, swaps) in [
        (9, "e5", true),
        (9, "a1", false),
        (9, "e9", false),
        (3, "b2", true),
        (3, "a1", false),
        (19, "j10", true),
        (19, "m19", false),
    ] {
        let observation = position(side, Variant::Open, first).observation(Perspective::All);
        let advice = advise(&observation, Effort::of_playouts(100), &mut seeded(0));
        assert_eq!(advice.best == Move::Swap, swaps, "{first} on {side}");
        let lowest = play(&observation, Level::Low, Budget::UNLIMITED, &mut seeded(0));
        assert_eq!(lowest == Move::Swap, swaps, "{first} on {side}, at level 1");
    }
}

#[test]
fn the_robot_completes_its_chain_in_hex_and_avoids_that_in_rex() {
    let best = |variant| {
        let observation = position(3, variant, "a1 c1 a2 c2").observation(Perspective::All);
        advise(&observation, Effort::of_playouts(2_000), &mut seeded(0)).best.to_string()
    };
    assert_eq!(best(Variant::Open), "a3");
    assert_ne!(best(Variant::Rex), "a3");
}

#[test]
fn the_main_line_is_legal_begins_with_the_best_move_and_turns_with_the_board() {
    for (variant, playouts) in [(Variant::Open, 300), (Variant::Rex, 1_500)] {
        let line_after = |moves| {
            let mut position = position(7, variant, moves);
            let rng = &mut seeded(0);
            let mut search =
                open::begin_search(variant, position.board(), position.mover(), Level::Top, rng);
            search.run(Effort::of_playouts(1), rng);
            assert_eq!(search.main_line().len(), 1);
            search.run(Effort::of_playouts(playouts), rng);
            assert_eq!(search.main_line()[0], search.ranked()[0].cell_id);
            let line: Vec<_> = search.main_line().iter().map(|&id| size(7).cell(id)).collect();
            line.iter().for_each(|&cell| position.play(Move::Try(cell)).unwrap());
            line
        };
        let line = line_after("c2 d4 b5");
        assert!(line.len() > 1, "{variant:?}");
        let turned: Vec<_> = line.iter().map(|&cell| size(7).turned(cell)).collect();
        assert_eq!(line_after("e6 d4 f3"), turned);
    }
}

/// Plays a whole game, in which any illegal move fails the test.
pub(super) fn winner(start: Start, mut choose: impl FnMut(&Observation) -> Move) -> Colour {
    let mut position = Position::new(start);
    while position.winner().is_none() {
        position.apply(
            position
                .resolve(choose(&position.observation(Perspective::Of(position.mover()))))
                .unwrap(),
        );
    }
    position.winner().unwrap()
}

#[test]
fn the_middle_level_beats_the_low_one_in_every_variant() {
    for variant in Variant::ALL {
        // Luck counts for more in the dark, so it takes more games to show a lead.
        let (games, needed) = if variant.is_dark() { (120, 84) } else { (30, 21) };
        let wins = (0..games).filter(|&seed| {
            let rng = &mut seeded(seed);
            let middle = Colour::BOTH[seed as usize % 2];
            let level = |observation: &Observation| {
                if observation.mover() == middle { Level::Middle } else { Level::Low }
            };
            let start = Start::new(size(7), variant, true);
            winner(start, |observation| {
                play(observation, level(observation), Budget::UNLIMITED, rng)
            }) == middle
        });
        assert!(wins.count() >= needed, "{variant:?}");
    }
}

#[test]
fn a_novice_who_follows_shortest_paths_beats_the_low_level_but_a_random_player_does_not() {
    let grid = HexGrid::<1>::new(size(7));
    let wins = |colour: Colour, follows_paths: bool, games: u64| {
        let games = (0..games).filter(|&seed| {
            let rng = &mut seeded(seed);
            let choose = |observation: &Observation| {
                if observation.mover() != colour {
                    return play(observation, Level::Low, Budget::UNLIMITED, rng);
                }
                let stones = observation.board().bits();
                let paths = grid.paths(colour, stones[colour.index()], grid.free(stones)).unwrap();
                let cells = if follows_paths { paths.cells } else { grid.free(stones) };
                Move::Try(grid.size.cell(cells.choose(rng).unwrap()))
            };
            winner(Start::new(grid.size, Variant::Open, false), choose) == colour
        });
        games.count()
    };
    for colour in Colour::BOTH {
        assert!(wins(colour, true, 50) >= 25, "{colour:?}");
        assert!(wins(colour, false, 20) <= 3, "{colour:?}");
    }
}

#[test]
fn the_network_beats_the_middle_level_with_a_hundredth_of_its_playouts() {
    let wins = (0..10).filter(|&seed| {
        let rng = &mut seeded(seed);
        let learned = Colour::BOTH[seed as usize % 2];
        let choose = |observation: &Observation| match observation.mover() == learned {
            true => advise(observation, Effort::of_playouts(20), rng).best,
            false => play(observation, Level::Middle, Budget::UNLIMITED, rng),
        };
        winner(Start::new(size(8), Variant::Open, true), choose) == learned
    });
    assert!(wins.count() >= 8);
}

#[test]
fn a_robot_with_no_time_at_all_still_plays_legal_moves_on_every_board() {
    for (variant, side) in
        Variant::ALL.into_iter().flat_map(|v| [3, 8, 11, 14].map(|side| (v, side)))
    {
        let rng = &mut seeded(side.into());
        let start = Start::new(size(side), variant, true);
        winner(start, |observation| play(observation, Level::Top, Budget::of(Duration::ZERO), rng));
    }
}
