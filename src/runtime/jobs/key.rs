//! A job's key: its version and a hash of its inputs. All who ask for one key share one run.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::num::ParseIntError;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use crate::base::ids::GameKey;
use crate::games::{Job, Retention};

#[derive(Clone)]
pub(super) struct JobKey {
    pub id: JobId,
    /// What the output is stored under.
    pub name: String,
    /// The game that it is stored with. Without one, a stored output is the whole site's.
    pub game: Option<GameKey>,
    pub is_stored: bool,
}

/// A hash of a job's key, by which a page can ask to wait for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobId(u128);

impl JobKey {
    /// The key of `job`, which is about `game` if that was played here. Another compiler may hash
    /// the same inputs otherwise, which only costs doing the work again.
    pub fn of<J: Job>(job: &J, game: Option<GameKey>) -> Self {
        let name = format!("{} {:032x}", J::VERSION, digest(job.inputs()));
        let game = game.filter(|_| job.retention() == Retention::WithGame);
        let is_stored = game.is_some() || job.retention() == Retention::Forever;
        Self { id: JobId(digest((&name, game))), name, game, is_stored }
    }
}

impl fmt::Display for JobId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:032x}", self.0)
    }
}

impl FromStr for JobId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u128::from_str_radix(text, 16).map(Self)
    }
}

/// An uploaded file chooses a job's inputs, so the hash must be one that nobody can make collide.
struct KeyHasher(Sha256);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.finish_wide() as u64
    }
}

impl KeyHasher {
    fn finish_wide(&self) -> u128 {
        let digest = self.0.clone().finalize();
        u128::from_be_bytes(std::array::from_fn(|index| digest[index]))
    }
}

fn digest(value: impl Hash) -> u128 {
    let mut hasher = KeyHasher(Sha256::new());
    value.hash(&mut hasher);
    hasher.finish_wide()
}
