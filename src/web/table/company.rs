//! Who is at the table, and the buttons that concern them.

use maud::{Markup, html};

use super::forms::{Forms, Post, SidePage};
use super::{Regions, TableUi};
use crate::games::Seat;
use crate::table::{CountsFor, GameView, MoveToken, Phase, Place, PlayerView, SeatView, TableView};
use crate::web::http::Reader;
use crate::web::ui::parts::hidden;
use crate::web::ui::paths;
use crate::wording::t;

pub fn players<G: TableUi>(forms: Forms, table: &TableView<G>) -> Markup {
    let reader = forms.reader;
    let seats = &table.company.seats;
    let sitter = |seat: Seat| seats.iter().find(|sitter| sitter.seat == seat && sitter.is_dealt_in);
    let spectators = table.company.spectators.iter().map(|(_, who)| G::name(reader, who));
    let is_alone = table.policy.is_lone() && seats.len() == 1 && table.door.place == Place::Seated;
    html! {
        @if !is_alone {
            section.card {
                ul.players aria-label=(t!(reader, "players-title")) {
                    @if let Some(game) = &table.game {
                        @for player in &game.players { (player_line(forms, game, player, sitter(player.seat))) }
                    }
                    @for sitter in seats.iter().filter(|sitter| !sitter.is_dealt_in) {
                        li {
                            span.who { bdi { (G::name(reader, &sitter.who)) } (badges(reader, sitter)) }
                            @if table.game.is_some() { span.hint { (t!(reader, "next-game")) } }
                        }
                    }
                }
                @if table.policy.counts_for == CountsFor::Standings && table.game.as_ref().is_some_and(|game| !game.is_ranked) {
                    p.hint { (t!(reader, "unranked")) }
                }
                @if !table.company.spectators.is_empty() {
                    p.hint { (t!(reader, "spectators", names = reader.language.list(spectators))) }
                }
                @if table.may.take_host {
                    (forms.form(Post::TakeHost, html! { button.small { (t!(reader, "take-host")) } }))
                }
            }
            @if table.phase == Phase::Over { (standings(reader, table)) }
        }
    }
}

fn player_line<G: TableUi>(
    forms: Forms,
    game: &GameView<G>,
    player: &PlayerView,
    sitter: Option<&SeatView>,
) -> Markup {
    let reader = forms.reader;
    let name = G::name(reader, &player.who);
    html! {
        li.awaited[player.is_awaited] {
            span.who { bdi { (name) } @if let Some(sitter) = sitter { (badges(reader, sitter)) } }
            span.progress { (G::progress(reader, &game.view, player.seat)) }
            @if let Some(token) = player.autopilot {
                (forms.form(Post::Autopilot, html! {
                    (hidden("seat", player.seat.number()))
                    (hidden("token", token))
                    button.small { (t!(reader, "autopilot-for", name = name.as_str())) }
                }))
            }
        }
    }
}

fn badges(reader: &Reader, sitter: &SeatView) -> Markup {
    html! {
        @if sitter.is_you { " " span.badge { (t!(reader, "badge-you")) } }
        @if sitter.is_host { " " span.badge { (t!(reader, "badge-host")) } }
        @if sitter.who.is_robot() { " " span.badge { (t!(reader, "badge-robot")) } }
    }
}

pub fn standings<G: TableUi>(reader: &Reader, table: &TableView<G>) -> Markup {
    let mut ranked: Vec<_> =
        table.company.seats.iter().filter(|sitter| sitter.played > 0).collect();
    ranked.sort_by_key(|sitter| (std::cmp::Reverse(sitter.won), sitter.played));
    html! {
        @if !ranked.is_empty() && table.policy.counts_for == CountsFor::Standings {
            section.card {
                table {
                    thead { tr { th { (t!(reader, "standings")) } th { (t!(reader, "standings-won")) } th { (t!(reader, "standings-played")) } } }
                    tbody {
                        @for sitter in ranked {
                            tr { th scope="row" { bdi { (G::name(reader, &sitter.who)) } } td { (sitter.won) } td { (sitter.played) } }
                        }
                    }
                }
            }
        }
    }
}

/// What people at the door have asked the host for.
pub fn requests<G: TableUi>(forms: Forms, table: &TableView<G>) -> Markup {
    let reader = forms.reader;
    html! {
        @for request in &table.company.requests {
            @let name = G::name(reader, &request.who);
            @let answer = |action, label| forms.form(action, html! { (hidden("member", request.member)) button.small { (label) } });
            section.card.request {
                p { @if request.is_for_seat { (t!(reader, "request-seat", name = name)) } @else { (t!(reader, "request-watch", name = name)) } }
                div.chips {
                    (answer(Post::Admit, if request.is_for_seat { t!(reader, "request-hand-over") } else { t!(reader, "request-let-in") }))
                    (answer(Post::TurnAway, t!(reader, "request-refuse")))
                }
            }
        }
    }
}

/// Links to the table's side pages, and the way to give up.
pub fn tools<G: TableUi>(forms: Forms, table: &TableView<G>, regions: &mut Regions) -> Markup {
    let reader = forms.reader;

    // Only the game and the seat count in giving up, so the form need not change with each move.
    let token = table
        .game
        .as_ref()
        .and_then(|game| game.token.filter(|_| game.may_resign))
        .map(|token| MoveToken { attempts: 0, ..token });
    regions.lazy("tools", (table.may.see_seats, token), || html! {
        nav.tools aria-label=(t!(reader, "tools-label")) {
            a href=(forms.side_url(SidePage::Rules)) { (t!(reader, "rules-title")) }
            @if table.may.see_seats { a href=(forms.side_url(SidePage::Seats)) { (t!(reader, "seats-title")) } }
            @if table.game.as_ref().is_some_and(|game| game.number > 1 && game.outcome.is_none()) {
                a href=(forms.side_url(SidePage::Review)) { (t!(reader, "review-last")) }
            }
            a href=(reader.url(paths::GUIDE.of(G::KIND))) { (t!(reader, "how-to-play")) }
        }
        @if let Some(token) = token {
            details.quiet {
                summary { (t!(reader, "resign")) }
                (forms.form(Post::Resign, html! {
                    (hidden("token", token))
                    button.danger { (t!(reader, "resign-confirm")) }
                }))
            }
        }
    })
}
