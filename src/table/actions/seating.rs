//! Coming and going: taking a seat, getting it back, watching and leaving.

use crate::base::ids::PlayerId;
use crate::base::name::Name;
use crate::games::{Forfeit, Game, Level, Seat};
use crate::table::refusal::require;
use crate::table::seating::Role;
use crate::table::{
    EventKind, Member, MemberId, Occupant, Refusal, Spectators, Table, TickContext,
};

/// The most people who may be at a table by name without a seat.
const MAX_UNSEATED: usize = 50;

impl<G: Game> Table<G> {
    /// Seats `player` in a room, or lets them watch if it is full. During a game they are dealt in
    /// from the next. Someone who had left gets their results back.
    pub fn join(
        &mut self,
        player: PlayerId,
        name: Name,
        password: Option<String>,
        now: TickContext,
    ) -> Result<(), Refusal> {
        self.require_room()?;
        if let Ok(id) = self.members.require_seated(player) {
            return require(self.members.who(id).is_called(&name), Refusal::AlreadySeated);
        }
        let Some(free) = self.free_seat().filter(|_| self.require_welcome(player).is_ok()) else {
            // With a password, they meant to have a seat back, and not to watch.
            require(password.is_none() || self.has_seat_named(&name), Refusal::NoSuchSeat)?;
            return self.watch(player, name);
        };
        self.require_free_name(player, &name)?;
        self.end_unseated_role(player);
        let who = Occupant::Person { name };
        let id = match self.members.former(player) {
            Some(returning) => returning.id,
            None => self.members.add(who.clone(), Role::Gone, Some(player)),
        };
        let former_seat =
            self.series.seat_of(id).filter(|&seat| self.members.in_seat(seat).is_none());
        self.members.rename(id, who);
        self.members.set_role(id, Role::Seated { seat: former_seat.unwrap_or(free) });
        self.members.set_password(id, password);
        self.signals.clear_wishes_for_rated();
        self.write_log(id, id, EventKind::Joined, now);
        self.replace_missing_host(now);
        Ok(())
    }

    /// Puts `player` among the spectators, where the host can let them in.
    pub fn watch(&mut self, player: PlayerId, name: Name) -> Result<(), Refusal> {
        match self.members.of(player).map(|member| member.role) {
            Some(Role::Seated { .. }) => Err(Refusal::AlreadySeated),
            // A spectator who gives a seat's name is told so, and can then ask for that seat.
            Some(Role::Watching { .. }) => {
                require(self.members.seated_as(&name).is_none(), Refusal::NameTaken)
            }
            _ => {
                // With no host to remove it, a name would be a way to write to the players.
                self.require_hosted()?;
                self.require_welcome(player)?;
                self.require_free_name(player, &name)?;
                require(self.settings().watch != Spectators::Nobody, Refusal::Full)?;
                self.add_unseated(
                    player,
                    Occupant::Person { name },
                    Role::Watching { approved: false },
                )
            }
        }
    }

    pub fn has_seat_named(&self, name: &Name) -> bool {
        self.members.seated_as(name).is_some()
    }

    /// The seated member with this name and their password's hash, if they have set one.
    pub fn password_of(&self, name: &Name) -> Option<(MemberId, String)> {
        let member = self.members.seated_as(name)?;
        Some((member.id, member.password.clone()?))
    }

    pub fn set_password(
        &mut self,
        player: PlayerId,
        password: Option<String>,
    ) -> Result<(), Refusal> {
        self.require_room()?;
        let id = self.members.require_seated(player)?;
        self.members.set_password(id, password);
        Ok(())
    }

    /// Moves a seat to someone who has given its password.
    pub fn take_back(
        &mut self,
        player: PlayerId,
        id: MemberId,
        now: TickContext,
    ) -> Result<(), Refusal> {
        if let Ok(own) = self.members.require_seated(player) {
            return require(own == id, Refusal::AlreadySeated);
        }
        self.move_seat(id, player)?;
        self.write_log(id, id, EventKind::SeatTakenBack, now);
        Ok(())
    }

    /// Asks the host to hand `player` the seat of the member with this name.
    pub fn claim(&mut self, player: PlayerId, name: &Name) -> Result<(), Refusal> {
        self.require_room()?;
        require(self.seat_of(player).is_none(), Refusal::AlreadySeated)?;
        self.require_welcome(player)?;
        let member = self.members.seated_as(name).ok_or(Refusal::NobodyThere)?.id;
        self.add_unseated(player, Occupant::Unnamed, Role::Claiming { member })
    }

