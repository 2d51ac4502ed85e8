//! Small files with the traits of those that other programs write, and files that are wrong.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::Forfeit;
use crate::games::hex::tree::{MAX_COMMENT_BYTES, MAX_STEPS, MAX_VARIATIONS, NodeId};
use crate::games::hex::{Colour, Ending, MAX_PLIES, MoveError, Ply};

fn moves(file: &File) -> String {
    file.transcript.plies().iter().map(Ply::to_string).collect::<Vec<_>>().join(" ")
}

fn file(text: &str) -> File {
    read(text.as_bytes()).unwrap()
}

#[test]
fn play_hex_means_pieces_when_it_swaps() {
    let file = file("(;FF[4]GM[11]SZ[9]RE[B+Time];B[b1]BL[60];W[swap-pieces]WL[55];B[e5])");
    assert_eq!(moves(&file), "b1 swap e5");
    let ending = Ending::Forfeited { winner: Colour::Red, why: Forfeit::TimedOut };
    assert_eq!(file.transcript.ending(), Some(ending));
}

#[test]
fn hex_gui_and_benzene_mean_sides_when_the_swapper_moves_again() {
    for swap in ["swap-pieces", "SWAP", "swap-sides"] {
        let file = file(&format!("(;GM[11]PB[Ann]PW[Bo];B[b1];W[{swap}];W[k11];B[e5];W[resign])"));
        assert_eq!((moves(&file).as_str(), file.transcript.swapped_sides()), ("b1 k11 e5", true));
        assert_eq!(file.names, ["Bo", "Ann"]);
        assert_eq!(file.transcript.ending().unwrap().winner(), Some(Colour::Red));
    }
}

#[test]
fn little_golem_starts_with_white_and_escapes_nothing() {
    let file = file("(;FF[4]PB[[x] Ann]PW[Bo [AI]]SZ[13]RE[B];W[am];B[swap];W[gg];B[resign])");
    assert_eq!(moves(&file), "a13 swap g7");
    assert_eq!(file.names, ["[x] Ann", "Bo [AI]"]);
    assert_eq!(file.transcript.ending().unwrap().winner(), Some(Colour::Red));
}

#[test]
fn a_game_has_the_swap_rule_only_if_its_file_states_it_or_shows_a_swap() {
    for (text, has_swap) in [
        ("(;GM[11];B[f6];W[c3])", false),
        ("(;GM[11]RU[Rex];B[f6])", false),
        ("(;GM[11]SW[off];B[f6];W[c3])", false),
        ("(;GM[11]SW[on];B[f6];W[c3])", true),
        ("(;GM[11];B[f6];W[swap-pieces])", true),
        ("(;GM[11];B[f6];W[swap-sides];W[c3])", true),
    ] {
        let game = file(text);
        assert_eq!(game.transcript.start().swap, has_swap, "{text}");
        assert_eq!(file(&write(&game)), game, "{text}");
    }
}

#[test]
fn a_position_can_be_set_up_and_saved_again() {
    let set_up = file("(;GM[11]SZ[5];AB[a1][b2]\n[c3]AW[e1];AE[b2]PL[W])");
    let start = set_up.transcript.start();
    assert_eq!(
        (start.board.count(), start.mover, set_up.transcript.ending()),
        (3, Colour::Blue, None)
    );
    assert_eq!(file(&write(&set_up)), set_up);
}

#[test]
fn passes_are_read_and_a_colour_need_not_alternate() {
    let handicap = file("(;FF[4]GM[11]SZ[5];B[c3];W[pass];B[c2];W[resign])");
    assert_eq!(moves(&handicap), "c3 pass c2");
    assert_eq!(handicap.transcript.ending().unwrap().winner(), Some(Colour::Red));
    assert_eq!(file(&write(&handicap)), handicap);
    assert_eq!(moves(&file("(;GM[11];W[a1];W[a2];B[];W[a3])")), "a1 pass a2 pass a3");
    let endless = format!("(;GM[11]{})", ";B[];W[]".repeat(401));
    assert_eq!(read(endless.as_bytes()).unwrap_err().cause, MoveError::TooLong.into());
}

