//! "Learn": the drills, and each game's guide and tools.

use maud::{Markup, html};

use super::drills;
use crate::games::with_game;
use crate::web::games::{GamePages, Tool};
use crate::web::http::{PageContext, Reply, RequestContext};
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::line;
use crate::web::ui::paths;
use crate::wording::t;

pub async fn show(request: RequestContext) -> Reply {
    let ctx = &request.page;
    let kinds = ctx.branding.games.kinds().iter();
    let games = kinds.filter_map(|kind| with_game!(kind, G => game_card::<G>(ctx)));
    let body = html! {
        h1 { (t!(ctx, "learn-title")) }
        div.cards {
            ul.card.lines { (drills::link(ctx, drills::count_due(&request).await?)) }
            @for game in games { (game) }
        }
    };
    let page = Page::new(t!(ctx, "learn-title"), body).in_section(Section::Learn);
    Ok(page.answer(&request).await)
}

fn game_card<G: GamePages>(ctx: &PageContext) -> Markup {
    let guide = Tool {
        href: paths::GUIDE.of(G::KIND),
        sign: "?",
        title: t!(ctx, "how-to-play"),
        hint: t!(ctx, "learn-guide"),
    };
    html! {
        section.card id=(G::KIND) {
            h2 { (G::family(ctx)) }
            ul.lines {
                @for Tool { href, sign, title, hint } in [guide].into_iter().chain(G::tools(ctx)) {
                    (line(ctx, href, html! { (sign) }, &title, html! { (hint) }))
                }
            }
        }
    }
}
