//! The Muon optimiser (Jordan and others, 2024): momentum whose update is orthogonalised for each
//! matrix.

use crate::games::hex::robot::vector::{Vector, WIDTH, add_products, products};

const MOMENTUM: f32 = 0.9;
const WEIGHT_DECAY: f32 = 0.015;

/// Updates `weights` and their momentum, `mean`. The weights are a stack of matrices whose products
/// are summed.
pub fn step(weights: &mut [Vector], mean: &mut [Vector], gradient: &[Vector], rate: f32) {
    let ahead = mean.iter_mut().zip(gradient).map(|(mean, &grad)| {
        *mean = *mean * MOMENTUM + grad;
        *mean * MOMENTUM + grad
    });
    for (weight, step) in weights.iter_mut().zip(orthogonal(ahead.collect())) {
        *weight = *weight * (1.0 - rate * WEIGHT_DECAY) + step * rate;
    }
}

/// Brings every singular value near to 1, by Newton–Schulz iteration.
fn orthogonal(mut rows: Vec<Vector>) -> Vec<Vector> {
    let norm = rows.iter().map(|&row| row.dot(row)).sum::<f32>().sqrt() + 1e-9;
    rows.iter_mut().for_each(|row| *row = *row * norm.recip());
    for _ in 0..5 {
        let mut gram = [Vector::ZERO; WIDTH];
        add_products(&mut gram, &rows, &rows, 1.0);
        let mut factor = products(&gram, &gram);
        for (at, row) in factor.iter_mut().enumerate() {
            *row = *row * 2.0315 + gram[at] * -4.775;
            row.0[at] += 3.4445;
        }
        rows = products(&rows, &factor);
    }
    rows
}
