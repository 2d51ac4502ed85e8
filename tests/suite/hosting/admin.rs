//! The admin's pages, and reports of names.

use crate::contests::{event, table_at};
use crate::lobby::{PASSWORD, PROOF, with_handle};
use crate::site::codes::{guess, lobby, miss, room, secret, solo, win_solo};
use crate::support::{Browser, Server};

/// The admin's page of the first player whom a search finds.
fn find(admin: &Browser, typed: &str) -> String {
    admin.get(&format!("/admin/find?q={typed}")).link("/admin/players/")
}

#[test]
fn a_link_lets_one_browser_in_and_nothing_else_does() {
    let mut server = Server::start();
    let (table, [ann]) = lobby(&server, &[]);
    let link = server.run(&["admin-link"]);
    let admin = server.browser();
    let answers = [admin.post(&link, &[]), admin.post(&link, &[]), admin.get(&link)];
    assert_eq!(answers.map(|answer| answer.location()), ["/admin"; 3]);
    server.restart();
    assert_eq!(admin.get("/admin").facts("players"), ["1"]);

    let person = find(&admin, "ann");
    let place = table.replace("/t/", "/admin/tables/");
    let stale = server.run(&["admin-link"]);
    server
        .database()
        .execute("UPDATE admin_links SET expires_on = unixepoch() WHERE device IS NULL", [])
        .unwrap();
    let own_link = ann.sign_in_link().replace("/signin/", "/admin/enter/");
    for stranger in [&ann, &admin.second_device()] {
        for path in [&link, &stale, &own_link, "/admin", "/admin/find?q=ann", &person, &place] {
            stranger.get(path).refused(403, "nopeek admin-link");
        }
        for path in [
            &link,
            &stale,
            &own_link,
            &format!("{person}/ban"),
            &format!("{place}/close"),
            "/admin/notice",
            "/admin/signout",
            "/admin/chat-user/delete",
        ] {
            stranger.post(path, &[]).refused(403, "nopeek admin-link");
        }
    }
    assert_eq!(
        admin.with_header("sec-fetch-site", "cross-site").ask(&person, "ban", &[]).status,
        403
    );
    admin.post("/admin/signout", &[]).location();
    assert_eq!([admin.get("/admin").status, admin.get(&link).status], [403; 2]);
}

#[test]
fn fetching_the_admin_link_only_asks_and_posting_it_signs_in() {
    let server = Server::start();
    let link = server.run(&["admin-link"]);
    let preview = server.browser();
    assert_eq!(preview.send("HEAD", &link, None).unwrap().status, 200);
    assert_eq!(preview.get(&link).select("main form[method=post]", "action"), [link.as_str()]);
    assert_eq!(preview.with_header("sec-fetch-site", "cross-site").post(&link, &[]).status, 403);
    assert_eq!(preview.get("/admin").status, 403);

    // A host whose own player has been banned is not locked out.
    let host = with_handle(&server, "Host");
    let other_admin = server.admin();
    other_admin.ask(&find(&other_admin, "Host"), "ban", &[]).location();
    assert_eq!(host.post(&link, &[]).location(), "/admin");
    assert_eq!(host.get("/admin").status, 200);
}

fn report_profile(reporter: &Browser, handle: &str) {
    reporter.post("/report", &[("handle", handle), ("name", handle)]).location();
}

#[test]
fn a_report_outlasts_its_sender_and_forgets_who_that_was() {
    let server = Server::start();
    let admin = server.admin();
    let rude = with_handle(&server, "Rude");
    // The last has never played.
    let senders = [with_handle(&server, "Ann"), with_handle(&server, "Bob"), server.browser()];
    senders.iter().for_each(|sender| report_profile(sender, "Rude"));
    admin.ask(&find(&admin, "Ann"), "delete", &[]).location();
    for sender in &senders[1..] {
        sender.post("/record/delete", &[PROOF]).location();
    }
    assert!(admin.get("/admin").says("Rude Reports: 3"));
    let kept = "SELECT count(reporter) FROM reports";
    assert_eq!(server.database().query_row(kept, [], |row| row.get(0)), Ok(0));

    rude.post("/record/delete", &[PROOF]).location();
    assert!(!admin.get("/admin").says("Reports"));
}

