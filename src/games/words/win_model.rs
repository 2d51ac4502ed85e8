//! Estimates the chance of winning from the players' standings and the size of the bag.

/// A logistic model. A *standing* is a player's score, plus the value of their last leave.
#[derive(Clone, Copy, Debug)]
pub struct WinModel {
    /// The points that it is worth to move next rather than last.
    pub turn: f32,
    /// The same for two players with 0, 1, 2 and so on tiles in the bag. It is worth more to move
    /// first in the endgame, and so less to be the one who empties the bag.
    pub last_turns: [f32; 5],
    /// The square of the lead that multiplies the odds by e, when the bag is empty. Each tile in
    /// the bag adds `variance_per_tile`.
    pub variance: f32,
    pub variance_per_tile: f32,
}

impl WinModel {
    /// What `cargo bench --features bench --bench words -- fit` finds.
    pub const FITTED: Self = Self {
        turn: 20.2,
        last_turns: [27.8, 11.7, 9.7, 9.6, 17.1],
        variance: 298.0,
        variance_per_tile: 36.2,
    };

    /// The lead that multiplies the odds by e.
    pub fn scale(&self, bag: usize) -> f32 {
        (self.variance + self.variance_per_tile * bag as f32).sqrt()
    }

    /// The points that it is worth to move next rather than last.
    pub fn turn(&self, players: usize, bag: usize) -> f32 {
        *self.last_turns.get(bag).filter(|_| players == 2).unwrap_or(&self.turn)
    }

    /// The chance of one of the `standings`, which are in the order of play from the next to move.
    pub fn chance(&self, standings: &[f32], player: usize, bag: usize) -> f32 {
        let scale = self.scale(bag);
        let wait = self.turn(standings.len(), bag) / (standings.len().max(2) - 1) as f32;
        let strength = |place: usize| (standings[place] - wait * place as f32) / scale;
        let against = (0..standings.len()).map(|other| (strength(other) - strength(player)).exp());
        1.0 / against.sum::<f32>()
    }
}
