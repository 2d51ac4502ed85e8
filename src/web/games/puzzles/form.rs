//! The form that sends an answer to a puzzle, wherever the puzzle is asked.

use maud::{Markup, html};

use crate::web::http::{Fields, Href, PageContext};
use crate::web::table::{BoardProps, MoveForm, TableUi};
use crate::web::ui::parts::hidden;

pub struct AnswerForm<'a> {
    pub ctx: &'a PageContext,
    /// Where it is posted. A post that only changes the draft is answered with the whole page.
    pub action: String,
    /// What it has just sent, to fill it in with again.
    pub sent: Option<&'a Fields>,
    /// Why a table refused that. It belongs beside the form. Elsewhere it is empty.
    pub notice: Markup,
    at_table: Option<MoveForm<'a>>,
}

impl<'a> AnswerForm<'a> {
    /// The form of a drill or a lesson.
    pub fn on_page(ctx: &'a PageContext, page: Href, sent: Option<&'a Fields>) -> Self {
        Self { ctx, action: ctx.url(page), sent, notice: Markup::default(), at_table: None }
    }

    pub(super) fn at_table<G: TableUi>(props: &BoardProps<'a, G>, sent: &'a Fields) -> Self {
        let form = props.form_for_move();
        Self {
            ctx: props.ctx,
            action: form.url(),
            sent: sent.pairs().next().map(|_| sent),
            notice: props.move_notice(),
            at_table: Some(form),
        }
    }

    /// The `form` element with this `id`, round the inputs in `content`.
    pub fn draw(&self, id: &str, content: Markup) -> Markup {
        match self.at_table {
            Some(form) => form.under_board(Some(id), content),
            None => html! {
                form id=(id) method="post" action=(self.action) autocomplete="off" {
                    (hidden("lang", self.ctx.language.tag()))
                    (content)
                }
            },
        }
    }
}
