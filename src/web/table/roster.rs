//! Who is at the table, and the buttons that concern them.

use maud::{Markup, html};

use super::forms::{SidePage, TableCommand, TableForms};
use super::{BoardProps, Regions, TableUi, reactions, two_player};
use crate::app::ratings::RatingChange;
use crate::games::{Rules, Seat};
use crate::table::{
    CountsFor, GameView, MoveToken, Phase, PlayerView, SeatView, TableView, VisitorStatus,
};
use crate::web::http::PageContext;
use crate::web::ui::parts::{hidden, with_confirmation};
use crate::web::ui::report::ReportSource;
use crate::web::ui::{contests, paths};
use crate::wording::t;

pub fn players<G: TableUi>(
    forms: TableForms,
    table: &TableView<G>,
    ratings: &[RatingChange],
) -> Markup {
    let ctx = forms.ctx;
    let seats = &table.roster.seats;
    let occupant =
        |seat: Seat| seats.iter().find(|occupant| occupant.seat == seat && occupant.is_dealt_in);
    let spectators = table.roster.spectators.iter().map(|(_, who)| G::name(ctx, who));
    let is_unranked = table.policy.counts_for == CountsFor::Standings
        && table.game.as_ref().is_some_and(|game| !game.is_ranked);
    let is_alone = table.is_alone() && table.door.status == VisitorStatus::Seated;
    html! {
        @if !is_alone {
            section.card {
                ul.players aria-label=(t!(ctx, "players-title")) {
                    @if let Some(game) = &table.game {
                        @for player in &game.players {
                            (player_line(forms, game, player, occupant(player.seat), ratings))
                        }
                    }
                    @for occupant in seats.iter().filter(|occupant| !occupant.is_dealt_in) {
                        li {
                            span.who {
                                bdi { (G::name(ctx, &occupant.who)) }
                                (badges(ctx, occupant))
                                (privilege::<G>(ctx, &table.settings.rules, occupant.seat))
                            }
                            @if table.game.is_some() { span.hint { (t!(ctx, "next-game")) } }
                        }
                    }
                }
                @if is_unranked {
                    p.hint { (t!(ctx, "unranked")) }
                }
                @if !table.roster.spectators.is_empty() {
                    p.hint { (t!(ctx, "spectators", names = ctx.language.list(spectators))) }
                }
                @if table.permissions.take_host {
                    (forms.form(TableCommand::TakeHost, html! {
                        button.small { (t!(ctx, "take-host")) }
                    }))
                }
            }
            (two_player::consent(forms, table))
            @if table.phase == Phase::Over { (standings(ctx, table)) }
        }
    }
}

fn player_line<G: TableUi>(
    forms: TableForms,
    game: &GameView<G>,
    player: &PlayerView,
    occupant: Option<&SeatView>,
    ratings: &[RatingChange],
) -> Markup {
    let ctx = forms.ctx;
    let name = G::name(ctx, &player.who);
    html! {
        li.awaited[player.is_awaited] {
            span.who {
                bdi { (name) }
                @if let Some(occupant) = occupant { (badges(ctx, occupant)) }
                (privilege::<G>(ctx, &game.rules, player.seat))
                (two_player::badge(ctx, ratings, player.seat))
                @if let Some(occupant) = occupant { (reactions::bubble(ctx, occupant)) }
            }
            span.progress { (G::progress(ctx, &game.view, player.seat)) }
            @if let Some(token) = player.autopilot {
                (forms.form(TableCommand::Autopilot, html! {
                    (hidden("seat", player.seat.number()))
                    (hidden("token", token))
                    button.small { (t!(ctx, "autopilot-for", name = name.as_str())) }
                }))
            }
        }
    }
}

fn badges(ctx: &PageContext, occupant: &SeatView) -> Markup {
    html! {
        @if occupant.is_you { " " span.badge { (t!(ctx, "badge-you")) } }
        @if occupant.is_host { " " span.badge { (t!(ctx, "badge-host")) } }
        @if occupant.who.is_robot() { " " span.badge { (t!(ctx, "badge-robot")) } }
    }
}

