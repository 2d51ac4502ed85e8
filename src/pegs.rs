//! Codebreaker's colours and faults in each language, for the site and for chat.

use crate::games::codebreaker::review::Mark;
use crate::games::codebreaker::{Answer, BadCode, Colour, Letters, Setup};
use crate::language::{Language, t};

/// Each colour's letter in `language`.
pub fn letters(language: Language) -> Letters {
    let letters: Vec<_> = t!(language, "code-letters").chars().collect();
    letters.try_into().map_or(Letters::ENGLISH, Letters)
}

pub fn colour_name(language: Language, colour: Colour) -> String {
    t!(language, "code-colours").split(", ").nth(colour.index()).unwrap_or_default().to_owned()
}

pub fn answer_in_words(language: Language, answer: Answer) -> String {
    t!(language, "code-answer", black = answer.black, white = answer.white)
}

pub fn explain_code(language: Language, setup: Setup, fault: BadCode) -> String {
    match fault {
        BadCode::Length { wanted, got } => {
            t!(language, "code-bad-length", wanted = wanted, got = got)
        }
        BadCode::UnknownColour(symbol) => {
            let letters = letters(language);
            let known: String = setup.palette().map(|colour| letters.of(colour)).collect();
            let digits: String = setup.palette().map(Colour::digit).collect();
            t!(
                language,
                "code-bad-colour",
                symbol = symbol.to_string(),
                letters = known,
                digits = digits
            )
        }
        BadCode::Repeated(colour) => {
            t!(language, "code-bad-repeat", colour = colour_name(language, colour))
        }
    }
}

pub fn mark_name(language: Language, mark: Mark) -> String {
    match mark {
        Mark::Sound => t!(language, "code-mark-sound"),
        Mark::Inaccuracy => t!(language, "code-mark-inaccuracy"),
        Mark::Mistake => t!(language, "code-mark-mistake"),
        Mark::Blunder => t!(language, "code-mark-blunder"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_language_has_ten_colours_whose_letters_differ_and_stand_in_their_names() {
        for language in Language::ALL {
            let letters = letters(language);
            assert_eq!(letters.0.iter().collect::<String>(), t!(language, "code-letters"));
            assert_eq!(HashSet::from(letters.0).len(), Colour::COUNT);
            for colour in Setup::BULLS_AND_COWS.palette() {
                let name = colour_name(language, colour).to_uppercase();
                assert!(name.contains(letters.of(colour)), "{name} in {language:?}");
            }
        }
    }
}
