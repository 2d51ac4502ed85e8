//! Words' side of a tournament's standings and files.

use crate::games::words::{HouseRules, TurnAction, View, Words};
use crate::games::{Seat, Skill};
use crate::web::games::contests::ContestPages;
use crate::web::http::PageContext;
use crate::wording::t;

impl ContestPages for Words {
    const MOVE_COLUMNS: &[&str] = &["rack", "play", "score"];

    fn skill_heading(ctx: &PageContext, _: &HouseRules) -> String {
        t!(ctx, "words-brilliance")
    }

    fn skill_cell(ctx: &PageContext, _: &HouseRules, skill: Skill) -> String {
        ctx.language.decimal(100.0 * (1.0 - skill.lost), 0)
    }

    fn skill_note(ctx: &PageContext, _: &HouseRules) -> String {
        t!(ctx, "words-skill-note")
    }

    fn csv_skill_column(_: &HouseRules) -> &'static str {
        "share_of_points_missed"
    }

    fn moves(view: &View) -> Vec<(Seat, Vec<String>)> {
        let snapshots = view.transcript.iter().flat_map(|transcript| transcript.snapshots());
        let moves = snapshots.filter_map(|snapshot| {
            let turn = snapshot.turn;
            let play = match &turn.action {
                TurnAction::Play(play) => snapshot.board.main_word(play).to_string(),
                TurnAction::Withdrawn(play) => {
                    format!("withdrawn {}", snapshot.board.main_word(play))
                }
                TurnAction::Exchange { tiles, .. } => format!("exchange {tiles}"),
                TurnAction::Pass => "pass".into(),
                TurnAction::LostChallenge => "lost challenge".into(),
                _ => return None,
            };
            let cells = vec![turn.rack.to_string(), play, turn.score.to_string()];
            Some((view.players[turn.player].seat, cells))
        });
        moves.collect()
    }
}
