//! The parts of an event's pages where entrants play each other.

use maud::{Markup, html};

use super::event_renderer::{EventRenderer, FormatParts};
use super::pairings;
use crate::app::contests::{EntryOutcome, EventStage, Order, PairingView, SideView};
use crate::games::{Rules, Tempo};
use crate::table::{NO_SHOW, Prompt};
use crate::web::games::contests::ContestPages;
use crate::web::http::PageContext;
use crate::web::ui::contests::{deadline, entrant_name, format_name, minutes, points};
use crate::web::ui::parts::line;
use crate::web::ui::paths;
use crate::web::ui::rule_form::clock_in_words;
use crate::wording::t;

/// The lines of standings that a projector has room for.
const MAX_PROJECTED: usize = 16;
/// With more who share the first place, the heading names none.
const MAX_WINNERS: usize = 3;

pub fn parts<G: ContestPages>(renderer: &EventRenderer) -> Option<FormatParts> {
    let EventRenderer { ctx, view, screen, .. } = *renderer;
    let rules = view.rules.of::<G>()?;
    let plan = view.plan;
    let name = format!(
        "{} · {}",
        G::variant(ctx, &rules),
        format_name(ctx, plan.format, plan.is_league())
    );
    Some(FormatParts {
        deal: html! { p.format { (name) } (outlook(renderer)) },
        own_status: own_status(renderer),
        own_games: own_games(renderer),
        results: if screen.is_phone() { Markup::default() } else { projected(renderer) },
        rule: rule::<G>(renderer, &rules),
        stop_warning: match plan.is_on_boards {
            true => t!(ctx, "tournament-unplayed-on-boards"),
            false => t!(ctx, "tournament-unfinished"),
        },
    })
}

/// When a league ends, and afterwards who has won.
fn outlook(&EventRenderer { ctx, view, .. }: &EventRenderer) -> Markup {
    let first = view.standings.iter().filter(|line| line.place == 1);
    let winners: Vec<_> = first.map(|line| entrant_name(ctx, line.name.as_ref())).collect();
    let count = winners.len();
    let has_winner = view.stage == EventStage::Over && view.order == Order::Points;
    html! {
        @if let Some(ends_on) = view.ends_on.filter(|_| view.is_running()) {
            p.format { (t!(ctx, "league-open-until", time = deadline(ctx, ends_on))) }
        } @else if has_winner && (1..=MAX_WINNERS).contains(&count) {
            @let names = ctx.language.list(winners);
            p.result #winners { (t!(ctx, "status-winners", count = count, names = names)) }
        }
    }
}

