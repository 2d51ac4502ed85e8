//! What pages share: the frame, forms and small parts.

pub mod assets;
pub mod face;
pub mod field_reader;
pub mod page;
pub mod qr;
pub mod review;
pub mod rule_field;
pub mod rule_form;
pub mod upload;
