//! Everything that is posted to an event.

use std::fmt::{self, Display};

use actix_web::HttpRequest;
use actix_web::web::Path;
use serde::{Deserialize, Serialize};

use super::event::{OpenEvent, RejectedForm, Screen, prepare_ahead};
use super::{event_people, event_rules, pairings};
use crate::app::contests::{ContestError, EntrantRef, EventStage, Order, ResultSlip};
use crate::base::ids::TableCode;
use crate::runtime::Error;
use crate::web::http::{
    Fields, Flash, Href, Limit, PageContext, Reply, RequestContext, Route, WebError,
};
use crate::web::table::read_name;
use crate::web::ui::field_reader::FieldReader;
use crate::web::ui::form_error::FormError;
use crate::web::ui::paths;
use crate::wording::t;

pub const COMMAND: Route<(TableCode, EventCommand)> = Route::new("/e/{code}/{action}");
/// A hidden field of the forms on the page of people, so that they lead back there.
pub const FROM_PEOPLE: &str = "people";

/// The last segment of the path that an event's form posts to.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EventCommand {
    Join,
    Withdraw,
    Claim,
    GoOn,
    Start,
    Stop,
    Finish,
    Again,
    Result,
    Door,
    Add,
    Admit,
    Refuse,
    Rename,
    Remove,
}

