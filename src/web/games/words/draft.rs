//! The preview of a word on the board before it is played. A draft is never stored.

use actix_web::HttpRequest;
use actix_web::http::{Method, StatusCode};
use actix_web::web::Path;
use maud::{Markup, html};

use super::play_input::PlayInput;
use super::tray::{self, Tray};
use super::{arranging, other_moves, wording};
use crate::base::ids::TableCode;

use crate::games::words::{MoveError, PlacementError, Play, PublicMove, PublicTurn, Tile, Words};
use crate::web::http::{Fields, Reply, RequestContext, Route};
use crate::web::table::{BoardProps, OpenTable};
use crate::web::ui::htmx::fragment;
use crate::web::ui::parts::{hidden, news, notice};
use crate::web::ui::paths;
use crate::wording::t;

pub const PATH: Route<(TableCode,)> = Route::new("/t/{code}/draft");

pub async fn answer(
    request: RequestContext,
    http: HttpRequest,
    code: Path<String>,
    typed: Fields,
) -> Reply {
    let table = OpenTable::<Words>::find(&request, &code).await?;
    let mut snapshot = table.snapshot().await?;
    let moved = BoardProps::of(&request.page, &snapshot).and_then(|props| {
        arranging::after_button(&props.game.view.board, &props.game.view.rack(), &typed)
    });
    let is_tray_new = moved.is_some();
    snapshot.extras.draft = moved.unwrap_or(typed);
    // In hot seat, a form from an earlier turn may be another player's, so its content is not
    // shown.
    let is_current = |props: &BoardProps<Words>| {
        props.game.token.is_some() && props.game.token == props.extras.draft.parsed("token")
    };
    match BoardProps::of(&request.page, &snapshot).filter(is_current) {
        Some(props) if request.is_htmx => Ok(fragment(update(&props, is_tray_new))),
        Some(props) if http.method() == Method::POST => {
            let mut response = table.show_with(&snapshot);
            if Draft::of(&props).is_refused() {
                *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
            }
            Ok(response)
        }
        _ if request.is_htmx => Ok(fragment(Markup::default())),
        _ => Ok(request.redirect(paths::TABLE.of(table.code))),
    }
}

/// The parts of the page that a draft changes.
fn update(props: &BoardProps<Words>, is_tray_new: bool) -> Markup {
    let draft = Draft::of(props);
    html! {
        @if is_tray_new {
            div #words-tray hx-swap-oob="innerHTML" { (inputs(props, &props.extras.draft, false)) }
        }
        div id=(tray::GHOST) hx-swap-oob="innerHTML" { (draft.ghost(props)) }
        div #words-preview hx-swap-oob="innerHTML" { (draft.preview(props)) }
    }
}

pub fn inputs(props: &BoardProps<Words>, typed: &Fields, takes_focus: bool) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    let show = html! { button #words-show { (t!(ctx, "words-show")) } };
    Tray {
        ctx,
        board: &view.board,
        rack: &view.rack(),
        typed,
        preview: Some(&props.forms().url(PATH)),
    }
    .draw(show, takes_focus)
}

pub struct Draft {
    entered: PlayInput,
    error: Option<MoveError>,
}

impl Draft {
    pub fn of(props: &BoardProps<Words>) -> Self {
        let view = &props.game.view;
        let error = |play: &Play| match props.ctx.library.word_lists.for_play(view.board.set()) {
            Some(lexicon) => Some(view.rules.refused_words(lexicon, &view.board, play))
                .filter(|words| !words.is_empty())
                .map(MoveError::UnknownWords),
            None => Some(MoveError::NoWordList),
        };
        let entered = PlayInput::read(&view.board, &view.rack(), &props.extras.draft, |play| {
            error(play).is_none()
        });
        let error = match &entered.play {
            Some(Ok(play)) => error(play),
            Some(Err(placement_error)) => Some(placement_error.clone().into()),
            None => None,
        };
        Self { entered, error }
    }

    /// Tapped tiles may be an unfinished play, so an error in them is not a refusal.
    fn is_refused(&self) -> bool {
        self.error.is_some() && !self.entered.is_tapped
    }

    pub fn ghost(&self, props: &BoardProps<Words>) -> Markup {
        let is_in_hand = props.game.token.is_some() && !props.game.must_hand_over;
        html! {
            @if is_in_hand && props.extras.is_drafting() {
                (tray::ghost(&props.game.view.board, &self.entered))
            }
        }
    }

