//! What everything else is built on: ids, names, ratings, time, chance and the site's address.

pub mod base_url;
pub mod calendar;
pub mod chance;
pub mod client;
pub mod contest;
pub mod handle;
pub mod ids;
pub mod name;
pub mod packed;
pub mod rating;
pub mod uptime;
