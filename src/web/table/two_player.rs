//! What only a game of two has: the deadline for the first move, claiming a win, giving time,
//! ratings, and the opponent's page.

use maud::{Markup, html};

use super::forms::{TableCommand, TableForms};
use super::{BoardProps, OpenTable, Regions, TableUi, log};
use crate::app::ratings::{FULL_GAMES_A_DAY, RatingChange};
use crate::base::time::Moment;
use crate::games::{Rules, Seat, Tempo};
use crate::table::{EventKind, GameView, TableView};
use crate::web::http::{PageContext, WebError};
use crate::web::ui::countdown::time_left;
use crate::web::ui::lobby::OpponentRef;
use crate::web::ui::parts::{hidden, with_confirmation};
use crate::web::ui::{paths, ratings};
use crate::wording::t;

/// How long until the game is called off, while someone has yet to begin.
pub fn first_move<G: TableUi>(props: &BoardProps<G>) -> Markup {
    let ctx = props.ctx;
    html! {
        @if let Some((seat, left)) = props.game.first_move {
            li.first-move data-first-move {
                @if props.game.seat == Some(seat) {
                    (t!(ctx, "first-move-yours"))
                } @else if props.table.policy.is_tournament() {
                    (t!(ctx, "first-move-theirs-or-loss"))
                } @else {
                    (t!(ctx, "first-move-theirs"))
                }
                " " (time_left(ctx, left, true))
            }
        }
    }
}

/// The button that claims the win from an opponent who has walked away.
pub fn claim<G: TableUi>(props: &BoardProps<G>) -> Markup {
    let ctx = props.ctx;
    html! {
        @if props.table.permissions.claim_win {
            section.card.request {
                p { (t!(ctx, "claim-hint")) }
                (props.forms().form(TableCommand::ClaimWin, html! {
                    button.primary { (t!(ctx, "claim-win")) }
                }))
            }
        }
    }
}

/// In a game of days a move: the button that gives the opponent a day more, and the way to a
/// holiday.
pub fn more_time<G: TableUi>(props: &BoardProps<G>, regions: &mut Regions) -> Markup {
    let BoardProps { ctx, table, game, .. } = *props;
    let is_slow = game.rules.tempo() == Some(Tempo::Days);
    if !is_slow || game.token.is_none() {
        return Markup::default();
    }
    let give_time = |flag_at: Moment| {
        let form =
            html! { (hidden("flag_at", flag_at.0)) button { (t!(ctx, "give-time-confirm")) } };
        let form = props.forms().form(TableCommand::GiveTime, form);
        with_confirmation(ctx, &t!(ctx, "give-time"), &t!(ctx, "give-time-cost"), form)
    };
    regions.lazy("more-time", table.permissions.give_time, || {
        html! {
            p.tools { a href=(ctx.url(paths::HOLIDAY)) { (t!(ctx, "holiday-link")) } }
            @if let Some(flag_at) = table.permissions.give_time { (give_time(flag_at)) }
        }
    })
}

/// A player's rating, to stand beside their name.
pub fn badge(ctx: &PageContext, ratings: &[RatingChange], seat: Seat) -> Markup {
    html! {
        @for rating in ratings.iter().filter(|rating| rating.seat == seat) {
            " " span.badge { (ratings::points(ctx, rating.after.unwrap_or(rating.before))) }
        }
    }
}

/// What the finished game did to the viewer's rating, or why it ended as it did.
pub fn result_details<G: TableUi>(props: &BoardProps<G>) -> Markup {
    let BoardProps { ctx, table, game, .. } = *props;
    let own = props.details.ratings.iter().find(|rating| Some(rating.seat) == game.seat);
    let mut before_the_end = table
        .log
        .iter()
        .rev()
        .take_while(|entry| !matches!(entry.what, EventKind::Started { .. }))
        .skip_while(|entry| !matches!(entry.what, EventKind::Ended { .. }));
    let is_cause = |what: &EventKind<_>| match what {
        EventKind::AgreedToCallOff
        | EventKind::NoFirstMove
        | EventKind::WinClaimed
        | EventKind::Adjudicated
        | EventKind::NeverCame => true,
        EventKind::Resigned | EventKind::TimedOut | EventKind::Left | EventKind::Removed => {
            game.was_cut_short
        }
        _ => false,
    };
    let cause = before_the_end.find(|entry| is_cause(&entry.what));
    let change = own.and_then(|rating| Some((rating.before, rating.after?)));
    html! {
        @if let Some((before, after)) = change {
            p.standing data-rating-change=(after.points - before.points) {
                (t!(ctx, "rating-yours")) " " (before.points) " → " (ratings::points(ctx, after))
                " "
                b.won[after.points > before.points] {
                    "(" (ratings::change(after.points - before.points)) ")"
                }
            }
        }
        @if let Some(entry) = cause { p.hint { (log::sentence::<G>(ctx, entry, table.policy)) } }
        @if own.is_some_and(|rating| rating.is_damped) {
            p.hint data-damped { (t!(ctx, "rating-damped", games = FULL_GAMES_A_DAY)) }
        } @else if own.is_some() && change.is_some() && !game.have_all_moved {
            p.hint data-aborted { (t!(ctx, "rating-aborted")) }
        } @else if own.is_some() && !game.have_all_moved {
            p.hint data-unrated { (t!(ctx, "rating-too-early")) }
        }
    }
}

