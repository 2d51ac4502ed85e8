//! The moves that a move's page lists beside the one that was made. Any of them can go on its
//! board.

use crate::games::words::review::{MoveReview, Verdict};
use crate::games::words::study::StudiedMove;
use crate::games::words::{Move, Tiles, TurnSnapshot};
use crate::web::http::PageContext;
use crate::wording::t;

pub struct Alternative {
    /// Its name in the page's address.
    pub key: &'static str,
    /// What it is best at.
    pub title: String,
    pub choice: Move,
    pub score: i32,
    pub kept: Tiles,
}

/// Each is listed once, and only if it beats the move at something. The study's choice comes first.
pub fn of(
    ctx: &PageContext,
    snapshot: &TurnSnapshot,
    reviewed: &MoveReview,
    studied: Option<&StudiedMove>,
) -> Vec<Alternative> {
    let verdict = Verdict::on(reviewed, studied);
    let rated = reviewed.rated.as_ref();
    let best =
        studied.filter(|it| !it.is_best && !verdict.is_top()).map(|it| it.best.advised.clone());
    let top = rated.map(|rated| &rated.best);
    let top = top.filter(|top| top.score > reviewed.score || verdict == Verdict::Phony);
    let top_title = match top.is_some_and(|top| top.score > reviewed.score) {
        true => t!(ctx, "words-best-play"),
        false => t!(ctx, "words-best-listed-play"),
    };
    // Equity is only a guess at what the study finds out.
    let by_equity = rated.filter(|_| studied.is_none() && !verdict.is_top());
    let by_equity = by_equity.and_then(|rated| rated.best_equity.as_ref());
    let choices = [
        ("best", t!(ctx, "words-best-move"), best),
        ("top", top_title, top.map(|it| Move::Play(it.play))),
        ("equity", t!(ctx, "words-best-equity-play"), by_equity.map(|it| Move::Play(it.play))),
    ];
    let rack = &snapshot.turn.rack;
    let mut listed: Vec<Alternative> = Vec::new();
    for (key, title, choice) in choices {
        let Some(choice) = choice.filter(|it| listed.iter().all(|other| other.choice != *it))
        else {
            continue;
        };
        let score = if let Move::Play(play) = &choice { snapshot.board.score(play) } else { 0 };
        listed.push(Alternative { key, title, kept: choice.leave(rack), choice, score });
    }
    listed
}
