//! One command's work on one person's game and score. The games are stored like those at tables,
//! so each has a review.

use jiff::Timestamp;

use super::{Command, Speaker};
use crate::base::chance;
use crate::base::ids::GameKey;
use crate::base::name::Name;
use crate::base::uptime::Moment;
use crate::games::codebreaker::{BadCode, Code, Codebreaker, HouseRules, Knowledge, Move, View};
use crate::games::{Forfeit, Game, Library, Seat, Viewer};
use crate::store::{ChatGames, ChatScore, Db, EventRow, PlayerRow, StoreResult};
use crate::table::Who;

const SEAT: Seat = Seat::FIRST;
const LEADERS: u32 = 10;

pub enum Answer {
    Said(Said),
    /// A hint is due in this game. The engine is asked outside the transaction.
    Hint(GameKey, Knowledge),
    Review(GameKey),
}

/// The facts of a reply.
pub enum Said {
    Help,
    Unknown,
    /// With the secret of the game that this one replaced, if that was a loss.
    Started {
        lost: Option<Code>,
    },
    Board(View),
    BadGuess(BadCode),
    NoGame,
    NothingToReview,
    Score(ChatScore),
    Leaders(Vec<ChatScore>),
}

struct Running {
    key: GameKey,
    state: Codebreaker,
    events: u32,
}

pub struct Sitting<'a> {
    db: Db<'a>,
    speaker: &'a Speaker,
    games: ChatGames,
}

impl Running {
    fn view(&self) -> View {
        self.state.view(Viewer::Player(SEAT))
    }
}

impl<'a> Sitting<'a> {
    pub fn open(db: Db<'a>, speaker: &'a Speaker) -> StoreResult<Self> {
        Ok(Self { db, speaker, games: db.chat_games(&speaker.channel, &speaker.person)? })
    }

    pub fn is_new_message(&self, id: &str) -> StoreResult<bool> {
        self.db.note_message(id)
    }

    pub fn obey(&mut self, command: Command) -> StoreResult<Answer> {
        let said = match (command, self.running()?) {
            (Command::Help, _) => Said::Help,
            (Command::Unknown, _) => Said::Unknown,
            (Command::Score, _) => Said::Score(self.score()?),
            (Command::Top, _) => {
                Said::Leaders(self.db.chat_leaders(&self.speaker.server, LEADERS)?)
            }
            (Command::Review, _) => {
                return Ok(self
                    .games
                    .finished
                    .map_or(Answer::Said(Said::NothingToReview), Answer::Review));
            }
            (Command::Start, running) => self.start(running)?,
            (Command::Guess(_) | Command::GiveUp | Command::Hint, None) => Said::NoGame,
            (Command::Guess(Err(fault)), Some(_)) => Said::BadGuess(fault),
            (Command::Guess(Ok(guess)), Some(mut game)) => {
                let event = game.state.decide(
                    SEAT,
                    Move::GuessAnyway(guess),
                    &Library::default(),
                    &mut chance::rng(),
                );
                self.add(&mut game, event.ok())?;
                Said::Board(game.view())
            }
            (Command::GiveUp, Some(game)) => Said::Board(self.give_up(game)?),
            (Command::Hint, Some(game)) => {
                return Ok(Answer::Hint(game.key, game.view().knowledge()));
            }
        };
        Ok(Answer::Said(said))
    }

    /// Ends the streak, and notes the hint in the game so that its review labels the guess.
    pub fn take_hint(&mut self, key: GameKey, rows: usize, guess: Code) -> StoreResult<()> {
        if let Some(mut game) = self.running()?.filter(|game| game.key == key) {
            let event = game.state.advised(SEAT, rows, &[guess]);
            self.add(&mut game, event)?;
            self.keep(ChatGames { hinted: true, ..self.games })?;
        }
        self.put_score(ChatScore { streak: 0, ..self.score()? })
    }

    fn running(&self) -> StoreResult<Option<Running>> {
        let Some(key) = self.games.running else { return Ok(None) };
        let Some(game) = self.db.game(key, Codebreaker::KIND)? else { return Ok(None) };
        let (mut state, events) = (Codebreaker::new(&game.deal), self.db.events(key)?);
        events.iter().for_each(|row| state.apply(&row.event));
        Ok(Some(Running { key, state, events: events.len() as u32 }))
    }

    fn start(&mut self, running: Option<Running>) -> StoreResult<Said> {
        let lost = match running {
            Some(game) if game.view().own_turns().is_empty() => {
                self.db.delete_game(game.key).map(|()| None)?
            }
            Some(game) => self.give_up(game)?.ending.map(|ending| ending.secret),
            None => None,
        };
        let (key, deal) = (
            GameKey::random(&mut chance::rng()),
            Codebreaker::deal(&HouseRules::default(), &[SEAT], &mut chance::rng()),
        );
        self.db.add_game(key, Codebreaker::KIND, &deal, Moment::default())?;
        let name = Name::new(&self.speaker.name.chars().take(Name::LONGEST).collect::<String>());
        let who = name.map_or(Who::Unnamed, |name| Who::Person { name });
        self.db.put_player(key, &PlayerRow { seat: SEAT, who, record: None })?;
        self.keep(ChatGames { running: Some(key), hinted: false, ..self.games })?;
        Ok(Said::Started { lost })
    }

    fn give_up(&mut self, mut game: Running) -> StoreResult<View> {
        let event = game.state.forfeit(SEAT, Forfeit::Resigned);
        self.add(&mut game, event)?;
        Ok(game.view())
    }

    /// Adds `event` to the game, and counts the game if that ends it.
    fn add(
        &mut self,
        game: &mut Running,
        event: Option<<Codebreaker as Game>::Event>,
    ) -> StoreResult<()> {
        let Some(event) = event else { return Ok(()) };
        game.state.apply(&event);
        game.events += 1;
        self.db.add_event(
            game.key,
            game.events,
            &EventRow { at: Moment::default(), mover: None, event },
        )?;
        let Some(outcome) = game.state.outcome() else { return Ok(()) };

        let score = self.score()?;
        self.put_score(match outcome.winners() {
            [] => ChatScore { lost: score.lost + 1, streak: 0, ..score },
            _ => ChatScore {
                won: score.won + 1,
                streak: score.streak + u32::from(!self.games.hinted),
                ..score
            },
        })?;
        self.db.end_game(game.key, Timestamp::now())?;
        self.keep(ChatGames { running: None, hinted: false, finished: Some(game.key) })
    }

    fn keep(&mut self, games: ChatGames) -> StoreResult<()> {
        self.games = games;
        self.db.put_chat_games(&self.speaker.channel, &self.speaker.person, games)
    }

    fn score(&self) -> StoreResult<ChatScore> {
        self.db.chat_score(&self.speaker.server, &self.speaker.person)
    }

    fn put_score(&self, score: ChatScore) -> StoreResult<()> {
        self.db.put_chat_score(
            &self.speaker.server,
            &self.speaker.person,
            &ChatScore { name: self.speaker.name.clone(), ..score },
        )
    }
}
