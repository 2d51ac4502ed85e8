//! What the network is told of a board agrees with the move generator, and it can be fitted.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::bingo_lanes::BingoLanes;
use super::gradient::Sample;
use super::hot_spots::HotSpots;
use super::pool::Pool;
use super::{Network, Prediction};
use crate::games::Library;
use crate::games::words::generator::Grid;
use crate::games::words::{Board, RACK, Rack, TileSet, Tiles, best_plays, cgp, each_play};

const ENGLISH: TileSet = TileSet::English;

fn positions() -> impl Iterator<Item = (Board, Tiles, Grid<'static>)> {
    let lexicon = Library::embedded().word_lists.for_play(ENGLISH).unwrap();
    include_str!("../../../../tests/data/word-positions.jsonl").lines().map(|line| {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        let (board, rack) = cgp::read(ENGLISH, line["cgp"].as_str().unwrap()).unwrap();
        let grid = Grid::new(lexicon, &board);
        (board, rack, grid)
    })
}

#[test]
fn a_bingo_is_found_just_where_there_is_one_of_seven_or_eight_letters() {
    let mut with_bingo = 0;
    for (board, rack, grid) in positions() {
        let mut has_bingo = false;
        each_play(grid.lexicon, &board, &rack, |found| {
            let letters = || board.main_word(&found.play()).letters().len();
            has_bingo = has_bingo || found.tile_count() == RACK && letters() <= RACK + 1;
        });
        let lanes = BingoLanes::new(&grid, &Pool::unplayed(&grid));
        let found = lanes.bingos(&grid, &Rack::new(ENGLISH, &rack));
        assert_eq!(found.lanes != 0, has_bingo, "{} {rack}", cgp::write_rows(&board));
        with_bingo += usize::from(has_bingo);
    }
    assert!(with_bingo > 30);
}

#[test]
fn a_lone_tile_scores_what_its_best_play_does() {
    for (board, _, grid) in positions().step_by(4) {
        let unplayed = Pool::unplayed(&grid);
        assert_eq!(unplayed.len, board.unplayed().len());
        let spots = HotSpots::new(&grid, &unplayed);
        for (tile, _) in board.unplayed().kinds() {
            let alone = Tiles::from_iter([tile]);
            let best = best_plays(grid.lexicon, &board, &alone).first().map_or(0, |it| it.score);
            let place = usize::from(Rack::new(ENGLISH, &alone).places()[0]);
            assert_eq!(i32::from(spots.lone_scores[place]), best, "{tile}");
        }
    }
}

#[test]
fn a_network_is_fitted_to_samples_and_still_fits_when_it_is_read_back() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let samples = [(-40.0, 15.0), (10.0, 50.0), (60.0, 25.0)].map(|(mean, scale)| Sample {
        inputs: std::array::from_fn(|_| rng.random_range(-1.0..1.0)),
        target: Prediction { mean, median: mean - 10.0, scale },
    });
    let mut network = Network::random(rng);
    let mut adam = network.optimiser();
    for step in 0..400 {
        network.fit(&samples.each_ref(), &mut adam, 0.002 * (1.0 - step as f32 / 400.0), rng);
    }
    let network = Network::from_bytes(&network.to_bytes());
    for Sample { inputs, target } in &samples {
        let fitted = Prediction::of(network.forward(inputs).outputs);
        let errors =
            [fitted.mean - target.mean, fitted.median - target.median, fitted.scale - target.scale];
        assert!(errors.iter().all(|error| error.abs() < 2.0), "{fitted:?}");
    }
}
