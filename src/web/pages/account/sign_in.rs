//! Signing in by handle and password, and what that shares with signing in by link.

use maud::{Markup, html};

use super::devices::is_last_way_in;
use super::{form_page, introduction, keeping_return, return_address, return_field};
use crate::app::accounts::{Credential, SignInOptions};
use crate::app::players::{PlayerError, SHARED_IDLE_HOURS};
use crate::base::handle::Handle;
use crate::web::http::{Fields, Flash, Href, Limit, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::field_reader::FieldReader;
use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::tick;
use crate::web::ui::paths;
use crate::web::ui::rule_form::SWITCH;
use crate::wording::t;

/// The link to the form, which then goes `back`, or else to the player's games.
pub fn invitation(ctx: &PageContext, back: Option<Href>) -> Markup {
    let form = back.map_or(paths::SIGN_IN.href(), |back| paths::returning(paths::SIGN_IN, back));
    html! {
        p.hint.centred {
            (t!(ctx, "sign-in-invitation")) " "
            a.roomy href=(ctx.url(form)) { (t!(ctx, "sign-in")) }
        }
    }
}

pub async fn form(request: RequestContext, query: Fields) -> Reply {
    let next = query.get(paths::NEXT).unwrap_or_default();
    page(&request, &Fields::default().with(paths::NEXT, next), None).await
}

pub async fn by_password(request: RequestContext, fields: Fields) -> Reply {
    let signed_in = async {
        let options = read_options(&request.page, &fields)?;
        let credential = check_password(&request, &fields).await?;
        Ok(sign_in(&request, credential, options, return_address(&fields)).await?)
    };
    match signed_in.await {
        Ok(response) => Ok(response),
        Err(FormError::Refused(WebError::Player(PlayerError::WrongPassword))) => {
            page(&request, &fields, Some(WebError::WrongSignIn.into())).await
        }
        Err(error) => page(&request, &fields, Some(error)).await,
    }
}

async fn check_password(request: &RequestContext, fields: &Fields) -> Result<Credential, WebError> {
    let handle =
        Handle::new(fields.get("handle").unwrap_or_default()).map_err(|_| WebError::WrongSignIn)?;
    let Some(stored) = request.app().players.password_for(&request.identity, handle).await? else {
        request.spend(Limit::Passwords)?;
        return Err(WebError::WrongSignIn);
    };
    let proof =
        request.verify_password(fields.filled("password").unwrap_or_default(), stored).await?;
    proof.map(Credential::Password).ok_or(WebError::WrongSignIn)
}

/// Signs the device in, and sends it `back`, or else to the player's games.
pub(super) async fn sign_in(
    request: &RequestContext,
    credential: Credential,
    options: SignInOptions,
    back: Option<Href>,
) -> Reply {
    let session = request.app().accounts.sign_in(&request.identity, credential, options).await?;
    let mut response = request.redirect_with(back.unwrap_or(paths::GAMES.href()), Flash::SignedIn);
    request.set_session(&mut response, session, options.is_shared);
    Ok(response)
}

pub(super) fn read_options(ctx: &PageContext, fields: &Fields) -> Result<SignInOptions, String> {
    let is_on = |name| {
        FieldReader { ctx, fields }.choice(name, name, SWITCH).map(|is_on| is_on == Some(true))
    };
    Ok(SignInOptions { is_shared: is_on("shared")?, brings_history: is_on("bring")? })
}

/// The choices of a sign-in, with what becomes of the player that the device is now.
pub(super) async fn options(request: &RequestContext, typed: &Fields) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let devices = request.app().players.devices(&request.identity).await?;
    Ok(html! {
        (tick("shared", &t!(ctx, "sign-in-shared"), typed))
        p.hint { (t!(ctx, "sign-in-shared-hint", hours = SHARED_IDLE_HOURS)) }
        @if let Some(guest) = &devices.guest {
            (tick("bring", &t!(ctx, "sign-in-bring"), typed))
            p.hint { (introduction(ctx, guest)) ". " (t!(ctx, "sign-in-bring-hint")) }
        }
        @if request.identity.is_guest() {
        } @else if is_last_way_in(request, &devices) {
            p.notice { (t!(ctx, "devices-last-way-in")) }
        } @else if let Some(name) = request.identity.player.handle.as_ref().or(ctx.name.as_ref()) {
            p.hint { (t!(ctx, "sign-in-replaces", name = name.as_str())) }
        }
    })
}

pub(super) fn handle_field(ctx: &PageContext, typed: Option<&str>) -> Markup {
    html! {
        label.field {
            span { (t!(ctx, "handle-label")) }
            input name="handle" value=[typed] required dir="auto" autocomplete="username"
                autocapitalize="none" spellcheck="false";
        }
    }
}

async fn page(request: &RequestContext, typed: &Fields, error: Option<FormError>) -> Reply {
    let ctx = &request.page;
    let content = html! {
        form.card method="post" action=(ctx.url(paths::SIGN_IN)) {
            (return_field(typed))
            (handle_field(ctx, typed.get("handle")))
            label.field {
                span { (t!(ctx, "handle-password")) }
                input type="password" name="password" required autocomplete="current-password";
            }
            (options(request, typed).await?)
            button.primary { (t!(ctx, "sign-in")) }
        }
        p { (t!(ctx, "sign-in-without")) }
    };
    Ok(form_page(
        request,
        keeping_return(paths::SIGN_IN, typed),
        t!(ctx, "sign-in"),
        content,
        error,
    )
    .await)
}
