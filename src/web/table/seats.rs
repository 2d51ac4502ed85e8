//! The page of a table's seats: who has them, who is kept out, and the visitor's own.

use maud::{Markup, html};

use super::forms::{Forms, Post};
use super::{TableUi, company, waiting_room};
use crate::table::{MemberId, Removal, SeatView, TableView, Who};
use crate::web::ui::parts::{asking_first, hidden, password_field};
use crate::wording::t;

pub fn page<G: TableUi>(forms: Forms, table: &TableView<G>) -> Markup {
    let (reader, may) = (forms.reader, table.may);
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
                        @if may.mind_door { div.chips { (button(forms, Post::TurnAway, *member, t!(reader, "seat-remove"))) } }
                    }
                }
            }
            @if may.come_and_go { p.hint { (t!(reader, "names-are-chosen")) } }
        }
        @if may.mind_door && may.come_and_go { (door(forms, table)) }
        (company::standings(reader, table))
        @if may.seat_robot { section.card { (forms.plain_form(Post::Robot, waiting_room::robot_buttons::<G>(forms, None))) } }
        @if may.come_and_go { (own_seat(forms, table)) }
    }
}

fn button(forms: Forms, post: Post, member: MemberId, label: String) -> Markup {
    forms.plain_form(post, html! { (hidden("member", member)) button.small { (label) } })
}

fn host_buttons(forms: Forms, sitter: &SeatView) -> Markup {
    let reader = forms.reader;
    let button = |post, label: String| {
        forms.plain_form(post, html! { (hidden("seat", sitter.seat.number())) (hidden("member", sitter.member)) button.small { (label) } })
    };
    html! {
        @if sitter.may_be_made_host { (button(Post::PassHost, t!(reader, "seat-make-host"))) }
        @if let Some(removal) = sitter.removal {
            @let cost = if removal == Removal::LosesGame { t!(reader, "seat-remove-cost") } else { t!(reader, "seat-remove-frees") };
            (asking_first(&t!(reader, "seat-remove"), &cost, button(Post::Remove, t!(reader, "seat-remove-confirm"))))
        }
    }
}

fn door<G: TableUi>(forms: Forms, table: &TableView<G>) -> Markup {
    let reader = forms.reader;
    let (state, next, label) = match table.door.is_closed {
        true => (t!(reader, "door-closed"), "open", t!(reader, "door-open")),
        false => (t!(reader, "seat-hand-over-hint"), "closed", t!(reader, "door-close")),
    };
    html! {
        section.card {
            h2 { (t!(reader, "door-label")) }
            p.hint { (state) }
            (forms.plain_form(Post::Door, html! { (hidden("door", next)) button { (label) } }))
            ul.players {
                @for (member, who) in &table.company.barred {
                    li {
                        span.who { (t!(reader, "door-kept-out", name = G::name(reader, who))) }
                        div.chips {
                            (button(forms, Post::Admit, *member, t!(reader, "door-let-back")))
                            @if *who != Who::Unnamed { (button(forms, Post::Strike, *member, t!(reader, "door-strike"))) }
                        }
                    }
                }
            }
        }
    }
}

fn own_seat<G: TableUi>(forms: Forms, table: &TableView<G>) -> Markup {
    let reader = forms.reader;
    let is_playing = table.game.as_ref().is_some_and(|game| game.may_resign);
    let cost = if is_playing { t!(reader, "resign-cost") } else { t!(reader, "leave-cost") };
    html! {
        section.card {
            h2 { (t!(reader, "password-title")) }
            p.hint { @if table.company.has_password { (t!(reader, "password-is-set")) } @else { (t!(reader, "password-hint")) } }
            (forms.plain_form(Post::Password, html! { (password_field(&t!(reader, "password-new"))) button { (t!(reader, "password-save")) } }))
        }
        (asking_first(&t!(reader, "leave"), &cost, forms.plain_form(Post::Leave, html! { button.danger { (t!(reader, "leave-confirm")) } })))
    }
}
