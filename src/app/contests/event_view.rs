//! What one visitor may know of an event. Of a running game that is no more than how far a player
//! alone has come, or where two are playing. A host gets no more of it than anyone.

use std::time::Duration;

use jiff::Timestamp;

use super::format::{Order, Points, Standing};
use super::model::{Contest, Entrant, EntrantRole, Entry, EntryOutcome, Plan, Progress};
use super::{ContestError, ContestResult, Scoreboard};
use crate::app::claims::Claim;
use crate::app::groups::{self, GroupRef, Member};
use crate::app::tables::sql::listings;
use crate::app::tables::{AnyRules, load_match};
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::db::{Db, DbResult};
use crate::games::{Game, Scoring, Skill};
use crate::table::Prompt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventStage {
    Waiting,
    /// With the time left, if the round is timed.
    Running {
        left: Option<Duration>,
    },
    Between,
    Over,
}

/// What stands between someone who has not entered and the event.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Admission {
    Open,
    /// They can enter under this name of theirs in the event's group.
    AsMember(Name),
    Closed,
    Barred,
    /// They have asked for the place of the entrant with this name, and have this number.
    Claiming(Name, u16),
}

pub struct EventView {
    /// Its [`Game::KIND`].
    pub game: String,
    /// Those of the first round.
    pub rules: AnyRules,
    /// On the same deal, those of each round.
    pub round_rules: Vec<AnyRules>,
    pub scoring: Scoring,
    pub plan: Plan,
    /// Only its members get a view of the event.
    pub group: Option<GroupRef>,
    /// The latest round to have begun, or 0.
    pub round: u8,
    pub stage: EventStage,
    /// When a league or homework ends, once it has begun.
    pub ends_on: Option<Timestamp>,
    /// Changes whenever the timer may have stood still, and so must be drawn again.
    pub clock_epoch: u64,
    pub sequel: Option<TableCode>,
    pub is_closed: bool,
    pub admission: Admission,
    pub is_host: bool,
    /// Whether they are a host, or may stand in for one.
    pub may_run: bool,
    pub may_sit_out: bool,
    /// The votes to go on without the host, and those needed, if the visitor can vote or has.
    pub votes: Option<(usize, usize)>,
    /// In the order that they came. Only a host gets those who were removed.
    pub people: Vec<EntrantView>,
    /// Only a host gets any.
    pub claims: Vec<Claim>,
    pub order: Order,
    pub standings: Vec<Standing>,
    pub pairings: Vec<PairingView>,
}

pub struct EntrantView {
    pub id: i64,
    pub name: Option<Name>,
    pub role: EntrantRole,
    pub is_you: bool,
    pub has_device: bool,
    pub misses_host: bool,
    /// On the same deal, in the round that they have in hand.
    pub progress: Progress,
    pub rounds_done: usize,
    /// On the same deal, their games in the rounds that are over. Only they and the hosts get them.
    /// Of homework they get their own at once.
    pub reviews: Vec<(u8, GameKey)>,
}

pub struct PairingView {
    pub id: u32,
    pub round: u8,
    /// Who starts comes first. A bye has one.
    pub sides: Vec<SideView>,
    /// While its game runs here.
    pub table: Option<TableCode>,
    /// What that table waits for from the visitor.
    pub prompt: Option<Prompt>,
    /// Once its game here is over.
    pub review: Option<GameKey>,
}

pub struct SideView {
    pub entrant: i64,
    pub name: Option<Name>,
    pub is_you: bool,
    pub outcome: Option<EntryOutcome>,
    pub score: i32,
}

/// One entrant's game in a round that is over.
pub struct FinishedEntry<G: Game> {
    pub name: Option<Name>,
    pub view: G::View,
    pub skill: Option<Skill>,
}

/// What the contest's shared read does not know of one visitor.
#[derive(Default)]
struct Visitor {
    member: Option<Member>,
    group: Option<GroupRef>,
    prompts: Vec<(TableCode, Option<Prompt>)>,
}

impl EventView {
    pub fn you(&self) -> Option<&EntrantView> {
        self.entrants().find(|person| person.is_you)
    }

    /// Those who have not been removed.
    pub fn entrants(&self) -> impl Iterator<Item = &EntrantView> {
        self.people.iter().filter(|person| person.role != EntrantRole::Barred)
    }

    /// Those who play in the next round.
    pub fn active(&self) -> impl Iterator<Item = &EntrantView> {
        self.people.iter().filter(|person| person.role == EntrantRole::Entered)
    }

