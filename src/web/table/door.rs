//! The door: the forms by which someone without a seat joins, watches or claims one, and their
//! requests as the host sees them.

use maud::{Markup, html};

use super::forms::{SEAT_BACK, TableCommand, TableForms};
use super::{ActionError, Regions, Rejection, TableUi};
use crate::table::{
    Door, Phase, Refusal, Request, RequestKind, Spectators, TableAccess, TableView, VisitorStatus,
};
use crate::web::ui::parts::{hidden, name_field, notice, password_field, with_confirmation};
use crate::wording::t;

/// The door, above the table. During a game it is collapsed, unless one of its forms was refused.
pub fn door<G: TableUi>(
    forms: TableForms,
    access: &TableAccess<G>,
    rejection: Option<&Rejection<G>>,
    regions: &mut Regions,
) -> Markup {
    let ctx = forms.ctx;
    let door = access.door();
    let is_inside = access.table().is_some();
    let typed = Rejection::typed_in(
        rejection,
        &[TableCommand::Join, TableCommand::Watch, TableCommand::Claim],
    );
    let is_taken = rejection.is_some_and(|rejection| {
        matches!(
            rejection.error,
            ActionError::Table(Refusal::NameTaken) | ActionError::Forbidden(_)
        )
    });
    let entrance = DoorRenderer {
        forms,
        door,
        is_inside,
        typed_name: typed.as_ref().and_then(|typed| typed.get("name")),
        is_taken,
    };
    let is_shown = door.status != VisitorStatus::Seated && (door.takes_newcomers || !is_inside);
    let is_collapsed = matches!(door.status, VisitorStatus::Stranger | VisitorStatus::Watching)
        && typed.is_none()
        && access.table().is_some_and(|table| table.phase != Phase::WaitingRoom);
    regions.holds_inputs |= is_shown && entrance.has_form();
    let key =
        (&door.status, door.can_sit, is_inside, is_inside || door.watch == Spectators::Nobody);
    regions.lazy("door", key, || {
        html! {
            @if is_shown && is_collapsed {
                details.card.narrow {
                    summary {
                        @if door.status == VisitorStatus::Watching {
                            (t!(ctx, "door-sit-or-stop"))
                        } @else if door.can_sit {
                            (t!(ctx, "door-sit-or-return"))
                        } @else {
                            (t!(ctx, "door-have-seat"))
                        }
                    }
                    (entrance.content::<G>())
                }
            } @else if is_shown {
                section.card.narrow { (entrance.content::<G>()) }
            }
        }
    })
}

struct DoorRenderer<'a> {
    forms: TableForms<'a>,
    door: &'a Door,
    /// Whether the visitor can see the table.
    is_inside: bool,
    typed_name: Option<&'a str>,
    /// Whether a player has that name already. Their seat may be the visitor's own.
    is_taken: bool,
}

