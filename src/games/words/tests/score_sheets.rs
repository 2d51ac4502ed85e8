//! GCG as people type it in from score sheets, and as other programs need it.

use super::files::GAME;
use super::{ENGLISH, lexicon};
use crate::games::words::gcg::{self, DoubtKind, File, FormatError, ReadError};
use crate::games::words::review::Review;
use crate::games::words::{PlacementError, TileSet, TurnAction};

const OPENING: &str = "#player1 ann Ann\n#player2 bo Bo\n>ann: ADEGHMO 8G DOG +10 10\n";

fn refusal(text: &str) -> ReadError {
    gcg::read(ENGLISH, text.as_bytes()).unwrap_err()
}

/// The file, which must come back the same from its own export, doubts and all.
fn read(text: &str) -> File {
    let file = gcg::read(ENGLISH, text.as_bytes()).unwrap();
    assert_eq!(gcg::read(ENGLISH, gcg::write(&file).as_bytes()).as_ref(), Ok(&file), "{text}");
    file
}

fn after_opening(lines: &str) -> File {
    read(&format!("{OPENING}{lines}"))
}

fn doubts(file: &File) -> Vec<(usize, DoubtKind, String)> {
    file.doubts().into_iter().map(|doubt| (doubt.turn, doubt.part, doubt.written)).collect()
}

#[test]
fn a_slip_that_leaves_the_board_certain_is_mended_and_noted() {
    for (line, score, part, written) in [
        (">bo: AEINORU 8G ...S +6 6", 6, DoubtKind::Rack, "AEINORU"),
        (">bo: AEINORSU 8G ...S +6 6", 6, DoubtKind::Rack, "AEINORSU"),
        (">bo: AEIN0RS 8G ...S +6 6", 6, DoubtKind::Rack, "AEIN0RS"),
        (">bo: AEINSZZ 8G ...S +6 6", 6, DoubtKind::Rack, "AEINSZZ"),
        (">bo: AEINORS -QU +0 0", 0, DoubtKind::Rack, "AEINORS"),
        (">bo: AEINORS -A,E +0 0", 0, DoubtKind::Tiles, "A,E"),
        (">bo: (A/E) +4 4", 4, DoubtKind::Tiles, "A/E"),
        (">bo: AEINORS 8G ...S +6 16", 6, DoubtKind::Total, "16"),
        (">bo: AEINORS 8G ...S +16 6", 6, DoubtKind::Score, "+16"),
        (">bo: AEINORS 8G ...S +six", 6, DoubtKind::Score, "+six"),
        (">bo: AEINORS (challenge) +S 5", 5, DoubtKind::Score, "+S"),
        (">bo: AEINORS 8G ...S +8 8", 8, DoubtKind::Count, "8"),
    ] {
        let file = after_opening(line);
        assert_eq!(file.transcript.scores(), [10, score], "{line}");
        assert_eq!(doubts(&file), [(1, part, written.into())], "{line}");
        let review = Review::of(&file.transcript, lexicon());
        assert!(part != DoubtKind::Rack || review.moves[1].grade().is_none(), "{line}");
    }
    assert_eq!(doubts(&read(GAME)), [(8, DoubtKind::Count, "7".into())], "MOb alone is miscounted");
}

#[test]
fn a_wrong_total_is_noted_once_whether_or_not_the_next_carries_it_on() {
    for total in [17, 27] {
        let file = after_opening(&format!(
            ">bo: - +0 0\n>ann: 8G ...S +6 26\n>bo: - +0 0\n>ann: (challenge) +1 {total}"
        ));
        assert_eq!(file.transcript.scores(), [17, 0]);
        assert_eq!(doubts(&file), [(2, DoubtKind::Total, "26".into())]);
    }
}

#[test]
fn what_leaves_the_board_in_doubt_is_refused() {
    for (lines, line, cause) in [
        (
            ">bo: - +0 0\n>bo: - +0 0\n>ann: - +0 16",
            6,
            FormatError::MissingPlay { written: 16, sum: 10 },
        ),
        (">bo: AEINORS DOGS +6 6", 4, FormatError::InvalidMove),
        (">bo: AEINORS 8G DOGE S +7 7", 4, FormatError::InvalidMove),
        (">bo: AEINORS 8Z DOGS +6 6", 4, FormatError::InvalidMove),
        (">bo: AEINORS 8G DOG5 +6 6", 4, PlacementError::NoSuchLetter('5').into()),
        (">bo: AEINORS @1 +6\n>ann: - +0 10", 4, FormatError::InvalidMove),
    ] {
        assert_eq!(refusal(&format!("{OPENING}{lines}")), ReadError { line, cause }, "{lines}");
    }
}

