//! Word lists, the words that engines avoid, and definitions.

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{ENGLISH, board, lay, seeded, tiles};
use crate::games::words::definitions::define;
use crate::games::words::generator::{best_plays, each_play};
use crate::games::words::lists::{self, Lists};
use crate::games::words::review::Review;
use crate::games::words::{Board, Effort, Lexicon, Move, TileSet, Words, advice, cgp, gcg};
use crate::games::{Budget, Game, Level, Library};

const NORWEGIAN: TileSet = TileSet::Norwegian;

fn embedded() -> &'static Lists {
    &Library::embedded().word_lists
}

/// Those of `words` that the list has.
fn known(set: TileSet, list: &str, words: &str) -> String {
    let lexicon = lists::read(set, list.as_bytes()).unwrap().lexicon;
    words.split(' ').filter(|word| lexicon.contains(word)).collect::<Vec<_>>().join(" ")
}

#[test]
fn names_and_abbreviations_are_left_out_of_a_spelling_dictionary_but_not_of_a_clubs_list() {
    let list = "hus\nbil\nøy\nsol\nkg\nVM\nFM\nOslo\nkWh";
    let asked = "HUS ØY KG VM FM OSLO KWH";
    assert_eq!(known(NORWEGIAN, list, asked), "HUS ØY");
    assert_eq!(known(NORWEGIAN, &list.to_uppercase(), asked), asked);
    assert_eq!(known(NORWEGIAN, &list.to_lowercase(), asked), asked);
    assert_eq!(known(ENGLISH, "cat\nnth\nParis", "CAT NTH PARIS"), "CAT NTH");
}

#[test]
fn a_letter_with_dots_is_kept_where_a_blank_may_be_it_and_is_never_a_plain_nordic_letter() {
    let list = &format!("müsli\nschäfer\nrösti\n{}", "idé\n".repeat(30));
    let asked = "MÜSLI MUSLI SCHÄFER SCHAFER RÖSTI ROSTI IDE";
    assert_eq!(known(NORWEGIAN, list, asked), "MÜSLI SCHÄFER RÖSTI IDE");
    assert_eq!(known(TileSet::Swedish, list, asked), "MÜSLI SCHÄFER RÖSTI IDE");
    assert_eq!(known(TileSet::Danish, list, asked), "IDE");
    assert_eq!(known(ENGLISH, list, asked), "MUSLI SCHAFER ROSTI IDE");
}

#[test]
fn engines_play_a_blank_as_each_letter_that_has_no_tile() {
    let lexicon = lists::read(NORWEGIAN, "müsli\nschäfer\nrösti".as_bytes()).unwrap().lexicon;
    for (rack, word) in [("ILMS?", "MüSLI"), ("CEFHRS?", "SCHäFER"), ("IRST?", "RöSTI")] {
        let board = Board::new(NORWEGIAN);
        let tiles = NORWEGIAN.read(rack).unwrap();
        let best = best_plays(&lexicon, &board, &tiles)[0].play();
        assert_eq!(board.main_word(&best).spelling(), word);

        let line = format!("{} {rack}/ 0/0 0", cgp::write_rows(&board));
        let position = cgp::position(NORWEGIAN, &line).unwrap();
        let rng = &mut SmallRng::seed_from_u64(1);
        let advice = advice::advise(&position, &lexicon, Effort::UNLIMITED.at_most(50), rng);
        let spells = |play| board.main_word(play).spelling() == word;
        assert!(advice.iter().any(|it| matches!(&it.advised, Move::Play(play) if spells(play))));
    }
}

#[test]
fn a_blank_is_no_letter_of_a_word_even_in_the_largest_alphabet() {
    for set in TileSet::ALL {
        assert_eq!(known(set, "at", "AT ?T ?"), "AT");
    }
}

