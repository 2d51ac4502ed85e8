//! A game at its table: the scores, the board, the viewer's rack and the inputs for a move.

use maud::{Markup, html};

use super::draft::{self, Draft};
use super::picture::{self, TileStyle};
use super::tray;
use super::{book, other_moves, wording};
use crate::games::words::{OVERTIME_POINTS, PublicMove, Words};
use crate::web::http::Fields;
use crate::web::table::{BoardProps, REQUEST_TIMEOUT, Regions, advice};
use crate::web::ui::parts::hidden;
use crate::web::ui::paths;
use crate::wording::t;

const MOVES_PER_PART: usize = 9;
const PLAYS_PER_LAYER: usize = 7;
const PARTS: usize = 4;

pub fn table(props: &BoardProps<Words>, regions: &mut Regions) -> Markup {
    let BoardProps { ctx, game, extras, .. } = *props;
    let view = &game.view;
    let is_playing = view.transcript.is_none() && !view.rack().is_empty();
    // A page that may have to reload itself holds no inputs, until they are asked for.
    let may_wait_with_inputs = (extras.has_script || extras.is_drafting()) && !game.must_hand_over;
    let may_draft =
        is_playing && !view.awaits_answer && (game.is_your_turn || may_wait_with_inputs);
    let typed = if props.move_error().is_some() {
        props.typed()
    } else {
        props.two_moves().unwrap_or(&extras.draft)
    };
    // When the next action is a button under the board, no list may push it off the screen.
    let has_lists = view.transcript.is_none() && !game.must_hand_over;
    let draft = Draft::of(props);
    let position = (game.token, game.is_your_turn, view.turns.len(), view.awaits_answer);
    html! {
        div #words {
            (regions.region("words-scores", scores(props)))
            div.words-board {
                (regions.lazy("words-squares", (), || picture::layer(picture::squares(ctx))))
                (tiles(props, regions))
                (regions.lazy(tray::GHOST, position, || {
                    advice::marks(props).unwrap_or_else(|| draft.ghost(props))
                }))
                (regions.lazy(
                    "words-picker",
                    (is_playing, game.must_hand_over, view.awaits_answer),
                    || html! { @if may_draft { (tray::picker(ctx, typed)) } }
                ))
                (regions.lazy(
                    "words-unpicked",
                    (is_playing, game.must_hand_over, view.awaits_answer, game.token),
                    || html! { @if may_draft { (tray::cleared_picker(ctx, typed)) } }
                ))
            }
            (regions.keyed("words-hand", is_playing, |regions| html! {
                @if is_playing { (hand(props, may_draft.then_some(typed), regions)) }
            }))
            div aria-live="polite" {
                (regions.lazy("words-preview", position, || match props.move_notice() {
                    refusal if refusal.0.is_empty() => html! {
                        (draft.preview(props)) (preview_again(props))
                    },
                    refusal => refusal,
                }))
            }
        }
        (advice::hint_and_undo(props, regions))
        (regions.lazy(
            "words-news",
            (&view.turns, view.may_challenge, has_lists),
            || news(props, has_lists)
        ))
        (regions.lazy("words-other", props.move_token(), || html! {
            @if game.is_your_turn && !view.awaits_answer { (other_moves::exchange_or_pass(props)) }
        }))
        (regions.keyed("words-lists", has_lists, |regions| html! {
            @if has_lists {
                details.card {
                    summary { (t!(ctx, "words-unseen")) }
                    (regions.lazy("words-unseen", position, || unseen(props)))
                }
                details.card { summary { (t!(ctx, "words-moves")) } (moves(props, regions)) }
                (wording::word_list(ctx, view.board.set()))
            }
        }))
    }
}

/// Makes htmx fetch a new preview of the word that the player may have prepared while waiting.
fn preview_again(props: &BoardProps<Words>) -> Markup {
    html! {
        @if props.extras.has_script
            && props.game.is_your_turn
            && !props.game.view.awaits_answer
            && !props.table.policy.shares_device()
        {
            span hx-get=(props.forms().url(draft::PATH)) hx-include={ "#" (tray::FORM) }
                hx-trigger="load" {}
        }
    }
}

fn scores(props: &BoardProps<Words>) -> Markup {
    let view = &props.game.view;
    let is_awaited =
        |seat| props.game.players.iter().any(|player| player.seat == seat && player.is_awaited);
    html! {
        ul.words-scores.is-crowded[view.players.len() > 2] {
            @for player in &view.players {
                li.is-awaited[is_awaited(player.seat)].has-left[player.has_left] {
                    bdi { (props.name(player.seat)) }
                    " " b data-score=(player.score) { (player.score) }
                    @if player.minutes_over > 0 && view.transcript.is_none() {
                        small.words-over {
                            (t!(
                                props.ctx,
                                "words-overtime-so-far",
                                points = (OVERTIME_POINTS * i32::from(player.minutes_over))
                            ))
                        }
                    }
                }
            }
            li.words-bag {
                span { (t!(props.ctx, "words-bag")) } " " b data-bag=(view.bag) { (view.bag) }
            }
        }
    }
}

