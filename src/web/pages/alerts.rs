//! Turning push alerts on and off, and testing them. A site with no ntfy server has no such page.

use actix_web::http::{StatusCode, header};
use maud::{Markup, html};

use crate::app::alerts::{QuotaShortage, WARNING_HOURS};
use crate::base::base_url::BaseUrl;
use crate::runtime::Error;
use crate::web::http::{Fields, Flash, Limit, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::field_reader::{Choices, FieldReader};
use crate::web::ui::form_error::FormError;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{hidden, news, notice, post_form, with_confirmation};
use crate::web::ui::paths;
use crate::web::ui::qr::qr_code;
use crate::web::ui::share;
use crate::wording::t;

/// The longest host name, with a scheme and a port.
const MAX_ORIGIN_LEN: usize = 270;
/// The only ntfy server with instant push to iPhones. Any other must forward to it.
const NTFY_SH: &str = "https://ntfy.sh";

#[derive(Clone, Copy)]
enum AlertsCommand {
    On,
    Off,
    Test,
}

const COMMANDS: &Choices<AlertsCommand> =
    &[("on", AlertsCommand::On), ("off", AlertsCommand::Off), ("test", AlertsCommand::Test)];

fn server(request: &RequestContext) -> Result<&BaseUrl, WebError> {
    request.site.config.ntfy.as_ref().ok_or(WebError::NoSuchPage)
}

pub async fn show(request: RequestContext) -> Reply {
    page(&request, request.flash == Some(Flash::AlertTested), None).await
}

pub async fn change(request: RequestContext, fields: Fields) -> Reply {
    let ctx = &request.page;
    let alerts = &request.app().alerts;
    let player = request.player_id();
    server(&request)?;
    let command =
        FieldReader { ctx, fields: &fields }.choice("alerts", &t!(ctx, "alerts-title"), COMMANDS);
    match command.map(|command| command.unwrap_or(AlertsCommand::On)) {
        Ok(AlertsCommand::On) if ctx.origin.len() > MAX_ORIGIN_LEN => {
            return Err(WebError::NoSuchPage);
        }
        Ok(AlertsCommand::On) => {
            request.spend(Limit::NewTables)?;
            alerts
                .turn_on(
                    &request.identity,
                    ctx.language.tag(),
                    format!("{}{}", ctx.origin, ctx.root),
                )
                .await?
        }
        Ok(AlertsCommand::Off) => alerts.turn_off(player).await?,
        Ok(AlertsCommand::Test) => {
            request.spend(Limit::TestAlerts)?;
            if let Err(error) = alerts.test(player, request.address).await {
                let refusal = match error {
                    Error::Refused(refusal) => refusal,
                    Error::Db(error) => return Err(error.into()),
                };
                let mut response =
                    page(&request, false, Some(&t!(ctx, "alerts-no-more-tests"))).await?;
                *response.status_mut() = StatusCode::TOO_MANY_REQUESTS;
                let seconds = refusal.retry_after.as_secs();
                response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
                return Ok(response);
            }
            return Ok(request.redirect_with(paths::ALERTS, Flash::AlertTested));
        }
        Err(message) => {
            let page = page(&request, false, Some(&message)).await?;
            return Ok(FormError::Invalid(message).finish(page));
        }
    }
    Ok(request.redirect(paths::ALERTS))
}

fn button(ctx: &PageContext, command: &str, button: Markup) -> Markup {
    post_form(ctx, paths::ALERTS, html! { (hidden("alerts", command)) (button) })
}

fn turn_off_form(ctx: &PageContext) -> Markup {
    let form = button(ctx, "off", html! { button.danger { (t!(ctx, "alerts-off-confirm")) } });
    with_confirmation(ctx, &t!(ctx, "alerts-off"), &t!(ctx, "alerts-off-cost"), form)
}

pub fn shortage_notice(ctx: &PageContext, shortage: QuotaShortage) -> Markup {
    notice(&match shortage {
        QuotaShortage::ReserveOnly => t!(ctx, "alerts-reserve-only"),
        QuotaShortage::Spent => t!(ctx, "alerts-quota-spent"),
    })
}

async fn page(request: &RequestContext, was_tested: bool, message: Option<&str>) -> Reply {
    let ctx = &request.page;
    let server = server(request)?;
    let alerts = &request.app().alerts;
    let topic = alerts.topic(request.player_id()).await?;
    let shortage = alerts.shortage();
    let is_sending = was_tested
        && shortage.is_none()
        && topic.as_ref().is_some_and(|(_, is_waiting)| *is_waiting)
        && !alerts.is_failing();
    let body = html! {
        div.narrow {
            a.back href=(ctx.url(paths::RECORD)) { "← " (t!(ctx, "record-title")) }
            h1 { (t!(ctx, "alerts-title")) }
            @if let Some(message) = message { (notice(message)) }
            @if let Some((topic, _)) = &topic {
                @let link = server.join(&format!("/{topic}"));
                @if let Some(shortage) = shortage { (shortage_notice(ctx, shortage)) }
                @else if alerts.is_failing() { (notice(&t!(ctx, "alerts-failing"))) }
                @else if is_sending { (news(&t!(ctx, "alerts-sending"))) }
                @else if was_tested { (news(&t!(ctx, "alerts-sent"))) }
                section.card data-topic=(link) {
                    p { (t!(ctx, "alerts-subscribe")) }
                    (share::selectable(&link))
                    (qr_code(&link, &t!(ctx, "qr-label")))
                    p.hint { (t!(ctx, "alerts-secret")) }
                    @if server.origin() != NTFY_SH { p.hint { (t!(ctx, "alerts-iphone")) } }
                    (button(ctx, "test", html! { button.primary { (t!(ctx, "alerts-test")) } }))
                }
                (turn_off_form(ctx))
            } @else {
                section.card {
                    p { (t!(ctx, "alerts-hint", hours = WARNING_HOURS)) }
                    p.hint { (t!(ctx, "alerts-privacy", server = server.origin())) }
                    (button(ctx, "on", html! { button.primary { (t!(ctx, "alerts-on")) } }))
                }
            }
        }
    };
    let head = html! { @if is_sending { meta http-equiv="refresh" content="2"; } };
    let page = Page::new(t!(ctx, "alerts-title"), body).with_head(head).shown_at(paths::ALERTS);
    let mut response = page.unlisted().answer(request).await;
    if is_sending {
        // The page reloads, and then says whether the test was delivered.
        request.set_flash(&mut response, Flash::AlertTested);
    }
    Ok(response)
}
