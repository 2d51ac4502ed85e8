//! Opening an event.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use maud::html;

use super::page;
use crate::app::contests::{EventPlan, MOST_AT_AN_EVENT};
use crate::games::codebreaker::{Codebreaker, HouseRules};
use crate::table::Mode;
use crate::web::http::{Fields, Limit, Reader, Reply, Visit};
use crate::web::ui::field_reader::FieldReader;
use crate::web::ui::parts::{notice, post_button};
use crate::web::ui::paths;
use crate::web::ui::rule_field::{self, RuleField};
use crate::web::ui::rule_form::{GameRules, RuleForm};
use crate::wording::t;

const ROUNDS: u8 = 3;
const SECONDS: u16 = 180;
/// What the form offers. Any other length can be posted.
const MINUTES: [u16; 5] = [1, 2, 3, 5, 10];

pub async fn form(visit: Visit) -> HttpResponse {
    answer(&visit, Fields::NONE, None).await
}

pub async fn open(visit: Visit, fields: Fields) -> Reply {
    match read(&visit.reader, &fields) {
        Ok(plan) => {
            visit.spend(Limit::NewTables)?;
            let code = visit.contests().open_event(visit.visitor, plan).await?;
            visit.welcome(None).await;
            Ok(visit.redirect(paths::EVENT.of(code)))
        }
        Err(fault) => {
            let mut response = answer(&visit, &fields, Some(&fault)).await;
            *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
            Ok(response)
        }
    }
}

fn read(reader: &Reader, fields: &Fields) -> Result<EventPlan, String> {
    let (numbers, mut rules) = (FieldReader { reader, fields }, HouseRules::default());
    let rounds = numbers.number("rounds", &t!(reader, "event-rounds"), EventPlan::ROUNDS)?;
    let seconds = numbers.number("seconds", &t!(reader, "event-seconds"), EventPlan::SECONDS)?;
    Codebreaker::put_rules(
        &mut RuleForm::sent(reader, fields),
        &mut rules,
        Mode::Contest.policy(),
    )?;
    let round_time = Duration::from_secs(seconds.unwrap_or(SECONDS).into());
    Ok(EventPlan { rules, rounds: rounds.unwrap_or(ROUNDS), round_time })
}

async fn answer(visit: &Visit, typed: &Fields, fault: Option<&str>) -> HttpResponse {
    let reader = &visit.reader;
    let minutes = MINUTES.map(|minutes| ((60 * minutes).to_string(), minutes.to_string())).into();
    let plan = [
        RuleField::number("rounds", t!(reader, "event-rounds"), ROUNDS, EventPlan::ROUNDS),
        RuleField::new("seconds", t!(reader, "event-minutes"), SECONDS.to_string(), minutes),
    ];
    let rules =
        RuleForm::of_rules::<Codebreaker>(reader, &HouseRules::default(), Mode::Contest.policy());
    let form = html! {
        (rule_field::inputs(&plan, typed))
        button.primary { (t!(reader, "event-open")) }
        details open[fault.is_some()] {
            summary { (t!(reader, "rules-title")) }
            (rule_field::inputs(&rules.fields, typed))
            (rule_field::presets(reader, &rules.presets))
        }
    };
    let body = html! {
        div.narrow {
            section.hero.wood { h1 { (t!(reader, "event-host")) } p { (t!(reader, "event-tagline", most = MOST_AT_AN_EVENT)) } }
            @if let Some(fault) = fault { (notice(fault)) }
            section.card { (post_button(reader, paths::EVENTS, form)) }
            p.hint { (t!(reader, "event-host-hint")) }
        }
    };
    page(t!(reader, "event-host"), body).shown_at(paths::EVENTS).answer(visit).await
}
