//! Saving tables and bouts.

use jiff::Timestamp;

use crate::base::ids::{RecordId, TableCode};
use crate::base::uptime::Moment;
use crate::games::{Game, Rules};
use crate::store::{Db, StoreResult};
use crate::table::{Bout, Participant, Table};

/// Writes how `new` differs from `old`, or all of it if there is no `old`, and gives it back.
pub fn save<G: Game>(
    db: Db,
    old: Option<&Table<G>>,
    mut new: Table<G>,
    now: Moment,
) -> StoreResult<Table<G>> {
    let (code, participants, holder) = (new.code(), new.participants(), new.streak_holder());
    if old.is_none() {
        db.add_table(code, G::KIND)?;
    }
    db.put_uptime(now)?;
    if let Some(bout) = new.bout_mut() {
        let saved = save_bout(db, bout, &participants)?;
        if let Some(record) = holder.filter(|_| saved.has_begun) {
            begin_solo::<G>(db, code, record, bout.rules())?;
        }
        if let Some(record) = holder.filter(|_| saved.has_ended) {
            end_solo(db, code, record, bout)?;
        }
    }
    db.update_table(&new.difference(old))?;
    Ok(new)
}

pub struct Saved {
    pub has_begun: bool,
    pub has_ended: bool,
}

pub fn save_bout<G: Game>(
    db: Db,
    bout: &mut Bout<G>,
    participants: &[Participant],
) -> StoreResult<Saved> {
    let (key, unsaved) = (bout.key(), bout.take_unsaved());
    let (has_begun, has_ended) =
        (unsaved.deal.is_some(), !unsaved.steps.is_empty() && bout.outcome().is_some());
    if let Some((deal, at)) = &unsaved.deal {
        db.add_game(key, G::KIND, deal, *at)?;
    }
    // Written again at the end, since a seat may have changed hands.
    if has_begun || has_ended {
        participants.iter().try_for_each(|participant| db.put_participant(key, participant))?;
    }
    unsaved.steps.iter().try_for_each(|step| db.add_step(key, step))?;
    for keepsake in &unsaved.keepsakes {
        let earner = participants.iter().find(|participant| participant.seat == keepsake.seat);
        if let Some(record) = earner.and_then(|earner| earner.record) {
            db.offer_keepsake(record, key, keepsake)?;
        }
    }
    if has_ended {
        db.end_game(key, Timestamp::now())?;
    }
    Ok(Saved { has_begun, has_ended })
}

fn begin_solo<G: Game>(
    db: Db,
    code: TableCode,
    record: RecordId,
    rules: &G::Rules,
) -> StoreResult<()> {
    db.put_solo_rules(record, G::KIND, rules)?;
    rules.record_key().map_or(Ok(()), |setup| db.add_unfinished(record, G::KIND, &setup, code))
}

fn end_solo<G: Game>(db: Db, code: TableCode, record: RecordId, bout: &Bout<G>) -> StoreResult<()> {
    db.delete_unfinished(code)?;
    if let Some((setup, result)) = bout.rules().record_key().zip(bout.solo_result()) {
        let mut tally = db.tally(record, G::KIND, &setup)?;
        tally.count(result);
        db.put_tally(record, (G::KIND, &setup), bout.rules(), &tally)?;
    }
    Ok(())
}
