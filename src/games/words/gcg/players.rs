//! The players of a file that is being read, and whose each line is.

use super::line::{Deed, Line};
use super::{Cause, quoted, split_word};
use crate::games::Game;
use crate::games::words::Words;

pub struct Player {
    nick: String,
    pub name: String,
    /// The number in their `#player` line, if they have one.
    number: Option<u8>,
    pub total: i32,
    /// How far their last written total was from the sum. Later totals often carry a slip on.
    pub slip: i32,
    pub has_moved: bool,
}

impl Player {
    fn new(nick: &str, number: Option<u8>) -> Self {
        let (nick, name) = (nick.to_owned(), quoted(nick));
        Self { nick, name, number, total: 0, slip: 0, has_moved: false }
    }

    /// Whether `total` follows from their last one and this score.
    pub fn reaches(&self, total: i32, score: i32) -> bool {
        [0, self.slip].contains(&(total - score - self.total))
    }

    fn adds_up(&self, line: &Line) -> bool {
        line.total.zip(line.score).is_some_and(|(total, score)| self.reaches(total, score))
    }
}

#[derive(Default)]
pub struct Players {
    pub all: Vec<Player>,
    pub last_mover: Option<usize>,
}

impl Players {
    /// Reads a `#player` line, which may come after that player's first move.
    pub fn introduce(&mut self, number: u8, text: &str) -> Result<(), Cause> {
        let (nick, name) = split_word(text);
        // Two `#player1` lines before any turn are a slip for 1 and 2.
        let is_slip = matches!(&self.all[..], [first]
            if number == 1 && first.number == Some(1) && !first.has_moved && first.nick != nick);
        let number = if is_slip { 2 } else { number };
        if self.all.iter().any(|player| player.number == Some(number)) {
            return Err(Cause::SecondGame);
        }
        let place = match self.place_of(nick).filter(|&known| self.all[known].number.is_none()) {
            Some(known) => known,
            None if self.all.len() == Words::SEATS => return Err(Cause::SecondGame),
            None => {
                // Turns name their players by place, so none changes once there is a turn.
                let is_begun = self.all.iter().any(|player| player.has_moved);
                let place = self.all.partition_point(|it| is_begun || it.number < Some(number));
                self.all.insert(place, Player::new(nick, None));
                place
            }
        };
        let player = &mut self.all[place];
        player.number = Some(number);
        if !name.is_empty() {
            player.name = quoted(&name);
        }
        Ok(())
    }

    pub fn place_of(&self, nick: &str) -> Option<usize> {
        self.all.iter().position(|player| player.nick == nick)
    }

    /// The player with this nick. Where `#player` lines have not named them all, it may be a new one.
    pub fn by_nick(&mut self, nick: &str) -> Result<usize, Cause> {
        let is_meant = |player: &Player| {
            [&player.nick, &player.name].iter().any(|own| own.to_lowercase() == nick.to_lowercase())
        };
        if let Some(known) = self.place_of(nick).or_else(|| self.all.iter().position(is_meant)) {
            return Ok(known);
        }
        let are_named = self.all.len() > 1 && self.all.iter().any(|it| it.number.is_some());
        if are_named || self.all.len() == Words::SEATS {
            return Err(Cause::UnknownPlayer(quoted(nick)));
        }
        self.all.push(Player::new(nick, None));
        Ok(self.all.len() - 1)
    }

    /// Whose line this is. Quackle lets two players have one nick, and then the order of play tells.
    pub fn of_line(&mut self, nick: &str, line: &Line) -> Result<usize, Cause> {
        let named = self.by_nick(nick)?;
        let twins = (0..self.all.len()).filter(|&it| self.all[it].nick == self.all[named].nick);
        let due = self.due(line);
        let likeliest = |&it: &usize| match line.deed {
            Deed::Time | Deed::Leftover(_) => (!self.all[it].adds_up(line), it != due),
            _ => (it != due, !self.all[it].adds_up(line)),
        };
        Ok(twins.min_by_key(likeliest).unwrap_or(named))
    }

    /// The player behind a misspelt nick: the one whose turn it is, if the line goes on from their total.
    pub fn guess(&self, nick: &str, line: &Line) -> Option<usize> {
        // Any first line adds up, so there the nick must be a part of their name.
        let is_likely = |it: &Player| it.has_moved || it.name.split(' ').any(|part| part == nick);
        Some(self.due(line)).filter(|&due| is_likely(&self.all[due]) && self.all[due].adds_up(line))
    }

    fn due(&self, line: &Line) -> usize {
        let is_move = matches!(line.deed, Deed::Play { .. } | Deed::Exchange(_) | Deed::Pass);
        self.last_mover.map_or(0, |last| (last + usize::from(is_move)) % self.all.len())
    }
}
