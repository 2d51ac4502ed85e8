//! A table as a line in each of its players' lists of games. Each is made from that player's view.

use serde::{Deserialize, Serialize};

use crate::base::ids::PlayerId;
use crate::base::time::Moment;
use crate::games::{Game, Seat, Thumbnail, Viewer};
use crate::table::{ContestId, Match, MemberId, Occupant, Prompt, Seating, Table};

pub struct Listing<'a, R> {
    /// Whose list it stands in.
    pub player: PlayerId,
    pub stage: Stage,
    /// What the table waits for from the player, if anything.
    pub prompt: Option<Prompt>,
    /// When the player's flag falls if it is their move, or else when the next one does.
    pub flag_at: Option<Moment>,
    /// Since when the table has been at this stage.
    pub since: Moment,
    pub rules: &'a R,
    pub summary: ListingSummary,
}

/// In the order of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    YourMove,
    TheirMove,
    WaitingRoom,
    BetweenGames,
}

#[derive(Serialize, Deserialize)]
pub struct ListingSummary {
    /// Everyone else. At a shared device, that is everyone.
    pub others: Vec<Occupant>,
    /// The player's score, and then the others'. Only a running game has any.
    pub scores: Vec<i32>,
    #[serde(rename = "sketch")]
    pub thumbnail: Option<Thumbnail>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contest: Option<ContestId>,
}

impl<G: Game> Table<G> {
    /// A solo or temporary table is listed only while its game runs, a rematch is on offer, or the
    /// player has yet to see the result.
    pub fn listings(&self) -> Vec<Listing<'_, G::Rules>> {
        let policy = self.policy();
        let is_idle = !self.is_running() && !self.signals.is_rematch_on_offer();
        let is_done = is_idle && (policy.is_temporary || policy.is_lone());
        let count = match policy.seating {
            Seating::OwnDevices => Seat::COUNT,
            Seating::SharedDevice | Seating::Lone => 1,
        };
        let people =
            self.members.seated().filter_map(|(_, member)| Some((member.id, member.player?)));
        let listing = |(id, player)| {
            // Anyone may be holding a shared device, so its line shows what a spectator sees.
            let own = Some(id).filter(|_| !policy.shares_device());
            let prompt = self.prompts_of(id).next();
            match self.running() {
                Some(game) => Some(self.running_listing(game, own, player, prompt)),
                None if is_done && prompt.is_none() => None,
                None => Some(self.idle_listing(own, player, prompt)),
            }
        };
        people.take(count).filter_map(listing).collect()
    }

    fn idle_listing(
        &self,
        own: Option<MemberId>,
        player: PlayerId,
        prompt: Option<Prompt>,
    ) -> Listing<'_, G::Rules> {
        let others = self.members.seated().filter(|(_, member)| Some(member.id) != own);
        let others = others.map(|(_, member)| member.who.clone()).collect();
        Listing {
            player,
            prompt,
            stage: if self.latest.is_some() { Stage::BetweenGames } else { Stage::WaitingRoom },
            flag_at: None,
            since: self.log.last_activity_at(),
            rules: &self.settings().rules,
            summary: ListingSummary { others, scores: Vec::new(), thumbnail: None, contest: None },
        }
    }

    fn running_listing<'a>(
        &self,
        game: &'a Match<G>,
        own: Option<MemberId>,
        player: PlayerId,
        prompt: Option<Prompt>,
    ) -> Listing<'a, G::Rules> {
        let seat = own.and_then(|id| self.series.seat_of(id));
        let view = game.view(seat.map_or(Viewer::Spectator, Viewer::Player));
        let mut scores = G::scores(&view);
        scores.sort_by_key(|&(scorer, _)| Some(scorer) != seat);
        let others = scores
            .iter()
            .filter(|&&(scorer, _)| Some(scorer) != seat)
            .filter_map(|&(scorer, _)| Some(self.dealt_in(scorer)?.who.clone()))
            .collect();

        let mut awaited = game.awaiting();
        let is_awaited = seat.is_some_and(|seat| awaited.contains(&seat));
        if is_awaited {
            awaited.retain(|&awaited| Some(awaited) == seat);
        }
        Listing {
            player,
            prompt,
            stage: if is_awaited || self.policy().shares_device() {
                Stage::YourMove
            } else {
                Stage::TheirMove
            },
            flag_at: awaited.iter().filter_map(|&seat| self.flag_falls_at(seat)).min(),
            since: awaited
                .iter()
                .filter_map(|&seat| game.awaited_since(seat))
                .min()
                .unwrap_or_default(),
            rules: game.rules(),
            summary: ListingSummary {
                others,
                scores: scores.iter().map(|&(_, score)| score).collect(),
                thumbnail: G::thumbnail(&view),
                contest: self.series.round().map(|round| round.contest),
            },
        }
    }
}