#[test]
fn a_flood_of_reports_pushes_out_only_its_own() {
    for flood in
        ["printf('%032x', 0), printf('%032x', n)", "printf('%032x', n), printf('%032x', 0)"]
    {
        let server = Server::start();
        with_handle(&server, "Rude");
        with_handle(&server, "Other");
        report_profile(&server.browser(), "Rude");
        let sql = format!(
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers
             WHERE n < 999)
             INSERT INTO reports SELECT {flood}, 'Flood' FROM numbers"
        );
        server.database().execute(&sql, []).unwrap();
        report_profile(&server.browser(), "Other");
        let sql = "SELECT count(*), sum(name <> 'Flood') FROM reports";
        assert_eq!(server.database().query_row(sql, [], |row| row.try_into()), Ok((1_000, 2)));
    }
}

#[test]
fn an_admin_sees_a_running_game_as_a_stranger_does_and_cannot_take_a_seat_in_it() {
    let server = Server::start();
    let admin = server.admin();
    let ann = with_handle(&server, "Ann");
    let bob = server.browser();
    for watch in ["anyone", "nobody"] {
        let table = ann.open("words", "online", &[("name", "Ann"), ("watch", watch)]);
        bob.act(&table, "join", &[("name", "Bob")]);
        let rack = ann.act(&table, "start", &[]).fact("rack").unwrap();
        let stranger = server.browser();
        stranger.get("/");
        assert_eq!(admin.get(&table).html, stranger.get(&table).html);
        let place = admin.get(&format!("/admin/find?q={}", table.to_lowercase())).location();
        assert!(
            [place, find(&admin, "Ann")].iter().all(|path| !admin.get(path).html.contains(&rack))
        );
    }
    admin.ask(&find(&admin, "Ann"), "reset-password", &[]).refused(409, "running game");
}

#[test]
fn a_reported_name_is_replaced_wherever_it_stood() {
    let server = Server::start();
    let admin = server.admin();
    let rude = with_handle(&server, "Ærlig_Rude");
    let bob = with_handle(&server, "Bob");
    let table = rude.open("hex", "online", &[("name", "Rude <b>")]);
    bob.act(&table, "join", &[("name", "Bob")]);
    rude.act(&table, "start", &[]);
    let review = rude.act(&table, "resign", &[]).link("/r/");
    let hot_seat =
        rude.open("codebreaker", "hotseat", &[("name", "Rude one"), ("name", "Rude two")]);
    let (event, host, []) = event(&server, &[], []);
    rude.act(&event, "join", &[("name", "Rude three")]);

    let form = bob.get(&bob.get(&table).link("/report"));
    assert_eq!(form.select("[name=name]", "value"), ["Rude <b>"]);
    let report = |name| bob.post("/report", &[("table", &table[3..]), ("name", name)]);
    report("Any text").refused(422, "Choose one");
    for _tap in 0..2 {
        assert!(bob.get(&report("Rude <b>").location()).says("Thank you"));
    }
    let contest = host.get(&event).link("/report");
    assert!(host.get(&contest).says("Rude three") && !bob.get(&contest).says("Rude"));
    let overview = admin.get("/admin");
    assert!(overview.says("Rude <b> Reports: 1"));

    let person = overview.link("/admin/players/");
    assert_eq!([find(&admin, "%C3%A6rlig"), find(&admin, "rude+THREE")], [person.as_str(); 2]);
    admin.ask(&person, "rename", &[("name", "b0b")]).refused(409, "taken");
    admin.ask(&person, "rename", &[("name", "No handle")]).refused(422, "space");
    admin.ask(&person, "rename", &[("name", "Polite")]).location();
    let pages = [
        bob.get(&table),
        bob.get(&review),
        bob.get("/games"),
        bob.get("/p/Polite"),
        rude.get(&hot_seat),
        host.get(&event),
        admin.get(&person),
    ];
    for page in pages {
        assert!(page.says("Polite") && !page.html.contains("Rude"), "{}", page.html);
    }
    assert!(rude.get(&hot_seat).says("Polite 2") && !admin.get("/admin").says("Reports"));
    server.browser().post("/signin", &[("handle", "Polite"), ("password", PASSWORD)]).location();
    assert!(server.log().contains("admin: Renamed") && !server.log().contains("Rude"));
}

