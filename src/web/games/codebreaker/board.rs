//! The board at a table: the viewer's rows, the next guess, and everything once the game is over.

use maud::{Markup, html};

use super::picker::Picker;
use super::wording::{answer_in_words, letters};
use super::{rows, tally};
use crate::games::codebreaker::{
    Code, Codebreaker, Help, MoveError, PlayerStatus, Progress, View, engine,
};
use crate::games::{Forfeit, Rules, Seat};
use crate::web::http::PageContext;
use crate::web::table::advice;
use crate::web::table::{BoardProps, Regions};
use crate::wording::t;

type Props<'a> = BoardProps<'a, Codebreaker>;

pub fn board(props: &Props, regions: &mut Regions) -> Markup {
    let view = &props.game.view;
    if let Some(ending) = &view.ending {
        let shown = ending
            .boards
            .iter()
            .filter(|board| is_shown_first(props, board.seat) && !board.turns.is_empty());
        return regions.lazy("ending", ending, || {
            html! {
                div class=(rows::board_class(view.rules.setup)) {
                    (rows::secret(props.ctx, ending.secret))
                    @for board in shown {
                        @let turns = rows::turns(props.ctx, board.seat, &board.turns, None);
                        (rows::scroller(props.ctx, false, turns))
                    }
                }
            }
        });
    }
    let guarded = match props.move_error() {
        Some(MoveError::Guarded { row, .. }) => Some(*row),
        _ => None,
    };
    html! {
        div class=(rows::board_class(view.rules.setup)) {
            (regions.region("shield", shield(props)))
            (regions.lazy(
                "rows",
                (
                    view.own_turns(),
                    view.own_turns().is_empty() && props.game.is_your_turn,
                    view.own.is_none().then_some(&view.players)
                ),
                || own_rows(props, guarded)
            ))
            (regions.lazy(
                "count",
                (view.help(), view.own_turns().len()),
                || count(props.ctx, view)
            ))
            (regions.lazy("move", props.move_token(), || move_form(props, guarded)))
        }
        (regions.lazy(
            "help",
            (
                view.help() == Help::Advice,
                props.game.token,
                props.game.is_your_turn,
                view.guesses_left()
            ),
            || advice_slot(props)
        ))
        (regions.region("notes", notes(props)))
    }
}

/// Whether a seat's rows stay at the top once the game is over. The viewer's own do, except at a
/// shared device.
fn is_shown_first(props: &Props, seat: Seat) -> bool {
    !props.table.policy.shares_device() && props.game.seat == Some(seat)
}

/// The covered secret, and how far the viewer has come.
fn shield(props: &Props) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    let used = view.own_turns().len();
    html! {
        div.shield {
            span.pegs role="img" aria-label=(t!(ctx, "code-secret-hidden")) {
                @for _ in 0..view.rules.setup.pegs() { b.peg { "?" } }
            }
            @if view.is_guessing() {
                span.turn.last[view.guesses_left() == 1] {
                    @if view.guesses_left() == 1 { (t!(ctx, "code-last-guess")) }
                    @else {
                        (t!(ctx, "code-guess-of", number = (used + 1), limit = view.rules.guesses))
                    }
                }
            }
        }
    }
}

fn own_rows(props: &Props, flagged: Option<usize>) -> Markup {
    let ctx = props.ctx;
    html! {
        @match &props.game.view.own {
            Some(own) if !own.turns.is_empty() => {
                @let is_refused = props.move_error().is_some() || props.two_moves().is_some();
                (rows::scroller(ctx, is_refused, rows::turns(ctx, own.seat, &own.turns, flagged)))
            }
            Some(_) if !props.game.is_your_turn => {}
            Some(_) => {
                p.first-hint {
                    @if props.game.view.rules.setup.repeats() {
                        (t!(ctx, "code-first-hint"))
                    } @else {
                        (t!(ctx, "code-first-hint-no-repeats"))
                    }
                }
            }
            None => { (covered_boards(props)) p.first-hint { (t!(ctx, "code-spectator-hint")) } }
        }
    }
}

/// For a spectator: each player's board, with a covered row for each guess.
fn covered_boards(props: &Props) -> Markup {
    let view = &props.game.view;
    html! {
        div.race aria-hidden="true" {
            @for player in &view.players {
                div.cracked[player.status == PlayerStatus::Cracked] {
                    bdi { (props.name(player.seat)) }
                    @for _ in 0..player.used { (rows::covered(view.rules.setup)) }
                }
            }
        }
    }
}

fn count(ctx: &PageContext, view: &View) -> Markup {
    html! {
        @if view.help() >= Help::Count {
            p.count {
                (t!(ctx, "code-possible", count = engine::count_possible(&view.knowledge())))
            }
        }
    }
}

