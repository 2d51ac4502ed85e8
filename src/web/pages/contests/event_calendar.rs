//! A league or homework as a calendar file: its end, and a day to aim at for each fixture left.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::Path;
use icalendar::{Alarm, Calendar, Component, Event, EventLike, Property, Trigger};
use jiff::{SignedDuration, Timestamp};

use super::event::OpenEvent;
use crate::app::contests::{ContestError, Order, PairingView};
use crate::table::ContestId;
use crate::web::http::{Reply, RequestContext};
use crate::web::ui::contests::{self, entrant_name};
use crate::web::ui::paths;
use crate::wording::t;

/// An entrant gets their own games, and anyone else all. The rounds are spread evenly over the
/// days.
pub async fn download(request: RequestContext, code: Path<String>) -> Reply {
    let event = OpenEvent::find(request, &code).await?;
    let ctx = &event.request.page;
    let view = event.view(Order::Points).await?;
    let (ends_on, days) = view.ends_on.zip(view.plan.days).ok_or(ContestError::NoRoundRunning)?;
    let name = contests::name(ctx, ContestId::Event(event.code));
    let link = ctx.link(paths::EVENT.of(event.code));
    let entry = |id: u32, summary: &str| {
        let mut entry = Event::new();
        entry.uid(&format!("{}-{id}@nopeek", event.code));
        entry.summary(summary).description(&link).url(&link);
        entry
    };
    let day_of = |round: u8| {
        let each_round = SignedDuration::from_hours(24 * i64::from(days)) / view.plan.rounds.into();
        ctx.calendar.date_of(ends_on - each_round * i32::from(view.plan.rounds - round))
    };
    let fixture = |pairing: &PairingView| {
        let names = pairing.sides.iter().map(|side| entrant_name(ctx, side.name.as_ref()));
        let day = day_of(pairing.round).strftime("%Y%m%d").to_string();
        let day = Property::new("DTSTART", day).add_parameter("VALUE", "DATE").done();
        entry(pairing.id, &names.collect::<Vec<_>>().join(" – ")).append_property(day).done()
    };
    let is_wanted = |pairing: &&PairingView| {
        !pairing.is_decided() && (view.you().is_none() || pairing.sides.iter().any(|it| it.is_you))
    };

    let summary = t!(ctx, "league-ends", name = name.as_str());
    let day_before = Trigger::before_start(chrono::Duration::days(1));
    let mut end = entry(0, &summary);
    end.add_property("DTSTART", utc(ends_on)).alarm(Alarm::display(&summary, day_before));
    let mut calendar: Calendar = view.pairings.iter().filter(is_wanted).map(fixture).collect();
    calendar.name(&name).push(end.done());
    Ok(HttpResponse::Ok()
        .content_type("text/calendar; charset=utf-8")
        .insert_header(ContentDisposition::attachment(format!("nopeek-{}.ics", event.code)))
        .body(calendar.to_string()))
}

fn utc(time: Timestamp) -> String {
    time.strftime("%Y%m%dT%H%M%SZ").to_string()
}
