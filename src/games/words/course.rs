//! The lessons of the course. They are played with English tiles and the built-in word list, so
//! that a host's own list cannot spoil them.

use super::{Board, Play, Position, RACK, TileSet, Tiles, WrittenPlay, cgp};

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
const HORN: &str = "15/15/15/15/15/15/15/5HORN6/15/15/15/15/15/15/15";
const HORSE: &str = "15/15/15/15/15/15/15/3HORSE7/15/15/15/15/15/15/15";
const CLOCK: &str = "15/15/15/15/15/15/15/4CLOCK6/15/15/15/15/15/15/15";
const ENDGAME: &str = "7LOSES3/11OMIT/12A2/8EXTORT1/2FLY7R1B/2A7GROPE/2I1CUB3R1W1A/WAlTZ1AH2E3D/\
    4AUTO2E1U2/1VEER2GUIDING1/1E8Y1I2/ANVIL7TIN/1D6DAMPEN1/1O1ELF3HA4/ORES6NECKs";

/// The points that the lesson on premium squares asks for.
pub const PREMIUM_POINTS: i32 = 30;
/// The tiles that the lesson on leaves asks to keep.
const GOOD_LEAVE: &str = "AERST";

/// One idea, and a position that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    FirstPlay,
    Crossing,
    Hooks,
    Premiums,
    Twos,
    Leaves,
    Bingos,
    Endgame,
}

/// Why a legal play is not what a lesson asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// Its word has no letter of the board's in it, or only lengthens the word that is there.
    NotCrossing,
    NoHook,
    TooFewPoints(i32),
    /// It forms only this many words.
    TooFewWords(usize),
    /// It keeps these awkward tiles.
    KeepsBad(Tiles),
    /// It plays these tiles, which are worth keeping.
    SpendsGood(Tiles),
    /// It leaves these on the rack, where all were to go.
    TilesLeft(Tiles),
}

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::FirstPlay,
        Self::Crossing,
        Self::Hooks,
        Self::Premiums,
        Self::Twos,
        Self::Leaves,
        Self::Bingos,
        Self::Endgame,
    ];

    /// The lesson's name in its address.
    pub fn slug(self) -> &'static str {
        ["first-play", "crossing", "hooks", "premiums", "twos", "leaves", "bingos", "endgame"]
            [self as usize]
    }

    /// The rows, the rack, the mover's lead, and a right answer.
    fn setting(self) -> (&'static str, &'static str, i32, &'static str) {
        match self {
            Self::FirstPlay => (EMPTY, "EHNORUW", 0, "8F HORN"),
            Self::Crossing => (HORN, "ACEGLMT", 0, "G7 GOAL"),
            Self::Hooks => (HORN, "ADGMPSU", 0, "J5 MAPS"),
            Self::Premiums => (HORSE, "DEILOUZ", 0, "F6 ZERO"),
            Self::Twos => (HORN, "BDEGNTU", 0, "9E TEN"),
            Self::Leaves => (CLOCK, "AERSTVW", 0, "G7 VOW"),
            Self::Bingos => (HORN, "AGILNPY", 0, "J5 PLAYING"),
            Self::Endgame => (ENDGAME, "INOS", -30, "E1 NOISY"),
        }
    }

    pub fn position(self) -> Result<Position, cgp::CgpError> {
        let (rows, rack, lead, _) = self.setting();
        cgp::position(TileSet::English, &format!("{rows} {rack}/ {lead}/0"))
    }

    /// One right answer on the lesson's `board`. Most lessons have several.
    pub fn answer(self, board: &Board) -> Option<Play> {
        let (.., answer) = self.setting();
        answer.parse::<WrittenPlay>().ok()?.to_play(board).ok()
    }

    /// Whether `play`, which is legal in the lesson's `position`, does what the lesson asks.
    pub fn check(self, position: &Position, play: &Play) -> Result<(), Mistake> {
        let Position { board, rack, .. } = position;
        let words = board.words(play);
        let points = board.score(play);
        let leave = rack.without(&play.spent());
        let good = Tiles::from(GOOD_LEAVE.to_owned());
        // HORN is the only word on the board, so a longer cross word is HORN with a hook.
        let has_hook = words.iter().skip(1).any(|word| word.tiles.len() > "HORN".len());
        let crosses_one_letter = board.main_word(play).tiles.len() == play.tiles().len() + 1;
        Err(match self {
            Self::Crossing if !crosses_one_letter => Mistake::NotCrossing,
            Self::Hooks if !has_hook => Mistake::NoHook,
            Self::Premiums if points < PREMIUM_POINTS => Mistake::TooFewPoints(points),
            Self::Twos if words.len() < 3 => Mistake::TooFewWords(words.len()),
            Self::Leaves if !good.holds(&leave) => Mistake::KeepsBad(leave.without(&good)),
            Self::Leaves if leave != good => Mistake::SpendsGood(good.without(&leave)),
            Self::Bingos if play.tiles().len() < RACK => Mistake::TilesLeft(leave),
            Self::Endgame if !leave.is_empty() => Mistake::TilesLeft(leave),
            _ => return Ok(()),
        })
    }
}
