//! The text of each flash message.

use maud::Markup;

use super::parts::news;
use crate::web::http::{Flash, PageContext};
use crate::wording::t;

/// The flash message that the previous request left, if it has any text.
pub fn message(ctx: &PageContext, flash: Option<Flash>) -> Markup {
    news(&match flash {
        // How a test alert went is for its own page to say.
        None | Some(Flash::Posted | Flash::AlertTested) => return Markup::default(),
        Some(Flash::Saved) => t!(ctx, "saved"),
        Some(Flash::GameResumed) => t!(ctx, "game-resumed"),
        Some(Flash::SeatPasswordSaved) => t!(ctx, "password-saved"),
        Some(Flash::SeatPasswordRemoved) => t!(ctx, "password-removed"),
        Some(Flash::HandleSaved) => t!(ctx, "handle-saved"),
        Some(Flash::PasswordChanged) => t!(ctx, "handle-password-changed"),
        Some(Flash::SignedIn) => t!(ctx, "sign-in-done"),
        Some(Flash::SignedOut) => t!(ctx, "devices-signed-out"),
        Some(Flash::OthersSignedOut) => t!(ctx, "devices-others-signed-out"),
        Some(Flash::HistoryCopied) => t!(ctx, "old-link-copied"),
        Some(Flash::PlayFirst) => t!(ctx, "challenge-play-first"),
        Some(Flash::ReportSent) => t!(ctx, "report-sent"),
        Some(Flash::AdminActed) => t!(ctx, "admin-done"),
    })
}
