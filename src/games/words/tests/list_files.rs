//! The files that operators give as word lists, and the lists that games name.

use super::{ENGLISH, lexicon};
use crate::games::words::cgp::{self, CgpError};
use crate::games::words::gcg::{self, FormatError};
use crate::games::words::lists::{self, ListError, WordList};
use crate::games::words::review::{PointsNote, Review};
use crate::games::words::study::StudiedMove;
use crate::games::words::{Effort, TileSet, TurnAction};

const NORWEGIAN: TileSet = TileSet::Norwegian;

fn list(set: TileSet, text: &str) -> WordList {
    lists::read(set, text.as_bytes()).unwrap()
}

fn refusal(set: TileSet, file: &[u8]) -> String {
    lists::read(set, file).err().expect("it is refused").to_string()
}

#[test]
fn every_line_is_counted_as_kept_or_as_dropped_for_its_reason() {
    let text = "# Klubbens liste\r\nhus\r\nbil 12\r\n\r\nsol\r\nå\r\nOslo\r\nkg\r\ne-post\r\n\
                þing\r\nad hoc\r\nkm/t\r\n";
    assert_eq!(
        list(NORWEGIAN, text).tally.to_string(),
        "kept 3 of 10 lines; dropped 7: 1 not of 2 to 15 letters (line 6: \"å\"), \
         1 with a capital, 1 abbreviated, 1 with punctuation (line 9: \"e-post\"), \
         1 with a letter that the tiles lack (line 10: \"þing\"), \
         1 with hunspell flags (line 12: \"km/t\"), \
         1 with no single word in the first column (line 11: \"ad hoc\")"
    );
    assert_eq!(list(ENGLISH, "CAT\n").tally.to_string(), "kept 1 of 1 lines; dropped 0");
}

#[test]
fn a_file_that_is_no_plain_list_is_refused_with_the_cause_and_the_remedy() {
    let wide: Vec<_> = "cat\ncoat\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let swapped = "definition,word\na small animal,cat\nan outer garment,coat\na tortilla,taco\n";
    for (file, causes) in [
        ("4\ncat/SM\ncoat/SMDG\ntaco/SM\nate\n".as_bytes(), ["hunspell", "3 of 5", "unmunch"]),
        (swapped.as_bytes(), ["3 of 4 lines", "line 2: \"a small", "put the word first"]),
        (b"1,cat\n2,coat\n3,taco\n", ["3 of 3 lines", "line 1", "put the word first"]),
        ("hus\nbil\nøl\nbær\nsjø\n".as_bytes(), ["english tiles lack", "line 3", "nb=FILE"]),
        (b"\x02\0\x40\0\ncat\n\x07\0\0\x01\nat\n", ["binary", ".kwg", "one a line"]),
        (&wide, ["UTF-16", "byte-order mark", "UTF-8"]),
    ] {
        let said = refusal(ENGLISH, file);
        assert!(causes.iter().all(|cause| said.contains(cause)), "{said}");
    }
    assert_eq!(lists::read(ENGLISH, b"\n# nothing\n").err(), Some(ListError::Empty(ENGLISH)));
}

#[test]
fn a_spelling_dictionary_is_not_refused_for_its_names_and_possessives() {
    let text = "Ann\nAnn's\nBo's\ncat\ncat's\ncats\ncoat's\ndog's\ncounterrevolutionary\n";
    assert_eq!(list(ENGLISH, text).lexicon.word_count(), 2);
}

#[test]
fn a_letter_whose_capital_is_two_letters_is_spelled_with_both() {
    let lexicon = list(ENGLISH, "ﬁsh\nstraße").lexicon;
    assert!(lexicon.contains("FISH") && lexicon.contains("STRASSE"));
}

#[test]
fn the_mark_after_a_word_is_no_part_of_it() {
    let marked = list(ENGLISH, "CAT\nZO#\nOK+\nQI#+\tlife force\nEW$ an interjection\n");
    assert!(["CAT", "ZO", "OK", "QI", "EW"].iter().all(|word| marked.lexicon.contains(word)));
    let senses = ["QI", "EW"].map(|word| marked.glossary.sense(word));
    assert_eq!(senses, [Some("life force"), Some("an interjection")]);
}

