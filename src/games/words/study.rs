//! The study of a finished game: what each move did to the chance of winning, by simulation or the
//! solvers, from what its player knew.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::advice::Advice;
use super::endgame::{Endgame, Solution};
use super::pre_endgame::PreEndgame;
use super::{Effort, Lexicon, Move, Opponent, Position, Transcript, TurnAction, simulation};

/// The effort for each move is counted in steps, so that a study is the same on any machine. This
/// is for two players. With more, a rollout is longer, and there are fewer.
pub const ROLLOUTS: u64 = 1_500;
/// How closely the chances of two moves are compared.
pub const TOLERANCE: f32 = 0.014;
/// The pre-endgame solver's effort for each move, in steps that take as long as a rollout.
pub const PRE_ENDGAME_STEPS: u64 = 5_000;
/// The endgame solver's effort for each move.
pub const SOLVER_STEPS: u64 = 40_000;
/// A move is costly if it loses this much of the chance of winning. Smaller losses are within the
/// rollouts' noise.
pub const COSTLY: f32 = 0.05;

/// The moves of a game, each compared with the best by looking ahead.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Study {
    /// The moves whose racks are known, and that the word list allows.
    pub moves: Vec<StudiedMove>,
}

/// One move's chance of winning, and the best move's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StudiedMove {
    /// Its index among the transcript's turns.
    pub turn: usize,
    /// The mover's chance of winning after it. It is 0 or 1 only if that is proved.
    pub win: f32,
    pub best: Advice,
    pub is_best: bool,
    pub endgame: Option<SolvedEndgame>,
}

/// The best line of an endgame, and what the move that was made led to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SolvedEndgame {
    /// The moves of both, from the best one on.
    pub line: Vec<Move>,
    /// The mover's final lead along that line, and with the best play after the move that was made.
    pub best_lead: i32,
    pub made_lead: i32,
    pub is_proved: bool,
}

impl Study {
    pub fn of_turn(&self, turn: usize) -> Option<&StudiedMove> {
        self.moves.iter().find(|studied| studied.turn == turn)
    }

    /// The costly moves, the worst first.
    pub fn costly(&self) -> Vec<&StudiedMove> {
        let mut costly: Vec<_> = self.moves.iter().filter(|studied| studied.is_costly()).collect();
        costly.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        costly
    }
}

impl StudiedMove {
    /// The points of final lead that the move is proved to give up in an endgame.
    pub fn spread_lost(&self) -> i32 {
        let proved = self.endgame.as_ref().filter(|solved| solved.is_proved);
        proved.map_or(0, |solved| solved.best_lead - solved.made_lead)
    }

    /// Studies one turn. It is `None` unless that is a legal move from a known rack. A turn that a
    /// wrong challenge cost is none, since its player did not choose to pass.
    pub fn of(
        transcript: &Transcript,
        turn: usize,
        lexicon: &Lexicon,
        effort: Effort,
    ) -> Option<Self> {
        let made = match &transcript.turns.get(turn)?.action {
            TurnAction::Play(play) => Move::Play(*play),
            TurnAction::Exchange { tiles, .. } if !tiles.is_empty() => {
                Move::Exchange(tiles.clone())
            }
            TurnAction::Pass | TurnAction::Withdrawn(_) => Move::Pass,
            _ => return None,
        };
        let position = Position::before(transcript, turn)?;
        if Endgame::of(&position, lexicon).is_some() {
            return Self::in_endgame(turn, &position, &made, lexicon, effort.at_most(SOLVER_STEPS));
        }
        let [best, own] = match PreEndgame::of(&position, lexicon) {
            Some(pre_endgame) => pre_endgame.compare(&made, effort.at_most(PRE_ENDGAME_STEPS))?,
            None => {
                let rng = &mut SmallRng::seed_from_u64(turn as u64);
                let effort = effort.at_most(2 * ROLLOUTS / transcript.players.max(2) as u64);
                simulation::compare(&position, lexicon, &made, TOLERANCE, effort, rng)?
            }
        };
        Some(Self { turn, win: own.win, is_best: best == own, best, endgame: None })
    }

