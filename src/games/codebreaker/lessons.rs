//! The course: a drill for each lesson, from reading an answer to the guess that cannot win.

use super::drill::Drill;

/// Each lesson's name, and its drill as that is written.
const LESSONS: [(&str, &str); 8] = [
    ("no-keys", "2x3-fit-12.0.0"),
    ("white-keys", "2x3-fit-12.0.2"),
    ("black-keys", "2x3-fit-11.1.0-12.1.0"),
    ("counting", "4x6-fit-1111.2.0-2222.2.0-1122.0.4"),
    ("every-row", "4x6-fit-1122.0.0-3344.2.0-3556.0.3-4535.1.3"),
    ("opening", "4x6-best"),
    ("splitting", "3x4-best-112.1.0"),
    ("cannot-win", "4x6-best-1235.3.0-1236.3.0"),
];

/// The drill of the lesson with this name.
pub fn drill(name: &str) -> Option<Drill> {
    LESSONS.iter().find(|(own, _)| *own == name)?.1.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Budget;
    use crate::games::codebreaker::review::GuessReview;
    use crate::games::codebreaker::{Knowledge, engine};

    /// The engine's review of every guess that the lesson takes as right.
    fn right_answers(name: &str) -> Vec<GuessReview> {
        let drill = drill(name).unwrap();
        let all = engine::few_possible(&Knowledge::after(drill.known.setup, &[]), usize::MAX);
        let review = |guess| drill.review(guess, None, Budget::UNLIMITED).unwrap();
        all.into_iter().map(review).filter(|review| !review.is_mistake()).collect()
    }

    #[test]
    fn each_lesson_on_reading_answers_has_one_right_code() {
        let codes = ["33", "21", "13", "2211", "5345"];
        for ((name, _), code) in LESSONS.into_iter().zip(codes) {
            let right = right_answers(name);
            let right: Vec<_> = right.iter().map(|it| it.turn.row.guess.to_string()).collect();
            assert_eq!(right, [code], "{name}");
        }
    }

    #[test]
    fn an_opening_needs_several_colours() {
        let drill = drill("opening").unwrap();
        let is_right = |digits: &str| {
            let guess = digits.to_owned().try_into().unwrap();
            !drill.review(guess, None, Budget::UNLIMITED).unwrap().is_mistake()
        };
        let openings = ["1111", "1112", "1122", "1123", "1234"];
        assert_eq!(openings.map(is_right), [false, false, true, true, true]);
    }

    #[test]
    fn a_guess_can_fit_the_rows_and_still_split_them_badly() {
        let drill = drill("splitting").unwrap();
        let right = right_answers("splitting");
        let fitting = right.iter().filter(|review| review.could_win).count();
        assert!(0 < fitting && fitting < engine::count_possible(&drill.known));
    }

    #[test]
    fn in_the_last_lesson_only_a_guess_that_cannot_win_is_right() {
        let right = right_answers("cannot-win");
        assert!(right.iter().any(GuessReview::is_best));
        assert!(right.iter().all(|review| !review.could_win));
    }
}
