//! How far each player has come in a game: the lessons that they have done, and how hard their next
//! puzzle is. This knows no game.

mod sql;

pub(super) use sql::copy;

use super::players::{self, Identity};
use crate::base::ids::PlayerId;
use crate::db::DbResult;
use crate::games::puzzle::Difficulty;
use crate::runtime::{Services, Transaction};

/// How many steps there are from one difficulty to the next.
const STEPS_A_DIFFICULTY: u8 = 3;
/// A right answer is one step up. With this many down for a wrong one, two in three are right.
const STEPS_DOWN: u8 = 2;

pub struct Learning {
    services: Services,
}

/// A player's place on the staircase of difficulty.
#[derive(Clone, Copy, Default)]
struct Steps(u8);

impl Steps {
    fn difficulty(self) -> Difficulty {
        Difficulty::new(1 + self.0 / STEPS_A_DIFFICULTY)
    }

    fn after(self, is_right: bool) -> Self {
        let top = Difficulty::HARDEST.number() * STEPS_A_DIFFICULTY - 1;
        Self(if is_right { top.min(self.0 + 1) } else { self.0.saturating_sub(STEPS_DOWN) })
    }
}

impl Learning {
    pub fn new(services: Services) -> Self {
        Self { services }
    }

    pub async fn difficulty(&self, player: PlayerId, kind: &'static str) -> DbResult<Difficulty> {
        let level = self.services.read(move |db| sql::level(db, player, kind)).await?;
        Ok(level.map(|(steps, _)| steps).unwrap_or_default().difficulty())
    }

    /// Notes an answer to a puzzle that was made for the player's level. A second try counts for
    /// nothing.
    pub async fn note_answer(
        &self,
        identity: &Identity,
        kind: &'static str,
        position: String,
        is_right: bool,
    ) -> DbResult<()> {
        let identity = identity.clone();
        let note = move |tx: &Transaction| {
            let player = players::enrol(tx, &identity, None)?;
            let (steps, last_position) = sql::level(tx.db, player, kind)?.unwrap_or_default();
            match last_position == position {
                true => Ok(()),
                false => sql::put_level(tx.db, player, kind, steps.after(is_right), &position),
            }
        };
        self.services.write(note).await
    }

    /// The slugs of the lessons that the player has done.
    pub async fn lessons(&self, player: PlayerId, kind: &'static str) -> DbResult<Vec<String>> {
        self.services.read(move |db| sql::lessons(db, player, kind)).await
    }

    pub async fn note_lesson(
        &self,
        identity: &Identity,
        kind: &'static str,
        slug: &'static str,
    ) -> DbResult<()> {
        let identity = identity.clone();
        let note = move |tx: &Transaction| {
            sql::add_lesson(tx.db, players::enrol(tx, &identity, None)?, kind, slug)
        };
        self.services.write(note).await
    }
}

#[cfg(test)]
mod tests {
    use crate::app::testing::{Site, guest};

    #[tokio::test]
    async fn three_right_answers_make_puzzles_harder_and_only_a_first_try_counts() {
        let site = Site::new("UTC", "2026-01-01T12:00Z").await;
        let learning = &site.app.learning;
        let answers =
            [("a", true), ("b", true), ("b", true), ("c", true), ("d", false), ("d", true)];
        let mut difficulties = Vec::new();
        for (position, is_right) in answers {
            learning.note_answer(&guest(1), "any game", position.into(), is_right).await.unwrap();
            let difficulty = learning.difficulty(guest(1).player.id, "any game").await.unwrap();
            difficulties.push(difficulty.number());
        }
        assert_eq!(difficulties, [1, 1, 1, 2, 1, 1]);
    }
}
