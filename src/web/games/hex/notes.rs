//! The comments and variations of an imported file, on its replay.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::replay::ReplayPage;
use super::{study, wording};
use crate::games::hex::tree::{GameTree, NodeId};
use crate::web::http::WebError;
use crate::wording::t;

/// How many of a position's variations the replay lists. Each link holds the whole file, and the
/// study board has them all.
const MAX_LISTED: usize = 8;

/// The variations of the game, each with the ply at which it is shown.
fn variations(page: &ReplayPage) -> impl Iterator<Item = (usize, NodeId)> {
    let last = page.transcript().plies().len();
    let variations = page.replay.file.tree.variations(GameTree::ROOT).into_iter();
    variations.map(move |(number, first)| (number.min(last), first))
}

/// What the file says of the position that is shown.
pub fn here(page: &ReplayPage) -> Result<Markup, WebError> {
    let ctx = page.ctx;
    let comment = page.replay.file.tree.comments(GameTree::ROOT).remove(&page.ply);
    let variations: Vec<_> = variations(page).filter(|&(ply, _)| ply == page.ply).collect();
    Ok(html! {
        @if comment.is_some() || !variations.is_empty() {
            section.card {
                h2 { (t!(ctx, "hex-notes-here")) }
                @if let Some(comment) = &comment { p data-comment=(page.ply) { (text(comment)) } }
                @for &(_, first) in variations.iter().take(MAX_LISTED) { (variation(page, first)?) }
                @if variations.len() > MAX_LISTED { p.hint { (t!(ctx, "hex-notes-more")) } }
            }
        }
    })
}

/// Links to the moves that have notes, and a word if some were left out.
pub fn index(page: &ReplayPage) -> Markup {
    let ctx = page.ctx;
    let file = &page.replay.file;
    let commented = file.tree.comments(GameTree::ROOT).into_keys();
    let plies: BTreeSet<_> = commented.chain(variations(page).map(|(ply, _)| ply)).collect();
    html! {
        @if !plies.is_empty() || file.is_abridged {
            section.card {
                h2 { (t!(ctx, "hex-notes-title")) }
                div.chips {
                    @for ply in plies {
                        a.button.small href=(page.url(ply)) data-noted=(ply) {
                            @if ply == 0 { (t!(ctx, "hex-step-first")) }
                            @else { (t!(ctx, "hex-swing-move", number = ply)) }
                        }
                    }
                }
                @if file.is_abridged { p data-abridged { (t!(ctx, "hex-notes-abridged")) } }
            }
        }
    }
}

fn text(comment: &str) -> Markup {
    html! { bdi.hex-comment { (comment) } }
}

/// A variation as a link to the study board, over its comments.
fn variation(page: &ReplayPage, first: NodeId) -> Result<Markup, WebError> {
    let ctx = page.ctx;
    let file = &page.replay.file;
    let steps = || file.tree.line(first).map(|id| file.tree[id].step);
    let written: Vec<_> = steps().map(|step| step.to_string()).collect();
    let said: Vec<_> = steps().map(|step| wording::step(ctx, step)).collect();
    Ok(html! {
        div data-variation=(written.join(" ")) {
            (t!(ctx, "hex-notes-instead", number = page.ply)) " "
            a.roomy href=(ctx.url(study::of_file(file, first)?)) rel="nofollow" { (said.join(" ")) }
            @for (ply, comment) in file.tree.comments(first) {
                p { (t!(ctx, "hex-swing-move", number = ply)) ": " (text(&comment)) }
            }
        }
    })
}
