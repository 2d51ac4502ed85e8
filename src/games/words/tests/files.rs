//! GCG, CGP, word lists and definitions.

use proptest::prelude::*;

use super::{ENGLISH, lexicon, robot_game, seeded};
use crate::games::Level;
use crate::games::words::definitions::define;
use crate::games::words::gcg::{self, FormatError, ReadError};
use crate::games::words::review::Review;
use crate::games::words::{PlacementError, Tile, TileSet, TurnAction, cgp, lists};

pub const GAME: &str = include_str!("../../../../tests/data/word-game.gcg");

fn read(text: &str) -> Result<gcg::File, ReadError> {
    gcg::read(ENGLISH, text.as_bytes())
}

/// `text` as different editors and systems save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let wide = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    vec![
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{FEFF}{}", text.trim_end()).into(),
        text.replace(' ', " \t\u{A0}").replace('\n', " \n\n  ").into(),
        text.chars().map(|symbol| symbol as u8).collect(),
        wide(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        wide(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
    ]
}

#[test]
fn a_game_reads_the_same_however_it_was_saved() {
    let file = read(GAME).unwrap();
    assert_eq!((file.transcript.scores(), &file.names[0][..]), (vec![66, 6], "Zoë Ås"));
    assert!(matches!(file.transcript.turns[2].action, TurnAction::Withdrawn(_)));
    for bytes in savings(GAME) {
        assert_eq!(gcg::read(ENGLISH, &bytes).as_ref(), Ok(&file));
    }
}

#[test]
fn what_is_written_reads_back_as_the_same_game() {
    let names = vec!["A: B".to_owned(), "A; B".to_owned()];
    let played = (0..5)
        .map(|seed| gcg::File::new(robot_game(seed, [Level::Low, Level::Top]), names.clone()));
    let left = read("#tile-distribution norwegian\n>a: ÆRE 8H ÆRE +16 16\n#forfeit b timed-out\n")
        .unwrap();
    for file in played.chain([read(GAME).unwrap(), left]) {
        assert_eq!(read(&gcg::write(&file)), Ok(file));
    }
}

#[test]
fn a_player_with_no_printable_name_gets_one_that_survives_an_export() {
    let file = read("#player1 a Ann\n#player2\n#player3 c \u{1}\n").unwrap();
    assert_eq!(file.names, ["Ann", "?", "c"]);
    assert_eq!(read(&gcg::write(&file)), Ok(file));
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    for (from, to, line, cause) in [
        ("#player2 bo Bo", "bo", 2, FormatError::NotGcg),
        ("#description", "#game-type wordsmog\n#", 3, FormatError::OtherGame("wordsmog".into())),
        ("+14 14", "fourteen", 4, FormatError::InvalidMove),
        (">bo: AFM", ">cy: AFM", 7, FormatError::UnknownPlayer("cy".into())),
        ("H6 FA.M", "A1 FARM", 7, PlacementError::Apart.into()),
        (">bo: -3", ">bo: --", 10, FormatError::NothingToWithdraw),
        (">bo: -3", "#player1 x x\n>bo: -3", 10, FormatError::SecondGame),
    ] {
        assert_eq!(read(&GAME.replacen(from, to, 1)), Err(ReadError { line, cause }), "{to}");
    }
    assert_eq!(read("").unwrap_err().cause, FormatError::NoGame);
    assert_eq!(
        read(&">a: - +0 0\n".repeat(301)).unwrap_err(),
        ReadError { line: 301, cause: FormatError::TooLong }
    );
    assert_eq!(read(&"#".repeat(gcg::MAX_BYTES + 1)).unwrap_err().cause, FormatError::TooLarge);
}

#[test]
fn a_rack_that_cannot_be_right_leaves_its_turn_unrated_and_is_noted() {
    let racks = [("ACHNOST", true), ("ACHNORTS", true), ("HORN???", true), ("ACH_ORT", false)];
    for (rack, is_kept) in racks {
        let file = read(&GAME.replacen("ACHNORT", rack, 1)).unwrap();
        assert_eq!(file.transcript.scores(), [66, 6]);
        assert_eq!(file.transcript.turns[0].has_doubtful_rack(ENGLISH), is_kept);
        assert_eq!(Review::of(&file.transcript, lexicon()).moves[0].grade(), None);
        assert_eq!(read(&gcg::write(&file)), Ok(file));
    }
    let exchange = read(&GAME.replacen("-QW", "-QZ", 1)).unwrap().transcript;
    assert_eq!(exchange.turns.iter().filter(|turn| turn.has_doubtful_rack(ENGLISH)).count(), 1);
}

#[test]
fn totals_and_scores_that_follow_from_the_rest_may_be_left_out() {
    for (from, to) in [
        ("+14 14", "+14"),
        ("HORN +14 14", "HORN"),
        ("+25 39 FARMS", "+25 FARMS"),
        ("-3 +0 9", "-3 +0"),
        ("-QW +0 9", "-QW"),
        ("- +0 44", "- +0"),
        ("-- -41 14", "-- +0 14"),
        ("-- -41 14", "-- +41 14"),
        ("-- -41 14", "-- +0"),
        ("-- -41 14", "--"),
    ] {
        assert_eq!(read(&GAME.replacen(from, to, 1)), read(GAME), "{to}");
    }
}

