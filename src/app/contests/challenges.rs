//! Challenges: a finished solo game becomes the first entry of a contest.

use jiff::SignedDuration;

use super::format::{Order, Standing};
use super::model::{ContestSettings, Contestant, EntrantRole, Progress, Round};
use super::{AttemptLocation, ContestError, Contests, director, sql};
use crate::app::history;
use crate::app::players::{self, Identity};
use crate::app::tables::{self, load_match};
use crate::base::chance;
use crate::base::ids::{ChallengeKey, GameKey, PlayerId};
use crate::base::name::Name;
use crate::db::Db;
use crate::games::puzzle::{Puzzle, PuzzleSet, SetRules};
use crate::games::{Game, Skill};
use crate::runtime::jobs::Requester;
use crate::runtime::{Error, Topic, Transaction};
use crate::table::ContestId;

const MAX_CHALLENGE_ENTRANTS: usize = 500;
/// How many games stand side by side, besides the viewer's own and the challenger's.
const MAX_SHOWN: usize = 12;
/// How long a challenge is kept after someone last began it.
const RETENTION: SignedDuration = SignedDuration::from_hours(365 * 24);

/// A challenge as one visitor may know it.
pub struct ChallengeView<G: Game> {
    pub rules: G::Rules,
    pub challenger: Option<Name>,
    pub is_own: bool,
    pub own: Progress,
    /// This and the rest are only for someone who has finished it.
    pub deal: Option<G::Deal>,
    pub rivals: Vec<Rival<G>>,
    pub finished: usize,
}

pub struct Rival<G: Game> {
    pub standing: Standing,
    /// Their finished game.
    pub view: G::View,
    pub skill: Option<Skill>,
    pub review: GameKey,
}

impl Contests {
    /// Makes a challenge of the player's finished solo game. One that is in a challenge already
    /// returns that.
    pub async fn challenge<G: Game>(
        &self,
        identity: &Identity,
        key: GameKey,
        name: Option<Name>,
    ) -> Result<ChallengeKey, Error<ContestError>> {
        let registry = self.tables.clone();
        let identity = identity.clone();
        let add = move |tx: &Transaction| {
            let player = players::enrol(tx, &identity, name.as_ref())?;
            let game = load_match::<G>(tx.db, key)?.ok_or(ContestError::NoChallenge)?;
            let (deal, ending) =
                game.challenge_deal().zip(game.ending()).ok_or(ContestError::NoChallenge)?;
            let is_own = history::owners(tx.db, key)?.iter().any(|&(owner, _)| owner == player);
            let ([placing], true) = (&ending.placings[..], is_own) else {
                return Err(ContestError::NoChallenge.into());
            };
            match sql::round_of(tx.db, key)?.map(|round| round.contest) {
                Some(ContestId::Challenge(existing)) => return Ok(existing),
                Some(_) => return Err(ContestError::NoChallenge.into()),
                None => {}
            }
            // A challenge shuts others out of the game's review, which a copy's holder must not do.
            if tables::sql::games::participants(tx.db, key)?
                .iter()
                .any(|played| played.player.is_some_and(|played| played != player))
            {
                return Err(ContestError::NoChallenge.into());
            }
            if let Some(code) = tables::sql::showing(tx.db, player, key)? {
                registry.alter::<G>(tx, code, |table, _| table.shut_out_watchers())?;
            }

            let challenge = ChallengeKey::random(&mut chance::rng());
            let id = ContestId::Challenge(challenge);
            sql::add(tx.db, id, &ContestSettings::open_ended::<G>(&ending.rules), None)?;
            sql::add_round(tx.db, id.round(1), &Round::of_deal::<G>(&deal))?;
            director::keep_for(tx, id, RETENTION)?;
            let entrant = sql::enter(
                tx.db,
                id,
                &Contestant::Player(player),
                name.as_ref(),
                EntrantRole::Challenger,
            )?;
            sql::add_solo_entry(tx.db, entrant, 1, key, None)?;
            let points = G::contest_points(&ending.rules, placing.score, placing.has_won());
            sql::put_solo_result(tx.db, key, *placing, points, tx.at)?;
            sql::take_skill_from_game(tx.db, key)?;
            Ok(challenge)
        };
        self.services.write(add).await
    }

