//! What can be proved of an open position, in a form to draw: which stones are as good as joined,
//! and which cells a proved win needs.

use serde::{Deserialize, Serialize};

use super::h_search::{HSearch, VirtualConnection};
use super::solver::Solver;
use crate::games::hex::bitboard::{Bitboard, HexGrid, MAX_WORDS};
use crate::games::hex::{Board, Cell, Colour};

/// The solver's work for one proof: about a quarter of a second.
const PROOF_WORK: usize = 250_000;

type Cells = Bitboard<MAX_WORDS>;

/// A virtual connection: it cannot be cut, as long as its owner answers every move in its carrier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Connection {
    pub colour: Colour,
    pub from: Cell,
    pub to: End,
    /// The free cells that it needs.
    pub carrier: Vec<Cell>,
}

/// What a stone is connected to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum End {
    Stone(Cell),
    /// The top for Red, and the left for Blue.
    FirstEdge,
    SecondEdge,
}

/// Connections between the groups and edges of `colour`, the smallest first. No two share a free
/// cell, so they all hold at once. They keep to the cells `within`, if those are given.
pub fn connections(board: &Board, colour: Colour, within: Option<&[Cell]>) -> Vec<Connection> {
    let size = board.size();
    let grid = HexGrid::<MAX_WORDS>::new(size);
    let stones = board.bits();
    let within = within.map(|cells| cells.iter().map(|&cell| size.cell_id(cell)).collect());
    let mut search = HSearch::default();
    search.search(&grid, colour, stones[colour.index()], within.unwrap_or(grid.free(stones)));
    let mut links = search.group_links();
    links.sort_by_key(|(_, carrier)| carrier.count());

    // Kruskal's algorithm: a link is kept if it joins two parts that are not yet joined.
    let groups = search.groups();
    let mut parts: Vec<_> = (0..groups.len()).collect();
    let mut used = Cells::NONE;
    let mut found = Vec::new();
    for ([one, other], carrier) in links {
        let [kept, merged] = [parts[one], parts[other]];
        if kept == merged || carrier.intersects(used) {
            continue;
        }
        let ends = [one, other].map(|index| ends(&grid, colour, index, groups[index], carrier));
        let Some((from, to)) = nearest(&grid, colour, ends) else { continue };
        parts.iter_mut().filter(|part| **part == merged).for_each(|part| *part = kept);
        used = used | carrier;
        found.push(Connection { colour, from, to, carrier: cells(&grid, carrier) });
    }
    found
}

/// Where a link through `carrier` can meet the group at `index`. The first two include an edge.
fn ends(
    grid: &HexGrid<MAX_WORDS>,
    colour: Colour,
    index: usize,
    group: Cells,
    carrier: Cells,
) -> Vec<End> {
    let edges = [End::FirstEdge, End::SecondEdge].into_iter().zip(grid.edges(colour));
    let edge = edges.skip(index).take(1).filter(|(_, cells)| cells.intersects(carrier));
    let stones = cells(grid, group & grid.around(carrier)).into_iter().map(End::Stone);
    stones.chain(edge.map(|(end, _)| end)).collect()
}

/// The two ends that lie nearest to each other, of which one must be a stone.
fn nearest(
    grid: &HexGrid<MAX_WORDS>,
    colour: Colour,
    [ones, others]: [Vec<End>; 2],
) -> Option<(Cell, End)> {
    let pairs = ones.iter().flat_map(|&one| others.iter().map(move |&other| (one, other)));
    let from_stones = pairs.filter_map(|pair| match pair {
        (End::Stone(cell), end) | (end, End::Stone(cell)) => Some((cell, end)),
        _ => None,
    });
    from_stones.min_by_key(|&(cell, end)| {
        let line = if colour == Colour::Red { cell.row() } else { cell.column() };
        match end {
            End::Stone(other) => cell.distance(other),
            End::FirstEdge => line + 1,
            End::SecondEdge => grid.size.get() - line,
        }
    })
}

/// The free cells that `winner` needs for a win that is known to be there: they win even if the
/// loser is given all the others. If they are to move, they begin with `best`. It is `None` if the
/// solver does not find the proof in time.
pub fn winning_cells(
    board: &Board,
    mover: Colour,
    winner: Colour,
    best: Cell,
) -> Option<Vec<Cell>> {
    let grid = HexGrid::<MAX_WORDS>::new(board.size());
    let stones = board.bits();
    let key = if mover == winner { Cells::only(grid.size.cell_id(best)) } else { Cells::NONE };
    let own = stones[winner.index()] | key;
    if grid.joins(winner, own) {
        return Some(cells(&grid, key));
    }
    // Where H-search is enough, its carrier is smaller than the solver's, which fills cells in.
    let linked = HSearch::default().search(&grid, winner, own, grid.free(stones) - key);
    if let VirtualConnection::Full(carrier) = linked {
        return Some(cells(&grid, carrier | key));
    }
    let mut after = stones;
    after[winner.index()] = own;
    let mut solver = Solver::new(grid);
    solver.allow(PROOF_WORK);
    let proof = solver.solve(after, winner.other()).ok().filter(|proof| proof.winner == winner)?;
    Some(cells(&grid, proof.carrier | key))
}

