//! A study: a game tree with a cursor in it, and the changes that the study board can make.

use super::line::Line;
use super::sgf::File;
use super::tree::{FullError, GameTree, NodeId, Step};
use super::{Board, Cell, Colour, Move, MoveError, Ply, Position, Start, Transcript};

/// An open game with its variations and comments, and the node that is shown.
#[derive(Clone)]
pub struct Study {
    file: File,
    node: NodeId,
    /// The position at that node. A swap is on offer in it, whatever rule the file states.
    position: Position,
}

/// Why a study cannot be changed so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StudyError {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Full(#[from] FullError),
}

impl Study {
    /// The study of `file` at `node`, if it has that node. Of a dark game it has the line through
    /// that node alone, with all the stones shown.
    pub fn new(file: File, node: NodeId) -> Option<Self> {
        let plies = file.tree.get(node)?.plies;
        if file.transcript.start().variant.is_dark() {
            let game = Transcript::new(&file.tree.position(file.tree.leaf(node), false), None);
            return Some(Self::of_line(&Line::of(&game, plies)));
        }
        Some(Self { position: file.tree.position(node, true), file, node })
    }

    pub fn of_line(line: &Line) -> Self {
        let file = line.clone().into_file();
        let node = file.tree.node_after(line.cursor());
        Self { position: file.tree.position(node, true), file, node }
    }

    /// The whole study as a line, if a line can hold all of it. Each node is then one of its plies.
    pub fn as_line(&self) -> Option<Line> {
        let line = Line::of(&self.file.transcript, self.tree()[self.node].plies);
        let has_only_plies = self.tree().nodes().len() == line.plies().len() + 1;
        (has_only_plies && line.clone().into_file() == self.file).then_some(line)
    }

    /// The line through the cursor, without the variations and comments.
    pub fn current_line(&self) -> Line {
        let is_set_up = |&id: &NodeId| matches!(self.tree()[id].step, Step::SetUp { .. });
        let onward = self.tree().line(self.node).skip(1).take_while(|id| !is_set_up(id));
        let end = self.tree().position(onward.last().unwrap_or(self.node), true);
        Line::of(&Transcript::new(&end, None), self.position.plies().len())
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn tree(&self) -> &GameTree {
        &self.file.tree
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each stone that was played since the last set-up, with the number of its move.
    pub fn numbered_stones(&self) -> Vec<(Cell, usize)> {
        let mut stones: Vec<(Cell, usize)> = Vec::new();
        for (&ply, number) in self.position.plies().iter().zip(1..) {
            match ply {
                Ply::Stone(cell) => stones.push((cell, number)),
                Ply::Swap => stones = stones.iter().map(|it| (it.0.mirrored(), number)).collect(),
                Ply::Hit(_) | Ply::Pass => {}
            }
        }
        stones
    }

    /// Plays a move, or passes for `None`. It follows the tree if that has the move, and otherwise
    /// adds it, as a variation if the line went on.
    pub fn play(&mut self, attempt: Option<Move>) -> Result<(), StudyError> {
        let step = Step::Ply(match attempt {
            Some(attempt) => self.position.resolve(attempt)?,
            None => self.position.resolve_pass()?,
        });
        let parent = self.open_node();
        let known = self.tree().children(parent).find(|&child| self.tree()[child].step == step);
        self.edit(|tree| known.map_or_else(|| tree.add(parent, step), Ok))
    }

    /// Puts a stone on `cell` whoever's turn it is, or clears the cell.
    pub fn set_stone(&mut self, cell: Cell, stone: Option<Colour>) -> Result<(), StudyError> {
        let mut board = *self.position.board();
        board.size().check(cell)?;
        board.set(cell, stone);
        self.set_up(board, self.position.mover())
    }

    /// Gives the turn to the other colour: as part of a set-up that is under way, or by a pass.
    pub fn switch_turn(&mut self) -> Result<(), StudyError> {
        match self.is_setting_up() {
            true => self.set_up(*self.position.board(), self.position.mover().other()),
            false => self.play(None),
        }
    }

    /// Whether the cursor is on a set-up from which nothing has been played, so that it can change.
    fn is_setting_up(&self) -> bool {
        matches!(self.tree()[self.node].step, Step::SetUp { .. })
            && self.tree().first_child(self.node).is_none()
    }

    fn set_up(&mut self, board: Board, mover: Colour) -> Result<(), StudyError> {
        let start = Start { board, mover, ..self.position.start() };
        let node = self.open_node();
        let is_changed_in_place = self.is_setting_up();
        self.edit(|tree| {
            let comment = tree[node].comment.clone();
            if is_changed_in_place && node == GameTree::ROOT {
                *tree = GameTree::new(start);
                return tree.set_comment(node, comment).map(|()| node);
            }
            let parent = if is_changed_in_place { tree.remove(node) } else { node };
            let before = *tree.position(parent, true).board();
            let set_up =
                if before == board { parent } else { tree.add_set_up(parent, &before, start)? };
            if is_changed_in_place && !comment.is_empty() {
                tree.append_comment(set_up, &comment)?;
            }
            Ok(set_up)
        })
    }

    /// The node that new steps follow. Nothing can follow a resignation.
    fn open_node(&self) -> NodeId {
        let is_closed = self.tree()[self.node].step.ending().is_some();
        self.tree().parent(self.node).filter(|_| is_closed).unwrap_or(self.node)
    }

    /// Replaces the comment at the cursor.
    pub fn set_comment(&mut self, text: &str) -> Result<(), StudyError> {
        let lines: Vec<_> =
            text.trim().lines().map(|it| it.replace(char::is_whitespace, " ")).collect();
        let node = self.node;
        self.edit(|tree| tree.set_comment(node, lines.join("\n")).map(|()| node))
    }

    /// Removes the step at the cursor, with all that follows it.
    pub fn remove(&mut self) -> Result<(), StudyError> {
        let node = self.node;
        self.edit(|tree| Ok(tree.remove(node)))
    }

    /// Makes the line through the cursor the main line.
    pub fn promote(&mut self) -> Result<(), StudyError> {
        let node = self.node;
        self.edit(|tree| Ok(tree.promote(node)))
    }

    /// Changes the tree, and moves the cursor to the node that `change` returns. If that fails, the
    /// study stays as it was.
    fn edit(
        &mut self,
        change: impl FnOnce(&mut GameTree) -> Result<NodeId, FullError>,
    ) -> Result<(), StudyError> {
        let mut tree = self.tree().clone();
        self.node = change(&mut tree)?;
        self.position = tree.position(self.node, true);
        self.file.set_tree(tree);
        Ok(())
    }
}

#[cfg(test)]
mod tests;
