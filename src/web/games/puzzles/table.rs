//! A set of puzzles at its table: how it has gone so far, and the question in hand.

use maud::{Markup, html};

use super::{AnswerForm, PuzzlePages, share};
use crate::app::reviews::Finished;
use crate::base::ids::GameKey;
use crate::games::Seat;
use crate::games::puzzle::{MoveError, PuzzleSet, View};
use crate::table::RoundId;
use crate::web::http::{Fields, JobClient, PageContext, WebError};
use crate::web::table::{BoardProps, Regions, TableUi};
use crate::web::ui::entered_moves::EnteredMoves;
use crate::wording::t;

impl<P: PuzzlePages> TableUi for PuzzleSet<P> {
    /// What was sent by a button that only changes the draft.
    type Extras = Fields;

    fn read_move(view: &View<P>, fields: &Fields) -> Result<Self::Move, Self::MoveError> {
        let question = view.question.as_ref().ok_or(MoveError::NoAnswer)?;
        P::read_answer(question, fields).map_err(MoveError::Answer)
    }

    fn draft(view: &View<P>, fields: &Fields) -> Option<Fields> {
        matches!(Self::read_move(view, fields), Ok(None)).then(|| fields.clone())
    }

    /// A puzzle reads its own form.
    fn entered_moves(_: &View<P>, _: &Fields) -> EnteredMoves {
        EnteredMoves::default()
    }

    fn explain(ctx: &PageContext, view: Option<&View<P>>, error: &Self::MoveError) -> String {
        match (view.and_then(|view| view.question.as_ref()), error) {
            (Some(question), MoveError::Answer(error)) => P::explain(ctx, question, error),
            _ => t!(ctx, "puzzle-no-answer"),
        }
    }

    fn board(props: &BoardProps<Self>, regions: &mut Regions) -> Markup {
        let key = (props.game.token, props.game.review.is_some());
        regions.lazy("puzzle", key, || board(props))
    }

    async fn headline(
        _: JobClient<'_>,
        _: &PageContext,
        _: &Finished<Self>,
        _: Seat,
    ) -> Result<Option<String>, WebError> {
        Ok(Some(String::new()))
    }

    fn result_text(ctx: &PageContext, view: &View<P>) -> Option<String> {
        Some(t!(ctx, "puzzle-result", score = P::score_text(ctx, view.score)))
    }

    fn result_to_share(
        ctx: &PageContext,
        view: &View<P>,
        _: Seat,
        key: GameKey,
        round: Option<RoundId>,
    ) -> Markup {
        share::result(ctx, view, key, round)
    }

    fn progress(ctx: &PageContext, view: &View<P>, _: Seat) -> Markup {
        html! { (P::score_text(ctx, view.score)) }
    }

    fn announcement(props: &BoardProps<Self>) -> String {
        let latest = props.game.view.marks.last();
        latest.map(|&mark| share::mark_in_words(props.ctx, mark)).unwrap_or_default()
    }
}

fn board<P: PuzzlePages>(props: &BoardProps<PuzzleSet<P>>) -> Markup {
    let view = &props.game.view;
    let latest = view.attempts.iter().rfind(|attempt| attempt.answer.is_some());
    let sent = if props.move_error().is_some() { props.typed() } else { props.extras };
    html! {
        (share::marks(props.ctx, view))
        @match (&view.question, latest) {
            (Some(question), _) => {
                (P::draw_question(&AnswerForm::at_table(props, sent), question, latest))
            }
            (None, Some(latest)) => (P::draw_solution(props.ctx, latest)),
            (None, None) => {}
        }
    }
}
