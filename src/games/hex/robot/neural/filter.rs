//! Convolution with weights and inputs quantised to 8 bits (Jacob and others, 2018), which is
//! several times as fast as with floats.

use std::array;

use super::kernel::{Bytes, Kernel, MAX_WEIGHT, Matrix, Sums};
use crate::games::hex::robot::vector::{Vector, WIDTH, prevent_gathers};

/// Keeps the step of a range that holds only zeros from being zero.
const MIN_STEP: f32 = 1e-9;
/// Adding this to a small float rounds it, and leaves that integer in its lowest bits.
const ROUNDER: f32 = (3 << 22) as f32;

/// The weights of one convolution: a matrix for each tap.
#[derive(Clone)]
pub struct Filter {
    matrices: Vec<Matrix>,
    /// For each output, what one unit of its weights is worth.
    steps: Vector,
    /// For each output, the sum of its quantised weights.
    totals: Vector,
}

/// One convolution's task. Each of `sums` has one of `taps` for each of the filter's matrices, and
/// gains `bias` and the product of each tap's point with that matrix.
pub struct Convolution<'a> {
    pub sums: &'a mut [Vector],
    pub bias: Vector,
    pub taps: &'a [u16],
    pub points: &'a [Vector],
}

/// Buffers that are reused from one convolution to the next.
#[derive(Default)]
pub struct Scratch {
    points: Vec<Bytes>,
    sums: Vec<Sums>,
}

impl Filter {
    /// `rows` are the matrices, one after another.
    pub fn new(rows: &[Vector]) -> Self {
        let most = rows.iter().fold(Vector::ZERO, |most, &row| most.max(row).max(row * -1.0));
        let steps = Vector(most.0.map(|most| most / f32::from(MAX_WEIGHT) + MIN_STEP));
        let rounded = |row: &Vector| row.zip(steps, |weight, step| (weight / step).round());
        let rows: Vec<_> = rows.iter().map(rounded).collect();
        let matrix = |rows: &[Vector]| {
            let quad = |quad: usize, output: usize| {
                array::from_fn(|at| rows[4 * quad + at].0[output] as i8)
            };
            Matrix(array::from_fn(|at| array::from_fn(|output| quad(at, output))))
        };
        let matrices = rows.chunks(WIDTH).map(matrix).collect();
        Self { matrices, steps, totals: rows.into_iter().sum() }
    }

    #[inline(always)]
    pub fn apply(&self, task: Convolution, kernel: Kernel, scratch: &mut Scratch) {
        let (step, zero) = quantise(task.points, &mut scratch.points);
        let exact = grown(&mut scratch.sums, task.sums.len(), [0; WIDTH]);
        kernel.convolve(exact, task.taps, &scratch.points, &self.matrices);
        let scale = self.steps * step;
        let bias = task.bias + self.totals.zip(scale, |total, scale| -zero * total * scale);
        for (sum, exact) in task.sums.iter_mut().zip(exact) {
            prevent_gathers();
            let product = floats(exact).zip(scale, |exact, scale| exact * scale);
            *sum = *sum + product + bias;
        }
    }
}

#[inline(always)]
fn floats(sums: &Sums) -> Vector {
    let mut floats = Vector::ZERO;
    let mut at = 0;
    while at < WIDTH {
        floats.0[at] = sums[at] as f32;
        at += 1;
    }
    floats
}

/// Spreads the range of `points` over a byte. Returns the step, and the byte that stands for zero.
#[inline(always)]
fn quantise(points: &[Vector], bytes: &mut Vec<Bytes>) -> (f32, f32) {
    let mut lows = Vector::ZERO;
    let mut highs = Vector::ZERO;
    for &point in points {
        prevent_gathers();
        lows = lows.min(point);
        highs = highs.max(point);
    }
    let depth = (lows * -1.0).greatest();
    // One step is left over, since the zero is rounded.
    let step = (depth + highs.greatest()) / 254.0 + MIN_STEP;
    let scale = step.recip();
    let offset = depth * scale + 0.5 + ROUNDER;
    for (bytes, &point) in grown(bytes, points.len(), [0; WIDTH]).iter_mut().zip(points) {
        prevent_gathers();
        let mut at = 0;
        while at < WIDTH {
            bytes[at] = (point.0[at] * scale + offset).to_bits() as u8;
            at += 1;
        }
    }
    (step, offset - ROUNDER)
}

/// The first `count` of a buffer, which grows if it must.
#[inline(always)]
fn grown<T: Copy>(buffer: &mut Vec<T>, count: usize, filler: T) -> &mut [T] {
    if buffer.len() < count {
        buffer.resize(count, filler);
    }
    &mut buffer[..count]
}
