//! What the site stores, and for how long.

use actix_web::HttpResponse;
use maud::html;

use crate::store::DAILY_BACKUPS;
use crate::table::{EMPTY_TABLE_DAYS, RESTING_TABLE_DAYS};
use crate::web::http::Visit;
use crate::web::ui::page::Page;
use crate::web::ui::paths;
use crate::wording::t;

pub async fn show(visit: Visit) -> HttpResponse {
    let (reader, config) = (&visit.reader, &visit.site.config);
    let title = t!(reader, "privacy-title", site = reader.club.name.as_str());
    let body = html! {
        article.prose {
            h1 { (title) }
            p { (t!(reader, "privacy-cookie")) }
            h2 { (t!(reader, "privacy-until-deleted")) }
            ul {
                li { (t!(reader, "privacy-games")) }
                li { (t!(reader, "privacy-handle")) }
                li { (t!(reader, "privacy-devices")) }
                @if config.ntfy.is_some() { li { (t!(reader, "privacy-alerts")) } }
            }
            h2 { (t!(reader, "privacy-for-a-time")) }
            ul {
                li { (t!(reader, "privacy-tables", empty = EMPTY_TABLE_DAYS, resting = RESTING_TABLE_DAYS)) }
                li { (t!(reader, "privacy-address")) }
                li { @if config.keeps_backups { (t!(reader, "privacy-daily-backups", days = DAILY_BACKUPS)) " " } (t!(reader, "privacy-backups")) }
            }
            h2 { (t!(reader, "privacy-who")) }
            p { (t!(reader, "privacy-admin")) }
            a.button href=(reader.url(paths::RECORD)) { (t!(reader, "privacy-take-or-delete")) }
        }
    };
    Page::new(title, body).answer(&visit).await
}
