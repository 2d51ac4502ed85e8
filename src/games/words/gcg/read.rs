//! Reads GCG. Only errors that leave the board in doubt are refused. The rest are repaired and
//! noted.

use super::line::{self, GcgAction, MoveLine};
use super::players::GcgPlayers;
use super::{
    CHALLENGE_PENALTY, DOUBT, Doubt, DoubtKind, FORFEITS, File, FormatError, LOST_CHALLENGE,
    MACONDO_LOST_CHALLENGE, MAX_BYTES, MAX_TURNS, ONLY_FOR, ReadError, TRUE_RACK, quoted,
    split_word,
};
use crate::games::words::{
    Board, RACK, Tile, TileSet, Tiles, Transcript, Turn, TurnAction, Words, WrittenPlay,
};
use crate::games::{Forfeit, Game, text};

/// A longer rack than this is no mere typo, and is not kept.
const MAX_RACK_LEN: usize = RACK + 3;
/// The number of blanks in every tile set.
const BLANKS: usize = 2;
/// More would not fit in the link that holds an uploaded game.
const MAX_DOUBTS: usize = 50;

/// The game in `bytes`. Its tiles are `set`, unless the file names others.
pub fn read(set: TileSet, bytes: &[u8]) -> Result<File, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError { line: 1, cause: FormatError::TooLarge });
    }
    let text = text::decode(bytes).replace("\r\n", "\n");
    let mut reader = GcgReader {
        players: GcgPlayers::default(),
        names_tiles: false,
        is_in_note: false,
        skips_line: false,
        turns: Vec::new(),
        repairs: Vec::new(),
        racks: Default::default(),
        board: Board::new(set),
        before_play: Board::new(set),
    };
    // Some editors end a file with Ctrl-Z.
    let is_space = |edge: char| edge.is_whitespace() || edge == '\u{1A}';
    let lines: Vec<_> = text.split(['\n', '\r']).map(|line| line.trim_matches(is_space)).collect();
    let last_turn = lines.iter().rposition(|line| line.starts_with('>'));
    for (index, line) in lines.into_iter().enumerate() {
        let read = reader.line(line, Some(index) == last_turn);
        read.map_err(|cause| ReadError { line: index + 1, cause })?;
    }
    reader.finish().ok_or(ReadError { line: 1, cause: FormatError::NoGame })
}

struct GcgReader {
    players: GcgPlayers,
    /// Whether a `#tile-distribution` has been read, which goes before any `#lexicon`.
    names_tiles: bool,
    is_in_note: bool,
    /// Whether the next line is meant for another program.
    skips_line: bool,
    turns: Vec<Turn>,
    repairs: Vec<Doubt>,
    /// What `#rack1` and so on say that each player holds.
    racks: [Tiles; Words::SEATS],
    board: Board,
    before_play: Board,
}

/// The nick and the reason in `NICK resigned`.
fn forfeit(text: &str) -> Option<(&str, Forfeit)> {
    let (nick, why) = text.split_once(' ')?;
    FORFEITS.iter().find(|(name, _)| *name == why).map(|&(_, why)| (nick, why))
}

impl GcgReader {
    fn line(&mut self, line: &str, is_last_turn: bool) -> Result<(), FormatError> {
        if !line.is_empty() && std::mem::take(&mut self.skips_line) && line.starts_with('>') {
            return Ok(());
        }
        if let Some(header) = line.strip_prefix('#') {
            let (name, value) = split_word(header);
            return self.header(&name.to_lowercase(), &value);
        }
        let Some((nick, rest)) = line.strip_prefix('>').and_then(|line| line.split_once(':'))
        else {
            return match line.starts_with('>') {
                _ if line.is_empty() || self.is_in_note => Ok(()),
                true => Err(FormatError::InvalidMove),
                false => Err(FormatError::NotGcg),
            };
        };
        self.is_in_note = false;
        let rest = line::normalise(rest);
        match MoveLine::read(&rest) {
            Some(line) => self.turn(nick.trim(), &line),
            // Converters end a game that was given up with such a line, and no play rests on it.
            None if is_last_turn && !self.turns.is_empty() && line::names_no_square(&rest) => {
                self.doubt(DoubtKind::Line, line);
                Ok(())
            }
            None => Err(FormatError::InvalidMove),
        }
    }

