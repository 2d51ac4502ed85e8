//! Who has entered a contest, and their attempts at its rounds.

use rusqlite::types::ToSqlOutput;
use rusqlite::{ToSql, params};
use serde::{Deserialize, Serialize};

use super::columns::{Json, date, json, timestamp};
use super::skill::read_skill;
use super::{Db, StoreResult};
use crate::base::calendar::Day;
use crate::base::contest::{ContestId, RoundId};
use crate::base::ids::{GameKey, RecordId, TableCode};
use crate::base::name::Name;
use crate::games::Skill;

/// Someone who can enter.
#[derive(Clone, PartialEq, Eq)]
pub enum Contestant {
    Record(RecordId),
    Chat(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Entered,
    /// Made the challenge out of their own game.
    Challenger,
    /// Began a daily code after its day, and so stands outside its standings and their own streak.
    Late,
    /// Was removed from an event, and stays out.
    Barred,
}

pub struct Entrant {
    pub id: i64,
    pub record: Option<RecordId>,
    /// The one that they gave. For a daily code there is none, and it is their handle.
    pub name: Option<Name>,
    pub role: Role,
    /// In the order of the rounds.
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    pub round: u8,
    pub game: GameKey,
    /// Missing in chat, and once the table has been cleared.
    pub table: Option<TableCode>,
    pub guesses: u8,
    pub is_over: bool,
    pub is_cracked: bool,
    /// There once the game has been assessed.
    pub skill: Option<Skill>,
}

#[derive(Clone, Copy)]
pub struct DayPlayed {
    pub day: Day,
    pub is_late: bool,
    pub attempt: Attempt,
}

impl ToSql for Contestant {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Record(record) => record.to_sql(),
            Self::Chat(person) => Ok(format!("chat {person}").into()),
        }
    }
}

/// A query for the columns that [`read_attempt`] reads and then `$more`, from `$rest`.
macro_rules! attempts {
    ($more:literal, $rest:literal) => {
        concat!(
            "SELECT lost, lucky, round, key, code, games.ended_on IS NOT NULL, place IS 1,
                coalesce(score, (SELECT count(mover) FROM events WHERE events.game = games.id))",
            $more,
            " FROM entrants CROSS JOIN attempts ON entrant = entrants.id CROSS JOIN games ON games.id = attempts.game
                CROSS JOIN participants ON participants.game = games.id ",
            $rest
        )
    };
}

fn read_attempt(row: &rusqlite::Row) -> rusqlite::Result<Attempt> {
    Ok(Attempt {
        skill: read_skill(row, 0)?,
        round: row.get(2)?,
        game: row.get(3)?,
        table: row.get(4)?,
        is_over: row.get(5)?,
        is_cracked: row.get(6)?,
        guesses: row.get(7)?,
    })
}

impl Db<'_> {
    pub fn add_entrant(
        self,
        contest: ContestId,
        who: &Contestant,
        name: Option<&Name>,
        role: Role,
    ) -> StoreResult<i64> {
        if let Contestant::Record(record) = who {
            self.add_record(*record)?;
        }
        let sql = "INSERT INTO entrants (contest, holder, name, role) VALUES (?, ?, ?, ?)";
        self.run(sql, params![contest, who, name.map(Name::to_string), Json(role)])?;
        Ok(self.0.last_insert_rowid())
    }

    pub fn entrant(self, contest: ContestId, who: &Contestant) -> StoreResult<Option<(i64, Role)>> {
        let sql = "SELECT id, role FROM entrants WHERE holder = ? AND contest = ?";
        self.first(sql, params![who, contest], |row| Ok((row.get(0)?, json(row, 1)?)))
    }

    pub fn put_entrant(self, id: i64, name: Option<&Name>, role: Role) -> StoreResult<()> {
        let sql = "UPDATE entrants SET name = ?, role = ? WHERE id = ?";
        self.run(sql, params![name.map(Name::to_string), Json(role), id]).map(drop)
    }

    pub fn count_entrants(self, contest: ContestId) -> StoreResult<usize> {
        let count =
            self.first("SELECT count(*) FROM entrants WHERE contest = ?", [contest], |row| {
                row.get::<_, u32>(0)
            });
        Ok(count?.unwrap_or_default() as usize)
    }

    /// In the order that they came, and without their attempts.
    pub fn entrants(self, contest: ContestId) -> StoreResult<Vec<Entrant>> {
        let sql = "SELECT entrants.id, holder, iif(?2, handle, entrants.name), role
            FROM entrants LEFT JOIN players ON ?2 AND record = holder WHERE contest = ?1 ORDER BY entrants.id";
        self.all(sql, params![contest, matches!(contest, ContestId::Daily(_))], |row| {
            Ok(Entrant {
                id: row.get(0)?,
                record: row.get(1).ok(),
                name: row.get::<_, Option<String>>(2)?.and_then(|name| Name::new(&name).ok()),
                role: json(row, 3)?,
                attempts: Vec::new(),
            })
        })
    }

    /// All attempts at a contest, each with its entrant.
    pub fn attempts(self, contest: ContestId) -> StoreResult<Vec<(i64, Attempt)>> {
        let sql = attempts!(", entrant", "WHERE contest = ? ORDER BY entrants.id, round");
        self.all(sql, [contest], |row| Ok((row.get(8)?, read_attempt(row)?)))
    }

    pub fn attempt(self, round: RoundId, who: &Contestant) -> StoreResult<Option<Attempt>> {
        let sql = attempts!("", "WHERE holder = ? AND contest = ? AND round = ?");
        self.first(sql, params![who, round.contest, round.number], read_attempt)
    }

    /// Someone's daily codes, the latest day first.
    pub fn days_played(self, who: &Contestant) -> StoreResult<Vec<DayPlayed>> {
        let sql = attempts!(
            ", contest, begins_on, ends_on, role",
            "CROSS JOIN contests ON contests.id = contest WHERE holder = ? AND begins_on IS NOT NULL ORDER BY contest DESC"
        );
        self.all(sql, [who], |row| {
            let [begins, ends] =
                [timestamp(row, 9)?, timestamp(row, 10)?].map(Option::unwrap_or_default);
            Ok(DayPlayed {
                day: Day { date: date(row, 8)?, begins, ends },
                is_late: json::<Role>(row, 11)? == Role::Late,
                attempt: read_attempt(row)?,
            })
        })
    }

    pub fn add_attempt(
        self,
        entrant: i64,
        round: u8,
        game: GameKey,
        table: Option<TableCode>,
    ) -> StoreResult<()> {
        let sql = "INSERT INTO attempts SELECT id, ?, ?, ? FROM games WHERE key = ?";
        self.run(sql, params![entrant, round, table, game]).map(drop)
    }

    /// The round that a game is an attempt at, if it is one.
    pub fn round_of(self, game: GameKey) -> StoreResult<Option<RoundId>> {
        let sql = "SELECT contest, round FROM games JOIN attempts ON game = games.id JOIN entrants ON entrants.id = entrant
            WHERE key = ?";
        self.first(sql, [game], |row| Ok(RoundId { contest: row.get(0)?, number: row.get(1)? }))
    }
}
