//! Uploaded files. The server keeps none: a game travels in the address that shows it.

use std::convert::Infallible;
use std::io::Read;

use actix_web::HttpRequest;
use actix_web::web::Bytes;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};

use super::address::header;
use super::{Fields, WebError};

/// The query field that holds the game.
pub const FIELD: &str = "game";

/// More than the longest game takes with the comments and variations that are kept.
const MAX_GAME_BYTES: u64 = 32 * 1024;

#[derive(Default)]
pub struct Upload {
    pub file: Bytes,
    /// The form's other fields.
    pub fields: Fields,
}

impl Upload {
    /// Reads a multipart form or a plain one. Of a multipart form's texts, only those in `names`
    /// are kept.
    pub async fn read(request: &HttpRequest, body: Bytes, names: &[&str]) -> multer::Result<Self> {
        let mut upload = Self::default();
        let Ok(boundary) =
            multer::parse_boundary(header(request, "content-type").unwrap_or_default())
        else {
            return Ok(Self { fields: Fields::parse(&body), ..upload });
        };
        let body = futures_util::stream::iter([Ok::<_, Infallible>(body)]);
        let mut form = multer::Multipart::new(body, boundary);
        while let Some(field) = form.next_field().await? {
            if field.name() == Some("file") {
                upload.file = field.bytes().await?;
            } else if let Some(name) = names.iter().find(|&&name| field.name() == Some(name)) {
                upload.fields = upload.fields.with(name, &field.text().await?);
            }
        }
        Ok(upload)
    }
}

pub fn pack(text: &str) -> Result<String, WebError> {
    let mut packed = Vec::new();
    let mut encoder = DeflateEncoder::new(text.as_bytes(), Compression::best());
    encoder.read_to_end(&mut packed).map_err(|_| WebError::Internal)?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// Unpacks the file from the query field that carries it.
pub fn unpack(packed: &str) -> Option<Vec<u8>> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(packed).ok()?;
    let mut text = Vec::new();
    DeflateDecoder::new(&packed[..]).take(MAX_GAME_BYTES).read_to_end(&mut text).ok()?;
    Some(text)
}
