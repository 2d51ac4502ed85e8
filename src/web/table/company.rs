//! Who is at the table, and the buttons that concern them.

use std::time::Duration;

use maud::{Markup, html};

use super::forms::Forms;
use super::{Regions, Scene};
use crate::games::Seat;
use crate::language::t;
use crate::table::{GameView, Mode, Phase, Place, PlayerView, SeatView, TableView};
use crate::web::games::GameUi;
use crate::web::page::hidden;
use crate::web::reader::Reader;

pub fn players<G: GameUi>(forms: Forms, table: &TableView<G>) -> Markup {
    let reader = forms.reader;
    let seats = &table.company.seats;
    let sitter = |seat: Seat| seats.iter().find(|sitter| sitter.seat == seat && sitter.is_dealt_in);
    let spectators = table.company.spectators.iter().map(|(_, who)| G::name(reader, who));
    let is_alone =
        table.mode == Mode::Solo && seats.len() == 1 && table.door.place == Place::Seated;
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
                @if table.mode != Mode::Solo && table.game.as_ref().is_some_and(|game| !game.is_ranked) {
                    p.hint { (t!(reader, "unranked")) }
                }
                @if !table.company.spectators.is_empty() {
                    p.hint { (t!(reader, "spectators", names = reader.language.list(spectators))) }
                }
                @if table.company.is_host_away {
                    (forms.form("take-host", html! { button.small { (t!(reader, "take-host")) } }))
                }
            }
            @if table.phase == Phase::Over { (standings(reader, table)) }
        }
    }
}

fn player_line<G: GameUi>(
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
                (forms.form("autopilot", html! {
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

pub fn standings<G: GameUi>(reader: &Reader, table: &TableView<G>) -> Markup {
    let mut ranked: Vec<_> =
        table.company.seats.iter().filter(|sitter| sitter.played > 0).collect();
    ranked.sort_by_key(|sitter| (std::cmp::Reverse(sitter.won), sitter.played));
    html! {
        @if !ranked.is_empty() && table.mode != Mode::Solo {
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
pub fn requests<G: GameUi>(forms: Forms, table: &TableView<G>) -> Markup {
    let reader = forms.reader;
    html! {
        @for request in &table.company.requests {
            @let name = G::name(reader, &request.who);
            @let answer = |action, label| forms.form(action, html! { (hidden("member", request.member)) button.small { (label) } });
            section.card.request {
                p { @if request.is_for_seat { (t!(reader, "request-seat", name = name)) } @else { (t!(reader, "request-watch", name = name)) } }
                div.chips {
                    (answer("admit", if request.is_for_seat { t!(reader, "request-hand-over") } else { t!(reader, "request-let-in") }))
                    (answer("turn-away", t!(reader, "request-refuse")))
                }
            }
        }
    }
}

/// The time left when the page was drawn. It is drawn again whenever anything else is.
pub fn clocks<G: GameUi>(scene: &Scene<G>, version: u64, regions: &mut Regions) -> Markup {
    if scene.game.clocks.is_empty() {
        return Markup::default();
    }
    let is_awaited =
        |seat| scene.game.players.iter().any(|player| player.seat == seat && player.is_awaited);
    regions.keyed("clocks", version, |_| {
        html! {
            ul.clocks aria-label=(t!(scene.reader, "clocks")) {
                @for &(seat, left) in &scene.game.clocks {
                    li.awaited[is_awaited(seat)] { bdi { (scene.name(seat)) } " " time { (clock_face(scene.reader, left)) } }
                }
            }
        }
    })
}

fn clock_face(reader: &Reader, left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000) as u64;
    let (minutes, hours) = (seconds / 60, seconds / 3600);
    match hours {
        0 => format!("{minutes}:{:02}", seconds % 60),
        1..24 => format!("{hours}:{:02}:{:02}", minutes % 60, seconds % 60),
        _ => t!(reader, "clock-days", days = (hours / 24), hours = (hours % 24)),
    }
}

/// Links to the table's side pages, and the way to give up.
pub fn tools<G: GameUi>(forms: Forms, table: &TableView<G>) -> Markup {
    let reader = forms.reader;
    let is_seated = table.door.place == Place::Seated;
    let token = table.game.as_ref().and_then(|game| game.token);
    html! {
        nav.tools aria-label=(t!(reader, "tools-label")) {
            a href=(forms.url("rules")) { (t!(reader, "rules-title")) }
            @if is_seated && table.mode != Mode::Solo { a href=(forms.url("seats")) { (t!(reader, "seats-title")) } }
            @if table.game.as_ref().is_some_and(|game| game.number > 1 && game.outcome.is_none()) {
                a href=(forms.url("review")) { (t!(reader, "review-last")) }
            }
            a href=(reader.url(format_args!("/how-to-play/{}", G::KIND))) { (t!(reader, "how-to-play")) }
        }
        @if let Some(token) = token {
            details.quiet {
                summary { (t!(reader, "resign")) }
                // Only the game and the seat count here, so the form need not change with each move.
                (forms.form("resign", html! {
                    (hidden("token", crate::table::MoveToken { attempts: 0, ..token }))
                    button.danger { (t!(reader, "resign-confirm")) }
                }))
            }
        }
    }
}
