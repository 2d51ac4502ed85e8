//! Codebreaker (Mastermind): every player guesses at one secret code, and sees only their own
//! answers.
//!
//! [`Codebreaker`] is the game itself. The [`engine`] advises from one player's [`Knowledge`], and
//! [`review`] grades the guesses of a finished game.
//!
//! ```
//! use nopeek::games::Budget;
//! use nopeek::games::codebreaker::engine::{self, Criterion};
//! use nopeek::games::codebreaker::{Knowledge, Letters, Setup};
//!
//! // 1122 got one black peg and no white one.
//! let setup = Setup::CLASSIC;
//! let row = setup.read_row("1122=1,0", Letters::ENGLISH)?;
//! let known = Knowledge { setup, rows: vec![row] };
//!
//! let advice = engine::advise(&known, &[Criterion::Minimax], None, Budget::UNLIMITED)?;
//! assert_eq!(advice.candidates, 256);
//! assert_eq!(advice.picks[0].guess.to_string(), "1344");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
pub mod deductions;
pub mod drill;
pub mod engine;
mod house_rules;
pub(crate) mod jobs;
pub(crate) mod lessons;
mod partition;
mod result_grid;
pub mod review;
mod rules;
mod setup;
mod view;

pub use code::{Answer, Code, Colour, Row};
pub use house_rules::{Help, HouseRules, Pace};
pub use partition::Partition;
pub use result_grid::{ParseGridError, ResultGrid};
pub use rules::{Advised, Codebreaker, Deal, Event, Move, MoveError};
pub use setup::{CodeError, Letters, RowError, Setup, SetupError};
pub use view::{Author, Board, Ending, Knowledge, PlayerStatus, Progress, Turn, View};
