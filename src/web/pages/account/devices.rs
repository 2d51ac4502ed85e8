//! A player's devices: the list, and signing out.

use maud::{Markup, html};

use super::{drawn_for, introduction, sign_in, stale_player};
use crate::app::players::{Devices, SHARED_IDLE_HOURS, SignIn};
use crate::web::http::{Fields, Flash, Limit, PageContext, Reply, RequestContext};
use crate::web::ui::parts::{date, post_form};
use crate::web::ui::paths;
use crate::wording::t;

pub fn section(request: &RequestContext, devices: &Devices) -> Markup {
    let ctx = &request.page;
    let has_handle = request.identity.player.handle.is_some();
    html! {
        section.card #devices {
            h2 { (t!(ctx, "devices-title")) }
            @if devices.others.is_empty() {
                p.hint { (t!(ctx, "devices-only-this")) }
            } @else {
                ul.players {
                    li data-device { (t!(ctx, "devices-this")) }
                    @for other in &devices.others { (device_line(ctx, other)) }
                }
            }
            (post_form(ctx, paths::NEW_LINK, html! { button { (t!(ctx, "devices-add")) } }))
            a.button href=(ctx.url(paths::HANDLE)) {
                @if has_handle { (t!(ctx, "handle-change")) } @else { (t!(ctx, "handle-title")) }
            }
            (sign_in::invitation(ctx, Some(paths::RECORD.href())))
            @if request.identity.sign_in.is_some() { (sign_out_forms(request, devices)) }
        }
    }
}

fn device_line(ctx: &PageContext, device: &SignIn) -> Markup {
    html! {
        li data-device {
            @if device.label.is_empty() { (t!(ctx, "devices-unknown")) } @else { (device.label) }
            span.hint {
                @if device.is_shared { (t!(ctx, "devices-shared")) ", " }
                @if let Some(seen_on) = device.seen_on {
                    (t!(ctx, "devices-seen")) " " (date(ctx, seen_on))
                }
            }
        }
    }
}

/// Whether signing this device out would leave the player's games out of reach for good.
pub(super) fn is_last_way_in(request: &RequestContext, devices: &Devices) -> bool {
    devices.has_games && request.identity.player.handle.is_none() && devices.others.is_empty()
}

fn sign_out_button(request: &RequestContext, button: Markup) -> Markup {
    post_form(&request.page, paths::SIGN_OUT, html! { (drawn_for(request)) (button) })
}

fn sign_out_forms(request: &RequestContext, devices: &Devices) -> Markup {
    let ctx = &request.page;
    let is_last = is_last_way_in(request, devices);
    let this = html! { button.danger[is_last] { (t!(ctx, "devices-sign-out-this")) } };
    let others = html! { button { (t!(ctx, "devices-sign-out-others")) } };
    html! {
        details {
            summary { (t!(ctx, "devices-sign-out")) }
            @if is_last { p.notice { (t!(ctx, "devices-last-way-in")) } }
            (sign_out_button(request, this))
            (post_form(ctx, paths::SIGN_OUT_OTHERS, html! { (drawn_for(request)) (others) }))
            p.hint { (t!(ctx, "devices-sign-out-others-hint")) }
        }
    }
}

/// On a shared device: who is signed in, and one tap to sign out.
pub fn shared_device_card(request: &RequestContext) -> Markup {
    let ctx = &request.page;
    if !request.identity.sign_in.as_ref().is_some_and(|sign_in| sign_in.is_shared) {
        return Markup::default();
    }
    let name = request.identity.player.handle.clone().or(ctx.name.clone());
    let name = name.unwrap_or_else(|| t!(ctx, "unnamed-player"));
    html! {
        section.card data-shared-device {
            p { (t!(ctx, "devices-shared-now", name = name, hours = SHARED_IDLE_HOURS)) }
            (sign_out_button(request, html! { button { (t!(ctx, "devices-sign-out")) } }))
        }
    }
}

/// The device's own guest, who is back once it signs out.
pub fn waiting_guest_card(request: &RequestContext, devices: &Devices) -> Markup {
    let ctx = &request.page;
    html! {
        @if let Some(guest) = devices.guest.as_ref().filter(|_| !request.identity.is_guest()) {
            section.card #guest {
                h2 { (t!(ctx, "devices-guest")) }
                p { (introduction(ctx, guest)) }
                p.hint { (t!(ctx, "devices-guest-hint")) }
            }
        }
    }
}

pub async fn sign_out(request: RequestContext, fields: Fields) -> Reply {
    if stale_player(&request, &fields).is_some() {
        // The device is signed out of that player already, and may be someone else's by now.
        let is_signed_out = request.identity.is_guest();
        let flash = if is_signed_out { Flash::SignedOut } else { Flash::Posted };
        return Ok(request.redirect_with(paths::RECORD, flash));
    }
    request.app().players.sign_out(&request.identity).await?;
    let mut response = request.redirect_with(paths::RECORD, Flash::SignedOut);
    request.set_session(&mut response, None, false);
    Ok(response)
}

pub async fn sign_out_others(request: RequestContext, fields: Fields) -> Reply {
    if stale_player(&request, &fields).is_some() {
        return Ok(request.redirect(paths::RECORD));
    }
    request.spend(Limit::NewTables)?;
    request.app().players.sign_out_others(&request.identity).await?;
    Ok(request.redirect_with(paths::RECORD, Flash::OthersSignedOut))
}
