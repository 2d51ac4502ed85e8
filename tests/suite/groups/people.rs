//! A group's door, its admins and its limits.

use super::{group, member_id, table};
use crate::site::codes::{guess, secret};
use crate::support::Server;

#[test]
fn a_group_opens_in_one_step_and_an_outsider_sees_only_its_title() {
    let server = Server::start();
    let (group, [ann, _]) = group(&server, ["Annika", "Bobby"]);
    assert_eq!(ann.get("/").link("/g/"), group);
    assert!(ann.get(&group).html.contains("class=\"qr\""));
    let outsider = server.browser();
    assert_eq!(outsider.get(&format!("/join?code=http://a.test{group}/people")).location(), group);
    let member = format!("/members/{}", member_id(&ann, &group, "Bobby"));
    let report = format!("/report?group={}", &group[3..]);
    for (path, status) in
        [("", 200), ("?period=all", 200), ("/people", 403), (&member, 403), ("/games.jsonl", 403)]
    {
        let page = outsider.get(&format!("{group}{path}"));
        assert!(
            page.status == status && !page.html.contains("Annika") && !page.html.contains("Bobby"),
            "{path}"
        );
    }
    assert!(outsider.get(&group).says("The Bergs") && !outsider.get(&report).says("Bobby"));
    outsider.get(&format!("/g/{}", "0".repeat(32))).refused(404, "no such group");
    ann.get(&format!("{group}?period=year")).refused(422, "week, month, all");

    let found = |title| ann.post("/groups", &[("title", title), ("name", "Ann")]);
    assert_eq!(found("<b>7B</b>").location(), found("<b>7B</b>").location());
    assert!(ann.get("/").says("<b>7B</b>"));
    found(" ").refused(422, "a title");
    assert_eq!(
        found(&"x".repeat(61)).refused(422, "at most 60").select("[name=name]", "value"),
        ["Ann"]
    );
}

#[test]
fn admins_approve_rename_remove_close_the_door_and_share_the_role() {
    let server = Server::start();
    let (group, [ann, bob]) = group(&server, ["Ann", "Bob"]);
    for action in ["door", "admit", "refuse", "rename", "remove", "admin", "title"] {
        bob.ask(&group, action, &[]).refused(403, "Only the group’s admins");
    }
    ann.ask(&group, "door", &[("door", "ajar")]).refused(422, "open, approved, closed");
    ann.act(&group, "door", &[("door", "approved")]);
    let cy = server.browser();
    assert!(cy.act(&group, "join", &[("name", "Rude")]).facts("place").is_empty());
    assert!(ann.get("/").fact("request").is_some() && !bob.get(&group).says("Rude"));
    ann.act(&group, "admit", &[("name", "Rude")]);
    let id = member_id(&cy, &group, "Rude");
    ann.ask(&group, "rename", &[("member", &id), ("name", "bob")]).refused(409, "name is taken");
    ann.act(&group, "rename", &[("member", &id), ("name", "Cy")]);
    assert_eq!(table(&cy, &group), ["Ann 0", "Bob 0", "Cy 0"]);

    ann.ask(&group, "admin", &[("name", "Ann"), ("admin", "off")]).refused(409, "needs an admin");
    ann.act(&group, "admin", &[("name", "Bob")]);
    bob.act(&group, "remove", &[("member", &id)]);
    cy.ask(&group, "join", &[("name", "Angel")]).refused(403, "removed you");
    assert!(cy.get(&group).facts("place").is_empty() && !cy.get("/").says("The Bergs"));
    bob.act(&group, "door", &[("door", "closed")]);
    server.browser().ask(&group, "join", &[("name", "Di")]).refused(403, "door is closed");
    bob.act(&group, "admit", &[("member", &id)]);
    assert_eq!(table(&cy, &group).len(), 3);
}

