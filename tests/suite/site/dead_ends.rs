//! Every state has a way on, and every outcome is said.

use super::codes::{guess, room};
use crate::lobby::pair;
use crate::support::Server;

#[test]
fn a_mistyped_name_at_a_full_table_can_be_put_right_and_watching_can_be_stopped() {
    let server = Server::start();
    let [ann, bob, new_phone] = [(); 3].map(|()| server.browser());
    let table = ann.open("hex", "online", &[("name", "Ann"), ("autostart", "on")]);
    bob.act(&table, "join", &[("name", "Bob")]);
    let seat_back =
        new_phone.get(&table).select("[action$=join] [name=seat_back]", "value").concat();
    let join = |name| new_phone.ask(&table, "join", &[("name", name), ("seat_back", &seat_back)]);
    assert_eq!(
        join("Bbo").refused(409, "Check the spelling").select("[name=name]", "value")[0],
        "Bbo"
    );
    assert!(!new_phone.get(&table).says("Stop watching"));
    assert!(join("Bob").html.contains("/claim"));

    assert!(new_phone.act(&table, "watch", &[("name", "Bbo")]).says("Stop watching"));
    assert!(join("Bob").html.contains("/claim"));
    assert!(!new_phone.act(&table, "leave", &[]).says("Stop watching"));
}

#[test]
fn the_last_player_wins_at_once_when_the_other_leaves_or_is_deleted_and_is_told_why() {
    let server = Server::start();
    for game in ["codebreaker", "hex", "words"] {
        for is_deleted in [false, true] {
            let [ann, bob] = [(); 2].map(|()| server.browser());
            let table = ann.open(game, "online", &[("name", "Ann")]);
            bob.act(&table, "join", &[("name", "Bob")]);
            ann.act(&table, "start", &[]);
            match is_deleted {
                true => bob.post("/record/delete", &[]).location(),
                false => bob.ask(&table, "leave", &[]).location(),
            };
            let page = ann.get(&table);
            assert_eq!(page.texts("#status h1"), ["You win!"], "{game}");
            let ending = page.texts(".ending").concat();
            assert!(ending.contains(" left.") && ending.contains("Bob") != is_deleted, "{ending}");
        }
    }
}

#[test]
fn a_rematch_starts_when_the_last_holdout_leaves() {
    let server = Server::start();
    let (table, players, secret) = room::<3>(&server, &[]);
    players.iter().for_each(|player| drop(guess(player, &table, &secret)));
    let [ann, bob, cy] = &players;
    ann.act(&table, "rematch", &[]);
    assert_eq!(bob.act(&table, "rematch", &[]).phase(), "over");
    cy.ask(&table, "leave", &[]).location();
    assert_eq!(ann.get(&table).phase(), "playing");
}

#[test]
fn two_unnamed_guests_are_told_apart() {
    let server = Server::start();
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let page = ann.get(&pair([&ann, &bob], "codebreaker", &[]));
    assert!(page.says("Player 1") && page.says("Player 2"));
}
