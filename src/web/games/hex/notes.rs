//! The comments and variations of an imported file, on its replay.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::replay::ReplayPage;
use super::study;
use crate::games::hex::Ply;
use crate::games::hex::line::Line;
use crate::games::hex::sgf::{Notes, Variation};
use crate::web::http::PageContext;
use crate::wording::t;

/// What the file says of the position that is shown.
pub fn here(page: &ReplayPage) -> Markup {
    let notes = &page.replay.file.notes;
    let comment = notes.comments.get(&page.ply);
    let variations: Vec<_> =
        notes.variations.iter().filter(|variation| variation.fork + 1 == page.ply).collect();
    html! {
        @if comment.is_some() || !variations.is_empty() {
            section.card.hex-notes {
                h2 { (t!(page.ctx, "hex-notes-here")) }
                @if let Some(comment) = comment { p data-comment=(page.ply) { (text(comment)) } }
                (list(page.ctx, variations))
            }
        }
    }
}

/// Links to the moves that have notes, and a word if some were left out.
pub fn index(page: &ReplayPage) -> Markup {
    let ctx = page.ctx;
    let file = &page.replay.file;
    let Notes { comments, variations } = &file.notes;
    let replaced = variations.iter().map(|variation| variation.fork + 1);
    let plies: BTreeSet<_> = comments.keys().copied().chain(replaced).collect();
    html! {
        @if !file.notes.is_empty() || file.is_abridged {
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

/// Each variation as a link to the study board, over its own comments and variations.
fn list(ctx: &PageContext, variations: Vec<&Variation>) -> Markup {
    html! {
        @if !variations.is_empty() {
            ul.hex-swings {
                @for variation in variations {
                    @let number = variation.fork + 1;
                    @let line = Line::of(&variation.transcript, number);
                    @let moves: Vec<_> = variation.plies().iter().map(Ply::to_string).collect();
                    li data-variation=(moves.join(" ")) {
                        (t!(ctx, "hex-notes-instead", number = number)) " "
                        a.roomy href=(ctx.url(study::address(&line))) rel="nofollow" {
                            (moves.join(" "))
                        }
                        @for (&ply, comment) in &variation.notes.comments {
                            p { (t!(ctx, "hex-swing-move", number = ply)) ": " (text(comment)) }
                        }
                        (list(ctx, variation.notes.variations.iter().collect()))
                    }
                }
            }
        }
    }
}
