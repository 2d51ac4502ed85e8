//! Writes GCG that macondo and Quackle can read too.

use super::{
    CHALLENGE_PENALTY, DOUBT, FORFEITS, File, LOST_CHALLENGE, ONLY_FOR, TRUE_RACK, UNKNOWN_RACK,
    quackle,
};
use crate::games::words::{Board, Play, Tiles, Turn, TurnAction, TurnSnapshot};

/// Writes a game as GCG.
pub fn write(File { transcript, names, repairs, next_rack }: &File) -> String {
    let nicks = nicks(names);
    let mut lines = vec![
        "#character-encoding UTF-8".to_owned(),
        format!("#tile-distribution {}", transcript.set.name()),
    ];
    for (number, (nick, name)) in (1..).zip(nicks.iter().zip(names)) {
        lines.push(format!("#player{number} {nick} {name}"));
    }
    let corrections = quackle::corrections(transcript, &nicks);
    let mut totals = vec![0; transcript.players];
    for (index, snapshot) in transcript.snapshots().enumerate() {
        let Turn { player, ref action, score, .. } = *snapshot.turn;
        totals[player] += if *action == TurnAction::ChallengePenalty { 0 } else { score };
        let is_corrected = !corrections.is_empty();
        lines.extend(turn(&snapshot, &nicks[player], totals[player], is_corrected));
        let doubts = repairs.iter().filter(|doubt| doubt.turn == index);
        lines.extend(doubts.map(|it| format!("#note {DOUBT} {} {}", it.part.name(), it.written)));
        for (_, line) in corrections.iter().filter(|(after, _)| *after == index) {
            lines.extend([format!("#note {ONLY_FOR} Quackle"), line.clone()]);
        }
    }
    // Only a time penalty can take points from a player in macondo, and it ends the game there.
    for ((nick, total), score) in nicks.iter().zip(totals).zip(transcript.scores()) {
        if score < total {
            lines.push(format!("#note {ONLY_FOR} macondo"));
            lines.push(format!(" >{nick}: (time) {} {score}", score - total));
        }
    }
    if !next_rack.is_empty() {
        lines.push(format!("#rack{} {next_rack}", transcript.next_mover() + 1));
    }
    lines.join("\n") + "\n"
}

/// Quackle passes over a line that is indented, and macondo does not. With `is_corrected`, Quackle
/// gets the ending from lines of its own.
fn turn(snapshot: &TurnSnapshot, nick: &str, total: i32, is_corrected: bool) -> Vec<String> {
    let indent = if is_corrected { " " } else { "" };
    let &Turn { ref rack, ref action, score, .. } = snapshot.turn;
    let stand_in = stand_in(snapshot);
    let shown = match (stand_in.as_ref().unwrap_or(rack), action) {
        // With no rack before it, Quackle takes a word in brackets for leftover tiles.
        (rack, TurnAction::ChallengeBonus | TurnAction::TimePenalty) if rack.is_empty() => {
            UNKNOWN_RACK.into()
        }
        (rack, _) => rack.to_string(),
    };
    let line = |notation: &str, score: i32, total| {
        format!(">{nick}: {shown} {notation} {score:+} {total}")
    };
    // macondo wants the minus sign of a loss even before a zero.
    let loss = |notation: &str, score: i32| match score {
        0 => format!(">{nick}: {shown} {notation} -0 {total}"),
        _ => line(notation, score, total),
    };
    let mut lines = match action {
        TurnAction::Play(play) => vec![line(&dotted(&snapshot.board, play), score, total)],
        TurnAction::Withdrawn(play) => {
            let claimed = snapshot.board.score(play);
            let laid = line(&dotted(&snapshot.board, play), claimed + score, total + claimed);
            vec![laid, loss("--", -claimed)]
        }
        TurnAction::Exchange { count, tiles } if tiles.is_empty() => {
            vec![line(&format!("-{count}"), score, total)]
        }
        TurnAction::Exchange { tiles, .. } => vec![line(&format!("-{tiles}"), score, total)],
        TurnAction::Pass => vec![line("-", score, total)],
        TurnAction::LostChallenge => {
            vec![line("-", score, total), format!("#note {LOST_CHALLENGE}")]
        }
        // macondo refuses empty brackets, so a blank stands in for tiles that are not known.
        TurnAction::Leftover(tiles) if tiles.is_empty() => {
            let lead =
                if score < 0 { format!(" >{nick}: ?") } else { format!("{indent}>{nick}: ") };
            vec![format!("{lead} (?) {score:+} {total}"), format!("#note {TRUE_RACK} ")]
        }
        TurnAction::Leftover(tiles) if rack.is_empty() => {
            vec![format!("{indent}{}", line(&format!("({tiles})"), score, total))]
        }
        // Quackle would take this line for a play.
        TurnAction::Leftover(tiles) => vec![format!(" {}", loss(&format!("({tiles})"), score))],
        TurnAction::ChallengeBonus => vec![line("(challenge)", score, total)],
        TurnAction::ChallengePenalty => vec![format!("#note {CHALLENGE_PENALTY} {nick} {score}")],
        TurnAction::TimePenalty => vec![loss("(time)", score)],
        TurnAction::Left(why) => {
            let named = FORFEITS.iter().filter(|(_, forfeit)| forfeit == why);
            named.map(|(name, _)| format!("#note forfeit {nick} {name}")).collect()
        }
    };
    lines.extend(stand_in.map(|_| format!("#note {TRUE_RACK} {rack}")));
    lines
}

/// A placeholder rack, if the known one could not have made the move. Other programs refuse such a
/// rack.
fn stand_in(TurnSnapshot { turn, board, .. }: &TurnSnapshot) -> Option<Tiles> {
    let (spent, least) = match &turn.action {
        TurnAction::Play(play) | TurnAction::Withdrawn(play) => (play.spent(), play.tiles().len()),
        TurnAction::Exchange { count, tiles } => (tiles.clone(), *count),
        action => (Tiles::default(), usize::from(action.is_move())),
    };
    let is_sound = turn.rack.holds(&spent) && !turn.has_doubtful_rack(board.set());
    (turn.action.is_move() && !(is_sound && turn.rack.len() >= least))
        .then(|| spent.iter().chain(board.unplayed().iter()).take(least).collect())
}

/// A play with dots for the tiles that it goes through.
fn dotted(board: &Board, play: &Play) -> String {
    let word = board.main_word(play);
    let letters = word.squares().map(|(square, tile)| board.get(square).map_or(tile.0, |_| '.'));
    format!("{} {}", word.start(), letters.collect::<String>())
}

/// A distinct one-word nick for each name.
fn nicks(names: &[String]) -> Vec<String> {
    let mut nicks = Vec::new();
    for name in names {
        let mut nick = name.replace(|symbol: char| !symbol.is_alphanumeric(), "_");
        while nick.is_empty() || nicks.contains(&nick) {
            nick.push('_');
        }
        nicks.push(nick);
    }
    nicks
}
