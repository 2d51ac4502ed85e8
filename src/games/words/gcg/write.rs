//! Writing GCG.

use super::{FORFEITS, File, LOST_CHALLENGE};
use crate::games::words::{Act, Board, Play, Turn};

pub fn write(File { transcript, names }: &File) -> String {
    let nicks = nicks(names);
    let mut lines = vec![
        "#character-encoding UTF-8".to_owned(),
        format!("#tile-distribution {}", transcript.set.name()),
    ];
    for (number, (nick, name)) in (1..).zip(nicks.iter().zip(names)) {
        lines.push(format!("#player{number} {nick} {name}"));
    }
    for (moment, totals) in transcript.moments().zip(transcript.running_scores()) {
        let Turn { player, rack, act, score } = moment.turn;
        let (nick, total) = (&nicks[*player], totals[*player]);
        let line =
            |deed: &str, score: i32, total| format!(">{nick}: {rack} {deed} {score:+} {total}");
        let deed = match act {
            Act::Play(play) => dotted(&moment.board, play),
            Act::Withdrawn(play) => {
                let claimed = moment.board.score(play);
                lines.push(line(&dotted(&moment.board, play), claimed + score, total + claimed));
                lines.push(line("--", -claimed, total));
                continue;
            }
            Act::Exchange { count, tiles } if tiles.is_empty() => format!("-{count}"),
            Act::Exchange { tiles, .. } => format!("-{tiles}"),
            Act::Pass => "-".to_owned(),
            Act::LostChallenge => {
                lines.extend([line("-", *score, total), format!("#note {LOST_CHALLENGE}")]);
                continue;
            }
            Act::Leftover(tiles) => format!("({tiles})"),
            Act::ChallengeBonus => "(challenge)".to_owned(),
            Act::TimePenalty => "(time)".to_owned(),
            Act::Left(why) => {
                let named = FORFEITS.iter().filter(|(_, forfeit)| forfeit == why);
                lines.extend(named.map(|(name, _)| format!("#note forfeit {nick} {name}")));
                continue;
            }
        };
        lines.push(line(&deed, *score, total));
    }
    lines.join("\n") + "\n"
}

/// A play with dots for the tiles that it goes through.
fn dotted(board: &Board, play: &Play) -> String {
    let word = board.main_word(play);
    let letters = word.squares().map(|(square, tile)| board.get(square).map_or(tile.0, |_| '.'));
    format!("{} {}", word.start(), letters.collect::<String>())
}

/// The names as single words that differ.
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
