//! Choosing a handle and a password, and changing them.

use maud::html;

use super::{
    current_password_field, form_page, keeping_return, require_password, return_address,
    return_field,
};
use crate::app::players::{HANDLE_REST_DAYS, PlayerError};
use crate::base::handle::{Handle, HandleError};
use crate::web::http::{Fields, Flash, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::form_error::FormError;
use crate::web::ui::paths;
use crate::wording::t;

/// In characters.
const MIN_PASSWORD_LEN: usize = 8;

pub async fn form(request: RequestContext, query: Fields) -> Reply {
    page(&request, &query, request.identity.player.handle.as_deref(), None).await
}

pub async fn save(request: RequestContext, fields: Fields) -> Reply {
    let back = return_address(&fields).unwrap_or(paths::RECORD.href());
    match try_to_save(&request, &fields).await {
        Ok(flash) => Ok(request.redirect_with(back, flash)),
        Err(FormError::Refused(WebError::Player(PlayerError::WrongPassword)))
            if is_saved_already(&request, &fields).await =>
        {
            Ok(request.redirect_with(back, Flash::HandleSaved))
        }
        Err(error) => page(&request, &fields, fields.get("handle"), Some(error)).await,
    }
}

async fn try_to_save(request: &RequestContext, fields: &Fields) -> Result<Flash, FormError> {
    let ctx = &request.page;
    let proof = require_password(request, fields).await?;
    let handle = Handle::new(fields.get("handle").unwrap_or_default())
        .map_err(|error| explain(ctx, error))?;
    let had_password = proof.has_password();
    let is_new =
        |&password: &&str| !had_password || Some(password) != fields.filled("current_password");
    let new_password = fields.filled("password").filter(is_new);
    if new_password.map_or(!had_password, |password| password.chars().count() < MIN_PASSWORD_LEN) {
        return Err(t!(ctx, "handle-short-password", least = MIN_PASSWORD_LEN).into());
    }
    let hash = request.hash_password(new_password).await?;
    request.app().players.claim(&request.identity, proof, handle, hash).await?;
    let was_changed = new_password.is_some() && request.identity.player.handle.is_some();
    Ok(if was_changed { Flash::PasswordChanged } else { Flash::HandleSaved })
}

/// Whether the player has just this handle and password. After a double tap they do, and the second
/// post no longer holds the current password.
async fn is_saved_already(request: &RequestContext, fields: &Fields) -> bool {
    let check = async {
        let handle = Handle::new(fields.get("handle")?).ok()?.to_string();
        let saved = request.app().players.handle_of(request.player_id()).await.ok()??;
        let password = fields.filled("password").filter(|_| handle == saved)?;
        let stored = request.app().players.own_password(&request.identity).await.ok()?;
        request.verify_password(password, stored).await.ok()?
    };
    check.await.is_some()
}

pub fn explain(ctx: &PageContext, error: HandleError) -> String {
    let (least, most) = Handle::LENGTH.into_inner();
    match error {
        HandleError::Length => t!(ctx, "handle-bad-length", least = least, most = most),
        HandleError::Character(bad) if bad.is_whitespace() => t!(ctx, "handle-bad-space"),
        HandleError::Character(bad) => t!(ctx, "handle-bad-character", symbol = bad.to_string()),
    }
}

async fn page(
    request: &RequestContext,
    fields: &Fields,
    typed: Option<&str>,
    error: Option<FormError>,
) -> Reply {
    let ctx = &request.page;
    let current_password = current_password_field(request).await?;
    let is_change = current_password.is_some();
    let content = html! {
        form.card method="post" action=(ctx.url(paths::HANDLE)) {
            @if !is_change {
                p.hint { (t!(ctx, "handle-hint", least = MIN_PASSWORD_LEN)) }
                p #public { (t!(ctx, "handle-public")) }
            }
            (return_field(fields))
            (super::sign_in::handle_field(ctx, typed))
            (current_password.unwrap_or_default())
            label.field {
                span {
                    @if is_change { (t!(ctx, "handle-new-password")) }
                    @else { (t!(ctx, "handle-password")) }
                }
                input type="password" name="password" required[!is_change]
                    minlength=(MIN_PASSWORD_LEN) autocomplete="new-password";
            }
            button.primary { (t!(ctx, "handle-save")) }
            @if is_change { p.hint { (t!(ctx, "handle-change-hint", days = HANDLE_REST_DAYS)) } }
        }
    };
    let title = if is_change { t!(ctx, "handle-change") } else { t!(ctx, "handle-title") };
    Ok(form_page(request, keeping_return(paths::HANDLE, fields), title, content, error).await)
}
