//! What pages share: the frame, forms and small parts.

pub mod assets;
pub mod page;
pub mod qr;
pub mod review;
pub mod rule_fields;
pub mod upload;
