//! Hex's side of a tournament's standings and files.

use crate::games::hex::{Hex, HouseRules, Ply, View};
use crate::games::{Seat, Skill};
use crate::web::games::contests::ContestPages;
use crate::web::http::PageContext;
use crate::wording::t;

impl ContestPages for Hex {
    const MOVE_COLUMNS: &[&str] = &["cell", "was_hit"];

    fn skill_heading(ctx: &PageContext, _: &HouseRules) -> String {
        t!(ctx, "hex-skill-heading")
    }

    fn skill_cell(ctx: &PageContext, _: &HouseRules, skill: Skill) -> String {
        t!(ctx, "skill-percent", percent = ctx.language.decimal(100.0 * skill.lost, 1))
    }

    fn skill_note(ctx: &PageContext, _: &HouseRules) -> String {
        t!(ctx, "hex-skill-note")
    }

    fn csv_skill_column(_: &HouseRules) -> &'static str {
        "chance_lost_a_move"
    }

    fn moves(view: &View) -> Vec<(Seat, Vec<String>)> {
        let played =
            view.observation.history().iter().filter_map(|(by, seen)| Some((by, seen.ply()?)));
        let cells = |ply: Ply| {
            let attempt = ply.attempt().map(|attempt| attempt.to_string()).unwrap_or_default();
            vec![attempt, matches!(ply, Ply::Hit(_)).to_string()]
        };
        played.map(|(by, ply)| (view.seats[by.index()], cells(ply))).collect()
    }
}
