//! Questions about what a solver does next. Each is read off its real trace, and answered with a cell.

mod fewest;
mod quiz;
mod reach;

use crate::algorithm::Algorithm;
pub use quiz::{Question, Quiz};

const MOST_QUESTIONS: usize = 4;
/// Working out a question can read the whole array, so a long run offers only a spread of its steps.
const MOST_CANDIDATES: usize = 48;

fn spread<T>(items: impl ExactSizeIterator<Item = T>, most: usize) -> impl Iterator<Item = T> {
    let stride = items.len().div_ceil(most).max(1);
    items.step_by(stride)
}

/// There is always one. Stored answers are counted by position, so short runs keep their questions.
pub fn questions(algorithm: Algorithm, quiz: &Quiz) -> Vec<Question> {
    let trace = &quiz.trace;
    let starts = [trace.chapters(), &[trace.length() - 1]].concat();
    let chapters = spread(starts.windows(2).map(|pair| (pair[0], pair[1] - 1)), MOST_CANDIDATES);
    let all: Vec<Question> = match algorithm {
        Algorithm::Greedy => {
            let steps = spread(1..trace.length() - 1, MOST_CANDIDATES);
            steps.filter_map(|step| quiz.frontier(step)).collect()
        }
        Algorithm::Goal => chapters.map(|(first, last)| quiz.next_goal(first, last)).collect(),
        Algorithm::Dp => chapters.filter_map(|(first, last)| quiz.source(first, last)).collect(),
        Algorithm::Queue => chapters.filter_map(|(first, last)| quiz.tail(first, last)).collect(),
        Algorithm::Bfs => {
            chapters.filter_map(|(first, last)| quiz.level(first, last, "nextMax")).collect()
        }
        Algorithm::Sweep => {
            chapters.filter_map(|(first, last)| quiz.level(first - 1, last, "farthest")).collect()
        }
    };
    if all.is_empty() {
        vec![quiz.ending()]
    } else {
        spread(all.into_iter(), MOST_QUESTIONS).collect()
    }
}

#[cfg(all(test, feature = "site"))]
mod tests {
    use super::*;
    use crate::engine::scene::Window;
    use crate::exercises::rounds::exercise;
    use crate::problems::forward::samples::{every_array, generate};

    fn quiz(algorithm: Algorithm, nums: &[u32]) -> Quiz {
        Quiz { trace: crate::trace(algorithm, nums).unwrap(), nums: nums.to_vec() }
    }

    fn right_cells(algorithm: Algorithm, nums: &[u32]) -> Vec<Vec<usize>> {
        let questions = questions(algorithm, &quiz(algorithm, nums));
        questions.into_iter().map(|question| question.right.collect()).collect()
    }

    fn answers(algorithm: Algorithm) -> Vec<Vec<usize>> {
        right_cells(algorithm, &[2, 3, 1, 1, 2, 0, 0])
    }

    #[test]
    fn right_answers_match_those_worked_out_separately() {
        assert_eq!(answers(Algorithm::Greedy), [[2], [4], [6]]);
        assert_eq!(answers(Algorithm::Goal), [[4], [2], [0]]);
        assert_eq!(answers(Algorithm::Bfs), [[2], [4], [6]]);
        assert_eq!(answers(Algorithm::Sweep), [[2], [4], [6]]);
        assert_eq!(answers(Algorithm::Queue), [[2], [4], [6]]);
        assert_eq!(answers(Algorithm::Dp), [vec![0], vec![1, 2], vec![4]]);
    }

    #[test]
    fn the_dp_accepts_every_cell_that_its_question_allows() {
        // Index 3 holds 0, but `longest[3]` is 5 and `dp[3]` is 1.
        assert_eq!(right_cells(Algorithm::Dp, &exercise(1, 6))[1], [1, 2, 3]);
    }

    #[test]
    fn the_dp_asks_with_every_earlier_cell_settled_and_its_own_unknown() {
        let quiz = quiz(Algorithm::Dp, &[2, 3, 1, 1, 4]);
        let scene =
            quiz.scene(&questions(Algorithm::Dp, &quiz)[0], false, Window::DEFAULT).unwrap();
        assert_eq!(scene.rows[1].values, ["0", "1", "?", "∞", "∞"]);
        assert_eq!(scene.bands.last().unwrap().last, 1);
    }

    #[test]
    fn every_exercise_has_questions_of_its_own_for_every_solver() {
        for (seed, round) in (0..20).flat_map(|seed| (1..9).map(move |round| (seed, round))) {
            for &algorithm in Algorithm::ALL {
                let quiz = quiz(algorithm, &exercise(seed, round));
                let first = &questions(algorithm, &quiz)[0];
                assert_ne!(first.prompt, quiz.ending().prompt, "{algorithm:?} {seed} {round}");
            }
        }
    }

    #[test]
    fn any_array_has_questions_that_can_be_drawn_and_answered() {
        let long = ["ones", "leap", "blocked", "zeros"].map(|id| generate(id, 2000, 1));
        for nums in (1..=4).flat_map(|length| every_array(length, 3)).chain(long) {
            for &algorithm in Algorithm::ALL {
                let quiz = quiz(algorithm, &nums);
                let questions = questions(algorithm, &quiz);
                for question in &questions {
                    let scene = quiz.scene(question, false, Window::DEFAULT).unwrap();
                    assert!(scene.arcs.is_empty() && scene.values.len() <= Window::DEFAULT.cells);
                    assert!(*question.right.end() < nums.len(), "{algorithm:?} on {nums:?}");
                    let ruling = quiz.ruling(question, *question.right.start());
                    assert!(ruling.starts_with("Right."), "{algorithm:?} on {nums:?}");
                }
                let count = questions.len();
                assert!((1..=MOST_QUESTIONS).contains(&count), "{algorithm:?} on {nums:?}");
            }
        }
    }
}
