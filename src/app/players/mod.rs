//! Players: who a device is, and what their games add up to.

mod records;

pub use records::{Personal, Records};
