//! The 8-bit dot products in which the network spends its time, with the widest vector instructions
//! that the CPU has. They are exact, so all of those give the same sums.

// Vector instructions are `unsafe` to call where the compiler cannot see that the CPU has them.
#![allow(unsafe_code)]

use crate::games::hex::robot::vector::WIDTH;

/// The greatest size of a weight. AVX2 adds two products in 16 bits, which more would overflow.
pub const MAX_WEIGHT: i8 = 63;
/// One instruction multiplies four inputs, a quad, and adds their products.
const QUADS: usize = WIDTH / 4;

/// A point's components, quantised.
pub type Bytes = [u8; WIDTH];
pub type Sums = [i32; WIDTH];

/// For each quad of inputs and each output, the four weights.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Matrix(pub [[[i8; 4]; WIDTH]; QUADS]);

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(InstructionSet);

#[derive(Clone, Copy, Debug)]
enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Sse2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    Portable,
}

impl Kernel {
    pub const PORTABLE: Self = Self(InstructionSet::Portable);

    /// Those that are faster than [`Kernel::PORTABLE`], the fastest first.
    pub fn accelerated() -> impl Iterator<Item = Self> {
        let sets: [(InstructionSet, bool); _] = [
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx512, is_x86_feature_detected!("avx512vnni")),
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Sse2, cfg!(target_feature = "sse2")),
            #[cfg(target_arch = "aarch64")]
            (InstructionSet::Neon, cfg!(target_feature = "neon")),
        ];
        sets.into_iter().filter_map(|(set, is_there)| is_there.then_some(Self(set)))
    }

    pub fn fastest() -> Self {
        Self::accelerated().next().unwrap_or(Self::PORTABLE)
    }

    /// Runs `work`. Whatever is inlined into it is compiled for this instruction set.
    pub fn run(self, work: impl FnOnce()) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a kernel is made only for instructions that the CPU has.
            InstructionSet::Avx512 => unsafe { x86::with_avx512(work) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            InstructionSet::Avx2 => unsafe { x86::with_avx2(work) },
            _ => work(),
        }
    }

    /// A convolution by gather. Each of `sums` has one of `taps` for each of `matrices`, and is set
    /// to the sum of each tap's point times that matrix.
    pub fn convolve(self, sums: &mut [Sums], taps: &[u16], points: &[Bytes], matrices: &[Matrix]) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a kernel is made only for instructions that the CPU has.
            InstructionSet::Avx512 => unsafe { x86::convolve_avx512(sums, taps, points, matrices) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            InstructionSet::Avx2 => unsafe { x86::convolve_avx2(sums, taps, points, matrices) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            InstructionSet::Sse2 => unsafe { x86::convolve_sse2(sums, taps, points, matrices) },
            #[cfg(target_arch = "aarch64")]
            // SAFETY: as above.
            InstructionSet::Neon => unsafe { arm::convolve_neon(sums, taps, points, matrices) },
            InstructionSet::Portable => convolve(sums, taps, points, matrices),
        }
    }
}

fn convolve(sums: &mut [Sums], taps: &[u16], points: &[Bytes], matrices: &[Matrix]) {
    for (sums, taps) in sums.iter_mut().zip(taps.chunks(matrices.len())) {
        *sums = [0; WIDTH];
        for (&point, matrix) in taps.iter().zip(matrices) {
            for (at, &input) in points[usize::from(point)].iter().enumerate() {
                for (sum, quad) in sums.iter_mut().zip(&matrix.0[at / 4]) {
                    *sum += i32::from(input) * i32::from(quad[at % 4]);
                }
            }
        }
    }
}

