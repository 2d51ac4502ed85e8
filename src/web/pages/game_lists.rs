//! A record's running and finished games, each with who plays in it.

use maud::{Markup, html};

use crate::games::with_game;
use crate::store::FinishedRow;
use crate::table::{Participant, Who};
use crate::web::games::GamePages;
use crate::web::http::{Reader, Visit, WebError};
use crate::web::ui::parts::date;
use crate::web::ui::{paths, review};
use crate::wording::t;

const RUNNING_SHOWN: u32 = 8;

/// The game's name, and who plays unless it is one person alone.
fn heading<'a, G: GamePages>(reader: &Reader, players: impl Iterator<Item = &'a Who>) -> String {
    let names: Vec<_> = players.map(|who| G::name(reader, who)).collect();
    match names.len() {
        ..=1 => G::title(reader),
        _ => format!("{}: {}", G::title(reader), reader.language.list(names)),
    }
}

/// A card of the games to go on with, if there are any.
pub async fn running(visit: &Visit) -> Result<Markup, WebError> {
    let (reader, record) = (&visit.reader, visit.visitor.record);
    let tables = visit.site.store.read(move |db| {
        let with_players = db.running_tables(record, RUNNING_SHOWN)?.into_iter();
        Ok(with_players
            .map(|table| (db.participants(table.game).unwrap_or_default(), table))
            .collect::<Vec<(Vec<Participant>, _)>>())
    });
    let tables = tables.await?;
    Ok(html! {
        @if !tables.is_empty() {
            section.card {
                h2 { (t!(reader, "start-unfinished")) }
                ul.links {
                    @for (players, table) in &tables {
                        @let heading = with_game!(&table.kind, G => heading::<G>(reader, players.iter().map(|player| &player.who)));
                        li { a href=(reader.url(paths::TABLE.of(table.code))) { (heading.unwrap_or_default()) " " span.hint { (table.code) } } }
                    }
                }
            }
        }
    })
}

/// A list item that leads to a finished game's review, and says how it went.
pub async fn finished<G: GamePages>(visit: &Visit, row: &FinishedRow) -> Markup {
    let reader = &visit.reader;
    // One game that cannot be read must not hide the rest.
    let game = review::load::<G>(visit, &row.key.to_string()).await.ok();
    let players = game.iter().flat_map(|game| game.players().map(|(_, who)| who));
    let result = game.as_ref().map(|game| {
        let winners = game.outcome.winners();
        match winners.len() {
            0 => t!(reader, "status-nobody-wins"),
            count => t!(
                reader,
                "status-winners",
                count = count,
                names = reader
                    .language
                    .list(winners.iter().map(|&seat| G::name(reader, game.who(seat))))
            ),
        }
    });
    html! {
        li {
            a href=(reader.url(paths::REVIEW.of(row.key))) { (heading::<G>(reader, players)) }
            span.hint { (date(row.ended_on)) @if let Some(result) = result { " · " (result) } }
        }
    }
}
