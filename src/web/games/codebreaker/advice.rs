//! Advice at level 3: asking the engine with a player's own rows, and showing what it says.

use actix_web::web::Path;
use maud::{Markup, html};

use super::rows;
use crate::base::ids::TableCode;
use crate::games::codebreaker::engine::{
    self, Advice, Coverage, Criterion, FEW_GUESSES, Figure, Gamble, Pick,
};
use crate::games::codebreaker::{Advised, Code, Codebreaker, Help};
use crate::table::{Action, GameView, MoveToken, Refusal};
use crate::web::http::{Fields, Reader, Reply, Route, Visit, WebError};
use crate::web::table::{Objection, OpenTable, Rejection, Scene};
use crate::web::ui::field_reader::FieldReader;
use crate::web::ui::htmx::{fragment, tell_htmx};
use crate::web::ui::parts::{hidden, notice};
use crate::wording::t;

pub const PATH: Route<(TableCode,)> = Route::new("/t/{code}/advice");

pub async fn at_table(visit: Visit, code: Path<String>, query: Fields) -> Reply {
    let table = OpenTable::<Codebreaker>::find(&visit, &code).await?;
    let advice = consult(&table, &query).await;
    let mut look = table.look().await?;
    let scene = Scene::of(&visit.reader, &look);
    // The device may have changed hands, or the player moved, while the engine worked.
    let panel = advice.and_then(|(advice, token)| match scene {
        Some(scene) if scene.game.token == Some(token) => {
            Ok(panel(&visit.reader, &advice, &|guess| play_button(&scene, guess)))
        }
        _ => Err(Refusal::Resent.into()),
    });
    match panel {
        Ok(panel) if visit.is_htmx => {
            Ok(tell_htmx(fragment(panel), "hx-reswap", "innerHTML show:bottom"))
        }
        Ok(panel) => {
            look.extras.advice = Some(panel);
            Ok(table.show_with(&look))
        }
        Err(objection) if visit.is_htmx => {
            let notice = notice(&objection.message(&visit.reader, None));
            let mut response = tell_htmx(fragment(notice), "hx-reswap", "afterbegin");
            objection.finish(&mut response);
            Ok(response)
        }
        Err(objection) => table.show(Some(Rejection::of(objection))).await,
    }
}

/// Asks the engine, and notes its guesses in the game for the guard and the review.
async fn consult(
    table: &OpenTable<Codebreaker>,
    query: &Fields,
) -> Result<(Advice, MoveToken), Objection<Codebreaker>> {
    let visit = &table.visit;
    let sight = table.sight();
    let game = sight
        .table()
        .and_then(|table| table.game.as_ref())
        .filter(|game| game.view.help() == Help::Advice);
    let Some(GameView { view, token: Some(token), .. }) = game else {
        return Err(Objection::Forbidden(t!(visit.reader, "advice-not-allowed")));
    };
    let choices = Criterion::ALL.map(|criterion| (criterion.name(), criterion));
    let by = FieldReader { reader: &visit.reader, fields: query }.choice(
        "by",
        &t!(visit.reader, "advice-criterion"),
        &choices,
    )?;
    let criteria = by.map_or(Criterion::ALL.to_vec(), |by| vec![by]);
    let within = engine::guesses_that_matter(view.rules.setup, view.guesses_left());
    let (known, token) = (view.knowledge(), *token);
    let rows = known.rows.len();
    let advice =
        visit.compute(move |budget| engine::advise(&known, &criteria, within, budget)).await?;
    let advice = advice.map_err(|_| WebError::Internal)?;

    let guesses: Vec<_> = advice
        .picks
        .iter()
        .filter(|pick| !pick.is_sure_loss)
        .map(|pick| pick.guess)
        .chain(advice.gamble.map(|gamble| gamble.guess))
        .collect();
    table.act(Action::Note { token, note: Advised { rows, guesses } }).await?;
    Ok((advice, token))
}