#[test]
fn a_last_line_that_holds_no_move_is_left_out() {
    let file = after_opening(">bo: AEINORS @-1 dog +10\n#note Bo gave up\n");
    assert_eq!(file.transcript, read(OPENING).transcript);
    assert_eq!(doubts(&file), [(0, DoubtKind::Line, ">bo: AEINORS @-1 dog +10".into())]);
}

#[test]
fn a_rack_with_more_tiles_than_the_player_had_left_is_unknown() {
    let mut transcript = super::robot_game(1, [crate::games::Level::Middle; 2]);
    let short = |snapshot: &crate::games::words::TurnSnapshot| {
        snapshot.turn.action.is_move() && snapshot.held < 7
    };
    let (turn, _) =
        transcript.snapshots().enumerate().find(|(_, snapshot)| short(snapshot)).unwrap();
    let rack = &mut transcript.turns[turn].rack;
    *rack = rack.with(&super::tiles("E"));
    let written = rack.to_string();
    let file = read(&gcg::write(&File::new(transcript, vec!["Ann".into(), "Bo".into()])));
    assert_eq!(doubts(&file), [(turn, DoubtKind::Rack, written)]);
    assert!(file.transcript.turns[turn].rack.is_empty());
}

#[test]
fn players_are_told_apart_however_the_file_names_them() {
    let lines = ">bo: 8G ...S +6 6\n>ann: G8 .O +3 13\n>ann: -- -3 10\n>bo: (time) -10 -4\n";
    let game = format!("{OPENING}{lines}");
    let late = game.replace("#player2 bo Bo\n", "") + "#player2 bo Bo\n";
    let twins = game.replace(" ann ", " x ").replace(" bo ", " x ");
    let twins = twins.replace(">ann", ">x").replace(">bo", ">x");
    for text in [game.replace(">bo", ">BO"), game.replace("#player2 bo", "#player2 b"), late, twins]
    {
        assert_eq!(read(&text), read(&game), "{text}");
    }
    for (from, to, nick) in
        [(">ann: G8", ">anne: G8", "anne"), (">ann: -- -3 10", ">bo: -- -3", "bo")]
    {
        let file = read(&game.replace(from, to));
        assert_eq!(file.transcript, read(&game).transcript);
        assert_eq!(doubts(&file), [(2, DoubtKind::Player, nick.into())]);
    }
}

#[test]
fn a_slip_in_the_second_player_line_does_not_lose_the_game() {
    let game = format!("{}>Bo: 8G ...S +6 6\n", OPENING.replace("bo Bo", "Bo Bo Ek"));
    assert_eq!(read(&game.replace("#player2", "#player1")), read(&game));

    let file = read(&game.replace("#player2 Bo", "#player2 ann"));
    assert_eq!(file.transcript, read(&game).transcript);
    assert_eq!(doubts(&file), [(1, DoubtKind::Player, "Bo".into())]);

    let again = format!("#player1 cy Cy\n#player2 di Di\n{game}");
    assert_eq!(refusal(&again), ReadError { line: 3, cause: FormatError::SecondGame });
}

#[test]
fn other_ways_to_write_a_line_raise_no_doubt() {
    for (written, plain) in [
        (">bo: AEINORS -0 +0 0", ">bo: AEINORS - +0 0"),
        (">bo: AEINORS –AE +0 0", ">bo: AEINORS -AE +0 0"),
        (">ann: ADEGHMO — −10 0", ">ann: ADEGHMO -- -10 0"),
        (">ann: UNKNOWN (challenge) +5 15", ">ann: (challenge) +5 15"),
        (">bo: O?I (IO?) +-2 -2", ">bo: (IO?) -2 -2"),
    ] {
        assert_eq!(after_opening(written), after_opening(plain), "{written}");
    }
}

