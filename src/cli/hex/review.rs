//! `nopeek hex review`: the winner and the largest swings of a game, from a file or as it is typed.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::Path;

use clap::Args;
use serde_json::json;

use super::rounded;
use crate::cli::{CliError, print_json};
use crate::games::Budget;
use crate::games::hex::import::{self, ImportError};
use crate::games::hex::review::{Review, review};
use crate::games::hex::tree::{GameTree, NodeId};
use crate::games::hex::{Colour, Ply, sgf};

#[derive(Args)]
pub struct ReviewArgs {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// A file of SGF, of a link or of moves; - for standard input; or the link or the moves
    #[arg(value_name = "FILE", required = true)]
    source: Vec<OsString>,
}

impl ReviewArgs {
    pub fn run(self) -> Result<(), CliError> {
        let source = self.source.join(" ".as_ref());
        let file = self
            .read(Path::new(&source))
            .map_err(|cause| CliError::bad_input(format!("{}: {cause}", source.display())))?;
        let review = review(&file.transcript, Budget::UNLIMITED);
        if self.json {
            print_json(&as_json(&file, review))
        } else {
            Ok(print_review(&file, review)?)
        }
    }

    /// Reads the file at `source`, or if there is none `source` itself.
    fn read(&self, source: &Path) -> Result<sgf::File, Box<dyn std::error::Error>> {
        let games = match contents(source) {
            Ok(bytes) => import::read_all(&bytes)?,
            Err(error) if source.exists() => return Err(error.into()),
            Err(error) => match import::read_all(source.as_os_str().as_encoded_bytes()) {
                Err(ImportError::NoGame) => return Err(error.into()),
                Err(cause) => return Err(format!("no such file, and as a game: {cause}").into()),
                Ok(games) => games,
            },
        };
        let count = games.len();
        if self.game.is_none() && count > 1 {
            return Err("there is a second game in it; choose one with --game".into());
        }
        let game = games.into_iter().nth(self.game.map_or(0, |number| number.get() - 1));
        Ok(game.ok_or_else(|| format!("the last game that is read is number {count}"))??)
    }
}

fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let reader: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(fs::File::open(path)?) };
    // One byte over the limit is enough for the reader to refuse it.
    let mut bytes = Vec::new();
    reader.take(sgf::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn as_json(file: &sgf::File, review: Option<Review>) -> serde_json::Value {
    let transcript = &file.transcript;
    let start = file.transcript.start();
    let stones = |colour| start.board.stones(colour).collect::<Vec<_>>();
    let mut json = json!({
        "size": start.board.size(),
        "variant": start.variant,
        "moves": transcript.plies().iter().map(Ply::to_string).collect::<Vec<_>>(),
        "winner": transcript.ending().and_then(|ending| ending.winner()),
        "players": { "red": file.names[0], "blue": file.names[1] },
        "first": start.mover,
        "setup": { "red": stones(Colour::Red), "blue": stones(Colour::Blue) },
        "swap_rule": start.swap,
        "swapped_sides": transcript.swapped_sides(),
        "notes": notes_as_json(&file.tree, GameTree::ROOT),
        "abridged": file.is_abridged,
    });
    if let Some(Review { chances, swings, .. }) = review {
        json["chances"] = chances.into_iter().map(rounded).collect();
        let swings = swings.iter().map(|swing| {
            let better = swing.better.to_string();
            let loss = rounded(swing.loss);
            json!({
                "number": swing.number,
                "better": better,
                "loss": loss,
                "invites_swap": swing.invites_swap,
            })
        });
        json["swings"] = swings.collect();
    }
    json
}

/// The steps of the variation that begins with `first`.
fn steps(tree: &GameTree, first: NodeId) -> Vec<String> {
    tree.line(first).map(|id| tree[id].step.to_string()).collect()
}

fn notes_as_json(tree: &GameTree, first: NodeId) -> serde_json::Value {
    let variations = tree.variations(first).into_iter().map(|(number, first)| {
        let notes = notes_as_json(tree, first);
        json!({ "number": number, "moves": steps(tree, first), "notes": notes })
    });
    json!({ "comments": tree.comments(first), "variations": variations.collect::<Vec<_>>() })
}

fn print_notes(
    out: &mut impl Write,
    tree: &GameTree,
    first: NodeId,
    indent: &str,
) -> io::Result<()> {
    for (ply, comment) in tree.comments(first) {
        let place = if ply == 0 { "the start".into() } else { format!("move {ply}") };
        writeln!(out, "{indent}Comment on {place}: {}", comment.replace(char::is_control, " "))?;
    }
    for (number, first) in tree.variations(first) {
        writeln!(out, "{indent}Instead of move {number}: {}", steps(tree, first).join(" "))?;
        print_notes(out, tree, first, &format!("{indent}  "))?;
    }
    Ok(())
}

fn print_review(file: &sgf::File, review: Option<Review>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let transcript = &file.transcript;
    let start = file.transcript.start();
    let side = start.board.size().get();
    let plies = transcript.plies();
    writeln!(out, "{side}×{side} {}, {} moves", start.variant.key(), plies.len())?;
    for (colour, name) in Colour::BOTH.iter().zip(&file.names).filter(|(_, name)| !name.is_empty())
    {
        writeln!(out, "{colour:?}: {}", name.replace(char::is_control, " "))?;
    }
    if start.board.count() > 0 {
        writeln!(out, "{} stones are set up, and {:?} moves.", start.board.count(), start.mover)?;
    }
    if review.is_some() && !start.swap && start.board.count() == 0 {
        writeln!(out, "The game is reviewed without the swap rule.")?;
    }
    if transcript.swapped_sides() {
        writeln!(out, "The players changed colours after the first stone.")?;
    }
    for line in plies.chunks(20) {
        writeln!(out, "{}", line.iter().map(Ply::to_string).collect::<Vec<_>>().join(" "))?;
    }
    match transcript.ending().and_then(|ending| ending.winner()) {
        Some(winner) => writeln!(out, "{winner:?} won.")?,
        None => writeln!(out, "Nobody has won.")?,
    }
    for swing in review.iter().flat_map(|review| &review.swings) {
        let number = swing.number;
        let by = swing.by;
        let played = swing.played;
        let points = swing.loss * 100.0;
        let better = swing.better;
        let why =
            if swing.invites_swap { ", since a stone that strong can be swapped" } else { "" };
        writeln!(
            out,
            "Move {number}: {played} cost {by:?} {points:.0} points{why}; try {better}."
        )?;
    }
    print_notes(&mut out, &file.tree, GameTree::ROOT, "")?;
    if file.is_abridged {
        writeln!(out, "Some of the file's comments or variations were left out.")?;
    }
    Ok(())
}
