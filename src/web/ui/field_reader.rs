//! Reading numbers and choices from a form, and wording what is wrong with them.

use std::ops::RangeInclusive;

use crate::web::http::{Fields, Reader};
use crate::wording::t;

/// The values that a field takes, with what each means.
pub type Choices<T> = [(&'static str, T)];

pub struct FieldReader<'a> {
    pub reader: &'a Reader,
    pub fields: &'a Fields,
}

impl FieldReader<'_> {
    pub fn number(
        &self,
        name: &str,
        label: &str,
        range: RangeInclusive<u8>,
    ) -> Result<Option<u8>, String> {
        let read = |typed: &str| {
            typed.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let (least, most) = range.clone().into_inner();
                t!(
                    self.reader,
                    "bad-rule-number",
                    rule = label,
                    least = least,
                    most = most,
                    typed = typed
                )
            })
        };
        self.fields.filled(name).map(read).transpose()
    }

    pub fn choice<T: Copy>(
        &self,
        name: &str,
        label: &str,
        choices: &Choices<T>,
    ) -> Result<Option<T>, String> {
        let read = |typed: &str| {
            let chosen = choices.iter().find(|(text, _)| text.eq_ignore_ascii_case(typed));
            chosen.map(|(_, meaning)| *meaning).ok_or_else(|| {
                let choices = choices.iter().map(|(text, _)| *text).collect::<Vec<_>>().join(", ");
                t!(self.reader, "bad-rule-choice", rule = label, choices = choices, typed = typed)
            })
        };
        self.fields.filled(name).map(read).transpose()
    }
}
