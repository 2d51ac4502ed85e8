//! The dailies that there are. A game may have several, such as one for each language.

use std::sync::LazyLock;

use super::{Game, each_same_deal};

/// A series with one deal a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Daily {
    /// As [`Game::dailies`] has it.
    pub name: &'static str,
    /// Its [`Game::KIND`].
    pub kind: &'static str,
}

static ALL: LazyLock<Vec<Daily>> = LazyLock::new(|| {
    let mut all = Vec::new();
    each_same_deal!(G => all.extend(Daily::of_game::<G>().map(|(daily, _)| daily)));
    all
});

impl Daily {
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().copied()
    }

    /// The dailies of `G`, with their rules.
    pub fn of_game<G: Game>() -> impl Iterator<Item = (Self, G::Rules)> {
        G::dailies().into_iter().map(|(name, rules)| (Self { name, kind: G::KIND }, rules))
    }

    /// The daily of a game that has only one, which has the game's own name.
    pub const fn only<G: Game>() -> Self {
        Self { name: G::KIND, kind: G::KIND }
    }

    /// The daily that is played by these `rules`, if there is one.
    pub fn by_rules<G: Game>(rules: &G::Rules) -> Option<Self> {
        Self::of_game::<G>().find(|(_, own)| own == rules).map(|(daily, _)| daily)
    }

    /// What follows the slash in its name, such as a language, if its game has several.
    pub fn variant(self) -> Option<&'static str> {
        Some(self.name.split_once('/')?.1)
    }

    /// Its rules, where `G` is its game.
    pub fn rules<G: Game>(self) -> G::Rules {
        let own = Self::of_game::<G>().find(|(daily, _)| *daily == self);
        own.map(|(_, rules)| rules).unwrap_or_default()
    }
}