fn privilege<G: TableUi>(ctx: &PageContext, rules: &G::Rules, seat: Seat) -> Markup {
    html! {
        @if let Some(privilege) = G::privilege(ctx, rules, seat) { " " span.badge { (privilege) } }
    }
}

pub fn standings<G: TableUi>(ctx: &PageContext, table: &TableView<G>) -> Markup {
    let mut ranked: Vec<_> =
        table.roster.seats.iter().filter(|occupant| occupant.played > 0).collect();
    ranked.sort_by_key(|occupant| (std::cmp::Reverse(occupant.won), occupant.played));
    html! {
        @if !ranked.is_empty() && table.policy.counts_for == CountsFor::Standings {
            section.card {
                table {
                    thead {
                        tr {
                            th { (t!(ctx, "standings")) }
                            th { (t!(ctx, "standings-won")) }
                            th { (t!(ctx, "standings-played")) }
                        }
                    }
                    tbody {
                        @for occupant in ranked {
                            tr {
                                th scope="row" { bdi { (G::name(ctx, &occupant.who)) } }
                                td { (occupant.won) }
                                td { (occupant.played) }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Links to the table's side pages.
pub fn tools<G: TableUi>(forms: TableForms, table: &TableView<G>, regions: &mut Regions) -> Markup {
    let ctx = forms.ctx;
    let has_last_game =
        table.game.as_ref().is_some_and(|game| game.number > 1 && game.outcome.is_none());
    let key = (table.permissions.see_seats, table.permissions.see_opponent, has_last_game);
    regions.lazy("tools", key, || {
        html! {
            nav.tools aria-label=(t!(ctx, "tools-label")) {
                @if let Some(round) = table.round {
                    a href=(ctx.url(contests::page(round.contest))) {
                        (contests::name(ctx, round.contest))
                    }
                }
                a href=(ctx.url(paths::GUIDE.of(G::KIND))) { (t!(ctx, "how-to-play")) }
                a href=(forms.side_url(SidePage::Rules)) { (t!(ctx, "rules-title")) }
                @if table.permissions.see_seats {
                    a href=(forms.side_url(SidePage::Seats)) { (t!(ctx, "seats-title")) }
                }
                @if table.permissions.see_opponent {
                    a href=(forms.side_url(SidePage::Opponent)) { (t!(ctx, "opponent-title")) }
                }
                @if has_last_game {
                    a href=(forms.side_url(SidePage::Review)) { (t!(ctx, "review-last")) }
                }
                @if table.policy.has_own_devices() { (ReportSource::Table(table.code).link(ctx)) }
            }
        }
    })
}

pub fn resign_form<G: TableUi>(props: &BoardProps<G>, regions: &mut Regions) -> Markup {
    let BoardProps { ctx, game, details, .. } = *props;
    let token = game.token.filter(|_| game.may_resign);
    let counts = token.is_some_and(|token| token.attempts > 0) && !game.rules.is_practice();
    let streak = details.tally.as_ref().map(|tally| Some(tally.streak).filter(|_| counts));
    // Resigning checks only the token's game and seat, so the form need not change with each move.
    let token = token.map(|token| MoveToken { attempts: 0, ..token });
    regions.lazy("give-up", (token, streak), || {
        let cost = match streak {
            _ if props.table.policy.is_same_deal() => {
                t!(ctx, "resign-cost-contest")
            }
            Some(None) => t!(ctx, "resign-cost-nothing"),
            Some(Some(streak @ 1..)) => t!(ctx, "resign-cost-streak", streak = streak),
            _ => t!(ctx, "resign-cost"),
        };
        let form = |token| {
            let content = html! {
                (hidden("token", token))
                button.danger { (t!(ctx, "resign-confirm")) }
            };
            props.forms().form(TableCommand::Resign, content)
        };
        token
            .map(|token| with_confirmation(ctx, &t!(ctx, "resign"), &cost, form(token)))
            .unwrap_or_default()
    })
}
