//! How a game is named and pictured, wherever it is mentioned.

use maud::Markup;

use crate::games::{Game, Level, with_game};
use crate::table::Occupant;
use crate::web::http::PageContext;
use crate::wording::t;

/// A game or variant as the home page offers it.
pub struct GameBox {
    pub name: String,
    pub tagline: String,
    /// SVG elements for a 120×64 view box, to be shown on the wooden background.
    pub picture: Markup,
    /// The rule that selects this variant, as a form field and its value.
    pub rule: Option<(&'static str, &'static str)>,
}

/// A game's names, pictures and guide.
pub trait GameInfo: Game {
    /// The game's own stylesheet, in `assets/static`.
    const STYLESHEET: &'static str;

    /// The site's icon when this game is the first on offer: `NAME.svg`, `NAME-192.png` and
    /// `NAME-512.png` in `assets/static`.
    const ICON: &'static str;

    /// The rule whose values are the [variants](crate::games::Daily::variant) of its daily, if it
    /// has several.
    const DAILY_FIELD: Option<&'static str> = None;

    /// All that a page of the game needs.
    fn stylesheets() -> Vec<&'static str> {
        vec![Self::STYLESHEET]
    }

    fn title(ctx: &PageContext) -> String;

    /// The name that covers all its variants.
    fn family(ctx: &PageContext) -> String {
        Self::title(ctx)
    }

    /// The variant that `rules` select, with its size, such as Rex 9×9.
    fn variant(ctx: &PageContext, rules: &Self::Rules) -> String;

    /// A game's [`Game::scores`] in a few words, the reader's first.
    fn scores_in_words(ctx: &PageContext, scores: &[i32]) -> String;

    /// The name of the variant that `rules` select, without its size.
    fn title_by(ctx: &PageContext, _rules: &Self::Rules) -> String {
        Self::title(ctx)
    }

    /// The name of the rating pool that `rules` are in.
    fn pool_name(ctx: &PageContext, rules: &Self::Rules) -> String {
        Self::title_by(ctx, rules)
    }

    /// The name of the game's daily contest, if it has one.
    fn daily_title(ctx: &PageContext) -> String {
        Self::title(ctx)
    }

    /// A box for each variant that has a name of its own, the default first.
    fn boxes(ctx: &PageContext) -> Vec<GameBox>;

    fn how_to_play(ctx: &PageContext) -> Markup;

    fn robot_name(ctx: &PageContext, level: Level) -> String;

    /// What `who` is called on a page.
    fn name(ctx: &PageContext, who: &Occupant) -> String {
        match who {
            Occupant::Person { name } => name.to_string(),
            Occupant::Unnamed => t!(ctx, "unnamed-player"),
            Occupant::Numbered { number } => t!(ctx, "player-number", number = (*number)),
            Occupant::Robot { level, number: 1 } => Self::robot_name(ctx, *level),
            Occupant::Robot { level, number } => {
                format!("{} ({number})", Self::robot_name(ctx, *level))
            }
        }
    }
}

/// The kind and the name of each game that the site offers, in its order.
pub fn offered_games(ctx: &PageContext) -> Vec<(&'static str, String)> {
    let kinds = ctx.branding.games.kinds().iter();
    kinds.filter_map(|kind| with_game!(kind, G => (G::KIND, G::family(ctx)))).collect()
}

/// The site in a sentence, for search engines, link previews and the manifest.
pub fn site_description(ctx: &PageContext) -> String {
    let names = offered_games(ctx).into_iter().map(|(_, name)| name);
    t!(ctx, "site-tagline", games = ctx.language.list(names))
}
