//! A game at its table: the scores, the board, the viewer's rack and all that a move is made with.

use maud::{Markup, html};

use super::draft::{self, Draft};
use super::picture::{self, Tone};
use super::{book, entry, wording};
use crate::games::words::{Deed, View, Words};
use crate::web::table::{PATIENCE, Regions, Scene};
use crate::web::ui::parts::{asking_first, hidden, notice};
use crate::web::ui::paths;
use crate::wording::t;

const MOVES_A_PART: usize = 9;
const PARTS: usize = 4;

pub fn desk(scene: &Scene<Words>, regions: &mut Regions) -> Markup {
    let Scene { reader, game, extras, .. } = *scene;
    let view = &game.view;
    let is_playing = view.transcript.is_none() && !view.rack().is_empty();
    // With htmx a player can try words while waiting.
    let may_draft =
        is_playing && (game.is_your_turn || (extras.has_script && !game.must_hand_over));
    // Where the next thing to do is a button under the desk, nothing may push it off the screen.
    let has_lists = view.transcript.is_none() && !game.must_hand_over;
    let (draft, position) = (Draft::of(scene), (game.token, game.is_your_turn, view.turns.len()));
    html! {
        div #words {
            (regions.region("words-scores", scores(scene)))
            div.words-board {
                (regions.lazy("words-squares", (), || picture::layer(picture::squares(reader))))
                (regions.lazy("words-tiles", &view.turns, || tiles(scene)))
                (regions.lazy("words-ghost", position, || draft.ghost(scene)))
                (regions.lazy("words-picker", (is_playing, game.must_hand_over), || html! {
                    @if may_draft { (entry::picker(reader, &view.board, &extras.draft)) }
                }))
            }
            (regions.keyed("words-hand", (is_playing, game.token), |regions| html! {
                @if is_playing { (hand(scene, may_draft, regions)) }
            }))
            div aria-live="polite" {
                (regions.lazy("words-preview", position, || match scene.move_notice() {
                    refusal if refusal.0.is_empty() => html! { (draft.preview(scene)) (preview_again(scene)) },
                    refusal => refusal,
                }))
            }
        }
        (regions.lazy("words-news", (&view.turns, has_lists), || news(scene, has_lists)))
        (regions.lazy("words-other", scene.chance(), || html! { @if game.is_your_turn { (other_moves(scene)) } }))
        (regions.keyed("words-lists", has_lists, |regions| html! {
            @if has_lists {
                details.card { summary { (t!(reader, "words-unseen")) } (regions.lazy("words-unseen", position, || unseen(scene))) }
                details.card { summary { (t!(reader, "words-moves")) } (moves(scene, regions)) }
            }
        }))
    }
}

/// Has htmx preview again the word that a player may have prepared while waiting.
fn preview_again(scene: &Scene<Words>) -> Markup {
    html! {
        @if scene.extras.has_script && scene.game.is_your_turn && !scene.table.policy.shares_device() {
            span hx-get=(scene.forms().url(draft::PATH)) hx-include={ "#" (entry::FORM) } hx-trigger="load" {}
        }
    }
}

fn scores(scene: &Scene<Words>) -> Markup {
    let view = &scene.game.view;
    let is_awaited =
        |seat| scene.game.players.iter().any(|player| player.seat == seat && player.is_awaited);
    html! {
        ul.words-scores.is-crowded[view.players.len() > 2] {
            @for player in &view.players {
                li.is-awaited[is_awaited(player.seat)].has-left[player.has_left] {
                    bdi { (scene.name(player.seat)) } " " b data-score=(player.score) { (player.score) }
                }
            }
            li.words-bag { span { (t!(scene.reader, "words-bag")) } " " b data-bag=(view.bag) { (view.bag) } }
        }
    }
}

fn tiles(scene: &Scene<Words>) -> Markup {
    let view = &scene.game.view;
    let latest = view.history().filter_map(|(before, seen)| match &seen.deed {
        Deed::Played(play) => Some((before, play)),
        _ => None,
    });
    let tiles =
        latest.last().map(|(before, play)| picture::position(&before, Some((play, Tone::Fresh))));
    picture::described_layer(scene.reader, &view.board, tiles.unwrap_or_default())
}

