//! What the site stores, and for how long.

use maud::html;

use crate::app::players::HANDLE_REST_DAYS;
use crate::db::DAILY_BACKUPS;
use crate::table::{EMPTY_TABLE_DAYS, RESTING_TABLE_DAYS, UNFINISHED_GAME_DAYS};
use crate::web::http::{Reply, RequestContext};
use crate::web::ui::page::Page;
use crate::web::ui::paths;
use crate::wording::t;

pub async fn show(request: RequestContext) -> Reply {
    let ctx = &request.page;
    let config = &request.site.config;
    let title = t!(ctx, "privacy-title", site = ctx.branding.name.as_str());
    let mentions_discord =
        config.runs_discord_bot || request.app().chat_users.has_any_from_discord().await?;
    let body = html! {
        article.prose {
            h1 { (title) }
            p { (t!(ctx, "privacy-cookie")) }
            h2 { (t!(ctx, "privacy-until-deleted")) }
            ul {
                li { (t!(ctx, "privacy-games")) }
                li { (t!(ctx, "privacy-handle")) " " (t!(ctx, "privacy-reports")) }
                li { (t!(ctx, "privacy-groups")) }
                li { (t!(ctx, "privacy-devices")) }
                @if config.ntfy.is_some() { li { (t!(ctx, "privacy-alerts")) } }
            }
            h2 { (t!(ctx, "privacy-for-a-time")) }
            ul {
                li {
                    (t!(
                        ctx,
                        "privacy-tables",
                        empty = EMPTY_TABLE_DAYS,
                        resting = RESTING_TABLE_DAYS,
                        unfinished = UNFINISHED_GAME_DAYS
                    ))
                }
                li {
                    (t!(ctx, "privacy-address"))
                    @if config.ntfy.is_some() { " " (t!(ctx, "privacy-test-alerts")) }
                }
                li { (t!(ctx, "privacy-resting-handle", days = HANDLE_REST_DAYS)) }
                li { (t!(ctx, "privacy-traces")) }
                li {
                    @if config.keeps_backups {
                        (t!(ctx, "privacy-daily-backups", days = DAILY_BACKUPS)) " "
                    }
                    (t!(ctx, "privacy-backups"))
                }
            }
            @if mentions_discord {
                h2 { (t!(ctx, "privacy-discord-title")) }
                p { (t!(ctx, "privacy-discord")) }
                p {
                    @if config.runs_discord_bot {
                        (t!(ctx, "privacy-discord-delete"))
                    } @else {
                        (t!(ctx, "privacy-discord-ask"))
                    }
                }
            }
            h2 { (t!(ctx, "privacy-who")) }
            p { (t!(ctx, "privacy-admin")) }
            a.button href=(ctx.url(paths::RECORD)) { (t!(ctx, "privacy-take-or-delete")) }
            a.button href=(ctx.url(paths::ABSENCES)) download { (t!(ctx, "privacy-take-absences")) }
        }
    };
    Ok(Page::new(title, body).answer(&request).await)
}
