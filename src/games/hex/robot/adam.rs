//! Adam, the rule by which weights climb a noisy gradient.

use crate::games::hex::robot::vector::Vector;

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;
/// Wears away what a rare feature has picked up by luck.
const DECAY: f32 = 0.02;
/// Keeps the averages of an unused feature from becoming subnormal, which is slow.
const FLOOR: f32 = 1e-12;

pub struct Adam {
    means: Vec<Vector>,
    squares: Vec<Vector>,
    steps: i32,
}

impl Adam {
    pub fn new(rows: usize) -> Self {
        Self { means: vec![Vector::ZERO; rows], squares: vec![Vector::ZERO; rows], steps: 0 }
    }

    pub fn climb(&mut self, weights: &mut [Vector], gradient: &[Vector], rate: f32) {
        self.steps += 1;
        let stride = rate * (1.0 - SQUARE_MEMORY.powi(self.steps)).sqrt();
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, &slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(averages) {
            *mean = mean
                .zip(slope, |mean, slope| MEAN_MEMORY * mean + (1.0 - MEAN_MEMORY) * slope + FLOOR);
            *square = square.zip(slope, |square, slope| {
                SQUARE_MEMORY * square + (1.0 - SQUARE_MEMORY) * slope * slope + FLOOR
            });
            let step = mean.zip(*square, |mean, square| mean / (square.sqrt() + 1e-3));
            *weight = *weight * (1.0 - rate * DECAY) + step * stride;
        }
    }
}
