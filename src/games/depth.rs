//! How long a reader has asked an engine to think.

/// The first depth is quick, and each further one multiplies the work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Depth(u8);

impl Depth {
    const MOST: u8 = 3;

    /// The depth with this `number`, counted from 1, if there is one.
    pub fn from_number(number: u8) -> Option<Self> {
        (1..=Self::MOST).contains(&number).then(|| Self(number - 1))
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn deeper(self) -> Option<Self> {
        Self::from_number(self.number() + 1)
    }

    /// How many times the first depth's work this one does, if each does `growth` times the last.
    pub fn factor(self, growth: u64) -> u64 {
        growth.pow(self.0.into())
    }
}
