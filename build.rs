//! Deflates the largest plain assets, to keep the binary under 25 MB. `base::packed` reads them.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::DeflateEncoder;

const ASSETS: [&str; 2] = ["assets/words/english.txt", "assets/fonts/DejaVuSans-Bold.ttf"];

fn main() -> io::Result<()> {
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for asset in ASSETS {
        println!("cargo::rerun-if-changed={asset}");
        let packed = File::create(folder.join(Path::new(asset).file_name().unwrap_or_default()))?;
        let mut packer = DeflateEncoder::new(packed, Compression::default());
        io::copy(&mut File::open(asset)?, &mut packer)?;
        packer.finish()?;
    }
    Ok(())
}
