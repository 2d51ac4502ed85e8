//! A player's devices: the list, signing out, and the way back to what was put aside.

use maud::{Markup, html};

use super::record::Done;
use super::sign_in;
use crate::app::players::{Devices, Identity};
use crate::base::ids::RecordId;
use crate::store::Introduction;
use crate::web::http::{Fields, Limit, Reader, Reply, Visit};
use crate::web::ui::parts::{date, hidden, post_button, shared_link};
use crate::web::ui::paths;
use crate::web::ui::qr::qr_code;
use crate::wording::t;

/// Ties a form to the record that it was drawn for. After a sign-out or a deletion the device may be
/// an earlier player, whom a second tap must not hit.
pub fn drawn_for(visit: &Visit) -> Markup {
    hidden("record", visit.visitor.record)
}

/// The record that a form was drawn for, if the device no longer uses it.
pub fn stale_record(visit: &Visit, fields: &Fields) -> Option<RecordId> {
    fields.parsed("record").filter(|&record| record != visit.visitor.record)
}

/// `Ann · 12 finished games, 2 tables`.
pub fn introduction(reader: &Reader, whose: &Introduction) -> Markup {
    html! {
        strong { bdi { (whose.name.clone().unwrap_or_else(|| t!(reader, "link-unnamed"))) } }
        " · " (t!(reader, "link-finished", count = whose.finished_games))
        @if whose.tables > 0 { ", " (t!(reader, "link-tables", count = whose.tables)) }
    }
}

pub fn section(visit: &Visit, devices: &Devices) -> Markup {
    let (reader, Identity { player, is_enrolled, .. }) = (&visit.reader, &visit.identity);
    let has_others = !devices.others.is_empty() || devices.borrowers > 0;
    html! {
        section.card #devices {
            h2 { (t!(reader, "devices-title")) }
            @if has_others { (list(reader, devices)) } @else if devices.lender.is_none() { p.hint { (t!(reader, "devices-only-this")) } }
            (post_button(reader, paths::NEW_LINK, html! { button { (t!(reader, "devices-add")) } }))
            a.button href=(reader.url(paths::HANDLE)) {
                @if player.handle.is_some() { (t!(reader, "handle-change")) } @else { (t!(reader, "handle-title")) }
            }
            (sign_in::invitation(reader))
            (private_link(visit, devices))
            @if *is_enrolled || devices.has_games { (sign_out_forms(visit, devices)) }
        }
    }
}

fn list(reader: &Reader, devices: &Devices) -> Markup {
    html! {
        ul.players {
            li data-device { (t!(reader, "devices-this")) }
            @for other in &devices.others {
                li data-device {
                    @if other.label.is_empty() { (t!(reader, "devices-unknown")) } @else { (other.label) }
                    span.hint { (t!(reader, "devices-seen")) " " (date(reader, other.seen_on)) }
                }
            }
            @if devices.borrowers > 0 { li { (t!(reader, "devices-borrowers", count = devices.borrowers)) } }
        }
    }
}

/// Whose record this is, if it came by a private link, and what was put aside.
pub fn other_players(reader: &Reader, devices: &Devices) -> Markup {
    html! {
        @if let Some(lender) = &devices.lender {
            section.card { p { (introduction(reader, lender)) } p.hint { (t!(reader, "record-borrowed")) } }
        }
        (ways_back(reader, devices))
    }
}

fn ways_back(reader: &Reader, devices: &Devices) -> Markup {
    let players = devices.put_aside.iter().map(|(number, whose)| (Some(number), whose));
    let ways: Vec<_> =
        devices.own_record.iter().map(|whose| (None, whose)).chain(players).collect();
    html! {
        @if !ways.is_empty() {
            section.card #put-aside {
                h2 { (t!(reader, "devices-put-aside")) }
                @for (number, whose) in ways {
                    p { (introduction(reader, whose)) }
                    (post_button(reader, paths::SWITCH, html! {
                        @if let Some(number) = number { (hidden("number", number)) }
                        button { (t!(reader, "devices-switch")) }
                    }))
                }
            }
        }
    }
}

fn private_link(visit: &Visit, devices: &Devices) -> Markup {
    let reader = &visit.reader;
    html! {
        @if let Some(secret) = visit.record_secret().filter(|_| devices.has_link) {
            @let link = reader.link(paths::RECORD_LINK.of(secret));
            details {
                summary { (t!(reader, "record-link-show")) }
                p.hint { (t!(reader, "record-link-hint")) }
                (shared_link(&link))
                (qr_code(&link, &t!(reader, "qr-label")))
            }
        }
    }
}

fn sign_out_forms(visit: &Visit, devices: &Devices) -> Markup {
    let (reader, has_handle) = (&visit.reader, visit.identity.player.handle.is_some());
    let is_last_way_in = devices.has_games && !has_handle && devices.others.is_empty();
    html! {
        details {
            summary { (t!(reader, "devices-sign-out")) }
            @if is_last_way_in { p.notice { (t!(reader, "devices-last-way-in")) } }
            (post_button(reader, paths::SIGN_OUT, html! { (drawn_for(visit)) button.danger[is_last_way_in] { (t!(reader, "devices-sign-out-this")) } }))
            (post_button(reader, paths::SIGN_OUT_OTHERS, html! { button { (t!(reader, "devices-sign-out-others")) } }))
            @if devices.lender.is_none() { p.hint { (t!(reader, "devices-sign-out-others-hint")) } }
        }
    }
}

pub async fn sign_out(visit: Visit, fields: Fields) -> Reply {
    if stale_record(&visit, &fields).is_none() {
        visit.players().sign_out(&visit.identity).await?;
        visit.site.polls.dismiss(&[visit.identity.device]);
    }
    visit.with_record_cookie(Done::SignedOut.show(&visit), None)
}

pub async fn sign_out_others(visit: Visit) -> Reply {
    visit.spend(Limit::NewTables)?;
    visit.site.polls.dismiss(&visit.players().sign_out_others(&visit.identity).await?);
    Ok(Done::OthersSignedOut.show(&visit))
}

/// Goes back to a player that was put aside, or with no `number` to the player's own record.
pub async fn switch(visit: Visit, fields: Fields) -> Reply {
    let (players, identity) = (visit.players(), &visit.identity);
    let switched = match fields.parsed("number") {
        Some(number) => players.switch(identity, number).await?,
        None if identity.player.borrowed.is_none() => Ok(()),
        None => players.use_record(identity, identity.player.own_record).await?,
    };
    // A second tap finds nothing to switch to, and the page then shows how things stand.
    Ok(switched.map_or_else(|_| visit.redirect(paths::RECORD), |()| Done::Switched.show(&visit)))
}
