//! A board to study on. The whole study is in the address, so nothing is stored.

mod address;
mod engine;
mod moves;
mod tools;

use maud::{Markup, html};

use self::address::{Address, Brush, Options};
pub use self::address::{PATH, of_file, of_line};
pub use self::tools::board_choice;
use super::{STUDY_STYLE, board, replay, steps, wording};
use crate::games::hex::study::Study;
use crate::games::hex::tree::Step;
use crate::games::hex::{Ending, Hex, Perspective};
use crate::web::http::{Fields, PageContext, Reply, RequestContext};
use crate::web::ui::form_error::FormError;
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, board_heading};
use crate::web::ui::{paths, review};
use crate::wording::t;

/// The id of the form that the board's cells and the other changes are sent with.
const FORM: &str = "study-form";
const COMMENT: &str = "comment";

/// What the parts of the page are drawn from.
#[derive(Clone, Copy)]
struct StudyPage<'a> {
    ctx: &'a PageContext,
    study: &'a Study,
    address: &'a Address,
    options: Options,
}

pub async fn show(request: RequestContext, query: Fields) -> Reply {
    let (study, error) = address::read(&request.page, &query);
    if error.is_none() && query.get("format") == Some("sgf") {
        return Ok(replay::download(study.file()));
    }
    page(&request, &study, &query, error).await
}

/// Sets a comment. It is posted, since it may not fit in an address before it is packed.
pub async fn comment(request: RequestContext, fields: Fields) -> Reply {
    let ctx = &request.page;
    let (mut study, error) = address::read(ctx, &fields);
    let text = fields.get(COMMENT).unwrap_or_default();
    match error.or_else(|| study.set_comment(text).err().map(|why| wording::bad_edit(ctx, why))) {
        None => Ok(request.redirect(Address::of(&study)?.href(Options::read(&fields)))),
        error => page(&request, &study, &fields, error).await,
    }
}

async fn page(
    request: &RequestContext,
    study: &Study,
    fields: &Fields,
    error: Option<String>,
) -> Reply {
    let ctx = &request.page;
    let position = study.position();
    request.require_not_in_play::<Hex>(|game| game.resembles(position.board())).await?;
    let address = &Address::of(study)?;
    let options = Options::read(fields);
    let page = StudyPage { ctx, study, address, options };
    let analysis = engine::analyse(request, page).await?;
    let error = error.map(FormError::Invalid);
    let title =
        t!(ctx, "hex-study-title", variant = wording::variant(ctx, position.start().variant));
    let body = html! {
        (board_heading(back_link(ctx, paths::LEARN, &t!(ctx, "learn-title")), &title, html! {}))
        div.columns.hex-study {
            div.play.stepped {
                nav #steps aria-label=(t!(ctx, "hex-steps")) {
                    @if let Some(error) = &error { (error.notice(ctx)) }
                    @if options.brush.is_some() { (tools::brushes(page)) } @else { (page.steps()) }
                }
                (page.caption())
                (page.board(engine::marks(page, &analysis)))
                (tools::under_board(page))
            }
            div.aside {
                (moves::comment(page, fields.get(COMMENT)))
                (review::pending_section(ctx, analysis.is_done, engine::card(page, &analysis)))
                (moves::card(page))
                (tools::cards(page))
            }
        }
    };
    let page = Page::new(title, body).of_game::<Hex>().with_style(STUDY_STYLE);
    let page = page.in_section(Section::Learn).refreshing_until(ctx, analysis.is_done);
    let response = page.shown_at(address.href(options)).unlisted().answer(request).await;
    Ok(match error {
        Some(error) => error.finish(response),
        None => response,
    })
}

impl StudyPage<'_> {
    /// The link to this position with other `options`.
    fn url_with(self, options: Options) -> String {
        self.ctx.url(self.address.href(options))
    }

    /// The buttons that step along the line through the cursor.
    fn steps(self) -> Markup {
        let (tree, node) = (self.study.tree(), self.study.node());
        let line = tree.path(tree.leaf(node));
        let url =
            |index: usize| self.ctx.url(self.address.at(line[index]).href(self.options.onward()));
        steps::buttons(self.ctx, line.partition_point(|&id| id < node), line.len() - 1, url)
    }

    fn caption(self) -> Markup {
        let ctx = self.ctx;
        let position = self.study.position();
        let variant = position.start().variant;
        let colour = |colour| wording::colour(ctx, colour);
        let latest = match self.study.tree()[self.study.node()].step {
            _ if self.options.brush.is_some() => {
                Some(t!(ctx, "hex-study-next-mover", colour = colour(position.mover())))
            }
            Step::Ply(_) => {
                let observation = position.observation(Perspective::All);
                observation.history().last().map(|&(by, seen)| wording::ply(ctx, by, seen))
            }
            Step::SwapSides => Some(t!(ctx, "hex-swapped-sides")),
            step => step.ending().map(|ending| wording::ending(ctx, variant, ending)),
        };
        html! {
            p.hex-news {
                strong {
                    @match (self.options.brush, position.winner()) {
                        (Some(Brush::Stone(stone)), _) => {
                            (board::chip(stone))
                            (t!(ctx, "hex-study-placing", colour = colour(stone)))
                        }
                        (Some(Brush::Clear), _) => (t!(ctx, "hex-study-clearing")),
                        (None, Some(winner)) => {
                            (wording::ending(ctx, variant, Ending::Joined { winner }))
                        }
                        (None, None) => {
                            (board::chip(position.mover()))
                            (t!(ctx, "hex-study-to-move", colour = colour(position.mover())))
                        }
                    }
                }
                " " span { @if let Some(latest) = latest { (latest) } }
            }
        }
    }

    /// The board under the engine's `marks`, with a button on each cell that a tap would change.
    fn board(self, marks: Markup) -> Markup {
        let position = self.study.position();
        let observation = position.observation(Perspective::All);
        let board = position.board();
        let size = board.size();
        let can_tap = |cell| match self.options.brush {
            Some(brush) => board.at(cell) != brush.stone(),
            None => board.at(cell).is_none() && position.winner().is_none(),
        };
        let numbers = html! {
            @for (cell, number) in self.study.numbered_stones() {
                @if let Some(colour) = board.at(cell) { (board::move_number(cell, colour, number)) }
            }
        };
        let layers = html! {
            (review::second_pending_section(board::layer(size, marks)))
            @if self.options.has_numbers { (board::layer(size, numbers)) }
            (board::last_move(self.ctx, &observation, true))
            @if size.cells().any(can_tap) { (board::buttons(self.ctx, size, FORM, &can_tap)) }
        };
        board::covered(self.ctx, &observation, layers)
    }
}
