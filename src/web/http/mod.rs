//! HTTP itself: who is asking, limits, bodies and errors. It draws nothing.

pub mod address;
mod attachment;
mod browser;
pub mod connection;
mod cookies;
mod device_label;
mod error;
pub mod fields;
mod flash;
mod fragments;
pub mod gate;
pub mod gzip;
mod held_polls;
mod jobs;
mod passwords;
mod transfers;

mod href;
mod limits;
pub mod metering;
mod page_context;
pub mod polling;
pub mod request_context;
mod site;
pub mod upload;

pub use attachment::attachment;
pub use browser::{KeyboardUsers, Script};
pub use error::{Reply, WebError};
pub use fields::Fields;
pub use flash::Flash;
pub use gate::{Cookieless, Reloading};
pub use held_polls::HeldPolls;
pub use href::{Href, Route, encode_segment};
pub use jobs::JobClient;
pub use limits::{Limit, Limits};
pub use page_context::PageContext;
pub use request_context::RequestContext;
pub use site::{Branding, Config, Site};
pub use transfers::Transfers;
