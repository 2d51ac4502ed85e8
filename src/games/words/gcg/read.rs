//! Reading GCG. Scores are taken as written, since a miscounted play stands once it is accepted.

use unicode_normalization::UnicodeNormalization;

use super::{BadFile, Cause, FORFEITS, File, MOST_BYTES, MOST_TURNS};
use crate::games::words::{
    Act, Board, Misfit, RACK, Square, Tile, TileSet, Tiles, Transcript, Turn, Words, Written,
};
use crate::games::{Game, text};

const LONGEST_QUOTE: usize = 40;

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

/// Reads `+32`, `-6`, and `+-6`.
fn number(text: &str) -> Option<i32> {
    text.strip_prefix('+').unwrap_or(text).parse::<i16>().ok().map(i32::from)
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
            ("forfeit", _) => {
                let (nick, why) = split_word(value);
                let &(_, why) =
                    FORFEITS.iter().find(|(name, _)| *name == why).ok_or(Cause::BadMove)?;
                let player = self.player(nick)?;
                self.push(Turn { player, rack: Tiles::default(), act: Act::Left(why), score: 0 })?;
            }
            _ => {}
        }
        Ok(())
    }

    fn use_tiles(&mut self, set: TileSet) {
        if self.turns.is_empty() {
            self.board = Board::new(set);
        }
    }

    fn introduce(&mut self, place: usize, text: &str) -> Result<(), Cause> {
        let (nick, name) = split_word(text);
        let is_known = self.players.iter().any(|player| player.nick == nick);
        if is_known || !self.turns.is_empty() || self.players.len() == Words::SEATS {
            return Err(Cause::SecondGame);
        }
        self.has_headers = true;
        let name = quoted(if name.is_empty() { nick } else { &name });
        let player = Player { nick: nick.to_owned(), name, total: 0 };
        self.players.insert(place.min(self.players.len()), player);
        Ok(())
    }

    fn player(&mut self, nick: &str) -> Result<usize, Cause> {
        if let Some(known) = self.players.iter().position(|player| player.nick == nick) {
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
        // The score and the total are the last two numbers; the words made may follow them.
        let (at, score, written) = (1..fields.len().saturating_sub(1))
            .rev()
            .find_map(|at| Some((at, number(fields[at])?, number(fields[at + 1])?)))
            .ok_or(Cause::BadMove)?;
        let has_rack = fields[0].starts_with(|first: char| first.is_alphabetic() || first == '?')
            && Square::read_start(fields[0]).is_none();
        let rack = self.rack(if has_rack { fields[0] } else { "" })?;
        match fields[usize::from(has_rack)..at] {
            ["--"] => self.withdraw(player, score)?,
            ref deed => {
                let act = self.act(deed, &rack)?;
                self.push(Turn { player, rack, act, score })?;
            }
        }
        self.players[player].total += score;
        match self.players[player].total {
            sum if sum == written => Ok(()),
            sum => Err(Cause::WrongTotal { written, sum }),
        }
    }

    fn tiles(&self, text: &str) -> Result<Tiles, Cause> {
        Ok(self.board.set().read(text).map_err(Misfit::NoSuchLetter)?)
    }

    fn rack(&self, text: &str) -> Result<Tiles, Cause> {
        let rack = self.tiles(text)?;
        let blanks = self.board.set().bag().count(Tile::BLANK);
        let is_sound = rack.len() <= RACK && rack.count(Tile::BLANK) <= blanks;
        if is_sound { Ok(rack) } else { Err(Cause::BadRack) }
    }

    fn act(&mut self, deed: &[&str], rack: &Tiles) -> Result<Act, Cause> {
        let (act, spent) = match *deed {
            ["-"] => return Ok(Act::Pass),
            [word] if word.eq_ignore_ascii_case("(challenge)") => return Ok(Act::ChallengeBonus),
            [word] if word.eq_ignore_ascii_case("(time)") => return Ok(Act::TimePenalty),
            [word] if word.starts_with('(') && word.len() <= 2 * RACK * Words::SEATS => {
                return self.tiles(word.trim_matches(['(', ')'])).map(Act::Leftover);
            }
            [word] if word.starts_with('-') => match word[1..].parse() {
                Ok(count @ 1..=RACK) => {
                    return Ok(Act::Exchange { count, tiles: Tiles::default() });
                }
                _ => {
                    let tiles = self.rack(&word[1..])?;
                    (Act::Exchange { count: tiles.len(), tiles: tiles.clone() }, tiles)
                }
            },
            [start, word] => {
                let play = format!("{start} {word}").parse::<Written>()?.lay(&self.board)?;
                let after = self.board.after(&play);
                self.before_play = std::mem::replace(&mut self.board, after);
                (Act::Play(play), play.spent())
            }
            _ => return Err(Cause::BadMove),
        };
        // A partial rack may lack some of the tiles, as long as they would fit beside it.
        let lacking = spent.without(rack);
        if rack.len() + lacking.len() > RACK {
            Err(Misfit::NotOnRack(lacking).into())
        } else {
            Ok(act)
        }
    }

    fn withdraw(&mut self, player: usize, score: i32) -> Result<(), Cause> {
        let turn = self.turns.last_mut().filter(|turn| turn.player == player);
        let Some((Act::Play(play), turn)) = turn.map(|turn| (turn.act.clone(), turn)) else {
            return Err(Cause::NothingToWithdraw);
        };
        (turn.act, turn.score) = (Act::Withdrawn(play), turn.score + score);
        self.board = self.before_play.clone();
        Ok(())
    }
}
