//! What one visitor may know of an event. While a round runs, that is how far each has come.

use std::time::Duration;

use super::format::{Order, Standing};
use super::model::{Contest, Entrant, EntrantRole, Progress};
use super::{ContestError, Scoreboard};
use crate::app::tables::load_match;
use crate::base::ids::{GameKey, PlayerId};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::db::{Db, DbResult};
use crate::games::{Game, Skill};
use crate::runtime::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventStage {
    Waiting,
    Running { left: Duration },
    Between,
    Over,
}

pub struct EventView<G: Game> {
    pub rules: G::Rules,
    pub rounds: u8,
    pub round_time: Duration,
    /// The latest round to have begun, or 0.
    pub round: u8,
    pub stage: EventStage,
    /// That round's deal, once the round is over.
    pub deal: Option<G::Deal>,
    /// Changes whenever the timer may have stood still, and so must be drawn again.
    pub clock_epoch: u64,
    pub is_closed: bool,
    pub is_host: bool,
    pub is_barred: bool,
    pub people: Vec<EntrantView>,
    /// From the rounds that are over.
    pub standings: Vec<Standing>,
    /// The visitor's own games in the rounds that are over.
    pub reviews: Vec<(u8, GameKey)>,
}

pub struct EntrantView {
    pub id: i64,
    pub name: Option<Name>,
    pub is_you: bool,
    /// In the latest round.
    pub progress: Progress,
}

/// One entrant's game in a round that is over.
pub struct FinishedEntry<G: Game> {
    pub name: Option<Name>,
    pub view: G::View,
    pub skill: Option<Skill>,
}

impl<G: Game> EventView<G> {
    pub fn you(&self) -> Option<&EntrantView> {
        self.people.iter().find(|person| person.is_you)
    }

    /// Whether the standings have everyone's skill.
    pub fn is_assessed(&self) -> bool {
        self.standings.iter().all(|standing| standing.skill.is_some())
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, EventStage::Running { .. })
    }
}

impl Contest {
    fn stage(&self, now: Moment) -> EventStage {
        match self.running_round() {
            Some(round) => EventStage::Running { left: round.ends_at.unwrap_or(now).since(now) },
            None if self.rounds.is_empty() => EventStage::Waiting,
            None if self.latest_round().number < self.settings.rounds => EventStage::Between,
            None => EventStage::Over,
        }
    }
}

impl Scoreboard {
    pub async fn event<G: Game>(
        &self,
        player: PlayerId,
    ) -> Result<EventView<G>, Error<ContestError>> {
        let contest = self.read().await?;
        let settings = &contest.settings;
        let round = contest.latest_round().number;
        let own = contest.entrant(player);
        let person = |entrant: &Entrant| EntrantView {
            id: entrant.id,
            name: entrant.name.clone(),
            is_you: entrant.player == Some(player),
            progress: entrant.progress(round),
        };
        let rounds_over = contest.rounds.iter().filter(|round| round.is_over).count();
        let reviews = own
            .iter()
            .flat_map(|own| &own.entries)
            .filter(|entry| usize::from(entry.round) <= rounds_over)
            .filter_map(|entry| Some((entry.round, entry.game?)));
        let ended = contest.rounds.last().filter(|round| round.is_over);
        Ok(EventView {
            rules: settings.rules::<G>()?,
            rounds: settings.rounds,
            round_time: settings.round_time.unwrap_or_default(),
            round,
            stage: contest.stage(self.services.uptime.now()),
            deal: ended.map(|round| round.deal::<G>()).transpose()?,
            clock_epoch: self.services.uptime.epoch(),
            is_closed: settings.is_closed,
            is_host: settings.host == Some(player),
            is_barred: own.is_some_and(|own| own.role == EntrantRole::Barred),
            people: contest.field().map(person).collect(),
            standings: contest.standings(Order::Points, Some(player)),
            reviews: reviews.collect(),
        })
    }

    /// Everyone's games in the round with this number. There are none until it is over.
    pub async fn finished_entries<G: Game>(
        &self,
        round: u8,
    ) -> Result<Vec<FinishedEntry<G>>, Error<ContestError>> {
        let contest = self.read().await?;
        let is_over = contest
            .rounds
            .get(usize::from(round).wrapping_sub(1))
            .is_some_and(|round| round.is_over);
        let read = move |db: Db| {
            let mut finished = Vec::new();
            for entrant in contest.field().filter(|_| is_over) {
                if let Some(entry) = entrant.entry(round)
                    && let Some(key) = entry.game
                    && let Some(game) = load_match::<G>(db, key)?
                {
                    finished.push(FinishedEntry {
                        name: entrant.name.clone(),
                        view: game.review_view(),
                        skill: entry.skill,
                    });
                }
            }
            DbResult::Ok(finished)
        };
        Ok(self.services.database.read_bulk(read).await?)
    }
}
