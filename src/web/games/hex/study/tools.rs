//! The study board's buttons and its ways out: setting up stones, playing on, saving and sharing.

use maud::{Markup, html};

use super::super::{board, import, wording};
use super::address::{Brush, MOVE, Options, PATH};
use super::{FORM, StudyPage, moves};
use crate::games::hex::{Colour, Hex, Move, Ply, Position, Size, Variant};
use crate::games::{Game, Level};
use crate::web::http::PageContext;
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::parts::{hidden, post_form};
use crate::web::ui::{paths, share};
use crate::wording::t;

/// The form that the board's cells are sent with, holding the buttons for playing or setting up.
pub fn under_board(page: StudyPage) -> Markup {
    let StudyPage { ctx, address, options, .. } = page;
    html! {
        form.chips.tabs id=(FORM) action=(ctx.url(PATH)) {
            (address.inputs(options.onward()))
            @if options.brush.is_some() { (turn_button(page)) } @else { (playing(page)) }
        }
        (moves::forks(page))
    }
}

/// A link to the same position with other `options`, which is lit while it `is_on`.
pub fn switch(page: StudyPage, options: Options, is_on: bool, label: Markup) -> Markup {
    html! {
        a.button.small href=(page.url_with(options)) rel="nofollow"
            aria-current=[is_on.then_some("true")]
        {
            (label)
        }
    }
}

fn playing(page: StudyPage) -> Markup {
    let StudyPage { ctx, options, .. } = page;
    let position = page.study.position();
    let numbered = Options { has_numbers: !options.has_numbers, ..options };
    let setting_up = Options { brush: Some(Brush::Stone(position.mover())), ..options.onward() };
    html! {
        @if position.winner().is_none() {
            button.small name=(MOVE) value=(Ply::Pass) { (t!(ctx, "hex-study-pass")) }
        }
        @if position.resolve(Move::Swap).is_ok() {
            button.small name=(MOVE) value=(Move::Swap) { (t!(ctx, "hex-swap-short")) }
        }
        (switch(page, numbered, options.has_numbers, html! { (t!(ctx, "hex-study-numbers")) }))
        (switch(page, setting_up, false, html! { (t!(ctx, "hex-study-set-up")) }))
    }
}

fn turn_button(page: StudyPage) -> Markup {
    let other = wording::colour(page.ctx, page.study.position().mover().other());
    html! {
        button.small name=(MOVE) value=(Ply::Pass) {
            (t!(page.ctx, "hex-study-give-turn", colour = other))
        }
    }
}

/// What stands over the board while stones are set up: what a tap does, and the way back to play.
pub fn brushes(page: StudyPage) -> Markup {
    let StudyPage { ctx, options, .. } = page;
    let label = |brush| match brush {
        Brush::Stone(colour) => html! { (board::chip(colour)) (wording::colour(ctx, colour)) },
        Brush::Clear => html! { (t!(ctx, "hex-study-clear")) },
    };
    html! {
        div.hex-brushes.tabs {
            @for brush in Brush::ALL {
                @let chosen = Options { brush: Some(brush), ..options };
                (switch(page, chosen, options.brush == Some(brush), label(brush)))
            }
            a.button.small.primary href=(page.url_with(Options { brush: None, ..options })) {
                (t!(ctx, "hex-study-done"))
            }
        }
    }
}

pub fn cards(page: StudyPage) -> Markup {
    let StudyPage { ctx, study, address, options } = page;
    let line = study.current_line();
    let position = study.position();
    let shared = Options { brush: None, ..options.onward() };
    let playing_on = html! {
        (hidden("game", Hex::KIND)) (hidden("variant", position.start().variant.key()))
        (hidden("from", line.truncated()))
        (hidden("first", if position.mover() == Colour::Red { "host" } else { "guest" }))
        div.chips {
            @for (number, level) in (1..).zip([Level::Low, Level::Middle, Level::Top]) {
                button.small name="level" value=(number) { (Hex::robot_name(ctx, level)) }
            }
        }
    };
    html! {
        @if position.winner().is_none() {
            section.card {
                @let colour = wording::colour(ctx, position.mover());
                h2 { (t!(ctx, "hex-study-play-on", colour = colour)) }
                (post_form(ctx, paths::TABLES, playing_on))
            }
        }
        section.card {
            h2 { (t!(ctx, "hex-study-keep")) }
            p.hint { (t!(ctx, "hex-study-keep-hint")) }
            @if study.file().is_abridged { p data-abridged { (t!(ctx, "hex-notes-abridged")) } }
            a.button href=(ctx.url(address.href(shared).with("format", "sgf"))) download {
                (t!(ctx, "hex-download"))
            }
            details {
                summary { (t!(ctx, "review-share")) }
                (share::link(ctx, &ctx.link(address.href(shared))))
            }
        }
        (new_board(ctx, position))
        nav.tools aria-label=(t!(ctx, "hex-title")) {
            a href=(ctx.url(import::PATH)) { (t!(ctx, "hex-import-title")) }
            a href=(line.hexworld_url()) { (t!(ctx, "hex-hexworld")) }
        }
    }
}

fn new_board(ctx: &PageContext, position: &Position) -> Markup {
    html! {
        details.card {
            summary { (t!(ctx, "hex-study-new")) }
            form action=(ctx.url(PATH)) { (board_choice(ctx, "line", position.board().size())) }
        }
    }
}

/// The fields that choose a board: its size as `name`, and a button for each open variant.
pub fn board_choice(ctx: &PageContext, name: &str, chosen: Size) -> Markup {
    html! {
        label.rule {
            span { (t!(ctx, "hex-rule-size")) }
            select name=(name) {
                @for side in Size::RANGE {
                    option value=(side) selected[side == chosen.get()] { (side) "×" (side) }
                }
            }
        }
        div.pair {
            @for variant in [Variant::Open, Variant::Rex] {
                button name="variant" value=(variant.key()) { (wording::variant(ctx, variant)) }
            }
        }
    }
}
