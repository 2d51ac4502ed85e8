//! What the site needs from a game.

use actix_web::web::ServiceConfig;
use maud::Markup;

use super::{Regions, Scene};
use crate::app::tables::Finished;
use crate::games::{Game, Level, Seat};
use crate::table::{Policy, TableView, Who};
use crate::web::http::{Fields, Reader, Reply, Visit, WebError};
use crate::web::ui::rule_fields::RuleField;
use crate::wording::t;

/// A game's pages and wording. Nothing here is ever given the game's state.
pub trait GameUi: Game {
    /// The game's own stylesheet, in `assets/static`.
    const STYLESHEET: &'static str;

    /// What a table's page shows beyond the view, such as the player's streak.
    type Extras: Default;

    fn title(reader: &Reader) -> String;

    /// One line that says what the game is.
    fn tagline(reader: &Reader) -> String;

    /// A small picture of the game, for decoration.
    fn emblem(reader: &Reader) -> Markup;

    fn how_to_play(reader: &Reader) -> Markup;

    fn robot_name(reader: &Reader, level: Level) -> String;

    /// The rules that matter in `policy`. The form, the summary and the log are all drawn from these.
    fn rule_fields(reader: &Reader, rules: &Self::Rules, policy: Policy) -> Vec<RuleField>;

    /// Values for the field `preset`, with their labels.
    fn presets(_reader: &Reader) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// `rules` as changed by `fields`, or a sentence on what is wrong.
    fn read_rules(
        reader: &Reader,
        rules: &Self::Rules,
        fields: &Fields,
    ) -> Result<Self::Rules, String>;

    fn read_move(view: &Self::View, fields: &Fields) -> Result<Self::Move, Self::Illegal>;

    /// Why a move or a change of rules was refused, in a sentence.
    fn explain(reader: &Reader, view: Option<&Self::View>, illegal: &Self::Illegal) -> String;

    async fn extras(_visit: &Visit, _table: &TableView<Self>) -> Result<Self::Extras, WebError> {
        Ok(Self::Extras::default())
    }

    /// The board, with the move form when it is the viewer's turn. It holds at least one region.
    fn board(scene: &Scene<Self>, regions: &mut Regions) -> Markup;

    /// What stands under the buttons once the game is over.
    fn afterword(_scene: &Scene<Self>) -> Markup {
        Markup::default()
    }

    /// What everyone may know of a player, to stand beside their name.
    fn progress(reader: &Reader, view: &Self::View, seat: Seat) -> Markup;

    /// What a screen reader is told of the latest move, before whose turn it is.
    fn announcement(_scene: &Scene<Self>) -> String {
        String::new()
    }

    /// What stands under the solo button, given the rules that it would start.
    async fn start_page_section(_visit: &Visit, _rules: &Self::Rules) -> Result<Markup, WebError> {
        Ok(Markup::default())
    }

    /// The game's part of the record page.
    async fn record_section(_visit: &Visit) -> Result<Markup, WebError> {
        Ok(Markup::default())
    }

    /// The page at `/r/KEY`.
    async fn review(visit: &Visit, game: Finished<Self>, query: &Fields) -> Reply;

    /// The game's own part of a line in a player's download.
    fn export(game: &Finished<Self>) -> serde_json::Value;

    fn routes(_routes: &mut ServiceConfig) {}

    /// What `who` is called on a page.
    fn name(reader: &Reader, who: &Who) -> String {
        match who {
            Who::Person { name } => name.to_string(),
            Who::Unnamed => t!(reader, "unnamed-player"),
            Who::Robot { level, twin: 1 } => Self::robot_name(reader, *level),
            Who::Robot { level, twin } => format!("{} ({twin})", Self::robot_name(reader, *level)),
        }
    }
}