fn rule<G: ContestPages>(
    &EventRenderer { ctx, view, .. }: &EventRenderer,
    rules: &G::Rules,
) -> Markup {
    let plan = view.plan;
    let sentences = [
        rules.time_control().map(|clock| {
            format!("{}: {}.", t!(ctx, "rule-clock"), clock_in_words(ctx, Some(clock)))
        }),
        plan.round_time.map(|time| t!(ctx, "tournament-round-time", time = minutes(time))),
        plan.days.map(|days| t!(ctx, "league-days", days = days)),
        Some(t!(ctx, "tournament-points")),
        Some(match view.scoring.forfeit_spread() {
            Some(spread) => t!(ctx, "tournament-ties-spread", spread = spread),
            None => t!(ctx, "tournament-ties-buchholz"),
        }),
        (!plan.is_on_boards && rules.tempo() == Some(Tempo::Live))
            .then(|| t!(ctx, "tournament-no-show", minutes = minutes(NO_SHOW))),
        match (plan.is_on_boards, plan.is_league()) {
            (true, true) => Some(t!(ctx, "tournament-unplayed-on-boards")),
            (false, true) => Some(t!(ctx, "tournament-unfinished")),
            (false, false) => plan.round_time.map(|_| t!(ctx, "tournament-unfinished")),
            (true, false) => None,
        },
        (!plan.is_on_boards).then(|| G::skill_note(ctx, rules)),
        plan.is_rated.then(|| t!(ctx, "tournament-rated")),
    ];
    html! { (sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")) }
}

fn own_status(&EventRenderer { ctx, code, view, .. }: &EventRenderer) -> Markup {
    let Some(you) = view.you() else { return Markup::default() };
    let has_result = view.own_pairings().any(PairingView::is_decided);
    let standing = view.standings.iter().find(|line| line.is_you).filter(|_| has_result);
    let in_hand = view.own_pairings().find(|pairing| !pairing.is_decided());
    let is_live = view.stage != EventStage::Over && !view.plan.is_league();
    html! {
        p.result {
            bdi { (entrant_name(ctx, you.name.as_ref())) }
            @if let Some(line) = standing {
                ": " (t!(ctx, "games-place", place = line.place, count = view.standings.len()))
            }
        }
        @if view.own_pairings().any(|pairing| pairing.table.is_some()) {
            a.button.primary href=(ctx.url(paths::EVENT_PLAY.of(code))) {
                (t!(ctx, "event-to-board"))
            }
        } @else if let Some(pairing) = in_hand.filter(|_| is_live) {
            p { (t!(ctx, "pairings-your-board", board = pairings::board_number(view, pairing))) }
        } @else if is_live {
            p { (t!(ctx, "event-moves-on")) }
        }
    }
}

/// The reader's games, those that are not finished first.
fn own_games(&EventRenderer { ctx, code, view, .. }: &EventRenderer) -> Markup {
    let Some(you) = view.you() else { return Markup::default() };
    let mut games: Vec<_> = view.own_pairings().collect();
    games.sort_by_key(|pairing| (pairing.is_decided(), pairing.prompt.is_none()));
    let item = |pairing: &PairingView| {
        let (own, other) = pairing.seen_by(you.id)?;
        let to = match (pairing.table, pairing.review) {
            (Some(table), _) => paths::TABLE.of(table),
            (_, Some(review)) => paths::REVIEW.of(review),
            _ => paths::EVENT_PAIRINGS.of(code).with("round", pairing.round),
        };
        let title = other.map_or(t!(ctx, "pairings-bye"), |it| entrant_name(ctx, it.name.as_ref()));
        let token = own.points().map_or("…".into(), points);
        let hint = html! {
            (t!(ctx, "event-round-short", round = pairing.round)) " · " (state(ctx, pairing, own))
        };
        Some(line(ctx, to, html! { (token) }, &title, hint))
    };
    html! {
        @if !games.is_empty() {
            section.card {
                h2 { (t!(ctx, "tournament-your-games")) }
                ul.lines { @for item in games.into_iter().filter_map(item) { (item) } }
            }
        }
    }
}

fn state(ctx: &PageContext, pairing: &PairingView, own: &SideView) -> Markup {
    let starts = pairing.sides[0].is_you;
    html! {
        @match (own.outcome, pairing.prompt) {
            (Some(EntryOutcome::Won), _) => (t!(ctx, "games-won")),
            (Some(EntryOutcome::Drawn), _) => (t!(ctx, "tournament-drawn")),
            (Some(EntryOutcome::Lost), _) => (t!(ctx, "games-lost")),
            (Some(EntryOutcome::Bye), _) => (t!(ctx, "pairings-bye-point")),
            (Some(EntryOutcome::WonByForfeit), _) => {
                (t!(ctx, "games-won")) " " (t!(ctx, "games-by-forfeit"))
            }
            (Some(EntryOutcome::Forfeited), _) => {
                (t!(ctx, "games-lost")) " " (t!(ctx, "games-by-forfeit"))
            }
            (None, Some(Prompt::Paired)) => b.won { (t!(ctx, "prompt-paired")) },
            (None, Some(_)) => b.won { (t!(ctx, "status-your-turn")) },
            (None, None) if pairing.table.is_some() => (t!(ctx, "tournament-their-move")),
            (None, None) if starts => (t!(ctx, "tournament-you-start")),
            (None, None) => (t!(ctx, "tournament-they-start")),
        }
    }
}

/// A round's pairings beside the standings. So many that they need the whole width have it while
/// the round runs.
fn projected(renderer: &EventRenderer) -> Markup {
    let EventRenderer { view, .. } = *renderer;
    let round = renderer.shown_round();
    let count = view.pairings.iter().filter(|pairing| pairing.round == round).count();
    let list = html! { section.card { (pairings::list(renderer, round, |_| Markup::default())) } };
    html! {
        @if view.round == 0 {
            section.card { (renderer.people()) }
        } @else if view.plan.is_league() {
            (renderer.standings(usize::MAX))
        } @else if count <= MAX_PROJECTED / 2 + 2 {
            div.results { (list) (renderer.standings(MAX_PROJECTED)) }
        } @else if view.is_running() || round < view.round {
            div.wide.many[count > 36] { (list) }
        } @else {
            (renderer.standings(MAX_PROJECTED))
        }
    }
}
