//! Claims: someone who has become another player, by a new device or a sign-in, asks for their
//! place in a group or an event back. Whoever runs it knows them by a number on both screens.

mod sql;

use rand::seq::IteratorRandom;

pub(super) use sql::{delete, in_contest, in_group};

use crate::base::chance;
use crate::base::ids::PlayerId;
use crate::db::{Db, DbResult};

/// For each place. A further one pushes the oldest out.
const MAX_CLAIMS: u32 = 3;

#[derive(Clone, Copy)]
pub enum Place {
    Member(i64),
    Entrant(i64),
}

#[derive(Clone, Copy)]
pub struct Claim {
    /// The member or entrant whose place is asked for.
    pub holder: i64,
    pub number: u16,
    pub(super) player: PlayerId,
}

/// Several ask for the place, and no number says whom to give it to. Or the number is nobody's.
pub struct WhichClaimError;

/// It takes the place of the player's claim in any other group, or in any other event.
pub(super) fn add(db: Db, place: Place, player: PlayerId) -> DbResult<()> {
    let earlier = sql::on(db, place)?;
    if earlier.iter().any(|claim| claim.player == player) {
        return Ok(());
    }
    let is_free = |number: &u16| earlier.iter().all(|claim| claim.number != *number);
    let number = (100..1_000).filter(is_free).choose(&mut chance::rng()).unwrap_or_default();
    sql::add(db, place, player, number, MAX_CLAIMS)
}

/// Who is meant by granting `place`: the one with this `number`, or else the only one who asks.
pub(super) fn claimant(
    claims: &[Claim],
    holder: i64,
    number: Option<u16>,
) -> Result<Option<PlayerId>, WhichClaimError> {
    let is_meant = |claim: &&Claim| {
        claim.holder == holder && number.is_none_or(|number| number == claim.number)
    };
    let mut meant = claims.iter().filter(is_meant);
    match (meant.next(), meant.next()) {
        (claim, None) => Ok(claim.map(|claim| claim.player)),
        _ => Err(WhichClaimError),
    }
}
