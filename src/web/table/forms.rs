//! A table's URLs and forms. All are plain HTML forms, which htmx sends without a reload.

use std::fmt::{self, Display};

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::base::ids::TableCode;
use crate::table::MoveToken;
use crate::web::http::{PageContext, Route};
use crate::web::ui::assets;
use crate::web::ui::parts::hidden;
use crate::wording::t;

/// The value of `hx-request` that sets how long htmx waits for the answer to a form.
pub const REQUEST_TIMEOUT: &str = r#"{"timeout":8000}"#;

/// A hidden field that marks a post as coming from the rules form, whichever button was pressed.
pub const WITH_RULES: &str = "with_rules";

/// A hidden field that marks a move's form as standing under the board, out of sight of it.
pub const UNDER_BOARD: &str = "under_board";

/// A hidden field that marks the door's form as asking for one's own seat back.
pub const SEAT_BACK: &str = "seat_back";

pub const COMMAND: Route<(TableCode, TableCommand)> = Route::new("/t/{code}/{action}");
pub const SIDE_PAGE: Route<(TableCode, SidePage)> = Route::new("/t/{code}/{page}");

/// The last segment of the path that a table's form posts to.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableCommand {
    Join,
    Watch,
    Claim,
    Password,
    Leave,
    Rules,
    Lock,
    Robot,
    Remove,
    Admit,
    TurnAway,
    Strike,
    Door,
    PassHost,
    TakeHost,
    Start,
    Rematch,
    Rated,
    React,
    Mute,
    CallOff,
    PlayOn,
    ClaimWin,
    GiveTime,
    Move,
    Autopilot,
    Undo,
    Resign,
    Cover,
    Reveal,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SidePage {
    Rules,
    Seats,
    Log,
    Review,
    Opponent,
}

impl Display for TableCommand {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

impl Display for SidePage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// Builds the URLs and forms of one table, for one reader.
#[derive(Clone, Copy)]
pub struct TableForms<'a> {
    pub ctx: &'a PageContext,
    pub code: TableCode,
}

/// The form that plays the viewer's move, at most once.
#[derive(Clone, Copy)]
pub struct MoveForm<'a> {
    pub(super) forms: TableForms<'a>,
    pub(super) token: Option<MoveToken>,
}

impl MoveForm<'_> {
    pub fn url(self) -> String {
        self.forms.post_url(TableCommand::Move)
    }

    /// It takes the options of [`TableForms::form_with`].
    pub fn draw(self, id: Option<&str>, more: Option<&str>, content: Markup) -> Markup {
        let fields = html! {
            @if let Some(token) = self.token { (hidden("token", token)) }
            (hidden("lang", self.forms.ctx.language.tag()))
            (content)
        };
        self.forms.form_with(TableCommand::Move, id, more, fields)
    }

    /// For a form that may have to be scrolled to. Its answer brings the board back into view.
    pub fn under_board(self, id: Option<&str>, content: Markup) -> Markup {
        self.draw(id, None, html! { (hidden(UNDER_BOARD, 1)) (content) })
    }
}

impl TableForms<'_> {
    pub fn url(self, route: Route<(TableCode,)>) -> String {
        self.ctx.url(route.of(self.code))
    }

    pub fn side_url(self, page: SidePage) -> String {
        self.ctx.url(SIDE_PAGE.of(self.code, page))
    }

    pub fn post_url(self, command: TableCommand) -> String {
        self.ctx.url(COMMAND.of(self.code, command))
    }

    /// A form on the table's own page.
    pub fn form(self, command: TableCommand, content: Markup) -> Markup {
        self.form_with(command, None, None, content)
    }

    /// Like [`Self::form`], with an `id` for controls that stand outside it, or with the id of
    /// `more` inputs for htmx to include. Autocomplete is off: in hot seat it would show the last
    /// player's move.
    pub fn form_with(
        self,
        command: TableCommand,
        id: Option<&str>,
        more: Option<&str>,
        content: Markup,
    ) -> Markup {
        let url = self.post_url(command);
        // These send `seen` and get back only the changed regions, which spares a half-made move.
        let included = matches!(
            command,
            TableCommand::Move
                | TableCommand::React
                | TableCommand::Mute
                | TableCommand::CallOff
                | TableCommand::PlayOn
        )
        .then(|| more.map_or("#seen".into(), |more| format!("#seen, #{more}")));
        html! {
            form
                method="post"
                action=(url)
                id=[id]
                hx-post=(url)
                hx-target="#main"
                hx-include=[included]
                hx-request=(REQUEST_TIMEOUT)
                autocomplete="off"
            {
                (content)
                (self.delivery())
            }
        }
    }

    /// The "sending" and "not sent" messages, with no script of our own.
    ///
    /// A response replaces the form, so a form that outlives its request has failed. htmx changes
    /// the page only on a response, and offline only the cache can give one. So the `i` fetches the
    /// cached stylesheet and then deletes itself, which lets CSS reveal "not sent".
    fn delivery(self) -> Markup {
        let ctx = self.ctx;
        html! {
            span.delivery {
                i
                    hx-get=(assets::url(ctx, "site.css"))
                    hx-params="none"
                    hx-trigger="htmx:afterRequest from:closest form delay:200ms"
                    hx-target="this"
                    hx-swap="delete" {}
                span.unsent role="alert" { (t!(ctx, "not-sent")) }
                span.sending role="status" { (t!(ctx, "sending")) }
            }
        }
    }

    /// A form without htmx, for the side pages. It redirects back to the table.
    pub fn plain_form(self, command: TableCommand, content: Markup) -> Markup {
        html! { form method="post" action=(self.post_url(command)) { (content) } }
    }
}
