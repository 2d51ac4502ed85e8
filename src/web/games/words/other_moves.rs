//! The moves that place no tile: a challenge, an exchange and a pass.

use maud::{Markup, html};

use super::{picture, wording};
use crate::games::words::{Challenge, View, Words};
use crate::web::table::BoardProps;
use crate::web::ui::parts::{hidden, with_confirmation};
use crate::wording::t;

/// The buttons to challenge the last play, and to accept one that ends the game.
pub fn to_open_play(props: &BoardProps<Words>) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    let open = view.open_play().zip(view.rules.challenge).filter(|_| props.move_token().is_some());
    let Some(((before, play), rule)) = open else { return Markup::default() };
    let made = before.words(&play);
    let words = ctx.language.list(made.iter().map(|word| word.letters()));
    let cost = match rule {
        Challenge::Double if !view.awaits_answer => t!(ctx, "words-challenge-costs-turn"),
        Challenge::Single | Challenge::Double => t!(ctx, "words-challenge-is-free"),
        Challenge::LoseTen => t!(ctx, "words-challenge-costs-own", points = rule.penalty()),
        Challenge::Five | Challenge::FivePerWord | Challenge::Ten => {
            t!(ctx, "words-challenge-costs-points", points = rule.bonus(made.len()))
        }
    };
    let button = |attempt: &str, class: &str, label| {
        let content = html! { (hidden("move", attempt)) button class=(class) { (label) } };
        props.move_form_under_board(content)
    };
    html! {
        @if view.awaits_answer {
            (button(
                "pass",
                "primary",
                t!(ctx, "words-accept", word = before.main_word(&play).letters())
            ))
        }
        div.words-doubt {
            (with_confirmation(
                ctx, &t!(ctx, "words-challenge", words = words),
                &cost,
                button("challenge", "danger", t!(ctx, "words-challenge-confirm"))
            ))
        }
    }
}

pub fn exchange_or_pass(props: &BoardProps<Words>) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    let cost = if view.pass_ends_game {
        t!(ctx, "words-pass-ends-game")
    } else {
        t!(ctx, "words-pass-cost")
    };
    html! {
        details.card open[props.typed().get("move") == Some("exchange")] {
            summary { (t!(ctx, "words-exchange-or-pass")) }
            @if view.may_exchange() {
                (props.move_form_under_board(exchange(props, view)))
            } @else {
                p.hint { (t!(ctx, "words-bag-too-low")) }
            }
            (with_confirmation(
                ctx, &t!(ctx, "words-pass"),
                &cost,
                props.move_form_under_board(html! {
                    (hidden("move", "pass")) button.danger { (t!(ctx, "words-pass-confirm")) }
                })
            ))
        }
    }
}

fn exchange(props: &BoardProps<Words>, view: &View) -> Markup {
    let ctx = props.ctx;
    let set = view.board.set();
    html! {
        (hidden("move", "exchange"))
        p.hint { (t!(ctx, "words-exchange-hint")) }
        div.words-rack.wood {
            @for tile in view.rack().iter() {
                label {
                    input.unseen type="checkbox" name="tile" value=(tile)
                        aria-label=(wording::tile(ctx, set, tile));
                    (picture::tile(set, tile))
                }
            }
        }
        button { (t!(ctx, "words-exchange")) }
    }
}