#[test]
fn moves_before_a_set_up_become_part_of_it() {
    let composed = file("(;GM[11]SZ[5];B[a1];W[b2];AE[a1]AW[c3]PL[W];W[d4])");
    let start = composed.transcript.start();
    assert_eq!((start.board.stones(Colour::Blue).count(), start.board.count()), (2, 2));
    assert_eq!((start.mover, moves(&composed).as_str()), (Colour::Blue, "d4"));
}

#[test]
fn a_set_up_that_leaves_the_board_empty_keeps_the_swap_rule() {
    let cleared = file("(;GM[11]AB[a1]AE[a1];B[b2];W[swap-pieces])");
    assert_eq!(moves(&cleared), "b2 swap");
    assert_eq!(file(&write(&cleared)), cleared);
}

#[test]
fn a_swap_of_sides_before_a_set_up_only_exchanges_the_names() {
    let game = file("(;GM[11]PB[Ann]PW[Bo];B[a1];W[swap-sides];AE[a1];W[pass];B[b2])");
    assert_eq!((game.names[0].as_str(), game.transcript.swapped_sides()), ("Bo", false));
    assert_eq!(file(&write(&game)), game);
}

#[test]
fn escaped_white_space_in_a_name_is_a_space() {
    assert_eq!(file("(;GM[11]PB[Ann\\\tLee])").names[0], "Ann Lee");
}

#[test]
fn a_result_names_a_player_and_a_swap_of_sides_is_saved() {
    let game = file(
        "(;FF[4]GM[11]SZ[5]PB[Ann]PW[Bo]DT[2026-03-04,05]RE[B+]\
         ;B[a1];W[swap-sides];W[c3];B[b2];W[d2])",
    );
    let winner = game.transcript.ending().unwrap().winner().unwrap();
    assert_eq!((winner, game.names[winner.index()].as_str()), (Colour::Blue, "Ann"));
    assert_eq!((game.date, file(&write(&game))), ("2026-03-04".parse().ok(), game.clone()));
}

#[test]
fn only_an_old_hex_gui_means_sides_by_a_last_swap_of_pieces() {
    let swapped = |version| file(&format!("(;AP[HexGui:{version}]GM[11];B[b1];W[swap-pieces])"));
    assert_eq!(
        ["0.9.GIT", "0.9", "0.10.GIT"].map(|version| moves(&swapped(version))),
        ["b1", "b1", "b1 swap"]
    );
}

#[test]
fn a_void_game_was_stopped_before_or_after_both_had_moved() {
    let ending = |moves| file(&format!("(;GM[11]RE[Void]{moves})")).transcript.ending();
    assert_eq!(
        [ending(";B[a1]"), ending(";B[a1];W[a2]")],
        [Ending::Cancelled, Ending::CalledOff].map(Some)
    );
}

#[test]
fn each_game_of_a_download_is_read_by_itself() {
    let text = "(;EV[hex.ch.1]SZ[13];B[am])\n(;EV[go19]KM[7.5];B[pd])\n(;SZ[13];W[gg])";
    let games = read_all(text.as_bytes())
        .unwrap()
        .into_iter()
        .map(|(line, game)| (line, game.map(|game| moves(&game)).ok()));
    assert_eq!(
        games.collect::<Vec<_>>(),
        [(1, Some("a13".into())), (2, None), (3, Some("g7".into()))]
    );
}

#[test]
fn the_first_variation_is_the_game() {
    let file = file("(;GM[11];B[a1]C[ (;B[k9\\]) ](;W[b2](;B[c3])(;B[d4]))(;W[z99]))");
    assert_eq!(moves(&file), "a1 b2 c3");
}

/// The notes of the line from `first`, as in `1:Good 3(c3 d4 3:Bad)`.
fn outline(tree: &GameTree, first: NodeId) -> String {
    let comments = tree.comments(first).into_iter().map(|(ply, text)| format!("{ply}:{text}"));
    let variations = tree.variations(first).into_iter().map(|(number, first)| {
        let words = tree.line(first).map(|id| tree[id].step.to_string());
        let words: Vec<_> = words.chain([outline(tree, first)]).collect();
        format!("{number}({})", words.join(" ").trim_end())
    });
    comments.chain(variations).collect::<Vec<_>>().join(" ")
}

