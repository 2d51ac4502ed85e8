//! The critic: a value network that sees every stone. As the policy gradient's baseline, it removes
//! the variance that comes from the luck of hidden stones. It is used only in training.
//!
//! For each cell it reads the true board, and what both players' networks made of that cell, which
//! tells of their beliefs and plans. The mean and the maximum over the cells feed one more layer.

use rand::rngs::SmallRng;

use crate::games::adam::Adam;
use crate::games::hex::Variant;
use crate::games::hex::bitboard::{HexGrid, MAX_WORDS};
use crate::games::hex::robot::dark::distances::PathDistances;
use crate::games::hex::robot::dark::features::{numbered, total};
use crate::games::hex::robot::dark::info_state::InfoState;
use crate::games::hex::robot::dark::network::{Activations, LAYERS};
use crate::games::hex::robot::vector::{
    Vector, WEIGHT_DECAY, WIDTH, add_products, components, components_mut, prevent_gathers,
    products, random_rows,
};

/// How many values each feature takes, in the order in which [`Critic::evaluate`] lists them.
const CELL_FEATURES: [usize; 5] = [2 * 5, 7 * 7, 8 * 8, 8 * 8, 7 * 8];
const BOARD_FEATURES: [usize; 5] = [20, 4 * 4, 12 * 12, 2 * 13, 16];

/// The weights are the embeddings, a matrix for each player's activations, one for each pool, and
/// the output's row.
const FIRST_BOARD_FEATURE: usize = total(&CELL_FEATURES);
const OF_PLAYERS: usize = FIRST_BOARD_FEATURE + total(&BOARD_FEATURES);
const OF_POOLS: usize = OF_PLAYERS + 2 * WIDTH;
const OUTPUT: usize = OF_POOLS + 2 * WIDTH;

pub struct Critic {
    weights: Vec<Vector>,
    gradient: Vec<Vector>,
    adam: Adam,
}

/// The mover's chance of winning, with the activations that led to it.
pub struct CriticOutput {
    pub chance: f32,
    /// What the mover's network made of each cell, and the other player's.
    inputs: [Vec<Vector>; 2],
    cell_rows: Vec<[usize; CELL_FEATURES.len()]>,
    board_rows: [usize; BOARD_FEATURES.len()],
    cells: Vec<Vector>,
    /// The cells that matter lie along paths, so their sum is divided by the side.
    pool_scale: f32,
    pools: [Vector; 2],
    hidden: Vector,
}

impl Critic {
    pub fn new(rng: &mut SmallRng) -> Self {
        let weights = random_rows(OUTPUT + 1, 0.1, rng);
        Self {
            weights,
            gradient: vec![Vector::ZERO; OUTPUT + 1],
            adam: Adam::new((OUTPUT + 1) * WIDTH, WEIGHT_DECAY),
        }
    }

    /// `latest` is the pass for the other player's latest try, if a network chose that.
    /// `opponent` is the kind of opponent, below 4.
    pub fn evaluate<const W: usize>(
        &self,
        grid: &HexGrid<W>,
        [own, other]: [&InfoState<W>; 2],
        (current, latest): (&Activations, Option<&Activations>),
        opponent: usize,
    ) -> CriticOutput {
        let free = grid.all - own.stones - other.stones;
        let [ours, theirs] = [own, other]
            .map(|player| PathDistances::new(grid, player.colour, player.stones, free, false));
        let rows_of = |cell_id| {
            let content = match (own.stones.has(cell_id), other.stones.has(cell_id)) {
                (true, _) => 1 + usize::from(other.found.has(cell_id)),
                (_, true) => 3 + usize::from(own.found.has(cell_id)),
                _ => 0,
            };
            let values = [
                usize::from(other.last_try == Some(cell_id)) * 5 + content,
                ours.need(cell_id) * 7 + theirs.need(cell_id),
                ours.ends(cell_id),
                theirs.ends(cell_id),
                theirs.need(cell_id) * 8 + theirs.length.min(7),
            ];
            numbered(0, CELL_FEATURES, values)
        };
        let cell_rows: Vec<_> =
            current.features.cells.iter().map(|it| rows_of(it.cell_id)).collect();
        let is_abrupt = usize::from(own.variant == Variant::Abrupt);
        let values = [
            grid.size.get().into(),
            opponent * 4 + is_abrupt * 2 + own.colour.index(),
            ours.length.min(11) * 12 + theirs.length.min(11),
            is_abrupt * 13 + (ours.length + 6).saturating_sub(theirs.length).min(12),
            own.stones.count().min(15),
        ];
        let board_rows = numbered(FIRST_BOARD_FEATURE, BOARD_FEATURES, values);
        let inputs = [current.stages[LAYERS].clone(), in_order_of(current, latest)];
        self.forward(inputs, cell_rows, board_rows, 0.5 / f32::from(grid.size.get()))
    }

