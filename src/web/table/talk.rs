//! Reactions, and the offer to call a game off.

use maud::{Markup, html};

use super::forms::Post;
use super::{Regions, Scene, TableUi};
use crate::table::{Reaction, SeatView};
use crate::web::http::{Fields, Reader};
use crate::web::ui::field_reader::{Choices, FieldReader};
use crate::web::ui::parts::asking_first;
use crate::wording::t;

const REACTIONS: &Choices<Reaction> = &[
    ("good_luck", Reaction::GoodLuck),
    ("nice_one", Reaction::NiceOne),
    ("oops", Reaction::Oops),
    ("thanks", Reaction::Thanks),
    ("good_game", Reaction::GoodGame),
];

pub fn read_reaction(reader: &Reader, fields: &Fields) -> Result<Reaction, String> {
    let label = t!(reader, "react");
    FieldReader { reader, fields }
        .choice("reaction", &label, REACTIONS)?
        .ok_or_else(|| t!(reader, "react-none"))
}

fn in_words(reader: &Reader, reaction: Reaction) -> String {
    match reaction {
        Reaction::GoodLuck => t!(reader, "react-good-luck"),
        Reaction::NiceOne => t!(reader, "react-nice-one"),
        Reaction::Oops => t!(reader, "react-oops"),
        Reaction::Thanks => t!(reader, "react-thanks"),
        Reaction::GoodGame => t!(reader, "react-good-game"),
    }
}

/// What a player said last, to stand beside their name.
pub fn bubble(reader: &Reader, sitter: &SeatView) -> Markup {
    html! { @if let Some((reaction, _)) = sitter.reaction { " " q.bubble data-reaction { (in_words(reader, reaction)) } } }
}

/// Shows another's reaction for a moment where the player is looking. Only a poll brings one.
pub fn toasts<G: TableUi>(scene: &Scene<G>, regions: &mut Regions) -> Markup {
    let (reader, table, is_update) = (scene.reader, scene.table, regions.is_update());
    let others = table
        .company
        .seats
        .iter()
        .filter(|sitter| table.may.react && !sitter.is_you && !sitter.who.is_robot());
    let members: Vec<_> = others.clone().map(|sitter| sitter.member).collect();
    regions.keyed("toasts", members, |regions| html! {
        @for sitter in others {
            (regions.lazy(&format!("toast-{}", sitter.member), sitter.reaction, || html! {
                @if let Some((reaction, _)) = sitter.reaction.filter(|_| is_update) {
                    p.toast role="status" { bdi { (G::name(reader, &sitter.who)) } ": " (in_words(reader, reaction)) }
                }
            }))
        }
    })
}

pub fn reactions<G: TableUi>(scene: &Scene<G>, regions: &mut Regions) -> Markup {
    let Scene { reader, table, .. } = *scene;
    let own = table.company.seats.iter().find(|sitter| sitter.is_you).and_then(|own| own.reaction);
    let is_muted = table.company.is_muted;
    regions.lazy("reactions", (table.may.react, own, is_muted), || html! {
        @if table.may.react {
            details.card.reactions {
                summary { @if is_muted { (t!(reader, "react-muted")) } @else { (t!(reader, "react")) } }
                (scene.forms().form(Post::React, html! {
                    div.chips { @for &(value, reaction) in REACTIONS { button.small name="reaction" value=(value) { (in_words(reader, reaction)) } } }
                }))
                (scene.forms().form(Post::Mute, html! {
                    button.small name="mute" value=(if is_muted { "off" } else { "on" }) {
                        @if is_muted { (t!(reader, "react-unmute")) } @else { (t!(reader, "react-mute")) }
                    }
                }))
            }
        }
    })
}

fn offerers<'a, G: TableUi>(scene: &Scene<'a, G>) -> Vec<&'a SeatView> {
    scene.table.company.seats.iter().filter(|sitter| sitter.offers_call_off).collect()
}

/// An offer that stands, for those who are in the game.
pub fn standing_offer<G: TableUi>(scene: &Scene<G>) -> Markup {
    let (reader, forms, offerers) = (scene.reader, scene.forms(), offerers(scene));
    let names = reader.language.list(offerers.iter().map(|sitter| G::name(reader, &sitter.who)));
    html! {
        @if !offerers.is_empty() && scene.game.seat.is_some() {
            section.card.banner data-call-off {
                @if offerers.iter().any(|sitter| sitter.is_you) {
                    p { (t!(reader, "call-off-waiting")) }
                    (forms.form(Post::PlayOn, html! { button { (t!(reader, "call-off-withdraw")) } }))
                } @else {
                    p { (t!(reader, "call-off-offered", count = offerers.len(), names = names)) }
                    div.pair {
                        (forms.form(Post::CallOff, html! { button { (t!(reader, "call-off-agree")) } }))
                        (forms.form(Post::PlayOn, html! { button { (t!(reader, "call-off-decline")) } }))
                    }
                }
            }

        }
    }
}

pub fn offering<G: TableUi>(scene: &Scene<G>, regions: &mut Regions) -> Markup {
    let reader = scene.reader;
    let may_offer = scene.table.may.offer_call_off && offerers(scene).is_empty();
    regions.lazy("call-off", may_offer, || html! {
        @if may_offer {
            (asking_first(&t!(reader, "call-off"), &t!(reader, "call-off-cost"), scene.forms().form(Post::CallOff, html! { button { (t!(reader, "call-off-confirm")) } })))
        }
    })
}
