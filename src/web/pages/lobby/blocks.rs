//! The players whom the visitor has blocked.

use actix_web::web::Path;
use maud::html;

use super::other_in;
use crate::app::lobby::Unpaired;
use crate::web::http::{Fields, Limit, Reply, Visit, WebError};
use crate::web::ui::page::Page;
use crate::web::ui::parts::post_button;
use crate::web::ui::paths;
use crate::wording::t;

pub async fn show(visit: Visit) -> Reply {
    let (reader, blocks) = (&visit.reader, visit.lobby().blocks(visit.visitor.player).await?);
    let body = html! {
        div.narrow {
            h1 { (t!(reader, "blocks-title")) }
            section.card {
                p.hint { @if blocks.is_empty() { (t!(reader, "blocks-none")) } @else { (t!(reader, "block-cost")) } }
                ul.players {
                    @for (number, blocked) in &blocks {
                        li data-blocked {
                            bdi.who { @match &blocked.name { Some(name) => (name), None => (t!(reader, "unnamed-player")) } }
                            div { (post_button(reader, paths::UNBLOCK.of(*number), html! { button.small { (t!(reader, "block-lift")) } })) }
                        }
                    }
                }
            }
            a.button href=(reader.url(paths::LOBBY)) { (t!(reader, "lobby-title")) }
        }
    };
    Ok(Page::new(t!(reader, "blocks-title"), body).unlisted().answer(&visit).await)
}

pub async fn add(visit: Visit, fields: Fields) -> Reply {
    let other = other_in(&visit, &fields).await?.ok_or(Unpaired::NoSuchPlayer)?;
    visit.spend(Limit::NewTables)?;
    visit.enrol().await?;
    visit.lobby().block(visit.visitor.player, other).await??;
    Ok(visit.redirect(paths::BLOCKS))
}

pub async fn lift(visit: Visit, number: Option<Path<i64>>) -> Reply {
    visit.lobby().unblock(visit.visitor.player, *number.ok_or(WebError::NoSuchPage)?).await?;
    Ok(visit.redirect(paths::BLOCKS))
}
