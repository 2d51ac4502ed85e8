//! How the program's types are written in columns.

use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::ids::{
    DeviceId, GameKey, GroupKey, LinkId, OldLinkId, PlayerId, SessionId, TableCode,
};
use crate::base::name::{Name, Title};
use crate::base::time::Moment;
use crate::games::{RatingPool, Seat, Skill};
use crate::table::ContestId;

/// A value stored as JSON text.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let text = serde_json::to_string(&self.0);
        text.map(Into::into).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

pub fn optional_json<T: DeserializeOwned>(
    row: &rusqlite::Row,
    column: usize,
) -> rusqlite::Result<Option<T>> {
    Ok(row.get::<_, Option<Json<T>>>(column)?.map(|Json(value)| value))
}

pub fn json<T: DeserializeOwned>(row: &rusqlite::Row, column: usize) -> rusqlite::Result<T> {
    row.get(column).map(|Json(value)| value)
}

/// Stores each of these types by its `Display` and `FromStr`.
macro_rules! stored_as_text {
    ($($id:ty),*) => {$(
        impl rusqlite::ToSql for $id {
            fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
                Ok(self.to_string().into())
            }
        }

        impl rusqlite::types::FromSql for $id {
            fn column_result(
                value: rusqlite::types::ValueRef,
            ) -> rusqlite::types::FromSqlResult<Self> {
                value.as_str()?.parse().map_err(rusqlite::types::FromSqlError::other)
            }
        }
    )*};
}
pub(crate) use stored_as_text;

stored_as_text!(
    DeviceId, SessionId, PlayerId, LinkId, OldLinkId, GameKey, TableCode, ContestId, GroupKey
);

impl ToSql for Name {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.to_string().into())
    }
}

impl FromSql for Name {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::new(value.as_str()?).map_err(|_| FromSqlError::InvalidType)
    }
}

impl ToSql for Title {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.to_string().into())
    }
}

impl FromSql for Title {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::new(value.as_str()?).map_err(|_| FromSqlError::InvalidType)
    }
}

impl ToSql for RatingPool {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.to_string().into())
    }
}

impl FromSql for RatingPool {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_str().map(Self::new)
    }
}

impl ToSql for Moment {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Moment {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

impl ToSql for Seat {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.number().into())
    }
}

impl FromSql for Seat {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        u8::column_result(value)?.try_into().map_err(FromSqlError::other)
    }
}

/// A date and time stored as Unix seconds.
pub fn timestamp(row: &rusqlite::Row, column: usize) -> rusqlite::Result<Option<jiff::Timestamp>> {
    let seconds: Option<i64> = row.get(column)?;
    Ok(seconds.and_then(|seconds| jiff::Timestamp::from_second(seconds).ok()))
}

/// A date stored as `2026-12-25`.
pub fn date(row: &rusqlite::Row, column: usize) -> rusqlite::Result<jiff::civil::Date> {
    let unreadable = |error| {
        rusqlite::Error::FromSqlConversionFailure(
            column,
            rusqlite::types::Type::Text,
            Box::new(error),
        )
    };
    row.get::<_, String>(column)?.parse().map_err(unreadable)
}

pub fn optional_date(
    row: &rusqlite::Row,
    column: usize,
) -> rusqlite::Result<Option<jiff::civil::Date>> {
    row.get::<_, Option<String>>(column)?.map(|_| date(row, column)).transpose()
}

/// A name stored as plain text, and not as JSON.
pub fn plain_name(row: &rusqlite::Row, column: usize) -> rusqlite::Result<Option<Name>> {
    Ok(row.get::<_, Option<String>>(column)?.and_then(|name| Name::new(&name).ok()))
}

/// A [`Skill`] stored in two columns: `lost` in this one, and `lucky` in the next.
pub fn skill(row: &rusqlite::Row, column: usize) -> rusqlite::Result<Option<Skill>> {
    let lost: Option<f64> = row.get(column)?;
    let lucky: Option<f64> = row.get(column + 1)?;
    Ok(lost.zip(lucky).map(|(lost, lucky)| Skill { lost, lucky }))
}

/// A GLOB pattern for text that holds `part`, in any case. LIKE knows the cases of ASCII alone.
pub fn glob_containing(part: &str) -> String {
    let cases = |letter: char| match letter {
        ']' | '^' => letter.to_string(),
        _ => format!("[{}{}]", letter.to_lowercase(), letter.to_uppercase()),
    };
    format!("*{}*", part.chars().map(cases).collect::<String>())
}
