//! Imagined opponents to play a game out against, found by a particle filter.
//!
//! Each particle replays the game in one style, and is weighed by how well that explains every
//! hit, by either side, and every cell that turned out to be free. Since the whole history is
//! known, particles are steered by what comes later, and so none of them contradicts it.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::style::{Player, Style};
use crate::games::hex::bits::{Bits, Grid, Spot};
use crate::games::hex::robot::Effort;
use crate::games::hex::{Colour, Ply, Seen, Sight};

/// Particles are filtered in independent swarms, since one swarm soon shares a single past.
const SWARM: usize = 128;
const MOST_PARTICLES: usize = 3_072;
/// How much likelier a particle is made to take a cell where a stone is later found. Every
/// particle takes each such cell once, so this cancels out of the final weights.
const STEERING: f32 = 12.0;

/// What the opponent did in one ply.
#[derive(Clone, Copy)]
enum Clue<const W: usize> {
    Placed,
    /// They hit one of these stones.
    Hit(Bits<W>),
}

/// All that the player to move knows of the opponent.
struct Evidence<const W: usize> {
    opponent: Colour,
    clues: Vec<Clue<W>>,
    /// The player's stones: cells where the opponent has never had one.
    own: Bits<W>,
    /// The stones found, in order, each with how many the opponent had placed by then.
    found: Vec<(Spot, usize)>,
}

/// Imagined opponents, each as likely as the next, that agree with all that `sight` holds.
pub fn opponents<const W: usize>(
    grid: &Grid<W>,
    sight: &Sight,
    effort: Effort,
    rng: &mut SmallRng,
) -> Vec<Player<W>> {
    let evidence = Evidence::new(grid, sight);
    let mut particles = evidence.swarm(grid, rng);
    while particles.len() < MOST_PARTICLES && effort.allows_more_than(particles.len()) {
        particles.extend(evidence.swarm(grid, rng));
    }
    particles
}

impl<const W: usize> Evidence<W> {
    fn new(grid: &Grid<W>, sight: &Sight) -> Self {
        let (mut clues, mut own, mut found, mut placed) = (Vec::new(), Bits::NONE, Vec::new(), 0);
        for &(_, seen) in sight.history() {
            match seen {
                Seen::Ply(Ply::Stone(cell)) => own = own.with(grid.size.spot(cell)),
                Seen::Ply(Ply::Hit(cell)) => found.push((grid.size.spot(cell), placed)),
                Seen::Ply(Ply::Swap | Ply::Pass) => {}
                Seen::HiddenHit => clues.push(Clue::Hit(own)),
                Seen::HiddenStone => {
                    clues.push(Clue::Placed);
                    placed += 1;
                }
            }
        }
        Self { opponent: sight.mover().other(), clues, own, found }
    }

    fn swarm(&self, grid: &Grid<W>, rng: &mut SmallRng) -> Vec<Player<W>> {
        let mut particle = || Player {
            colour: self.opponent,
            style: Style::random(grid.size, rng),
            stones: Bits::NONE,
            found: Bits::NONE,
        };
        let mut swarm: Vec<_> = (0..SWARM).map(|_| (particle(), 1.0)).collect();
        for &clue in &self.clues {
            for (particle, weight) in &mut swarm {
                *weight *= f64::from(self.advance(grid, particle, clue, rng));
            }
            let total: f64 = swarm.iter().map(|(_, weight)| weight).sum();
            swarm.iter_mut().for_each(|(_, weight)| *weight /= total);
            let effective = swarm.iter().map(|(_, weight)| weight * weight).sum::<f64>().recip();
            if effective < SWARM as f64 / 3.0 {
                swarm = resample(&swarm, rng).map(|particle| (particle, 1.0)).collect();
            }
        }
        resample(&swarm, rng).collect()
    }

    /// Moves `particle` as `clue` says, and gives the likelihood that it would have.
    fn advance(
        &self,
        grid: &Grid<W>,
        particle: &mut Player<W>,
        clue: Clue<W>,
        rng: &mut SmallRng,
    ) -> f32 {
        /// For a particle that has nowhere to go, or whose stone would have ended the game.
        const ABSURD: f32 = 1e-12;
        let leaning = particle.leaning(grid);
        let (owed, others) = match clue {
            Clue::Hit(stones) => (Bits::NONE, stones),
            Clue::Placed => self.places(grid.all - leaning.winning, particle.stones),
        };
        let [a, b] = leaning.split(owed).map(|(cells, chance)| (cells, chance * STEERING));
        let [c, d] = leaning.split(others);
        let likelihood = a.1 + b.1 + c.1 + d.1;
        let mut draw = rng.random::<f32>() * likelihood;
        let drawn = [a, b, c, d].into_iter().find(|(_, chance)| {
            draw -= chance;
            draw < 0.0
        });
        let cells = drawn.map_or((owed | others) & leaning.free, |(cells, _)| cells);
        let Some(spot) = cells.choose(rng) else { return ABSURD };
        match clue {
            Clue::Hit(_) => particle.found = particle.found.with(spot),
            Clue::Placed => particle.stones = particle.stones.with(spot),
        }
        if leaning.winning.has(spot) && matches!(clue, Clue::Placed) {
            return ABSURD;
        }
        likelihood.max(ABSURD)
    }

    /// Where an opponent with `stones` can place the next: on a cell where one is later found, or
    /// on another of `open`, unless the stones still owed need every turn that is left before they are hit.
    fn places(&self, open: Bits<W>, stones: Bits<W>) -> (Bits<W>, Bits<W>) {
        let (mut owed, mut needed) = (Bits::NONE, stones.count());
        for &(spot, placed) in self.found.iter().filter(|(spot, _)| !stones.has(*spot)) {
            (owed, needed) = (owed.with(spot), needed + 1);
            if needed >= placed {
                return (owed, Bits::NONE);
            }
        }
        (owed, open - self.own - owed)
    }
}

/// As many particles again, each drawn in proportion to its weight, at even intervals.
fn resample<const W: usize>(
    swarm: &[(Player<W>, f64)],
    rng: &mut SmallRng,
) -> impl Iterator<Item = Player<W>> {
    let interval = swarm.iter().map(|(_, weight)| weight).sum::<f64>() / swarm.len() as f64;
    let mut reached: f64 = rng.random();
    swarm.iter().flat_map(move |&(particle, weight)| {
        let before = reached as usize;
        reached += weight / interval;
        std::iter::repeat_n(particle, reached as usize - before)
    })
}
