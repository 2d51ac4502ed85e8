//! The pages beside a table: its rules, its seats, its whole log and its last review.

use actix_web::HttpRequest;
use actix_web::web::Path;
use maud::{Markup, html};

use super::forms::{Forms, Post, SidePage};
use super::{OpenTable, Rejection, SIDE_PAGE, TableUi, at_table, company, log, waiting_room};
use crate::games::Game;
use crate::table::{Phase, Place, Removal, SeatView, TableView};
use crate::web::http::{Fields, Reply, Visit, WebError};
use crate::web::ui::page::Page;
use crate::web::ui::parts::{hidden, notice, password_field};
use crate::web::ui::rule_form::RuleForm;
use crate::web::ui::{paths, rule_field};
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
            (t!(reader, "rules-title"), rules(forms, view, Fields::NONE))
        }
        (Some(SidePage::Seats), Some(view)) if view.door.place == Place::Seated => {
            (t!(reader, "seats-title"), seats(forms, view))
        }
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
    Ok(frame(forms, title, body).answer(&table.visit).await)
}

/// The page for a refused post: the one that holds its form.
pub async fn refuse<G: TableUi>(
    table: &OpenTable<G>,
    rejection: Rejection<'_, G>,
) -> Result<actix_web::HttpResponse, WebError> {
    let sight = table.sight();
    let came_from_rules_page = |view: &&TableView<G>| {
        rejection.action == Some(Post::Rules)
            && !table.visit.is_htmx
            && view.phase != Phase::WaitingRoom
            && view.may.change_rules
    };
    let Some(view) = sight.table().filter(came_from_rules_page) else {
        return table.show(Some(rejection)).await;
    };
    let reader = &table.visit.reader;
    let message = rejection.objection.message(reader, view.game.as_ref().map(|game| &game.view));
    let body = html! { (notice(&message)) (rules(table.forms(), view, rejection.typed)) };
    let mut response = frame(table.forms(), t!(reader, "rules-title"), body)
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

fn frame(forms: Forms, title: String, body: Markup) -> Page {
    let body = html! {
        div.narrow {
            a.back href=(forms.url(paths::TABLE)) { (t!(forms.reader, "back-to-table")) }
            h1 { (title) }
            (body)
        }
    };
    Page::new(title, body)
}

fn is_running<G: Game>(table: &TableView<G>) -> bool {
    matches!(table.phase, Phase::Playing | Phase::Curtain)
}

fn rules<G: TableUi>(forms: Forms, table: &TableView<G>, typed: &Fields) -> Markup {
    let reader = forms.reader;
    let running = table.game.as_ref().filter(|_| is_running(table));
    let differing = running.map(|game| &game.rules).filter(|rules| **rules != table.settings.rules);
    html! {
        @if let Some(rules) = differing {
            section.card { h2 { (t!(reader, "rules-this-game")) } (rule_field::summary(&RuleForm::of_rules::<G>(reader, rules, table.policy).fields)) }
        }
        section.card {
            @if differing.is_some() { h2 { (t!(reader, "rules-next-game")) } }
            @if table.may.change_rules {
                @if running.is_some() { p.hint { (t!(reader, "rules-during-game")) } }
                (forms.plain_form(Post::Rules, waiting_room::rules_inputs(forms, table, typed, |selects| selects)))
            } @else {
                (waiting_room::rules_summary(forms, table))
            }
        }
        @if table.may.lock {
            section.card {
                p.hint { (t!(reader, "rules-lock-hint")) }
                (forms.plain_form(Post::Lock, html! { button { (t!(reader, "rules-lock")) } }))
            }
        }
    }
}

fn seats<G: TableUi>(forms: Forms, table: &TableView<G>) -> Markup {
    let reader = forms.reader;
    let may = table.may;
    html! {
        @if may.come_and_go { (waiting_room::invitation(forms)) }
        section.card {
            ul.players {
                @for sitter in &table.company.seats {
                    li {
                        span.who { (sitter.seat.number()) ". " bdi { (G::name(reader, &sitter.who)) } }
                        div.chips { (host_buttons(forms, sitter)) }
                    }
                }
                @for (member, who) in &table.company.spectators {
                    li {
                        span.who { (t!(reader, "spectators", names = G::name(reader, who))) }
                        @if may.mind_door { (forms.plain_form(Post::TurnAway, html! { (hidden("member", member)) button.small { (t!(reader, "seat-remove")) } })) }
                    }
                }
            }
            @if may.mind_door && may.come_and_go { p.hint { (t!(reader, "seat-hand-over-hint")) } }
        }
        (company::standings(reader, table))
        @if may.seat_robot { section.card { (forms.plain_form(Post::Robot, waiting_room::robot_buttons::<G>(forms))) } }
        @if may.come_and_go {
            section.card {
                h2 { (t!(reader, "password-title")) }
                p.hint { @if table.company.has_password { (t!(reader, "password-is-set")) } @else { (t!(reader, "password-hint")) } }
                (forms.plain_form(Post::Password, html! { (password_field(&t!(reader, "password-new"))) button { (t!(reader, "password-save")) } }))
            }
            details.card {
                summary { (t!(reader, "leave")) }
                (forms.plain_form(Post::Leave, html! { button.danger { (t!(reader, "leave-confirm")) } }))
            }
        }
    }
}

fn host_buttons(forms: Forms, sitter: &SeatView) -> Markup {
    let button = |action, label| {
        forms.plain_form(action, html! { (hidden("seat", sitter.seat.number())) (hidden("member", sitter.member)) button.small { (label) } })
    };
    html! {
        @if sitter.may_be_made_host { (button(Post::PassHost, t!(forms.reader, "seat-make-host"))) }
        @if sitter.removal == Some(Removal::FreesSeat) {
            (button(Post::Remove, t!(forms.reader, "seat-remove")))
        } @else if sitter.removal == Some(Removal::LosesGame) {
            details { summary { (t!(forms.reader, "seat-remove")) } (button(Post::Remove, t!(forms.reader, "seat-remove-confirm"))) }
        }
    }
}
