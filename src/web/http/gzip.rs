//! Compressing answers in place. actix's own middleware would hand each one to another thread.

use std::cell::RefCell;

use actix_web::body::MessageBody;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse};
use flate2::{Compress, Compression, FlushCompress, Status};

use super::{Cookieless, address};

/// Anything shorter goes in one packet as it is.
const WORTH_COMPRESSING: usize = 1_200;
/// Polls are most of what a busy server does, and may take two.
const POLL_WORTH_COMPRESSING: usize = 2_400;
/// A poll's answer that is shorter than this is packed with a fixed code, which takes half the time.
const SHORT: usize = 6_000;
/// One that comes out larger than this is packed again with care.
const LARGE: usize = 2_800;
const WINDOW_BITS: u8 = 15;

thread_local! {
    /// From the quickest to the most careful. Making a compressor costs more than running it on a page.
    static COMPRESSORS: RefCell<[Compress; 3]> = RefCell::new([1, 2, 9].map(|level| Compress::new_gzip(Compression::new(level), WINDOW_BITS)));
}

pub fn is_accepted(request: &HttpRequest) -> bool {
    let encodings = address::header(request, "accept-encoding").unwrap_or_default();
    encodings.split(',').any(|encoding| {
        let (name, weight) = encoding.split_once(";q=").unwrap_or((encoding, "1"));
        name.trim() == "gzip" && weight.trim().parse().is_ok_and(|weight: f32| weight > 0.0)
    })
}

/// `plain` compressed, unless that would make it no smaller.
fn pack(compressor: &mut Compress, plain: &[u8]) -> Option<Vec<u8>> {
    let mut packed = Vec::with_capacity(plain.len());
    compressor.reset();
    let status = compressor.compress_vec(plain, &mut packed, FlushCompress::Finish).ok()?;
    // actix would copy a body that has room to spare.
    packed.shrink_to_fit();
    (status == Status::StreamEnd).then_some(packed)
}

/// For a file that is compressed once and sent often.
pub fn tightly(plain: &[u8]) -> Option<Vec<u8>> {
    pack(&mut Compress::new_gzip(Compression::best(), WINDOW_BITS), plain)
}

fn quickly(plain: &[u8], is_poll: bool) -> Option<Vec<u8>> {
    if plain.len() < if is_poll { POLL_WORTH_COMPRESSING } else { WORTH_COMPRESSING } {
        return None;
    }
    COMPRESSORS.with_borrow_mut(|[quickest, quick, careful]| {
        pack(if is_poll && plain.len() < SHORT { quickest } else { quick }, plain)
            .filter(|packed| !is_poll || packed.len() <= LARGE)
            .or_else(|| pack(careful, plain))
    })
}

/// Compresses `response` if it is HTML.
pub fn page(response: HttpResponse) -> HttpResponse {
    let kind = response.headers().get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        return response;
    }
    let is_poll = response.extensions().contains::<Cookieless>();
    response.map_body(|head, body| match body.try_into_bytes() {
        Err(stream) => stream,
        Ok(plain) => match quickly(&plain, is_poll) {
            None => plain.boxed(),
            Some(packed) => {
                head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
                packed.boxed()
            }
        },
    })
}
