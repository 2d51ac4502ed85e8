//! The networks' vector type: 32 floats, which the compiler keeps in registers.
//!
//! The innermost loops use `while`, since a test build calls a function for each step of a range.

use std::array;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

use crate::games::weights;

pub const WIDTH: usize = 32;
/// Shrinks the weights that a rare feature has picked up from noise.
#[cfg(any(test, feature = "bench"))]
pub const WEIGHT_DECAY: f32 = 0.02;

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub struct Vector(pub [f32; WIDTH]);

impl Vector {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn zip(mut self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        let mut at = 0;
        while at < WIDTH {
            self.0[at] = join(self.0[at], other.0[at]);
            at += 1;
        }
        self
    }

    /// The inner step of every product, done in place so that it is quick in a test build too.
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        let mut at = 0;
        while at < WIDTH {
            self.0[at] += other.0[at] * factor;
            at += 1;
        }
    }

    /// Zeroes the components where `gate` is not positive. This is also ReLU's backward pass.
    #[inline(always)]
    pub fn masked_by(self, gate: Self) -> Self {
        self.zip(gate, |value, gate| if gate > 0.0 { value } else { 0.0 })
    }

    #[inline(always)]
    pub fn relu(self) -> Self {
        self.masked_by(self)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, |one, other| if one > other { one } else { other })
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, |one, other| if one < other { one } else { other })
    }

    /// The greatest component, or zero if none is positive.
    #[inline(always)]
    pub fn greatest(self) -> f32 {
        // Positive floats sort as their bits do, and the compiler may compare those in any order.
        let mut most = 0;
        for component in &self.0 {
            most = most.max(component.to_bits().cast_signed());
        }
        f32::from_bits(most.cast_unsigned())
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let products = self.zip(other, f32::mul).0;
        let mut sums = [0.0; 8];
        for eight in products.as_chunks::<8>().0 {
            for at in 0..8 {
                sums[at] += eight[at];
            }
        }
        sums.iter().sum()
    }
}

/// Called in a loop over vectors, this keeps the compiler from vectorising across them with slow
/// gathers. It then vectorises within each.
#[inline(always)]
pub fn prevent_gathers() {
    std::hint::black_box(());
}

pub fn unpack(bytes: &[u8]) -> Vec<Vector> {
    weights::read(bytes).as_chunks().0.iter().copied().map(Vector).collect()
}

#[cfg(any(test, feature = "bench"))]
pub fn pack(rows: &[Vector]) -> Vec<u8> {
    weights::write(components(rows))
}

#[cfg(any(test, feature = "bench"))]
pub fn components(rows: &[Vector]) -> impl Iterator<Item = f32> {
    rows.iter().flat_map(|row| row.0)
}

#[cfg(any(test, feature = "bench"))]
pub fn components_mut(rows: &mut [Vector]) -> impl Iterator<Item = &mut f32> {
    rows.iter_mut().flat_map(|row| &mut row.0)
}

#[cfg(any(test, feature = "bench"))]
pub fn random_rows(count: usize, spread: f32, rng: &mut impl rand::RngExt) -> Vec<Vector> {
    (0..count).map(|_| Vector(array::from_fn(|_| rng.random_range(-spread..spread)))).collect()
}

/// How many products are computed at once, so that each load serves several and no addition waits
/// for the last.
const TILE_SIZE: usize = 4;

/// The product of each of `vectors` with the matrix that is the first [`WIDTH`] of `rows`.
pub fn products(vectors: &[Vector], rows: &[Vector]) -> Vec<Vector> {
    let mut products = Vec::with_capacity(vectors.len() + TILE_SIZE);
    for group in vectors.chunks(TILE_SIZE) {
        let group: [_; TILE_SIZE] = array::from_fn(|at| &group[at.min(group.len() - 1)]);
        let mut sums = [Vector::ZERO; TILE_SIZE];
        for (index, row) in rows[..WIDTH].iter().enumerate() {
            for at in 0..TILE_SIZE {
                sums[at].add_scaled(row, group[at].0[index]);
            }
        }
        products.extend_from_slice(&sums);
    }
    products.truncate(vectors.len());
    products
}

/// Adds to `matrix` the outer product of each input and its gradient, times `scale`.
#[cfg(any(test, feature = "bench"))]
pub fn add_products(matrix: &mut [Vector], inputs: &[Vector], grads: &[Vector], scale: f32) {
    for first in (0..WIDTH).step_by(TILE_SIZE) {
        let mut sums = [Vector::ZERO; TILE_SIZE];
        for (input, grad) in inputs.iter().zip(grads) {
            for (sum, &factor) in sums.iter_mut().zip(&input.0[first..first + TILE_SIZE]) {
                sum.add_scaled(grad, factor);
            }
        }
        matrix[first..].iter_mut().zip(sums).for_each(|(row, sum)| *row += sum * scale);
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, f32::add)
    }
}

impl AddAssign for Vector {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.add_scaled(&other, 1.0);
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.zip(self, |value, _| value * factor)
    }
}

impl Sum for Vector {
    #[inline(always)]
    fn sum<I: Iterator<Item = Self>>(vectors: I) -> Self {
        let mut sum = Self::ZERO;
        for vector in vectors {
            prevent_gathers();
            sum += vector;
        }
        sum
    }
}
