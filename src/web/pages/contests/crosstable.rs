//! All of an event's results in one grid, whose cells lead to the reviews.

use std::collections::HashMap;

use actix_web::web::Path;
use maud::{Markup, html};

use super::event::{OpenEvent, event_page};
use crate::app::contests::{
    ContestError, EventView, Format, Order, PairingView, Progress, Standing,
};
use crate::base::ids::TableCode;
use crate::table::ContestId;
use crate::web::http::{PageContext, Reply, RequestContext};
use crate::web::ui::contests::{self, entrant_name, points};
use crate::web::ui::paths;
use crate::wording::t;

struct Crosstable<'a> {
    ctx: &'a PageContext,
    code: TableCode,
    view: &'a EventView,
    /// Each entrant's row, from 1, by their id.
    rows: HashMap<i64, usize>,
    /// Each entrant's pairings, by their id.
    games: HashMap<i64, Vec<&'a PairingView>>,
}

/// On the same deal it is for the host alone, since it leads to everyone's game.
pub async fn show(request: RequestContext, code: Path<String>) -> Reply {
    let event = OpenEvent::find(request, &code).await?;
    let ctx = &event.request.page;
    let view = &event.assessed_view(Order::Points).await?;
    let (title, hint) = match view.plan.format {
        Format::SameDeal if !view.is_host => return Err(ContestError::NotHost.into()),
        Format::SameDeal => (t!(ctx, "event-all-games"), t!(ctx, "crosstable-hint-same-deal")),
        Format::Swiss => (t!(ctx, "crosstable-title"), t!(ctx, "crosstable-hint-swiss")),
        Format::RoundRobin => (t!(ctx, "crosstable-title"), t!(ctx, "crosstable-hint-round-robin")),
    };
    let body = html! {
        (contests::back_to(ctx, ContestId::Event(event.code)))
        h1 { (title) }
        p.hint {
            (hint)
            @if !view.plan.is_on_boards { " " (t!(ctx, "crosstable-hint-reviews")) }
        }
        section.card.crosstable tabindex="0" aria-label=(title) {
            (Crosstable::new(ctx, event.code, view).table())
        }
    };
    Ok(event_page(view, title, body).answer(&event.request).await)
}

impl<'a> Crosstable<'a> {
    fn new(ctx: &'a PageContext, code: TableCode, view: &'a EventView) -> Self {
        let mut games: HashMap<_, Vec<_>> = HashMap::new();
        for pairing in &view.pairings {
            pairing.sides.iter().for_each(|it| games.entry(it.entrant).or_default().push(pairing));
        }
        let rows = view.standings.iter().map(|line| line.entrant).zip(1..).collect();
        Self { ctx, code, view, rows, games }
    }

    fn table(&self) -> Markup {
        let Self { ctx, code, view, .. } = *self;
        let columns = match view.plan.format {
            Format::SameDeal => view.standings.first().map_or(0, |line| line.rounds.len()),
            Format::Swiss => view.round.into(),
            Format::RoundRobin => view.standings.len(),
        };
        let is_square = view.plan.format == Format::RoundRobin;
        let round_page = |round: usize| match view.plan.format {
            Format::SameDeal => Some(paths::EVENT_SCREEN.of(code).with("round", round)),
            Format::Swiss => Some(paths::EVENT_PAIRINGS.of(code).with("round", round)),
            Format::RoundRobin => None,
        };
        html! {
            table {
                thead {
                    tr {
                        th scope="col" { (t!(ctx, "players-title")) }
                        th scope="col" { (t!(ctx, "standings-points")) }
                        @for column in 1..=columns {
                            th scope="col" {
                                @match round_page(column) {
                                    Some(page) => a href=(ctx.url(page)) { (column) },
                                    None => (column),
                                }
                            }
                        }
                    }
                }
                tbody {
                    @for (line, row) in view.standings.iter().zip(1..) {
                        tr.you[line.is_you] {
                            th scope="row" {
                                small { (row) } " " bdi { (entrant_name(ctx, line.name.as_ref())) }
                            }
                            td.total { (points(line.points)) }
                            @for column in 1..=columns {
                                td.own[is_square && column == row] { (self.cell(line, column)) }
                            }
                        }
                    }
                }
            }
        }
    }

    fn cell(&self, line: &Standing, column: usize) -> Markup {
        let format = self.view.plan.format;
        if format == Format::SameDeal {
            return self.game_alone(line, column);
        }
        let mut games = self.games.get(&line.entrant).into_iter().flatten();
        let found = games.find_map(|pairing| {
            let (own, other) = pairing.seen_by(line.entrant)?;
            let row = other.and_then(|other| self.rows.get(&other.entrant).copied());
            let place = if format == Format::Swiss { Some(pairing.round.into()) } else { row };
            (place == Some(column)).then_some((pairing, own, other, row))
        });
        let Some((pairing, own, other, row)) = found else { return Markup::default() };
        let ctx = self.ctx;
        let title = other.map_or(t!(ctx, "pairings-bye"), |it| entrant_name(ctx, it.name.as_ref()));
        let content = html! {
            (own.points().map_or("…".into(), points))
            @if let Some(row) = row.filter(|_| format == Format::Swiss) { " " small { (row) } }
        };
        let table = pairing.table.map(|code| paths::TABLE.of(code));
        html! {
            @match table.or(pairing.review.map(|key| paths::REVIEW.of(key))) {
                Some(to) => a href=(ctx.url(to)) title=(title) { (content) },
                None => span title=(title) { (content) },
            }
        }
    }

    fn game_alone(&self, line: &Standing, round: usize) -> Markup {
        let person = self.view.people.iter().find(|person| person.id == line.entrant);
        let mut reviews = person.into_iter().flat_map(|person| &person.reviews);
        let review = reviews.find(|(number, _)| usize::from(*number) == round);
        html! {
            @if let Some((_, key)) = review {
                a href=(self.ctx.url(paths::REVIEW.of(*key))) {
                    @match line.rounds[round - 1] {
                        Progress::Won { score } => (score),
                        _ => "✕",
                    }
                }
            }
        }
    }
}
