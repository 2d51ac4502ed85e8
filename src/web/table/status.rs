//! The line that says whose turn it is, or how the game ended.

use maud::{Markup, html};

use super::TableUi;
use crate::games::{Outcome, Rules, Seat};
use crate::table::{ContestId, GameView, Phase, TableAccess, TableView};
use crate::web::http::PageContext;
use crate::web::ui::contests;
use crate::wording::t;

/// What a page's title, its heading and its announcement all say.
pub struct Heading {
    pub headline: String,
    pub game: String,
}

impl Heading {
    pub fn of<G: TableUi>(ctx: &PageContext, access: &TableAccess<G>) -> Self {
        Self { headline: headline(ctx, access), game: game_name(ctx, access) }
    }
}

fn headline<G: TableUi>(ctx: &PageContext, access: &TableAccess<G>) -> String {
    let TableAccess::Table(table) = access else { return t!(ctx, "door-title") };
    let Some(game) = &table.game else {
        return match table.roster.is_host {
            true => t!(ctx, "status-lobby-host"),
            false => t!(ctx, "status-lobby"),
        };
    };
    let awaited = game.players.iter().filter(|player| player.is_awaited);
    let awaited = ctx.language.list(awaited.map(|player| G::name(ctx, &player.who)));
    match &game.outcome {
        Some(outcome) => {
            G::result_text(ctx, &game.view).unwrap_or_else(|| result(ctx, table, game, outcome))
        }
        None if table.phase == Phase::Curtain => t!(ctx, "status-curtain", name = awaited),
        None if game.is_your_turn && table.policy.shares_device() => {
            t!(ctx, "status-your-turn-named", name = awaited)
        }
        None if game.is_your_turn => t!(ctx, "status-your-turn"),
        None if game.must_hand_over => t!(ctx, "status-next", name = awaited),
        None => t!(ctx, "status-waiting", names = awaited),
    }
}

fn result<G: TableUi>(
    ctx: &PageContext,
    table: &TableView<G>,
    game: &GameView<G>,
    outcome: &Outcome,
) -> String {
    let is_own = |seat: &Seat| !table.policy.shares_device() && game.seat == Some(*seat);
    match outcome {
        Outcome::Cancelled => t!(ctx, "status-cancelled"),
        Outcome::Decided { winners } => match winners.as_slice() {
            [] if game.players.len() == 1 => t!(ctx, "status-lost"),
            [] => t!(ctx, "status-nobody-wins"),
            [winner] if is_own(winner) => t!(ctx, "status-you-win"),
            winners => {
                let names =
                    ctx.language.list(winners.iter().map(|&seat| G::name(ctx, game.who(seat))));
                t!(ctx, "status-winners", names = names, count = winners.len())
            }
        },
    }
}

/// What is played at the table, as far as the visitor may know.
pub fn game_name<G: TableUi>(ctx: &PageContext, access: &TableAccess<G>) -> String {
    match access.table() {
        Some(TableView { round: Some(round), .. }) => contests::name(ctx, round.contest),
        Some(TableView { game: Some(game), .. }) => G::title_by(ctx, &game.rules),
        Some(table) => G::title_by(ctx, &table.settings.rules),
        None => G::family(ctx),
    }
}

/// The heading, with the `data-*` attributes that clients read and the `seen` that the next poll
/// sends.
pub fn status<G: TableUi>(
    ctx: &PageContext,
    access: &TableAccess<G>,
    heading: &Heading,
    live_url: &str,
    seen: &str,
    is_update: bool,
) -> Markup {
    let table = access.table();
    let game = table.and_then(|table| table.game.as_ref());
    let phase = table.map(|table| match table.phase {
        Phase::WaitingRoom => "lobby",
        Phase::Curtain => "curtain",
        Phase::Playing => "playing",
        Phase::Over => "over",
    });
    let winners = game.into_iter().flat_map(|game| {
        game.outcome.iter().flat_map(Outcome::winners).map(|&seat| G::name(ctx, game.who(seat)))
    });
    let is_rated = game.is_some_and(|game| game.is_rated);
    let is_practice = table.is_some_and(|table| table.policy.is_solo())
        && game.is_some_and(|game| game.rules.is_practice());
    let is_alone = table.is_some_and(|table| table.phase == Phase::Playing && table.is_alone());
    let day = table.and_then(|table| match table.round?.contest {
        ContestId::Daily(_, date) => Some(date),
        _ => None,
    });
    let has_won = game.is_some_and(|game| {
        game.outcome
            .iter()
            .flat_map(Outcome::winners)
            .any(|&seat| game.seat.is_none_or(|own| own == seat))
    });
    html! {
        div #status .alone[is_alone]
            data-phase=[phase]
            data-day=[day]
            data-rated[is_rated]
            data-practice[is_practice]
            data-your-turn[game.is_some_and(|game| game.is_your_turn)]
            data-live={ (live_url) "?seen=" (seen) }
            hx-swap-oob=[is_update.then_some("true")]
        {
            h1.won[has_won] dir="auto" { (heading.headline) }
            p {
                @if is_practice { (t!(ctx, "status-practice")) " · " }
                (heading.game)
                @if is_rated { " · " (t!(ctx, "rated")) }
            }
            @for name in winners { span hidden data-winner=(name) {} }
            input #seen type="hidden" name="seen" value=(seen);
        }
    }
}