    /// Makes a challenge of new puzzles, and starts the player's own game of it. One that they have
    /// yet to finish is returned in its place.
    pub async fn challenge_with_puzzles<P: Puzzle>(
        &self,
        identity: &Identity,
        rules: &SetRules<P::Rules>,
        name: Option<Name>,
        requester: Requester,
    ) -> Result<AttemptLocation, Error<ContestError>> {
        let id = ContestId::Challenge(ChallengeKey::random(&mut chance::rng()));
        let settings = ContestSettings::open_ended::<PuzzleSet<P>>(rules);
        let round = self.make::<P>(id.round(1), &settings.rules, requester).await?;
        let tables = self.tables.clone();
        let identity = identity.clone();
        let add = move |tx: &Transaction| {
            let player = players::enrol(tx, &identity, name.as_ref())?;
            let who = Contestant::Player(player);
            if let Some(begun) = sql::unfinished_challenge(tx.db, player, &settings)?
                && let Some(entry) = sql::entry(tx.db, begun.round(1), &who)?
            {
                return Ok(entry.location()?);
            }
            sql::add(tx.db, id, &settings, None)?;
            sql::add_round(tx.db, id.round(1), &round)?;
            director::keep_for(tx, id, RETENTION)?;
            let entrant = sql::enter(tx.db, id, &who, name.as_ref(), EntrantRole::Challenger)?;
            Ok(director::seat(tx, &tables, player, entrant, id.round(1))?)
        };
        self.services.write(add).await
    }

    /// Starts the player's game, or finds the one that they have.
    pub async fn play_challenge(
        &self,
        identity: &Identity,
        key: ChallengeKey,
        name: Option<Name>,
    ) -> Result<AttemptLocation, Error<ContestError>> {
        let id = ContestId::Challenge(key);
        let tables = self.tables.clone();
        let identity = identity.clone();
        let play = move |tx: &Transaction| {
            let player = players::enrol(tx, &identity, name.as_ref())?;
            let who = Contestant::Player(player);
            if let Some(entry) = sql::entry(tx.db, id.round(1), &who)? {
                return Ok(entry.location()?);
            }
            sql::settings(tx.db, id)?.ok_or(ContestError::NoSuchContest)?;
            if sql::count_entrants(tx.db, id)? >= MAX_CHALLENGE_ENTRANTS {
                return Err(ContestError::Full { most: MAX_CHALLENGE_ENTRANTS }.into());
            }
            director::keep_for(tx, id, RETENTION)?;
            tx.notify(Topic::Contest(id));
            let entrant = sql::enter(tx.db, id, &who, name.as_ref(), EntrantRole::Entered)?;
            Ok(director::seat(tx, &tables, player, entrant, id.round(1))?)
        };
        self.services.write(play).await
    }

    pub async fn challenge_view<G: Game>(
        &self,
        player: PlayerId,
        key: ChallengeKey,
    ) -> Result<ChallengeView<G>, Error<ContestError>> {
        let contest = self.scoreboard(ContestId::Challenge(key)).read().await?;
        let challenger =
            contest.entrants.iter().find(|entrant| entrant.role == EntrantRole::Challenger);
        let own = contest.entrant(player).map_or(Progress::NotBegun, |own| own.progress(1));
        let mut view = ChallengeView {
            rules: contest.settings.rules::<G>()?,
            challenger: challenger.and_then(|entrant| entrant.name.clone()),
            is_own: challenger.is_some_and(|entrant| entrant.player == Some(player)),
            own,
            deal: None,
            rivals: Vec::new(),
            finished: 0,
        };
        if !own.is_done() {
            return Ok(view);
        }
        let standings = contest.standings(Order::Points, Some(player));
        view.deal = contest.rounds.first().map(|round| round.deal::<G>()).transpose()?;
        view.finished = standings.len();
        let challenger = challenger.map(|entrant| entrant.id);
        let read = move |db: Db| {
            for (index, standing) in standings.into_iter().enumerate() {
                let is_shown =
                    index < MAX_SHOWN || standing.is_you || Some(standing.entrant) == challenger;
                let entrant = contest
                    .entrants
                    .iter()
                    .find(|entrant| is_shown && entrant.id == standing.entrant);
                if let Some(entry) = entrant.and_then(|entrant| entrant.entry(1))
                    && let Some(review) = entry.game
                    && let Some(game) = load_match::<G>(db, review)?
                {
                    view.rivals.push(Rival {
                        standing,
                        view: game.review_view(),
                        skill: entry.skill,
                        review,
                    });
                }
            }
            Ok(view)
        };
        Ok(self.services.read(read).await?)
    }
}
