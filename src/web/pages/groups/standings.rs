//! A group's table, which is also its list of members.

use std::collections::HashMap;

use maud::{Markup, html};

use super::{MEMBER, scores};
use crate::app::contests::{GroupLine, GroupStandings, Order};
use crate::app::groups::{GroupView, HeadToHead, Period};
use crate::base::ids::GroupKey;
use crate::web::http::{Fields, Href, PageContext};
use crate::web::pages::contests::standings::{in_order, order_tabs};
use crate::web::ui::field_reader::{Choices, FieldReader};
use crate::web::ui::parts::tabs;
use crate::web::ui::{paths, review};
use crate::wording::t;

const PERIODS: &Choices<Period> =
    &[("week", Period::Week), ("month", Period::Month), ("all", Period::All)];
const ORDERS: &Choices<Order> = &[("points", Order::Points), ("skill", Order::Skill)];
/// With more who share the lead, the headline counts them.
const MAX_NAMED: usize = 3;

/// Which of a group's tables is meant.
#[derive(Clone, Copy)]
pub struct Sorting {
    pub period: Period,
    pub order: Order,
}

pub struct GroupTable<'a> {
    pub ctx: &'a PageContext,
    pub key: GroupKey,
    pub view: &'a GroupView,
    pub sorting: Sorting,
    pub standings: &'a GroupStandings,
    /// The reader's results against each other member, by their ids.
    pub scores: &'a HashMap<i64, HeadToHead>,
}

impl Sorting {
    pub const DEFAULT: Self = Self { period: Period::Week, order: Order::Points };

    pub fn read(ctx: &PageContext, fields: &Fields) -> Result<Self, String> {
        let reader = FieldReader { ctx, fields };
        let period = reader.choice("period", &t!(ctx, "group-period"), PERIODS)?;
        let order = reader.choice("by", &t!(ctx, "standings"), ORDERS)?;
        Ok(Self {
            period: period.unwrap_or(Self::DEFAULT.period),
            order: order.unwrap_or(Self::DEFAULT.order),
        })
    }

    pub fn href(self, key: GroupKey) -> Href {
        let is_named =
            |(_, period): &&(_, Period)| *period == self.period && *period != Period::Week;
        let period = PERIODS.iter().find(is_named).map(|(text, _)| ("period", text));
        in_order(paths::GROUP.of(key).with_all(period), self.order)
    }
}

impl GroupTable<'_> {
    /// Who leads, who won the period before, and how many have played today.
    pub fn headline(&self) -> Markup {
        let Self { ctx, standings, sorting, .. } = *self;
        let first = standings.lines.iter().filter(|line| line.place == 1 && line.points > 0);
        let leaders: Vec<_> = first.map(|line| line.member).collect();
        let (count, names) = (leaders.len(), self.names(&leaders));
        let previous = self.names(&standings.previous_leaders);
        let played = standings.lines.iter().filter(|line| line.has_played_today).count();
        html! {
            p.result data-leaders=(count) {
                @match sorting.period {
                    _ if leaders.is_empty() => (t!(ctx, "group-no-leader")),
                    Period::Week => (t!(ctx, "group-leads-week", count = count, names = names)),
                    Period::Month => (t!(ctx, "group-leads-month", count = count, names = names)),
                    Period::All => (t!(ctx, "group-leads-all", count = count, names = names)),
                }
            }
            @if !standings.previous_leaders.is_empty() {
                p data-previous-leaders=(previous) {
                    @if sorting.period == Period::Week {
                        (t!(ctx, "group-won-week", names = previous))
                    } @else {
                        (t!(ctx, "group-won-month", names = previous))
                    }
                }
            }
            p data-played-today=(played) {
                (t!(ctx, "group-played-today", played = played, count = standings.lines.len()))
            }
        }
    }

    fn names(&self, members: &[i64]) -> String {
        let names = members.iter().filter_map(|&id| Some(self.view.member(id)?.name.to_string()));
        match members.len() {
            ..=MAX_NAMED => self.ctx.language.list(names),
            count => t!(self.ctx, "group-members", count = count),
        }
    }

    pub fn card(&self) -> Markup {
        let Self { ctx, key, standings, sorting, .. } = *self;
        let href = |sorting: Sorting| sorting.href(key).at("standings");
        let periods = [
            (Period::Week, t!(ctx, "group-week")),
            (Period::Month, t!(ctx, "group-month")),
            (Period::All, t!(ctx, "group-all-time")),
        ];
        let tab = |(period, label)| {
            (href(Sorting { period, ..sorting }), label, period == sorting.period)
        };
        let in_order = |order| href(Sorting { order, ..sorting });
        html! {
            section.card #standings {
                h2 { (t!(ctx, "standings")) }
                (tabs(ctx, &t!(ctx, "group-period"), periods.map(tab)))
                (order_tabs(ctx, sorting.order, t!(ctx, "group-by-results"), in_order))
                table.standings.members {
                    thead {
                        tr {
                            th scope="col" { span.unseen { (t!(ctx, "standings-place")) } }
                            th scope="col" {
                                (t!(ctx, "group-members", count = standings.lines.len()))
                            }
                            th scope="col" { (t!(ctx, "group-today")) }
                            th scope="col" { (t!(ctx, "standings-points")) }
                            th scope="col" { span.unseen { (t!(ctx, "seek-challenge")) } }
                        }
                    }
                    tbody { @for line in &standings.lines { (self.row(line)) } }
                }
                @if standings.hides_today { p data-hides-today { (t!(ctx, "group-today-hidden")) } }
                @if standings.is_pending { (review::not_yet_assessed(ctx)) }
                p.hint #rule {
                    (t!(ctx, "group-rule"))
                    @if sorting.order == Order::Skill { " " (t!(ctx, "group-rule-skill")) }
                }
            }
        }
    }

    fn row(&self, line: &GroupLine) -> Markup {
        let Self { ctx, key, view, .. } = *self;
        let Some(member) = view.member(line.member) else { return Markup::default() };
        let is_you = member.id == view.you.id;
        html! {
            tr.you[is_you]
                data-place=(line.place)
                data-name=(member.name)
                data-points=(line.points)
                data-member=(member.id)
                data-today[line.has_played_today]
                data-you[is_you]
            {
                td { (line.place) }
                th scope="row" {
                    a href=(ctx.url(MEMBER.of(key, member.id))) { bdi { (member.name) } }
                    @if let Some(score) = self.scores.get(&member.id) {
                        small { (t!(ctx, "group-your-score")) " " (scores::score(score)) }
                    }
                }
                td { @if line.has_played_today { "✓" } }
                td { (line.points) }
                td { @if !is_you { (scores::play_button(ctx, member)) } }
            }
        }
    }
}
