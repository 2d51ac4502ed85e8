//! Plays the branches of a file into a game tree, and checks every move against the rules.

use super::property::{Property, colour};
use super::syntax::Branch;
use super::{File, FormatError, ReadError, quoted};
use crate::games::hex::tree::{GameTree, MAX_VARIATIONS, NodeId, Step};
use crate::games::hex::{Cell, Colour, Move, MoveError, Ply, Position, Start, Transcript};

/// Where the program that wrote a file departs from the usual.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// Whether `W` is Red.
    pub is_reversed: bool,
    /// Whether `swap-pieces` means a swap of sides.
    pub swaps_sides: bool,
}

/// The game whose main line is the first of `branches`. A fault in that line refuses it, while a
/// variation is only cut off at its fault.
pub fn read(branches: &[Branch], empty: Start, dialect: Dialect) -> Result<File, ReadError> {
    let mut reader = TreeReader {
        branches,
        dialect,
        may_swap: empty.swap,
        tree: GameTree::new(empty),
        forks_left: MAX_VARIATIONS,
        is_abridged: false,
    };
    let mover = reader.first_mover(&branches[0].properties).unwrap_or(Colour::Red);
    let start = Start { mover, ..empty };
    reader.tree = GameTree::new(start);
    let end = reader.follow(0, Cursor { node: GameTree::ROOT, position: Position::new(start) })?;
    let TreeReader { tree, is_abridged, .. } = reader;
    let transcript = Transcript::new(&end.position, tree[end.node].step.ending());
    Ok(File { transcript, tree, names: Default::default(), date: None, is_abridged })
}

struct TreeReader<'a> {
    branches: &'a [Branch],
    dialect: Dialect,
    /// Whether the file's rules leave room for a swap.
    may_swap: bool,
    tree: GameTree,
    /// How many more variations are looked at, whether or not they turn out to hold anything.
    forks_left: usize,
    is_abridged: bool,
}

/// How far a branch has been played.
#[derive(Clone)]
struct Cursor {
    node: NodeId,
    position: Position,
}

