//! The one list of games, in the order that a site offers them by default, and of their puzzles.

use super::Game;

/// Evaluates `$body` for each game in turn, with `$game` as its type. A new game is added here.
macro_rules! each_game {
    ($game:ident => $body:expr) => {
        [
            {
                type $game = $crate::games::codebreaker::Codebreaker;
                $body
            },
            {
                type $game = $crate::games::words::Words;
                $body
            },
            {
                type $game = $crate::games::hex::Hex;
                $body
            },
        ]
    };
}
pub(crate) use each_game;

/// Runs `$body` for each kind of puzzle in turn, with `$puzzle` as its type.
macro_rules! each_puzzle {
    ($puzzle:ident => $body:expr) => {{
        {
            type $puzzle = $crate::games::words::puzzle::WordsPuzzle;
            $body;
        }
        {
            type $puzzle = $crate::games::hex::puzzle::HexPuzzle;
            $body;
        }
    }};
}
pub(crate) use each_puzzle;

/// Runs `$body` for each game in which all can play the same deal, each alone.
macro_rules! each_same_deal {
    ($game:ident => $body:expr) => {{
        {
            type $game = $crate::games::codebreaker::Codebreaker;
            $body;
        }
        $crate::games::each_puzzle!(P => {
            type $game = $crate::games::puzzle::PuzzleSet<P>;
            $body;
        });
    }};
}
pub(crate) use each_same_deal;

/// Evaluates `$body` for the one in the list `$each` whose `$trait` has the `KIND` `$kind`, or
/// gives `None`.
macro_rules! find_game {
    ($each:ident, $trait:path, $kind:expr, $game:ident => $body:expr) => {{
        let kind: &str = $kind;
        let mut result = None;
        $crate::games::$each!($game => if kind == <$game as $trait>::KIND {
            result = Some($body);
        });
        result
    }};
}
pub(crate) use find_game;

/// Evaluates `$body` for the game whose [`Game::KIND`] is `$kind`, or gives `None`.
macro_rules! with_game {
    ($($rest:tt)*) => { $crate::games::find_game!(each_game, $crate::games::Game, $($rest)*) };
}
pub(crate) use with_game;

/// Like [`with_game`], among the games of [`each_same_deal`].
macro_rules! with_same_deal {
    ($($rest:tt)*) => { $crate::games::find_game!(each_same_deal, $crate::games::Game, $($rest)*) };
}
pub(crate) use with_same_deal;

/// Like [`with_game`], for the puzzle whose sets have that kind.
macro_rules! with_puzzle {
    ($($rest:tt)*) => {
        $crate::games::find_game!(each_puzzle, $crate::games::puzzle::Puzzle, $($rest)*)
    };
}
pub(crate) use with_puzzle;

/// Like [`with_game`], among all that a table can hold: the games, and the sets of their puzzles.
macro_rules! with_kind {
    ($kind:expr, $game:ident => $body:expr) => {{
        let kind: &str = $kind;
        match $crate::games::with_game!(kind, $game => $body) {
            None => $crate::games::with_puzzle!(kind, P => {
                type $game = $crate::games::puzzle::PuzzleSet<P>;
                $body
            }),
            result => result,
        }
    }};
}
pub(crate) use with_kind;

/// The [`Game::FAMILY`] of a kind.
pub(crate) fn family_of(kind: &str) -> Option<&'static str> {
    with_kind!(kind, G => G::FAMILY)
}

/// The kind in which all play the same deal of the game `family`: that game, or its puzzles.
pub(crate) fn same_deal_kind(family: &str) -> Option<&'static str> {
    let mut kind = None;
    each_same_deal!(G => kind = kind.or((G::FAMILY == family).then_some(G::KIND)));
    kind
}
