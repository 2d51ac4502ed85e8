//! The result of a pairing: from its game, from who stayed away, or as the host enters it.

use std::cmp::Ordering;

use super::model::{Entry, EntryOutcome};
use super::{ContestError, ContestResult, Contests, hosting, sql};
use crate::app::groups;
use crate::app::tables::GameEnded;
use crate::base::ids::{PlayerId, TableCode};
use crate::games::{Scoring, Seat, with_game};
use crate::table::{Reason, Table};

/// One side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideResult {
    pub outcome: EntryOutcome,
    pub score: i32,
    pub spread: i32,
}

/// What the host enters for a pairing. Each pair has the one who starts first.
#[derive(Clone, Copy)]
pub enum ResultSlip {
    Scores {
        scores: [i32; 2],
        /// Whether the host stands by them, even if they are unusual.
        is_confirmed: bool,
    },
    Absent([bool; 2]),
}

impl SideResult {
    pub fn bye(scoring: &Scoring) -> Self {
        Self { outcome: EntryOutcome::Bye, score: 0, spread: scoring.forfeit_spread().unwrap_or(0) }
    }
}

/// For a game that was not played, since one or both were `absent`.
pub fn by_forfeit(scoring: &Scoring, absent: [bool; 2]) -> [SideResult; 2] {
    let spread = scoring.forfeit_spread().unwrap_or(0);
    absent.map(|is_absent| match is_absent {
        true => SideResult { outcome: EntryOutcome::Forfeited, score: 0, spread: -spread },
        false => SideResult { outcome: EntryOutcome::WonByForfeit, score: 0, spread },
    })
}

fn played(first_is: Ordering, [first, second]: [i32; 2], spread: i32) -> [SideResult; 2] {
    let side = |is: Ordering, score, spread| {
        let outcome = match is {
            Ordering::Greater => EntryOutcome::Won,
            Ordering::Equal => EntryOutcome::Drawn,
            Ordering::Less => EntryOutcome::Lost,
        };
        SideResult { outcome, score, spread }
    };
    [side(first_is, first, spread), side(first_is.reverse(), second, -spread)]
}

fn margin(scoring: &Scoring, [first, second]: [i32; 2]) -> i32 {
    scoring.forfeit_spread().map_or(0, |_| first - second)
}

/// A game that ends before both have moved counts as forfeited. One that is given up later is lost
/// by a forfeit's spread at least, so that resigning never saves any.
pub fn of_game(scoring: &Scoring, game: &GameEnded) -> [SideResult; 2] {
    let placings = [Seat::FIRST, Seat::SECOND]
        .map(|seat| game.placings.iter().map(|(placing, _)| placing).find(|it| it.seat == seat));
    let has_won = placings.map(|placing| placing.is_some_and(|placing| placing.has_won()));
    let scores =
        placings.map(|placing| placing.map_or(0, |it| scoring.score(it.score, it.has_won())));
    let has_no_success =
        matches!(scoring, Scoring::FewestTries { .. }) && game.reason != Reason::PlayedOut;
    let scores = if has_no_success { [0; 2] } else { scores };
    let first_is = has_won[0].cmp(&has_won[1]);
    let margin = margin(scoring, scores);
    let least = scoring.forfeit_spread().unwrap_or(0);
    match (game.reason, first_is) {
        (Reason::PlayedOut, _) => played(first_is, scores, margin),
        (Reason::CutShort(_), Ordering::Greater) if game.have_all_moved => {
            played(first_is, scores, margin.max(least))
        }
        (Reason::CutShort(_), Ordering::Less) if game.have_all_moved => {
            played(first_is, scores, margin.min(-least))
        }
        _ => by_forfeit(scoring, has_won.map(|has_won| !has_won)),
    }
}

impl ResultSlip {
    fn read(self, scoring: &Scoring) -> Result<[SideResult; 2], ContestError> {
        let (scores, is_confirmed) = match self {
            Self::Absent(absent) => return Ok(by_forfeit(scoring, absent)),
            Self::Scores { scores, is_confirmed } => (scores, is_confirmed),
        };
        let first_is = scoring.compare(scores).ok_or(ContestError::ImpossibleScores)?;
        if !is_confirmed && !scores.into_iter().all(|score| scoring.is_usual(score)) {
            return Err(ContestError::UnusualScores);
        }
        Ok(played(first_is, scores, margin(scoring, scores)))
    }
}

impl Contests {
    /// Enters or corrects a pairing's result, and returns its round. Later rounds stay as they were
    /// paired. A game that still runs is called off.
    ///
    /// While the host is away, an entrant may enter or correct one of a real board, in the latest
    /// round or a league.
    pub async fn enter_result(
        &self,
        code: TableCode,
        by: PlayerId,
        pairing: u32,
        slip: ResultSlip,
    ) -> ContestResult<u8> {
        self.change_event(code, move |tx, tables, event| {
            let is_host = hosting::require_host_or_stand_in(tx, event, by)?;
            let pairings = event.pairings();
            let pairing = pairings.iter().find(|one| one.id == pairing && one.sides.len() == 2);
            let pairing = pairing.ok_or(ContestError::NoSuchPairing)?;
            let [(first, &Entry { table, game, outcome, .. }), (second, _)] =
                [0, 1].map(|side| pairing.sides[side]);
            let is_open =
                pairing.round == event.latest_round().number || event.settings.plan.is_league();
            if !is_host && (game.is_some() || !is_open) {
                return Err(ContestError::NotHost.into());
            }
            let results = slip.read(&event.settings.scoring()?)?;
            sql::put_results(tx.db, event.id, pairing.id, results, tx.at)?;
            if let Some(members) = first.member.zip(second.member) {
                let before = outcome.and_then(EntryOutcome::against_opponent);
                let after = results[0].outcome.against_opponent();
                groups::correct_score(tx.db, members.into(), before, after)?;
            }
            if let Some(code) = table.filter(|_| !pairing.is_decided()) {
                let game = &event.settings.game;
                with_game!(game, G => tables.alter::<G>(tx, code, Table::call_off)?);
            }
            Ok(pairing.round)
        })
        .await
    }
}
