//! Between a table and the database: saving what has changed, and loading by replay.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use crate::base::ids::{GameKey, RecordId, TableCode};
use crate::base::uptime::Moment;
use crate::games::{Game, Rules};
use crate::store::{Db, PlayerRow, StoreResult, TableRow};
use crate::table::{Bout, Mode, Table, log};

/// How long a table at which no move was ever made is kept after its last change.
const EMPTY_TABLE_LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);
/// The same for a table between games. One with a game under way is kept for good.
const RESTING_TABLE_LIFE: SignedDuration = SignedDuration::from_hours(90 * 24);

impl<G: Game> Table<G> {
    pub(super) fn differs_from(&self, old: &Self) -> bool {
        let has_events = self.bout.as_ref().is_some_and(|bout| !bout.unsaved.is_empty());
        has_events || self.room != old.room || self.members != old.members
    }

    fn life(&self) -> Option<SignedDuration> {
        match self.running() {
            Some(bout) if bout.events > 0 || self.room.mode == Mode::Solo => None,
            Some(_) if self.room.games == 1 => Some(EMPTY_TABLE_LIFE),
            None if self.room.games == 0 => Some(EMPTY_TABLE_LIFE),
            _ => Some(RESTING_TABLE_LIFE),
        }
    }

    fn solo_record(&self) -> Option<RecordId> {
        self.member(self.room.host)?.record.filter(|_| self.room.mode == Mode::Solo)
    }
}

/// Writes how `new` differs from `old`, or all of it if there is no `old`, and gives it back.
pub fn save<G: Game>(
    db: Db,
    old: Option<&Table<G>>,
    mut new: Table<G>,
    now: Moment,
) -> StoreResult<Table<G>> {
    if old.is_none() {
        db.add_table(new.code, G::KIND)?;
    }
    db.put_uptime(now)?;
    db.update_table(&TableRow {
        code: new.code,
        room: &new.room,
        game: new.bout.as_ref().map(|bout| bout.key),
        wake_at: new.wake_at(),
        expires_on: new.life().and_then(|life| Timestamp::now().checked_add(life).ok()),
    })?;
    save_members(db, old, &new)?;
    save_log(db, old, &new)?;
    save_game(db, old, &new)?;
    if let Some(bout) = &mut new.bout {
        (bout.unsaved, bout.earned) = Default::default();
    }
    Ok(new)
}

fn save_members<G: Game>(db: Db, old: Option<&Table<G>>, new: &Table<G>) -> StoreResult<()> {
    let old_members = old.map_or(&[][..], |old| &old.members);
    for member in old_members.iter().filter(|member| new.member(member.id).is_none()) {
        db.delete_member(new.code, member.id)?;
    }
    let mut changed = new.members.iter().filter(|member| !old_members.contains(member));
    changed.try_for_each(|member| db.put_member(new.code, member))
}

fn save_log<G: Game>(db: Db, old: Option<&Table<G>>, new: &Table<G>) -> StoreResult<()> {
    let added = old.map_or(0, |old| old.room.entries_ever) + 1..=new.room.entries_ever;
    let mut entries = added.rev().zip(new.log.iter().rev());
    entries.try_for_each(|(number, entry)| db.add_entry(new.code, number, entry, log::KEPT))
}

fn save_game<G: Game>(db: Db, old: Option<&Table<G>>, new: &Table<G>) -> StoreResult<()> {
    let Some(bout) = &new.bout else { return Ok(()) };
    let is_new = old.is_none_or(|old| old.room.games != new.room.games);
    let has_ended = !bout.unsaved.is_empty() && bout.outcome().is_some();
    if is_new {
        db.add_game(bout.key, G::KIND, &*bout.deal, bout.started_at)?;
        begin_solo(db, new, bout)?;
    }
    // Written again at the end, since a seat may have moved to another browser.
    if is_new || has_ended {
        for (seat, member) in
            new.room.lineup.iter().filter_map(|&(seat, id)| Some((seat, new.member(id)?)))
        {
            db.put_player(
                bout.key,
                &PlayerRow { seat, who: member.who.clone(), record: member.record },
            )?;
        }
    }
    for (number, row) in (bout.events - bout.unsaved.len() as u32 + 1..).zip(&bout.unsaved) {
        db.add_event(bout.key, number, row)?;
    }
    for keepsake in &bout.earned {
        if let Some(record) = new.dealt_in(keepsake.seat).and_then(|member| member.record) {
            db.offer_keepsake(record, bout.key, keepsake)?;
        }
    }
    if has_ended {
        db.end_game(bout.key, Timestamp::now())?;
        end_solo(db, new, bout)?;
    }
    Ok(())
}

fn begin_solo<G: Game>(db: Db, table: &Table<G>, bout: &Bout<G>) -> StoreResult<()> {
    let Some(record) = table.solo_record() else { return Ok(()) };
    let rules = bout.state.rules();
    db.put_solo_rules(record, G::KIND, rules)?;
    rules
        .record_key()
        .map_or(Ok(()), |setup| db.add_unfinished(record, G::KIND, &setup, table.code))
}

fn end_solo<G: Game>(db: Db, table: &Table<G>, bout: &Bout<G>) -> StoreResult<()> {
    db.delete_unfinished(table.code)?;
    let rules = bout.state.rules();
    if let (Some(record), Some(setup), Some(result)) =
        (table.solo_record(), rules.record_key(), bout.state.solo_result())
    {
        let mut tally = db.tally(record, G::KIND, &setup)?;
        tally.count(result);
        db.put_tally(record, (G::KIND, &setup), rules, &tally)?;
    }
    Ok(())
}

pub fn load<G: Game>(db: Db, code: TableCode) -> StoreResult<Option<Table<G>>> {
    let Some((room, game)) = db.room(code, G::KIND)? else { return Ok(None) };
    let bout = game.map(|key| load_bout(db, key)).transpose()?.flatten();
    Ok(Some(Table { code, room, members: db.members(code)?, log: Arc::new(db.log(code)?), bout }))
}

fn load_bout<G: Game>(db: Db, key: GameKey) -> StoreResult<Option<Bout<G>>> {
    let Some(game) = db.game(key, G::KIND)? else { return Ok(None) };
    let mut bout = Bout::new(key, game.deal, game.started_at);
    db.events(key)?.iter().for_each(|row| bout.replay(row));
    Ok(Some(bout))
}
