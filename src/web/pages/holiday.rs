//! Taking a holiday from games of days a move, and ending it early.

use maud::html;

use crate::app::holidays::{HOLIDAY_DAYS, TooFewDaysLeft};
use crate::runtime::Error;
use crate::web::http::{Fields, Flash, Reply, RequestContext};
use crate::web::ui::field_reader::FieldReader;
use crate::web::ui::form_error::FormError;
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, date, post_form};
use crate::web::ui::paths;
use crate::wording::t;

pub async fn show(request: RequestContext) -> Reply {
    page(&request, None).await
}

pub async fn take(request: RequestContext, fields: Fields) -> Reply {
    if fields.get("end").is_some() {
        request.app().holidays.end(request.player_id()).await?;
        return Ok(request.redirect(paths::HOLIDAY));
    }
    let ctx = &request.page;
    let label = t!(ctx, "holiday-length");
    let days = FieldReader { ctx, fields: &fields }.number("days", &label, 1..=HOLIDAY_DAYS);
    let message = match days {
        Ok(days) => match request.app().holidays.take(&request.identity, days.unwrap_or(1)).await {
            Ok(()) => return Ok(request.redirect_with(paths::HOLIDAY, Flash::Posted)),
            Err(Error::Refused(TooFewDaysLeft)) => t!(ctx, "holiday-too-long"),
            Err(Error::Db(error)) => return Err(error.into()),
        },
        Err(message) => message,
    };
    let error = FormError::Invalid(message);
    Ok(error.finish(page(&request, Some(&error)).await?))
}

async fn page(request: &RequestContext, error: Option<&FormError>) -> Reply {
    let ctx = &request.page;
    let status = request.app().holidays.status(request.player_id()).await?;
    let days_away = status.days_away();
    let lengths = days_away + 1..=(days_away + status.days_left).min(HOLIDAY_DAYS);
    let form = html! {
        label.rule {
            span { (t!(ctx, "holiday-length")) }
            select name="days" {
                @for days in lengths.clone() {
                    option value=(days) { (t!(ctx, "holiday-days", days = days)) }
                }
            }
        }
        button.primary {
            @if days_away > 0 { (t!(ctx, "holiday-extend")) } @else { (t!(ctx, "holiday-start")) }
        }
    };
    let end = html! { button name="end" value="on" { (t!(ctx, "holiday-end")) } };
    let body = html! {
        div.narrow {
            (back_link(ctx, paths::RECORD, &t!(ctx, "record-title")))
            h1 { (t!(ctx, "holiday-title")) }
            @if let Some(error) = error { (error.notice(ctx)) }
            @if days_away > 0 {
                p.news role="status" data-days-away=(days_away) {
                    (t!(ctx, "holiday-until")) " " (date(ctx, ctx.calendar.now() + status.away_for))
                }
            }
            section.card {
                p { (t!(ctx, "holiday-hint")) }
                p data-days-left=(status.days_left) {
                    (t!(ctx, "holiday-left", left = status.days_left, days = HOLIDAY_DAYS))
                }
                @if !lengths.is_empty() { (post_form(ctx, paths::HOLIDAY, form)) }
                @if days_away > 0 { (post_form(ctx, paths::HOLIDAY, end)) }
            }
        }
    };
    let page = Page::new(t!(ctx, "holiday-title"), body).in_section(Section::Me);
    Ok(page.shown_at(paths::HOLIDAY).answer(request).await)
}
