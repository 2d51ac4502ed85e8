//! The daily code in chat. Once it is asked for, the speaker's commands go to it wherever the reply
//! can be private, until they start another game.

use super::channel::{ChatChannel, ChatMatch, Message, Outcome, PLAYER, SEAT};
use super::{Command, Speaker};
use crate::app::chat::{ChatGames, sql};
use crate::app::contests::{Contestant, Streak, enter_daily_in_chat};
use crate::app::tables::load_match;
use crate::base::chance;
use crate::db::{Db, DbResult};
use crate::games::codebreaker::{Codebreaker, Move};
use crate::games::{Daily, Forfeit};
use crate::runtime::Error;
use crate::table::{Occupant, Participant};

/// Whether `command` goes to the speaker's daily game.
pub fn concerns_daily(db: Db, speaker: &Speaker, command: Command) -> DbResult<bool> {
    if !speaker.can_be_answered_privately {
        return Ok(false);
    }
    let key = sql::games(db, &speaker.channel, &speaker.person)?.daily;
    let game = key.map_or(Ok(None), |key| load_match::<Codebreaker>(db, key))?;
    let is_over = game.map(|game| game.outcome().is_some());
    Ok(match command {
        Command::Daily => true,
        Command::Guess(_) | Command::GiveUp | Command::Hint => is_over == Some(false),
        Command::Review => is_over == Some(true),
        _ => false,
    })
}

const DAILY: Daily = Daily::only::<Codebreaker>();

impl ChatChannel<'_> {
    fn daily(&self) -> DbResult<Option<ChatMatch>> {
        self.games.daily.map_or(Ok(None), |key| load_match(self.db, key))
    }

    pub(super) fn running_daily(&self) -> DbResult<Option<ChatMatch>> {
        Ok(self.daily()?.filter(|game| game.outcome().is_none()))
    }

    pub fn execute_daily(&mut self, command: Command) -> DbResult<Outcome> {
        let mut date = None;
        if command == Command::Daily {
            let (today, key) = match enter_daily_in_chat::<Codebreaker>(
                self.tx,
                self.tables,
                DAILY,
                &self.speaker.person,
            ) {
                Ok(entered) => entered,
                Err(Error::Refused(_)) => return Ok(Outcome::Message(Message::DailyIsFull)),
                Err(Error::Db(error)) => return Err(error),
            };
            self.keep(ChatGames { daily: Some(key), ..self.games })?;
            date = Some(today);
        }
        let Some(mut game) = self.daily()? else { return Ok(Outcome::Message(Message::NoGame)) };
        match command {
            Command::Review => return Ok(Outcome::Review(game.key())),
            Command::Hint => return Ok(Outcome::Message(Message::DailyHasNoHints)),
            Command::Guess(Err(error)) => return Ok(Outcome::Message(Message::BadGuess(error))),
            Command::Guess(Ok(guess)) => {
                let _ = game.attempt(
                    SEAT,
                    Move::GuessAnyway(guess),
                    &self.tx.services.library,
                    self.tx.at,
                    &mut chance::rng(),
                );
            }
            Command::GiveUp => game.forfeit(SEAT, Forfeit::Resigned, self.tx.at),
            _ => {}
        }
        let player = Participant { seat: SEAT, who: Occupant::Unnamed, player: None };
        self.tables.save_match(self.tx, &mut game, player)?;
        let who = Contestant::ChatUser(self.speaker.person.clone());
        let streak = game
            .outcome()
            .map(|_| Streak::of(self.db, &self.tx.services.calendar, DAILY, &who))
            .transpose()?;
        Ok(Outcome::Message(Message::Daily {
            date,
            view: game.view(PLAYER),
            streak: streak.map(|streak| streak.days),
        }))
    }
}