fn assert_notes(tree: &str, notes: &str, is_abridged: bool) {
    let game = file(&format!("(;GM[11]SZ[5]{tree})"));
    let found = outline(&game.tree, GameTree::ROOT);
    assert_eq!((found.as_str(), game.is_abridged), (notes, is_abridged), "{tree}");
    assert_eq!(file(&write(&game)), game, "{tree}");
}

#[test]
fn comments_and_variations_are_read_and_saved_again() {
    for (tree, notes) in [
        ("C[Start];C[Before]B[a1];W[b2]C[Two];C[More]", "0:Start 1:Before 2:Two\n\nMore"),
        (";B[a1]C[a\\] b\\\\\r\nnext\\\r\n line]", "1:a] b\\\nnext line"),
        (";B[a1]C[Old];AE[a1]AW[b2];W[c3]", "0:Old"),
        (";B[a1](;W[b2](;B[c3])(;B[d4]C[Or]))(;W[e5])(;W[e4])", "2(e5) 2(e4) 3(d4 3:Or)"),
        ("(;B[a1])(;B[b2](;W[c3])(;W[d4];B[e5]))", "1(b2 c3 2(d4 e5))"),
        (";B[a1](;W[b2])(;C[Why](;W[c3])(;W[d4]))", "1:Why 2(c3) 2(d4)"),
        (";B[a1](;W[b2])(;W[swap-pieces];B[c3])", "2(swap c3)"),
        (";B[a1](;W[swap-sides];W[b2])(;W[c3])", "2(c3)"),
        (";B[a1](;W[b2])(;AW[c3]C[If];W[d4])", "2(set-up d4 0:If)"),
        (";B[a1](;W[b2])(;W[c3]C[Or];AB[d4])", "2(c3 set-up 2:Or)"),
        (";B[a1](;W[resign])(;W[c3];B[resign])", "2(c3 resign)"),
    ] {
        assert_notes(tree, notes, false);
    }
}

#[test]
fn a_file_says_when_notes_were_left_out_of_it() {
    let long = "x".repeat(MAX_COMMENT_BYTES + 1);
    assert_notes(&format!(";B[a1]C[{long}];W[b2]C[Short]"), "2:Short", true);
    assert_notes(";B[a1](;W[b2])(;W[a1])(;W[c3];B[c3])", "2(c3)", true);
    assert_notes(";B[a1](;C[Over])(;W[c3])", "1:Over", true);
    let many = format!("(;B[a1]){}", "(;B[b2])".repeat(MAX_VARIATIONS + 1));
    assert_notes(&many, &["1(b2)"; MAX_VARIATIONS].join(" "), true);

    let passes = ";B[];W[]".repeat(MAX_PLIES / 2);
    let game = file(&format!("(;GM[11]({passes})({passes}))"));
    assert_eq!((game.tree.nodes().len(), game.is_abridged), (MAX_STEPS + 1, true));
}

