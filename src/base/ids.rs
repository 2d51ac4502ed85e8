//! One type for each kind of id, and the secrets that ids are derived from.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use sha2::{Digest, Sha256};

use super::chance;

/// Text that cannot be the id it was read as.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("malformed id")]
pub struct ParseIdError;

/// Defines a 128-bit id that is written in hexadecimal.
macro_rules! wide_id {
    ($(#[$attribute:meta])* $name:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name([u8; 16]);

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(&hex::encode(self.0))
            }
        }

        impl FromStr for $name {
            type Err = ParseIdError;

            fn from_str(text: &str) -> Result<Self, ParseIdError> {
                hex::FromHex::from_hex(text).map(Self).map_err(|_| ParseIdError)
            }
        }
    };
}

wide_id! {
    /// What a browser holds in a cookie, or a link carries. It is never stored or logged.
    Secret
}
wide_id! {
    /// The hash of a browser's secret.
    DeviceId
}
wide_id! {
    /// A player's id is that of the device whose guest they began as.
    PlayerId
}
wide_id! {
    /// The hash of the secret in a link that signs a device in.
    LinkId
}
wide_id! {
    /// The hash of the secret in the cookie that signing in gives.
    SessionId
}

wide_id! {
    /// The hash of the secret in a private link, which formats 1 and 2 gave every player.
    OldLinkId
}

wide_id! {
    /// A game's id. It is shown only once the game is over, in the link to its review.
    #[derive(serde::Serialize, serde::Deserialize)]
    GameKey
}

wide_id! {
    /// What the link to a challenge carries.
    #[derive(Debug)]
    ChallengeKey
}

impl ChallengeKey {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random())
    }
}

wide_id! {
    /// What the link to a group carries. That link is its invitation.
    #[derive(Debug)]
    GroupKey
}

impl GroupKey {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random())
    }
}

impl Secret {
    pub fn random() -> Self {
        Self(chance::rng().random())
    }

    pub fn device(self) -> DeviceId {
        DeviceId(self.derive("browser"))
    }

    pub fn link(self) -> LinkId {
        LinkId(self.derive("sign-in link"))
    }

    pub fn admin_link(self) -> LinkId {
        LinkId(self.derive("admin link"))
    }

    pub fn session(self) -> SessionId {
        SessionId(self.derive("session"))
    }

    pub fn old_link(self) -> OldLinkId {
        OldLinkId(self.derive("record"))
    }

    /// For a device's secret: the secret in the private link that formats 1 and 2 gave its guest.
    pub fn own_old_link(self) -> Self {
        Self(self.derive("first record"))
    }

    fn derive(self, purpose: &str) -> [u8; 16] {
        let digest = Sha256::new().chain_update(self.0).chain_update(purpose).finalize();
        std::array::from_fn(|index| digest[index])
    }
}

impl DeviceId {
    /// The player that this device is until it signs in.
    pub fn guest(self) -> PlayerId {
        PlayerId(self.0)
    }
}

impl OldLinkId {
    /// Whether `player` only stands in for this link's owner, whom the migration could not tell.
    pub fn is_placeholder(self, player: PlayerId) -> bool {
        self.0 == player.0
    }
}

impl GameKey {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random())
    }
}

/// The short code that a table is found by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableCode([u8; Self::LENGTH]);

impl TableCode {
    pub const LENGTH: usize = 6;
    /// No vowels, so that no word is spelled, and none of the pairs 0/O/D/Q, 1/I/L, 2/Z, 5/S, 6/G,
    /// 8/B and U/V.
    const ALPHABET: &[u8] = b"3479CFHJKMNPRTWXY";

    pub fn random(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| Self::ALPHABET.choose(rng).copied().unwrap_or(b'X')))
    }
}

impl FromStr for TableCode {
    type Err = ParseIdError;

    /// Forgives case, spaces and dashes, also the long ones that phone keyboards put in.
    fn from_str(text: &str) -> Result<Self, ParseIdError> {
        let is_filler = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let code = text.replace(is_filler, "").to_ascii_uppercase().into_bytes();
        if !code.iter().all(|symbol| Self::ALPHABET.contains(symbol)) {
            return Err(ParseIdError);
        }
        code.try_into().map(Self).map_err(|_| ParseIdError)
    }
}

impl fmt::Display for TableCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn table_codes_forgive_case_spaces_and_dashes() {
        for text in ["KM7X3P", "km7x3p", " km7 x3p ", "KM7-X3P", "KM7–X3P"] {
            assert_eq!(text.parse::<TableCode>().unwrap().to_string(), "KM7X3P");
        }
        for text in ["", "KM7X3", "KM7X3PP", "KM7X30", "KM7X3Ø"] {
            assert_eq!(text.parse::<TableCode>(), Err(ParseIdError), "{text}");
        }
    }

    #[test]
    fn nothing_derived_from_a_secret_equals_it_or_another() {
        let secret = Secret::random();
        let derived = [
            secret.0,
            secret.device().0,
            secret.link().0,
            secret.admin_link().0,
            secret.session().0,
            secret.old_link().0,
            secret.own_old_link().0,
        ];
        assert_eq!(std::collections::HashSet::from(derived).len(), derived.len());
    }
}