fn play_button(scene: &Scene<Codebreaker>, guess: Code) -> Markup {
    html! {
        @if scene.game.is_your_turn { (scene.move_form(html! { (hidden("move", guess)) button.small { (t!(scene.reader, "advice-play")) } })) }
    }
}

/// The advice, each guess that can still win with the button that `button` draws for it.
pub fn panel(reader: &Reader, advice: &Advice, button: &dyn Fn(Code) -> Markup) -> Markup {
    let picks = advice.ranked();
    let draw = |pick: &Pick| pick_block(reader, pick, advice.candidates, button);
    let gamble = |gamble| gamble_block(reader, gamble, advice.candidates, button);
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
                details { summary { (t!(reader, "advice-others")) } @for pick in folded { (draw(pick)) } }
            }
        }
    }
}

/// A criterion's name, and what it asks.
pub fn criterion_words(reader: &Reader, criterion: Criterion) -> (String, String) {
    match criterion {
        Criterion::Minimax => (t!(reader, "advice-minimax"), t!(reader, "advice-minimax-asks")),
        Criterion::Entropy => (t!(reader, "advice-entropy"), t!(reader, "advice-entropy-asks")),
        Criterion::Expected => (t!(reader, "advice-expected"), t!(reader, "advice-expected-asks")),
        Criterion::Parts => (t!(reader, "advice-parts"), t!(reader, "advice-parts-asks")),
        Criterion::Optimal => (t!(reader, "advice-optimal"), t!(reader, "advice-optimal-asks")),
    }
}

/// What a search left out, if anything.
pub fn caveat(reader: &Reader, coverage: Coverage) -> Markup {
    let text = match coverage {
        Coverage::All => return Markup::default(),
        Coverage::Partial { searched, of } => {
            t!(reader, "advice-partial", searched = searched, of = of)
        }
        Coverage::Unproved => t!(reader, "advice-unproved"),
        Coverage::OutOfReach => t!(reader, "advice-out-of-reach"),
    };
    html! { p.caveat { (text) } }
}

fn pick_block(
    reader: &Reader,
    pick: &Pick,
    candidates: usize,
    button: &dyn Fn(Code) -> Markup,
) -> Markup {
    let (name, asks) = criterion_words(reader, pick.criterion);
    let decimal = |number| reader.language.decimal(number, 3);
    let figure = match pick.figure {
        Figure::Worst(worst) => t!(reader, "advice-worst", count = worst),
        Figure::Bits(bits) => t!(reader, "advice-bits", bits = decimal(bits)),
        Figure::Left(left) => t!(reader, "advice-left", left = decimal(left)),
        Figure::Parts(parts) => t!(reader, "advice-answers", count = parts),
        Figure::Total(total) => {
            t!(reader, "advice-total", average = decimal(total as f64 / candidates as f64))
        }
    };
    html! {
        div.pick data-advice={ (pick.criterion.name()) "=" (pick.guess) } {
            h2 { (name) }
            div.offer { (rows::pegs(reader, pick.guess)) @if !pick.is_sure_loss { (button(pick.guess)) } }
            @if pick.is_sure_loss { p.caveat { (t!(reader, "advice-sure-loss")) } }
            p { (figure) " " span.hint { (asks) } }
            (caveat(reader, pick.coverage))
        }
    }
}

fn gamble_block(
    reader: &Reader,
    gamble: Gamble,
    candidates: usize,
    button: &dyn Fn(Code) -> Markup,
) -> Markup {
    let chance = reader.language.decimal(100.0 * gamble.cracked as f64 / candidates as f64, 1);
    html! {
        div.pick data-advice={ "within=" (gamble.guess) } {
            h2 { (t!(reader, "advice-gamble")) }
            div.offer { (rows::pegs(reader, gamble.guess)) (button(gamble.guess)) }
            p { (t!(reader, "advice-gamble-chance", within = gamble.within, chance = chance, cracked = gamble.cracked, count = candidates)) }
            @if !gamble.exact { p.caveat { (t!(reader, "advice-gamble-unproved")) } }
        }
    }
}
