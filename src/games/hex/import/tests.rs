//! One game in the many forms in which people paste it, and text that is no game of Hex.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::hex::{Colour, Ply, Transcript};

fn read(text: &str) -> Result<Transcript, ImportError> {
    let games = read_all(text.as_bytes())?;
    assert_eq!(games.len(), 1, "{text}");
    Ok(games[0].clone()?.transcript)
}

/// The game's variant, size and moves.
fn summary(text: &str) -> String {
    let game = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let moves: Vec<_> = game.plies().iter().map(Ply::to_string).collect();
    let start = game.start();
    format!("{} {} {}", start.variant.key(), start.board.size().get(), moves.join(" "))
}

#[test]
fn a_list_of_moves_is_the_same_game_however_it_is_written() {
    let game = read("(;GM[11];B[c3];W[swap-pieces];B[d2];W[b4])");
    for text in [
        "c3 swap d2 b4\n",
        "\u{feff}C3\r\nSwap\r\nD2\r\nB4\r\n\r\n",
        "c3\rswap\rd2\rb4",
        "c3, swap, d2, b4.",
        "c3,swap,d2,b4",
        "c3;swap-pieces;d2;b4",
        "c3\u{a0}-\u{a0}swap → d2b4",
        r#"["c3","swap","d2","b4"]"#,
        "1. c3 2. swap 3. d2 4. b4",
        "1.c3 2.swap 3.d2 4.b4",
        "1. c3 swap\n2. d2 b4",
        "1. c3 1... swap 2. d2 2... b4",
        "1) c3\n2) swap\n3) d2\n4) b4",
        "1,c3\n2,swap\n3,d2\n4,b4",
        "Move\tRed\tBlue\n1\tc3\tswap\n2\td2\tb4",
        "Red: c3, Blue: swap, Red: d2, Blue: b4",
        "W c3 B swap W d2 B b4",
        "Rex vs Ann, 4 March 2026\n\nMoves:\n> c3 swap\n> d2 b4",
        "Red: Ann\nBlue: Bo\n\nc3 swap d2 b4",
        "# from a1 to k11\nc3 swap d2 b4",
    ] {
        assert_eq!(read(text), game, "{text}");
    }
    let utf16: Vec<_> = "\u{feff}c3 swap d2 b4".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_all(&utf16), Ok(vec![game.map(File::of)]));
}

#[test]
fn a_list_may_name_its_board_and_its_variant() {
    for text in ["13x13 m13", "13 × 13: m13", "size 13\n1. m13", "Ann and Bo (13×13)\nm13"] {
        assert_eq!(summary(text), "open 13 m13");
    }
    assert_eq!(summary("Rex 5x5\na1 pass b2"), "rex 5 a1 pass b2");
    assert_eq!(summary("Abrupt Dark Hex 5x5: a1 a1 b2"), "abrupt 5 a1 xa1 b2");
}

#[test]
fn a_list_keeps_a_swap_of_sides_and_a_resignation_and_assumes_no_swap() {
    let game = read("c3 swap-sides d2 resign").unwrap();
    assert!(game.swapped_sides() && game.start().swap);
    assert_eq!(game.ending().unwrap().winner(), Some(Colour::Blue));
    assert!(!read("f6 c3").unwrap().start().swap);
}

#[test]
fn a_link_is_the_same_game_however_it_is_pasted() {
    for text in [
        "https://hexworld.org/board/#5c1,c2:sd3b4\n",
        "https://hexworld.org/board/#5c1,c2:sd3b4 what do you think? (;",
        "Game #2 of ours:\r\nhttps://hexworld.org/board/#5c1,c2:sd3b4.\r\n-- Ann",
        "https://hexworld.org/board/#5c1%2cc2%3asd3b4",
        "https://hexworld.org/board/#5c1%2Cc2%3Asd3b4",
        "(see <hexworld.org/board/#5r9nc1,c2:s,d3b4>)",
        "[our game](https://hexworld.org/board/#5c1,c2:sd3b4), again",
        "https://mail.example/?url=https%3A%2F%2Fhexworld.org%2Fboard%2F%235%2Cc2%3Asd3b4&id=7",
        "#5,c2:sd3b4",
        "5,c2:sd3b4",
        "https://club.example/games/hex/study?line=5%2Cc2%3Asd3b4",
        "look: http://localhost:8080/hex/study?line=5,c2:s,d3b4#steps !",
        "https://club.example/hex/study?line=5%2Cc2%3Asd3&move=b4",
        "<a href=\"/hex/study?move=b4&amp;line=5,c2:sd3\">",
    ] {
        assert_eq!(summary(text), "open 5 c2 swap d3 b4", "{text}");
    }
    assert_eq!(summary("https://club.example/hex/study?variant=rex&line=4,a1"), "rex 4 a1");
}

