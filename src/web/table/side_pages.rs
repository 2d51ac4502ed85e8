//! The pages beside a table: its rules, its seats, the opponent, its whole log and its last review.

use actix_web::HttpRequest;
use actix_web::web::Path;
use maud::{Markup, html};

use super::forms::{Forms, Post, SidePage};
use super::{
    Objection, OpenTable, Rejection, SIDE_PAGE, TableUi, at_table, duel, log, rules, seats,
};
use crate::table::{Phase, Place, Refusal, TableView};
use crate::web::http::{Fields, Reply, Visit, WebError};
use crate::web::ui::page::Page;
use crate::web::ui::parts::notice;
use crate::web::ui::paths;
use crate::wording::t;

pub async fn side_page(
    visit: Visit,
    request: HttpRequest,
    page: Option<Path<(String, SidePage)>>,
) -> Reply {
    let (code, page) = (request.match_info().query("code"), page.map(|page| page.1));
    at_table!(visit, code, table => show(&table, page).await)
}

async fn show<G: TableUi>(table: &OpenTable<G>, page: Option<SidePage>) -> Reply {
    let (reader, forms) = (&table.visit.reader, table.forms());
    if page == Some(SidePage::Review)
        && let Some(key) = table.live.last_finished(table.visit.visitor)
    {
        return Ok(table.visit.redirect(paths::REVIEW.of(key)));
    }
    let sight = table.sight();
    let (title, body) = match (page, sight.table()) {
        (Some(SidePage::Rules), Some(view)) => {
            (t!(reader, "rules-title"), rules::page(forms, view, Fields::NONE, None))
        }
        (Some(SidePage::Seats), Some(view)) if view.door.place == Place::Seated => {
            (t!(reader, "seats-title"), seats::page(forms, view))
        }
        (Some(SidePage::Opponent), Some(view)) => match duel::opponent(table, view).await? {
            Some(page) => page,
            None => return Ok(table.visit.redirect(paths::TABLE.of(table.code))),
        },
        (Some(SidePage::Log), Some(view)) => {
            let whole = table.live.whole_log(table.visit.visitor);
            (
                t!(reader, "log-title"),
                html! { div.log { (log::entries::<G>(reader, &whole, view.policy)) } },
            )
        }
        // Also the address of a refused post, which browsers come back to with a GET.
        _ => return Ok(table.visit.redirect(paths::TABLE.of(table.code))),
    };
    Ok(frame::<G>(forms, title, body).answer(&table.visit).await)
}

/// The page for a refused post: the one that holds its form.
pub async fn refuse<G: TableUi>(
    table: &OpenTable<G>,
    rejection: Rejection<'_, G>,
) -> Result<actix_web::HttpResponse, WebError> {
    let sight = table.sight();
    let came_from_rules_page = |view: &&TableView<G>| {
        matches!(rejection.action, Some(Post::Rules | Post::Lock))
            && !table.visit.is_htmx
            && view.phase != Phase::WaitingRoom
            && view.may.change_rules
    };
    let Some(view) = sight.table().filter(came_from_rules_page) else {
        return table.show(Some(rejection)).await;
    };
    let reader = &table.visit.reader;
    let message = rejection.objection.message(reader, view.game.as_ref().map(|game| &game.view));
    let would_end = rejection
        .action
        .filter(|_| matches!(rejection.objection, Objection::Table(Refusal::WouldEndGame)));
    let body =
        html! { (notice(&message)) (rules::page(table.forms(), view, rejection.typed, would_end)) };
    let mut response = frame::<G>(table.forms(), t!(reader, "rules-title"), body)
        .shown_at(SIDE_PAGE.of(table.code, SidePage::Rules))
        .answer(&table.visit)
        .await;
    rejection.objection.finish(&mut response);
    Ok(response)
}

impl<G: TableUi> OpenTable<G> {
    fn forms(&self) -> Forms<'_> {
        Forms { reader: &self.visit.reader, code: self.code }
    }
}

fn frame<G: TableUi>(forms: Forms, title: String, body: Markup) -> Page {
    let body = html! {
        div.narrow {
            a.back href=(forms.url(paths::TABLE)) { (t!(forms.reader, "back-to-table")) }
            h1 dir="auto" { (title) }
            (body)
        }
    };
    Page::new(title, body).with_guide::<G>()
}