#[test]
fn a_second_column_gives_definitions() {
    for (line, sense) in [
        ("hus\tbygning, bolig\t12", Some("bygning, bolig")),
        ("hus;bygning; bolig;12", Some("bygning; bolig")),
        ("hus,bygning, bolig", Some("bygning, bolig")),
        (r#""hus","et ""hjem"" å bo i,bolig",12"#, Some(r#"et "hjem" å bo i,bolig"#)),
        ("HUS bygning, bolig", Some("bygning, bolig")),
        ("hus\tførst\nhus\tsiden", Some("først")),
        ("hus\t12", None),
        ("hus\t\tn", None),
        ("hus", None),
    ] {
        let list = lists::read(NORWEGIAN, line.as_bytes()).unwrap();
        assert_eq!(
            (list.lexicon.contains("HUS"), list.glossary.sense("HUS")),
            (true, sense),
            "{line}"
        );
    }
}

#[test]
fn people_may_play_what_engines_keep_away_from() {
    let people = embedded().for_play(ENGLISH);
    let engines = embedded().for_engines(ENGLISH);
    let (people, engines) = people.zip(engines).unwrap();
    for word in ["NAZI", "NAZIS", "FUCK", "FUCKERS", "SHIT", "CUNTS", "RAPIST"] {
        assert!(people.contains(word) && !engines.contains(word), "{word}");
    }
    for word in ["NAZIR", "SHITAKE", "ASSET", "COCKTAIL", "RAPESEED", "TITLE", "PETER"] {
        assert!(engines.contains(word), "{word}");
    }
    let mut own = Lists::default();
    own.supply("own", lists::read(NORWEGIAN, b"hus\nnazistene\nfag").unwrap());
    let has = |lexicon: Option<&Lexicon>| {
        ["NAZISTENE", "FAG"].map(|word| lexicon.unwrap().contains(word))
    };
    assert_eq!(
        [own.for_play(NORWEGIAN), own.for_engines(NORWEGIAN)].map(has),
        [[true, true], [false, true]]
    );
}

#[test]
fn engines_do_not_make_such_a_word_across_their_own_either() {
    let board = board(&["8H HIT"]);
    let makes_it = |lexicon: Option<&Lexicon>| {
        let mut found = Vec::new();
        each_play(lexicon.unwrap(), &board, &tiles("SO"), |play| found.push(play.play()));
        found.contains(&lay(&board, "G8 SO"))
    };
    assert!(makes_it(embedded().for_play(ENGLISH)) && !makes_it(embedded().for_engines(ENGLISH)));
}

#[test]
fn the_review_never_names_such_a_word_and_does_not_call_it_unknown() {
    let review = |line: &str| {
        let file = gcg::read(ENGLISH, line.as_bytes()).unwrap();
        Review::of(&file.transcript, embedded().for_engines(ENGLISH).unwrap()).moves.remove(0)
    };
    assert_eq!(review(">a: AINSZVV 8G IN").rated.unwrap().best.word.to_string(), "8D VIVAS");
    let played = review(">a: AINSZVV 8D NAZIS");
    assert_eq!(
        (played.grade().map(|it| it.name()), played.unknown_words),
        (Some("brilliant"), vec![])
    );
}

#[test]
fn a_definition_is_the_everyday_sense_and_never_an_obscene_one() {
    let sense = |word| define(word).unwrap().sense;
    assert_eq!(sense("HIS"), "belonging to him");
    assert_eq!(define("MEN").unwrap().base.as_deref(), Some("MAN"));
    assert!(sense("PETER").contains("dwindle") && sense("THE").contains("known thing"));
    assert!(sense("AND").contains("joins") && !sense("SCREW").contains("sex"));
    assert!(define("BUILDING").unwrap().base.is_none() && sense("BED").contains("sleep"));
    assert!(sense("TIGERS").contains("cat") && sense("VAN").contains("vehicle"));
    assert_eq!(["FUCK", "TWATS", "SQUAW", "EFF"].map(define), [None, None, None, None]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_list_less_some_words_holds_just_the_rest(
        words in prop::collection::btree_set("[ABC]{2,5}", 1..60),
        patterns in prop::collection::vec("[ABC]{2,4}\\*?", 0..8),
    ) {
        let list = Vec::from_iter(words.iter().cloned()).join("\n");
        let whole = lists::read(ENGLISH, list.as_bytes()).unwrap().lexicon;
        let rest = whole.without(patterns.iter().map(String::as_str));
        let is_taken = |word: &str| patterns.iter().any(|pattern| {
            pattern.strip_suffix('*').map_or(pattern == word, |stem| word.starts_with(stem))
        });
        for word in &words {
            prop_assert_eq!(
                (rest.contains(word), rest.withholds(word)),
                (!is_taken(word), is_taken(word))
            );
        }
        let mut walked = 0;
        rest.each_word(|_| walked += 1);
        prop_assert_eq!(
            [walked, rest.word_count()],
            [words.iter().filter(|word| !is_taken(word)).count(); 2]
        );
    }
}

#[test]
fn the_lower_robots_form_only_everyday_words() {
    let library = Library::embedded();
    let everyday = library.word_lists.everyday(ENGLISH).unwrap();
    assert!(everyday.contains("HORSE") && !everyday.contains("QAT") && !everyday.contains("ASS"));
    let transcript = super::play_out(ENGLISH, 2, 1, |view, rng| {
        let level = [Level::Low, Level::Middle][view.turns.len() % 2];
        let chosen = Words::robot(view, level, library, Budget::UNLIMITED, rng);
        if let Move::Play(play) = &chosen {
            assert_eq!(everyday.unknown_words(&view.board, play), [""; 0]);
        }
        chosen
    });
    assert!(transcript.scores()[0] > 100 && transcript.winners() == [1]);
}
