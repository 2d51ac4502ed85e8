//! Tables in use: opening, changing and saving them, and their robots and clocks.
//!
//! Every change is made inside a transaction, on the writer's thread, by [`TableRegistry::change`].
//! What is in memory is only a cache of what has been committed.

mod events;
mod handle;
mod interventions;
mod listings;
mod opening;
mod registry;
mod robots;
mod rules;
mod saving;
pub(super) mod sql;
mod waiting;

pub use events::{
    AchievementEarned, GameEnded, GameStarted, Listeners, PromptsChanged, TurnsChanged,
};
pub use handle::TableHandle;
pub use listings::ListedTable;
pub(super) use opening::free_code;
pub use opening::{DOUBLE_TAP, OpenedTable};
pub use registry::TableRegistry;
pub use rules::AnyRules;
pub use sql::games::load_match;