#[test]
fn exports_hold_only_lines_that_macondo_and_quackle_read_as_we_mean_them() {
    for (line, exported) in [
        (">ann: (challenge) +0", ">Ann: UNKNOWN (challenge) +0 10\n"),
        (">ann: (time) -20", ">Ann: UNKNOWN (time) -20 -10\n"),
        (">ann: EH (IO) +2", ">Ann:  (IO) +2 12\n"),
        (">bo: (IO) -2", " >Bo: IO (IO) -2 -2\n"),
        (">bo: ? (?) +0", " >Bo: ? (?) -0 0\n"),
        (">bo: () +4", ">Bo:  (?) +4 4\n#note rack-as-known \n"),
        (">bo: (A/E) -2", " >Bo: ? (?) -2 -2\n#note rack-as-known \n#note in-doubt tiles A/E\n"),
        (">bo: 8G ...S", ">Bo: S 8G ...S +6 6\n#note rack-as-known \n"),
        (">bo: AEIOU 8G ...S", ">Bo: S 8G ...S +6 6\n#note rack-as-known AEIOU\n"),
        (">bo: -2", ">Bo: AA -2 +0 0\n#note rack-as-known \n"),
        (">bo: -", ">Bo: A - +0 0\n#note rack-as-known \n"),
    ] {
        let text = gcg::write(&after_opening(line));
        let own_lines = text.split("#note only-for Quackle").next().unwrap();
        assert_eq!(own_lines.split_once("+10 10\n").unwrap().1, exported, "{line}");
    }
}

/// Quackle reads each of these exports to the game's own scores.
#[test]
fn an_export_corrects_the_scores_that_quackle_and_macondo_would_count() {
    let answer = ">bo: AEINORS 8G ...S +6 6\n";
    let passes = ">ann: ADEGHMO - +0 10\n>bo: AEINOR? -A +0 6\n".repeat(3);
    for (ending, scores, exported) in [
        (
            ">bo: (challenge) +5\n>bo: (IO) +2\n>ann: (IO) -2\n>ann: (time) -10".to_owned(),
            [-2, 13],
            ">Bo: UNKNOWN (challenge) +5 11\n#note only-for Quackle\n>Bo: UNKNOWN (challenge) +7\n \
             >Bo:  (IO) +2 13\n >Ann: IO (IO) -2 8\n>Ann: UNKNOWN (time) -10 -2\n\
             #note only-for Quackle\n>Ann: (IO) -12\n",
        ),
        (
            format!("{passes}>ann: (ADEGHMO) -14\n>bo: (EINORT?) -6"),
            [-4, 0],
            "#note only-for Quackle\n#rack1 ADEGHMO\n >Ann: ADEGHMO (ADEGHMO) -14 -4\n \
             >Bo: EINORT? (EINORT?) -6 0\n#note only-for Quackle\n>Bo: (EINORT?) -6\n",
        ),
        (
            ">ann: (challenge) -10 0\n>ann: ADEGHMO G8 .O +4 4".to_owned(),
            [4, 6],
            "#note challenge-penalty Ann -10\n>Ann: ADEGHMO G8 .O +4 14\n#note only-for Quackle\n\
             >Ann: UNKNOWN (challenge) -10\n#note only-for macondo\n >Ann: (time) -10 4\n",
        ),
    ] {
        let file = after_opening(&format!("{answer}{ending}"));
        let text = gcg::write(&file);
        assert!(text.ends_with(exported), "{text}");
        assert_eq!((file.transcript.scores(), doubts(&file)), (scores.to_vec(), vec![]));
        assert_eq!(read(&text), file);
    }
}

#[test]
fn a_norwegian_blank_may_be_any_letter_that_macondo_and_quackle_allow() {
    let text = "#lexicon NSF23\n>a: ??ILMS 8D MüSLI +10\n>b: ?L D8 .öL\n>a: ?R F6 Rä.";
    let transcript = read(text).transcript;
    assert_eq!((transcript.set, transcript.scores()), (TileSet::Norwegian, vec![14, 3]));
    assert!(transcript.turns.iter().all(|turn| matches!(turn.action, TurnAction::Play(_))));
}

#[test]
fn a_word_that_is_typed_all_in_small_letters_is_no_row_of_blanks() {
    let file =
        read(">ann: acdehmt 8g cat +10 10\n>bo: AEINORS 8G ...s +6 6\n>ann: DEHM? J8 .o +1 11");
    assert_eq!((doubts(&file), file.transcript.scores()), (vec![], vec![11, 6]));
}