    pub fn leave(&mut self, player: PlayerId, now: TickContext) -> Result<(), Refusal> {
        let &Member { id, role, .. } = self.members.of(player).ok_or(Refusal::NotSeated)?;
        if role.seat().is_some() {
            self.require_room()?;
            self.write_log(id, id, EventKind::Left, now);
        }
        // A barred member stays barred when they leave.
        if role != Role::Barred {
            self.unseat(id, Role::Gone, Forfeit::Resigned, now);
        }
        Ok(())
    }

    pub(super) fn seat_person(&mut self, player: PlayerId, who: Occupant) -> Result<(), Refusal> {
        let is_taken = who.name().is_some_and(|name| self.members.seated_as(name).is_some());
        require(!is_taken, Refusal::NameTaken)?;
        let seat = self.free_seat().ok_or(Refusal::PlayerCount { most: G::SEATS })?;
        self.members.add(who, Role::Seated { seat }, Some(player));
        Ok(())
    }

    pub(super) fn seat_robot(&mut self, level: Level) -> Result<MemberId, Refusal> {
        let seat = self.free_seat().ok_or(Refusal::Full)?;
        let who = (1..)
            .map(|number| Occupant::Robot { level, number })
            .find(|who| self.members.seated().all(|(_, member)| member.who != *who));
        Ok(self.members.add(who.ok_or(Refusal::Full)?, Role::Seated { seat }, None))
    }

    /// Gives a member a `role` away from the table. If they were playing, they forfeit, and if they
    /// chose to go, a last player is not left to play on alone. Removing someone wins nothing.
    pub(super) fn unseat(&mut self, id: MemberId, role: Role, why: Forfeit, now: TickContext) {
        let is_playing = |&seat: &Seat| self.running().is_some_and(|game| game.is_in(seat));
        if let Some(seat) = self.series.seat_of(id).filter(is_playing) {
            self.forfeit(seat, why, now);
            if why != Forfeit::Removed {
                self.update_match(now, |game| game.walk_over(now.at));
            }
        }
        let seat = self.members.get(id).and_then(|member| member.role.seat());
        if let Some(seat) = seat.filter(|_| !self.policy().is_lone()) {
            self.hosting.vacate(seat);
        }
        self.members.set_role(id, role);
        self.signals.remove(id);
        self.replace_missing_host(now);
        self.drop_unreferenced_members();
    }

    pub(super) fn move_seat(&mut self, id: MemberId, to: PlayerId) -> Result<(), Refusal> {
        let is_seated = self.members.get(id).is_some_and(|member| member.role.seat().is_some());
        require(is_seated, Refusal::NobodyThere)?;
        self.require_unrated()?;
        self.signals.clear_wishes_for_rated();
        self.end_unseated_role(to);
        self.members.hand_over(id, to);
        Ok(())
    }

    pub(in crate::table) fn require_room(&self) -> Result<(), Refusal> {
        require(self.policy().takes_newcomers, Refusal::NotARoom)
    }

    /// The lowest free seat. One that the running game still shows is taken last.
    pub(in crate::table) fn free_seat(&self) -> Option<Seat> {
        Seat::ALL
            .into_iter()
            .take(G::SEATS)
            .filter(|&seat| self.members.in_seat(seat).is_none())
            .min_by_key(|&seat| self.is_running() && self.dealt_in(seat).is_some())
    }

    fn require_free_name(&self, player: PlayerId, name: &Name) -> Result<(), Refusal> {
        let is_taken = self.members.iter().any(|member| {
            member.player != Some(player)
                && !matches!(member.role, Role::Gone | Role::Barred)
                && member.who.is_called(name)
        });
        require(!is_taken, Refusal::NameTaken)
    }

    fn add_unseated(&mut self, player: PlayerId, who: Occupant, role: Role) -> Result<(), Refusal> {
        self.end_unseated_role(player);
        let unseated = self.members.iter().filter(|member| member.role.is_waiting_or_watching());
        require(unseated.count() < MAX_UNSEATED, Refusal::Full)?;
        self.members.add(who, role, Some(player));
        Ok(())
    }

    /// Ends whatever `player` was without a seat, since a player has one role at a time.
    fn end_unseated_role(&mut self, player: PlayerId) {
        if let Some(member) = self.members.of(player).filter(|member| member.role.seat().is_none())
        {
            self.members.set_role(member.id, Role::Gone);
            self.drop_unreferenced_members();
        }
    }
}
