//! A game with its variations and comments, as SGF's game tree holds it.

mod notes;

use std::fmt;
use std::str::FromStr;

use super::{Board, Colour, Ending, Ply, Position, Start, Transcript, Variant};
use crate::games::Forfeit;

/// A link holds a whole tree, and with these limits it stays under the 8 KB that proxies allow.
/// Each stone that a set-up changes counts as a step.
pub const MAX_STEPS: usize = 1_200;
pub const MAX_VARIATIONS: usize = 100;
pub const MAX_COMMENT_BYTES: usize = 4_000;

/// What leads from one position of a tree to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Ply(Ply),
    /// The players change colours, and the board stays as it is.
    SwapSides,
    /// Stones are placed and removed freely, and play starts anew from there.
    SetUp {
        board: Board,
        mover: Colour,
    },
    Forfeit {
        by: Colour,
        why: Forfeit,
    },
}

/// A node's place in its tree, in the order in which SGF writes the nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub step: Step,
    pub comment: String,
    /// How many plies have been played since the last set-up.
    pub plies: usize,
    depth: usize,
    /// How many of the [`MAX_STEPS`] it takes.
    cost: usize,
}

/// A tree whose root is a set-up. A node's first child goes on with its line, and each other child
/// begins a variation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTree {
    variant: Variant,
    /// In preorder, so that a node's descendants follow it directly.
    nodes: Vec<Node>,
    usage: Usage,
}

/// How much of each limit a tree has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Usage {
    steps: usize,
    variations: usize,
    comment_bytes: usize,
}

/// The tree has no room for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FullError {
    #[error("a game holds at most {MAX_STEPS} moves and set-up stones")]
    Steps,
    #[error("a game holds at most {MAX_VARIATIONS} variations")]
    Variations,
    #[error("a game holds at most {MAX_COMMENT_BYTES} bytes of comments")]
    Comments,
}

impl GameTree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(Start { variant, board, mover, .. }: Start) -> Self {
        let step = Step::SetUp { board, mover };
        let root = Node { step, comment: String::new(), plies: 0, depth: 0, cost: board.count() };
        let nodes = vec![root];
        Self { variant, usage: Usage::of(&nodes), nodes }
    }

    /// The tree of one game, with no variations.
    pub fn of(game: &Transcript) -> Self {
        let mut tree = Self::new(game.start());
        let mut steps: Vec<_> = game.plies().iter().copied().map(Step::Ply).collect();
        if game.swapped_sides() {
            steps.insert(1, Step::SwapSides);
        }
        for (parent, step) in steps.into_iter().enumerate() {
            tree.add(NodeId(parent), step).expect("a tree has room for the longest game");
        }
        tree
    }

    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.0)
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.nodes[..id.0].iter().rposition(|node| node.depth < self[id].depth).map(NodeId)
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        let next = NodeId(id.0 + 1);
        self.get(next).filter(|node| node.depth > self[id].depth).map(|_| next)
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        let next = NodeId(self.end(id));
        self.get(next).filter(|node| node.depth == self[id].depth).map(|_| next)
    }

    /// The index after the last of a node's descendants.
    fn end(&self, id: NodeId) -> usize {
        let later = self.nodes[id.0 + 1..].iter();
        id.0 + 1 + later.take_while(|node| node.depth > self[id].depth).count()
    }

    /// `first`, and the first child at each step from there. From the root it is the main line.
    pub fn line(&self, first: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(first), |&id| self.first_child(id))
    }

    /// The last node of the line that goes on from `id`.
    pub fn leaf(&self, id: NodeId) -> NodeId {
        self.line(id).last().unwrap_or(id)
    }

    /// The nodes from the root to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = std::iter::successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    pub fn is_on_main_line(&self, id: NodeId) -> bool {
        self[id].depth == id.0
    }

    /// Whether any line has a swap, of pieces or of sides.
    pub fn has_swap(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node.step, Step::Ply(Ply::Swap) | Step::SwapSides))
    }

    /// The game up to `id`, from its last set-up. `swap` says whether the swap rule holds.
    pub fn position(&self, id: NodeId, swap: bool) -> Position {
        let size = self.root_board().size();
        let mut position = Position::new(Start::new(size, self.variant, swap));
        for id in self.path(id) {
            self[id].step.apply(&mut position, swap);
        }
        position
    }

    fn root_board(&self) -> Board {
        match self[Self::ROOT].step {
            Step::SetUp { board, .. } => board,
            _ => unreachable!("the root is a set-up"),
        }
    }

    /// Adds a legal `step` that is no set-up, as the last child of `parent`.
    pub(super) fn add(&mut self, parent: NodeId, step: Step) -> Result<NodeId, FullError> {
        let plies = self[parent].plies + usize::from(matches!(step, Step::Ply(_)));
        self.insert(parent, step, plies, 1)
    }

    /// Adds a set-up as the last child of `parent`, where the stones stand as on `before`.
    pub(super) fn add_set_up(
        &mut self,
        parent: NodeId,
        before: &Board,
        Start { board, mover, .. }: Start,
    ) -> Result<NodeId, FullError> {
        self.insert(parent, Step::SetUp { board, mover }, 0, board.changes_from(before).count())
    }

    fn insert(
        &mut self,
        parent: NodeId,
        step: Step,
        plies: usize,
        cost: usize,
    ) -> Result<NodeId, FullError> {
        let variations = self.usage.variations + usize::from(self.first_child(parent).is_some());
        self.usage =
            Usage { steps: self.usage.steps + cost, variations, ..self.usage }.checked()?;
        let depth = self[parent].depth + 1;
        let index = self.end(parent);
        self.nodes.insert(index, Node { step, comment: String::new(), plies, depth, cost });
        Ok(NodeId(index))
    }

    pub(super) fn set_comment(&mut self, id: NodeId, text: String) -> Result<(), FullError> {
        let comment_bytes = self.usage.comment_bytes - self[id].comment.len() + text.len();
        self.usage = Usage { comment_bytes, ..self.usage }.checked()?;
        self.nodes[id.0].comment = text;
        Ok(())
    }

    /// Removes a node with its descendants, and returns its parent. The root stays.
    pub(super) fn remove(&mut self, id: NodeId) -> NodeId {
        let Some(parent) = self.parent(id) else { return id };
        self.nodes.drain(id.0..self.end(id));
        self.usage = Usage::of(&self.nodes);
        parent
    }

    /// Makes the line through `id` the main line, and returns that node's new id.
    pub(super) fn promote(&mut self, mut id: NodeId) -> NodeId {
        while let Some(fork) = self.path(id).into_iter().find(|&id| !self.is_on_main_line(id)) {
            // On the main line, a node's index is its depth.
            let first = self[fork].depth;
            let end = self.end(fork);
            self.nodes[first..end].rotate_left(fork.0 - first);
            id = NodeId(id.0 - (fork.0 - first));
        }
        id
    }
}