/// The rack and the inputs. A plain post keeps the word out of the browser's history.
fn hand(scene: &Scene<Words>, may_draft: bool, regions: &mut Regions) -> Markup {
    let (reader, url) = (scene.reader, scene.forms().url(draft::PATH));
    let typed = if scene.illegal().is_some() { scene.typed() } else { &scene.extras.draft };
    html! {
        form.words-hand id=(entry::FORM) method="post" action={ (url) "#words" } autocomplete="off" hx-get=(url)
            hx-trigger="submit, input from:#words delay:250ms, htmx:sendError delay:2s, htmx:responseError delay:3s, htmx:timeout" hx-request=(PATIENCE) hx-sync="this:replace" {
            @if let Some(token) = scene.game.token { (hidden("token", token)) }
            (regions.lazy("words-rack", scene.game.view.rack(), || draft::rack(scene)))
            (regions.lazy("words-inputs", scene.game.must_hand_over, || html! {
                @if may_draft {
                    (entry::inputs(reader, typed, &t!(reader, "words-show"), scene.is_typist))
                    button.words-shuffle name="shuffle" value="1" aria-label=(t!(reader, "words-shuffle")) title=(t!(reader, "words-shuffle")) { "⇄" }
                } @else if !scene.game.must_hand_over {
                    // A whole page may have to reload itself, so it has no inputs. htmx asks for them.
                    span hx-get=(scene.forms().url(paths::POLL)) hx-trigger="load, every 3s" hx-sync="this:drop" {}
                }
            }))
        }
    }
}

/// The latest round of turns with what their words mean, or in brief the last turn alone.
fn news(scene: &Scene<Words>, is_full: bool) -> Markup {
    let (reader, view) = (scene.reader, &scene.game.view);
    let shown = if is_full { view.players.len() - 1 } else { 1 };
    let round = view.history().skip(view.turns.len().saturating_sub(shown));
    let refused = view.hand.iter().flat_map(|hand| hand.refused.clone()).collect::<Vec<_>>();
    html! {
        @if !refused.is_empty() && view.transcript.is_none() {
            (notice(&format!("{} {}", wording::unknown_words(reader, &refused), t!(reader, "words-cost-the-turn"))))
        }
        @for (before, seen) in round {
            p.words-news {
                (wording::news(scene, &before, seen))
                @if let (Deed::Played(play), true) = (&seen.deed, is_full) {
                    br; span.hint { (book::definition(reader, before.set(), &before.main_word(play).letters())) }
                }
            }
        }
    }
}

fn other_moves(scene: &Scene<Words>) -> Markup {
    let (reader, view) = (scene.reader, &scene.game.view);
    let cost = if view.pass_ends_game {
        t!(reader, "words-pass-ends-game")
    } else {
        t!(reader, "words-pass-cost")
    };
    html! {
        details.card open[scene.typed().get("move") == Some("exchange")] {
            summary { (t!(reader, "words-exchange-or-pass")) }
            @if view.may_exchange() { (scene.move_form(exchange(scene, view))) } @else { p.hint { (t!(reader, "words-bag-too-low")) } }
            (asking_first(&t!(reader, "words-pass"), &cost, scene.move_form(html! { (hidden("move", "pass")) button.danger { (t!(reader, "words-pass-confirm")) } })))
        }
    }
}

fn exchange(scene: &Scene<Words>, view: &View) -> Markup {
    let (reader, set) = (scene.reader, view.board.set());
    html! {
        (hidden("move", "exchange"))
        p.hint { (t!(reader, "words-exchange-hint")) }
        div.words-rack.wood {
            @for tile in view.rack().iter() {
                label {
                    input.unseen type="checkbox" name="tile" value=(tile) aria-label=(wording::tile(reader, set, tile));
                    (picture::tile(set, tile))
                }
            }
        }
        button { (t!(reader, "words-exchange")) }
    }
}

fn unseen(scene: &Scene<Words>) -> Markup {
    let (view, unseen) = (&scene.game.view, scene.game.view.unseen());
    let vowels = unseen.iter().filter(|&tile| view.board.set().is_vowel(tile)).count();
    html! {
        p.hint { (t!(scene.reader, "words-unseen-hint", count = unseen.len(), vowels = vowels)) }
        p.words-unseen { @for (tile, count) in unseen.kinds() { (tile.to_string().repeat(count)) " " } }
    }
}

/// The list is cut into regions, so that a poll sends only its end. The last takes all the rest.
fn moves(scene: &Scene<Words>, regions: &mut Regions) -> Markup {
    let view = &scene.game.view;
    let part = |index: usize| {
        let from = (index * MOVES_A_PART).min(view.turns.len());
        let most = if index + 1 < PARTS { MOVES_A_PART } else { usize::MAX };
        let count = most.min(view.turns.len() - from);
        regions.lazy(&format!("words-moves-{index}"), (count, view.turns.is_empty()), || html! {
            @if count > 0 {
                ol.words-log start=(from + 1) {
                    @for (before, seen) in view.history().skip(from).take(count) { li { (wording::news(scene, &before, seen)) } }
                }
            } @else if index == 0 {
                p.hint { (t!(scene.reader, "words-board-empty")) }
            }
        })
    };
    html! { @for part in (0..PARTS).map(part) { (part) } }
}
