//! "Learn": the drills, and each game's course, puzzles, guide and tools.

use maud::{Markup, html};

use super::{course, drills};
use crate::games::with_game;
use crate::web::games::{GamePages, Tool};
use crate::web::http::{Reply, RequestContext, WebError};
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::line;
use crate::web::ui::paths;
use crate::wording::t;

pub async fn show(request: RequestContext) -> Reply {
    let ctx = &request.page;
    let mut games = Vec::new();
    for kind in ctx.branding.games.kinds() {
        games.extend(with_game!(kind, G => game_card::<G>(&request).await?));
    }
    let together = html! { (t!(ctx, "learn-together")) };
    let body = html! {
        h1 { (t!(ctx, "learn-title")) }
        div.cards {
            ul.card.lines { (drills::link(ctx, drills::count_due(&request).await?)) }
            @for game in games { (game) }
            ul.card.lines {
                @let together_title = t!(ctx, "guide-together-title");
                (line(ctx, paths::TOGETHER, html! { "?" }, &together_title, together))
            }
        }
    };
    let page = Page::new(t!(ctx, "learn-title"), body).in_section(Section::Learn);
    Ok(page.answer(&request).await)
}

async fn game_card<G: GamePages>(request: &RequestContext) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let guide = Tool {
        href: paths::GUIDE.of(G::KIND),
        sign: "?",
        title: t!(ctx, "how-to-play"),
        hint: t!(ctx, "learn-guide"),
    };
    Ok(html! {
        section.card id=(G::KIND) {
            h2 { (G::family(ctx)) }
            ul.lines {
                (course::link::<G>(request).await?)
                (drills::endless_link(request, G::KIND, &t!(ctx, "drills-endless")).await?)
                @for Tool { href, sign, title, hint } in [guide].into_iter().chain(G::tools(ctx)) {
                    (line(ctx, href, html! { (sign) }, &title, html! { (hint) }))
                }
            }
        }
    })
}
