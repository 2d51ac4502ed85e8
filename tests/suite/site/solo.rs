//! Solo games and streaks.

use super::codes::{guess, miss, room, secret, solo, win_solo};
use crate::support::{Browser, Server};

/// The current streak, the best, and the games played, of a player who has played one setup.
fn figures(player: &Browser) -> Vec<String> {
    player.get("/record").texts("section:has(.chart) .figures dd")
}

#[test]
fn a_win_shows_the_secret_and_lengthens_the_streak_across_a_restart() {
    let mut server = Server::start();
    let player = server.browser();
    let table = solo(&player, &[]);
    let secret = secret(&server, &table);
    let page = guess(&player, &table, &miss(&secret));
    assert_eq!(
        (page.phase(), page.fact("secret"), page.is_your_turn()),
        ("playing".into(), None, true)
    );

    server.restart();
    assert_eq!(player.get(&table).facts("row"), page.facts("row"));
    let page = guess(&player, &table, &secret);
    assert_eq!((page.phase(), page.fact("secret")), ("over".into(), Some(secret.clone())));
    assert_eq!(page.facts("row")[1], format!("{secret}=4,0"));
    assert_eq!((page.facts("winner").len(), page.facts("streak")), (1, vec!["1".into()]));
    assert_eq!(page.texts(".chart td:last-child")[..3], ["0", "1", "0"]);

    player.act(&table, "start", &[]);
    guess(&player, &table, &self::secret(&server, &table));
    server.restart();
    assert_eq!(figures(&player), ["2", "2", "2"]);
}

#[test]
fn running_out_of_guesses_ends_the_streak_and_keeps_the_best() {
    let server = Server::start();
    let player = server.browser();
    win_solo(&server, &player, &[("guesses", "2")]);
    let table = solo(&player, &[("guesses", "2")]);
    let miss = miss(&secret(&server, &table));
    guess(&player, &table, &miss);
    let page = guess(&player, &table, &miss);
    assert_eq!((page.phase(), page.facts("winner").len()), ("over".into(), 0));
    assert_eq!(figures(&player), ["0", "1", "2"]);
}

#[test]
fn giving_up_is_a_loss_only_after_a_guess() {
    let server = Server::start();
    let player = server.browser();
    win_solo(&server, &player, &[]);
    player.act(&solo(&player, &[]), "resign", &[]);
    assert_eq!(figures(&player), ["1", "1", "1"]);
    let table = solo(&player, &[]);
    guess(&player, &table, &miss(&secret(&server, &table)));
    player.act(&table, "resign", &[]);
    assert_eq!(figures(&player), ["0", "1", "2"]);
}

#[test]
fn each_setup_has_its_own_streak_and_the_last_rules_are_remembered() {
    let server = Server::start();
    let player = server.browser();
    win_solo(&server, &player, &[]);
    win_solo(&server, &player, &[("help", "2")]);
    for rule in [("pegs", "5"), ("colours", "7"), ("repeats", "off"), ("guesses", "12")] {
        assert_eq!(win_solo(&server, &player, &[rule]).facts("streak"), ["1"]);
        assert_eq!(player.get("/").chosen(rule.0), rule.1);
    }
    assert_eq!(win_solo(&server, &player, &[]).facts("streak"), ["3"]);
}

#[test]
fn practice_games_and_rooms_count_neither_way() {
    let server = Server::start();
    let (table, [ann, bob], code) = room(&server, &[]);
    win_solo(&server, &ann, &[]);
    guess(&ann, &table, &miss(&code));
    guess(&bob, &table, &code);
    win_solo(&server, &ann, &[("help", "3")]);
    let practice = solo(&ann, &[("help", "3")]);
    guess(&ann, &practice, &miss(&secret(&server, &practice)));
    ann.act(&practice, "resign", &[]);
    assert_eq!(figures(&ann), ["1", "1", "1"]);
    assert!(figures(&bob).is_empty());
}

#[test]
fn an_unfinished_game_is_resumed_however_it_is_asked_for() {
    let server = Server::start();
    let player = server.browser();
    let finished = solo(&player, &[]);
    player.act(&finished, "resign", &[]);
    let tables: Vec<_> = std::thread::scope(|scope| {
        let taps: Vec<_> = (0..4).map(|_| scope.spawn(|| solo(&player, &[]))).collect();
        taps.into_iter().map(|tap| tap.join().unwrap()).collect()
    });
    assert!(tables.iter().all(|table| *table == tables[0]));
    assert_eq!(solo(&player, &[("help", "3")]), tables[0]);
    assert_eq!(player.ask(&finished, "start", &[]).location(), tables[0]);
    assert_ne!(solo(&player, &[("pegs", "5")]), tables[0]);
    assert_eq!(player.get("/").link(&tables[0]), tables[0]);
}

#[test]
fn solo_rules_are_fixed_while_the_game_runs_and_nobody_else_may_play() {
    let server = Server::start();
    let player = server.browser();
    let other = server.browser();
    let table = solo(&player, &[]);
    player.ask(&table, "rules", &[("help", "3")]).refused(403, "fixed while it runs");
    other.ask(&table, "move", &[("move", "1122")]).refused(403, "no seat");
    other.ask(&table, "join", &[("name", "Eve")]).refused(403, "one device");
    player.act(&table, "resign", &[]);
    player.act(&table, "rules", &[("pegs", "5")]);
    player.act(&table, "start", &[]);
    assert_eq!(secret(&server, &table).len(), 5);
}
