//! The part of any game's review that says which of the reader's moves became drills.

use maud::{Markup, html};

use super::GamePages;
use crate::base::ids::GameKey;
use crate::web::http::{RequestContext, WebError};
use crate::web::ui::parts::line;
use crate::web::ui::paths;
use crate::wording::t;

/// It is empty for someone who did not play, and until the game has been assessed. A review that
/// `is_done` waits a little for that, since the assessment builds on it. `move_of` finds the
/// number of the move that was made in a drill's position.
pub async fn from_game<G: GamePages>(
    request: &RequestContext,
    game: GameKey,
    is_done: bool,
    move_of: impl Fn(&str) -> Option<usize>,
) -> Result<Markup, WebError> {
    let ctx = &request.page;
    if !is_done || !ctx.is_offered::<G>() {
        return Ok(Markup::default());
    }
    request.jobs().catch_up().await;
    let drills = request.app().drills.of(request.player_id()).await?.concat();
    let own = drills.into_iter().filter(|drill| drill.game == Some(game));
    let mut moves: Vec<_> =
        own.filter_map(|drill| Some((move_of(&drill.position)?, drill.position))).collect();
    moves.sort();
    Ok(html! {
        @if !moves.is_empty() {
            section.card #drills {
                h2 { (t!(ctx, "review-drills")) }
                ul.lines {
                    @for (number, position) in moves {
                        @let (task, _) = G::drill_task(ctx, &position).unwrap_or_default();
                        @let title = t!(ctx, "review-drill-move", number = number);
                        @let hint = html! { span data-drill=(number) { (task) } };
                        @let drill = paths::DRILL.of(G::KIND, position);
                        (line(ctx, drill, html! { (number) }, &title, hint))
                    }
                }
            }
        }
    })
}
