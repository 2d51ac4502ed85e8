//! Carries out a tournament's pairings: it stores them, opens their tables, and settles those that
//! will not be played to the end.

use jiff::SignedDuration;
use rand::seq::SliceRandom;

use super::format::Format;
use super::model::{Contest, ContestSettings, Entrant, EntrantRole, Entry, Round, unknown_game};
use super::results::{SideResult, by_forfeit};
use super::tournament::{self, Fixture};
use super::{ContestError, ContestResult, sql};
use crate::app::players;
use crate::app::tables::sql::listings;
use crate::app::tables::{TableRegistry, free_code};
use crate::base::chance;
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::db::{DbError, DbResult};
use crate::games::{Seat, Tempo, with_game};
use crate::runtime::Transaction;
use crate::table::{Table, TickContext};

/// Pairs the next round and seats everyone. A league begins all its rounds at once.
pub fn begin_round(tx: &Transaction, tables: &TableRegistry, event: &Contest) -> ContestResult<()> {
    let plan = event.settings.plan;
    let players = event.entrants.iter().filter(|entrant| entrant.is_active()).count();
    let has_schedule = plan.format == Format::RoundRobin && !event.rounds.is_empty();
    if players < 2 && !has_schedule {
        return Err(ContestError::TooFew.into());
    }
    if plan.format == Format::RoundRobin && !has_schedule {
        sql::set_rounds(tx.db, event.id, tournament::rounds_for(players))?;
    }
    draw_seeds(tx, event)?;

    let event = sql::load(tx.db, event.id)?.ok_or(DbError::Gone)?;
    let life = plan.days.map(|days| SignedDuration::from_hours(24 * i64::from(days)));
    let round = Round {
        ends_at: plan.round_time.map(|time| tx.at + time),
        ends_on: life.map(|life| tx.db.expiry(tx.now, life)).transpose()?,
        ..Round::default()
    };
    let next = event.latest_round().number + 1;
    let last = if plan.is_league() { event.settings.plan.rounds } else { next };
    (next..=last).try_for_each(|number| sql::add_round(tx.db, event.id.round(number), &round))?;
    open(tx, tables, &event, event.next_fixtures())?;
    Ok(sql::end_rests(tx.db, event.id)?)
}

/// Opens the fixtures that a running league lacks, as for a latecomer.
pub fn complete_league(tx: &Transaction, tables: &TableRegistry, event: &Contest) -> DbResult<()> {
    draw_seeds(tx, event)?;
    let event = sql::load(tx.db, event.id)?.ok_or(DbError::Gone)?;
    open(tx, tables, &event, event.missing_fixtures())
}

/// Takes back those of an entrant's fixtures in a running league that are wanted again, with an
/// opponent who still plays. The director then opens them anew.
pub fn reopen(
    tx: &Transaction,
    event: &Contest,
    entrant: &Entrant,
    is_wanted: impl Fn(&Entry) -> bool,
) -> DbResult<()> {
    if !event.settings.plan.is_league() || event.running_round().is_none() {
        return Ok(());
    }
    for pairing in event.pairings() {
        let is_theirs =
            pairing.sides.iter().any(|(it, entry)| it.id == entrant.id && is_wanted(entry));
        if is_theirs && pairing.sides.iter().any(|(it, _)| it.id != entrant.id && it.is_active()) {
            sql::delete_pairing(tx.db, event.id, pairing.id)?;
        }
    }
    Ok(())
}

/// Gives the next seeds by lot to those who play and have none.
fn draw_seeds(tx: &Transaction, event: &Contest) -> DbResult<()> {
    let (seeded, mut new): (Vec<_>, Vec<_>) =
        event.entrants.iter().partition(|entrant| entrant.seed.is_some());
    new.retain(|entrant| entrant.is_active());
    new.shuffle(&mut chance::rng());
    for (entrant, seed) in new.iter().zip(seeded.len() as u16..) {
        sql::set_seed(tx.db, entrant.id, seed)?;
    }
    Ok(())
}

