//! Each shortcut against the plain search it stands for, and the robots as players.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::connections::{Connections, Threat};
use super::field::Field;
use super::*;
use crate::games::hex::bits::Bits;
use crate::games::hex::tests::{position, size};
use crate::games::hex::{Colour, Eyes, Position, Start, Variant};

pub(super) fn seeded(seed: u64) -> SmallRng {
    SmallRng::seed_from_u64(seed)
}

/// `count` stones of random colours on random cells, and the cells left free.
pub(super) fn scatter<const W: usize>(
    grid: &Grid<W>,
    count: usize,
    rng: &mut SmallRng,
) -> ([Bits<W>; 2], Bits<W>) {
    let mut spots: Vec<_> = grid.all.spots().collect();
    spots.shuffle(rng);
    let mut stones = [Bits::NONE; 2];
    for &spot in &spots[..count] {
        let colour = rng.random_range(0..2);
        stones[colour] = stones[colour].with(spot);
    }
    (stones, grid.all - stones[0] - stones[1])
}

/// Solves small positions by trying everything.
pub(super) struct Solver {
    grid: Grid<1>,
    solved: HashMap<([Bits<1>; 2], Colour), Colour>,
}

impl Solver {
    pub fn new(grid: Grid<1>) -> Self {
        Self { grid, solved: HashMap::new() }
    }

    pub fn winner(&mut self, stones: [Bits<1>; 2], mover: Colour) -> Colour {
        let joined = Colour::BOTH.into_iter().find(|&c| self.grid.joins(c, stones[c.index()]));
        if let Some(winner) = joined.or_else(|| self.solved.get(&(stones, mover)).copied()) {
            return winner;
        }
        let free = self.grid.all - stones[0] - stones[1];
        let wins = free.spots().any(|spot| self.wins_by(stones, mover, spot));
        *self.solved.entry((stones, mover)).or_insert(if wins { mover } else { mover.other() })
    }

    pub fn wins_by(&mut self, mut stones: [Bits<1>; 2], mover: Colour, spot: usize) -> bool {
        stones[mover.index()] = stones[mover.index()].with(spot);
        self.winner(stones, mover.other()) == mover
    }
}

#[test]
fn settled_cells_and_virtual_connections_agree_with_a_full_search() {
    let (grid, mut proofs, mut settled) = (Grid::<1>::new(size(5)), 0, 0);
    for seed in 0..150 {
        let (stones, free) = scatter(&grid, 15, &mut seeded(seed));
        let mut solver = Solver::new(grid);
        let mut filled = stones;
        Field::empty(&grid).with(stones).settle(&grid, &mut filled, grid.all);
        settled += usize::from(filled != stones);
        for colour in Colour::BOTH {
            assert_eq!(solver.winner(filled, colour), solver.winner(stones, colour), "{seed}");
            if grid.joins(colour, stones[colour.index()]) {
                continue;
            }
            match Connections::default().threat(&grid, colour, stones[colour.index()], free) {
                Threat::Unstoppable(_) => assert_eq!(solver.winner(stones, colour.other()), colour),
                Threat::Winning { key, defences } => {
                    assert!(solver.wins_by(stones, colour, key));
                    let mut idle = (free - defences).spots();
                    assert!(!idle.any(|spot| solver.wins_by(stones, colour.other(), spot)));
                }
                Threat::Unproven => continue,
            }
            proofs += 1;
        }
    }
    assert!(proofs > 100 && settled > 100, "{proofs} proofs, {settled} settled");
}

#[test]
fn the_cells_of_shortest_paths_are_those_that_shorten_the_way() {
    for (seed, side) in (0..60).zip([4, 7, 11, 19].into_iter().cycle()) {
        let grid = Grid::<WIDEST>::new(size(side));
        let (stones, free) = scatter(&grid, grid.all.count() / 2, &mut seeded(seed));
        for colour in Colour::BOTH {
            let own = stones[colour.index()];
            let Some(paths) = grid.paths(colour, own, free) else {
                assert!(!grid.joins(colour, own | free));
                continue;
            };
            let length =
                |spot| grid.paths(colour, own.with(spot), free - Bits::only(spot)).unwrap().length;
            assert_eq!(
                paths.cells,
                free.spots().filter(|&spot| length(spot) < paths.length).collect()
            );
            assert_eq!(paths.length == 0, grid.joins(colour, own));
        }
    }
}

#[test]
fn playouts_keep_bridges_and_name_the_colour_that_joined() {
    let grid = Grid::<1>::new(size(3));
    let stones = position(3, Variant::Open, "b2").sight(Eyes::All).board().bits();
    let red_wins = (0..200).filter(|&seed| {
        let mut field = Field::empty(&grid).with(stones);
        let mut free: Vec<_> = (grid.all - stones[0]).spots().map(|spot| spot as u16).collect();
        field.play_out(
            &mut free,
            Colour::Blue,
            stones[0].spots().next().unwrap(),
            &mut seeded(seed),
        );
        let red = grid
            .all
            .spots()
            .filter(|&spot| field.held_by(Colour::Red).nth(spot) == Some(1))
            .collect();
        assert_eq!(field.joined(&grid) == Colour::Red, grid.joins(Colour::Red, red));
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
        let sight = position(side, Variant::Open, first).sight(Eyes::All);
        let advice = advise(&sight, Effort::of_playouts(100), &mut seeded(0));
        assert_eq!(advice.best == Move::Swap, swaps, "{first} on {side}");
        let lowest = play(&sight, Level::Low, Budget::UNLIMITED, &mut seeded(0));
        assert_eq!(lowest == Move::Swap, swaps, "{first} on {side}, at level 1");
    }
}

#[test]
fn the_robot_completes_its_chain_in_hex_and_avoids_that_in_rex() {
    let best = |variant| {
        let sight = position(3, variant, "a1 c1 a2 c2").sight(Eyes::All);
        advise(&sight, Effort::of_playouts(2_000), &mut seeded(0)).best.to_string()
    };
    assert_eq!(best(Variant::Open), "a3");
    assert_ne!(best(Variant::Rex), "a3");
}

/// Plays a whole game, in which any illegal move fails the test.
pub(super) fn winner(start: Start, mut choose: impl FnMut(&Sight) -> Move) -> Colour {
    let mut position = Position::new(start);
    while position.winner().is_none() {
        position
            .apply(position.judge(choose(&position.sight(Eyes::Of(position.mover())))).unwrap());
    }
    position.winner().unwrap()
}

#[test]
fn the_middle_level_beats_the_low_one_in_every_variant() {
    for variant in Variant::ALL {
        let wins = (0..30).filter(|&seed| {
            let (rng, middle) = (&mut seeded(seed), Colour::BOTH[seed as usize % 2]);
            let level =
                |sight: &Sight| if sight.mover() == middle { Level::Middle } else { Level::Low };
            let start = Start::new(size(7), variant, true);
            winner(start, |sight| play(sight, level(sight), Budget::UNLIMITED, rng)) == middle
        });
        assert!(wins.count() >= 21, "{variant:?}");
    }
}

#[test]
fn the_network_beats_the_middle_level_with_a_hundredth_of_its_playouts() {
    let wins = (0..10).filter(|&seed| {
        let (rng, learned) = (&mut seeded(seed), Colour::BOTH[seed as usize % 2]);
        let choose = |sight: &Sight| match sight.mover() == learned {
            true => advise(sight, Effort::of_playouts(20), rng).best,
            false => play(sight, Level::Middle, Budget::UNLIMITED, rng),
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
        winner(start, |sight| play(sight, Level::Top, Budget::of(Duration::ZERO), rng));
    }
}