/// The AVX convolutions compute a tile of sums at a time, so that a load of weights serves several
/// and no addition waits for the last. A short last tile repeats its last sum.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Bytes, Matrix, Sums};

    #[target_feature(enable = "avx512f")]
    pub fn with_avx512(work: impl FnOnce()) {
        work();
    }

    #[target_feature(enable = "avx2")]
    pub fn with_avx2(work: impl FnOnce()) {
        work();
    }

    /// The quads of the point that one tap of one sum reads.
    #[inline(always)]
    fn quads<'a>(points: &'a [Bytes], taps: &[u16], at: usize) -> &'a [[u8; 4]] {
        points[usize::from(taps[at])].as_chunks().0
    }

    #[target_feature(enable = "avx512f,avx512vnni")]
    pub fn convolve_avx512(sums: &mut [Sums], taps: &[u16], points: &[Bytes], matrices: &[Matrix]) {
        const TILE: usize = 4;
        for (sums, taps) in sums.chunks_mut(TILE).zip(taps.chunks(TILE * matrices.len())) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|at| at.min(sums.len() - 1) * matrices.len());
            let mut tile = [[_mm512_setzero_si512(); 2]; TILE];
            for (tap, matrix) in matrices.iter().enumerate() {
                let read = |first| quads(points, taps, first + tap);
                let inputs = [read(a), read(b), read(c), read(d)];
                for (quad, &row) in matrix.0.iter().enumerate() {
                    // SAFETY: both are the same bytes, and any bits are valid in either.
                    let row: [__m512i; 2] = unsafe { transmute(row) };
                    let add = |sum: [__m512i; 2], at: usize| {
                        let input = _mm512_set1_epi32(i32::from_le_bytes(inputs[at][quad]));
                        let half = |at: usize| _mm512_dpbusd_epi32(sum[at], input, row[at]);
                        [half(0), half(1)]
                    };
                    tile = [add(tile[0], 0), add(tile[1], 1), add(tile[2], 2), add(tile[3], 3)];
                }
            }
            // SAFETY: as above.
            let tile: [Sums; TILE] = unsafe { transmute(tile) };
            sums.copy_from_slice(&tile[..sums.len()]);
        }
    }

    #[target_feature(enable = "avx2")]
    pub fn convolve_avx2(sums: &mut [Sums], taps: &[u16], points: &[Bytes], matrices: &[Matrix]) {
        const TILE: usize = 2;
        let ones = _mm256_set1_epi16(1);
        for (sums, taps) in sums.chunks_mut(TILE).zip(taps.chunks(TILE * matrices.len())) {
            let last = (sums.len() - 1) * matrices.len();
            let mut tile = [[_mm256_setzero_si256(); 4]; TILE];
            for (tap, matrix) in matrices.iter().enumerate() {
                let inputs = [quads(points, taps, tap), quads(points, taps, last + tap)];
                for (quad, &row) in matrix.0.iter().enumerate() {
                    // SAFETY: both are the same bytes, and any bits are valid in either.
                    let row: [__m256i; 4] = unsafe { transmute(row) };
                    let add = |sum: [__m256i; 4], at: usize| {
                        let input = _mm256_set1_epi32(i32::from_le_bytes(inputs[at][quad]));
                        let quarter = |at: usize| {
                            let pairs = _mm256_maddubs_epi16(input, row[at]);
                            _mm256_add_epi32(sum[at], _mm256_madd_epi16(pairs, ones))
                        };
                        [quarter(0), quarter(1), quarter(2), quarter(3)]
                    };
                    tile = [add(tile[0], 0), add(tile[1], 1)];
                }
            }
            // SAFETY: as above.
            let tile: [Sums; TILE] = unsafe { transmute(tile) };
            sums.copy_from_slice(&tile[..sums.len()]);
        }
    }

    /// SSE2 multiplies nothing under 16 bits, so even and odd bytes are widened apart. A weight
    /// goes in the upper byte, which keeps its sign, and the sums are divided by 256 at the end.
    #[target_feature(enable = "sse2")]
    pub fn convolve_sse2(sums: &mut [Sums], taps: &[u16], points: &[Bytes], matrices: &[Matrix]) {
        for (sums, taps) in sums.iter_mut().zip(taps.chunks(matrices.len())) {
            let mut eighths = [_mm_setzero_si128(); 8];
            for (tap, matrix) in matrices.iter().enumerate() {
                for (&quad, &row) in quads(points, taps, tap).iter().zip(&matrix.0) {
                    let input = _mm_set1_epi32(i32::from_le_bytes(quad));
                    let evens = _mm_and_si128(input, _mm_set1_epi16(0xff));
                    let odds = _mm_srli_epi16(input, 8);
                    // SAFETY: both are the same bytes, and any bits are valid in either.
                    let row: [__m128i; 8] = unsafe { transmute(row) };
                    for (sum, weights) in eighths.iter_mut().zip(row) {
                        let low = _mm_slli_epi16(weights, 8);
                        let high = _mm_and_si128(weights, _mm_set1_epi16(!0xff));
                        *sum = _mm_add_epi32(*sum, _mm_madd_epi16(evens, low));
                        *sum = _mm_add_epi32(*sum, _mm_madd_epi16(odds, high));
                    }
                }
            }
            let eighths = eighths.map(|sum| _mm_srai_epi32(sum, 8));
            // SAFETY: as above.
            *sums = unsafe { transmute::<[__m128i; 8], Sums>(eighths) };
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::*;
    use std::mem::transmute;

    use super::{Bytes, Matrix, Sums, WIDTH};

    /// NEON multiplies only bytes of one signedness. So 128 is taken from each input, and what that
    /// costs, which is the sum for inputs of zero, is put back.
    #[target_feature(enable = "neon")]
    pub fn convolve_neon(sums: &mut [Sums], taps: &[u16], points: &[Bytes], matrices: &[Matrix]) {
        let of_zeros = centred_sums(matrices, |_| &[0; WIDTH]);
        for (sums, taps) in sums.iter_mut().zip(taps.chunks(matrices.len())) {
            *sums = centred_sums(matrices, |tap| &points[usize::from(taps[tap])]);
            sums.iter_mut().zip(of_zeros).for_each(|(sum, of_zeros)| *sum -= of_zeros);
        }
    }

    #[target_feature(enable = "neon")]
    fn centred_sums<'a>(matrices: &[Matrix], point: impl Fn(usize) -> &'a Bytes) -> Sums {
        let centred =
            |quad| vreinterpretq_s8_u32(vdupq_n_u32(u32::from_le_bytes(quad) ^ 0x8080_8080));
        let mut halves = [[vdupq_n_s32(0); 2]; WIDTH / 4];
        for (tap, matrix) in matrices.iter().enumerate() {
            let (quads, _) = point(tap).as_chunks::<4>();
            for (quads, rows) in quads.as_chunks::<2>().0.iter().zip(matrix.0.as_chunks::<2>().0) {
                let [one, next] = [centred(quads[0]), centred(quads[1])];
                // SAFETY: both are the same bytes, and any bits are valid in either.
                let [row, next_row]: [[int8x16_t; WIDTH / 4]; 2] = unsafe { transmute(*rows) };
                for (at, [low, high]) in halves.iter_mut().enumerate() {
                    let first = vmull_s8(vget_low_s8(one), vget_low_s8(row[at]));
                    let both = vmlal_s8(first, vget_low_s8(next), vget_low_s8(next_row[at]));
                    *low = vpadalq_s16(*low, both);
                    let first = vmull_high_s8(one, row[at]);
                    *high = vpadalq_s16(*high, vmlal_high_s8(first, next, next_row[at]));
                }
            }
        }
        // SAFETY: as above.
        unsafe { transmute(halves.map(|[low, high]| vpaddq_s32(low, high))) }
    }
}
