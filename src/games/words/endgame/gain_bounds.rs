//! The endgame's static evaluation: what a player's tiles could gain in the next two turns, if the
//! board stayed as it is.

use super::move_cache::EndgameMove;
use super::subracks::{SubrackMask, Subracks};
use crate::games::words::RACK;
use crate::games::words::rack::CHOICES;

const NEVER: i16 = -10_000;

pub struct GainBounds<'a> {
    subracks: &'a Subracks,
    /// Each subrack's best play, and its best play that does not touch that one.
    best: [[Option<&'a EndgameMove>; 2]; CHOICES],
    /// For each subrack, the best gain from playing all of it, and (`any_of`) from playing any part
    /// of it.
    all_of: [i16; CHOICES],
    any_of: [i16; CHOICES],
    known: [Option<GainBound>; CHOICES],
}

#[derive(Clone, Copy)]
pub struct GainBound {
    /// The most that one turn gains, and two.
    one: i16,
    two: i16,
    /// The most that is gained by going out in one turn, and in two.
    out_in_one: i16,
    out_in_two: i16,
}

impl<'a> GainBounds<'a> {
    pub fn new(subracks: &'a Subracks, moves: &'a [EndgameMove]) -> Self {
        let mut best = [[None::<&EndgameMove>; 2]; CHOICES];
        let mut second_gains = [NEVER; CHOICES];
        for play in moves {
            let used = usize::from(play.used) % CHOICES;
            if play.gain <= second_gains[used] {
                continue;
            }
            let [first, second] = &mut best[used];
            let first = first.get_or_insert(play);
            let lesser = if play.gain > first.gain { std::mem::replace(first, play) } else { play };
            if !first.placement.touches(&lesser.placement) {
                *second = Some(lesser);
                second_gains[used] = lesser.gain;
            }
        }
        let all_of = best.map(|[first, _]| first.map_or(NEVER, |first| first.gain));
        let mut any_of = all_of.map(|gain| gain.max(0));
        for slot in 0..RACK {
            for pair in any_of.chunks_exact_mut(2 << slot) {
                let (without, with) = pair.split_at_mut(1 << slot);
                with.iter_mut()
                    .zip(without)
                    .for_each(|(with, without)| *with = (*with).max(*without));
            }
        }
        Self { subracks, best, all_of, any_of, known: [None; CHOICES] }
    }

    /// The bound for the tiles that `play` keeps, and how many of their two best out-plays it
    /// leaves intact.
    #[inline]
    pub fn after(&mut self, held: SubrackMask, play: &EndgameMove) -> (GainBound, i32) {
        let kept = self.subracks.less(held, play.used);
        let outs = self.best[usize::from(kept) % CHOICES];
        let [first, second] =
            outs.map(|out| out.filter(|out| !out.placement.touches(&play.placement)));
        let out_in_one = first.or(second).map_or(NEVER, |out| out.gain);
        let ways_out = i32::from(first.is_some()) + i32::from(second.is_some());
        (GainBound { out_in_one, ..self.of(kept) }, ways_out)
    }

    #[inline]
    pub fn of(&mut self, held: SubrackMask) -> GainBound {
        let place = usize::from(held) % CHOICES;
        *self.known[place].get_or_insert_with(|| {
            let one = self.any_of[place];
            let out_in_one = self.all_of[place];
            let mut gain_bound = GainBound { one, two: one, out_in_one, out_in_two: NEVER };
            let parts = std::iter::successors(Some(held), |part| Some(part.checked_sub(1)? & held));
            for part in parts.filter(|&part| self.all_of[usize::from(part)] != NEVER) {
                let first = self.all_of[usize::from(part)];
                let rest = usize::from(self.subracks.less(held, part));
                gain_bound.two = gain_bound.two.max(first + self.any_of[rest]);
                gain_bound.out_in_two = gain_bound.out_in_two.max(first + self.all_of[rest]);
            }
            gain_bound
        })
    }
}

impl GainBound {
    /// Estimates the spread that these tiles gain against `other`, who moves first and can gain
    /// `reply`.
    #[inline]
    pub fn against(&self, other: &Self, reply: i32) -> i32 {
        let blocked = (i32::from(other.one) - reply).max(0);
        let out_first = i32::from(self.out_in_one) - reply;
        let slow = i32::from(self.two) - i32::from(other.two);
        let caught = i32::from(self.one) - i32::from(other.out_in_two);
        out_first.max(slow.min(caught) + blocked)
    }
}
