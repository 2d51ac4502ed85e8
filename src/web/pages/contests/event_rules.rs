//! The rules of each round of an event on the same deal, so that a lesson can grow harder.

use actix_web::web::Path;
use maud::{Markup, html};

use super::event::{OpenEvent, event_page, prepare_ahead};
use super::or_not_found;
use crate::app::contests::{ContestError, EventView, Order};
use crate::app::tables::AnyRules;
use crate::games::with_same_deal;
use crate::table::{ContestId, Mode};
use crate::web::games::contests::SameDealPages;
use crate::web::http::{Fields, Limit, PageContext, Reply, RequestContext};
use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::{hidden, post_form};
use crate::web::ui::rule_form::RuleForm;
use crate::web::ui::{contests, paths, rule_field};
use crate::wording::t;

pub async fn show(request: RequestContext, code: Path<String>) -> Reply {
    page(&OpenEvent::find(request, &code).await?, None).await
}

pub async fn change(request: RequestContext, code: Path<String>, fields: Fields) -> Reply {
    let event = OpenEvent::find(request, &code).await?;
    match set(&event, &fields).await {
        Ok(()) => Ok(event.request.redirect(paths::EVENT_RULES.of(event.code))),
        Err(error) => Ok(error.finish(page(&event, Some((&error, &fields))).await?)),
    }
}

/// Takes over the rules among `fields`, from their `round` on, or else from the next.
pub async fn set(event: &OpenEvent, fields: &Fields) -> Result<(), FormError> {
    let request = &event.request;
    let view = event.view(Order::Points).await?;
    if view.plan.is_tournament() {
        return Ok(());
    }
    let round = fields.parsed("round").unwrap_or(view.round + 1);
    let before = view.rules_in(round);
    let read = with_same_deal!(&view.game, G => read::<G>(request, before, fields)?);
    if let Some(rules) = read.flatten() {
        request.spend(Limit::EngineWork)?;
        request
            .app()
            .contests
            .set_round_rules(event.code, request.player_id(), round, rules)
            .await?;
        prepare_ahead(request, event.code);
    }
    Ok(())
}

/// Whether the event's game has any rules to choose among.
pub fn has_rules(ctx: &PageContext, view: &EventView) -> bool {
    let fields = with_same_deal!(&view.game, G => {
        RuleForm::of_rules::<G>(ctx, &Default::default(), Mode::Contest.policy()).fields
    });
    fields.is_some_and(|fields| !fields.is_empty())
}

/// The rules that `fields` make of those `before`, unless they are the same.
fn read<G: SameDealPages>(
    request: &RequestContext,
    before: &AnyRules,
    fields: &Fields,
) -> Result<Option<AnyRules>, String> {
    let before = before.of::<G>().unwrap_or_default();
    let mut rules = before.clone();
    G::visit_rules(&mut RuleForm::sent(&request.page, fields), &mut rules, Mode::Contest.policy())?;
    Ok((rules != before).then(|| AnyRules::new(&rules)))
}

async fn page(event: &OpenEvent, refused: Option<(&FormError, &Fields)>) -> Reply {
    let ctx = &event.request.page;
    let view = event.view(Order::Points).await?;
    if !view.is_host {
        return Err(ContestError::NotHost.into());
    }
    let typed = refused.map_or(Fields::NONE, |(_, typed)| typed);
    let rounds = with_same_deal!(&view.game, G => rounds::<G>(event, &view, typed));
    let Some(rounds) = rounds.filter(|_| !view.plan.is_tournament()) else {
        return or_not_found(None);
    };
    let title = t!(ctx, "event-round-rules");
    let body = html! {
        div.narrow {
            (contests::back_to(ctx, ContestId::Event(event.code)))
            h1 { (title) }
            @if let Some((error, _)) = refused { (error.notice(ctx)) }
            p { (t!(ctx, "event-round-rules-hint")) }
            (rounds)
        }
    };
    let page = event_page(&view, title, body).shown_at(paths::EVENT_RULES.of(event.code));
    Ok(page.answer(&event.request).await)
}

/// A card for each round, with a form if it has yet to begin.
fn rounds<G: SameDealPages>(event: &OpenEvent, view: &EventView, typed: &Fields) -> Markup {
    let ctx = &event.request.page;
    let card = |round: u8| {
        let rules = view.rules_in(round).of::<G>().unwrap_or_default();
        let heading = html! {
            strong { (t!(ctx, "event-round-short", round = round)) }
            ": " (G::rules_text(ctx, &rules))
        };
        if round <= view.round {
            return html! { p.card { (heading) } };
        }
        let is_refused = typed.parsed("round") == Some(round);
        let typed = if is_refused { typed } else { Fields::NONE };
        let form = RuleForm::of_rules::<G>(ctx, &rules, Mode::Contest.policy());
        let inputs = html! {
            (hidden("round", round))
            (rule_field::inputs(&form.fields, typed))
            button.primary { (t!(ctx, "event-round-rules-save", round = round)) }
        };
        html! {
            details.card open[is_refused] {
                summary { span { (heading) } }
                (post_form(ctx, paths::EVENT_RULES.of(event.code), inputs))
            }
        }
    };
    html! { @for round in 1..=view.plan.rounds { (card(round)) } }
}
