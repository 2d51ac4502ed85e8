//! Entering a game from its score sheet, one move at a time. The address holds the game so far.

use actix_web::http::StatusCode;
use maud::{Markup, html};

use super::letter_entry::LetterEntry;
use super::{editor, import, summary, tray, wording};
use crate::games::words::gcg::{self, File};
use crate::games::words::{
    PlacementError, RACK, TileSet, Tiles, Transcript, Turn, TurnAction, Words,
};
use crate::web::http::upload::{FIELD, pack, unpack};
use crate::web::http::{Fields, PageContext, Reply, RequestContext, Route, WebError};
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, board_heading, hidden, news, notice};
use crate::web::ui::paths;
use crate::web::ui::rule_form::GameRules;
use crate::wording::t;

pub const PATH: Route = Route::new("/words/sheet");
/// The field of the form's buttons.
const ACTION: &str = "do";
const NAMES: [&str; 2] = ["first", "second"];

pub async fn page(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let mut file = match query.filled(FIELD) {
        Some(packed) => unpack(packed).and_then(|text| gcg::read(TileSet::default(), &text).ok()),
        None => Some(blank_sheet(ctx)),
    }
    .ok_or(WebError::NoSuchGame)?;
    let error = match query.get(ACTION).map(|action| act(ctx, &mut file, action, &query)) {
        Some(Ok(())) => {
            return Ok(request.redirect(PATH.href().with(FIELD, pack(&gcg::write(&file))?)));
        }
        Some(Err(error)) => Some(error),
        None => None,
    };
    let packed = pack(&gcg::write(&file))?;
    let board = file.transcript.board();
    let entry = LetterEntry::new(ctx, &board, &query);
    let title = t!(ctx, "words-sheet-title");
    let body = html! {
        (board_heading(back_link(ctx, paths::LEARN, &t!(ctx, "learn-title")), &title, html! {}))
        @if let Some(error) = &error { (notice(error)) }
        div.words-pair {
            div.play { div #words { (entry.board()) } }
            div { (form(ctx, &file, &packed, &entry)) (so_far(ctx, &file, &packed)) }
        }
    };
    let page = Page::new(title, body).of_game::<Words>().with_style(super::REVIEW_STYLE);
    let mut response = page.in_section(Section::Learn).unlisted().answer(&request).await;
    if error.is_some() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}

fn blank_sheet(ctx: &PageContext) -> File {
    let set = Words::first_rules(ctx).tiles;
    let names = [1, 2].map(|number| t!(ctx, "player-number", number = number));
    File::new(Transcript { set, players: 2, start: None, turns: Vec::new() }, names.into())
}

fn act(ctx: &PageContext, file: &mut File, action: &str, sent: &Fields) -> Result<(), String> {
    for (name, field) in file.names.iter_mut().zip(NAMES) {
        if let Some(typed) = sent.filled(field) {
            *name = crate::web::table::read_name(ctx, typed)?.to_string();
        }
    }
    let game = &mut file.transcript;
    file.next_rack = Tiles::default();
    if action == "undo" {
        game.turns.truncate(game.turns.iter().rposition(|it| it.action.is_move()).unwrap_or(0));
        return Ok(());
    } else if action == "withdraw" {
        withdraw(game);
        return Ok(());
    } else if game.is_finished() || game.turns.len() + 2 >= gcg::MAX_TURNS {
        return Err(t!(ctx, "words-sheet-over"));
    }
    let turn = next_turn(ctx, game, sent).map_err(|error| wording::placement_error(ctx, &error))?;
    game.turns.push(turn);
    count_leftovers(game);
    Ok(())
}

/// Takes the last play off the board after a challenge, which costs its player that turn.
fn withdraw(game: &mut Transcript) {
    let Some(index) = game.turns.iter().rposition(|turn| turn.action.is_move()) else { return };
    if let TurnAction::Play(play) = game.turns[index].action {
        game.turns.truncate(index + 1);
        game.turns[index].action = TurnAction::Withdrawn(play);
        game.turns[index].score = 0;
    }
}

/// If the last move is a play, its words that the list lacks. They may be a slip of the finger.
fn last_unknown_words(ctx: &PageContext, game: &Transcript) -> Option<Vec<String>> {
    let last = game.snapshots().filter(|it| it.turn.action.is_move()).last()?;
    let TurnAction::Play(play) = &last.turn.action else { return None };
    let lexicon = ctx.library.word_lists.for_play(game.set);
    Some(lexicon.map(|it| it.unknown_words(&last.board, play)).unwrap_or_default())
}

/// The turn that the form has: a play, `-ABC` or `-3` for an exchange, or `-` for a pass.
fn next_turn(ctx: &PageContext, game: &Transcript, sent: &Fields) -> Result<Turn, PlacementError> {
    let board = game.board();
    let read = |text: &str| game.set.read(text).map_err(PlacementError::NoSuchLetter);
    let rack = read(sent.filled("rack").unwrap_or_default())?;
    let at_hand = if rack.len() == RACK { rack.clone() } else { board.unplayed() };
    let action = match sent.filled("word").and_then(|typed| typed.strip_prefix('-')) {
        Some("") => TurnAction::Pass,
        Some(given) => match given.parse() {
            Ok(count @ 1..=RACK) => TurnAction::Exchange { count, tiles: Tiles::default() },
            _ => read(given).map(|tiles| TurnAction::Exchange { count: tiles.len(), tiles })?,
        },
        None => {
            let written = LetterEntry::new(ctx, &board, sent).written();
            let written = written.ok_or(PlacementError::Unreadable)?;
            TurnAction::Play(written.to_play_from_rack(&board, &at_hand)?)
        }
    };
    let score = if let TurnAction::Play(play) = &action { board.score(play) } else { 0 };
    let lacking = rack.without(&board.unplayed());
    let turn = Turn { player: game.next_mover(), rack, action, score };
    match turn.has_doubtful_rack(game.set) {
        _ if !lacking.is_empty() => Err(PlacementError::NotOnRack(lacking)),
        true => Err(PlacementError::TooManyTiles),
        false => Ok(turn),
    }
}

/// Ends a game of two whose last play went out.
fn count_leftovers(game: &mut Transcript) {
    let Some(last) = game.snapshots().last().filter(|_| game.players == 2) else { return };
    let TurnAction::Play(play) = &last.turn.action else { return };
    if last.bag > 0 || play.tiles().len() < last.held {
        return;
    }
    let out = last.turn.player;
    let tiles = game.board().unplayed();
    let worth = game.set.worth(&tiles);
    for (player, score, rack) in [(out, worth, Tiles::default()), (1 - out, -worth, tiles.clone())]
    {
        game.turns.push(Turn { player, rack, action: TurnAction::Leftover(tiles.clone()), score });
    }
}

fn form(ctx: &PageContext, file: &File, packed: &str, entry: &LetterEntry) -> Markup {
    let game = &file.transcript;
    let number = game.move_number(game.turns.len()) + 1;
    let name = file.names.get(game.next_mover()).map_or("", String::as_str);
    let unknown = last_unknown_words(ctx, game);
    let add = html! { button.primary name=(ACTION) value="add" { (t!(ctx, "words-sheet-add")) } };
    html! {
        form.card id=(tray::FORM) action=(ctx.url(PATH)) autocomplete="off" {
            (hidden(FIELD, packed))
            @if let Some(words @ [_, ..]) = unknown.as_deref() {
                (news(&wording::unknown_words(ctx, words)))
            }
            @if !game.is_finished() {
                h2 { (t!(ctx, "words-move-title", number = number, name = name)) }
                (entry.inputs(add, &t!(ctx, "words-sheet-rack")))
                p.hint { (t!(ctx, "words-sheet-hint")) }
            }
            @if game.turns.is_empty() {
                div.pair {
                    @for (field, name) in NAMES.iter().zip(&file.names) {
                        label.field {
                            span { (name) } input name=(field) value=[entry.typed.get(field)];
                        }
                    }
                }
            } @else {
                @if unknown.is_some() {
                    button name=(ACTION) value="withdraw" { (t!(ctx, "words-sheet-withdraw")) }
                }
                button name=(ACTION) value="undo" { (t!(ctx, "words-sheet-undo")) }
            }
        }
    }
}

/// The moves so far, and the ways on to their review and to the analysis board.
fn so_far(ctx: &PageContext, file: &File, packed: &str) -> Markup {
    let game = &file.transcript;
    let review = import::REVIEW_PATH.href().with(FIELD, packed);
    html! {
        @if !game.turns.is_empty() {
            div.pair {
                a.button href=(ctx.url(review)) { (t!(ctx, "review-open")) }
                @if !game.is_finished() {
                    a.button href=(ctx.url(editor::address(&file.next_cgp()))) {
                        (t!(ctx, "words-study-here"))
                    }
                }
            }
            ol.card.words-sheet {
                @for (snapshot, totals) in game.snapshots().zip(game.running_scores()) {
                    @let turn = snapshot.turn;
                    li.words-line data-total=(totals[turn.player]) {
                        span {
                            bdi { (file.names[turn.player]) } ": "
                            strong { (wording::action(ctx, &snapshot.board, &turn.action)) }
                        }
                        " "
                        span { (summary::signed(turn.score)) " " b { (totals[turn.player]) } }
                    }
                }
            }
        }
    }
}