#[test]
fn a_link_in_zyzzyvas_definitions_gives_the_sense_that_it_leads_to() {
    let text = "CAT to hoist an anchor [v CATTED, CATTING] / a small furry animal [n -S]\n\
                CATS <cat=n> [n]\nMOG {cat=n} [n -S]\nMOGS <mog=n> [n]\nCATTED <cat=v> [v]\n\
                KIT a young {cat=n}, or a fox [n -S]\nAA <bb=n> [n]\nBB <aa=n> [n]\n\
                DOGS <dog=n> [n]\nLESS written < [in sums], as in 1=1\n";
    let glossary = list(ENGLISH, text).glossary;
    for (word, sense) in [
        ("CAT", Some("to hoist an anchor / a small furry animal")),
        ("CATS", Some("a small furry animal")),
        ("MOG", Some("a small furry animal")),
        ("MOGS", Some("a small furry animal")),
        ("CATTED", Some("to hoist an anchor")),
        ("KIT", Some("a young cat, or a fox")),
        ("AA", None),
        ("DOGS", None),
        ("LESS", Some("written < [in sums], as in 1=1")),
    ] {
        assert_eq!(glossary.sense(word), sense, "{word}");
    }
}

#[test]
fn abbreviations_with_a_vowel_are_left_out_of_a_dictionary_but_not_of_a_clubs_list() {
    let text = "ca\nosv\npga\ninkl\nårh\nhus\nnov\nOslo";
    let dictionary = list(NORWEGIAN, text).lexicon;
    assert!(dictionary.word_count() == 2 && dictionary.contains("NOV"));
    assert!(list(NORWEGIAN, &text.to_uppercase()).lexicon.contains("CA"));
    assert!(!list(TileSet::Danish, "edb\nhus\nOslo").lexicon.contains("EDB"));
}

#[test]
fn a_game_or_a_position_has_the_tiles_of_its_lexicon_and_another_languages_is_refused() {
    let game = |set, header: &str| {
        let text = format!("{header}\n>a: AEIKOST 8H OST +6 6\n");
        gcg::read(set, text.as_bytes()).map(|file| file.transcript.set).map_err(|it| it.cause)
    };
    let position = |set, options: &str| {
        let line = format!("{} AEIKOST/ 0/0 0 {options}", ["15"; 15].join("/"));
        cgp::read(set, &line).map(|(board, _)| board.set())
    };
    for name in ["FRA24", "ODS8", "RD28", "Deutsch", "OSPS49", "FISE2", "DISC2"] {
        let header = format!("#lexicon {name}");
        assert_eq!(game(ENGLISH, &header), Err(FormatError::OtherGame(name.into())));
        let refused = Err(CgpError::OtherLanguage(name.into()));
        assert_eq!(position(ENGLISH, &format!("lex {name};")), refused);
    }
    let swedish = TileSet::Swedish;
    for (name, set) in [("CSW21", ENGLISH), ("nsf23", NORWEGIAN), ("Francis-club", swedish)] {
        assert_eq!(game(swedish, &format!("#lexicon {name}")), Ok(set));
        assert_eq!(position(swedish, &format!("lex {name};")), Ok(set));
    }
    assert_eq!(game(ENGLISH, "#tile-distribution swedish\n#lexicon NWL23"), Ok(swedish));
    assert_eq!(position(ENGLISH, "ld swedish; lex NWL23;"), Ok(swedish));
}

#[test]
fn a_game_that_names_no_lexicon_is_doubted_if_most_of_its_words_are_unknown() {
    let is_doubted = |words: [&str; 6]| {
        let lines = ["8H", "H8", "12H", "L8", "8D", "D8"].into_iter().zip(words);
        let text: String = lines.map(|(start, word)| format!(">a: {start} {word}\n")).collect();
        let game = gcg::read(ENGLISH, text.as_bytes()).unwrap().transcript;
        Review::of(&game, lexicon()).is_mostly_unknown()
    };
    assert!(is_doubted(["SOEUR", ".AVON", ".AGER", ".OUE.", "AVEC.....", ".VEC"]));
    assert!(!is_doubted(["SOLAR", ".AVON", ".AGER", ".IVE.", "ANTI.....", ".VEC"]));
}

#[test]
fn a_turn_that_macondo_notes_as_lost_to_a_challenge_has_no_grade() {
    let text = ">a: ACDEHMT 8G CAT +10 10\n>b: AEINRST - +0 0\n#note #unsuccessful-challenge\n";
    let game = gcg::read(ENGLISH, text.as_bytes()).unwrap().transcript;
    assert_eq!(game.turns[1].action, TurnAction::LostChallenge);
    let review = Review::of(&game, lexicon());
    assert_eq!((review.moves[1].grade(), review.brilliance(1)), (None, None));
    assert_eq!(review.moves[1].points_note, PointsNote::LostChallenge);
    assert!(StudiedMove::of(&game, 1, lexicon(), Effort::UNLIMITED).is_none());
}
