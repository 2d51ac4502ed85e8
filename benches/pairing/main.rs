//! Plays simulated Swiss tournaments, paired by us and by bbpPairings, and compares the pairings.
//!
//! `BBP_PAIRINGS=PATH cargo bench --features bench --bench pairing [-- quality | speed]`
//!
//! `-- quality PLAYERS ROUNDS TOURNAMENTS` plays another field.
//!
//! Without `BBP_PAIRINGS`, only our figures are printed. With it, a missed bar is a failure.

mod peer;
mod tournament;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use nopeek::pairing::swiss;

use peer::Peer;
use tournament::{Figures, Tournament};

/// Players, rounds, and how many tournaments to play.
const FIELDS: [(usize, usize, u64); 11] = [
    (6, 5, 200),
    (7, 5, 200),
    (8, 4, 200),
    (8, 7, 200),
    (10, 9, 200),
    (14, 4, 200),
    (14, 7, 200),
    (15, 5, 200),
    (28, 5, 200),
    (64, 7, 50),
    (200, 9, 10),
];
/// Our score gaps may be so many times the peer's.
const GAP_BAR: f64 = 1.1;

fn main() -> ExitCode {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |name| wanted.is_empty() || wanted.iter().any(|word| word == name);
    let peer = std::env::var_os("BBP_PAIRINGS").map(Peer::new);
    let mut is_met = true;
    if is_wanted("quality") {
        let numbers: Vec<usize> = wanted.iter().filter_map(|word| word.parse().ok()).collect();
        let fields = match numbers[..] {
            [players, rounds, tournaments] => &[(players, rounds, tournaments as u64)][..],
            _ => &FIELDS,
        };
        for &(players, rounds, tournaments) in fields {
            is_met &= quality(players, rounds, tournaments, peer.as_ref());
        }
    }
    if is_wanted("speed") {
        is_met &= speed(200, 9, 3, peer.as_ref());
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns whether the bars are met. The peer gives up rather than repeat a meeting, so the two
/// are compared on the tournaments that it finishes.
fn quality(players: usize, rounds: usize, tournaments: u64, peer: Option<&Peer>) -> bool {
    let [mut ours, mut peers, mut ours_alone] = [Figures::default(); 3];
    for seed in 0..tournaments {
        let new = || Tournament::new(players, rounds, seed);
        let our_tournament = new().play(|so_far| Some(swiss(&so_far.records()))).unwrap();
        match peer.and_then(|peer| new().play(|so_far| peer.pair(so_far).0)) {
            Some(peers_tournament) => {
                ours.add(&our_tournament);
                peers.add(&peers_tournament);
            }
            None => ours_alone.add(&our_tournament),
        }
    }
    println!("{players} players, {rounds} rounds");
    for (name, figures) in [("bbpPairings", peers), ("nopeek", ours), ("nopeek alone", ours_alone)]
    {
        if figures.tournaments > 0 {
            println!("  {name:12} {figures}");
        }
    }
    report([
        ("repeats", ours.repeats <= peers.repeats),
        ("unequal starts", ours.unequal_starts <= peers.unequal_starts),
        ("score gaps", ours.gaps <= GAP_BAR * peers.gaps),
    ])
}

/// Times both on the same positions: each round of tournaments that we pair. Returns whether we
/// are never the slower.
fn speed(players: usize, rounds: usize, tournaments: u64, peer: Option<&Peer>) -> bool {
    let mut ours = Vec::new();
    let mut peers = Vec::new();
    for seed in 0..tournaments {
        Tournament::new(players, rounds, seed).play(|so_far| {
            peers.extend(peer.map(|peer| peer.pair(so_far).1));
            let start = Instant::now();
            let round = swiss(&so_far.records());
            ours.push(start.elapsed());
            Some(round)
        });
    }
    let is_faster = ours.iter().zip(&peers).all(|(ours, peers)| ours <= peers);
    println!("a round of {players}");
    print_times("bbpPairings", peers);
    print_times("nopeek", ours);
    report([("speed", is_faster)])
}

fn print_times(name: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    if let [least, .., most] = times[..] {
        println!(
            "  {name:12} median {:.1?}, from {least:.1?} to {most:.1?}",
            times[times.len() / 2]
        );
    }
}

fn report<const N: usize>(bars: [(&str, bool); N]) -> bool {
    for (name, _) in bars.iter().filter(|(_, is_met)| !is_met) {
        println!("  MISSED: {name}");
    }
    bars.iter().all(|&(_, is_met)| is_met)
}