    /// What the word would score, with the button that plays it; or what is wrong with it.
    pub fn preview(&self, props: &BoardProps<Words>) -> Markup {
        let ctx = props.ctx;
        let view = &props.game.view;
        let is_refused = self.is_refused();
        let has_draft = self.entered.play.is_some() && !view.awaits_answer;
        html! {
            @if !has_draft { (other_moves::to_open_play(props)) }
            @match (&self.error, &self.entered.play) {
                _ if view.awaits_answer => (awaited_answer(props)),
                (Some(MoveError::Placement(PlacementError::Unreadable)), _)
                    if self.entered.is_tapped =>
                {
                    p.hint.centred { (t!(ctx, "words-tap-a-square")) }
                }
                (Some(illegal), _) => {
                    p.notice[is_refused].hint[!is_refused].centred[!is_refused] {
                        (wording::illegal(ctx, Some(view), illegal))
                    }
                }
                (None, Some(Ok(play))) => {
                    (offer(props, play))
                    @if !self.entered.is_tapped { (blank_choices(props, play)) }
                }
                _ => (latest_news(props)),
            }
            @if has_draft {
                (tray::put_back(ctx, Some(&props.forms().url(PATH))))
                (other_moves::to_open_play(props))
            }
        }
    }
}

/// Tells those who wait why a game with a last play is not over yet.
fn awaited_answer(props: &BoardProps<Words>) -> Markup {
    let awaited = props.game.players.iter().find(|player| player.is_awaited);
    html! {
        @if let Some(awaited) = awaited.filter(|_| !props.game.is_your_turn) {
            (news(&t!(props.ctx, "words-awaits-answer", name = props.name(awaited.seat))))
        }
    }
}

/// What stands under an untouched rack: how a challenge went, why the viewer's last play is not on
/// the board, or how to begin.
fn latest_news(props: &BoardProps<Words>) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    let answers_challenge = |turn: &PublicTurn| {
        use PublicMove::{ChallengePenalty, LostChallenge, TakenOff, Upheld};
        matches!(turn.public_move, TakenOff(_) | Upheld | LostChallenge | ChallengePenalty)
    };
    // A lost turn is old news once another play has been challenged.
    let is_own_setback =
        view.turns.iter().rfind(|turn| answers_challenge(turn)).is_none_or(|turn| {
            Some(turn.seat) == props.game.seat
                && matches!(turn.public_move, PublicMove::TakenOff(_))
        });
    let refused = view.hand.as_ref().map(|hand| &hand.refused[..]).unwrap_or_default();
    let answer = view.history().last().filter(|(_, turn)| answers_challenge(turn));
    html! {
        @if view.transcript.is_some() {
        } @else if !refused.is_empty() && is_own_setback {
            (lost_turn(props, refused))
        } @else if let Some((before, turn)) = answer {
            (news(&wording::news(props, &before, turn)))
        } @else if props.move_token().is_some() && !view.may_challenge {
            p.hint.centred { (t!(ctx, "words-entry-hint")) }
        }
    }
}

fn lost_turn(props: &BoardProps<Words>, unknown: &[String]) -> Markup {
    let ctx = props.ctx;
    let cost = match props.game.view.rules.challenge {
        Some(_) => t!(ctx, "words-challenged-off"),
        None => t!(ctx, "words-cost-the-turn"),
    };
    notice(&format!("{} {cost}", wording::unknown_words(ctx, unknown)))
}

fn offer(props: &BoardProps<Words>, play: &Play) -> Markup {
    let ctx = props.ctx;
    let board = &props.game.view.board;
    let word = board.main_word(play);
    let points = board.score(play);
    let label = t!(ctx, "words-confirm", word = word.letters(), points = points);
    html! {
        @if props.move_token().is_some() {
            (props.move_form_with(None, Some(tray::FORM), html! {
                @if props.extras.has_script {
                    (hidden("move", &word))
                    button #words-confirm .primary { (label) }
                } @else {
                    (props.move_from(tray::FORM, &word.to_string(), "words-confirm", &label))
                }
            }))
        } @else {
            p.news { (t!(ctx, "words-would-score", word = word.letters(), points = points)) }
        }
        (wording::words_made(ctx, board, play))
    }
}

fn blank_choices(props: &BoardProps<Words>, play: &Play) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    let spellings = play.without_blanks().spellings(&view.board, &view.rack());
    html! {
        @if spellings.len() > 1 {
            input type="hidden" form=(tray::FORM) name="spelled"
                value=[spellings.iter().position(|spelling| spelling == play)];
            input type="hidden" form=(tray::FORM) name="spelled_as"
                value=(view.board.main_word(&play.without_blanks()));
            details.words-blanks open[play.spent().count(Tile::BLANK) > 0] {
                summary { (t!(ctx, "words-choose-blank")) }
                div.chips {
                    @for (index, spelling) in spellings.iter().enumerate() {
                        // htmx sends a button from outside its form only if the type is spelled
                        // out.
                        button.small type="submit" form=(tray::FORM) name="spelling" value=(index)
                            aria-pressed=(spelling == play)
                        {
                            (wording::spelling(ctx, &view.board.main_word(spelling))) " "
                            (view.board.score(spelling))
                        }
                    }
                }
            }
        }
    }
}
