//! Opening a game's file. The server keeps nothing: the game travels in the address that shows it.

use std::convert::Infallible;
use std::io::Read;

use actix_web::http::StatusCode;
use actix_web::web::{Bytes, Payload};
use actix_web::{HttpRequest, HttpResponse};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use maud::html;

use super::page::{Page, notice};
use crate::web::http::address::header;
use crate::web::http::fields::read_body;
use crate::web::http::{Fields, Reader, Reply, Visit, WebError};
use crate::wording::t;

/// The query field that holds the game.
pub const FIELD: &str = "game";

/// What a form adds to the size of its file.
const FORM_OVERHEAD: usize = 1_000;
/// More than the longest game takes once it is written without comments and variations.
const LARGEST_GAME: u64 = 32 * 1024;

pub struct Importer {
    pub title: String,
    pub hint: String,
    /// Where the form is, and where it posts to.
    pub path: &'static str,
    /// The page that shows the game in its query's [`FIELD`].
    pub shown_at: &'static str,
    /// The name of the field for pasted text.
    pub format: &'static str,
    pub most_bytes: usize,
}

impl Importer {
    pub fn page(&self, reader: &Reader, refusal: Option<&str>, pasted: &str) -> HttpResponse {
        let body = html! {
            div.narrow {
                h1 { (self.title) }
                @if let Some(refusal) = refusal { (notice(refusal)) }
                form.card method="post" action=(reader.url(self.path)) enctype="multipart/form-data" {
                    p.hint { (self.hint) }
                    label.field { span { (t!(reader, "import-file")) } input type="file" name="file"; }
                    label.field { span { (t!(reader, "import-paste")) } textarea name=(self.format) rows="5" spellcheck="false" { "\n" (pasted) } }
                    button.primary { (t!(reader, "import-go")) }
                }
            }
        };
        Page::new(self.title.clone(), body).answer(reader)
    }

    /// Sends the visitor on to the game that `tidy` reads from the upload and writes out again.
    pub async fn receive<Fault: Send + 'static>(
        &self,
        visit: &Visit,
        request: &HttpRequest,
        payload: Payload,
        tidy: fn(&[u8]) -> Result<String, Fault>,
        explain: fn(&Reader, Fault) -> String,
    ) -> Reply {
        let reader = &visit.reader;
        let refuse = |status, message: String, pasted: &str| {
            let mut response = self.page(reader, Some(&message), pasted);
            *response.status_mut() = status;
            Ok(response)
        };
        let body = match read_body(request, payload, self.most_bytes + FORM_OVERHEAD).await {
            Err(WebError::TooLarge { .. }) => {
                return refuse(StatusCode::PAYLOAD_TOO_LARGE, t!(reader, "import-too-large"), "");
            }
            body => body?,
        };
        let Upload { file, pasted } =
            Upload::read(request, body, self.format).await.unwrap_or_default();
        let bytes = if file.is_empty() { pasted.clone().into() } else { file };
        if bytes.is_empty() {
            return refuse(StatusCode::UNPROCESSABLE_ENTITY, t!(reader, "import-empty"), "");
        }
        match visit.compute(move |_| tidy(&bytes)).await? {
            Ok(text) => {
                Ok(visit.redirect(format_args!("{}?{FIELD}={}", self.shown_at, pack(&text)?)))
            }
            Err(fault) => refuse(StatusCode::UNPROCESSABLE_ENTITY, explain(reader, fault), &pasted),
        }
    }
}

#[derive(Default)]
struct Upload {
    file: Bytes,
    pasted: String,
}

impl Upload {
    /// Reads the page's own form, or a plain one with the field that `format` names.
    async fn read(request: &HttpRequest, body: Bytes, format: &str) -> multer::Result<Self> {
        let mut upload = Self::default();
        let Ok(boundary) =
            multer::parse_boundary(header(request, "content-type").unwrap_or_default())
        else {
            upload.pasted = Fields::parse(&body).get(format).unwrap_or_default().into();
            return Ok(upload);
        };
        let body = futures_util::stream::iter([Ok::<_, Infallible>(body)]);
        let mut form = multer::Multipart::new(body, boundary);
        while let Some(field) = form.next_field().await? {
            match field.name() {
                Some("file") => upload.file = field.bytes().await?,
                Some(name) if name == format => upload.pasted = field.text().await?,
                _ => {}
            }
        }
        Ok(upload)
    }
}

fn pack(text: &str) -> Result<String, WebError> {
    let mut packed = Vec::new();
    let mut encoder = DeflateEncoder::new(text.as_bytes(), Compression::best());
    encoder.read_to_end(&mut packed).map_err(|_| WebError::Internal)?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// The file that an address holds.
pub fn unpack(packed: &str) -> Option<Vec<u8>> {
    let (packed, mut text) = (BASE64_URL_SAFE_NO_PAD.decode(packed).ok()?, Vec::new());
    DeflateDecoder::new(&packed[..]).take(LARGEST_GAME).read_to_end(&mut text).ok()?;
    Some(text)
}
