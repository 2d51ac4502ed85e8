//! The form that founds a group.

use actix_web::HttpResponse;
use maud::{Markup, html};

use super::group_page;
use crate::app::groups::{MAX_GROUPS, MAX_MEMBERS};
use crate::base::ids::GroupKey;
use crate::base::name::{NameError, Title};
use crate::web::http::{Fields, Limit, PageContext, Reply, RequestContext};
use crate::web::table::read_name;
use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::{name_field, post_form};
use crate::web::ui::paths;
use crate::wording::t;

pub async fn form(request: RequestContext) -> Reply {
    Ok(page(&request, Fields::NONE, None).await)
}

pub async fn found(request: RequestContext, fields: Fields) -> Reply {
    match try_to_found(&request, &fields).await {
        Ok(key) => Ok(request.redirect(paths::GROUP.of(key))),
        Err(error) => Ok(error.finish(page(&request, &fields, Some(&error)).await)),
    }
}

async fn try_to_found(request: &RequestContext, fields: &Fields) -> Result<GroupKey, FormError> {
    let title = read_title(&request.page, fields)?;
    let name = read_name(&request.page, fields.get("name").unwrap_or_default())?;
    request.spend(Limit::NewTables)?;
    Ok(request.app().groups.found(&request.identity, title, name).await?)
}

pub fn read_title(ctx: &PageContext, fields: &Fields) -> Result<Title, String> {
    Title::new(fields.get("title").unwrap_or_default()).map_err(|error| match error {
        NameError::Empty => t!(ctx, "bad-title-empty"),
        NameError::TooLong => t!(ctx, "bad-title-long", most = Title::MAX_LEN),
    })
}

pub fn title_field(ctx: &PageContext, typed: Option<&str>) -> Markup {
    html! {
        label.field {
            span { (t!(ctx, "group-title")) }
            input name="title" value=[typed] required maxlength=(Title::MAX_LEN * 2) dir="auto";
        }
    }
}

async fn page(request: &RequestContext, typed: &Fields, error: Option<&FormError>) -> HttpResponse {
    let ctx = &request.page;
    let form = html! {
        (title_field(ctx, typed.get("title")))
        (name_field(&t!(ctx, "your-name"), typed.get("name").or(ctx.name.as_deref()), true))
        button.primary { (t!(ctx, "group-found")) }
    };
    let body = html! {
        div.narrow {
            section.hero.wood { h1 { (t!(ctx, "group-found")) } p { (t!(ctx, "group-tagline")) } }
            @if let Some(error) = error { (error.notice(ctx)) }
            section.card { (post_form(ctx, paths::GROUPS, form)) }
            p.hint { (t!(ctx, "group-limits", members = MAX_MEMBERS, groups = MAX_GROUPS)) }
        }
    };
    group_page(t!(ctx, "group-found"), body).shown_at(paths::GROUPS).answer(request).await
}
