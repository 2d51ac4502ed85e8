//! Passwords for seats and handles, hashed with Argon2id one at a time: each hash takes 19 MiB.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use rand::RngExt;
use tokio::sync::Mutex;
use unicode_normalization::UnicodeNormalization;

use crate::base::chance;

#[derive(Default)]
pub struct Passwords {
    hashing: Arc<Mutex<()>>,
}

impl Passwords {
    pub async fn hash(&self, password: &str) -> Option<String> {
        let salt: [u8; 16] = chance::rng().random();
        let hash = self.with_argon2(password, move |argon2, password| {
            argon2.hash_password_with_salt(password, &salt)
        });
        hash.await?.ok().map(|hash| hash.to_string())
    }

    pub async fn matches(&self, password: &str, hash: String) -> bool {
        let verify = move |argon2: Argon2, password: &[u8]| {
            PasswordHash::new(&hash)
                .is_ok_and(|hash| argon2.verify_password(password, &hash).is_ok())
        };
        self.with_argon2(password, verify).await == Some(true)
    }

    async fn with_argon2<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(Argon2, &[u8]) -> T + Send + 'static,
    ) -> Option<T> {
        // Keyboards differ in how they encode the same accented letter.
        let password: String = password.nfkc().collect();
        let turn = Arc::clone(&self.hashing).lock_owned().await;
        tokio::task::spawn_blocking(move || (work(Argon2::default(), password.as_bytes()), turn).0)
            .await
            .ok()
    }
}
