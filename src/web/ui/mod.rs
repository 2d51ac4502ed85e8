//! What pages share: the layout, forms and small components.

pub mod assets;
pub mod card;
pub mod contests;
pub mod countdown;
pub mod entered_moves;
pub mod error_page;
pub mod field_reader;
pub mod flash;
pub mod form_error;
pub mod game_info;
pub mod htmx;
pub mod importer;
pub mod inbox;
pub mod live;
pub mod lobby;
pub mod page;
pub mod parts;
pub mod paths;
pub mod qr;
pub mod ratings;
pub mod regions;
pub mod report;
pub mod review;
pub mod rule_field;
pub mod rule_form;
pub mod share;
