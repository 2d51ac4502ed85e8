//! House rules whose game is known only at run time.

use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};

use crate::games::{Game, Rules, Stored, Tempo, with_kind};

/// The rules of any game as JSON, to be read once their game is known.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct AnyRules(String);

impl AnyRules {
    pub fn new(rules: &impl Stored) -> Self {
        Self(serde_json::to_string(rules).unwrap_or_default())
    }

    pub fn of<G: Game>(&self) -> Option<G::Rules> {
        serde_json::from_str(&self.0).ok()
    }

    /// The tempo of their clock, as rules of the game `kind`.
    pub fn tempo(&self, kind: &str) -> Option<Tempo> {
        with_kind!(kind, G => self.of::<G>()?.tempo()?)
    }
}

impl ToSql for AnyRules {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for AnyRules {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        String::column_result(value).map(Self)
    }
}
