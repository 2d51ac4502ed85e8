//! Keeping a crowd's connections small.
//!
//! actix fills a connection's read buffer from end to end, request after request, and then doubles it
//! for good. So a crowd's connections are closed before their requests, three or four, pass its first page.

use std::any::Any;
use std::cell::Cell;

use actix_web::HttpRequest;
use actix_web::dev::Extensions;

const ROOM: usize = 4 * 1024;

/// The bytes of a connection's requests so far.
struct Read(Cell<usize>);

pub fn begin(_: &dyn Any, data: &mut Extensions) {
    data.insert(Read(Cell::new(0)));
}

/// Counts a request, and says whether its connection has room for another like it.
pub fn has_room_after(request: &HttpRequest) -> bool {
    let headers = request
        .headers()
        .iter()
        .map(|(name, value)| name.as_str().len() + value.len() + ": \r\n".len());
    let bytes = "GET ? HTTP/1.1\r\n\r\n".len()
        + request.path().len()
        + request.query_string().len()
        + headers.sum::<usize>();
    request
        .conn_data::<Read>()
        .is_some_and(|Read(read)| read.replace(read.get() + bytes) + 2 * bytes <= ROOM)
}
