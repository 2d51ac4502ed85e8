//! The pages beside a table: its rules, its seats, the opponent, its whole log and its last review.

use actix_web::HttpRequest;
use actix_web::web::Path;
use maud::{Markup, html};

use super::forms::{SidePage, TableCommand, TableForms};
use super::{
    ActionError, OpenTable, Rejection, SIDE_PAGE, TableUi, at_table, log, rules, seats, two_player,
};
use crate::table::{Phase, Refusal, TableView, VisitorStatus};
use crate::web::http::{Fields, Reply, RequestContext};
use crate::web::ui::page::Page;
use crate::web::ui::parts::notice;
use crate::web::ui::paths;
use crate::wording::t;

pub async fn side_page(
    request: RequestContext,
    http: HttpRequest,
    page: Option<Path<(String, SidePage)>>,
) -> Reply {
    let code = http.match_info().query("code");
    let page = page.map(|page| page.1);
    at_table!(request, code, table => show(&table, page).await)
}

async fn show<G: TableUi>(table: &OpenTable<G>, page: Option<SidePage>) -> Reply {
    let ctx = &table.request.page;
    let forms = table.forms();
    if page == Some(SidePage::Review)
        && let Some(key) = table.handle.last_finished(table.request.player_id())
    {
        return Ok(table.request.redirect(paths::REVIEW.of(key)));
    }
    let access = table.access();
    let (title, body) = match (page, access.table()) {
        (Some(SidePage::Rules), Some(view)) => {
            (t!(ctx, "rules-title"), rules::page(forms, view, Fields::NONE, None))
        }
        (Some(SidePage::Seats), Some(view)) if view.door.status == VisitorStatus::Seated => {
            (t!(ctx, "seats-title"), seats::page(forms, view))
        }
        (Some(SidePage::Opponent), Some(view)) => match two_player::opponent(table, view).await? {
            Some(page) => page,
            None => return Ok(table.request.redirect(paths::TABLE.of(table.code))),
        },
        (Some(SidePage::Log), Some(view)) => {
            let whole = table.handle.whole_log(table.request.player_id());
            let entries = log::entries::<G>(ctx, &whole, view.policy);
            (t!(ctx, "log-title"), html! { div.log { (entries) } })
        }
        // This includes the URL of a refused post, which the browser may later GET.
        _ => return Ok(table.request.redirect(paths::TABLE.of(table.code))),
    };
    Ok(frame::<G>(forms, title, body).answer(&table.request).await)
}

/// Shows a refused post's error on the page that holds its form.
pub async fn refuse<G: TableUi>(table: &OpenTable<G>, rejection: Rejection<'_, G>) -> Reply {
    let access = table.access();
    let came_from_rules_page = |view: &&TableView<G>| {
        matches!(rejection.action, Some(TableCommand::Rules | TableCommand::Lock))
            && !table.request.is_htmx
            && view.phase != Phase::WaitingRoom
            && view.permissions.change_rules
    };
    let Some(view) = access.table().filter(came_from_rules_page) else {
        return table.show(Some(rejection)).await;
    };
    let ctx = &table.request.page;
    let message = rejection.error.message(ctx, view.game.as_ref().map(|game| &game.view));
    let would_end = rejection
        .action
        .filter(|_| matches!(rejection.error, ActionError::Table(Refusal::WouldEndGame)));
    let body =
        html! { (notice(&message)) (rules::page(table.forms(), view, rejection.typed, would_end)) };
    let mut response = frame::<G>(table.forms(), t!(ctx, "rules-title"), body)
        .shown_at(SIDE_PAGE.of(table.code, SidePage::Rules))
        .answer(&table.request)
        .await;
    rejection.error.finish(&mut response);
    Ok(response)
}

impl<G: TableUi> OpenTable<G> {
    fn forms(&self) -> TableForms<'_> {
        TableForms { ctx: &self.request.page, code: self.code }
    }
}

fn frame<G: TableUi>(forms: TableForms, title: String, body: Markup) -> Page {
    let body = html! {
        div.narrow {
            a.back href=(forms.url(paths::TABLE)) { (t!(forms.ctx, "back-to-table")) }
            h1 dir="auto" { (title) }
            (body)
        }
    };
    Page::new(title, body)
}
