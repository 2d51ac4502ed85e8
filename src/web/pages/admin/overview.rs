//! The admin's first page: the figures, the reports, the notice and the log.

use maud::{Markup, html};

use super::{
    CLEAR_SEEKS, HOME, NOTICE, PERSON, SIGN_OUT, admin, page, person_line, redirect_done, search,
};
use crate::app::admin::{AuditAction, AuditEntry, DayFigures, Figures, MAX_NOTICE_LEN, Overview};
use crate::app::alerts::Alerts;
use crate::web::http::{Fields, PageContext, Reply, RequestContext};
use crate::web::pages::alerts::shortage_notice;

use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::{notice, post_form, with_confirmation};
use crate::wording::t;

pub async fn show(request: RequestContext) -> Reply {
    let ctx = &request.page;
    draw(&request, Markup::default(), ctx.notice.as_deref()).await
}

pub async fn post_notice(request: RequestContext, fields: Fields) -> Reply {
    let admin = admin(&request).await?;
    let text = fields.filled("text").filter(|_| fields.get("remove").is_none());
    if text.is_some_and(|text| text.chars().count() > MAX_NOTICE_LEN) {
        let ctx = &request.page;
        let error = FormError::Invalid(t!(ctx, "admin-notice-long", most = MAX_NOTICE_LEN));
        return Ok(error.finish(draw(&request, error.notice(ctx), text).await?));
    }
    admin.post_notice(text).await?;
    Ok(redirect_done(&request, HOME))
}

pub async fn clear_seeks(request: RequestContext) -> Reply {
    admin(&request).await?.clear_seeks().await?;
    Ok(redirect_done(&request, HOME))
}

async fn draw(request: &RequestContext, flash: Markup, notice: Option<&str>) -> Reply {
    let ctx = &request.page;
    let Overview { figures, reports, actions } = admin(request).await?.overview().await?;
    let body = html! {
        h1 { (t!(ctx, "admin-title")) }
        (flash)
        div.columns {
            div {
                (search::form(ctx, ""))
                @if !reports.is_empty() {
                    section.card.waiting {
                        h2 { (t!(ctx, "admin-reports")) }
                        ul.lines {
                            @for report in reports {
                                (person_line(ctx, report.player, Some(report.name), html! {
                                    (t!(ctx, "admin-reporters", count = report.reporters))
                                }))
                            }
                        }
                    }
                }
                (alerts_card(ctx, &request.app().alerts))
                (figures_card(ctx, &figures))
            }
            div {
                form.card method="post" action=(ctx.url(NOTICE)) {
                    h2 { (t!(ctx, "admin-notice")) }
                    label.field {
                        span { (t!(ctx, "admin-notice-hint")) }
                        textarea name="text" rows="3" maxlength=(MAX_NOTICE_LEN) dir="auto" {
                            (notice.unwrap_or_default())
                        }
                    }
                    button { (t!(ctx, "admin-notice-post")) }
                    @if ctx.notice.is_some() {
                        button name="remove" value="on" { (t!(ctx, "admin-notice-remove")) }
                    }
                }
                (clear_seeks_form(ctx))
                section.card {
                    h2 { (t!(ctx, "admin-log")) }
                    div.log { ul { @for action in &actions { (audit_line(ctx, action)) } } }
                }
                (post_form(ctx, SIGN_OUT, html! { button { (t!(ctx, "admin-sign-out")) } }))
            }
        }
    };
    Ok(page(t!(ctx, "admin-title"), body).shown_at(HOME).answer(request).await)
}

fn clear_seeks_form(ctx: &PageContext) -> Markup {
    let label = t!(ctx, "admin-clear-seeks");
    let form = post_form(ctx, CLEAR_SEEKS, html! { button.danger { (label) } });
    with_confirmation(ctx, &label, &t!(ctx, "admin-clear-seeks-cost"), form)
}

/// The state of the ntfy server, if there is a quota or a failure to report.
fn alerts_card(ctx: &PageContext, alerts: &Alerts) -> Markup {
    let quota = alerts.quota();
    let shortage = alerts.shortage();
    html! {
        @if quota.is_some() || shortage.is_some() || alerts.is_failing() {
            section.card {
                h2 { (t!(ctx, "alerts-title")) }
                @if let Some(quota) = quota {
                    p {
                        (t!(
                            ctx,
                            "admin-alerts-quota",
                            remaining = quota.remaining,
                            limit = quota.limit
                        ))
                    }
                }
                @if let Some(shortage) = shortage {
                    (shortage_notice(ctx, shortage))
                    p.hint { (t!(ctx, "admin-alerts-remedy")) }
                }
                @if alerts.is_failing() { (notice(&t!(ctx, "admin-alerts-failing"))) }
            }
        }
    }
}