#[test]
fn a_member_on_a_new_device_gets_their_place_back_with_its_points() {
    let server = Server::start();
    let (group, [ann, old_phone]) = group(&server, ["Ann", "Bob"]);
    let daily = old_phone.post("/daily", &[]).location();
    guess(&old_phone, &daily, &secret(&server, &daily));
    let new_phone = server.browser();
    let taken = new_phone.ask(&group, "join", &[("name", "Bob")]).refused(409, "name is taken");
    assert!(taken.says("I am Bob: ask for my place back"));
    new_phone.ask(&group, "claim", &[("name", "Bo")]).refused(422, "nobody of that name");
    ann.act(&group, "door", &[("door", "closed")]);
    let number = new_phone.act(&group, "claim", &[("name", "Bob")]).fact("claim").unwrap();
    assert_eq!(ann.get(&group).facts("claim"), [&*number]);
    ann.act(&group, "refuse", &[("name", "Bob"), ("number", &number)]);
    assert_eq!(new_phone.get(&group).fact("claim"), None);
    new_phone.act(&group, "claim", &[("name", "Bob")]);
    ann.act(&group, "admit", &[("name", "Bob")]);
    assert_eq!(
        (table(&new_phone, &group), table(&old_phone, &group)),
        (vec!["Bob 1".into(), "Ann 0".into()], vec![])
    );
}

#[test]
fn a_group_outlives_its_founder_and_ends_with_its_last_member() {
    let server = Server::start();
    let (group, [ann, bob, cy]) = group(&server, ["Annika", "Bob", "Cy"]);
    let event = ann.post("/events", &[("group", &group[3..])]).location();
    ann.post("/record/delete", &[]).location();
    server.wait_until_wiped("Annika");
    assert_eq!(table(&cy, &group), ["Bob 0", "Cy 0"]);
    cy.ask(&group, "take-over", &[]).refused(403, "has been here");
    bob.act(&event, "start", &[]);
    bob.ask(&group, "leave", &[]).location();
    cy.act(&group, "door", &[("door", "closed")]);
    for _ in 0..2 {
        assert_eq!(cy.ask(&group, "leave", &[]).location(), "/");
    }
    cy.get(&group).refused(404, "no such group");
    cy.ask(&event, "join", &[("name", "Cy")]).refused(403, "members of a group");
}

#[test]
fn a_name_in_it_is_reported_and_the_sites_admin_finds_it_and_closes_it() {
    let server = Server::start();
    let (group, [ann, rude]) = group(&server, ["Ann", "Rude"]);
    let key = &group[3..];
    let event = rude.post("/events", &[("group", key)]).location();
    ann.post("/report", &[("group", key), ("name", "Rude")]).location();
    let admin = server.admin();
    let person = admin.get("/admin").link("/admin/players/");
    let page = admin.get(&person).link("/admin/groups/");
    assert_eq!(admin.get("/admin/find?q=berg").link("/admin/groups/"), page);
    assert_eq!(admin.get(&format!("/admin/find?q=http://a.test{group}")).location(), page);
    admin.ask(&person, "rename", &[("name", "Polite")]).location();
    assert_eq!(table(&ann, &group), ["Ann 0", "Polite 0"]);
    admin.ask(&person, "ban", &[]).location();
    assert_eq!(table(&ann, &group), ["Ann 0"]);
    assert_eq!([ann.get(&page).status, ann.ask(&page, "close", &[]).status], [403, 403]);
    admin.ask(&page, "close", &[]).location();
    assert_eq!([ann.get(&group).status, ann.get(&event).status], [404, 404]);
}

#[test]
fn a_group_holds_five_hundred_and_a_player_twenty_groups() {
    let server = Server::start();
    let (group, [ann]) = group(&server, ["Ann"]);
    let sql = r#"WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 498)
                     INSERT INTO players (id) SELECT format('%032x', i) FROM n;
                 INSERT INTO group_members (group_key, player, name, role, joined_on)
                     SELECT key, id, substr(id, 24), '"member"', date() FROM groups, players
                     WHERE id LIKE '00000000%'"#;
    server.database().execute_batch(sql).unwrap();
    let last = server.browser().act(&group, "join", &[("name", "Last")]);
    assert_eq!(last.facts("place").len(), 500);
    server.browser().ask(&group, "join", &[("name", "Late")]).refused(409, "500 can take part");

    let found =
        |number: u8| ann.post("/groups", &[("title", &number.to_string()), ("name", "Ann")]);
    (2..=20).for_each(|number| drop(found(number).location()));
    found(21).refused(409, "can be in 20 groups");
    let (other, _) = super::group(&server, ["Bob"]);
    ann.ask(&other, "join", &[("name", "Ann")]).refused(409, "can be in 20 groups");
}
