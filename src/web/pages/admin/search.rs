//! Finding a table, an event, a group, a player or a chat user.

use maud::{Markup, html};

use super::{FIND, GROUP, PLACE, admin, chat_user, group, person_line, side_page};
use crate::app::admin::Person;
use crate::base::name::{Name, Title};
use crate::web::http::{Fields, PageContext, Reply, RequestContext};
use crate::web::pages::start::code_in;
use crate::wording::t;

/// Discord's limit, in characters.
const MAX_CHAT_NAME_LEN: usize = 32;

pub fn form(ctx: &PageContext, typed: &str) -> Markup {
    html! {
        form.card.inline action=(ctx.url(FIND)) role="search" {
            label.field {
                span { (t!(ctx, "admin-find-label")) }
                input
                    name="q"
                    value=(typed)
                    required
                    dir="auto"
                    autocapitalize="none"
                    spellcheck="false";
            }
            button { (t!(ctx, "admin-find")) }
        }
    }
}

pub async fn show(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let admin = admin(&request).await?;
    let typed = query.filled("q").unwrap_or_default();
    if let Ok(code) = code_in(typed).parse()
        && admin.place(code).await?.is_some()
    {
        return Ok(request.redirect(PLACE.of(code)));
    }
    if let Ok(key) = code_in(typed).parse()
        && admin.group(key).await?.is_some()
    {
        return Ok(request.redirect(GROUP.of(key)));
    }
    let groups = match Title::new(typed) {
        Ok(part) => admin.find_groups(part.to_string()).await?,
        Err(_) => Vec::new(),
    };
    let people = match Name::new(typed.trim_start_matches('@')) {
        Ok(part) => admin.find_people(part.to_string()).await?,
        Err(_) => Vec::new(),
    };
    // Not read as a `Name`, since Discord's may be longer.
    let chat_users = match typed.trim_start_matches('@') {
        part if (1..=MAX_CHAT_NAME_LEN).contains(&part.chars().count()) => {
            admin.find_chat_users(part.into()).await?
        }
        _ => Vec::new(),
    };
    let content = html! {
        (form(ctx, typed))
        @if people.is_empty() && groups.is_empty() && chat_users.is_empty() {
            p.card { (t!(ctx, "admin-found-none")) }
        } @else {
            ul.card.lines {
                @for person in &people { (search_result(ctx, person)) }
                @for one in &groups { (group::line(ctx, one)) }
                @for user in &chat_users { (chat_user::search_result(ctx, user)) }
            }
        }
    };
    Ok(side_page(ctx, t!(ctx, "admin-find"), content).answer(&request).await)
}

fn search_result(ctx: &PageContext, person: &Person) -> Markup {
    let handle = person.handle.iter().map(|handle| format!("@{handle}"));
    let mut names = handle.chain(person.names.iter().cloned());
    let title = names.next();
    let banned = person.is_banned.then(|| t!(ctx, "admin-is-banned"));
    let since = person.made_on.map(|on| ctx.calendar.date_of(on).to_string());
    let details: Vec<_> = names.chain(banned).chain(since).collect();
    person_line(ctx, person.player, title, html! { (details.join(" · ")) })
}
