//! `nopeek words review`: every move of a GCG file beside the best play.

use std::fs;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::list::{self, WordLists};
use crate::cli::{CliError, print_json};
use crate::games::words::gcg::{Doubt, DoubtKind};
use crate::games::words::review::{MoveReview, PointsNote, Review};
use crate::games::words::{Board, TileSet, Tiles, Transcript, TurnAction, gcg};

#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    lists: WordLists,
    /// The tiles of a file that names none: en, nb, sv or da
    #[arg(long, value_name = "LANG", value_parser = list::tile_set)]
    tiles: Option<TileSet>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[arg(value_name = "FILE.gcg")]
    file: PathBuf,
}

impl Command {
    pub fn run(self) -> Result<(), CliError> {
        let (library, set) = self.lists.load()?;
        let to_error = |cause: &dyn std::error::Error| {
            CliError::bad_input(format!("{}: {cause}", self.file.display()))
        };
        // One byte over the limit is enough for the reader to refuse it.
        let mut bytes = Vec::new();
        let limit = gcg::MAX_BYTES as u64 + 1;
        let read =
            fs::File::open(&self.file).and_then(|file| file.take(limit).read_to_end(&mut bytes));
        read.map_err(|why| to_error(&why))?;
        let file = gcg::read(self.tiles.unwrap_or(set), &bytes).map_err(|why| to_error(&why))?;
        let set = file.transcript.set;
        let review = Review::of(
            &file.transcript,
            library.word_lists.for_engines(set).ok_or_else(|| list::missing(set))?,
        );
        let list = library.word_lists.name(set).unwrap_or("built-in");
        if review.is_mostly_unknown() {
            let doubt = "most plays have a word that the list lacks; is it in another language?";
            writeln!(io::stderr(), "{}: {doubt}", self.file.display())?;
        }
        match self.json {
            true => print_json(&as_json(&file, &review, list)),
            false => Ok(print(&file, &review, list)?),
        }
    }
}

fn written(board: &Board, action: &TurnAction) -> String {
    match action {
        TurnAction::Play(play) | TurnAction::Withdrawn(play) => board.main_word(play).to_string(),
        TurnAction::Exchange { count, tiles } if tiles.is_empty() => format!("exchange {count}"),
        TurnAction::Exchange { tiles, .. } => format!("exchange {tiles}"),
        _ => "pass".to_owned(),
    }
}

/// Each reviewed move, with how it is written and whether it was withdrawn.
fn moves<'a>(transcript: &Transcript, review: &'a Review) -> Vec<(&'a MoveReview, String, bool)> {
    let snapshots = transcript.snapshots().filter(|snapshot| snapshot.turn.action.is_move());
    let moves = review.moves.iter().zip(snapshots).map(|(reviewed, snapshot)| {
        let action = &snapshot.turn.action;
        (reviewed, written(&snapshot.board, action), matches!(action, TurnAction::Withdrawn(_)))
    });
    moves.collect()
}

/// The index in the JSON's `turns` of the move that `doubt` is about, or that it follows.
fn move_of(review: &Review, doubt: &Doubt) -> Option<usize> {
    review.moves.iter().rposition(|reviewed| reviewed.turn <= doubt.turn)
}

fn as_json(file: &gcg::File, review: &Review, list: &str) -> Value {
    let gcg::File { transcript, names, .. } = file;
    let doubts = file.doubts();
    let players = names.iter().zip(transcript.scores()).enumerate().map(|(player, (name, score))| {
        json!({ "name": name, "score": score, "brilliance": review.brilliance(player) })
    });
    let turns = moves(transcript, review).into_iter().map(|(reviewed, play, is_withdrawn)| {
        let turn = &transcript.turns[reviewed.turn];
        let none = Tiles::default();
        let rated = reviewed.rated.as_ref();
        let wrong_rack =
            doubts.iter().find(|it| (it.turn, it.part) == (reviewed.turn, DoubtKind::Rack));
        let best_equity = rated.and_then(|rated| rated.best_equity.as_ref());
        json!({
            "player": reviewed.player,
            "play": play,
            "score": reviewed.score,
            "best": rated.map(|rated| rated.best.word.to_string()),
            "top": rated.map(|rated| rated.best.score),
            "rating": rated.map(|rated| rated.grade.name()),
            "rack": if wrong_rack.is_some() { &none } else { &turn.rack },
            "doubtful_rack": wrong_rack.map(|doubt| &doubt.written),
            "best_with_kept_tiles": best_equity.map(|best_equity| best_equity.word.to_string()),
            "withdrawn": is_withdrawn,
            "lost_challenge": turn.action == TurnAction::LostChallenge,
            "unknown_words": reviewed.unknown_words,
        })
    });
    let doubts = doubts.iter().map(|doubt| {
        json!({
            "turn": move_of(review, doubt), "part": doubt.part.name(), "written": doubt.written
        })
    });
    json!({
        "players": players.collect::<Vec<_>>(),
        "turns": turns.collect::<Vec<_>>(),
        "doubts": doubts.collect::<Vec<_>>(),
        "word_list": list,
    })
}

fn remark(Doubt { part, written, .. }: &Doubt) -> String {
    match part {
        DoubtKind::Count => format!("the board does not give {written}"),
        DoubtKind::Line => format!("left out: {written}"),
        _ => format!("the {} cannot be right: {written}", part.name()),
    }
}

fn print(file: &gcg::File, review: &Review, list: &str) -> io::Result<()> {
    let gcg::File { transcript, names, .. } = file;
    let doubts = file.doubts();
    let mut out = io::stdout().lock();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    for (index, (reviewed, play, is_withdrawn)) in moves(transcript, review).into_iter().enumerate()
    {
        let name = &names[reviewed.player];
        let rack = transcript.turns[reviewed.turn].rack.to_string();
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
            None if reviewed.points_note == PointsNote::LostChallenge => {
                write!(out, "wrong challenge")?
            }
            None => write!(out, "unrated")?,
        }
        for doubt in doubts.iter().filter(|doubt| move_of(review, doubt).unwrap_or(0) == index) {
            write!(out, "  ({})", remark(doubt))?;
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
    writeln!(out, "word list: {list} ({})", transcript.set.name())
}
