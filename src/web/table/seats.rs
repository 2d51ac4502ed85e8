//! The page of a table's seats: who has them, who is kept out, and the visitor's own.

use maud::{Markup, html};

use super::forms::{TableCommand, TableForms};
use super::{TableUi, roster, waiting_room};
use crate::table::{MemberId, Occupant, Removal, SeatView, TableView};
use crate::web::ui::parts::{hidden, password_field, with_confirmation};
use crate::wording::t;

pub fn page<G: TableUi>(forms: TableForms, table: &TableView<G>) -> Markup {
    let ctx = forms.ctx;
    let permissions = table.permissions;
    html! {
        @if permissions.come_and_go { (waiting_room::invitation(forms)) }
        section.card {
            ul.players {
                @for occupant in &table.roster.seats {
                    li {
                        span.who {
                            (occupant.seat.number())
                            ". "
                            bdi { (G::name(ctx, &occupant.who)) }
                        }
                        div.chips { (host_buttons(forms, occupant)) }
                    }
                }
                @for (member, who) in &table.roster.spectators {
                    li {
                        span.who { (t!(ctx, "spectators", names = G::name(ctx, who))) }
                        @if permissions.manage_door {
                            div.chips {
                                (button(
                                    forms,
                                    TableCommand::TurnAway,
                                    *member,
                                    t!(ctx, "seat-remove"),
                                ))
                            }
                        }
                    }
                }
            }
            @if permissions.come_and_go { p.hint { (t!(ctx, "names-are-chosen")) } }
        }
        @if permissions.manage_door && permissions.come_and_go { (door(forms, table)) }
        (roster::standings(ctx, table))
        @if permissions.seat_robot {
            section.card {
                (forms.plain_form(
                    TableCommand::Robot,
                    waiting_room::robot_buttons::<G>(forms, None),
                ))
            }
        }
        @if permissions.come_and_go { (own_seat(forms, table)) }
    }
}

fn button(forms: TableForms, command: TableCommand, member: MemberId, label: String) -> Markup {
    forms.plain_form(command, html! { (hidden("member", member)) button.small { (label) } })
}

fn host_buttons(forms: TableForms, occupant: &SeatView) -> Markup {
    let ctx = forms.ctx;
    let button = |command, label: String| {
        forms.plain_form(
            command,
            html! {
                (hidden("seat", occupant.seat.number()))
                (hidden("member", occupant.member))
                button.small { (label) }
            },
        )
    };
    let cost = |removal| {
        if removal == Removal::LosesGame {
            t!(ctx, "seat-remove-cost")
        } else {
            t!(ctx, "seat-remove-frees")
        }
    };
    html! {
        @if occupant.may_be_made_host {
            (button(TableCommand::PassHost, t!(ctx, "seat-make-host")))
        }
        @if let Some(removal) = occupant.removal {
            @let remove = button(TableCommand::Remove, t!(ctx, "seat-remove-confirm"));
            (with_confirmation(ctx, &t!(ctx, "seat-remove"), &cost(removal), remove))
        }
    }
}

fn door<G: TableUi>(forms: TableForms, table: &TableView<G>) -> Markup {
    let ctx = forms.ctx;
    let (state, next, label) = match table.door.is_closed {
        true => (t!(ctx, "door-closed"), "open", t!(ctx, "door-open")),
        false => (t!(ctx, "seat-hand-over-hint"), "closed", t!(ctx, "door-close")),
    };
    html! {
        section.card {
            h2 { (t!(ctx, "door-label")) }
            p.hint { (state) }
            (forms.plain_form(TableCommand::Door, html! {
                (hidden("door", next))
                button { (label) }
            }))
            ul.players {
                @for (member, who) in &table.roster.barred {
                    li {
                        span.who { (t!(ctx, "door-kept-out", name = G::name(ctx, who))) }
                        div.chips {
                            (button(forms, TableCommand::Admit, *member, t!(ctx, "door-let-back")))
                            @if *who != Occupant::Unnamed {
                                (button(
                                    forms,
                                    TableCommand::Strike,
                                    *member,
                                    t!(ctx, "door-strike"),
                                ))
                            }
                        }
                    }
                }
            }
        }
    }
}

fn own_seat<G: TableUi>(forms: TableForms, table: &TableView<G>) -> Markup {
    let ctx = forms.ctx;
    let is_playing = table.game.as_ref().is_some_and(|game| game.may_resign);
    let cost = if is_playing { t!(ctx, "resign-cost") } else { t!(ctx, "leave-cost") };
    let confirm = html! { button.danger { (t!(ctx, "leave-confirm")) } };
    html! {
        section.card {
            h2 { (t!(ctx, "password-title")) }
            p.hint {
                @if table.roster.has_password {
                    (t!(ctx, "password-is-set"))
                } @else {
                    (t!(ctx, "password-hint"))
                }
            }
            (forms.plain_form(TableCommand::Password, html! {
                (password_field(&t!(ctx, "password-new")))
                button { (t!(ctx, "password-save")) }
            }))
        }
        (with_confirmation(
            ctx, &t!(ctx, "leave"),
            &cost,
            forms.plain_form(TableCommand::Leave, confirm),
        ))
    }
}