    fn in_endgame(
        turn: usize,
        position: &Position,
        made: &Move,
        lexicon: &Lexicon,
        effort: Effort,
    ) -> Option<Self> {
        let (solved, is_made_exact) = SolvedEndgame::with_proof(position, made, lexicon, effort)?;
        let SolvedEndgame { best_lead, made_lead, is_proved, .. } = solved;
        let chance = |lead, is_sure| position.chance_after_gaining(lead - position.lead(), is_sure);
        let own =
            Advice::of(position, made.clone(), chance(made_lead, is_made_exact), is_made_exact);
        // Beside a proved result, an unproved line that ends the same way is no better a chance.
        let is_sure = is_proved || is_made_exact && !solved.is_thrown();
        let best_win = chance(best_lead.max(made_lead), is_sure);
        Some(Self {
            turn,
            win: own.win,
            best: Advice::of(position, solved.line.first()?.clone(), best_win, is_proved),
            is_best: made_lead >= best_lead,
            endgame: Some(solved),
        })
    }

    /// How much of the chance of winning it gave away.
    pub fn cost(&self) -> f32 {
        (self.best.win - self.win).max(0.0)
    }

    /// Whether it lost at least five points of the chance of winning.
    pub fn is_costly(&self) -> bool {
        self.cost() >= COSTLY
    }
}

impl SolvedEndgame {
    /// Solves the endgame in `position`, and compares the move that was `made` with the best.
    pub fn of(position: &Position, made: &Move, lexicon: &Lexicon, effort: Effort) -> Option<Self> {
        Self::with_proof(position, made, lexicon, effort).map(|(solved, _)| solved)
    }

    /// The same, and whether at least the result of the move that was made is proved.
    fn with_proof(
        position: &Position,
        made: &Move,
        lexicon: &Lexicon,
        effort: Effort,
    ) -> Option<(Self, bool)> {
        let Solution { value, is_exact, line } = Endgame::of(position, lexicon)?.solve(effort);
        let (gain, is_gain_exact) = match line.first() == Some(made) {
            true => (value, is_exact || line.len() == 1),
            false => gain_after(position, made, lexicon, effort)?,
        };
        let [best_lead, made_lead] = [value, gain].map(|gain| position.lead() + gain);
        let is_proved = is_exact && is_gain_exact;
        Some((Self { line, best_lead, made_lead, is_proved }, is_gain_exact))
    }

    /// Whether the move turned a win into a draw or a loss, or a draw into a loss.
    pub fn is_thrown(&self) -> bool {
        self.made_lead.signum() < self.best_lead.signum()
    }
}

/// The spread that the mover gains by `made` and the best play after it, and whether that is
/// proved.
pub(super) fn gain_after(
    position: &Position,
    made: &Move,
    lexicon: &Lexicon,
    effort: Effort,
) -> Option<(i32, bool)> {
    let before = &position.board;
    let theirs = position.unseen();
    let worth = |tiles| before.set().worth(tiles);
    let (board, score, kept) = match made {
        Move::Play(play) => {
            (before.after(play), before.score(play), position.rack.without(&play.spent()))
        }
        _ if position.pass_ends_game => {
            return Some((worth(&theirs) - worth(&position.rack), true));
        }
        _ => (before.clone(), 0, position.rack.clone()),
    };
    if kept.is_empty() {
        return Some((score + 2 * worth(&theirs), true));
    }
    let opponents = vec![Opponent { score: 0, tiles: kept.len() }];
    let answer =
        Position { board, rack: theirs.clone(), score: 0, opponents, pass_ends_game: false };
    let answer = Endgame::of(&answer, lexicon)?.solve(effort);
    Some((score - answer.value, answer.is_exact))
}