    /// Whether the standings have everyone's skill.
    pub fn is_assessed(&self) -> bool {
        self.standings.iter().all(|standing| !standing.is_pending)
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, EventStage::Running { .. })
    }

    /// Whether the round with this number can be played now.
    pub fn is_open(&self, round: u8) -> bool {
        self.is_running() && (self.round == round || self.plan.days.is_some())
    }

    /// The rules of the round with this number, or of the first before any has begun.
    pub fn rules_in(&self, round: u8) -> &AnyRules {
        self.round_rules.get(usize::from(round).saturating_sub(1)).unwrap_or(&self.rules)
    }

    pub fn own_pairings(&self) -> impl Iterator<Item = &PairingView> {
        self.pairings.iter().filter(|pairing| pairing.sides.iter().any(|side| side.is_you))
    }

    /// Whether a live round has begun, and the visitor has yet to come to their table.
    pub fn calls_to_table(&self) -> bool {
        let EventStage::Running { left } = self.stage else { return false };
        if self.plan.is_tournament() {
            let is_called = |pairing: &PairingView| pairing.prompt == Some(Prompt::Paired);
            return !self.plan.is_league() && self.own_pairings().any(is_called);
        }
        let is_due = |you: &EntrantView| you.is_you && you.progress == Progress::NotBegun;
        left.is_some_and(|left| !left.is_zero()) && self.active().any(is_due)
    }

    /// How many games the next round opens here. All of a league's open at once.
    pub fn games_to_open(&self) -> usize {
        let players = self.active().filter(|person| person.has_device).count();
        match self.plan {
            plan if !plan.is_tournament() || plan.is_on_boards => 0,
            plan if plan.is_league() => players * players.saturating_sub(1) / 2,
            _ => players / 2,
        }
    }
}

impl PairingView {
    pub fn is_decided(&self) -> bool {
        self.sides.iter().all(|side| side.outcome.is_some())
    }

    /// The side of the entrant with this id, and their opponent's.
    pub fn seen_by(&self, entrant: i64) -> Option<(&SideView, Option<&SideView>)> {
        let own = self.sides.iter().find(|side| side.entrant == entrant)?;
        Some((own, self.sides.iter().find(|side| side.entrant != entrant)))
    }
}

impl SideView {
    pub fn points(&self) -> Option<Points> {
        self.outcome.map(EntryOutcome::points)
    }
}

impl Contest {
    fn stage(&self, now: Moment) -> EventStage {
        match self.running_round() {
            Some(round) => EventStage::Running { left: round.ends_at.map(|at| at.since(now)) },
            None if self.rounds.is_empty() => EventStage::Waiting,
            None if self.is_over() => EventStage::Over,
            None => EventStage::Between,
        }
    }

    fn admission(&self, player: PlayerId, member: Option<&Member>) -> Admission {
        let claim = self.event.claims.iter().find(|claim| claim.player == player);
        let claimed = claim.and_then(|claim| {
            let holder = self.entrants.iter().find(|entrant| entrant.id == claim.holder)?;
            Some(Admission::Claiming(holder.name.clone()?, claim.number))
        });
        let is_theirs = |entrant: &&Entrant| {
            entrant.player == Some(player)
                || member.is_some_and(|member| entrant.member == Some(member.id))
        };
        let own = self.entrants.iter().find(is_theirs);
        claimed.unwrap_or(match (own, member) {
            (Some(own), _) if own.role == EntrantRole::Barred => Admission::Barred,
            (None, _) if self.settings.is_closed => Admission::Closed,
            (_, Some(member)) => Admission::AsMember(member.name.clone()),
            (_, None) => Admission::Open,
        })
    }

    fn people(&self, player: PlayerId, is_host: bool) -> Vec<EntrantView> {
        let is_tournament = self.settings.plan.is_tournament();
        let rounds_over = self.rounds.iter().filter(|round| round.is_over).count() as u8;
        let person = |entrant: &Entrant| {
            let is_you = entrant.player == Some(player);
            let is_shown = |entry: &&Entry| match entry.round <= rounds_over {
                true => is_you || is_host,
                false => is_you && self.settings.plan.is_homework() && entry.outcome.is_some(),
            };
            let in_hand = self.round_in_hand(entrant).number;
            let entries = entrant.entries.iter().filter(|_| !is_tournament);
            let latest = entries.clone().find(|entry| entry.round == in_hand);
            EntrantView {
                id: entrant.id,
                name: entrant.name.clone(),
                role: entrant.role,
                is_you,
                has_device: entrant.player.is_some(),
                misses_host: entrant.misses_host,
                progress: latest.map_or(Progress::NotBegun, |entry| entry.progress()),
                rounds_done: entries.clone().filter(|entry| entry.outcome.is_some()).count(),
                reviews: entries
                    .filter(is_shown)
                    .filter_map(|it| Some((it.round, it.game?)))
                    .collect(),
            }
        };
        let is_listed = |entrant: &&Entrant| match entrant.role {
            EntrantRole::Barred => is_host,
            role => role != EntrantRole::Deleted,
        };
        self.entrants.iter().filter(is_listed).map(person).collect()
    }

