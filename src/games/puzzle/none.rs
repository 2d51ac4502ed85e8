//! Stands in the list of puzzles until it has another. There is no value of this type.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::games::{Library, Ready};

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub enum NoPuzzle {}

impl Puzzle for NoPuzzle {
    const KIND: &'static str = "no-puzzles";
    type Game = crate::games::codebreaker::Codebreaker;
    type Rules = ();
    type Question = ();
    type Answer = ();
    type AnswerError = ();
    type Maker = Ready<Vec<Self>>;

    fn maker(_: &(), _: u64, _: &Arc<Library>) -> Option<Self::Maker> {
        None
    }
    fn dailies() -> Vec<(&'static str, ())> {
        Vec::new()
    }
    fn question(&self) {}
    fn mark(&self, _: &()) -> Result<i32, ()> {
        match *self {}
    }
    fn top_points(&self) -> i32 {
        match *self {}
    }
}
