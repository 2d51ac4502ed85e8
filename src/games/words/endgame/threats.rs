//! The opponent's best plays, and which of them survive a given play of ours.

use super::move_cache::EndgameMove;
use super::subracks::SubrackMask;
use super::zone::{SQUARES, each_in_zone, square};
use crate::games::words::generator::{Grid, LANES, Placement};

const OUTS: usize = 24;
const OTHERS: usize = 7;
/// Plays are sorted by one integer: the gain in its high bits, and the index in this many low bits.
const PLACE_BITS: u32 = 20;
/// The bit after the last threat, which no play disturbs.
const NO_THREAT: usize = OUTS + OTHERS;

/// The opponent's out-plays, followed by their other plays, each sorted by falling gain.
pub struct Threats {
    gains: [i16; NO_THREAT + 1],
    outs: u32,
    others: u32,
    /// For each square, the threats that a tile there would block or change.
    disturbed: [u32; SQUARES],
}

impl Threats {
    /// Of the plays that do not go out, each lane's best is enough for an estimate.
    pub fn new(grid: &Grid, moves: &[EndgameMove], held: SubrackMask) -> Self {
        let mut threats =
            Self { gains: [0; NO_THREAT + 1], outs: 0, others: 0, disturbed: [0; SQUARES] };
        let mut outs = Vec::<EndgameMove>::new();
        let mut others = [0_u32; LANES];
        for (index, play) in moves.iter().enumerate() {
            if play.used != held {
                let best = &mut others[play.placement.lane()];
                *best = (*best).max((play.gain as u32) << PLACE_BITS | index as u32);
            } else if let Some(twin) =
                outs.last_mut().filter(|out| out.placement.covers_same(&play.placement))
            {
                twin.gain = twin.gain.max(play.gain);
            } else {
                outs.push(*play);
            }
        }
        outs.sort_unstable_by_key(|out| -out.gain);
        for (place, out) in outs.iter().take(OUTS).enumerate() {
            threats.outs |= threats.add(grid, place, out);
        }
        others.sort_unstable();
        let others = others.iter().rev().take_while(|&&best| best != 0).take(OTHERS);
        for (place, best) in (OUTS..).zip(others) {
            threats.others |= threats.add(grid, place, &moves[*best as usize % (1 << PLACE_BITS)]);
        }
        threats
    }

    fn add(
        &mut self,
        grid: &Grid,
        place: usize,
        EndgameMove { placement, gain, .. }: &EndgameMove,
    ) -> u32 {
        each_in_zone(grid, placement, |square| self.disturbed[square] |= 1 << place);
        self.gains[place] = *gain;
        1 << place
    }

    /// What the opponent can still gain after `placement`: for certain by going out, and as an
    /// estimate by another play.
    #[inline]
    pub fn after(&self, placement: &Placement) -> (Option<i32>, i32) {
        let squares = placement.squares().map(|at| square(placement.lane(), at));
        let standing = !squares.fold(0, |disturbed, square| disturbed | self.disturbed[square]);
        let gain = |threats: u32| {
            i32::from(self.gains[(threats & standing | 1 << NO_THREAT).trailing_zeros() as usize])
        };
        ((self.outs & standing != 0).then(|| gain(self.outs)), gain(self.others))
    }
}