/// The form by which two players in a room agree to rated games.
pub fn consent<G: TableUi>(forms: TableForms, table: &TableView<G>) -> Markup {
    let ctx = forms.ctx;
    let seats = &table.roster.seats;
    let is_wanted = seats.iter().any(|occupant| occupant.is_you && occupant.wants_rated);
    let asker = seats.iter().find(|occupant| !occupant.is_you && occupant.wants_rated);
    let button = |value, label: String| {
        forms.form(TableCommand::Rated, html! { (hidden("rated", value)) button.small { (label) } })
    };
    let mut since_the_start =
        table.log.iter().rev().take_while(|entry| !matches!(entry.what, EventKind::Started { .. }));
    let has_lapsed = since_the_start.any(|entry| entry.what == EventKind::RatedLapsed)
        && !table.roster.is_next_game_rated;
    html! {
        @if has_lapsed {
            p.notice role="status" data-rated-lapsed { (t!(ctx, "log-rated-lapsed")) }
        }
        @if table.permissions.choose_rated {
            details.card.request[asker.is_some() && !is_wanted]
                open[is_wanted || asker.is_some() || has_lapsed]
                data-rated-next[table.roster.is_next_game_rated]
            {
                summary {
                    @match asker {
                        Some(_) if is_wanted => (t!(ctx, "rated-agreed")),
                        Some(asker) => (t!(ctx, "rated-asked-by", name = G::name(ctx, &asker.who))),
                        None if is_wanted => (t!(ctx, "rated-asked")),
                        None => (t!(ctx, "rated-question")),
                    }
                }
                p.hint { (t!(ctx, "rated-room-hint")) }
                @if is_wanted {
                    (button("off", t!(ctx, "rated-withdraw")))
                } @else if asker.is_some() {
                    (button("on", t!(ctx, "rated-agree")))
                } @else {
                    (button("on", t!(ctx, "rated-ask")))
                }
            }
        }
    }
}

/// The title and body of the opponent's page. It links to their profile only after a rated game,
/// since a casual one does not reveal a handle.
pub async fn opponent<G: TableUi>(
    table: &OpenTable<G>,
    view: &TableView<G>,
) -> Result<Option<(String, Markup)>, WebError> {
    let request = &table.request;
    let ctx = &table.request.page;
    let other = OpponentRef::AtTable(table.code);
    let Some(opponent) = table.handle.opponent(request.player_id()) else { return Ok(None) };
    let was_rated_with = |game: &GameView<G>| {
        game.is_rated && view.roster.seats.iter().all(|occupant| occupant.is_dealt_in)
    };
    let handle = request
        .app()
        .players
        .handle_of(opponent.player)
        .await?
        .filter(|_| view.game.as_ref().is_some_and(was_rated_with));
    let is_blocked = request.app().lobby.has_blocked(request.player_id(), opponent.player).await?;
    let body = html! {
        section.card {
            @if is_blocked {
                p {
                    (t!(ctx, "block-stands"))
                    " "
                    a href=(ctx.url(paths::BLOCKS)) { (t!(ctx, "blocks-title")) }
                }
            } @else {
                a.button.primary href=(ctx.url(other.challenge().with("game", G::KIND))) {
                    (t!(ctx, "seek-challenge"))
                }
            }
            @if let Some(handle) = handle {
                a.button href=(ctx.url(ratings::profile(&handle))) { (t!(ctx, "profile-open")) }
            } @else {
                p.hint { (t!(ctx, "opponent-unproved")) }
            }
        }
        @if !is_blocked { (other.block(ctx)) }
    };
    let name = opponent.name.map_or_else(|| t!(ctx, "unnamed-player"), |name| name.to_string());
    Ok(Some((name, body)))
}
