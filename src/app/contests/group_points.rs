//! What contests are worth in a group, and the table that comes of it.
//!
//! In each daily and event, a member gets 1 point for playing, and 1 for each member placed behind
//! them. That needs no measure in common between games, and with luck taken out it is the same rule
//! over the other order.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::format::Order;
use super::model::{Contest, Entrant};
use super::{Contests, sql};
use crate::app::groups::{self, GroupPoints, GroupView, Period};
use crate::base::ids::GroupKey;
use crate::db::{Db, DbResult};
use crate::games::Daily;
use crate::runtime::Transaction;
use crate::table::ContestId;

/// A group's table, as one member may know it.
#[derive(Default)]
pub struct GroupStandings {
    pub lines: Vec<GroupLine>,
    /// The members who led the period before, unless nobody had points in it.
    pub previous_leaders: Vec<i64>,
    /// Whether it leaves out a daily of today that others have finished, and the reader has not.
    pub hides_today: bool,
    /// Whether an assessment that may move some points is still to come.
    pub is_pending: bool,
}

pub struct GroupLine {
    /// Equals share a place.
    pub place: usize,
    pub member: i64,
    pub points: i32,
    pub has_played_today: bool,
}

impl Contest {
    /// What each member who has played gets for it, by the entrant's id.
    fn group_points(&self) -> HashMap<i64, GroupPoints> {
        let counts = |entrant: &&Entrant| entrant.member.is_some() && entrant.has_played();
        let counted: HashSet<_> = self.field().filter(counts).map(|entrant| entrant.id).collect();
        let points_in = |order| {
            let mut lines = self.standings(order, None);
            lines.retain(|line| counted.contains(&line.entrant));
            let behind = |place| lines.len() - lines.partition_point(|other| other.place <= place);
            let points = lines.iter().map(|line| (line.entrant, 1 + behind(line.place) as i32));
            points.collect::<HashMap<_, _>>()
        };
        // No review sees a game on a real board.
        let skill = if self.settings.plan.is_on_boards { Order::Points } else { Order::Skill };
        let by_skill = points_in(skill);
        let both = |(id, by_result)| (id, GroupPoints { by_result, by_skill: by_skill[&id] });
        points_in(Order::Points).into_iter().map(both).collect()
    }

    fn points_of_members(&self) -> impl Iterator<Item = (i64, GroupPoints)> {
        let points = self.group_points();
        let own = move |entrant: &Entrant| entrant.member.zip(points.get(&entrant.id).copied());
        self.entrants.iter().filter_map(own)
    }
}

/// Brings the group's totals in line with a finished event. It can be called again, as after a
/// correction, and then adds only the difference.
pub fn award(tx: &Transaction, event: &Contest) -> DbResult<()> {
    if event.settings.group.is_none() {
        return Ok(());
    }
    let date = event.event.finished_on.unwrap_or(tx.services.calendar.date_of(tx.now));
    sql::set_finished_on(tx.db, event.id, date)?;
    let points = event.group_points();
    for entrant in &event.entrants {
        let due = points.get(&entrant.id).copied().unwrap_or_default();
        if let Some(member) = entrant.member.filter(|_| due != entrant.group_points) {
            groups::add_points(tx.db, member, date, due - entrant.group_points)?;
            sql::set_group_points(tx.db, entrant.id, due)?;
        }
    }
    Ok(())
}

/// The dailies that are not in the group's totals yet, each with only the members as its entrants.
fn open_dailies(db: Db, group: GroupKey, now: Timestamp) -> DbResult<Vec<(Date, Contest)>> {
    let Some(from) = groups::open_from(db, group)? else { return Ok(Vec::new()) };
    let mut dailies = Vec::new();
    for daily in Daily::all() {
        for date in sql::dailies_from(db, daily, from, now)? {
            let day = sql::load_for_group(db, ContestId::Daily(daily, date), group, date)?;
            dailies.extend(day.map(|day| (date, day)));
        }
    }
    Ok(dailies)
}

