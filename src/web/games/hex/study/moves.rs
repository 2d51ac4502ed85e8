//! The study's own moves: its tree of variations, and the comment on the position that is shown.

use maud::{Markup, html};

use super::super::wording;
use super::address::{CHANGE, NODE, PATH, PROMOTE, REMOVE};
use super::{COMMENT, FORM, StudyPage};
use crate::games::hex::tree::{GameTree, NodeId, Step};
use crate::web::ui::parts::post_form;
use crate::wording::t;

/// The id of the form whose buttons each go to a node.
const NODE_FORM: &str = "study-nodes";

/// The comment, with its form. That is open while it holds a `refused` text.
pub fn comment(page: StudyPage, refused: Option<&str>) -> Markup {
    let StudyPage { ctx, study, address, options } = page;
    let node = &study.tree()[study.node()];
    let form = html! {
        (address.inputs(options.onward()))
        label.field {
            span.unseen { (t!(ctx, "hex-comment")) }
            textarea name=(COMMENT) rows="4" dir="auto" { "\n" (refused.unwrap_or(&node.comment)) }
        }
        button { (t!(ctx, "hex-comment-save")) }
    };
    html! {
        section.card.hex-remark {
            @if !node.comment.is_empty() {
                p data-comment=(node.plies) { bdi.hex-comment { (node.comment) } }
            }
            details open[refused.is_some()] {
                summary {
                    @if node.comment.is_empty() { (t!(ctx, "hex-comment-add")) }
                    @else { (t!(ctx, "hex-comment-change")) }
                }
                (post_form(ctx, PATH, form))
            }
        }
    }
}

/// A button for each way in which the study goes on from here, if there are several.
pub fn forks(page: StudyPage) -> Markup {
    let children: Vec<_> = page.study.tree().children(page.study.node()).collect();
    html! {
        @if children.len() > 1 {
            div.hex-moves.centred role="group" aria-label=(t!(page.ctx, "hex-study-forks")) {
                span.hint { (t!(page.ctx, "hex-study-forks")) } " "
                @for child in children { (button(page, child)) " " }
            }
        }
    }
}

/// The whole tree, and the changes that can be made to it at the cursor.
pub fn card(page: StudyPage) -> Markup {
    let StudyPage { ctx, study, address, options } = page;
    let tree = study.tree();
    html! {
        @if tree.nodes().len() > 1 {
            section.card {
                h2 { (t!(ctx, "hex-study-moves")) }
                form.hex-moves id=(NODE_FORM) action=(ctx.url(PATH)) {
                    (address.inputs_without_node(options.onward()))
                    (line(page, GameTree::ROOT))
                }
                div.chips {
                    @if !tree.is_on_main_line(study.node()) {
                        button.small form=(FORM) name=(CHANGE) value=(PROMOTE) {
                            (t!(ctx, "hex-study-promote"))
                        }
                    }
                    @if study.node() != GameTree::ROOT {
                        button.small form=(FORM) name=(CHANGE) value=(REMOVE) {
                            (t!(ctx, "hex-study-remove"))
                        }
                    }
                }
            }
        }
    }
}

/// The line from `first`, with each variation set in under the move that it replaces.
fn line(page: StudyPage, first: NodeId) -> Markup {
    let tree = page.study.tree();
    let nodes: Vec<_> = tree.line(first).collect();
    html! {
        (button(page, first)) " "
        @for pair in nodes.windows(2) {
            (button(page, pair[1])) " "
            @for other in tree.children(pair[0]).skip(1) {
                div.hex-variation data-variation=(tree[other].step) { (line(page, other)) }
            }
        }
    }
}

fn button(page: StudyPage, id: NodeId) -> Markup {
    let ctx = page.ctx;
    let node = &page.study.tree()[id];
    html! {
        button form=(NODE_FORM) name=(NODE) value=(id)
            aria-current=[(id == page.study.node()).then_some("true")]
        {
            @match node.step {
                _ if id == GameTree::ROOT => (t!(ctx, "hex-step-first")),
                Step::Ply(_) => { small { (node.plies) "." } (wording::step(ctx, node.step)) }
                step => (wording::step(ctx, step)),
            }
            @if !node.comment.is_empty() {
                span role="img" aria-label=(t!(ctx, "hex-comment")) { "*" }
            }
        }
    }
}
