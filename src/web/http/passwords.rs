//! Seat passwords, hashed with Argon2id one at a time: each hash takes 19 MiB.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use rand::RngExt;
use tokio::sync::Mutex;
use unicode_normalization::UnicodeNormalization;

use super::{Limit, Visit, WebError};
use crate::base::chance;

#[derive(Default)]
pub struct Passwords {
    hashing: Arc<Mutex<()>>,
}

async fn with_argon2<T: Send + 'static>(
    visit: &Visit,
    password: &str,
    work: impl FnOnce(Argon2, &[u8]) -> T + Send + 'static,
) -> Result<T, WebError> {
    visit.spend(Limit::Passwords)?;
    // Keyboards differ in how they encode the same accented letter.
    let password: String = password.nfkc().collect();
    let turn = Arc::clone(&visit.site.passwords.hashing).lock_owned().await;
    let hashing =
        tokio::task::spawn_blocking(move || (work(Argon2::default(), password.as_bytes()), turn).0);
    hashing.await.map_err(|_| WebError::Internal)
}

/// The hash of `password`, if one was given.
pub async fn hash(visit: &Visit, password: Option<&str>) -> Result<Option<String>, WebError> {
    let Some(password) = password else { return Ok(None) };
    let salt: [u8; 16] = chance::rng().random();
    let hash = with_argon2(visit, password, move |argon2, password| {
        argon2.hash_password_with_salt(password, &salt)
    })
    .await?;
    hash.map(|hash| Some(hash.to_string())).map_err(|_| WebError::Internal)
}

pub async fn matches(visit: &Visit, password: &str, hash: String) -> Result<bool, WebError> {
    with_argon2(visit, password, move |argon2, password| {
        PasswordHash::new(&hash).is_ok_and(|hash| argon2.verify_password(password, &hash).is_ok())
    })
    .await
}