impl Display for EventCommand {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// A refused post leaves its URL in the address bar, and the browser may later GET it.
pub async fn redirect_to_event(request: RequestContext, http: HttpRequest) -> Reply {
    let event = OpenEvent::find(request, http.match_info().query("code")).await?;
    Ok(event.request.redirect(paths::EVENT.of(event.code)))
}

pub async fn submit(
    request: RequestContext,
    path: Option<Path<(String, EventCommand)>>,
    mut fields: Fields,
) -> Reply {
    use EventCommand::*;
    let (code, command) = path.ok_or(WebError::NoSuchPage)?.into_inner();
    let event = OpenEvent::find(request, &code).await?;
    let request = &event.request;
    let screen = Screen::of(&fields);
    let is_from_people =
        matches!(command, Door | Add | Rename | Remove) || fields.get(FROM_PEOPLE).is_some();
    let back =
        if is_from_people { paths::EVENT_PEOPLE.of(event.code) } else { screen.href(event.code) };
    let error = match execute(&event, command, &mut fields).await {
        Ok(onward) => {
            let mut response = request.redirect(onward.unwrap_or(back));
            if request.is_browser {
                request.set_flash(&mut response, Flash::Posted);
            }
            return Ok(response);
        }
        Err(error @ (FormError::Invalid(_) | FormError::Refused(WebError::Contest(_)))) => error,
        Err(FormError::Refused(error)) => return Err(error),
    };
    let rejected = RejectedForm { error: Some(&error), typed_name: fields.get("name") };
    let page = match command {
        Result => pairings::page(&event, None, Some((&error, &fields))).await,
        _ if is_from_people => event_people::page(&event, rejected, fields.parsed("entrant")).await,
        _ => event.page(screen, rejected).await,
    };
    Ok(error.finish(page?))
}

/// Returns where to go on to, if that is not the page of the form.
async fn execute(
    event: &OpenEvent,
    command: EventCommand,
    fields: &mut Fields,
) -> Result<Option<Href>, FormError> {
    let OpenEvent { request, code, .. } = event;
    let code = *code;
    let ctx = &request.page;
    let contests = &request.app().contests;
    let visitor = request.player_id();
    let name = || read_name(ctx, fields.get("name").unwrap_or_default());
    let whom = || read_entrant(ctx, fields)?.ok_or(FormError::from(ContestError::NobodyThere));
    let round = fields.parsed("round");
    let number = fields.parsed("number");
    spend_pairings(event, command).await?;
    match command {
        EventCommand::Join => {
            let name = fields.get("name").map(|_| name()).transpose()?;
            request.spend(Limit::NewTables)?;
            contests.join_event(code, &request.identity, name).await?;
        }
        EventCommand::Withdraw => {
            let rests =
                FieldReader { ctx, fields }.number("rounds", &t!(ctx, "event-rounds"), 1..=1_u8)?;
            contests.withdraw(code, visitor, read_entrant(ctx, fields)?, rests.is_some()).await?;
        }
        EventCommand::Claim => {
            request.spend(Limit::NewTables)?;
            contests.claim(code, &request.identity, name()?).await?;
        }
        EventCommand::GoOn => contests.vote_to_go_on(code, visitor).await?,
        EventCommand::Start => {
            event_rules::set(event, fields).await?;
            contests.start_round(code, visitor, round, request.requester()).await?;
            prepare_ahead(request, code);
        }
        EventCommand::Stop => contests.stop_round(code, visitor, round).await?,
        EventCommand::Finish => {
            let group = event.view(Order::Points).await?.group;
            let home = group.map_or(paths::HOME.href(), |group| paths::GROUP.of(group.key));
            let is_kept = contests.finish_early(code, visitor).await?;
            return Ok(Some(if is_kept { paths::EVENT.of(code) } else { home }));
        }
        EventCommand::Again => {
            request.spend(Limit::NewTables)?;
            let sequel = contests.open_sequel(code, visitor).await?;
            return Ok(Some(Screen::of(fields).href(sequel)));
        }
        EventCommand::Result => {
            // Someone who may enter none is told so, whatever they have sent.
            if !event.view(Order::Points).await?.may_run {
                return Err(ContestError::NotHost.into());
            }
            let pairing = fields.parsed("pairing").ok_or(ContestError::NoSuchPairing)?;
            let round =
                contests.enter_result(code, visitor, pairing, read_slip(ctx, fields)?).await?;
            return Ok(Some(
                paths::EVENT_PAIRINGS.of(code).with("round", round).at(pairings::NEXT),
            ));
        }
        EventCommand::Door => {
            let is_closed = FieldReader { ctx, fields }.door()?;
            contests.close_door(code, visitor, is_closed).await?;
        }
        EventCommand::Add => add_each(event, fields).await?,
        EventCommand::Admit => contests.admit(code, visitor, whom()?, number).await?,
        EventCommand::Refuse => contests.refuse_claim(code, visitor, whom()?, number).await?,
        EventCommand::Rename => {
            let entrant = fields.parsed("entrant").ok_or(ContestError::NobodyThere)?;
            contests.rename(code, visitor, entrant, name()?).await?;
        }
        EventCommand::Remove => contests.remove(code, visitor, whom()?).await?,
    }
    Ok(None)
}

/// One tap can store hundreds of games or entrants, so each is counted.
async fn spend_pairings(event: &OpenEvent, command: EventCommand) -> Result<(), WebError> {
    use EventCommand::*;
    if !matches!(command, Start | Again | Join | Admit) {
        return Ok(());
    }
    let view = event.view(Order::Points).await?;
    let count = match (command, view.stage) {
        (Start, EventStage::Waiting | EventStage::Between) if view.may_run => view.games_to_open(),
        (Again, EventStage::Over) if view.may_run => view.active().count(),
        (Join | Admit, EventStage::Running { .. }) if view.plan.is_league() => {
            view.active().count()
        }
        _ => 0,
    };
    (0..count).try_for_each(|_| event.request.spend(Limit::Pairings))
}

/// Enters each line of `name`. If one is refused, the field is left with it and those after it.
async fn add_each(event: &OpenEvent, fields: &mut Fields) -> Result<(), FormError> {
    let request = &event.request;
    let typed = fields.get("name").unwrap_or_default().to_owned();
    let lines: Vec<_> = typed.lines().filter(|line| !line.trim().is_empty()).collect();
    read_name(&request.page, lines.first().unwrap_or(&""))?;
    for (index, line) in lines.iter().enumerate() {
        *fields = std::mem::take(fields).with("name", &lines[index..].join("\n"));
        let name = read_name(&request.page, line)?;
        request.spend(Limit::Pairings)?;
        let added = request.app().contests.add(event.code, request.player_id(), name.clone()).await;
        if let Err(Error::Refused(ContestError::NameTaken)) = added {
            // A form says who had come last when it was drawn. A double tap finds its names after.
            let view = event.view(Order::Points).await?;
            let last = fields.parsed("after").unwrap_or(i64::MAX);
            let mut since = view.people.iter().filter(|one| one.id > last && !one.has_device);
            let is_repeated = lines[..index].iter().any(|it| it.trim() == line.trim());
            if !is_repeated && since.any(|person| person.name.as_ref() == Some(&name)) {
                continue;
            }
        }
        added?;
    }
    Ok(())
}

fn read_entrant(ctx: &PageContext, fields: &Fields) -> Result<Option<EntrantRef>, FormError> {
    Ok(match (fields.filled("entrant"), fields.filled("name")) {
        (Some(id), _) => Some(EntrantRef::Id(id.parse().map_err(|_| ContestError::NobodyThere)?)),
        (None, Some(name)) => Some(EntrantRef::Named(read_name(ctx, name)?)),
        (None, None) => None,
    })
}

fn read_slip(ctx: &PageContext, fields: &Fields) -> Result<ResultSlip, String> {
    let absences = [("first", [true, false]), ("second", [false, true]), ("both", [true, true])];
    let reader = FieldReader { ctx, fields };
    if let Some(absent) = reader.choice("absent", &t!(ctx, "results-absent"), &absences)? {
        return Ok(ResultSlip::Absent(absent));
    }
    let score = |field| {
        let typed = fields.filled(field).unwrap_or_default();
        typed.replace('−', "-").parse().map_err(|_| t!(ctx, "results-no-number", typed = typed))
    };
    let scores = [score("first")?, score("second")?];
    Ok(ResultSlip::Scores { scores, is_confirmed: fields.filled("anyway").is_some() })
}