impl std::ops::Index<NodeId> for GameTree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Usage {
    fn of(nodes: &[Node]) -> Self {
        Self {
            steps: nodes.iter().map(|node| node.cost).sum(),
            variations: nodes.windows(2).filter(|pair| pair[1].depth <= pair[0].depth).count(),
            comment_bytes: nodes.iter().map(|node| node.comment.len()).sum(),
        }
    }

    fn checked(self) -> Result<Self, FullError> {
        if self.steps > MAX_STEPS {
            Err(FullError::Steps)
        } else if self.variations > MAX_VARIATIONS {
            Err(FullError::Variations)
        } else if self.comment_bytes > MAX_COMMENT_BYTES {
            Err(FullError::Comments)
        } else {
            Ok(self)
        }
    }
}

impl Step {
    /// How the game ends by this step, if it is a forfeit.
    pub fn ending(self) -> Option<Ending> {
        let Self::Forfeit { by, why } = self else { return None };
        Some(Ending::Forfeited { winner: by.other(), why })
    }

    /// Takes this step from `position`, where it is legal under the rule `swap`.
    pub(super) fn apply(self, position: &mut Position, swap: bool) {
        match self {
            Self::Ply(ply) => position.apply(ply),
            Self::SwapSides => position.swap_sides().expect("it was legal when it was added"),
            Self::SetUp { board, mover } => {
                let variant = position.start().variant;
                *position = Position::new(Start::set_up(variant, swap, board, mover));
            }
            Self::Forfeit { .. } => {}
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ply(ply) => ply.fmt(out),
            Self::SwapSides => out.write_str("swap-sides"),
            Self::SetUp { .. } => out.write_str("set-up"),
            Self::Forfeit { why: Forfeit::Resigned, .. } => out.write_str("resign"),
            Self::Forfeit { .. } => out.write_str("forfeit"),
        }
    }
}

impl NodeId {
    /// How many nodes come before it.
    pub fn index(self) -> usize {
        self.0
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for NodeId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