    fn header(&mut self, name: &str, value: &str) -> Result<(), FormatError> {
        self.is_in_note |= matches!(name, "note" | "description" | "comment");
        let other_game = || FormatError::OtherGame(quoted(value));
        match (name, value.to_lowercase().as_str()) {
            ("player1", _) => self.players.introduce(1, value)?,
            ("player2", _) => self.players.introduce(2, value)?,
            ("player3", _) => self.players.introduce(3, value)?,
            ("player4", _) => self.players.introduce(4, value)?,
            ("rack1" | "rack2" | "rack3" | "rack4", _) => {
                let player = usize::from(name.as_bytes()[4] - b'1');
                self.racks[player] = self.board.set().read(value).unwrap_or_default();
            }
            ("tile-distribution", _) => {
                self.use_tiles(TileSet::named(value).ok_or_else(other_game)?);
                self.names_tiles = true;
            }
            ("lexicon", _) => {
                let set = TileSet::of_lexicon(value).map_err(|_| other_game())?;
                if let Some(set) = set.filter(|_| !self.names_tiles) {
                    self.use_tiles(set);
                }
            }
            ("game-type", kind) if !matches!(kind, "classic" | "") => return Err(other_game()),
            ("board-layout", layout) if layout.contains("super") => return Err(other_game()),
            ("forfeit", _) => self.leave(forfeit(value).ok_or(FormatError::InvalidMove)?)?,
            ("note", note)
                if note == LOST_CHALLENGE || note.starts_with(MACONDO_LOST_CHALLENGE) =>
            {
                if let Some(turn) =
                    self.turns.last_mut().filter(|turn| turn.action == TurnAction::Pass)
                {
                    turn.action = TurnAction::LostChallenge;
                }
            }
            ("note", _) => self.note(value)?,
            _ => {}
        }
        Ok(())
    }