impl TreeReader<'_> {
    /// Plays the branch at `index`, and then its variations, so that it is the first child at each
    /// fork. Returns where the branch ends.
    fn follow(&mut self, index: usize, mut cursor: Cursor) -> Result<Cursor, ReadError> {
        let Branch { properties, forks } = &self.branches[index];
        let mut forks = forks.clone();
        forks.sort_unstable();
        let mut forks = forks.into_iter().peekable();
        let mut variations = Vec::new();
        let mut done = 0;
        let are_one_set_up = |one: &Property, next: &Property| {
            one.node == next.node && one.setting().and(next.setting()).is_some()
        };
        let played = properties.chunk_by(are_one_set_up).try_for_each(|chunk| {
            while let Some((_, branch)) =
                forks.next_if(|&(at, _)| at == done && self.forks_left > 0)
            {
                self.forks_left -= 1;
                variations.push((branch, cursor.clone()));
            }
            done += chunk.len();
            let (first, later) = (&chunk[0], &properties[done..]);
            match first.setting() {
                Some(_) => self.set_up(&mut cursor, chunk, later),
                None => self.take(&mut cursor, first, later).map_err(|cause| first.error(cause)),
            }
        });
        self.is_abridged |= forks.next().is_some();
        for (branch, fork) in variations {
            // With no step after the fork, a variation would pass for more of the game itself.
            let is_after_the_game = index == 0 && fork.node == cursor.node;
            if is_after_the_game || self.follow(branch, fork).is_err() {
                self.is_abridged = true;
            }
        }
        played.map(|()| cursor)
    }

    /// Plays one property that is no part of a set-up.
    fn take(
        &mut self,
        cursor: &mut Cursor,
        property: &Property,
        later: &[Property],
    ) -> Result<(), FormatError> {
        if property.name == "C" {
            self.is_abridged |= self.tree.append_comment(cursor.node, &property.value).is_err();
        } else if property.name == "PL" {
            let mover = colour(&property.value)
                .ok_or_else(|| FormatError::InvalidPlayer(quoted(&property.value)))?;
            // Who begins was settled with the set-up.
            if !cursor.position.plies().is_empty() {
                self.give_turn_to(cursor, mover)?;
            }
        } else if let Some(mover) = self.mover(property) {
            let step = self.step(cursor, mover, property, later)?;
            self.add(cursor, step)?;
        }
        Ok(())
    }

    fn mover(&self, property: &Property) -> Option<Colour> {
        property
            .mover()
            .map(|colour| if self.dialect.is_reversed { colour.other() } else { colour })
    }

    /// The step that a move by `mover` stands for, once it is that colour's turn.
    fn step(
        &mut self,
        cursor: &mut Cursor,
        mover: Colour,
        property: &Property,
        later: &[Property],
    ) -> Result<Step, FormatError> {
        if let Some(why) = property.forfeit() {
            return Ok(Step::Forfeit { by: mover, why });
        }
        match property.value.to_ascii_lowercase().as_str() {
            "swap" | "swap-pieces" | "swap-sides" if mover != cursor.position.mover() => {
                Err(MoveError::OutOfTurn.into())
            }
            word @ ("swap" | "swap-pieces" | "swap-sides") => {
                let swap = cursor.position.resolve(Move::Swap)?;
                // benzene writes `swap-pieces` for sides too. The same colour then moves again.
                let next_mover = later.iter().find_map(Property::mover);
                let means_sides = word == "swap-sides"
                    || self.dialect.swaps_sides
                    || next_mover == property.mover();
                Ok(if means_sides { Step::SwapSides } else { Step::Ply(swap) })
            }
            "" | "pass" => {
                self.give_turn_to(cursor, mover)?;
                Ok(Step::Ply(cursor.position.resolve_pass()?))
            }
            _ => {
                self.give_turn_to(cursor, mover)?;
                try_cell(&cursor.position, property.cell()?, property.name.starts_with('H'))
            }
        }
    }

    /// If a colour moves twice in a row, the other has passed.
    fn give_turn_to(&mut self, cursor: &mut Cursor, mover: Colour) -> Result<(), FormatError> {
        if cursor.position.mover() == mover {
            return Ok(());
        }
        match cursor.position.resolve_pass() {
            Err(MoveError::DarkPass) => Err(MoveError::OutOfTurn.into()),
            pass => self.add(cursor, Step::Ply(pass?)),
        }
    }

    fn add(&mut self, cursor: &mut Cursor, step: Step) -> Result<(), FormatError> {
        self.require_open(cursor)?;
        cursor.node = self.tree.add(cursor.node, step)?;
        step.apply(&mut cursor.position, self.may_swap);
        Ok(())
    }

    /// Nothing follows a resignation.
    fn require_open(&self, cursor: &Cursor) -> Result<(), FormatError> {
        match self.tree[cursor.node].step {
            Step::Forfeit { .. } => Err(MoveError::Over.into()),
            _ => Ok(()),
        }
    }

    /// Sets up or clears the cells of one node's `settings`. Play starts anew from there.
    fn set_up(
        &mut self,
        cursor: &mut Cursor,
        settings: &[Property],
        later: &[Property],
    ) -> Result<(), ReadError> {
        let first = &settings[0];
        let variant = cursor.position.start().variant;
        if variant.is_dark() {
            return Err(first.error(FormatError::DarkSetup));
        }
        let before = *cursor.position.board();
        let mut board = before;
        for setting in settings {
            let cell = setting.cell().map_err(|cause| setting.error(cause))?;
            board.size().check(cell).map_err(|cause| setting.error(cause.into()))?;
            board.set(cell, setting.setting().flatten());
        }
        let mover = self.first_mover(later).unwrap_or(cursor.position.mover());
        let start = Start::set_up(variant, self.may_swap, board, mover);
        if first.node == 0 {
            self.tree = GameTree::new(start);
        } else if board == before {
            return Ok(());
        } else {
            self.require_open(cursor).map_err(|cause| first.error(cause))?;
            let added = self.tree.add_set_up(cursor.node, &before, start);
            cursor.node = added.map_err(|cause| first.error(cause.into()))?;
        }
        cursor.position = Position::new(start);
        Ok(())
    }

    /// Either colour may begin after a set-up: the one that moves first in `later`, or else the one
    /// that `PL` names.
    fn first_mover(&self, later: &[Property]) -> Option<Colour> {
        let mut later = later.iter().take_while(|property| property.setting().is_none());
        let mut moves = later.clone().filter(|property| property.forfeit().is_none());
        let named = || later.find(|it| it.name == "PL").and_then(|it| colour(&it.value));
        moves.find_map(|property| self.mover(property)).or_else(named)
    }
}

fn try_cell(position: &Position, cell: Cell, is_hit: bool) -> Result<Step, FormatError> {
    match (position.resolve(Move::Try(cell))?, is_hit) {
        (Ply::Stone(_), true) => Err(FormatError::FalseHit(cell)),
        (Ply::Hit(_), false) => Err(MoveError::Taken(cell).into()),
        (ply, _) => Ok(Step::Ply(ply)),
    }
}
