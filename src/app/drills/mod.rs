//! Drills, on a spaced-repetition schedule. This knows no game: a drill is a kind and a position,
//! and an answer is right or wrong.

mod sql;

use jiff::ToSpan;
use jiff::civil::Date;

pub(super) use sql::copy;

use super::players;
use crate::base::ids::{GameKey, PlayerId};
use crate::db::DbResult;
use crate::runtime::{Services, Transaction};

/// The days until a drill comes back, by how many times in a row it has been got right.
const INTERVALS: [i32; 6] = [1, 3, 7, 21, 60, 180];
/// The most drills that a player keeps. Beyond that, those that are due last are deleted.
const MAX_DRILLS: u32 = 100;

pub struct Drills {
    services: Services,
}

#[derive(Clone)]
pub struct DueDrill {
    /// The kind of game, and the position as that game writes it.
    pub kind: String,
    pub position: String,
    pub due: Date,
    /// How many times in a row it has been got right.
    pub run: u8,
    /// The game in which the player went wrong there, unless they met it as a puzzle.
    pub game: Option<GameKey>,
}

impl Drills {
    pub fn new(services: Services) -> Self {
        Self { services }
    }

    /// Those that are due, and those that come later.
    pub async fn of(&self, player: PlayerId) -> DbResult<[Vec<DueDrill>; 2]> {
        let today = self.services.calendar.today();
        let drills = self.services.read(move |db| sql::of(db, player)).await?;
        let (due, later) = drills.into_iter().partition(|drill| drill.due <= today);
        Ok([due, later])
    }

    /// Notes an answer, and says when the drill comes back, if it does. Only the first answer on or
    /// after its day moves a drill. One that is not on the list joins it if it is got wrong.
    pub async fn answer(
        &self,
        player: PlayerId,
        kind: &'static str,
        position: String,
        is_right: bool,
    ) -> DbResult<Option<Date>> {
        let answer = move |tx: &Transaction| {
            let today = tx.services.calendar.today();
            let listed = sql::of(tx.db, player)?
                .into_iter()
                .find(|drill| drill.kind == kind && drill.position == position);
            let run = match listed {
                Some(drill) if drill.due > today => return Ok(Some(drill.due)),
                Some(drill) if is_right => drill.run.saturating_add(1),
                None if is_right || !players::sql::has_player(tx.db, player)? => return Ok(None),
                _ => 0,
            };
            let due = due_after(run, today);
            let drill = DueDrill { kind: kind.into(), position, due, run, game: None };
            sql::put(tx.db, player, &drill).map(|()| Some(due))
        };
        self.services.write(answer).await
    }
}

/// Adds the positions in which a player went wrong in a `game`, for tomorrow.
pub(super) fn add(
    tx: &Transaction,
    player: PlayerId,
    kind: &str,
    game: GameKey,
    positions: &[String],
) -> DbResult<()> {
    let due = due_after(0, tx.services.calendar.today());
    positions.iter().cloned().try_for_each(|position| {
        let drill = DueDrill { kind: kind.into(), position, due, run: 0, game: Some(game) };
        sql::put(tx.db, player, &drill)
    })
}

fn due_after(run: u8, today: Date) -> Date {
    today.saturating_add(INTERVALS[usize::from(run).min(INTERVALS.len() - 1)].days())
}

#[cfg(test)]
mod tests {
    use crate::app::testing::{Site, guest};

    #[tokio::test]
    async fn a_drill_comes_back_after_a_day_and_then_at_longer_gaps_while_it_is_got_right() {
        let site = Site::new("UTC", "2026-01-01T12:00Z").await;
        site.enrol(1).await;
        let player = guest(1).player.id;
        for (today, is_right, comes_back) in [
            ("2026-01-01", true, None),
            ("2026-01-01", false, Some("2026-01-02")),
            ("2026-01-01", true, Some("2026-01-02")),
            ("2026-01-02", true, Some("2026-01-05")),
            ("2026-01-06", true, Some("2026-01-13")),
            ("2026-01-13", true, Some("2026-02-03")),
            ("2026-02-03", false, Some("2026-02-04")),
        ] {
            let drills = &site.at(&format!("{today}T12:00Z")).app.drills;
            let due = drills.answer(player, "any game", "anywhere".into(), is_right).await.unwrap();
            assert_eq!(due, comes_back.map(|date| date.parse().unwrap()), "{today}");
        }
        let counts = async |now| {
            site.at(now).app.drills.of(player).await.unwrap().map(|drills| drills.len())
        };
        assert_eq!(counts("2026-02-03T23:59Z").await, [0, 1]);
        assert_eq!(counts("2026-02-04T00:00Z").await, [1, 0]);
    }
}
