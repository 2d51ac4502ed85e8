//! The advice panel, for the highest level of help. The engine is given only the player's own rows.

use maud::{Markup, html};

use super::rows;
use crate::games::codebreaker::engine::{
    self, Advice, Coverage, Criterion, FEW_GUESSES, Gamble, Pick, Statistic,
};
use crate::games::codebreaker::{Advised, Code, Codebreaker, Help};
use crate::table::{GameView, TableView};
use crate::web::http::{Fields, PageContext, RequestContext, WebError};
use crate::web::table::advice::{self, DrawnAdvice};
use crate::web::table::{ActionError, BoardProps};
use crate::web::ui::field_reader::FieldReader;
use crate::web::ui::parts::hidden;
use crate::wording::t;

/// Asks the engine. Its guesses are noted in the game, for the guard and the review.
pub async fn at_table(
    request: &RequestContext,
    table: &TableView<Codebreaker>,
    query: &Fields,
) -> Result<advice::Advice<Codebreaker>, ActionError<Codebreaker>> {
    let game = table.game.as_ref().filter(|game| game.view.help() == Help::Advice);
    let Some(GameView { view, token: Some(_), .. }) = game else {
        return Err(ActionError::Forbidden(t!(request.page, "advice-not-allowed")));
    };
    let choices = Criterion::ALL.map(|criterion| (criterion.name(), criterion));
    let by = FieldReader { ctx: &request.page, fields: query }.choice(
        "by",
        &t!(request.page, "advice-criterion"),
        &choices,
    )?;
    let criteria = by.map_or(Criterion::ALL.to_vec(), |by| vec![by]);
    let within = engine::gamble_horizon(view.rules.setup, view.guesses_left());
    let known = view.knowledge();
    let rows = known.rows.len();
    let advice =
        request.compute(move |budget| engine::advise(&known, &criteria, within, budget)).await?;
    let advice = advice.map_err(|_| WebError::Internal)?;

    let guesses: Vec<_> = advice
        .picks
        .iter()
        .filter(|pick| !pick.is_sure_loss)
        .map(|pick| pick.guess)
        .chain(advice.gamble.map(|gamble| gamble.guess))
        .collect();
    let draw = move |props: &BoardProps<Codebreaker>| DrawnAdvice {
        panel: panel(props.ctx, &advice, &|guess| play_button(props, guess)),
        marks: None,
    };
    Ok(advice::Advice { note: Advised { rows, guesses }, draw: Box::new(draw) })
}

fn play_button(props: &BoardProps<Codebreaker>, guess: Code) -> Markup {
    html! {
        @if props.game.is_your_turn {
            (props.move_form_under_board(html! {
                (hidden("move", guess)) button.small { (t!(props.ctx, "advice-play")) }
            }))
        }
    }
}

/// Draws the advice. `button` draws the button that plays a guess, for each guess that can still
/// win.
pub fn panel(ctx: &PageContext, advice: &Advice, button: &dyn Fn(Code) -> Markup) -> Markup {
    let picks = advice.ranked();
    let draw = |pick: &Pick| pick_block(ctx, pick, advice.candidates, button);
    let gamble = |gamble| gamble_block(ctx, gamble, advice.candidates, button);
    let (shown, folded) =
        picks.split_at(picks.first().map_or(0, |first| usize::from(!first.is_sure_loss)));
    let beside =
        advice.gamble.filter(|gamble| !gamble.leads && gamble.within <= usize::from(FEW_GUESSES));
    html! {
        section.card.advice {
            @if let Some(leading) = advice.leading_gamble() { (gamble(leading)) }
            @for pick in shown { (draw(pick)) }
            @if let Some(beside) = beside { (gamble(beside)) }
            @if !folded.is_empty() {
                details {
                    summary { (t!(ctx, "advice-others")) } @for pick in folded { (draw(pick)) }
                }
            }
        }
    }
}

/// A criterion's name, and what it asks.
pub fn criterion_words(ctx: &PageContext, criterion: Criterion) -> (String, String) {
    match criterion {
        Criterion::Minimax => (t!(ctx, "advice-minimax"), t!(ctx, "advice-minimax-asks")),
        Criterion::Entropy => (t!(ctx, "advice-entropy"), t!(ctx, "advice-entropy-asks")),
        Criterion::Expected => (t!(ctx, "advice-expected"), t!(ctx, "advice-expected-asks")),
        Criterion::Parts => (t!(ctx, "advice-parts"), t!(ctx, "advice-parts-asks")),
        Criterion::Optimal => (t!(ctx, "advice-optimal"), t!(ctx, "advice-optimal-asks")),
    }
}

/// A note on what the search had no time for, if anything.
pub fn caveat(ctx: &PageContext, coverage: Coverage) -> Markup {
    let text = match coverage {
        Coverage::All => return Markup::default(),
        Coverage::Partial { searched, of } => {
            t!(ctx, "advice-partial", searched = searched, of = of)
        }
        Coverage::Unproved => t!(ctx, "advice-unproved"),
        Coverage::OutOfReach => t!(ctx, "advice-out-of-reach"),
    };
    html! { p.caveat { (text) } }
}

fn pick_block(
    ctx: &PageContext,
    pick: &Pick,
    candidates: usize,
    button: &dyn Fn(Code) -> Markup,
) -> Markup {
    let (name, asks) = criterion_words(ctx, pick.criterion);
    let decimal = |number| ctx.language.decimal(number, 3);
    let statistic = match pick.statistic {
        Statistic::Worst(worst) => t!(ctx, "advice-worst", count = worst),
        Statistic::Bits(bits) => t!(ctx, "advice-bits", bits = decimal(bits)),
        Statistic::Left(left) => t!(ctx, "advice-left", left = decimal(left)),
        Statistic::Parts(parts) => t!(ctx, "advice-answers", count = parts),
        Statistic::Total(total) => {
            t!(ctx, "advice-total", average = decimal(total as f64 / candidates as f64))
        }
    };
    html! {
        div.pick data-advice={ (pick.criterion.name()) "=" (pick.guess) } {
            h2 { (name) }
            div.offer {
                (rows::pegs(ctx, pick.guess)) @if !pick.is_sure_loss { (button(pick.guess)) }
            }
            @if pick.is_sure_loss { p.caveat { (t!(ctx, "advice-sure-loss")) } }
            p { (statistic) " " span.hint { (asks) } }
            (caveat(ctx, pick.coverage))
        }
    }
}

fn gamble_block(
    ctx: &PageContext,
    gamble: Gamble,
    candidates: usize,
    button: &dyn Fn(Code) -> Markup,
) -> Markup {
    let chance = ctx.language.decimal(100.0 * gamble.cracked as f64 / candidates as f64, 1);
    html! {
        div.pick data-advice={ "within=" (gamble.guess) } {
            h2 { (t!(ctx, "advice-gamble")) }
            div.offer { (rows::pegs(ctx, gamble.guess)) (button(gamble.guess)) }
            p {
                (t!(
                    ctx,
                    "advice-gamble-chance",
                    within = gamble.within,
                    chance = chance,
                    cracked = gamble.cracked,
                    count = candidates
                ))
            }
            @if !gamble.exact { p.caveat { (t!(ctx, "advice-gamble-unproved")) } }
        }
    }
}
