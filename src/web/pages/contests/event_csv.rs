//! An event as CSV files, for whoever runs it: the standings, and every move.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::Path;

use super::event::OpenEvent;
use super::{or_not_found, standings};
use crate::app::contests::{
    ContestError, EventView, Order, Progress, SideView, Standing, Tiebreak,
};
use crate::base::ids::GameKey;
use crate::base::name::Name;
use crate::games::{Seat, with_kind};
use crate::web::games::contests::ContestPages;
use crate::web::http::{Fields, Limit, Reply, RequestContext, WebError};
use crate::web::ui::review;

pub async fn standings(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    let event = OpenEvent::find(request, &code).await?;
    let view = require_runner(event.assessed_view(standings::order_in(&query)).await?)?;
    let rows = with_kind!(&view.game, G => standings_rows::<G>(&view)).flatten();
    file(&format!("nopeek-{}.csv", event.code), rows.ok_or(WebError::Internal)?)
}

/// It has the games whose reviews the host can open, and so none that runs or waits for its round.
pub async fn moves(request: RequestContext, code: Path<String>) -> Reply {
    let event = OpenEvent::find(request, &code).await?;
    let view = require_runner(event.view(Order::Points).await?)?;
    event.request.spend(Limit::EngineWork)?;
    let _permit = event.request.site.transfers.admit_download().await?;
    or_not_found(with_kind!(&view.game, G => {
        let rows = move_rows::<G>(&event.request, &view).await?;
        file(&format!("nopeek-{}-moves.csv", event.code), rows)
    }))
}

fn require_runner(view: EventView) -> Result<EventView, ContestError> {
    if view.may_run { Ok(view) } else { Err(ContestError::NotHost) }
}

fn file(name: &str, rows: Vec<Vec<String>>) -> Reply {
    // Without the byte-order mark, Excel reads the names in its own code page.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{FEFF}"));
    rows.iter().try_for_each(|row| writer.write_record(row)).map_err(|_| WebError::Internal)?;
    Ok(HttpResponse::Ok()
        .content_type("text/csv; charset=utf-8")
        .insert_header(ContentDisposition::attachment(name))
        .body(writer.into_inner().map_err(|_| WebError::Internal)?))
}

/// The headings, and then a row for each line.
fn standings_rows<G: ContestPages>(view: &EventView) -> Option<Vec<Vec<String>>> {
    let rules = view.rules.of::<G>()?;
    let is_tournament = view.plan.is_tournament();
    let tiebreak = if view.scoring.forfeit_spread().is_some() { "spread" } else { "buchholz" };
    let rounds = match is_tournament {
        true => view.round,
        false => view.standings.first().map_or(0, |line| line.rounds.len() as u8),
    };
    let mut headings = ["place", "name", "points"].map(String::from).to_vec();
    headings.extend(is_tournament.then(|| tiebreak.into()));
    headings.extend(G::HAS_LUCK.then(|| G::csv_skill_column(&rules).into()));
    for round in 1..=rounds {
        headings.push(format!("round_{round}"));
        headings.extend(is_tournament.then(|| format!("opponent_{round}")));
    }
    let row = |line: &Standing| {
        let mut row = vec![line.place.to_string(), text(&line.name), line.points.to_string()];
        row.extend(line.tiebreak.map(|tiebreak| match tiebreak {
            Tiebreak::Spread(spread) => spread.to_string(),
            Tiebreak::Buchholz(points) => points.to_string(),
        }));
        let lost = line.skill.map(|skill| format!("{:.3}", skill.lost));
        row.extend(G::HAS_LUCK.then(|| lost.unwrap_or_default()));
        row.extend(line.rounds.iter().map(|round| match round {
            Progress::Won { score } => score.to_string(),
            Progress::Lost => "X".into(),
            _ => String::new(),
        }));
        let paired = (1..=rounds).filter(|_| is_tournament);
        row.extend(paired.flat_map(|round| round_cells(view, line.entrant, round)));
        row
    };
    Some([headings].into_iter().chain(view.standings.iter().map(row)).collect())
}

/// An entrant's points in a round, and their opponent. A league's latecomer gives some two games in
/// one round.
fn round_cells(view: &EventView, entrant: i64, round: u8) -> [String; 2] {
    let pairings = view.pairings.iter().filter(|pairing| pairing.round == round);
    let games: Vec<_> = pairings.filter_map(|pairing| pairing.seen_by(entrant)).collect();
    let points = games.iter().filter_map(|(own, _)| own.points()).reduce(|sum, more| sum + more);
    let names = games.iter().filter_map(|(_, other)| other.map(|it: &SideView| text(&it.name)));
    [points.map(|sum| sum.to_string()).unwrap_or_default(), names.collect::<Vec<_>>().join(" / ")]
}

async fn move_rows<G: ContestPages>(
    request: &RequestContext,
    view: &EventView,
) -> Result<Vec<Vec<String>>, WebError> {
    let headings = ["round", "name", "opponent", "move"].iter().chain(G::MOVE_COLUMNS);
    let mut rows = vec![headings.map(|&heading| heading.into()).collect()];
    for (round, key, names) in finished_games(view) {
        let _turn = request.site.transfers.turn_to_read().await;
        let game = review::load::<G>(request, key).await?;
        let mut counts = [0; Seat::COUNT];
        for (seat, cells) in G::moves(&game.view) {
            counts[seat.index()] += 1;
            let [own, other] = [seat == Seat::FIRST, seat != Seat::FIRST]
                .map(|is_first| names[usize::from(!is_first)].clone());
            let row = [round.to_string(), own, other, counts[seat.index()].to_string()];
            rows.push(row.into_iter().chain(cells).collect());
        }
    }
    Ok(rows)
}

/// Each with its round, and the names in its first two seats.
fn finished_games(view: &EventView) -> Vec<(u8, GameKey, [String; 2])> {
    let alone = view.entrants().flat_map(|person| {
        let game = |&(round, key)| (round, key, [text(&person.name), String::new()]);
        person.reviews.iter().map(game)
    });
    let paired = view.pairings.iter().filter_map(|pairing| {
        Some((pairing.round, pairing.review?, [0, 1].map(|side| text(&pairing.sides[side].name))))
    });
    let mut games: Vec<_> = alone.chain(paired).collect();
    games.sort_by_key(|&(round, ..)| round);
    games
}

fn text(name: &Option<Name>) -> String {
    escape_formulas(&name.as_ref().map(ToString::to_string).unwrap_or_default())
}

/// Guards against CSV injection, where a spreadsheet runs a name as a formula. Some spreadsheets
/// split cells at semicolons, so the text after each is escaped too.
fn escape_formulas(name: &str) -> String {
    let is_formula = |cell: &str| {
        cell.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let cells: Vec<_> = name
        .split(';')
        .map(|cell| if is_formula(cell) { format!("'{cell}") } else { cell.into() })
        .collect();
    cells.join(";")
}
