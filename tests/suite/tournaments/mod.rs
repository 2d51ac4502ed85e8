//! Swiss tournaments, round robins and leagues, over HTTP.

mod boards;
pub mod leagues;
mod live;
mod mishaps;

use crate::contests::{event, table_at};
use crate::lobby::Form;
use crate::site::codes::NAMES;
use crate::support::{Browser, Page, Server};

/// The smallest board, on which whoever starts wins with [`RED_WINS`].
pub const TINY_HEX: Form = &[("game", "hex"), ("variant", "open"), ("size", "3"), ("swap", "off")];
const RED_WINS: [&str; 5] = ["b1", "a1", "b2", "a2", "b3"];
const BLUE_WINS: [&str; 6] = ["a1", "a2", "b1", "b2", "c1", "c2"];

#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    pub id: String,
    pub first: String,
    pub second: Option<String>,
}

pub struct Tournament {
    pub path: String,
    pub host: Browser,
    pub players: Vec<(String, Browser)>,
}

impl Tournament {
    /// It has so many entrants, named by [`NAMES`] and then by number.
    pub fn open(server: &Server, plan: &[Form], players: usize) -> Self {
        let (path, host, []) = event(server, &plan.concat(), []);
        let mut tournament = Self { path, host, players: Vec::new() };
        for number in 0..players {
            let name = NAMES.get(number).map_or(format!("Player {number}"), ToString::to_string);
            tournament.join(server.browser(), &name);
        }
        tournament
    }

    pub fn join(&mut self, player: Browser, name: &str) {
        player.ask(&self.path, "join", &[("name", name)]).location();
        self.players.push((name.into(), player));
    }

    pub fn player(&self, name: &str) -> &Browser {
        &self.players.iter().find(|(own, _)| own == name).unwrap().1
    }

    /// Starts the next round, and gives its games. A bye is left out.
    #[track_caller]
    pub fn start(&self) -> Vec<Pairing> {
        self.host.ask(&self.path, "start", &[]).location();
        self.pairings("").into_iter().filter(|pairing| pairing.second.is_some()).collect()
    }

    pub fn pairings(&self, query: &str) -> Vec<Pairing> {
        let page = self.host.get(&format!("{}/pairings{query}", self.path));
        let pairing = |(id, first): (String, String)| {
            let second = page.select(&format!("[data-pairing='{id}']"), "data-second").pop();
            Pairing { id, first, second }
        };
        page.facts("pairing").into_iter().zip(page.facts("first")).map(pairing).collect()
    }

    pub fn sides(&self, pairing: &Pairing) -> [&Browser; 2] {
        [self.player(&pairing.first), self.player(pairing.second.as_ref().unwrap())]
    }

    pub fn table(&self, pairing: &Pairing) -> String {
        table_at(self.player(&pairing.first), &self.path)
    }

    /// Plays a game of [`TINY_HEX`] at `table` to its end.
    pub fn play_at(&self, table: &str, pairing: &Pairing, first_wins: bool) {
        let cells = if first_wins { &RED_WINS[..] } else { &BLUE_WINS[..] };
        for (cell, player) in cells.iter().zip(self.sides(pairing).iter().cycle()) {
            player.ask(table, "move", &[("move", cell)]).location();
        }
    }

    /// Whoever's name comes first in the alphabet wins.
    pub fn play(&self, pairing: &Pairing) {
        self.play_at(&self.table(pairing), pairing, Some(&pairing.first) < pairing.second.as_ref());
    }

    pub fn result(&self, pairing: &Pairing, first: &str, second: &str) -> Page {
        let fields = [("pairing", pairing.id.as_str()), ("first", first), ("second", second)];
        self.host.ask(&self.path, "result", &fields)
    }

    /// The event's page as a browser gets it, which does not wait for the reviews.
    pub fn page(&self) -> Page {
        self.host.with_header("accept", "text/html").get(&self.path)
    }

    pub fn stage(&self) -> String {
        self.page().fact("stage").unwrap()
    }

    /// One of the facts on the line of this name in the standings.
    pub fn fact_of(&self, name: &str, fact: &str) -> String {
        self.page().select(&format!("[data-name='{name}']"), &format!("data-{fact}")).remove(0)
    }

    pub fn points(&self, names: [&str; 2]) -> [String; 2] {
        names.map(|name| self.fact_of(name, "points"))
    }

    pub fn entrant(&self, name: &str) -> String {
        let page = self.host.get(&format!("{}/people", self.path));
        let index = page.texts("[data-entrant] > summary bdi").iter().position(|own| own == name);
        page.facts("entrant").remove(index.unwrap())
    }
}

impl Pairing {
    pub fn names(&self) -> [&str; 2] {
        [&self.first, self.second.as_ref().unwrap()]
    }
}