#[test]
fn each_of_several_links_is_a_game_and_a_link_in_a_comment_is_none() {
    let two = "hexworld.org/board/#5,a1 or hexworld.org/board/#5,b2";
    assert_eq!(read_all(two.as_bytes()).unwrap().len(), 2);
    assert_eq!(summary("(;GM[11]C[as in hexworld.org/board/#5,a1 ];B[f6])"), "open 11 f6");
}

#[test]
fn another_game_is_called_that() {
    for (text, message) in [
        ("[Event \"Club\"]\n[White \"Ann\"]\n\n1. e4 e5 *", "a game of chess"),
        ("1. e4 e5 2. Nf3 Nc6", "a game of chess"),
        ("#player1 a Ann\n#player2 b Bo\n", "a game of Words"),
        (">a: ACHNORT H8 HORN +14 14", "a game of Words"),
        ("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ABC/ 0/0 0", "a game of Words"),
        ("(;GM[21];b[ll])", "GM[21] is another game"),
        ("(;RU[Japanese]SZ[19];W[pd];B[dp])", "looks like Go"),
        ("(;FF[4]EV[twixt.ld.DEFAULT]SZ[24];b[ll];r[swap])", "a game of twixt"),
        ("(;FF[4]EV[havannah.ch.3]SZ[8];W[H8];B[swap])", "a game of havannah"),
        ("(;FF[4]EV[connect6.ld.DEFAULT];B[j10];W[i9k11])", "a game of connect6"),
        ("(;FF[4]EV[go19.ch.1]SZ[19]SO[littlegolem];B[pd];W[tt])", "looks like Go"),
    ] {
        let refusal = read(text).unwrap_err().to_string();
        assert!(refusal.contains(message), "{text}: {refusal}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (text, message) in [
        ("hello there", "this is not SGF, a link or a list"),
        ("https://playhex.org/games/b9113964-070b-4b7a", "only a link to HexWorld"),
        ("https://lichess.org/abcdefgh#12", "only a link to HexWorld"),
        ("https://hexworld.org/board/#5c1c2d3", "it starts with no square board"),
        ("https://hexworld.org/board/#5,a1,b2,c3", "it has more than two commas"),
        ("https://club.example/hex/study?line=5,a1&move=a1", "move 2: a1 is taken"),
        ("c3 dd2 b4", "move 2: \"dd2\" is not a cell"),
        ("cc3\nd2", "move 1: \"cc3\" is not a cell"),
        ("1. cc3\n2. d2", "move 1: \"cc3\" is not a cell"),
        ("1. c3 2. d2 4. b4", "the number 4 stands where 3 should"),
        ("c3 m13", "move 2: m13 is off the board, which ends at k11; for another board"),
        ("7x9 c3", "7x9 is not a square board"),
        ("c3 d2 swap", "move 3: a swap can only answer"),
        ("B c3 B d2", "move 2: it is the other player's turn"),
        ("c3 resign d2", "move 2: the game is already over"),
    ] {
        let refusal = read(text).unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{text}: {refusal}");
    }
}

const PIECES: &str = concat!(
    r"(([a-d][0-4]|[0-9]{1,2}|swap|sides|pass|resign|rex|dark|size|x|3x3|b|w|:s|:S|%2c|%|\PC{0,2}",
    r"|hexworld#3,|/hex/study\?line=3,|&move=)[ ,.\n]?){0,10}",
);

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_read_comes_back_from_its_sgf(text in PIECES) {
        for file in read_all(text.as_bytes()).into_iter().flatten().flatten() {
            prop_assert_eq!(sgf::read(sgf::write(&file).as_bytes()), Ok(file));
        }
    }
}
