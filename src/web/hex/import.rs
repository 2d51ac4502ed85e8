//! Opening an SGF file. The server keeps nothing: the game travels in the replay's address.

use std::convert::Infallible;
use std::io::Read;

use actix_web::http::StatusCode;
use actix_web::web::{Bytes, Payload};
use actix_web::{HttpRequest, HttpResponse};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use maud::html;

use super::replay::Replay;
use super::wording;
use crate::games::hex::{Hex, sgf};
use crate::language::t;
use crate::web::address::header;
use crate::web::error::{Reply, WebError};
use crate::web::fields::{Fields, read_body};
use crate::web::games::GameUi;
use crate::web::page::{Page, notice};
use crate::web::reader::Reader;
use crate::web::visit::Visit;

pub const PATH: &str = "/hex/import";
pub const REPLAY_PATH: &str = "/hex/replay";
/// The query field that holds the game.
pub const FIELD: &str = "game";

/// What a form adds to the size of its file.
const FORM_OVERHEAD: usize = 1_000;
/// More than the longest game takes once it is written without comments and variations.
const LARGEST_GAME: u64 = 16 * 1024;
const LONGEST_NAME: usize = 40;

pub async fn form(visit: Visit) -> HttpResponse {
    page(&visit.reader, None, "")
}

fn page(reader: &Reader, refusal: Option<&str>, pasted: &str) -> HttpResponse {
    let body = html! {
        div.narrow {
            h1 { (t!(reader, "hex-import-title")) }
            @if let Some(refusal) = refusal { (notice(refusal)) }
            form.card.hex-import method="post" action=(reader.url(PATH)) enctype="multipart/form-data" {
                p.hint { (t!(reader, "hex-import-hint")) }
                label.field { span { (t!(reader, "hex-import-file")) } input type="file" name="file"; }
                label.field { span { (t!(reader, "hex-import-paste")) } textarea name="sgf" rows="5" spellcheck="false" { "\n" (pasted) } }
                button.primary { (t!(reader, "hex-import-go")) }
            }
        }
    };
    Page::new(t!(reader, "hex-import-title"), body).with_stylesheet(Hex::STYLESHEET).answer(reader)
}

pub async fn upload(visit: Visit, request: HttpRequest, payload: Payload) -> Reply {
    let reader = &visit.reader;
    let refuse = |status, message: String, pasted: &str| {
        let mut response = page(reader, Some(&message), pasted);
        *response.status_mut() = status;
        Ok(response)
    };
    let body = match read_body(&request, payload, sgf::MOST_BYTES + FORM_OVERHEAD).await {
        Err(WebError::TooLarge { .. }) => {
            return refuse(StatusCode::PAYLOAD_TOO_LARGE, t!(reader, "hex-sgf-too-large"), "");
        }
        body => body?,
    };
    let Upload { file, pasted } = Upload::read(&request, body).await.unwrap_or_default();
    let bytes = if file.is_empty() { pasted.clone().into() } else { file };
    if bytes.is_empty() {
        return refuse(StatusCode::UNPROCESSABLE_ENTITY, t!(reader, "hex-import-empty"), "");
    }
    match visit.compute(move |_| sgf::read(&bytes)).await? {
        Ok(file) => Ok(visit.redirect(format_args!("{REPLAY_PATH}?{FIELD}={}", pack(&file)?))),
        Err(fault) => {
            refuse(StatusCode::UNPROCESSABLE_ENTITY, wording::bad_file(reader, fault), &pasted)
        }
    }
}

pub async fn replay(visit: Visit, query: Fields) -> Reply {
    let packed = query.filled(FIELD).ok_or(WebError::NoSuchGame)?;
    let sgf::File { record, names, .. } = unpack(packed).ok_or(WebError::NoSuchGame)?;
    let names =
        names.map(|name| if name.is_empty() { t!(visit.reader, "unnamed-player") } else { name });
    Ok(Replay { record, names, path: REPLAY_PATH.into(), packed: Some(packed) }
        .show(&visit, &query)
        .await)
}

#[derive(Default)]
struct Upload {
    file: Bytes,
    pasted: String,
}

impl Upload {
    /// Reads the page's own form, or a plain one with the field `sgf`.
    async fn read(request: &HttpRequest, body: Bytes) -> multer::Result<Self> {
        let mut upload = Self::default();
        let Ok(boundary) =
            multer::parse_boundary(header(request, "content-type").unwrap_or_default())
        else {
            upload.pasted = Fields::parse(&body).get("sgf").unwrap_or_default().into();
            return Ok(upload);
        };
        let body = futures_util::stream::iter([Ok::<_, Infallible>(body)]);
        let mut form = multer::Multipart::new(body, boundary);
        while let Some(field) = form.next_field().await? {
            match field.name() {
                Some("file") => upload.file = field.bytes().await?,
                Some("sgf") => upload.pasted = field.text().await?,
                _ => {}
            }
        }
        Ok(upload)
    }
}

fn pack(file: &sgf::File) -> Result<String, WebError> {
    let names = file.names.each_ref().map(|name| name.chars().take(LONGEST_NAME).collect());
    let (text, mut packed) = (sgf::write(&file.record, &names), Vec::new());
    let mut encoder = DeflateEncoder::new(text.as_bytes(), Compression::best());
    encoder.read_to_end(&mut packed).map_err(|_| WebError::Internal)?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(packed))
}

fn unpack(packed: &str) -> Option<sgf::File> {
    let (packed, mut text) = (BASE64_URL_SAFE_NO_PAD.decode(packed).ok()?, Vec::new());
    DeflateDecoder::new(&packed[..]).take(LARGEST_GAME).read_to_end(&mut text).ok()?;
    sgf::read(&text).ok()
}
