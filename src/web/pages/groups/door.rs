//! What an outsider sees of a group: its title, and the way in.

use maud::{Markup, html};

use super::forms::{COMMAND, GroupCommand};
use super::group_page;
use crate::app::groups::{GroupDoor, GroupError, MemberRole, Outsider};
use crate::base::ids::GroupKey;
use crate::web::http::{Fields, PageContext, WebError};
use crate::web::ui::form_error::FormError;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{name_field, notice, post_form};
use crate::web::ui::{claims, paths};
use crate::wording::t;

/// How often the page of someone who waits to be let in reloads itself.
const RELOAD_SECONDS: u32 = 10;

pub fn page(
    ctx: &PageContext,
    key: GroupKey,
    outsider: &Outsider,
    typed: &Fields,
    error: Option<&FormError>,
) -> Page {
    let is_waiting = outsider.claim.is_some() || outsider.role == Some(MemberRole::Asking);
    let is_shut = outsider.role.is_some() || outsider.door == GroupDoor::Closed;
    let claim = COMMAND.of(key, GroupCommand::Claim);
    let is_taken =
        matches!(error, Some(FormError::Refused(WebError::Group(GroupError::NameTaken))));
    let never_mind = html! { button { (t!(ctx, "door-withdraw")) } };
    let body = html! {
        div.narrow {
            section.hero.wood { h1 dir="auto" { (outsider.title) } }
            @if let Some(error) = error { (error.notice(ctx)) }
            @if let Some(name) = typed.get("name").filter(|_| is_taken) {
                (claims::offer(ctx, claim.clone(), name))
            }
            @match (&outsider.claim, outsider.role, outsider.door) {
                (Some((name, number)), ..) => (claims::waiting(ctx, name, *number)),
                (_, Some(MemberRole::Asking), _) => p.card data-asking { (t!(ctx, "group-asked")) },
                _ if error.is_some() && is_shut => {}
                (_, Some(_), _) => (notice(&t!(ctx, "group-barred"))),
                (.., GroupDoor::Closed) => (notice(&t!(ctx, "denied-door-closed"))),
                (.., door) => section.card { (join_form(ctx, key, door, typed)) },
            }
            @if is_waiting {
                (post_form(ctx, COMMAND.of(key, GroupCommand::Leave), never_mind))
            } @else {
                (claims::form(ctx, claim))
            }
        }
    };
    let reload = format!("{RELOAD_SECONDS};url={}", ctx.url(paths::GROUP.of(key)));
    let head = html! {
        meta property="og:title" content=(outsider.title);
        @if is_waiting { meta http-equiv="refresh" content=(reload); }
    };
    group_page(outsider.title.to_string(), body).with_head(head)
}

fn join_form(ctx: &PageContext, key: GroupKey, door: GroupDoor, typed: &Fields) -> Markup {
    let content = html! {
        (name_field(&t!(ctx, "your-name"), typed.get("name").or(ctx.name.as_deref()), true))
        button.primary {
            @if door == GroupDoor::Open { (t!(ctx, "event-join")) } @else { (t!(ctx, "group-ask")) }
        }
        p.hint { (t!(ctx, "group-join-hint")) }
    };
    post_form(ctx, COMMAND.of(key, GroupCommand::Join), content)
}
