//! For a group's admins: who asks to come in, its members, its door and its title.

use actix_web::web::Path;
use maud::{Markup, html};

use super::forms::{COMMAND, DOORS, FROM_PEOPLE, GroupCommand};
use super::{PEOPLE, founding, group_page, inside};
use crate::app::groups::{GroupDoor, GroupError, GroupView, Member, MemberRole};
use crate::base::ids::GroupKey;
use crate::web::http::{Fields, PageContext, Reply, RequestContext};
use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::{back_link, hidden, name_field, post_form, with_confirmation};
use crate::web::ui::rule_field::{self, RuleField};
use crate::web::ui::{claims, groups, paths};
use crate::wording::t;

pub async fn show(request: RequestContext, key: Path<String>) -> Reply {
    page(&request, groups::read_key(&key)?, Fields::NONE, None).await
}

pub async fn page(
    request: &RequestContext,
    key: GroupKey,
    typed: &Fields,
    error: Option<&FormError>,
) -> Reply {
    let ctx = &request.page;
    let view = &inside(request, key).await?;
    if !view.is_admin() {
        return Err(GroupError::NotAdmin.into());
    }
    let title = view.title.to_string();
    let listed = view.members.iter().filter(|member| member.role != MemberRole::Asking);
    let count = listed.clone().filter(|member| member.role.is_in()).count();
    let retitle = html! {
        (founding::title_field(ctx, typed.get("title").or(Some(&title))))
        button { (t!(ctx, "event-rename")) }
    };
    let body = html! {
        div.narrow {
            (back_link(ctx, paths::GROUP.of(key), &title))
            h1 { (t!(ctx, "event-people")) }
            @if let Some(error) = error { (error.notice(ctx)) }
            (requests(ctx, key, view))
            section.card { (door_form(ctx, key, view.door)) }
            section.card.roster {
                h2 { (t!(ctx, "group-members", count = count)) }
                @for member in listed { (member_forms(ctx, key, member, typed)) }
                p.hint { (t!(ctx, "names-are-chosen")) }
            }
            details.card open[typed.get("title").is_some()] {
                summary { (t!(ctx, "group-retitle")) }
                (form(ctx, key, GroupCommand::Title, retitle))
            }
        }
    };
    Ok(group_page(t!(ctx, "event-people"), body).shown_at(PEOPLE.of(key)).answer(request).await)
}

/// Those who ask to join, or for their place back. Only an admin's view has any.
pub fn requests(ctx: &PageContext, key: GroupKey, view: &GroupView) -> Markup {
    let answers = [GroupCommand::Admit, GroupCommand::Refuse].map(|it| COMMAND.of(key, it));
    let answer = |command, member: &Member, button: Markup| {
        post_form(ctx, COMMAND.of(key, command), html! { (hidden("member", member.id)) (button) })
    };
    html! {
        @for claim in &view.claims {
            @if let Some(holder) = view.member(claim.holder) {
                (claims::request(ctx, &holder.name.to_string(), "member", claim, &answers))
            }
        }
        @for asker in view.with_role(MemberRole::Asking) {
            section.card.request data-member=(asker.id) {
                p { (t!(ctx, "group-asks", name = asker.name.to_string())) }
                div.pair {
                    (answer(GroupCommand::Admit, asker, html! {
                        button.primary { (t!(ctx, "group-let-in")) }
                    }))
                    (answer(GroupCommand::Remove, asker, html! {
                        button { (t!(ctx, "claim-refuse")) }
                    }))
                }
            }
        }
    }
}

fn form(ctx: &PageContext, key: GroupKey, command: GroupCommand, content: Markup) -> Markup {
    post_form(ctx, COMMAND.of(key, command), html! { (hidden(FROM_PEOPLE, 1)) (content) })
}

fn door_form(ctx: &PageContext, key: GroupKey, door: GroupDoor) -> Markup {
    let label = |door| match door {
        GroupDoor::Open => t!(ctx, "group-door-open"),
        GroupDoor::Approved => t!(ctx, "group-door-approved"),
        GroupDoor::Closed => t!(ctx, "group-door-closed"),
    };
    let chosen = DOORS.iter().find(|(_, it)| *it == door).map_or("", |(text, _)| text);
    let options = DOORS.iter().map(|&(text, door)| (text.into(), label(door))).collect();
    let field = RuleField::new("door", t!(ctx, "group-door"), chosen.into(), options);
    let content = html! {
        (rule_field::inputs([&field], Fields::NONE)) button { (t!(ctx, "results-save")) }
    };
    form(ctx, key, GroupCommand::Door, content)
}

fn member_forms(ctx: &PageContext, key: GroupKey, member: &Member, typed: &Fields) -> Markup {
    let name = member.name.to_string();
    let typed_name = typed.get("name").filter(|_| typed.parsed("member") == Some(member.id));
    let form = |command, content: Markup| {
        form(ctx, key, command, html! { (hidden("member", member.id)) (content) })
    };
    let set_admin = |value, label: String| {
        form(GroupCommand::Admin, html! { (hidden("admin", value)) button { (label) } })
    };
    let remove =
        form(GroupCommand::Remove, html! { button.danger { (t!(ctx, "seat-remove-confirm")) } });
    html! {
        details open[typed_name.is_some()] data-member=(member.id) {
            summary {
                bdi { (name) }
                @match member.role {
                    MemberRole::Admin => { " " span.badge { (t!(ctx, "group-admin")) } }
                    MemberRole::Barred => { " " span.badge { (t!(ctx, "entrant-removed")) } }
                    MemberRole::Member | MemberRole::Asking => {}
                }
            }
            (form(GroupCommand::Rename, html! {
                div.inline {
                    (name_field(&t!(ctx, "event-new-name"), typed_name.or(Some(&name)), true))
                    button { (t!(ctx, "event-rename")) }
                }
            }))
            @match member.role {
                MemberRole::Admin => (set_admin("off", t!(ctx, "group-unmake-admin"))),
                MemberRole::Member => (set_admin("on", t!(ctx, "group-make-admin"))),
                MemberRole::Asking | MemberRole::Barred => {
                    (form(GroupCommand::Admit, html! { button { (t!(ctx, "door-let-back")) } }))
                }
            }
            @if member.role.is_in() {
                @let cost = t!(ctx, "group-remove-cost");
                (with_confirmation(ctx, &t!(ctx, "seat-remove"), &cost, remove))
            }
        }
    }
}
