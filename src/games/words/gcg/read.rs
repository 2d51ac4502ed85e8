//! Reading GCG. Scores are taken as written, since a miscounted play stands once it is accepted.

use unicode_normalization::UnicodeNormalization;

use super::line::Line;
use super::{BadFile, Cause, FORFEITS, File, LOST_CHALLENGE, MOST_BYTES, MOST_TURNS};
use crate::games::words::{
    Act, Board, Misfit, RACK, TileSet, Tiles, Transcript, Turn, Words, Written,
};
use crate::games::{Forfeit, Game, text};

const LONGEST_QUOTE: usize = 40;
/// A rack that is longer than this is no slip of the pen, and is not kept.
const LONGEST_RACK: usize = RACK + 3;

/// The game in `bytes`. Its tiles are `set`, unless the file names others.
pub fn read(set: TileSet, bytes: &[u8]) -> Result<File, BadFile> {
    if bytes.len() > MOST_BYTES {
        return Err(BadFile { line: 1, cause: Cause::TooLarge });
    }
    let text = text::decode(bytes).replace("\r\n", "\n");
    let mut reader = Reader {
        players: Vec::new(),
        has_headers: false,
        is_in_note: false,
        turns: Vec::new(),
        board: Board::new(set),
        before_play: Board::new(set),
    };
    for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
        // Some editors end a file with Ctrl-Z.
        let text = text.trim_matches(|edge: char| edge.is_whitespace() || edge == '\u{1A}');
        reader.line(text).map_err(|cause| BadFile { line, cause })?;
    }
    if reader.turns.is_empty() && reader.players.len() < 2 {
        return Err(BadFile { line: 1, cause: Cause::NoGame });
    }
    let transcript =
        Transcript { set: reader.board.set(), players: reader.players.len(), turns: reader.turns };
    Ok(File { transcript, names: reader.players.into_iter().map(|player| player.name).collect() })
}

struct Player {
    nick: String,
    name: String,
    total: i32,
}

struct Reader {
    players: Vec<Player>,
    /// Whether `#player` lines have named the players. Without any, the moves do.
    has_headers: bool,
    is_in_note: bool,
    turns: Vec<Turn>,
    board: Board,
    before_play: Board,
}

fn quoted(text: &str) -> String {
    text.chars().filter(|symbol| !symbol.is_control()).take(LONGEST_QUOTE).collect()
}

/// The first word, and the rest with single spaces.
fn split_word(text: &str) -> (&str, String) {
    let mut words = text.split_whitespace();
    (words.next().unwrap_or_default(), words.collect::<Vec<_>>().join(" "))
}

/// The nick and the reason in `NICK resigned`.
fn forfeit(text: &str) -> Option<(&str, Forfeit)> {
    let (nick, why) = text.split_once(' ')?;
    FORFEITS.iter().find(|(name, _)| *name == why).map(|&(_, why)| (nick, why))
}

impl Reader {
    fn line(&mut self, line: &str) -> Result<(), Cause> {
        if let Some(header) = line.strip_prefix('#') {
            let (name, value) = split_word(header);
            return self.header(&name.to_lowercase(), &value);
        }
        match line.strip_prefix('>').and_then(|line| line.split_once(':')) {
            Some((nick, rest)) => self.turn(nick.trim(), rest),
            None if line.is_empty() || self.is_in_note => Ok(()),
            None if line.starts_with('>') => Err(Cause::BadMove),
            None => Err(Cause::NotGcg),
        }
    }

