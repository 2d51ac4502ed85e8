//! Asking an engine at a table: Codebreaker's advice, and the hint in a game against a robot. The
//! engine is given the player's own view, and nothing else.

use std::sync::Arc;
use std::time::Duration;

use actix_web::web::Path;
use maud::{Markup, html};

use super::forms::TableCommand;
use super::{ActionError, BoardProps, OpenTable, Regions, Rejection, TableUi, at_table};
use crate::base::chance;
use crate::base::ids::TableCode;
use crate::games::{Budget, Level, Rules};
use crate::table::{Action, MoveToken, Refusal, TableView};
use crate::web::http::{Fields, Reply, RequestContext, Route};
use crate::web::ui::htmx::{fragment, with_htmx_header};
use crate::web::ui::parts::{hidden, notice, tap_guard};
use crate::wording::t;

pub const PATH: Route<(TableCode,)> = Route::new("/t/{code}/advice");

const HINT_TIME: Duration = Duration::from_millis(500);

/// Draws advice, for the table as it stands when the engine has finished.
type Draw<G> = Box<dyn FnOnce(&BoardProps<G>) -> DrawnAdvice>;

/// What an engine has found.
pub struct Advice<G: TableUi> {
    /// What the game is to remember of it.
    pub note: G::Note,
    pub draw: Draw<G>,
}

/// Advice as it stands on a page.
pub struct DrawnAdvice {
    pub panel: Markup,
    /// What marks it on the board, and the id of the region that holds that.
    pub marks: Option<(&'static str, Markup)>,
}

pub async fn show(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    at_table!(request, code, table => answer(&table, &query).await)
}

async fn answer<G: TableUi>(table: &OpenTable<G>, query: &Fields) -> Reply {
    let request = &table.request;
    let advice = consult(table, query).await;
    let mut snapshot = table.snapshot().await?;
    let props = BoardProps::of(&request.page, &snapshot);
    // The device may have changed hands, or the player may have moved, while the engine worked.
    let drawn = advice.and_then(|(draw, token)| match props {
        Some(props) if props.game.token == Some(token) => Ok(draw(&props)),
        _ => Err(Refusal::Resent.into()),
    });
    match drawn {
        Ok(DrawnAdvice { panel, marks }) if request.is_htmx => {
            let parts = html! {
                (panel) (tap_guard())
                @if let Some((id, marks)) = marks {
                    div id=(id) hx-swap-oob="innerHTML" { (marks) }
                }
            };
            Ok(with_htmx_header(fragment(parts), "hx-reswap", "innerHTML show:bottom"))
        }
        Ok(drawn) => {
            snapshot.advice = Some(drawn);
            Ok(table.show_with(&snapshot))
        }
        Err(error) if request.is_htmx => {
            let notice = notice(&error.message(&request.page, None));
            let mut response = with_htmx_header(fragment(notice), "hx-reswap", "afterbegin");
            error.finish(&mut response);
            Ok(response)
        }
        Err(error) => table.show(Some(Rejection::of(error))).await,
    }
}

/// Asks the engine, and notes that in the game before anything is shown.
async fn consult<G: TableUi>(
    table: &OpenTable<G>,
    query: &Fields,
) -> Result<(Draw<G>, MoveToken), ActionError<G>> {
    let access = table.access();
    let view = access.table().ok_or(Refusal::NotSeated)?;
    let Advice { note, draw } = G::advise(&table.request, view, query).await?;
    let token = view.game.as_ref().and_then(|game| game.token).ok_or(Refusal::NoGameRunning)?;
    table.act(Action::Note { token, note }).await?;
    Ok((draw, token))
}

/// The move that the strongest robot would make in the viewer's place, if they may have a hint.
/// A game that was set up as a copy of one of their running rated games gets none.
pub async fn hint<G: TableUi>(
    request: &RequestContext,
    table: &TableView<G>,
) -> Result<G::Move, ActionError<G>> {
    if let Some(refusal) = table.hint_refusal {
        return Err(refusal.into());
    }
    let game = table.game.as_ref().ok_or(Refusal::NoGameRunning)?;
    let view = game.view.clone();
    if game.rules.has_custom_start() {
        request.require_not_in_play::<G>(|rated| G::is_copy(&view, rated)).await?;
    }
    let library = Arc::clone(&request.page.library);
    let think = move |budget: Budget| {
        let budget = budget.at_most(HINT_TIME).with_threads(1);
        G::robot(&view, Level::Top, &library, budget, &mut chance::rng())
    };
    Ok(request.compute(think).await?)
}

/// A hint's panel: the move as it is `written`, a `sentence` that names it, and its button.
pub fn hint_panel<G: TableUi>(props: &BoardProps<G>, written: &str, sentence: &str) -> Markup {
    html! {
        section.card data-advice=(written) {
            div.pair {
                strong { (sentence) }
                (props.move_form_under_board(html! {
                    (hidden("move", written)) button.small { (t!(props.ctx, "advice-play")) }
                }))
            }
            small.hint { (t!(props.ctx, "hint-practice")) }
        }
    }
}

/// The advice that was asked for with JavaScript off, or else the button that asks. Its link
/// leads to the `anchor` of the page with the advice.
pub fn slot<G: TableUi>(props: &BoardProps<G>, label: &str, anchor: &str) -> Markup {
    let url = props.forms().url(PATH);
    html! {
        div #advice aria-live="polite" {
            @match props.advice {
                Some(advice) => (advice.panel),
                None => a.button href={ (url) (anchor) } hx-get=(url) hx-target="#advice" {
                    (label)
                },
            }
        }
    }
}

/// What marks advice on the board, if that was asked for with JavaScript off.
pub fn marks<G: TableUi>(props: &BoardProps<G>) -> Option<Markup> {
    props.advice?.marks.as_ref().map(|(_, marks)| marks.clone())
}

/// The buttons for a hint and a take-back, where the viewer may have them.
pub fn hint_and_undo<G: TableUi>(props: &BoardProps<G>, regions: &mut Regions) -> Markup {
    let BoardProps { ctx, table, game, .. } = *props;
    if !table.policy.is_solo() {
        return Markup::default();
    }
    let token = game.token.filter(|_| table.hint_refusal.is_none());
    regions.lazy("help", token, || {
        html! {
            @if let Some(token) = token {
                div.pair[!game.rules.hides()] {
                    (slot(props, &t!(ctx, "hint-ask"), "#play"))
                    @if !game.rules.hides() {
                        (props.forms().form(TableCommand::Undo, html! {
                            (hidden("token", token))
                            button disabled[!table.permissions.undo] { (t!(ctx, "undo")) }
                        }))
                    }
                }
            }
        }
    })
}