fn figures_card(ctx: &PageContext, figures: &Figures) -> Markup {
    let Figures { format, bytes, players, running_games, days, last_backup } = figures;
    let decimal = |number| ctx.language.decimal(number, 1);
    let size = t!(ctx, "admin-size", megabytes = decimal(*bytes as f64 / 1e6), format = (*format));
    html! {
        section.card {
            dl.figures {
                div { dt { (t!(ctx, "admin-players")) } dd data-players=(players) { (players) } }
                div {
                    dt { (t!(ctx, "admin-running")) }
                    dd data-running-games=(running_games) { (running_games) }
                }
                div {
                    dt { (t!(ctx, "admin-games-a-day")) }
                    dd { (decimal(figures.games_a_day())) }
                }
            }
            (graph(ctx, &t!(ctx, "admin-games-graph"), days, |day| day.games))
            (graph(ctx, &t!(ctx, "admin-players-graph"), days, |day| day.new_players))
            dl.summary {
                div { dt { (t!(ctx, "admin-version")) } dd { (env!("CARGO_PKG_VERSION")) } }
                div { dt { (t!(ctx, "admin-database")) } dd { (size) } }
                div {
                    dt { (t!(ctx, "admin-backup")) }
                    dd {
                        @match last_backup {
                            Some(on) => (moment(ctx, *on)),
                            None => b { (t!(ctx, "admin-no-backup")) },
                        }
                    }
                }
            }
        }
    }
}

/// A bar chart with a bar for each day.
fn graph(
    ctx: &PageContext,
    title: &str,
    days: &[DayFigures],
    count: fn(&DayFigures) -> u32,
) -> Markup {
    let highest = days.iter().map(count).max().unwrap_or_default();
    let all = days.iter().map(count).sum::<u32>();
    let sums = t!(ctx, "admin-graph-sums", all = all, days = days.len(), highest = highest);
    html! {
        figure.days {
            figcaption { h2 { (title) } span.hint { (sums) } }
            svg viewBox={ "0 0 " (10 * days.len()) " 76" } aria-hidden="true" {
                @for (index, day) in days.iter().enumerate() {
                    @let height = 1 + 59 * count(day) / highest.max(1);
                    rect x=(10 * index + 1) y=(60 - height) width="8" height=(height) {
                        title { (day.date) ": " (count(day)) }
                    }
                }
                @if let [first, .., last] = days {
                    text y="74" { (first.date) }
                    text x=(10 * days.len()) y="74" text-anchor="end" { (last.date) }
                }
            }
        }
    }
}

fn moment(ctx: &PageContext, on: jiff::Timestamp) -> Markup {
    html! { time datetime=(on) { (ctx.calendar.time_of(on).strftime("%F %R")) } }
}

fn audit_line(ctx: &PageContext, AuditEntry { done_on, action, subject }: &AuditEntry) -> Markup {
    let what = match action {
        AuditAction::SignedIn => t!(ctx, "deed-signed-in"),
        AuditAction::SignedOut => t!(ctx, "deed-signed-out"),
        AuditAction::Renamed => t!(ctx, "deed-renamed"),
        AuditAction::Banned => t!(ctx, "deed-banned"),
        AuditAction::Unbanned => t!(ctx, "deed-unbanned"),
        AuditAction::Deleted => t!(ctx, "deed-deleted"),
        AuditAction::DeletedChatUser => t!(ctx, "deed-deleted-chat-user"),
        AuditAction::ResetPassword => t!(ctx, "deed-reset"),
        AuditAction::DismissedReports => t!(ctx, "deed-dismissed"),
        AuditAction::ClosedTable => t!(ctx, "deed-closed-table"),
        AuditAction::ClosedGroup => t!(ctx, "deed-closed-group"),
        AuditAction::ClosedEvent => t!(ctx, "deed-closed-event"),
        AuditAction::PostedNotice => t!(ctx, "deed-posted"),
        AuditAction::RemovedNotice => t!(ctx, "deed-removed"),
        AuditAction::ClearedSeeks => t!(ctx, "deed-cleared-seeks"),
    };
    let subject = subject.as_deref().unwrap_or_default();
    let short = subject.get(..8).unwrap_or(subject);
    html! {
        li data-deed {
            (moment(ctx, *done_on)) " " (what) " "
            @match subject.parse().ok().filter(|_| *action != AuditAction::Deleted) {
                Some(player) => a href=(ctx.url(PERSON.of(player))) { (short) },
                None => (short),
            }
        }
    }
}
