//! What the server makes of tapped tiles.

use super::Room;
use crate::support::{Page, Server};

fn tap(room: &Room, square: &str, direction: &str, tiles: &str, more: &[(&str, &str)]) -> Page {
    let slots: Vec<_> = (1..)
        .zip(tiles.chars())
        .map(|(slot, tile)| (format!("tile{slot}"), tile.to_string()))
        .collect();
    let slots = slots.iter().map(|(name, tile)| (name.as_str(), tile.as_str()));
    room.draft(
        &slots
            .chain([("square", square), ("direction", direction)])
            .chain(more.iter().copied())
            .collect::<Vec<_>>(),
    )
}

fn offered(page: &Page) -> String {
    page.select("#words-preview [name=move]", "value").concat()
}

#[test]
fn tiles_go_down_over_the_boards_letters_in_the_way_that_fits() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[], ["AEPSTU?", "ACHNORT"]);
    room.play(&["pass", "8F HORN"]);
    assert_eq!(offered(&tap(&room, "G7", "down", "PT", &[])), "G7 POT");
    assert_eq!(offered(&tap(&room, "G6", "either", "SPT", &[("word", "ignored")])), "G6 SPOT");
    assert_eq!(offered(&tap(&room, "G8", "either", "aT", &[])), "G8 OaT");
    assert_eq!(tap(&room, "G5", "either", "", &[]).fact("direction").unwrap(), "down");
    assert_eq!(tap(&room, "G5", "across", "", &[]).fact("direction").unwrap(), "across");
    assert_eq!(
        tap(&room, "J6", "down", "PASTE", &[]).texts(".words-made"),
        ["PASTE\u{A0}15 + HORNS\u{A0}8"]
    );

    for (square, tiles, hint) in
        [("G5", "S", "must touch"), ("G7", "P?", "Choose a letter"), ("", "P", "Tap the square")]
    {
        let page = tap(&room, square, "down", tiles, &[]);
        assert!(page.status == 200 && page.says(hint) && offered(&page).is_empty(), "{tiles}");
        assert_eq!(page.select(".words-slots span [checked]", "value").concat(), tiles);
    }
}

#[test]
fn the_rack_is_arranged_and_keeps_its_order() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[], ["AEPSTU?", "ACHNORT"]);
    let order = |page: &Page| page.select("[name=order]", "value").concat();
    let page = tap(&room, "", "either", "STu", &[("arrange", "1")]);
    assert_eq!(
        (order(&page), page.select(".words-slots span [checked]", "value")),
        ("ST?AEPU".into(), vec![])
    );
    assert_eq!(
        order(&room.draft(&[("order", "ST?AEPU"), ("word", "up"), ("arrange", "1")])),
        "UPST?AE"
    );
    assert_eq!(
        order(&tap(&room, "", "either", "A", &[("order", "ST?AEPU"), ("clear", "1")])),
        "ST?AEPU"
    );
    assert_ne!(order(&room.draft(&[("order", "ST?AEPU"), ("shuffle", "1")])), "ST?AEPU");
}

#[test]
fn a_blank_stays_where_it_was_put_and_a_second_l_is_told_from_none() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[], ["AEPRST?", "EHLOTUV"]);
    let moved = room.draft(&[("word", "8H paper"), ("spelling", "1")]);
    let [spelled, word] = ["spelled", "spelled_as"]
        .map(|name| moved.select(&format!("[name={name}]"), "value").concat());
    let again = |typed| {
        offered(&room.draft(&[("word", typed), ("spelled", &spelled), ("spelled_as", &word)]))
    };
    assert_ne!(offered(&moved), offered(&room.draft(&[("word", "8H paper")])));
    assert_eq!((again("8H paper"), again("8H taper")), (offered(&moved), "8H TAPER".into()));

    room.play(&["pass"]);
    let refused = |word| room.bob.ask(&room.table, "move", &[("move", word)]).notice();
    assert_eq!(refused("8H HELLO"), "That takes 2 × L, and the rack has 1.");
    assert_eq!(refused("8H HELP"), "The rack lacks P.");
}

#[test]
fn with_javascript_off_a_waiting_player_can_ask_to_try_a_play() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[], ["AEPSTU?", "ACHNORT"]);
    let waiting = room.play(&["pass"]);
    assert!(waiting.says("Try out a play") && waiting.select("#words-word", "id").is_empty());
    assert!(tap(&room, "", "either", "PAT", &[]).says("PAT would score 10."));
}
