//! Assets that `build.rs` has deflated.

use std::io::Read;

use flate2::read::DeflateDecoder;

pub fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    DeflateDecoder::new(packed).read_to_end(&mut plain).expect("the build packed it");
    plain
}
