//! Kin: codes of the same pegs in other orders. Any guess has as many black and white pegs together
//! from one of them as from the next, so the kernel need only count their blacks.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::packed::Packed;

/// With fewer codes than this, sorting them takes longer than it saves.
const WORTH_SORTING: usize = 128;
/// Fewer kin than this are counted as quickly one by one.
const FEWEST_KIN: usize = 6;

/// Enough for the 720 orders of six pegs.
pub const KIN_BITS: usize = 10;

/// A set of codes, arranged for the kernel.
pub struct ByKin<'a> {
    pub kin: Vec<Vec<Packed>>,
    /// The codes that have too few kin.
    pub loners: Cow<'a, [Packed]>,
    /// How many codes there are in all.
    pub count: usize,
}

impl<'a> ByKin<'a> {
    pub fn new(pegs: usize, codes: &'a [Packed]) -> Self {
        let count = codes.len();
        if count < WORTH_SORTING {
            return Self { kin: Vec::new(), loners: codes.into(), count };
        }
        let mut by_tokens = FxHashMap::<_, Vec<_>>::default();
        for &code in codes {
            by_tokens.entry(code.tokens(pegs)).or_default().push(code);
        }
        let (kin, few): (_, Vec<_>) =
            by_tokens.into_values().partition(|kin| kin.len() >= FEWEST_KIN);
        let loners = few.concat();
        Self { kin, loners: loners.into(), count }
    }
}
