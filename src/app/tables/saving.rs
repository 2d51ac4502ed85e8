//! Saving a table or a match, and telling the listeners what has happened in it.

use std::sync::Arc;

use super::events::{ListChanged, Listener};
use super::handle::Revision;
use super::sql::{self, games};
use super::{AchievementEarned, AnyRules, GameEnded, GameStarted, TableRegistry};
use crate::base::ids::{GameKey, PlayerId};
use crate::base::metrics;
use crate::db::DbResult;
use crate::games::{Game, Rules};
use crate::runtime::timers::{Deadline, Timer};
use crate::runtime::{Topic, Transaction};
use crate::table::{CountsFor, Ending, Match, Participant, Placing, Spectators, Table, Unsaved};

impl TableRegistry {
    /// Saves a table that has just been made, with a code from [`super::free_code`].
    pub(in crate::app) fn add<G: Game>(&self, tx: &Transaction, table: Table<G>) -> DbResult<()> {
        sql::add(tx.db, table.code(), G::KIND)?;
        self.save(tx, None, table)
    }

    /// Writes how `new` differs from `old`, or all of it if there is no `old`.
    pub(super) fn save<G: Game>(
        &self,
        tx: &Transaction,
        old: Option<&Revision<G>>,
        mut new: Table<G>,
    ) -> DbResult<()> {
        let unsaved = new.take_unsaved();
        let participants = new.participants();
        let code = new.code();
        let old_table = old.map(|old| &*old.table);
        let saved = Revision { number: old.map_or(0, |old| old.number + 1), table: Arc::new(new) };
        let new = Arc::clone(&saved.table);

        if let Some(unsaved) = &unsaved {
            write_match(tx, unsaved, &participants)?;
            sql::solo::track(tx.db, &new, unsaved)?;
        }
        let expires_on = new.retention().map(|time| tx.db.expiry(tx.now, time)).transpose()?;
        sql::update(tx.db, old_table, &saved, expires_on)?;
        tx.db.save_uptime(tx.at)?;
        let players = old_table.into_iter().chain([&*new]).flat_map(Table::seated_players);
        self.invalidate_counts(tx, code, players.collect());
        // Before the timer is set, so that its handler finds the new table in memory.
        self.publish_after_commit(tx, saved);
        if new.wake_at().is_some() || old_table.is_some_and(|old| old.wake_at().is_some()) {
            tx.set_timer(Timer::Table(code), new.wake_at().map(Deadline::Uptime))?;
        }
        // A contest shows how far a player alone has come, and of a game between two only its end.
        if let Some(round) = new.round().filter(|_| new.policy().is_lone()) {
            tx.notify(Topic::Contest(round.contest));
        }

        // The table is whole in the database by now, so a listener may change it again.
        let change = (old_table, &*new);
        self.emit_if_changed(tx, self.listeners.prompts_changed, change, Table::prompts)?;
        self.emit_if_changed(tx, self.listeners.turns_changed, change, Table::awaited_players)?;
        let Some(unsaved) = unsaved else { return Ok(()) };
        if unsaved.deal.is_some() {
            let started = GameStarted {
                key: unsaved.key,
                code,
                tempo: new.tempo(),
                players: new.players().collect(),
                pool: new.is_rated().then(|| new.settings().rules.pool()),
                is_between_strangers: new.policy().pairs_strangers,
            };
            self.emit(tx, self.listeners.game_started, &started)?;
        }
        self.emit_match_events(tx, unsaved, participants, Some(&new))
    }

    /// Saves what has happened in a match that has no table, as in chat.
    pub fn save_match<G: Game>(
        &self,
        tx: &Transaction,
        game: &mut Match<G>,
        participant: Participant,
    ) -> DbResult<()> {
        let unsaved = game.take_unsaved();
        let participants = vec![participant];
        write_match(tx, &unsaved, &participants)?;
        self.emit_match_events(tx, unsaved, participants, None)
    }