fn move_form(props: &Props, guarded: Option<usize>) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    if props.move_token().is_none() {
        return Markup::default();
    }
    let guess = html! { button #guess .primary { (t!(ctx, "code-guess")) } };
    let buttons = html! {
        @if let Some(row) = guarded {
            input #change .unseen type="checkbox";
            div.unguarded { (guess) }
            div.guard data-guard=(row) {
                @if let Some(turn) = view.own_turns().get(row - 1) {
                    div.row.flagged aria-hidden="true" { (rows::row(ctx, turn.row)) }
                }
                (props.move_notice())
                div.choices {
                    label.button.primary for="change" { (t!(ctx, "code-guard-change")) }
                    button name="anyway" value="1" { (t!(ctx, "code-guard-anyway")) }
                }
            }
        } @else {
            (props.move_notice())
            (guess)
        }
    };
    let last = view.own_turns().last().map(|turn| turn.row.guess);
    props.move_form(
        Picker {
            ctx,
            setup: view.rules.setup,
            last,
            typed: props.typed(),
            takes_focus: props.uses_keyboard,
        }
        .draw(buttons),
    )
}

/// Names the row that rules `guess` out, and the answer that row would have had.
pub fn guard_message(ctx: &PageContext, view: Option<&View>, guess: Code, number: usize) -> String {
    let Some(turn) = view.and_then(|view| view.own_turns().get(number - 1)) else {
        return String::new();
    };
    let language = ctx.language;
    t!(
        ctx,
        "code-guard",
        guess = letters(language).spell(guess),
        row = number,
        got = answer_in_words(language, turn.row.answer),
        would = answer_in_words(language, guess.answer(turn.row.guess))
    )
}

fn advice_slot(props: &Props) -> Markup {
    html! {
        @if props.game.view.help() == Help::Advice {
            (advice::slot(props, &t!(props.ctx, "advice-ask"), "#advice"))
        }
    }
}

fn notes(props: &Props) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    let own = view
        .players
        .iter()
        .find(|player| Some(player.seat) == props.game.seat)
        .map(|player| player.status);
    let crackers = view.players.iter().filter(|player| player.status == PlayerStatus::Cracked);
    let crackers = ctx.language.list(crackers.map(|player| props.name(player.seat)));
    html! {
        @match own {
            _ if props.game.awaits_round() => {}
            Some(PlayerStatus::Cracked) => { p.news { (t!(ctx, "code-you-cracked")) } }
            Some(PlayerStatus::Out(_)) => { p.news { (t!(ctx, "code-you-are-out")) } }
            _ if !crackers.is_empty() => {
                p.news { (t!(ctx, "code-someone-cracked", names = crackers)) }
            }
            _ => {}
        }
        @if own.is_some() && !props.game.awaits_round() { (rows::legend(ctx)) }
        @if let Some(tally) = &props.details.tally {
            p.hint.centred data-streak=(tally.streak) {
                (t!(ctx, "tally-streak-line", streak = tally.streak))
                @if view.rules.is_practice() { " · " (t!(ctx, "code-practice")) }
            }
        }
    }
}

/// What stands under the buttons once the game is over: the others' rows, or a solo player's
/// results.
pub fn after_game(props: &Props) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    let boards = view.ending.iter().flat_map(|ending| &ending.boards);
    html! {
        @for board in boards.filter(|board| !is_shown_first(props, board.seat)) {
            section.board.small {
                h2 { bdi { (props.name(board.seat)) } }
                (rows::turns(ctx, board.seat, &board.turns, None))
            }
        }
        @if let Some(tally) = &props.details.tally {
            section.card {

                (tally::figures(ctx, &view.rules, tally))
                (tally::chart(ctx, &view.rules, tally))
            }
        }
    }
}

/// The text for screen readers: the viewer's latest answer, and how far the others have come.
pub fn announcement(props: &Props) -> String {
    let ctx = props.ctx;
    let view = &props.game.view;
    let own = view.own_turns().last().map(|turn| {
        format!(
            "{}: {}. ",
            letters(ctx.language).spell(turn.row.guess),
            answer_in_words(ctx.language, turn.row.answer)
        )
    });
    let others = view.players.iter().filter(|player| Some(player.seat) != props.game.seat);
    let others =
        others.map(|player| format!("{}: {}. ", props.name(player.seat), progress(ctx, player)));
    own.into_iter().chain(others).collect()
}

/// How far a player has come, as everyone may know it.
pub fn progress(ctx: &PageContext, player: &Progress) -> String {
    match player.status {
        PlayerStatus::Guessing => t!(ctx, "code-progress-guessing", used = player.used),
        PlayerStatus::Cracked => t!(ctx, "code-progress-cracked", used = player.used),
        PlayerStatus::Out(Forfeit::Removed) => t!(ctx, "code-progress-removed", used = player.used),
        PlayerStatus::Out(Forfeit::Absent | Forfeit::Adjudicated) => t!(ctx, "lost-by-forfeit"),
        PlayerStatus::Out(Forfeit::TimedOut) => {
            t!(ctx, "code-progress-timed-out", used = player.used)
        }
        PlayerStatus::Out(Forfeit::Resigned) => {
            t!(ctx, "code-progress-resigned", used = player.used)
        }
    }
}