fn cells(grid: &HexGrid<MAX_WORDS>, cells: Cells) -> Vec<Cell> {
    cells.cell_ids().map(|cell_id| grid.size.cell(cell_id)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::robot::tests::{NaiveSolver, scatter, seeded};
    use crate::games::hex::tests::{position, size};
    use crate::games::hex::{Size, Variant};

    fn written(board: &Board, colour: Colour) -> Vec<String> {
        let write = |Connection { from, to, carrier, .. }| {
            let to = if let End::Stone(cell) = to { cell.to_string() } else { format!("{to:?}") };
            format!("{from} {to} {}", Vec::len(&carrier))
        };
        connections(board, colour, None).into_iter().map(write).collect()
    }

    #[test]
    fn bridges_and_edge_templates_are_found_until_they_are_entered() {
        let board = *position(11, Variant::Open, "f2 a11 e4 b9").board();
        assert_eq!(written(&board, Colour::Red), ["f2 FirstEdge 2", "f2 e4 2"]);
        let ziggurat = *position(11, Variant::Open, "f3").board();
        assert_eq!(written(&ziggurat, Colour::Red), ["f3 FirstEdge 8"]);
        let entered = *position(11, Variant::Open, "f6 f7 e8 e7").board();
        assert!(!written(&entered, Colour::Red).contains(&"f6 e8 2".to_owned()));
    }

    #[test]
    fn the_winning_cells_are_enough_even_if_the_loser_has_all_the_others() {
        let grid = HexGrid::<1>::new(size(4));
        let mut naive = NaiveSolver::new(grid);
        for (seed, mover) in (0..40).zip(Colour::BOTH.into_iter().cycle()) {
            let (stones, free) = scatter(&grid, 5, &mut seeded(seed));
            let winner = naive.winner(stones, mover);
            let wins = |&cell_id: &usize| {
                let mut after = stones;
                after[mover.index()] = after[mover.index()].with(cell_id);
                naive.winner(after, mover.other()) == winner
            };
            let best = grid.size.cell(free.cell_ids().find(wins).unwrap());
            let needed = winning_cells(&board_of(grid.size, stones), mover, winner, best).unwrap();
            let needed = needed.into_iter().map(|cell| grid.size.cell_id(cell)).collect();
            let mut cramped = stones;
            cramped[winner.other().index()] = stones[winner.other().index()] | (free - needed);
            assert_eq!(naive.winner(cramped, mover), winner, "{seed}");
        }
    }

    fn board_of<const W: usize>(size: Size, stones: [Bitboard<W>; 2]) -> Board {
        let mut board = Board::empty(size);
        for colour in Colour::BOTH {
            stones[colour.index()].cell_ids().for_each(|id| board.set(size.cell(id), Some(colour)));
        }
        board
    }

    /// Whether the owner of `own` joins the two ends, if the other moves first among `free`.
    fn holds(grid: &HexGrid<MAX_WORDS>, link: &Connection, own: Cells, free: Cells) -> bool {
        let reached = grid.flood(Cells::only(grid.size.cell_id(link.from)), own);
        let goal = match link.to {
            End::Stone(cell) => Cells::only(grid.size.cell_id(cell)),
            End::FirstEdge => grid.edges(link.colour)[0],
            End::SecondEdge => grid.edges(link.colour)[1],
        };
        // Stones that touch the same edge are joined through it.
        let edges = grid.edges(link.colour).into_iter().filter(|edge| edge.intersects(reached));
        let reached = edges.fold(reached, |reached, edge| grid.flood(reached | edge & own, own));
        let has_answer = |attack| {
            let left = free - Cells::only(attack);
            left.cell_ids().any(|it| holds(grid, link, own.with(it), left - Cells::only(it)))
        };
        reached.intersects(goal) || !free.is_empty() && free.cell_ids().all(has_answer)
    }

    #[test]
    fn every_connection_holds_against_every_attack() {
        let grid = HexGrid::<MAX_WORDS>::new(size(6));
        let mut checked = 0;
        for seed in 0..60 {
            let (stones, _) = scatter(&grid, 12, &mut seeded(seed));
            let links = connections(&board_of(grid.size, stones), Colour::Red, None);
            for link in links.iter().filter(|link| link.carrier.len() <= 7) {
                let carrier = link.carrier.iter().map(|&cell| grid.size.cell_id(cell)).collect();
                assert!(holds(&grid, link, stones[0], carrier), "{seed}: {link:?}");
                checked += 1;
            }
        }
        assert!(checked > 60, "{checked}");
    }
}
