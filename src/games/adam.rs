//! The AdamW optimiser (Kingma and Ba, 2015; Loshchilov and Hutter, 2019), as gradient ascent.

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
/// Keeps the averages of an unused weight from becoming subnormal, which is slow.
const FLOOR: f32 = 1e-12;

pub struct Adam {
    /// For each weight, the moving averages of its gradient and of the square of that.
    moments: Vec<[f32; 2]>,
    weight_decay: f32,
    steps: i32,
}

impl Adam {
    /// An optimiser for so many `weights`.
    pub fn new(weights: usize, weight_decay: f32) -> Self {
        Self { moments: vec![[0.0; 2]; weights], weight_decay, steps: 0 }
    }

    pub fn step<'a>(
        &mut self,
        weights: impl IntoIterator<Item = &'a mut f32>,
        gradient: impl IntoIterator<Item = f32>,
        rate: f32,
    ) {
        self.steps += 1;
        let stride = rate * (1.0 - BETA_2.powi(self.steps)).sqrt();
        let kept = 1.0 - rate * self.weight_decay;
        let weights = weights.into_iter().zip(gradient);
        for ((weight, grad), [mean, square]) in weights.zip(&mut self.moments) {
            *mean = BETA_1 * *mean + (1.0 - BETA_1) * grad + FLOOR;
            *square = BETA_2 * *square + (1.0 - BETA_2) * grad * grad + FLOOR;
            *weight = *weight * kept + *mean / (square.sqrt() + 1e-3) * stride;
        }
    }
}
