//! Gzip for responses, on the request's own thread. actix's `Compress` middleware would hand each
//! body to a blocking thread, which costs more than compressing a page.

use std::cell::RefCell;

use actix_web::body::MessageBody;
use actix_web::http::header::{self, AcceptEncoding, Encoding, HeaderValue};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use flate2::{Compress, Compression, FlushCompress, Status};

/// A shorter body fits in one packet as it is.
const MIN_BYTES: usize = 1_200;
const WINDOW_BITS: u8 = 15;

/// How hard a page is compressed.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    /// Some 8% smaller. For every page, it would take about 5% more of a busy server's CPU.
    Thorough,
}

thread_local! {
    /// By [`Effort`]. They are reused, since making one costs more than running it on a page.
    static COMPRESSORS: RefCell<[Compress; 2]> =
        RefCell::new([2, 6].map(|level| Compress::new_gzip(Compression::new(level), WINDOW_BITS)));
}

pub fn is_accepted(request: &HttpRequest) -> bool {
    let gzip = Encoding::gzip();
    let accepted = request.get_header::<AcceptEncoding>();
    accepted.and_then(|accepted| accepted.negotiate([&gzip].into_iter())) == Some(gzip)
}

/// `plain` compressed, unless that would make it larger.
fn compress(compressor: &mut Compress, plain: &[u8]) -> Option<Vec<u8>> {
    let mut compressed = Vec::with_capacity(plain.len());
    compressor.reset();
    let status = compressor.compress_vec(plain, &mut compressed, FlushCompress::Finish).ok()?;
    // actix would copy a body that has spare capacity.
    compressed.shrink_to_fit();
    (status == Status::StreamEnd).then_some(compressed)
}

/// The best compression, for a static file that is compressed once and sent often.
pub fn file(plain: &[u8]) -> Option<Vec<u8>> {
    compress(&mut Compress::new_gzip(Compression::best(), WINDOW_BITS), plain)
}

/// Compresses `response` if it is HTML, and is neither short nor streamed.
pub fn page(response: HttpResponse, effort: Effort) -> HttpResponse {
    let content_type = response.headers().get(header::CONTENT_TYPE);
    if !content_type.is_some_and(|value| value.as_bytes().starts_with(b"text/html")) {
        return response;
    }
    response.map_body(|head, body| match body.try_into_bytes() {
        Err(stream) => stream,
        Ok(plain) if plain.len() < MIN_BYTES => plain.boxed(),
        Ok(plain) => {
            match COMPRESSORS.with_borrow_mut(|all| compress(&mut all[effort as usize], &plain)) {
                None => plain.boxed(),
                Some(compressed) => {
                    head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
                    compressed.boxed()
                }
            }
        }
    })
}
