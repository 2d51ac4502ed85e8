//! The preview picture for a link to a daily. It is drawn from its URL alone and reads no game, so
//! it cannot give a deal away.

use actix_web::HttpRequest;
use maud::html;

use super::calendar::long_date;
use super::daily::{daily_in, date_in};
use super::{or_not_found, require_offered};
use crate::games::with_same_deal;
use crate::web::games::contests::SameDealPages;
use crate::web::http::{Fields, Reply, RequestContext, WebError};
use crate::web::ui::card::{self, INK, SOFT_INK};

pub async fn show(request: RequestContext, http: HttpRequest, query: Fields) -> Reply {
    or_not_found(with_same_deal!(daily_in(&query)?.kind, G => {
        picture::<G>(&request, &http, &query).await
    }))
}

async fn picture<G: SameDealPages>(
    request: &RequestContext,
    http: &HttpRequest,
    query: &Fields,
) -> Reply {
    let ctx = &request.page;
    require_offered::<G>(ctx)?;
    let date = date_in(http)?.ok_or(WebError::NoSuchPage)?;
    let site = card::fitted(&ctx.branding.name, 12.0).unwrap_or_else(|| "nopeek".into());
    let drawing = html! {
        text x="70" y="130" font-size="36" fill=(SOFT_INK) { (site) " · " (G::title(ctx)) }
        text x="70" y="225" font-size="72" fill=(INK) { (G::daily_title(ctx)) }
        text x="70" y="295" font-size="42" fill=(SOFT_INK) { (long_date(ctx, date)) }
        (G::daily_card(ctx, query))
    };
    card::answer(request, drawing, None).await
}
