//! The admin's page for a group: who is in it, and closing it. It shows nothing that they played.

use actix_web::web::Path;
use maud::{Markup, html};

use super::{CLOSE_GROUP, GROUP, HOME, admin, person_line, redirect_done, side_page};
use crate::app::groups::{GroupError, GroupRef};
use crate::web::http::{PageContext, Reply, RequestContext};
use crate::web::ui::groups;
use crate::web::ui::parts::{self, post_form, with_confirmation};
use crate::wording::t;

pub fn line(ctx: &PageContext, group: &GroupRef) -> Markup {
    let hint = html! { (t!(ctx, "group-noun")) };
    parts::line(
        ctx,
        GROUP.of(group.key),
        groups::token(&group.title),
        &group.title.to_string(),
        hint,
    )
}

pub async fn show(request: RequestContext, key: Path<String>) -> Reply {
    let ctx = &request.page;
    let found = admin(&request).await?.group(groups::read_key(&key)?).await?;
    let (group, people) = found.ok_or(GroupError::NoSuchGroup)?;
    let confirm = html! { button.danger { (t!(ctx, "admin-close-confirm")) } };
    let close = post_form(ctx, CLOSE_GROUP.of(group.key), confirm);
    let content = html! {
        ul.card.lines {
            @for one in people {
                (person_line(ctx, one.player, one.name.map(|it| it.to_string()), Markup::default()))
            }
        }
        (with_confirmation(ctx, &t!(ctx, "admin-close"), &t!(ctx, "admin-close-group-cost"), close))
    };
    Ok(side_page(ctx, group.title.to_string(), content).answer(&request).await)
}

pub async fn close(request: RequestContext, key: Path<String>) -> Reply {
    let admin = admin(&request).await?;
    // A double tap finds it closed.
    if let Some((group, _)) = admin.group(groups::read_key(&key)?).await? {
        admin.close_group(group.key).await?;
    }
    Ok(redirect_done(&request, HOME))
}
