//! How to play Codebreaker.

use maud::{Markup, html};

use super::rows;
use super::wording::{colour_name, letters};
use crate::games::codebreaker::{Code, Row, Setup};
use crate::web::http::PageContext;
use crate::wording::t;

pub fn how_to_play(ctx: &PageContext) -> Markup {
    let code = |digits: &str| Code::try_from(digits.to_owned()).ok();
    let letters = letters(ctx.language);
    html! {
        p { (t!(ctx, "code-guide-aim")) }
        @if let Some((secret, guess)) = code("1234").zip(code("1122")) {
            div.board.small {
                div.secret { (rows::pegs(ctx, secret)) }
                div.row { (rows::row(ctx, Row { guess, answer: secret.answer(guess) })) }
            }
        }
        (rows::legend(ctx))
        p { (t!(ctx, "code-guide-example")) }
        p { (t!(ctx, "code-guide-input")) }
        ul.colours {
            @for colour in Setup::BULLS_AND_COWS.palette() {
                li {
                    b class=(rows::peg_class(colour)) { (letters.of(colour)) }
                    " " (colour_name(ctx.language, colour)) " (" (colour.digit()) ")"
                }
            }
        }
        p { (t!(ctx, "code-guide-together")) " " (t!(ctx, "code-guide-clock")) }
        p { (t!(ctx, "code-guide-solo")) }
        details.card {
            summary { (t!(ctx, "code-rule-help")) }
            ol start="0" {
                li { (t!(ctx, "code-guide-help-0")) }
                li { (t!(ctx, "code-guide-help-1")) }
                li { (t!(ctx, "code-guide-help-2")) }
                li { (t!(ctx, "code-guide-help-3")) }
            }
            p { (t!(ctx, "code-guide-autopilot")) }
            p { (t!(ctx, "code-guide-robots")) }
        }
    }
}

/// Two rows with their answers, the second of which wins.
pub fn picture() -> Markup {
    const ROWS: [([&str; 4], [&str; 4]); 2] = [
        (["#2363d8", "#cf2b2b", "#f78f1e", "#177d36"], ["#120c06", "#fff", "#fff", "#9c7c4f"]),
        (["#cf2b2b", "#2363d8", "#f8d636", "#177d36"], ["#120c06"; 4]),
    ];
    html! {
        @for ((pegs, keys), y) in ROWS.into_iter().zip([19, 45]) {
            @for (fill, x) in pegs.into_iter().zip([15, 38, 61, 84]) {
                circle cx=(x) cy=(y) r="10" fill=(fill) stroke="#0006" {}
                circle cx=(x - 3) cy=(y - 4) r="3" fill="#fff6" {}
            }
            rect x="98" y=(y - 9) width="18" height="18" rx="3" fill="#c9a877" {}
            @for (fill, (x, down)) in
                keys.into_iter().zip([(103, -4), (111, -4), (103, 4), (111, 4)])
            {
                circle cx=(x) cy=(y + down) r="3" fill=(fill) {}
            }
        }
    }
}