impl DoorRenderer<'_> {
    fn waits_for_host(&self) -> bool {
        match self.door.status {
            VisitorStatus::Claiming { .. } => true,
            VisitorStatus::Watching => !self.is_inside && self.door.watch == Spectators::Approved,
            _ => false,
        }
    }

    /// Whether there is a form that a reload would wipe. A spectator would rather have the reload.
    fn has_form(&self) -> bool {
        self.door.takes_newcomers
            && !self.waits_for_host()
            && (self.door.status != VisitorStatus::Watching
                || self.door.can_sit
                || self.typed_name.is_some())
    }

    fn content<G: TableUi>(&self) -> Markup {
        let Self { forms, door, is_inside, .. } = *self;
        let ctx = forms.ctx;
        html! {
            @match &door.status {
                VisitorStatus::Claiming { owner, number } => {
                    p { (t!(ctx, "door-claiming", name = G::name(ctx, owner))) }
                    p.code data-claim=(number) { (number) }
                }
                // The error message above says this already.
                VisitorStatus::Barred if self.typed_name.is_some() && !self.is_taken => {}
                VisitorStatus::Barred => (notice(&t!(ctx, "door-barred"))),
                VisitorStatus::Refused => (notice(&t!(ctx, "door-refused"))),
                _ if self.waits_for_host() => p { (t!(ctx, "door-asked")) },
                _ if door.is_closed => p { (t!(ctx, "door-closed")) },
                _ if !door.can_sit && door.takes_newcomers => p { (t!(ctx, "door-full")) },
                _ => {}
            }
            @if self.waits_for_host() {
                (forms.form(TableCommand::Leave, html! { button { (t!(ctx, "door-withdraw")) } }))
            } @else if door.status == VisitorStatus::Barred && self.typed_name.is_none() {
                details { summary { (t!(ctx, "door-have-seat")) } (self.forms()) }
            } @else {
                @if !is_inside && door.watch == Spectators::Nobody {
                    p { (t!(ctx, "door-no-watching")) }
                }
                (self.forms())
                @if door.status == VisitorStatus::Watching {
                    (forms.form(TableCommand::Leave, html! {
                        button { (t!(ctx, "door-stop-watching")) }
                    }))
                }
            }
        }
    }

    fn forms(&self) -> Markup {
        let Self { forms, door, is_inside, typed_name, is_taken } = *self;
        let ctx = forms.ctx;
        let name = |label: String| name_field(&label, typed_name.or(ctx.name.as_deref()), true);
        let join_label =
            if door.can_sit { t!(ctx, "door-take-seat") } else { t!(ctx, "door-take-back") };
        let is_welcome = !door.is_closed && door.status != VisitorStatus::Barred;
        html! {
            @if let Some(name) = typed_name.filter(|_| is_taken && is_welcome) {
                p { (t!(ctx, "door-claim-hint")) }
                (forms.form(TableCommand::Claim, html! {
                    (hidden("name", name))
                    button { (t!(ctx, "door-claim", name = name)) }
                }))
            }
            @if door.takes_newcomers {
                (forms.form(TableCommand::Join, html! {
                    (name(t!(ctx, "your-name")))
                    @if is_taken || !door.can_sit {
                        (password_field(&t!(ctx, "password-optional")))
                    }
                    @if !door.can_sit { (hidden(SEAT_BACK, 1)) }
                    button.primary { (join_label) }
                }))
            }
            @if !is_inside && door.watch == Spectators::Approved && is_welcome {
                (forms.form(TableCommand::Watch, html! {
                    (name(t!(ctx, "door-watch-as")))
                    button { (t!(ctx, "door-ask-to-watch")) }
                }))
            }
        }
    }
}

/// What people at the door have asked the host for.
pub fn requests<G: TableUi>(
    forms: TableForms,
    table: &TableView<G>,
    regions: &mut Regions,
) -> Markup {
    let requests = &table.roster.requests;
    // A reload would collapse the confirmation that handing over a seat asks for.
    regions.holds_inputs |=
        requests.iter().any(|request| matches!(request.kind, RequestKind::ForSeat { .. }));
    regions.lazy("requests", requests, || {
        html! {
            @for asked in requests { section.card.request { (request::<G>(forms, asked)) } }
        }
    })
}

fn request<G: TableUi>(forms: TableForms, request: &Request) -> Markup {
    let ctx = forms.ctx;
    let name = G::name(ctx, &request.who);
    let answer = |command, label: String| {
        forms.form(command, html! { (hidden("member", request.member)) button { (label) } })
    };
    let refuse = answer(TableCommand::TurnAway, t!(ctx, "request-refuse"));
    html! {
        @match request.kind {
            RequestKind::ToWatch => {
                p { (t!(ctx, "request-watch", name = name)) }
                div.pair { (answer(TableCommand::Admit, t!(ctx, "request-let-in"))) (refuse) }
            }
            RequestKind::ForSeat { number, owner_is_here, has_password } => {
                p { (t!(ctx, "request-seat", name = name.as_str())) }
                p.code data-claim=(number) { (number) }
                p {
                    @if owner_is_here {
                        strong { (t!(ctx, "request-owner-here", name = name.as_str())) }
                    } @else {
                        (t!(ctx, "request-owner-away", name = name.as_str()))
                    }
                    " "
                    @if has_password {
                        (t!(ctx, "request-has-password"))
                    } @else {
                        (t!(ctx, "request-no-password"))
                    }
                }
                @let cost = t!(ctx, "request-cost", name = name);
                @let hand_over = answer(TableCommand::Admit, t!(ctx, "request-confirm"));
                (with_confirmation(ctx, &t!(ctx, "request-hand-over"), &cost, hand_over))
                (refuse)
            }
        }
        p.hint { (t!(ctx, "names-are-chosen")) }
    }
}
