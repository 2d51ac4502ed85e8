//! `nopeek words review`: every move of a GCG file beside the best play.

use std::fs;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::list::{self, WordLists};
use crate::cli::{Failure, print_json};
use crate::games::words::review::{MoveReview, Review};
use crate::games::words::{Act, Board, Tiles, Transcript, gcg};

#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    lists: WordLists,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[arg(value_name = "FILE.gcg")]
    file: PathBuf,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        let (library, set) = self.lists.load()?;
        let fault = |cause: &dyn std::error::Error| {
            Failure::bad_input(format!("{}: {cause}", self.file.display()))
        };
        // One byte over the limit is enough for the reader to refuse it.
        let (mut bytes, limit) = (Vec::new(), gcg::MOST_BYTES as u64 + 1);
        let read =
            fs::File::open(&self.file).and_then(|file| file.take(limit).read_to_end(&mut bytes));
        read.map_err(|why| fault(&why))?;
        let file = gcg::read(set, &bytes).map_err(|why| fault(&why))?;
        let set = file.transcript.set;
        let review = Review::of(
            &file.transcript,
            library.word_lists.for_play(set).ok_or_else(|| list::missing(set))?,
        );
        if self.json { print_json(&as_json(&file, &review)) } else { Ok(print(&file, &review)?) }
    }
}

fn written(board: &Board, act: &Act) -> String {
    match act {
        Act::Play(play) | Act::Withdrawn(play) => board.main_word(play).to_string(),
        Act::Exchange { count, tiles } if tiles.is_empty() => format!("exchange {count}"),
        Act::Exchange { tiles, .. } => format!("exchange {tiles}"),
        _ => "pass".to_owned(),
    }
}

/// Each reviewed move, with how it is written and whether it was withdrawn.
fn moves<'a>(transcript: &Transcript, review: &'a Review) -> Vec<(&'a MoveReview, String, bool)> {
    let moments = transcript.moments().filter(|moment| moment.turn.act.is_move());
    let moves = review.moves.iter().zip(moments).map(|(reviewed, moment)| {
        let act = &moment.turn.act;
        (reviewed, written(&moment.board, act), matches!(act, Act::Withdrawn(_)))
    });
    moves.collect()
}

fn as_json(gcg::File { transcript, names }: &gcg::File, review: &Review) -> Value {
    let players = names.iter().zip(transcript.scores()).enumerate().map(|(player, (name, score))| {
        json!({ "name": name, "score": score, "brilliance": review.brilliance(player) })
    });
    let turns = moves(transcript, review).into_iter().map(|(reviewed, play, is_withdrawn)| {
        let (turn, none) = (&transcript.turns[reviewed.turn], Tiles::default());
        let (rated, is_doubtful) =
            (reviewed.rated.as_ref(), turn.has_doubtful_rack(transcript.set));
        let wisest = rated.and_then(|rated| rated.wisest.as_ref());
        json!({
            "player": reviewed.player,
            "play": play,
            "score": reviewed.score,
            "best": rated.map(|rated| rated.best.word.to_string()),
            "top": rated.map(|rated| rated.best.score),
            "rating": rated.map(|rated| rated.grade.name()),
            "rack": if is_doubtful { &none } else { &turn.rack },
            "doubtful_rack": is_doubtful.then_some(&turn.rack),
            "best_with_kept_tiles": wisest.map(|wisest| wisest.word.to_string()),
            "withdrawn": is_withdrawn,
            "unknown_words": reviewed.unknown_words,
        })
    });
    json!({ "players": players.collect::<Vec<_>>(), "turns": turns.collect::<Vec<_>>() })
}

fn print(gcg::File { transcript, names }: &gcg::File, review: &Review) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    for (reviewed, play, is_withdrawn) in moves(transcript, review) {
        let (name, rack) =
            (&names[reviewed.player], transcript.turns[reviewed.turn].rack.to_string());
        write!(out, "{name:width$}  {rack:7}  {play:19} {:3}  ", reviewed.score)?;
        match &reviewed.rated {
            Some(rated) => {
                write!(
                    out,
                    "{:9}  best {} {}",
                    rated.grade.name(),
                    rated.best.word,
                    rated.best.score
                )?;
            }
            None => write!(out, "unrated")?,
        }
        if transcript.turns[reviewed.turn].has_doubtful_rack(transcript.set) {
            write!(out, "  (the rack cannot be right)")?;
        }
        if !reviewed.unknown_words.is_empty() {
            write!(out, "  (not in the list: {})", reviewed.unknown_words.join(", "))?;
        }
        writeln!(out, "{}", if is_withdrawn { "  (withdrawn)" } else { "" })?;
    }
    for (player, (name, score)) in names.iter().zip(transcript.scores()).enumerate() {
        let brilliance =
            review.brilliance(player).map_or("unrated".into(), |share| share.to_string());
        writeln!(out, "{name}: {score} points, brilliance {brilliance}")?;
    }
    Ok(())
}