fn open(
    tx: &Transaction,
    tables: &TableRegistry,
    event: &Contest,
    fixtures: Vec<Fixture>,
) -> DbResult<()> {
    let scoring = event.settings.scoring()?;
    let last = event.pairings().last().map_or(0, |pairing| pairing.id);
    for (Fixture { round, first, second }, id) in fixtures.into_iter().zip(last + 1..) {
        let Some(second) = second else {
            sql::add_entry(tx.db, first.id, round, (id, Seat::FIRST), None, None)?;
            sql::put_results(tx.db, event.id, id, [SideResult::bye(&scoring)], tx.at)?;
            continue;
        };
        let pair = [first, second];
        let absent = pair.map(|entrant| !entrant.is_active());
        let is_played = absent == [false; 2];
        let table = match is_played && !event.settings.plan.is_on_boards {
            true => seat(tx, tables, event, round, pair)?,
            false => None,
        };
        let (game, code) = table.unzip();
        for (entrant, seat) in pair.into_iter().zip(Seat::ALL) {
            sql::add_entry(tx.db, entrant.id, round, (id, seat), game, code)?;
        }
        if !is_played {
            sql::put_results(tx.db, event.id, id, by_forfeit(&scoring, absent), tx.at)?;
        }
    }
    Ok(())
}

/// Opens a table for two, unless one of them has no device.
fn seat(
    tx: &Transaction,
    tables: &TableRegistry,
    event: &Contest,
    round: u8,
    pair: [&Entrant; 2],
) -> DbResult<Option<(GameKey, TableCode)>> {
    let [Some(first), Some(second)] = pair.map(|entrant| entrant.player) else { return Ok(None) };
    let is_rated = may_be_rated(tx, &event.settings, [first, second])?;
    let people = [(first, pair[0].name.clone()), (second, pair[1].name.clone())];
    let code = free_code(tx.db)?;
    let round = event.id.round(round);
    let now = TickContext::new(tx.at, 0);
    let game = with_game!(&event.settings.game, G => {
        let rules = event.settings.rules::<G>()?;
        let rng = &mut chance::rng();
        let mut table =
            Table::<G>::for_pairing(code, round, people.clone(), rules, is_rated, now, rng);
        table.show_round_end(event.settings.plan.round_time.map(|time| tx.at + time));
        let game = table.game_key();
        tables.add(tx, table)?;
        game
    });
    Ok(Some((game.flatten().ok_or_else(unknown_game)?, code)))
}

/// As anywhere, it takes two handles on devices of their own, and no other live rated game.
fn may_be_rated(
    tx: &Transaction,
    settings: &ContestSettings,
    pair: [PlayerId; 2],
) -> DbResult<bool> {
    if !settings.plan.is_rated || players::sql::sharing_a_device(tx.db, pair[0])?.contains(&pair[1])
    {
        return Ok(false);
    }
    let is_live = settings.rules.tempo(&settings.game) == Some(Tempo::Live);
    for player in pair {
        let is_busy = is_live && listings::count_live_rated_games(tx.db, player)? > 0;
        if is_busy || players::sql::handle_of(tx.db, player)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Ends every game that has no result, by [`Table::adjudicate`]. On a real board both lose.
pub fn settle_unfinished(
    tx: &Transaction,
    tables: &TableRegistry,
    event: &Contest,
) -> DbResult<()> {
    let scoring = event.settings.scoring()?;
    for pairing in event.pairings().iter().filter(|pairing| !pairing.is_decided()) {
        // A table that cannot be read gives no result of its own.
        if let Some(code) = pairing.sides[0].1.table {
            with_game!(&event.settings.game, G => tables.alter::<G>(tx, code, Table::adjudicate)?);
        }
        if !sql::is_decided(tx.db, event.id, pairing.id)? {
            sql::put_results(tx.db, event.id, pairing.id, by_forfeit(&scoring, [true; 2]), tx.at)?;
        }
    }
    Ok(())
}

/// Has an entrant lose each of their games that has no result.
pub fn forfeit_games(
    tx: &Transaction,
    tables: &TableRegistry,
    event: &Contest,
    loser: &Entrant,
) -> DbResult<()> {
    for entry in loser.entries.iter().filter(|entry| entry.outcome.is_none()) {
        if let Some(code) = entry.table {
            with_game!(&event.settings.game, G => {
                tables.alter::<G>(tx, code, |table, now| table.give_up(entry.seat, now))?;
            });
        } else {
            let absent = [Seat::FIRST, Seat::SECOND].map(|seat| seat == entry.seat);
            let results = by_forfeit(&event.settings.scoring()?, absent);
            sql::put_results(tx.db, event.id, entry.pairing, results, tx.at)?;
        }
    }
    Ok(())
}

/// Whether taking this role costs an entrant their unfinished games. Outside a league, someone who
/// withdraws can finish the game in hand.
pub fn forfeits(event: &Contest, role: EntrantRole) -> bool {
    match role {
        EntrantRole::Barred => event.settings.plan.is_tournament(),
        EntrantRole::Withdrawn | EntrantRole::Deleted => event.settings.plan.is_league(),
        _ => false,
    }
}
