//! The networks' files, which have each weight as a little-endian `i16` multiple of [`QUANTUM`].

const QUANTUM: f32 = 1.0 / 4096.0;

pub fn read(file: &[u8]) -> Vec<f32> {
    file.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * QUANTUM).collect()
}

#[cfg(any(test, feature = "bench"))]
pub fn write(weights: impl IntoIterator<Item = f32>) -> Vec<u8> {
    let pair = |weight: f32| ((weight / QUANTUM).round() as i16).to_le_bytes();
    weights.into_iter().flat_map(pair).collect()
}
