//! Codebreaker's colours, marks and input errors in each language.

use std::sync::OnceLock;

use crate::games::codebreaker::review::Mark;
use crate::games::codebreaker::{Answer, CodeError, Colour, Letters, Setup};
use crate::wording::{Language, t};

/// A language's colour letters and colour names. Cached, since a board needs them for every peg.
fn colours(language: Language) -> &'static (Letters, Vec<String>) {
    static READ: [OnceLock<(Letters, Vec<String>)>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    READ[language as usize].get_or_init(|| {
        let letters: Vec<_> = t!(language, "code-letters").chars().collect();
        let names = t!(language, "code-colours").split(", ").map(str::to_owned).collect();
        (letters.try_into().map_or(Letters::ENGLISH, Letters), names)
    })
}

/// The letters by which colours are typed and shown in `language`.
pub fn letters(language: Language) -> Letters {
    colours(language).0
}

pub fn colour_name(language: Language, colour: Colour) -> &'static str {
    colours(language).1.get(colour.index()).map_or("", String::as_str)
}

pub fn answer_in_words(language: Language, answer: Answer) -> String {
    t!(language, "code-answer", black = answer.black, white = answer.white)
}

/// Tells the player why what they typed is not a code of this `setup`.
pub fn explain_code(language: Language, setup: Setup, error: CodeError) -> String {
    match error {
        CodeError::Length { wanted, got } => {
            t!(language, "code-bad-length", wanted = wanted, got = got)
        }
        CodeError::UnknownColour(symbol) => {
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
        CodeError::Repeated(colour) => {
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
