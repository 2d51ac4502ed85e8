//! Someone who plays through the chat bot, and deleting them.

use maud::{Markup, html};

use super::{CHAT_USER, DELETE_CHAT_USER, HOME, admin, redirect_done, side_page};
use crate::app::chat::ChatUser;
use crate::web::http::{Fields, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::parts::{hidden, line, post_form, with_confirmation};
use crate::wording::t;

fn title(ctx: &PageContext, user: &ChatUser) -> String {
    user.names.first().cloned().unwrap_or_else(|| t!(ctx, "unnamed-player"))
}

/// The user as a line of the search's results.
pub fn search_result(ctx: &PageContext, user: &ChatUser) -> Markup {
    let title = title(ctx, user);
    let initial = html! { (title.chars().next().unwrap_or(' ')) };
    let hint = html! { (t!(ctx, "admin-chat-id")) " " (user.id) };
    line(ctx, CHAT_USER.href().with("id", &user.id), initial, &title, hint)
}

async fn find(request: &RequestContext, fields: &Fields) -> Result<Option<ChatUser>, WebError> {
    let admin = admin(request).await?;
    let id = fields.get("id").ok_or(WebError::NoSuchPage)?;
    Ok(admin.chat_user(id.into()).await?)
}

pub async fn show(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let user = find(&request, &query).await?.ok_or(WebError::NoSuchPage)?;
    let label = t!(ctx, "admin-delete");
    let button = html! { (hidden("id", &user.id)) button.danger { (label) } };
    let delete = post_form(ctx, DELETE_CHAT_USER, button);
    let content = html! {
        dl.card.summary {
            div { dt { (t!(ctx, "admin-chat-id")) } dd { (user.id) } }
            @if !user.names.is_empty() {
                div {
                    dt { (t!(ctx, "admin-names")) }
                    dd { @for name in &user.names { bdi { (name) } br; } }
                }
            }
            div { dt { (t!(ctx, "admin-chat-games")) } dd { (user.games) } }
        }
        section.card {
            (with_confirmation(ctx, &label, &t!(ctx, "admin-chat-delete-cost"), delete))
        }
    };
    Ok(side_page(ctx, title(ctx, &user), content).answer(&request).await)
}

pub async fn delete(request: RequestContext, fields: Fields) -> Reply {
    // The second post of a double tap finds nobody.
    if let Some(user) = find(&request, &fields).await? {
        admin(&request).await?.delete_chat_user(user).await?;
    }
    Ok(redirect_done(&request, HOME))
}
