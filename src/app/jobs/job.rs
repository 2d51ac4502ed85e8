//! What a job is: slow work that is done in steps, and known by what it is made from.

use std::hash::{Hash, Hasher};
use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::games::{Budget, Stored};

pub trait Job: Send + 'static {
    /// The job's name and its engine's version. Change it with any change to what the job gives.
    const VERSION: &'static str;
    /// The work that it is known to need. It waits behind shorter jobs as if it had had that already.
    const LEAST_WORK: Duration = Duration::ZERO;

    type Output: Product;

    /// All that the output depends on.
    fn inputs(&self) -> impl Hash;

    fn step(&mut self, budget: Budget) -> Step;

    /// What there is so far.
    fn output(&self) -> Option<Self::Output>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    More,
    Done,
    /// Done, but time ran out somewhere. The output is shown, and never stored.
    Hurried,
}

/// An output as it is stored.
pub trait Product: Sized + Send + Sync + 'static {
    fn to_bytes(&self) -> Option<Vec<u8>>;

    fn from_bytes(bytes: Vec<u8>) -> Option<Self>;
}

pub struct Png(pub Vec<u8>);

impl Product for Png {
    fn to_bytes(&self) -> Option<Vec<u8>> {
        Some(self.0.clone())
    }

    fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        Some(Self(bytes))
    }
}

impl<T: Stored> Product for T {
    fn to_bytes(&self) -> Option<Vec<u8>> {
        serde_json::to_vec(self).ok()
    }

    fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        serde_json::from_slice(&bytes).ok()
    }
}

/// An uploaded file chooses a job's inputs, so the hash must be one that nobody can make collide.
struct KeyHasher(Sha256);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        let digest = self.0.clone().finalize();
        u64::from_le_bytes(std::array::from_fn(|index| digest[index]))
    }
}

/// Another compiler may hash the same inputs otherwise, which only costs doing the work again.
pub(super) fn key<J: Job>(job: &J) -> String {
    let mut hasher = KeyHasher(Sha256::new());
    job.inputs().hash(&mut hasher);
    format!("{} {}", J::VERSION, hex::encode(&hasher.0.finalize()[..16]))
}