/// The tiles come in layers by when they were played, so that a poll sends only the latest.
fn tiles(props: &BoardProps<Words>, regions: &mut Regions) -> Markup {
    let view = &props.game.view;
    let set = props.game.view.board.set();
    let mut plays = view.standing_plays();
    let latest = view
        .turns
        .iter()
        .rfind(|seen| matches!(seen.public_move, PublicMove::Played(_) | PublicMove::TakenOff(_)));
    let fresh =
        plays.pop_if(|_| latest.is_some_and(|seen| seen.public_move.is_move())).unwrap_or_default();
    let mut parts = [const { Vec::new() }; PARTS];
    parts[0].extend(view.first_board().tiles());
    for (number, play) in plays.into_iter().enumerate() {
        parts[(number / PLAYS_PER_LAYER).min(PARTS - 1)].extend(play);
    }
    html! {
        @for (index, part) in parts.iter().enumerate() {
            (regions.lazy(
                &format!("words-tiles-{index}"),
                part,
                || picture::layer(picture::tiles(set, part.iter().copied(), TileStyle::Plain))
            ))
        }
        (regions.lazy("words-tiles", &view.turns, || {
            picture::described_layer(
                props.ctx,
                &view.board,
                picture::tiles(set, fresh.into_iter(), TileStyle::Fresh)
            )
        }))
    }
}

/// The rack, with the inputs if there is something `typed` to put in them. A plain post keeps the
/// word out of the browser's history.
fn hand(props: &BoardProps<Words>, typed: Option<&Fields>, regions: &mut Regions) -> Markup {
    let BoardProps { ctx, game, .. } = *props;
    let url = props.forms().url(draft::PATH);
    let view = &game.view;
    let rack = game.view.rack();
    let tray_state = (game.token, &rack, game.must_hand_over, view.awaits_answer);
    html! {
        form.words-hand id=(tray::FORM) method="post" action={ (url) "#words" } autocomplete="off"
            hx-get=(url)
            hx-trigger="submit, input from:#words delay:250ms, htmx:sendError delay:2s, \
                htmx:responseError delay:3s, htmx:timeout"
            hx-request=(REQUEST_TIMEOUT) hx-sync="this:replace"
        {
            (regions.region("words-token", html! {
                @if let Some(token) = game.token { (hidden("token", token)) }
            }))
            (regions.lazy("words-tray", tray_state, || html! {
                @if let Some(typed) = typed {
                    (draft::inputs(props, typed, props.uses_keyboard))
                } @else {
                    (picture::rack(ctx, view.board.set(), rack.as_slice()))
                    @if !game.must_hand_over && !view.awaits_answer {
                        // htmx asks for the inputs by itself.
                        span hx-get=(props.forms().url(paths::POLL)) hx-trigger="load, every 3s"
                            hx-sync="this:drop" {}
                        button #words-try-out { (t!(ctx, "words-try-out")) }
                    }
                }
            }))
        }
    }
}

/// The latest round of turns with the definitions of their words, or only the last turn unless
/// `is_full`.
fn news(props: &BoardProps<Words>, is_full: bool) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    let shown = if is_full { view.players.len() - 1 } else { 1 };
    let moves = view.turns.iter().enumerate().rev().filter(|(_, seen)| seen.public_move.is_move());
    let first = moves.map(|(index, _)| index).take(shown).last().unwrap_or(0);
    let round = view.history().enumerate().skip(first);
    // A play that can be challenged gets no definition, which would reveal whether the word exists.
    let open = view
        .turns
        .iter()
        .rposition(|seen| matches!(seen.public_move, PublicMove::Played(_)))
        .filter(|_| view.may_challenge);
    let came_off = |index: usize| {
        view.turns[index + 1..]
            .iter()
            .take_while(|seen| !seen.public_move.is_move())
            .any(|seen| matches!(seen.public_move, PublicMove::TakenOff(_)))
    };
    html! {
        @for (index, (before, seen)) in round {
            p.words-news {
                (wording::news(props, &before, seen))
                @let is_defined = is_full && open != Some(index) && !came_off(index);
                @if let (PublicMove::Played(play), true) = (&seen.public_move, is_defined) {
                    br;
                    span.hint {
                        (book::definition(ctx, before.set(), &before.main_word(play).letters()))
                    }
                }
            }
        }
    }
}

fn unseen(props: &BoardProps<Words>) -> Markup {
    let view = &props.game.view;
    let unseen = props.game.view.unseen();
    let vowels = unseen.iter().filter(|&tile| view.board.set().is_vowel(tile)).count();
    html! {
        p.hint { (t!(props.ctx, "words-unseen-hint", count = unseen.len(), vowels = vowels)) }
        p.words-unseen {
            @for (tile, count) in unseen.kinds() { (tile.to_string().repeat(count)) " " }
        }
    }
}

/// The list is cut into regions, so that a poll sends only its end. The last takes all the rest.
fn moves(props: &BoardProps<Words>, regions: &mut Regions) -> Markup {
    let view = &props.game.view;
    let part = |index: usize| {
        let from = (index * MOVES_PER_PART).min(view.turns.len());
        let most = if index + 1 < PARTS { MOVES_PER_PART } else { usize::MAX };
        let count = most.min(view.turns.len() - from);
        regions.lazy(&format!("words-moves-{index}"), (count, view.turns.is_empty()), || {
            html! {
                @if count > 0 {
                    ol.words-log {
                        @for (place, (before, seen)) in
                            view.history().enumerate().skip(from).take(count)
                        {
                            @let number = view.turns[..=place].iter()
                                .filter(|seen| seen.public_move.is_move())
                                .count();
                            li.unnumbered[!seen.public_move.is_move()] value=(number) {
                                (wording::news(props, &before, seen))
                            }
                        }
                    }
                } @else if index == 0 {
                    p.hint { (t!(props.ctx, "words-board-empty")) }
                }
            }
        })
    };
    html! { @for part in (0..PARTS).map(part) { (part) } }
}
