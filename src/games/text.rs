//! Text files as people save them.

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows' Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            let latin = |_| bytes.iter().copied().map(windows_latin).collect();
            str::from_utf8(bytes).map_or_else(latin, str::to_owned)
        }
    };
    text.strip_prefix('\u{FEFF}').map(str::to_owned).unwrap_or(text)
}

/// Windows-1252 has letters and signs where Latin-1 has control characters.
fn windows_latin(byte: u8) -> char {
    const FROM_0X80: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    let sign = byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into()));
    sign.unwrap_or(byte.into())
}
