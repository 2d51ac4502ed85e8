//! How a guess splits the possible codes, by the answer that each would give it.

use super::{Answer, Code, Knowledge, Row, engine};

/// The parts into which a guess splits the possible codes.
pub struct Partition {
    pub guess: Code,
    /// Each answer that can come, with how many codes give it, from no keys up to a hit.
    pub parts: Vec<(Answer, usize)>,
}

impl Partition {
    pub fn of(known: &Knowledge, guess: Code) -> Self {
        let pegs = known.setup.pegs() as u8;
        let answers = (0..=pegs)
            .flat_map(|black| (0..=pegs - black).map(move |white| Answer { black, white }));
        let part = |answer| (answer, engine::count_possible(&known.with(Row { guess, answer })));
        Self { guess, parts: answers.map(part).filter(|&(_, size)| size > 0).collect() }
    }

    /// How many codes give `answer`.
    pub fn size(&self, answer: Answer) -> usize {
        self.parts.iter().find(|(own, _)| *own == answer).map_or(0, |&(_, size)| size)
    }

    /// The most codes that can be left. A hit leaves none.
    pub fn most_left(&self) -> usize {
        self.misses().max().unwrap_or(0)
    }

    pub fn mean_left(&self) -> f64 {
        self.misses().map(|size| (size as f64).powi(2)).sum::<f64>() / self.codes()
    }

    /// The information that the answer gives on average: its entropy.
    pub fn bits(&self) -> f64 {
        let shares = self.parts.iter().map(|&(_, size)| size as f64 / self.codes());
        shares.map(|share| share * share.recip().log2()).sum()
    }

    fn codes(&self) -> f64 {
        self.parts.iter().map(|&(_, size)| size).sum::<usize>().max(1) as f64
    }

    fn misses(&self) -> impl Iterator<Item = usize> {
        let hit = self.guess.answer(self.guess);
        self.parts.iter().filter(move |(answer, _)| *answer != hit).map(|&(_, size)| size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::codebreaker::Setup;

    /// Knuth, "The computer as Master Mind", 1977, has 256 for 1122. 1111 is easily counted.
    #[test]
    fn the_classic_openings_split_the_codes_as_published() {
        let start = Knowledge::after(Setup::CLASSIC, &[]);
        let split = |digits: &str| Partition::of(&start, digits.to_owned().try_into().unwrap());
        let sizes: Vec<_> = split("1111").parts.iter().map(|&(_, size)| size).collect();
        assert_eq!(sizes, [625, 500, 150, 20, 1]);
        assert_eq!(split("1122").most_left(), 256);
        assert_eq!(format!("{:.2}", split("1123").mean_left()), "185.27");
        assert_eq!(format!("{:.3}", split("1234").bits()), "3.057");
    }
}
