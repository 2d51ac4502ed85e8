//! What a table allows. It is chosen once, when the table opens.

use serde::{Deserialize, Serialize};

/// The ways to open a table. A table stores this, and everything else asks its [`Policy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Solo,
    HotSeat,
    Online,
    /// One game, on a deal that others play too.
    Contest,
    /// Two who met in the lobby.
    Paired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Policy {
    pub seating: Seating,
    pub hosted_by: HostedBy,
    /// Whether people may come and go. If not, the first game starts as the table opens.
    pub takes_newcomers: bool,
    /// Whether the rules may change while a game runs.
    pub amends_running_game: bool,
    /// Whether another game may follow the first.
    pub plays_again: bool,
    pub counts_for: CountsFor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seating {
    /// One person, with a robot if the game needs an opponent. The seat goes with their record.
    Lone,
    /// Several people pass one device round, and one player holds all their seats.
    SharedDevice,
    OwnDevices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HostedBy {
    OneMember,
    /// Whoever has a seat may do what a host does.
    Anyone,
    /// The rules and the seats are fixed.
    Nobody,
}

/// What a finished game adds to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CountsFor {
    Streak,
    Standings,
    Contest,
}

impl Mode {
    pub const fn policy(self) -> Policy {
        match self {
            Self::Solo => Policy {
                seating: Seating::Lone,
                hosted_by: HostedBy::Anyone,
                takes_newcomers: false,
                amends_running_game: false,
                plays_again: true,
                counts_for: CountsFor::Streak,
            },
            Self::Contest => {
                Policy { plays_again: false, counts_for: CountsFor::Contest, ..Self::Solo.policy() }
            }
            Self::Paired => Policy {
                hosted_by: HostedBy::Nobody,
                takes_newcomers: false,
                amends_running_game: false,
                ..Self::Online.policy()
            },
            Self::HotSeat => Policy {
                seating: Seating::SharedDevice,
                hosted_by: HostedBy::Anyone,
                takes_newcomers: false,
                amends_running_game: true,
                plays_again: true,
                counts_for: CountsFor::Standings,
            },
            Self::Online => Policy {
                seating: Seating::OwnDevices,
                hosted_by: HostedBy::OneMember,
                takes_newcomers: true,
                amends_running_game: true,
                plays_again: true,
                counts_for: CountsFor::Standings,
            },
        }
    }
}

impl Policy {
    pub fn has_host(self) -> bool {
        self.hosted_by == HostedBy::OneMember
    }

    pub fn is_paired(self) -> bool {
        self.hosted_by == HostedBy::Nobody
    }

    pub fn has_own_devices(self) -> bool {
        self.seating == Seating::OwnDevices
    }

    pub fn is_lone(self) -> bool {
        self.seating == Seating::Lone
    }

    pub fn shares_device(self) -> bool {
        self.seating == Seating::SharedDevice
    }
}