#[test]
fn a_banned_player_can_only_read_and_delete_on_any_device() {
    let mut server = Server::start();
    let (shared, [ann, bob], _) = room(&server, &[]);
    let table = solo(&ann, &[]);
    let secret = secret(&server, &table);
    let admin = server.admin();
    let laptop = ann.second_device();
    ann.post("/seeks", &[("game", "hex")]).location();
    let person = find(&admin, "Ann");
    admin.ask(&person, "ban", &[]).location();
    assert_eq!(bob.get(&shared).phase(), "over");
    assert_eq!(bob.post("/seeks", &[("game", "hex")]).location(), "/lobby");
    for _ in 0..2 {
        for device in [&ann, &laptop] {
            device.ask(&table, "move", &[("move", &secret)]).refused(403, "banned");
            assert!(device.get(&table).is_your_turn());
        }
        server.restart();
    }
    admin.ask(&person, "unban", &[]).location();
    guess(&ann, &table, &miss(&secret));
    admin.ask(&person, "ban", &[]).location();
    assert_eq!(ann.post("/record/delete", &[]).location(), "/record/deleted");
    assert_eq!(admin.get("/admin").facts("deed").len(), 4);
}

#[test]
fn a_forgotten_password_is_reset_by_a_link_and_a_player_can_be_deleted() {
    let server = Server::start();
    let admin = server.admin();
    let ann = with_handle(&server, "Ann");
    let phone = server.browser();
    win_solo(&server, &ann, &[]);
    let person = find(&admin, "ann");
    let table = solo(&ann, &[]);
    let link = admin.ask(&person, "reset-password", &[]).fact("link").unwrap();
    for old in [PASSWORD, ""] {
        assert_eq!(phone.post("/signin", &[("handle", "Ann"), ("password", old)]).status, 403);
    }
    phone.post(&link.replace(&server.url(), ""), &[]).location();
    assert_eq!(phone.get(&table).facts("streak"), ["1"]);

    for _twice in 0..2 {
        admin.ask(&person, "delete", &[]).location();
    }
    assert_eq!(
        [phone.get(&table), ann.get("/p/Ann"), admin.get(&person)].map(|page| page.status),
        [404; 3]
    );
}

#[test]
fn a_closed_table_counts_for_nobody_and_a_closed_event_ends_its_round() {
    let server = Server::start();
    let admin = server.admin();
    let player = server.browser();
    win_solo(&server, &player, &[]);
    let close =
        |path: &str| admin.post(&format!("/admin/tables/{}/close", &path[3..]), &[]).location();
    let streak = solo(&player, &[]);
    player
        .ask(&streak, "move", &[("move", &miss(&crate::site::codes::secret(&server, &streak)))])
        .location();
    for table in [
        streak,
        player.open("hex", "solo", &[]),
        player.open("words", "solo", &[]),
        lobby::<2>(&server, &[]).0,
    ] {
        assert_eq!(close(&table), close(&table));
        assert_eq!(player.get(&table).status, 404);
    }
    assert_eq!(win_solo(&server, &player, &[]).facts("streak"), ["2"]);

    let (event, host, [ann]) = event(&server, &[], ["Ann"]);
    host.act(&event, "start", &[]);
    let table = table_at(&ann, &event);
    assert!(
        admin.get(&admin.get(&format!("/admin/find?q={}", &event[3..])).location()).says("Ann")
    );
    close(&event);
    assert_eq!((ann.get(&event).status, ann.get(&table).phase()), (404, "over".into()));
}

#[test]
fn a_notice_stands_on_every_page_as_text_until_it_is_taken_down() {
    let mut server = Server::start();
    let admin = server.admin();
    let player = server.browser();
    let long = "ø".repeat(301);
    assert_eq!(
        admin.post("/admin/notice", &[("text", &long)]).refused(422, "300").texts("textarea"),
        [long]
    );
    admin.post("/admin/notice", &[("text", "<i>Club night</i>")]).location();
    server.restart();
    for path in ["/".into(), solo(&player, &[])] {
        assert_eq!(player.get(&path).texts("[data-notice]"), ["<i>Club night</i>"]);
    }
    admin.post("/admin/notice", &[("text", "<i>Club night</i>"), ("remove", "on")]).location();
    assert_eq!(player.get("/").fact("notice"), None);
}
