//! Tables in use: the hall that keeps them, their timers, and saving and loading them.

mod ending;
pub(super) mod errands;
mod finished;
mod hall;
mod live;
mod rating;
mod saving;
mod timekeeping;
mod versions;

pub use ending::Ledger;
pub use errands::WARNING_HOURS;
pub use finished::Finished;
pub use hall::{Arrival, Hall};
pub use live::{Live, Undone};
pub(super) use saving::save;
pub use saving::save_bout;
