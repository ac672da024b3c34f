//! Questions about what a solver does next. Each is read off its real trace, and answered with a cell.

mod fewest;
mod quiz;
mod reach;

use crate::algorithm::{Algorithm, trace};
use crate::error::Error;
use quiz::{Question, Quiz};

const MOST_QUESTIONS: usize = 4;

pub fn questions(algorithm: Algorithm, nums: &[u32]) -> Result<Vec<Question>, Error> {
    let trace = trace(algorithm, nums)?;
    let quiz = Quiz { nums, frames: trace.frames()? };
    let starts = [trace.chapters(), &[trace.length() - 1]].concat();
    let chapters = starts.windows(2).map(|pair| (pair[0], pair[1] - 1));
    let all: Vec<Question> = match algorithm {
        Algorithm::Greedy => {
            (1..trace.length() - 1).filter_map(|step| quiz.frontier(step)).collect()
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
    let stride = all.len().div_ceil(MOST_QUESTIONS).max(1);
    Ok(all.into_iter().step_by(stride).collect())
}

#[cfg(all(test, feature = "site"))]
mod tests {
    use super::*;
    use crate::exercises::rounds::exercise;

    fn answers(algorithm: Algorithm) -> Vec<Vec<usize>> {
        let questions = questions(algorithm, &[2, 3, 1, 1, 2, 0, 0]).unwrap();
        questions.into_iter().map(|question| question.right).collect()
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
        assert_eq!(questions(Algorithm::Dp, &exercise(1, 6)).unwrap()[1].right, [1, 2, 3]);
    }

    #[test]
    fn every_exercise_has_questions_for_every_solver() {
        for (seed, round) in (0..20).flat_map(|seed| (1..9).map(move |round| (seed, round))) {
            for &algorithm in Algorithm::ALL {
                let count = questions(algorithm, &exercise(seed, round)).unwrap().len();
                assert!((1..=MOST_QUESTIONS).contains(&count), "{algorithm:?} {seed} {round}");
            }
        }
    }
}
