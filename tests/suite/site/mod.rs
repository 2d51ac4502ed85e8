//! Whole games of Codebreaker, and all that surrounds them, over HTTP.

pub mod codes;
