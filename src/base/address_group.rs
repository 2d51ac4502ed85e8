//! Those at one network address who share an allowance, of requests or of the engines' time.

use std::net::IpAddr;

/// Those at an address who have made a move are a group of their own, whose share a script that
/// keeps changing its cookies cannot take.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AddressGroup {
    pub address: IpAddr,
    pub is_regular: bool,
}
