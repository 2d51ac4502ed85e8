//! What a table allows. It is chosen once, when the table opens.

use serde::{Deserialize, Serialize};

/// The ways to open a table. A table stores this, and everything else asks its [`Policy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Solo,
    HotSeat,
    Online,
    /// One player's one game, on a deal that others play too.
    Contest,
    /// Two who met in the lobby.
    Paired,
    /// Two whom a tournament has paired, for one game.
    Tournament,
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
    /// Whether nobody may stall: the first move has a time limit, and a win can be claimed against
    /// someone who has walked away.
    pub prevents_stalling: bool,
    /// Whether the table leaves its players' lists when its game is over, and is soon deleted.
    pub is_temporary: bool,
    /// Whether the players did not choose each other. Their rules favour neither and have a clock,
    /// a block keeps them from a rematch, and their rated games are public.
    pub pairs_strangers: bool,
    pub counts_for: CountsFor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seating {
    /// One person, with a robot if the game needs an opponent.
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
    /// The table's own count of games played and won.
    Standings,
    Contest,
}

impl Mode {
    pub const fn policy(self) -> Policy {
        const ROOM: Policy = Policy {
            seating: Seating::OwnDevices,
            hosted_by: HostedBy::OneMember,
            takes_newcomers: true,
            amends_running_game: true,
            plays_again: true,
            prevents_stalling: false,
            is_temporary: false,
            pairs_strangers: false,
            counts_for: CountsFor::Standings,
        };
        const SOLO: Policy = Policy {
            seating: Seating::Lone,
            hosted_by: HostedBy::Anyone,
            takes_newcomers: false,
            amends_running_game: false,
            counts_for: CountsFor::Streak,
            ..ROOM
        };
        const PAIRED: Policy = Policy {
            hosted_by: HostedBy::Nobody,
            takes_newcomers: false,
            amends_running_game: false,
            prevents_stalling: true,
            is_temporary: true,
            ..ROOM
        };
        match self {
            Self::Online => ROOM,
            Self::Solo => SOLO,
            Self::Contest => Policy { plays_again: false, counts_for: CountsFor::Contest, ..SOLO },
            Self::HotSeat => Policy {
                seating: Seating::SharedDevice,
                hosted_by: HostedBy::Anyone,
                takes_newcomers: false,
                ..ROOM
            },
            Self::Paired => Policy { pairs_strangers: true, ..PAIRED },
            Self::Tournament => {
                Policy { plays_again: false, counts_for: CountsFor::Contest, ..PAIRED }
            }
        }
    }
}

impl Policy {
    pub fn has_host(self) -> bool {
        self.hosted_by == HostedBy::OneMember
    }

    /// Whether two were seated here by the lobby or a tournament, so that no rule may favour
    /// either.
    pub fn is_paired(self) -> bool {
        self.hosted_by == HostedBy::Nobody
    }

    /// Whether the game must give a result, so that staying away from it is a loss.
    pub fn is_tournament(self) -> bool {
        self.is_paired() && self.counts_for == CountsFor::Contest
    }

    /// Whether its one player has a deal that others in a contest play too.
    pub fn is_same_deal(self) -> bool {
        self.is_lone() && self.counts_for == CountsFor::Contest
    }

    pub fn has_own_devices(self) -> bool {
        self.seating == Seating::OwnDevices
    }

    pub fn is_lone(self) -> bool {
        self.seating == Seating::Lone
    }

    /// Whether one person plays for themselves, and not in a contest.
    pub fn is_solo(self) -> bool {
        self.counts_for == CountsFor::Streak
    }

    pub fn shares_device(self) -> bool {
        self.seating == Seating::SharedDevice
    }
}
