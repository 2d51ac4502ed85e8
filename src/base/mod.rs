//! What everything else is built on: ids, names, ratings, time, chance, metrics and the site's
//! address.

pub mod address_group;
pub mod base_url;
pub mod calendar;
pub mod chance;
pub mod client;

pub mod handle;
pub mod ids;
pub mod metrics;
pub mod name;
pub mod rating;
pub mod time;
