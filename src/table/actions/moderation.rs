//! What is done from outside: renaming, banning or deleting a player, and closing the table.

use rand::Rng;

use crate::base::ids::PlayerId;
use crate::base::name::Name;
use crate::games::{Forfeit, Game};
use crate::table::seating::Role;
use crate::table::{EventKind, MemberId, Occupant, Table, TickContext};

impl<G: Game> Table<G> {
    /// Gives `name` to each named member who is that player, with a number where it is taken.
    pub fn rename(&mut self, player: PlayerId, name: &Name) {
        for id in self.member_ids_of(player) {
            if self.members.who(id).name().is_none() {
                continue;
            }
            let is_free = |name: &Name| {
                self.members.iter().all(|other| other.id == id || !other.who.is_called(name))
            };
            let numbered = (2..).map(|number| name.numbered(number));
            let who = Occupant::from(std::iter::once(name.clone()).chain(numbered).find(is_free));
            self.members.rename(id, who);
        }
    }

    /// Takes a player from their seat. They resign a running game.
    pub fn expel(&mut self, player: PlayerId, now: TickContext, rng: &mut impl Rng) {
        if let Ok(id) = self.members.require_seated(player) {
            self.write_log(id, id, EventKind::Left, now);
        }
        for id in self.member_ids_of(player) {
            self.unseat(id, Role::Gone, Forfeit::Resigned, now);
        }
        self.settle_rematch(now, rng);
    }

    /// Expels a player, and takes their name from the log.
    pub fn forget(&mut self, player: PlayerId, now: TickContext, rng: &mut impl Rng) {
        let ids = self.member_ids_of(player);
        self.expel(player, now, rng);
        ids.into_iter().for_each(|id| self.members.anonymize(id));
    }

    /// Calls off a running game, so that it counts for nobody, and closes the door.
    pub fn shut(&mut self, now: TickContext) {
        self.update_match(now, |game| game.call_off(now.at));
        self.hosting.set_closed(true);
        self.write_log(self.host(), self.host(), EventKind::DoorClosed, now);
    }

    fn member_ids_of(&self, player: PlayerId) -> Vec<MemberId> {
        let theirs = self.members.iter().filter(|member| member.player == Some(player));
        theirs.map(|member| member.id).collect()
    }
}
