//! The form that opens an event.

use std::time::Duration;

use actix_web::HttpResponse;
use maud::html;

use super::{contest_page, or_not_found, require_offered};
use crate::app::contests::EventPlan;
use crate::table::Mode;
use crate::web::games::contests::{EventPages, EventText};
use crate::web::games::{DEFAULT_CONTEST_GAME, with_contest_game};
use crate::web::http::{Fields, Limit, PageContext, Reply, RequestContext};
use crate::web::ui::field_reader::FieldReader;
use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::post_form;
use crate::web::ui::paths;
use crate::web::ui::rule_field::{self, RuleField};
use crate::web::ui::rule_form::RuleForm;
use crate::wording::t;

const DEFAULT_ROUNDS: u8 = 3;
const DEFAULT_SECONDS: u16 = 180;
/// The lengths of a round that the form offers. Any other can be posted.
const OFFERED_MINUTES: [u16; 5] = [1, 2, 3, 5, 10];

pub async fn form(request: RequestContext) -> Reply {
    or_not_found(with_contest_game!(event, DEFAULT_CONTEST_GAME, G => {
        require_offered::<G>(&request.page)?;
        Ok(page::<G>(&request, Fields::NONE, None).await)
    }))
}

pub async fn open(request: RequestContext, fields: Fields) -> Reply {
    or_not_found(with_contest_game!(event, DEFAULT_CONTEST_GAME, G => {
        open_event::<G>(&request, &fields).await
    }))
}

async fn open_event<G: EventPages>(request: &RequestContext, fields: &Fields) -> Reply {
    require_offered::<G>(&request.page)?;
    let (rules, plan) = match read_form::<G>(&request.page, fields) {
        Ok(settings) => settings,
        Err(error) => return Ok(error.finish(page::<G>(request, fields, Some(&error)).await)),
    };
    request.spend(Limit::NewTables)?;
    let code = request.app().contests.open_event::<G>(&request.identity, &rules, plan).await?;
    Ok(request.redirect(paths::EVENT.of(code)))
}

fn read_form<G: EventPages>(
    ctx: &PageContext,
    fields: &Fields,
) -> Result<(G::Rules, EventPlan), FormError> {
    let reader = FieldReader { ctx, fields };
    let rounds = reader.number("rounds", &t!(ctx, "event-rounds"), EventPlan::ROUNDS)?;
    let seconds = reader.number("seconds", &t!(ctx, "event-seconds"), EventPlan::SECONDS)?;
    let mut rules = G::Rules::default();
    G::visit_rules(&mut RuleForm::sent(ctx, fields), &mut rules, Mode::Contest.policy())?;
    let round_time = Duration::from_secs(seconds.unwrap_or(DEFAULT_SECONDS).into());
    Ok((rules, EventPlan { rounds: rounds.unwrap_or(DEFAULT_ROUNDS), round_time }))
}

async fn page<G: EventPages>(
    request: &RequestContext,
    typed: &Fields,
    error: Option<&FormError>,
) -> HttpResponse {
    let ctx = &request.page;
    let lengths = OFFERED_MINUTES.map(|minutes| ((60 * minutes).to_string(), minutes.to_string()));
    let plan = [
        RuleField::number("rounds", t!(ctx, "event-rounds"), DEFAULT_ROUNDS, EventPlan::ROUNDS),
        RuleField::new(
            "seconds",
            t!(ctx, "event-minutes"),
            DEFAULT_SECONDS.to_string(),
            lengths.into(),
        ),
    ];
    let rules = G::Rules::default();
    let rule_form = RuleForm::of_rules::<G>(ctx, &rules, Mode::Contest.policy());
    let form = html! {
        (rule_field::inputs(&plan, typed))
        button.primary { (t!(ctx, "event-open")) }
        details open[error.is_some()] {
            summary { (t!(ctx, "rules-title")) }
            (rule_field::inputs(&rule_form.fields, typed))
            (rule_form.extras(typed))
        }
    };
    let body = html! {
        div.narrow {
            section.hero.wood {
                h1 { (t!(ctx, "event-host")) }
                p { (G::event_text(ctx, &rules, EventText::Tagline)) }
            }
            @if let Some(error) = error { (error.notice(ctx)) }
            section.card { (post_form(ctx, paths::EVENTS, form)) }
            p.hint { (t!(ctx, "event-host-hint")) }
        }
    };
    contest_page::<G>(t!(ctx, "event-host"), body).shown_at(paths::EVENTS).answer(request).await
}
