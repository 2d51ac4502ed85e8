//! The lobby's one-tap buttons: for each game, a live one and one of days a move.

use maud::{Markup, html};

use crate::games::{Rules, Tempo, with_game};
use crate::table::Mode;
use crate::web::http::{Fields, PageContext};

use crate::web::ui::paths;

use crate::web::ui::rule_form::{GameRules, RuleForm, clock_in_words, differences};

/// The rules that `fields` ask for, between strangers.
pub fn read_rules<G: GameRules>(ctx: &PageContext, fields: &Fields) -> Result<G::Rules, String> {
    let mut rules = G::Rules::for_strangers(Tempo::Live);
    G::visit_rules(&mut RuleForm::sent(ctx, fields), &mut rules, Mode::Paired.policy())?;
    Ok(rules.evened())
}

/// The fields that this reader's seeks start with.
pub fn first_fields<G: GameRules>(ctx: &PageContext) -> Fields {
    let own =
        differences::<G>(ctx, &G::first_rules(ctx), &G::Rules::default(), Mode::Paired.policy());
    own.iter().fold(Fields::default().with("game", G::KIND), |fields, field| {
        fields.with(&field.name, &field.value)
    })
}

/// Buttons for the form that posts a seek.
pub fn buttons(ctx: &PageContext) -> Markup {
    let kinds = ctx.branding.games.kinds().iter();
    let rows = kinds.filter_map(|kind| with_game!(kind, G => row::<G>(ctx)));
    html! { ul.presets { @for row in rows { (row) } } }
}

fn row<G: GameRules>(ctx: &PageContext) -> Markup {
    let Some(game) = G::boxes(ctx).into_iter().next() else { return Markup::default() };
    let fields = game.rule.into_iter();
    let fields = fields.fold(first_fields::<G>(ctx), |all, (name, value)| all.with(name, value));
    let clocks = Tempo::BOTH.map(|tempo| G::Rules::for_strangers(tempo).time_control());
    html! {
        li {
            span.game {
                svg viewBox="0 0 120 64" aria-hidden="true" { (game.picture) }
                strong { (game.name) }
            }
            @for clock in clocks.into_iter().flatten() {
                @let action = paths::SEEKS.href().with_all(fields.pairs()).with("clock", clock);
                button formaction=(ctx.url(action)) {
                    span.unseen { (game.name) ", " }
                    (clock_in_words(ctx, Some(clock)))
                }
            }
        }
    }
}