#[test]
fn a_forfeit_is_written_as_a_note_and_other_notes_are_only_notes() {
    let left = read(&format!("{GAME}#forfeit bo resigned\n")).unwrap();
    assert!(gcg::write(&left).contains("\n#note forfeit Bo resigned\n"));
    assert_eq!(read(&format!("{GAME}#note forfeit nobody resigned\n")), read(GAME));
}

#[test]
fn a_word_list_is_read_in_any_case_and_encoding() {
    let list = "blåbær\nØL\nKafé\nRØD a colour\nsø\t12\no'clock\nå\nsekstenbokstaver\n";
    for bytes in savings(list) {
        let lexicon = lists::read(TileSet::Norwegian, &bytes).unwrap().lexicon;
        assert!(["BLÅBÆR", "ØL", "KAFE", "RØD", "SØ"].iter().all(|word| lexicon.contains(word)));
        assert_eq!(lexicon.word_count(), 5);
    }
    assert_eq!(lists::read(ENGLISH, b"ad hoc").err(), Some(lists::ListError::Empty(ENGLISH)));
}

#[test]
fn definitions_follow_inflections_and_cover_every_word_of_two_letters() {
    let geese = define("GEESE").unwrap();
    assert_eq!(
        (geese.base.as_deref(), geese.sense),
        (Some("GOOSE"), define("GOOSE").unwrap().sense)
    );
    assert_eq!(define("BAKING").and(define("BAKES")).unwrap().base.as_deref(), Some("BAKE"));
    let bases = ["BIDING", "RATED"].map(|word| define(word).unwrap().base.unwrap());
    assert_eq!(bases, ["BIDE", "RATE"]);
    assert!(define("ZYMURGY").is_some() && define("QANAT").is_none() && define("").is_none());
    assert!(
        lists::english_words()
            .lines()
            .filter(|word| word.len() == 2)
            .all(|word| define(word).is_some())
    );
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    use cgp::CgpError::*;
    let position =
        |row: &str, rest: &str| format!("{}{row}{} {rest}", "15/".repeat(7), "/15".repeat(7));
    for (line, cause) in [
        ("15/15 A/".into(), Rows(2)),
        (position("7AB7", "A/"), RowLength(8)),
        (position("99999999999999999999999", "A/"), RowLength(8)),
        (position("7Ø7", "A/"), NoSuchLetter('Ø')),
        (position("15", ""), NoRack),
        (position("15", "ABCDEFGH/"), LongRack),
        (position("15", "???/"), TooManyBlanks),
        (position("15", "A/ 0/0 0 ld polish;"), NoSuchTileSet("polish".into())),
        (position("15", "A/ 0/0 0 lex CSW21; bb 35;"), OtherRules("bb 35".into())),
        (position("15", "A/ 0/0 0 bb 50;var wordsmog;"), OtherRules("var wordsmog".into())),
    ] {
        assert_eq!(cgp::read(ENGLISH, &line), Err(cause), "{line}");
    }
}

#[test]
fn a_position_to_advise_on_has_its_scores_and_tiles_that_the_set_can_hold() {
    use cgp::CgpError::*;
    let read = |rest: &str| cgp::position(ENGLISH, &format!("{} {rest}", ["15"; 15].join("/")));
    let three = read("AB/ZZZ/ -5/20/30 8 bb 50; var classic;").unwrap();
    assert_eq!(
        (three.score, three.opponents[1].score, three.bag(), three.pass_ends_game),
        (-5, 30, 84, true)
    );
    for (rest, cause) in [
        ("ZZ/", TooManyOf(Tile('Z'))),
        ("/A", Over),
        ("A/ 7", Players),
        ("A/B/C 1/2", Players),
        ("A/ 1/x", NotANumber("x".into())),
    ] {
        assert_eq!(read(rest), Err(cause), "{rest}");
    }
}

/// `text` with a few stretches replaced, so that most of it still reads.
fn damaged(text: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let patch = prop_oneof![
        "[-+>#:?.()/ \n0-9A-Oa-zÅ]{0,4}".prop_map(String::into_bytes),
        any::<[u8; 2]>().prop_map(Vec::from)
    ];
    prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, patch), 1..4).prop_map(
        move |patches| {
            let mut bytes = text.as_bytes().to_vec();
            for (at, length, patch) in patches {
                let at = at.index(bytes.len());
                bytes.splice(at..bytes.len().min(at + length), patch);
            }
            bytes
        },
    )
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn any_file_is_refused_at_one_of_its_lines_or_else_can_be_reviewed_and_written(
        bytes in prop_oneof![4 => damaged(GAME), 1 => any::<Vec<u8>>()],
    ) {
        match gcg::read(ENGLISH, &bytes) {
            Ok(file) => {
                let review = Review::of(&file.transcript, lexicon());
                prop_assert!(review.moves.len() <= file.transcript.turns.len());
                prop_assert_eq!(
                    read(&gcg::write(&file)).map(|again| again.transcript),
                    Ok(file.transcript)
                );
            }
            Err(error) => prop_assert!(error.line <= bytes.len() + 1),
        }
    }

    #[test]
    fn any_position_that_reads_is_written_back_as_the_same_board(
        bytes in prop_oneof![
            4 => damaged("15/15/15/15/15/15/15/5HORnS5/15/15/15/15/15/15/15 AEI?/ 0/0 0"),
            1 => any::<Vec<u8>>()
        ],
    ) {
        if let Ok((board, rack)) = cgp::read(ENGLISH, &String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(
                cgp::read(ENGLISH, &format!("{} {rack}/", cgp::write_rows(&board))),
                Ok((board, rack))
            );
        }
    }
}
