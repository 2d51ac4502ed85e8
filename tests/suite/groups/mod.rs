//! Groups, over HTTP.

mod events;
mod people;
mod playing;

use crate::support::{Browser, Server};

/// A group with a member of each name, of whom the first has founded it.
pub fn group<const N: usize>(server: &Server, names: [&str; N]) -> (String, [Browser; N]) {
    let members = names.map(|_| server.browser());
    let group =
        members[0].post("/groups", &[("title", "The Bergs"), ("name", names[0])]).location();
    for (member, name) in members.iter().zip(names).skip(1) {
        member.act(&group, "join", &[("name", name)]);
    }
    (group, members)
}

/// Each line of the table at `path`, as its name and its points.
fn table(reader: &Browser, path: &str) -> Vec<String> {
    let page = reader.get(path);
    let lines = page.select("[data-place]", "data-name").into_iter().zip(page.facts("points"));
    lines.map(|(name, points)| format!("{name} {points}")).collect()
}

fn member_id(reader: &Browser, group: &str, name: &str) -> String {
    reader.get(group).select(&format!("[data-name='{name}']"), "data-member").remove(0)
}
