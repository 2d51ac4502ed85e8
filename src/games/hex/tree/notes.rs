//! The comments and variations of one line of a tree, by the numbers of its moves.
//!
//! The game's moves count from its last set-up, so all that comes before that belongs to its start.

use std::collections::BTreeMap;

use super::{FullError, GameTree, Node, NodeId, Step};

/// What parts two comments on one position.
const PARAGRAPH: &str = "\n\n";

impl GameTree {
    /// Each node of the line from `first`, with the number of moves that have been played there.
    fn numbered(&self, first: NodeId) -> impl Iterator<Item = (usize, NodeId)> {
        let set_up = self.line(first).filter(|&id| matches!(self[id].step, Step::SetUp { .. }));
        let start = set_up.last().filter(|_| first == Self::ROOT).unwrap_or(first);
        self.line(first).map(move |id| (if id < start { 0 } else { self[id].plies }, id))
    }

    /// Whether the tree holds more than moves in a row: a variation, a comment or set-up stones.
    pub fn has_notes(&self) -> bool {
        let is_set_up =
            |node: &Node| matches!(node.step, Step::SetUp { board, .. } if board.count() > 0);
        self.usage.variations + self.usage.comment_bytes > 0 || self.nodes.iter().any(is_set_up)
    }

    /// The last node of the main line at which no more than `plies` moves have been played.
    pub fn node_after(&self, plies: usize) -> NodeId {
        let reached = self.numbered(Self::ROOT).take_while(|&(number, _)| number <= plies);
        reached.last().map_or(Self::ROOT, |(_, id)| id)
    }

    /// The comments on the line from `first`, by the number of moves that have been played.
    pub fn comments(&self, first: NodeId) -> BTreeMap<usize, String> {
        let mut comments = BTreeMap::<usize, String>::new();
        for (number, id) in self.numbered(first).filter(|&(_, id)| !self[id].comment.is_empty()) {
            let comment = comments.entry(number).or_default();
            *comment = joined(comment, &self[id].comment);
        }
        comments
    }

    /// The variations that leave the line from `first`: the number of the move that each replaces,
    /// and its own first node.
    pub fn variations(&self, first: NodeId) -> Vec<(usize, NodeId)> {
        let others = |(number, id)| self.children(id).skip(1).map(move |other| (number + 1, other));
        self.numbered(first).flat_map(others).collect()
    }

    /// Adds `text` to the comment of a node.
    pub(in crate::games::hex) fn append_comment(
        &mut self,
        id: NodeId,
        text: &str,
    ) -> Result<(), FullError> {
        self.set_comment(id, joined(&self[id].comment, text))
    }
}

fn joined(first: &str, second: &str) -> String {
    if first.is_empty() { second.to_owned() } else { [first, second].join(PARAGRAPH) }
}