#[test]
fn a_game_cannot_set_up_stones_without_end() {
    let endless = format!("(;GM[11]{})", ";AB[a1];AE[a1]".repeat(MAX_STEPS));
    assert_eq!(read(endless.as_bytes()).unwrap_err().cause, FullError::Steps.into());
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let text = "From Åse:\r\n(\r\n;GM[11] PB[Åse]\r\n;B [A1]\r\n)\r\n-- \r\n";
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
    };
    let latin1 = text.chars().map(|letter| letter as u8).collect();
    let marked = format!("\u{feff}{text}").into_bytes();
    for bytes in [marked, latin1, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let file = read(&bytes).unwrap();
        assert_eq!((moves(&file).as_str(), file.names[0].as_str()), ("a1", "Åse"));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    for (text, message) in [
        ("a1 b2", "line 1: this is not SGF"),
        ("(;GM[1])", "line 1: GM[1] is another game"),
        ("(;SW[maybe])", "line 1: SW[maybe] says neither on nor off"),
        ("(;SW[off];B[a1];W[swap-pieces])", "line 1: this game has no swap"),
        ("(;\nSZ[9:11])", "line 2: SZ[9:11] is not a square board"),
        ("(;SZ[5]\r\n;B[a1]\r;W[a1])", "line 3: a1 is taken"),
        ("(;SZ[5];B[f1])", "line 1: f1 is off the board"),
        ("(;SZ[5]AB[a6])", "line 1: a6 is off the board"),
        ("(;RU[Dark Hex];B[a1]\n;B[a2])", "line 2: it is the other player's turn"),
        ("(;RU[Dark Hex];B[a1];W[])", "line 1: a dark game has no passes"),
        ("(;B[pass];W[swap])", "line 1: a swap can only answer"),
        ("(;SZ[19]\nKM[6.5];B[pd];W[dp])", "line 2: this looks like Go"),
        ("(;SZ[9];B[ee];W[cc])", "line 1: this looks like Go"),
        ("(;SZ[9]AB[cc][gg];W[ee])", "line 1: this looks like Go"),
        ("(;B[a1];W[a2];B[swap])", "line 1: a swap can only answer"),
        ("(;B[a1];W[resign];B[a2])", "line 1: the game is already over"),
        ("(;RU[Dark Hex];B[a1];AW[a2])", "line 1: stones cannot be set up"),
        ("(;RU[Dark Hex];B[a1];HW[a2])", "line 1: a2 is written as a hit"),
        ("(;RU[Dark Hex];B[a1];W[a1])", "line 1: a1 is taken"),
        ("(;\nC[never\nclosed)", "line 2: the file ends before a closing ]"),
        ("(;B[a1]", "line 1: the file ends before a closing )"),
        ("(;B[a1] oops)", "line 1: unexpected \"oops\""),
        ("(;B[a1])\n(;B[a2])", "line 2: a second game"),
    ] {
        let refusal = read(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{text}: {refusal}");
    }
}

#[test]
fn size_and_depth_are_limited() {
    let nested = |depth| "(;".repeat(depth) + &")".repeat(depth);
    assert!(read(nested(MAX_DEPTH).as_bytes()).is_ok());
    assert_eq!(read(nested(MAX_DEPTH + 1).as_bytes()).unwrap_err().cause, FormatError::TooDeep);
    let padded = |length: usize| "(;)".to_owned() + &" ".repeat(length - 3);
    assert!(read(padded(MAX_BYTES).as_bytes()).is_ok());
    assert_eq!(read(padded(MAX_BYTES + 1).as_bytes()).unwrap_err().cause, FormatError::TooLarge);
}

const PIECES: &str = concat!(
    r"\(;(SZ\[3\]|GM\[11\]|RU\[Dark Hex\]|RU\[Rex\]|SW\[o(n|ff)\]|RE\[[BW]\+[RT]?\]){0,3}",
    r"(;(A|H|P)?[BW]\[([a-d][0-4]|[a-d]{2}|swap|swap-sides|resign|pass|\PC{0,3})\]",
    r"|[()\]\[\\\n]){0,8}\)",
);

/// Nodes of moves, comments and set-ups, followed by variations of the same.
fn tree() -> impl Strategy<Value = String> {
    const NODES: &str = concat!(
        r"(;([BW]\[[a-i][1-9]\]|[BW]\[[a-i][1-9]\]|W\[swap-(sides|pieces)\]|A[BE]\[a1\]|)",
        r"(C\[[a-z \n]{0,4}\])?){1,2}",
    );
    NODES.prop_recursive(3, 12, 3, |inner| {
        (NODES, prop::collection::vec(inner, 1..4))
            .prop_map(|(nodes, trees)| format!("{nodes}({})", trees.join(")(")))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_tree_comes_back_from_its_file_with_the_notes_that_were_kept(tree in tree()) {
        if let Ok(game) = read(format!("(;GM[11]SZ[9]{tree})").as_bytes()) {
            prop_assert_eq!(read(write(&game).as_bytes()), Ok(game));
        }
    }

    #[test]
    fn any_input_is_a_game_that_can_be_saved_or_a_refusal_on_one_of_its_lines(
        bytes in prop_oneof![any::<Vec<u8>>(), PIECES.prop_map(String::into_bytes)],
    ) {
        match read(&bytes) {
            Ok(file) => {
                let again = read(write(&file).as_bytes()).unwrap();
                prop_assert_eq!(again.transcript, file.transcript);
            }
            Err(refusal) => {
                let breaks = bytes.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
                prop_assert!((1..=breaks + 1).contains(&refusal.line));
            }
        }
    }
}
