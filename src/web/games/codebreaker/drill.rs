//! A drill: some rows, and a guess to find.

use maud::{Markup, html};

use super::picker::{self, Picker};
use super::{guess, lesson, retry, rows};
use crate::games::codebreaker::drill::{Drill, Task};
use crate::games::codebreaker::review::GuessReview;
use crate::games::codebreaker::{Author, Codebreaker, Turn, engine};
use crate::games::{Game, Seat};
use crate::web::games::DrillSheet;
use crate::web::http::{Fields, Reader, Visit, WebError};
use crate::web::ui::parts::{hidden, notice};
use crate::web::ui::paths;
use crate::wording::pegs::explain_code;
use crate::wording::t;

pub fn task(reader: &Reader, Drill { known, task }: &Drill) -> (String, String) {
    let count = engine::count_possible(known);
    let task = match task {
        Task::Fit => t!(reader, "drill-fit", count = count),
        Task::Best => t!(reader, "drill-best"),
    };
    let (pegs, colours) = (known.setup.pegs(), known.setup.colours());
    (
        task,
        t!(
            reader,
            "drill-position",
            pegs = pegs,
            colours = colours,
            number = (known.rows.len() + 1),
            count = count
        ),
    )
}

pub async fn sheet(
    visit: &Visit,
    drill: Drill,
    answer: Option<&Fields>,
) -> Result<DrillSheet, WebError> {
    let (reader, setup, position) = (&visit.reader, drill.known.setup, drill.to_string());
    let last = drill.known.rows.last().map(|row| row.guess);
    let tried = answer.map(|fields| picker::read(setup, last, fields));
    let judged = match tried {
        Some(Ok(guess)) => retry::judge(visit, drill.clone(), vec![guess]).await?.pop(),
        _ => None,
    };
    let is_right = judged.map(|judged| !judged.is_marked_down());
    let fault =
        tried.and_then(Result::err).map(|fault| explain_code(reader.language, setup, fault));
    let typed = answer.filter(|_| fault.is_some()).unwrap_or(Fields::NONE);
    let buttons = html! {
        @if let Some(fault) = &fault { (notice(fault)) }
        button.primary { (t!(reader, "drill-check")) }
    };
    let turn = |&row| Turn { row, author: Author::Player, last_allowed: false };
    let body = html! {
        @if let Some(judged) = &judged { (verdict(reader, &drill, judged)) }
        div class=(rows::board_class(setup)) {
            (rows::turns(reader, Seat::FIRST, &drill.known.rows.iter().map(turn).collect::<Vec<_>>(), None))
            @if drill.task == Task::Best { p.count { (t!(reader, "code-possible", count = engine::count_possible(&drill.known))) } }
            @if is_right != Some(true) {
                form method="post" action=(reader.url(paths::DRILL.of(Codebreaker::KIND, position.clone()))) autocomplete="off" {
                    (hidden("lang", reader.language.tag()))
                    (Picker { reader, setup, last, typed, takes_focus: false }.draw(buttons))
                }
            }
        }
        (rows::legend(reader))
    };
    Ok(DrillSheet { position, body, is_right, is_refused: fault.is_some() })
}

fn verdict(reader: &Reader, drill: &Drill, judged: &GuessReview) -> Markup {
    let tried = judged.turn.row.guess;
    let against = drill.known.row_against(tried).filter(|_| judged.is_marked_down());
    html! {
        section.card.guess {
            div.line { (rows::pegs(reader, tried)) (guess::mark(reader, judged, true)) }
            @if let Some(number) = against { p { (lesson::ruled_out(reader, &drill.known.rows, number, tried)) } }
            @if drill.task == Task::Best { dl.facts { (guess::skill(reader, judged)) } }
            @if !judged.is_best() { (guess::best(reader, judged)) }
        }
    }
}
