//! "Me": a player's streaks and records, their profile and their devices.

use maud::html;

use super::{account, contests, profiles};
use crate::games::each_game;
use crate::web::games::GamePages;
use crate::web::http::{Fields, Reply, RequestContext};
use crate::web::ui::page::{Page, Section};
use crate::web::ui::paths;
use crate::wording::t;

pub async fn show(request: RequestContext, query: Fields) -> Reply {
    // These fields filter and page the finished games.
    if query.get("game").or(query.get("before")).is_some() {
        return Ok(request.redirect(paths::GAMES.href().with_all(query.pairs()).at("finished")));
    }
    let ctx = &request.page;
    let sections = each_game!(G => G::record_section(&request).await?);
    let devices = request.app().players.devices(&request.identity).await?;
    let dailies = contests::links::dailies_with_streaks(&request).await?;
    let body = html! {
        h1 {
            (t!(ctx, "record-title"))
            @if let Some(handle) = &request.identity.player.handle { " " bdi.handle { (handle) } }
        }
        (account::shared_device_card(&request))
        div.columns {
            div {
                @if !dailies.is_empty() { ul.card.lines { @for daily in dailies { (daily) } } }
                @for section in sections { (section) }
                (profiles::section(&request).await?)
            }
            div {
                (account::devices_section(&request, &devices))
                (account::waiting_guest_card(&request, &devices))
                @if devices.has_games {
                    a.button href=(ctx.url(paths::DOWNLOAD)) download {
                        (t!(ctx, "record-download"))
                    }
                }
                (account::deletion_card(&request).await?)
            }
        }
    };
    let styles = each_game!(G => G::RECORD_STYLES).concat();
    let page = styles.into_iter().fold(Page::new(t!(ctx, "record-title"), body), Page::with_style);
    Ok(page.in_section(Section::Me).answer(&request).await)
}
