//! The versions of the views that a table has just given. A page polls again as soon as it is drawn,
//! and with these it needs no second view to learn that nothing has changed.

use std::sync::{Arc, Weak};
use std::time::Duration;

use crate::base::ids::Visitor;
use crate::base::uptime::Moment;

/// Views also change as time passes and people come, so a version is not trusted for longer.
const TRUSTED_FOR: Duration = Duration::from_secs(2);
const MOST_KEPT: usize = 16;

pub struct Versions<T>(Vec<Given<T>>);

struct Given<T> {
    table: Weak<T>,
    visitor: Visitor,
    version: u64,
    until: Moment,
}

impl<T> Default for Versions<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Versions<T> {
    /// Notes the `version` of a view that was made `at` some time, and when it `changes_at` by itself.
    pub fn note(
        &mut self,
        table: &Arc<T>,
        visitor: Visitor,
        version: u64,
        at: Moment,
        changes_at: Option<Moment>,
    ) {
        self.0.retain(|given| given.visitor != visitor && given.holds(table, at));
        if self.0.len() < MOST_KEPT {
            let until = changes_at.into_iter().fold(at + TRUSTED_FOR, Moment::min);
            self.0.push(Given { table: Arc::downgrade(table), visitor, version, until });
        }
    }

    /// The version of the visitor's view, if it is known.
    pub fn of(&self, table: &Arc<T>, visitor: Visitor, at: Moment) -> Option<u64> {
        let given = self.0.iter().find(|given| given.visitor == visitor)?;
        given.holds(table, at).then_some(given.version)
    }
}

impl<T> Given<T> {
    fn holds(&self, table: &Arc<T>, at: Moment) -> bool {
        self.table.as_ptr() == Arc::as_ptr(table) && at < self.until
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::testing::visitor;

    #[test]
    fn a_version_holds_for_one_visitor_until_the_table_or_the_time_changes_it() {
        let (table, at, mut versions) = (Arc::new(()), Moment::default(), Versions::default());
        let soon = at + TRUSTED_FOR / 2;
        versions.note(&table, visitor(1), 11, at, None);
        versions.note(&table, visitor(2), 22, at, Some(soon));
        let known = |table, at| [1, 2, 3].map(|number| versions.of(table, visitor(number), at));
        assert_eq!(known(&table, at), [Some(11), Some(22), None]);
        assert_eq!(known(&table, soon), [Some(11), None, None]);
        assert_eq!(known(&table, at + TRUSTED_FOR), [None; 3]);
        assert_eq!(known(&Arc::new(()), at), [None; 3]);
    }
}
