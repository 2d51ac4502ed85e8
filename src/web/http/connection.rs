//! Counts each connection's requests, so that a crowded server can close it after a few.
//!
//! actix's buffers grow with a connection's traffic and never shrink, and those buffers are most of
//! a crowd's memory. A browser reconnects by itself, and starts again with small ones.

use std::any::Any;
use std::cell::Cell;

use actix_web::HttpRequest;
use actix_web::dev::Extensions;

/// A higher limit takes more memory, and a lower one more CPU for new connections.
const MAX_REQUESTS: usize = 5;

struct RequestCount(Cell<usize>);

/// Gives a new connection its counter.
pub fn on_connect(_: &dyn Any, data: &mut Extensions) {
    data.insert(RequestCount(Cell::new(0)));
}

/// Counts `request`, and says whether its connection has reached the limit.
pub fn count_request(request: &HttpRequest) -> bool {
    let Some(RequestCount(count)) = request.conn_data() else { return true };
    count.set(count.get() + 1);
    count.get() >= MAX_REQUESTS
}
