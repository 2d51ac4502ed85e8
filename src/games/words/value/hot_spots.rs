//! Hot spots: the places where a short play scores well. They are judged by their cross-checks and
//! premiums alone, with no search for words.

use super::pool::Pool;
use super::premiums::Premiums;
use crate::games::words::generator::{Grid, WHOLE, bits, crossing};
use crate::games::words::leave::KINDS;

/// How far a short word gets from a hook, how far from a tile that it plays through, and how far a
/// long one gets.
const HOOK_REACH: usize = 3;
const THROUGH_REACH: usize = 4;
const LONG_REACH: usize = 7;
/// A cross-check is no obstacle if it allows so many letters.
const EASY_LETTERS: u32 = 4;
/// The points of a short word's other tiles.
const OTHER_TILES: usize = 5;
/// A hook is as good as certain to be held if one tile in so many fits it.
const COMMON_HOOK: f32 = 4.0;

pub struct HotSpots {
    /// For each kind of tile, about what its best hook scores with a short word, and what the
    /// next best does.
    pub hook_scores: [u8; KINDS],
    pub spare_hook_scores: [u8; KINDS],
    /// For each kind, the most that it scores alone. It is 0 for a tile that is stuck.
    pub lone_scores: [u8; KINDS],
    /// The hooks, each weighted by how likely it is to be held. They are counted by the word
    /// multiplier within reach, which is 0 if there is no room, and by the square's own multiplier.
    pub hooks: [[f32; 3]; 4],
    /// The tiles that can be played through, by the word and letter multipliers within reach.
    pub through: [[f32; 3]; 3],
    /// The lanes in which a long word reaches a triple word.
    pub far_triples: f32,
    /// The lanes in which a word that is made longer reaches one.
    pub extensions: f32,
    /// The lanes with easy hooks side by side, for a parallel play: all, and those with a premium.
    pub parallels: [f32; 2],
}

/// The squares within so many `steps` of `start`, over those that are `free`.
fn reach(start: u32, steps: usize, free: u32) -> u32 {
    (0..steps).fold(start, |reached, _| reached | beside(reached) & free)
}

fn beside(squares: u32) -> u32 {
    squares << 1 | squares >> 1
}

impl HotSpots {
    pub fn new(grid: &Grid, unplayed: &Pool) -> Self {
        let mut spots = Self {
            hook_scores: [0; KINDS],
            spare_hook_scores: [0; KINDS],
            lone_scores: [0; KINDS],
            hooks: Default::default(),
            through: Default::default(),
            far_triples: 0.0,
            extensions: 0.0,
            parallels: [0.0; 2],
        };
        let in_play = unplayed.letters();
        for (index, lane) in grid.lanes.iter().enumerate() {
            if lane.filled | lane.crossed == 0 {
                continue;
            }
            let premiums = Premiums::of_lane(index);
            let allowed = |at: u8| lane.cross_checks[usize::from(at)] & in_play;
            let hard = bits(lane.crossed).filter(|&at| allowed(at).count_ones() < EASY_LETTERS);
            let easy = WHOLE & !lane.filled & !hard.map(|at| 1 << at).sum::<u32>();
            let free = easy & !beside(lane.filled);
            let mut far = reach(lane.crossed & free, LONG_REACH - 1, free);
            for at in bits(lane.crossed).filter(|&at| allowed(at) != 0) {
                spots.add_hook(grid, unplayed, (index, at.into()), allowed(at), free);
            }
            for at in bits(lane.filled & !beside(lane.filled)) {
                let free = easy & !beside(lane.filled ^ 1 << at);
                let near = reach(1 << at, THROUGH_REACH, free) ^ 1 << at;
                let count = f32::from(near != 0);
                spots.through[premiums.best_word(near) - 1][premiums.best_letter(near) - 1] +=
                    count;
                far |= reach(near, LONG_REACH - THROUGH_REACH, free);
            }
            spots.far_triples += f32::from(premiums.best_word(far) == 3);
            let words = lane.filled & beside(lane.filled);
            let longer = reach(beside(words) & easy, THROUGH_REACH - 1, free);
            spots.extensions += f32::from(premiums.best_word(longer) == 3);
            let pairs = lane.crossed & free & beside(lane.crossed & free);
            spots.parallels[0] += f32::from(pairs != 0);
            spots.parallels[1] +=
                f32::from(premiums.best_letter(pairs) * premiums.best_word(pairs) > 1);
        }
        spots
    }

    /// Adds a square whose cross-check allows `letters`. A word may go on over the `free` squares.
    fn add_hook(
        &mut self,
        grid: &Grid,
        unplayed: &Pool,
        (index, at): (usize, usize),
        letters: u32,
        free: u32,
    ) {
        let lane = &grid.lanes[index];
        let (other, other_at) = crossing(index, at);
        let other = &grid.lanes[other];
        // Beside a tile of its own lane, only a letter that makes a word with that is counted.
        let letters = letters & other.cross_checks[other_at];
        if letters == 0 {
            return;
        }
        let [own_letter, own_word] =
            [lane.letter_factor[at], lane.word_factor[at]].map(usize::from);
        let joins = usize::from(other.is_crossed(other_at));
        let crossed = usize::from(lane.points[at]);
        let joined = usize::from(other.points[other_at]);

        let premiums = Premiums::of_lane(index);
        let near = reach(1 << at, HOOK_REACH, free);
        let word = if near == 1 << at && joins == 0 { 0 } else { premiums.best_word(near) };
        let others = OTHER_TILES + joined + 2 * (premiums.best_letter(near ^ 1 << at) - 1);

        let kinds = unplayed.set.kinds();
        let mut fitting = 0;
        for place in bits(letters).chain([unplayed.set.blank()]).map(usize::from) {
            let points = kinds[place].points as usize * own_letter;
            let across = (points + crossed) * own_word;
            let raise = |best: &mut u8, score: usize| *best = (*best).max(score.min(255) as u8);
            let hooked = across + (points + others) * word;
            raise(&mut self.spare_hook_scores[place], hooked.min(self.hook_scores[place].into()));
            raise(&mut self.hook_scores[place], hooked);
            raise(&mut self.lone_scores[place], across + (points + joined) * own_word * joins);
            fitting += usize::from(unplayed.counts[place]);
        }
        let held = (COMMON_HOOK * fitting as f32 / unplayed.len.max(1) as f32).min(1.0);
        self.hooks[word][own_letter * own_word - 1] += held;
    }
}
