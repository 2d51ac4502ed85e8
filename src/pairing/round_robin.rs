//! Round robins, by the Berger tables.

use super::Round;

/// All rounds, in which everyone meets everyone once. In an odd field each has one bye, and starts
/// half of their games. In an even field each is one game off that.
pub fn round_robin(players: usize) -> Vec<Round> {
    // All places but the last stand in a circle. In an odd field the last is the bye.
    let Some(last) = players.next_multiple_of(2).checked_sub(1) else { return Vec::new() };
    let boards = players.div_ceil(2);
    let round = |number: usize| {
        let pivot = number * boards % last;
        let bye = (last == players).then_some(pivot);
        let top_board = if number.is_multiple_of(2) { (pivot, last) } else { (last, pivot) };
        let across = (1..boards).map(|step| ((pivot + step) % last, (pivot + last - step) % last));
        Round { pairs: bye.is_none().then_some(top_board).into_iter().chain(across).collect(), bye }
    };
    (0..last).map(round).collect()
}