    fn header(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        self.is_in_note |= matches!(name, "note" | "description" | "comment");
        let other_game = || Cause::OtherGame(quoted(value));
        match (name, value.to_lowercase().as_str()) {
            ("player1", _) => self.introduce(0, value)?,
            ("player2", _) => self.introduce(1, value)?,
            ("player3" | "player4", _) => self.introduce(Words::SEATS, value)?,
            ("tile-distribution", _) => {
                self.use_tiles(TileSet::named(value).ok_or_else(other_game)?)
            }
            ("lexicon", lexicon) if lexicon.starts_with("nsf") => {
                self.use_tiles(TileSet::Norwegian)
            }
            ("game-type", kind) if !matches!(kind, "classic" | "") => return Err(other_game()),
            ("board-layout", layout) if layout.contains("super") => return Err(other_game()),
            ("forfeit", _) => self.leave(forfeit(value).ok_or(Cause::BadMove)?)?,
            ("note", LOST_CHALLENGE) => {
                if let Some(turn) = self.turns.last_mut().filter(|turn| turn.act == Act::Pass) {
                    turn.act = Act::LostChallenge;
                }
            }
            ("note", _) => {
                let left = value.strip_prefix("forfeit ").and_then(forfeit);
                if let Some(left) = left.filter(|(nick, _)| self.place_of(nick).is_some()) {
                    self.leave(left)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn leave(&mut self, (nick, why): (&str, Forfeit)) -> Result<(), Cause> {
        let player = self.player(nick)?;
        self.push(Turn { player, rack: Tiles::default(), act: Act::Left(why), score: 0 })
    }

    fn use_tiles(&mut self, set: TileSet) {
        if self.turns.is_empty() {
            self.board = Board::new(set);
        }
    }

    fn introduce(&mut self, place: usize, text: &str) -> Result<(), Cause> {
        let (nick, name) = split_word(text);
        let is_known = self.place_of(nick).is_some();
        if is_known || !self.turns.is_empty() || self.players.len() == Words::SEATS {
            return Err(Cause::SecondGame);
        }
        self.has_headers = true;
        let name = quoted(if name.is_empty() { nick } else { &name });
        let player = Player { nick: nick.to_owned(), name, total: 0 };
        self.players.insert(place.min(self.players.len()), player);
        Ok(())
    }

    fn place_of(&self, nick: &str) -> Option<usize> {
        self.players.iter().position(|player| player.nick == nick)
    }

    fn player(&mut self, nick: &str) -> Result<usize, Cause> {
        if let Some(known) = self.place_of(nick) {
            return Ok(known);
        }
        if self.has_headers || self.players.len() == Words::SEATS {
            return Err(Cause::UnknownPlayer(quoted(nick)));
        }
        self.players.push(Player { nick: nick.to_owned(), name: quoted(nick), total: 0 });
        Ok(self.players.len() - 1)
    }

    fn push(&mut self, turn: Turn) -> Result<(), Cause> {
        self.turns.push(turn);
        if self.turns.len() > MOST_TURNS { Err(Cause::TooLong) } else { Ok(()) }
    }

    fn turn(&mut self, nick: &str, rest: &str) -> Result<(), Cause> {
        self.is_in_note = false;
        let player = self.player(nick)?;
        let rest: String = rest.nfc().collect();
        let fields: Vec<_> = rest.split_whitespace().collect();
        let line = Line::read(&fields).ok_or(Cause::BadMove)?;
        let score = match line.deed {
            ["--"] => self.withdraw(player, &line)?,
            deed => {
                let (act, due) = self.act(deed)?;
                let rack = self.tiles(line.rack).ok().filter(|rack| rack.len() <= LONGEST_RACK);
                let score = line.score.or(due).ok_or(Cause::BadMove)?;
                self.push(Turn { player, rack: rack.unwrap_or_default(), act, score })?;
                score
            }
        };
        self.players[player].total += score;
        match (line.total, self.players[player].total) {
            (Some(written), sum) if written != sum => Err(Cause::WrongTotal { written, sum }),
            _ => Ok(()),
        }
    }

    fn tiles(&self, text: &str) -> Result<Tiles, Cause> {
        Ok(self.board.set().read(text).map_err(Misfit::NoSuchLetter)?)
    }

    /// What was done, and the score that is due for it where the board tells.
    fn act(&mut self, deed: &[&str]) -> Result<(Act, Option<i32>), Cause> {
        Ok(match *deed {
            ["-"] => (Act::Pass, Some(0)),
            [word] if word.eq_ignore_ascii_case("(challenge)") => (Act::ChallengeBonus, None),
            [word] if word.eq_ignore_ascii_case("(time)") => (Act::TimePenalty, None),
            [word] if word.starts_with('(') && word.len() <= 2 * RACK * Words::SEATS => {
                (Act::Leftover(self.tiles(word.trim_matches(['(', ')']))?), None)
            }
            [word] if word.starts_with('-') => (self.exchange(&word[1..])?, Some(0)),
            [start, word] => {
                let play = format!("{start} {word}").parse::<Written>()?.lay(&self.board)?;
                let after = self.board.after(&play);
                self.before_play = std::mem::replace(&mut self.board, after);
                (Act::Play(play), Some(self.before_play.score(&play)))
            }
            _ => return Err(Cause::BadMove),
        })
    }

    fn exchange(&self, text: &str) -> Result<Act, Cause> {
        if let Ok(count @ 1..=RACK) = text.parse() {
            return Ok(Act::Exchange { count, tiles: Tiles::default() });
        }
        let tiles = self.tiles(text)?;
        if tiles.len() > RACK {
            Err(Cause::BadRack)
        } else {
            Ok(Act::Exchange { count: tiles.len(), tiles })
        }
    }

    /// Takes the last play back, and gives the change in its player's total. That is the play's
    /// whole score, unless the line gives a loss of its own.
    fn withdraw(&mut self, player: usize, line: &Line) -> Result<i32, Cause> {
        let turn = self.turns.last_mut().filter(|turn| turn.player == player);
        let Some((Act::Play(play), turn)) = turn.map(|turn| (turn.act.clone(), turn)) else {
            return Err(Cause::NothingToWithdraw);
        };
        let adds_up = |score: &i32| {
            line.total.map_or(*score < 0, |total| total == self.players[player].total + score)
        };
        let change = line.score.filter(adds_up).unwrap_or(-turn.score);
        (turn.act, turn.score) = (Act::Withdrawn(play), turn.score + change);
        self.board = self.before_play.clone();
        Ok(change)
    }
}