    fn publish_after_commit<G: Game>(&self, tx: &Transaction, saved: Revision<G>) {
        let code = saved.table.code();
        let registry = self.clone();
        tx.after_commit(move || registry.publish(saved));
        tx.notify(Topic::Table(code));
    }

    /// Tells `listeners` if the `list` of the `new` table differs from that of the `old`.
    fn emit_if_changed<G: Game, T: PartialEq>(
        &self,
        tx: &Transaction,
        listeners: &[Listener<ListChanged<T>>],
        (old, new): (Option<&Table<G>>, &Table<G>),
        list: fn(&Table<G>) -> Vec<(PlayerId, T)>,
    ) -> DbResult<()> {
        let change = ListChanged {
            code: new.code(),
            tempo: new.tempo(),
            before: old.map(list).unwrap_or_default(),
            after: list(new),
        };
        if change.before == change.after { Ok(()) } else { self.emit(tx, listeners, &change) }
    }

    fn emit_match_events<G: Game>(
        &self,
        tx: &Transaction,
        unsaved: Unsaved<G>,
        participants: Vec<Participant>,
        table: Option<&Table<G>>,
    ) -> DbResult<()> {
        let key = unsaved.key;
        for achievement in unsaved.achievements {
            let earner =
                participants.iter().find(|participant| participant.seat == achievement.seat);
            if let Some(player) = earner.and_then(|earner| earner.player) {
                self.emit(
                    tx,
                    self.listeners.achieved,
                    &AchievementEarned { key, player, achievement },
                )?;
            }
        }
        let Some(ending) = unsaved.ending else { return Ok(()) };
        self.emit(
            tx,
            self.listeners.game_ended,
            &game_ended::<G>(key, &ending, participants, table),
        )
    }
}

fn write_match<G: Game>(
    tx: &Transaction,
    unsaved: &Unsaved<G>,
    participants: &[Participant],
) -> DbResult<()> {
    let Unsaved { key, deal, events, ending, .. } = unsaved;
    if let Some((deal, at)) = deal {
        games::add(tx.db, *key, G::KIND, deal, *at)?;
    }
    // Written again at the end, since a seat may have changed hands.
    if deal.is_some() || ending.is_some() {
        participants
            .iter()
            .try_for_each(|participant| games::put_participant(tx.db, *key, participant))?;
    }
    events.iter().try_for_each(|event| games::add_event(tx.db, *key, event))?;
    if let Some(ending) = ending {
        games::end(tx.db, *key, ending, tx.now)?;
    }
    let moves = events.iter().filter(|event| event.mover.is_some()).count();
    let has_ended = ending.is_some();
    tx.after_commit(move || {
        metrics::ALL.moves.inc_by(moves as u64);
        metrics::ALL.games_ended.inc_by(has_ended.into());
    });
    Ok(())
}

fn game_ended<G: Game>(
    key: GameKey,
    ending: &Ending<G::Rules>,
    participants: Vec<Participant>,
    table: Option<&Table<G>>,
) -> GameEnded {
    let with_points = |&placing: &Placing| {
        (placing, G::contest_points(&ending.rules, placing.score, placing.has_won()))
    };
    let counts_for_streak =
        table.is_some_and(|table| table.policy().counts_for == CountsFor::Streak);

    GameEnded {
        key,
        kind: G::KIND,
        rules: AnyRules::new(&ending.rules),
        reason: ending.reason,
        lets_anyone_watch: table.is_some_and(|table| table.settings().watch == Spectators::Anyone),
        participants,
        placings: ending.placings.iter().map(with_points).collect(),
        streak: ending.rules.record_key().zip(ending.solo).filter(|_| counts_for_streak),
        have_all_moved: table.is_some_and(Table::have_all_moved),
        aborters: table.map(Table::aborters).unwrap_or_default(),
        is_between_strangers: table.is_some_and(|table| table.policy().pairs_strangers),
    }
}