    fn pairing_views(&self, player: PlayerId, visitor: &Visitor) -> Vec<PairingView> {
        let side = |&(entrant, entry): &(&Entrant, &Entry)| SideView {
            entrant: entrant.id,
            name: entrant.public_name(),
            is_you: entrant.player == Some(player),
            outcome: entry.outcome,
            score: entry.score,
        };
        let pairings = self.pairings().into_iter().map(|pairing| {
            let (_, entry) = pairing.sides[0];
            let table = entry.table.filter(|_| !pairing.is_decided());
            let own = visitor.prompts.iter().find(|(code, _)| Some(*code) == table);
            PairingView {
                id: pairing.id,
                round: pairing.round,
                sides: pairing.sides.iter().map(side).collect(),
                table,
                prompt: own.and_then(|&(_, prompt)| prompt),
                review: entry.game.filter(|_| pairing.is_decided()),
            }
        });
        pairings.collect()
    }
}

impl Scoreboard {
    pub async fn event(&self, player: PlayerId, order: Order) -> ContestResult<EventView> {
        let contest = self.read().await?;
        let visitor = self.visitor(&contest, player).await?;
        let settings = &contest.settings;
        if settings.group.is_some() && visitor.member.is_none() {
            return Err(ContestError::NotMember.into());
        }
        let now = self.services.uptime.now();
        let is_host = settings.is_host(player, visitor.member.as_ref());
        let may_run = is_host || contest.is_stand_in(player);
        let may_vote = !may_run
            && !contest.is_over()
            && contest.is_host_idle(now)
            && contest.entrant(player).is_some_and(Entrant::is_active);
        // How the others did at homework is a hint, as it is in a daily.
        let has_finished = |own: &Entrant| own.progress(settings.plan.rounds).is_done();
        let hides_standings = settings.plan.is_homework()
            && !(may_run || contest.is_over() || contest.entrant(player).is_some_and(has_finished));
        let standings = (!hides_standings).then(|| contest.standings(order, Some(player)));
        Ok(EventView {
            game: settings.game.clone(),
            rules: contest.rules_in(1).clone(),
            round_rules: (1..=settings.plan.rounds)
                .map(|it| contest.rules_in(it).clone())
                .collect(),
            scoring: settings.scoring()?,
            plan: settings.plan,
            round: contest.latest_round().number,
            stage: contest.stage(now),
            ends_on: contest.rounds.last().and_then(|round| round.ends_on),
            clock_epoch: self.services.uptime.epoch(),
            sequel: contest.event.sequel,
            is_closed: settings.is_closed,
            admission: contest.admission(player, visitor.member.as_ref()),
            is_host,
            may_run,
            may_sit_out: contest.can_be_sat_out(),
            votes: may_vote.then(|| contest.votes_to_go_on()),
            people: contest.people(player, is_host),
            claims: if is_host { contest.event.claims.clone() } else { Vec::new() },
            order,
            standings: standings.unwrap_or_default(),
            pairings: contest.pairing_views(player, &visitor),
            group: visitor.group,
        })
    }

    async fn visitor(&self, contest: &Contest, player: PlayerId) -> DbResult<Visitor> {
        let settings = contest.settings.clone();
        let mut entries = contest.entrant(player).into_iter().flat_map(|own| &own.entries);
        let is_seated = entries.any(|entry| entry.pairing > 0 && entry.outcome.is_none());
        if settings.group.is_none() && !is_seated {
            return Ok(Visitor::default());
        }
        let read = move |db: Db| {
            let member = settings.member(db, player)?;
            let tables = is_seated.then(|| listings::of(db, player, Some(true))).transpose()?;
            Ok(Visitor {
                member,
                group: settings.group.map(|key| groups::find(db, key)).transpose()?.flatten(),
                prompts: tables.into_iter().flatten().map(|it| (it.code, it.prompt)).collect(),
            })
        };
        self.services.read(read).await
    }

    /// The deal of the round with this number, once it is over.
    pub async fn deal<G: Game>(&self, round: u8) -> ContestResult<Option<G::Deal>> {
        let contest = self.read().await?;
        Ok(contest.finished_round(round).map(|round| round.deal::<G>()).transpose()?)
    }

    /// Everyone's games in the round with this number. There are none until it is over.
    pub async fn finished_entries<G: Game>(
        &self,
        round: u8,
    ) -> ContestResult<Vec<FinishedEntry<G>>> {
        let contest = self.read().await?;
        let is_over = contest.finished_round(round).is_some();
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