    fn forward(
        &self,
        inputs: [Vec<Vector>; 2],
        cell_rows: Vec<[usize; CELL_FEATURES.len()]>,
        board_rows: [usize; BOARD_FEATURES.len()],
        pool_scale: f32,
    ) -> CriticOutput {
        let embed = |rows: &[usize]| rows.iter().map(|&row| self.weights[row]).sum::<Vector>();
        let [mut cells, others] =
            [0, 1].map(|at| products(&inputs[at], &self.weights[OF_PLAYERS + at * WIDTH..]));
        let [mut sum, mut most] = [Vector::ZERO; 2];
        for ((cell, other), rows) in cells.iter_mut().zip(others).zip(&cell_rows) {
            *cell = (*cell + other + embed(rows)).relu();
            sum += *cell;
            most = most.max(*cell);
        }
        let pools = [sum * pool_scale, most];
        let read = |at| products(&pools[at..=at], &self.weights[OF_POOLS + at * WIDTH..])[0];
        let hidden = (embed(&board_rows) + read(0) + read(1)).relu();
        let chance = (1.0 + (-hidden.dot(self.weights[OUTPUT])).exp()).recip();
        CriticOutput { chance, inputs, cell_rows, board_rows, cells, pool_scale, pools, hidden }
    }

    /// Adds the gradient of the cross-entropy, for a chance that was too low by `error`.
    pub fn add_error(&mut self, output: &CriticOutput, error: f32) {
        self.gradient[OUTPUT] += output.hidden * error;
        let of_hidden = (self.weights[OUTPUT] * error).masked_by(output.hidden);
        output.board_rows.iter().for_each(|&row| self.gradient[row] += of_hidden);
        let [of_mean, of_most] = [0, 1].map(|at| {
            let first = OF_POOLS + at * WIDTH;
            add_products(&mut self.gradient[first..], &output.pools[at..=at], &[of_hidden], 1.0);
            Vector(std::array::from_fn(|row| self.weights[first + row].dot(of_hidden)))
        });
        let of_cell = |&cell: &Vector| {
            prevent_gathers();
            let below_most = output.pools[1] + cell * -1.0;
            let of_most = of_most + of_most.masked_by(below_most) * -1.0;
            (of_mean * output.pool_scale + of_most).masked_by(cell)
        };
        let of_cells: Vec<_> = output.cells.iter().map(of_cell).collect();
        for (at, inputs) in output.inputs.iter().enumerate() {
            add_products(&mut self.gradient[OF_PLAYERS + at * WIDTH..], inputs, &of_cells, 1.0);
        }
        for (rows, &grad) in output.cell_rows.iter().zip(&of_cells) {
            rows.iter().for_each(|&row| self.gradient[row] += grad);
        }
    }

    pub fn improve(&mut self, rate: f32) {
        self.adam.step(components_mut(&mut self.weights), components(&self.gradient), rate);
        self.gradient.fill(Vector::ZERO);
    }
}

/// The last layer of the `other` player's pass, with its cells in the order of the `own` pass.
fn in_order_of(own: &Activations, other: Option<&Activations>) -> Vec<Vector> {
    let cells = &own.features.cells;
    let Some(other) = other else { return vec![Vector::ZERO; cells.len()] };
    let mut places = [0; 64 * MAX_WORDS];
    for (place, cell) in (0_u16..).zip(&other.features.cells) {
        places[cell.cell_id] = place;
    }
    cells.iter().map(|cell| other.stages[LAYERS][usize::from(places[cell.cell_id])]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::Colour;
    use crate::games::hex::robot::dark::features::Features;
    use crate::games::hex::robot::dark::network::LEARNED;
    use crate::games::hex::robot::tests::seeded;
    use crate::games::hex::tests::size;

    #[test]
    fn the_gradient_is_the_change_that_a_small_step_makes() {
        const STEP: f32 = 1e-3;
        let grid = HexGrid::<1>::new(size(4));
        let [mut red, mut blue] = Colour::BOTH.map(|colour| InfoState::new(Variant::Dark, colour));
        red.place(6);
        blue.place(7);
        let [current, latest] =
            [&red, &blue].map(|known| LEARNED.forward(Features::new(&grid, known, false)));
        let evaluate =
            |critic: &Critic| critic.evaluate(&grid, [&red, &blue], (&current, Some(&latest)), 0);
        let mut critic = Critic::new(&mut seeded(0));
        critic.add_error(&evaluate(&critic), 1.0);
        for first in [0, FIRST_BOARD_FEATURE, OF_PLAYERS, OF_POOLS] {
            let rows = first..first + 2 * WIDTH;
            let grads = critic.gradient[rows.clone()].to_vec();
            let steepness = grads.iter().map(|grad| grad.dot(*grad)).sum::<f32>().sqrt();
            let [below, above] = [-STEP, STEP].map(|step| {
                let mut stepped = Critic::new(&mut seeded(0));
                for (weight, &grad) in stepped.weights[rows.clone()].iter_mut().zip(&grads) {
                    *weight += grad * (step / steepness);
                }
                let chance = evaluate(&stepped).chance;
                (chance / (1.0 - chance)).ln()
            });
            let measured = (above - below) / (2.0 * STEP);
            assert!((measured / steepness - 1.0).abs() < 0.1, "{first}: {measured}, {steepness}");
        }
    }
}