    /// Reads the notes that we write ourselves.
    fn note(&mut self, note: &str) -> Result<(), FormatError> {
        match split_word(note) {
            ("forfeit", rest) => {
                let left = forfeit(&rest).filter(|(nick, _)| self.players.place_of(nick).is_some());
                left.map_or(Ok(()), |left| self.leave(left))?;
            }
            (ONLY_FOR, program) => self.skips_line = matches!(&*program, "Quackle" | "macondo"),
            // The totals that follow leave it out, so it is not added to the player's.
            (CHALLENGE_PENALTY, rest) => {
                let (nick, points) = split_word(&rest);
                if let (Some(player), Ok(score)) = (self.players.place_of(nick), points.parse()) {
                    let action = TurnAction::ChallengePenalty;
                    let score = i32::min(score, 0).max(i16::MIN.into());
                    self.push(Turn { player, rack: Tiles::default(), action, score })?;
                }
            }
            (DOUBT, rest) => {
                let (name, written) = split_word(&rest);
                if let Some(part) = DoubtKind::named(name) {
                    self.doubt(part, &written);
                }
            }
            (TRUE_RACK, rack) => match (self.tiles(&rack, MAX_RACK_LEN), self.turns.last_mut()) {
                (Some(rack), Some(turn)) if turn.action.is_move() => turn.rack = rack,
                (Some(none), Some(Turn { action: TurnAction::Leftover(tiles), rack, .. }))
                    if none.is_empty() =>
                {
                    *tiles = none.clone();
                    *rack = none;
                }
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn leave(&mut self, (nick, why): (&str, Forfeit)) -> Result<(), FormatError> {
        let player = self.players.by_nick(nick)?;
        self.push(Turn { player, rack: Tiles::default(), action: TurnAction::Left(why), score: 0 })
    }

    fn use_tiles(&mut self, set: TileSet) {
        if self.turns.is_empty() {
            self.board = Board::new(set);
        }
    }

    fn push(&mut self, turn: Turn) -> Result<(), FormatError> {
        self.players.all[turn.player].has_moved = true;
        if turn.action.is_move() {
            self.players.last_mover = Some(turn.player);
        }
        self.turns.push(turn);
        if self.turns.len() > MAX_TURNS { Err(FormatError::TooLong) } else { Ok(()) }
    }

    /// Records a doubt about the latest turn.
    fn doubt(&mut self, part: DoubtKind, written: &str) {
        if let Some(turn) = self.turns.len().checked_sub(1) {
            self.repairs.push(Doubt { turn, part, written: quoted(written) });
        }
    }

    fn turn(&mut self, nick: &str, line: &MoveLine) -> Result<(), FormatError> {
        let named = self.players.of_line(nick, line);
        let guess = |unknown| self.players.guess(nick, line).ok_or(unknown);
        let meant = named.clone().or_else(guess)?;
        let was_skipped = self.was_skipped(meant);
        let (player, score) = match line.action {
            GcgAction::Withdrawal => self.withdraw(meant, line)?,
            _ => (meant, self.add(meant, line)?),
        };
        if named != Ok(player) {
            self.doubt(DoubtKind::Player, nick);
        }
        let own = &mut self.players.all[player];
        let wrong_total = line.total.filter(|&total| !own.reaches(total, score));
        own.total += score;
        own.total_offset = line.total.map_or(own.total_offset, |total| total - own.total);
        match (wrong_total, own.total) {
            (Some(written), sum) if was_skipped && written > sum => {
                return Err(FormatError::MissingPlay { written, sum });
            }
            (Some(written), _) => self.doubt(DoubtKind::Total, &written.to_string()),
            (None, _) => {}
        }
        Ok(())
    }

    /// Whether another player has moved twice since this one last did.
    fn was_skipped(&self, player: usize) -> bool {
        let moves = self.turns.iter().rev().filter(|turn| turn.action.is_move());
        moves.take_while(|turn| turn.player != player).count() >= self.players.all.len().max(2)
    }

    /// Adds the line's turn, and returns its score.
    fn add(&mut self, player: usize, line: &MoveLine) -> Result<i32, FormatError> {
        let mut lost_tiles = None;
        let mut tiles = |text, most| {
            let tiles = self.tiles(text, most);
            lost_tiles = tiles.is_none().then_some(text);
            tiles.unwrap_or_default()
        };
        let (action, due) = match line.action {
            GcgAction::Play { start, word } => self.apply_play(line.rack, start, word)?,
            GcgAction::Exchange(text) => (
                match text.parse() {
                    Ok(count @ 1..=RACK) => TurnAction::Exchange { count, tiles: Tiles::default() },
                    _ => TurnAction::Exchange {
                        count: text.chars().count().min(RACK),
                        tiles: tiles(text, RACK),
                    },
                },
                Some(0),
            ),
            GcgAction::Pass | GcgAction::Withdrawal => (TurnAction::Pass, Some(0)),
            GcgAction::Challenge => (TurnAction::ChallengeBonus, None),
            GcgAction::Time => (TurnAction::TimePenalty, None),
            GcgAction::Leftover(text) => {
                (TurnAction::Leftover(tiles(text, RACK * Words::SEATS)), None)
            }
        };
        let score = self.score(player, line, due);
        let action = match action {
            TurnAction::ChallengeBonus if score < 0 => TurnAction::ChallengePenalty,
            action => action,
        };
        let rack = self.tiles(line.rack, MAX_RACK_LEN);
        let is_rack_lost = rack.is_none() && action.is_move();
        let rack = match &action {
            // These are the player's own tiles if they cost points, whatever stands before them.
            TurnAction::Leftover(tiles) if score < 0 || score == 0 && !line.rack.is_empty() => {
                tiles.clone()
            }
            TurnAction::Leftover(_) | TurnAction::ChallengePenalty => Tiles::default(),
            _ => rack.unwrap_or_default(),
        };
        self.push(Turn { player, rack, action, score })?;

        let replaced = line.score.filter(|&written| written != score).map(|it| format!("{it:+}"));
        let unscored = (line.score.is_none() && due.is_none()).then_some("?");
        let doubts = [
            (DoubtKind::Rack, is_rack_lost.then_some(line.rack)),
            (DoubtKind::Tiles, lost_tiles),
            (DoubtKind::Score, line.garbled_score.or(replaced.as_deref()).or(unscored)),
        ];
        for (part, written) in doubts {
            written.inspect(|written| self.doubt(part, written));
        }
        Ok(score)
    }

    /// The score as written, unless the board and the total agree on another.
    fn score(&self, player: usize, line: &MoveLine, due: Option<i32>) -> i32 {
        let own = &self.players.all[player];
        let adds_up = |&score: &i32| line.total.is_some_and(|total| own.reaches(total, score));
        let by_total =
            line.total.map(|total| (total - own.total - own.total_offset).clamp(-999, 999));
        let agreed = line.score.filter(adds_up).or(due.filter(adds_up));
        agreed.or(line.score).or(due).or(by_total).unwrap_or(0)
    }

    fn tiles(&self, text: &str, most: usize) -> Option<Tiles> {
        self.board.set().read(text).ok().filter(|tiles| tiles.len() <= most)
    }

    /// Puts a play on the board, and returns it with the score that the board gives it.
    fn apply_play(
        &mut self,
        rack: &str,
        start: &str,
        word: &str,
    ) -> Result<(TurnAction, Option<i32>), FormatError> {
        let mut play = format!("{start} {word}").parse::<WrittenPlay>()?.to_play(&self.board)?;
        // Small letters are blanks, unless the whole word was typed so and they cannot be.
        let without_blanks = play.without_blanks();
        let rack = self.tiles(rack, MAX_RACK_LEN).unwrap_or_default();
        let cannot_be = play.spent().len() > BLANKS
            || rack.holds(&without_blanks.spent()) && !rack.holds(&play.spent());
        if cannot_be && play.spent().iter().all(Tile::is_blank) {
            play = without_blanks;
        }
        let after = self.board.after(&play);
        self.before_play = std::mem::replace(&mut self.board, after);
        Ok((TurnAction::Play(play), Some(self.before_play.score(&play))))
    }

    /// Takes the last play back, and returns its player and the change in their total. That is the
    /// play's whole score, unless the line gives a loss of its own.
    fn withdraw(&mut self, named: usize, line: &MoveLine) -> Result<(usize, i32), FormatError> {
        // Under the challenger's nick, the score still tells which play is meant.
        let is_meant = |turn: &&mut Turn| turn.player == named || line.score == Some(-turn.score);
        let turn = self.turns.last_mut().filter(is_meant);
        let Some((TurnAction::Play(play), turn)) = turn.map(|turn| (turn.action.clone(), turn))
        else {
            return Err(FormatError::NothingToWithdraw);
        };
        let own = &self.players.all[turn.player];
        let adds_up =
            |&score: &i32| line.total.map_or(score < 0, |total| own.reaches(total, score));
        let change = line.score.filter(adds_up).unwrap_or(-turn.score);
        turn.action = TurnAction::Withdrawn(play);
        turn.score += change;
        self.board = self.before_play.clone();
        Ok((turn.player, change))
    }

    fn finish(self) -> Option<File> {
        let Self {
            players: GcgPlayers { all: players, .. }, turns, mut repairs, board, racks, ..
        } = self;
        if turns.is_empty() && players.len() < 2 {
            return None;
        }
        let mut transcript =
            Transcript { set: board.set(), players: players.len(), start: None, turns };
        for turn in impossible_racks(&transcript) {
            let written = std::mem::take(&mut transcript.turns[turn].rack).to_string();
            repairs.push(Doubt { turn, part: DoubtKind::Rack, written });
        }
        repairs.sort_by_key(|doubt| doubt.turn);
        repairs.truncate(MAX_DOUBTS);
        let is_possible = |rack: &Tiles| rack.len() <= RACK && board.unplayed().holds(rack);
        let next_rack = racks.into_iter().nth(transcript.next_mover()).filter(is_possible);
        let next_rack = next_rack.filter(|_| !transcript.is_finished()).unwrap_or_default();
        let names = players.into_iter().map(|it| it.name).collect();
        Some(File { transcript, names, repairs, next_rack })
    }
}

/// The moves whose rack looks right by itself, but has more tiles than the player had left, or
/// tiles that are all on the board.
fn impossible_racks(transcript: &Transcript) -> Vec<usize> {
    let snapshots = transcript.snapshots().enumerate().filter(|(_, snapshot)| {
        let turn = snapshot.turn;
        let board = &snapshot.board;
        let is_possible = turn.rack.len() <= snapshot.held && board.unplayed().holds(&turn.rack);
        turn.action.is_move() && !turn.has_doubtful_rack(board.set()) && !is_possible
    });
    snapshots.map(|(turn, _)| turn).collect()
}