impl Contests {
    /// Handles [`Timer::GroupDays`](crate::runtime::timers::Timer::GroupDays). Yesterday stays
    /// open, for a game that was begun before midnight.
    pub async fn on_group_timer(&self, group: GroupKey) -> DbResult<()> {
        let add_up = move |tx: &Transaction| {
            let today = tx.services.calendar.date_of(tx.db.trusted_now(tx.now)?);
            let yesterday = today.saturating_sub(1.day());
            let mut has_more = false;
            for (date, daily) in open_dailies(tx.db, group, tx.now)? {
                has_more |= date >= yesterday && !daily.entrants.is_empty();
                for (member, points) in daily.points_of_members().filter(|_| date < yesterday) {
                    groups::add_points(tx.db, member, date, points)?;
                }
            }
            groups::close_days(tx, group, has_more.then_some(yesterday))
        };
        self.services.write(add_up).await
    }

    /// The table of the group that `view` shows. A daily of today counts only once its reader has
    /// finished it.
    pub async fn group_standings(
        &self,
        group: GroupKey,
        view: &GroupView,
        period: Period,
        order: Order,
    ) -> DbResult<GroupStandings> {
        let now = self.services.calendar.now();
        let today = self.services.calendar.date_of(now);
        let reader = view.you.id;
        let members = view.members.iter().filter(|member| member.role.is_in());
        let members: Vec<_> = members.map(|member| member.id).collect();
        let read = move |db: Db| {
            let mut standings = GroupStandings::default();
            let mut played_today = HashSet::new();
            let mut dailies = open_dailies(db, group, now)?;
            dailies.retain(|(date, daily)| {
                let finished = daily.entrants.iter().filter(|entrant| entrant.has_played());
                let finished: Vec<_> = finished.filter_map(|entrant| entrant.member).collect();
                let is_hidden = *date >= today && !finished.contains(&reader);
                standings.hides_today |= is_hidden && !finished.is_empty();
                played_today.extend(finished.into_iter().filter(|_| *date >= today));
                !is_hidden
            });
            let entrants = dailies.iter().flat_map(|(_, daily)| &daily.entrants);
            let mut entries = entrants.flat_map(|entrant| &entrant.entries);
            standings.is_pending = entries.any(|it| it.progress().is_won() && it.skill.is_none());

            let ranked = |date: Date| {
                let mut totals = groups::totals(db, group, period, date)?;
                let within = dailies.iter().filter(|(day, _)| period.key(*day) == period.key(date));
                for (member, points) in within.flat_map(|(_, daily)| daily.points_of_members()) {
                    *totals.entry(member).or_default() += points;
                }
                DbResult::Ok(placed(&members, &totals, order, &played_today))
            };
            standings.lines = ranked(today)?;
            let previous = period.date_before(today).map(ranked).transpose()?.unwrap_or_default();
            let leaders = previous.iter().filter(|line| line.place == 1 && line.points > 0);
            standings.previous_leaders = leaders.map(|line| line.member).collect();
            Ok(standings)
        };
        self.services.database.read_bulk(read).await
    }
}

fn placed(
    members: &[i64],
    totals: &HashMap<i64, GroupPoints>,
    order: Order,
    played_today: &HashSet<i64>,
) -> Vec<GroupLine> {
    let points_of = |member| {
        let GroupPoints { by_result, by_skill } = totals.get(member).copied().unwrap_or_default();
        if order == Order::Points { by_result } else { by_skill }
    };
    let mut ranked: Vec<_> = members.iter().map(|member| (*member, points_of(member))).collect();
    ranked.sort_by_key(|&(_, points)| Reverse(points));
    let line = |&(member, points): &(i64, i32)| GroupLine {
        place: 1 + ranked.partition_point(|&(_, others)| others > points),
        member,
        points,
        has_played_today: played_today.contains(&member),
    };
    ranked.iter().map(line).collect()
}
