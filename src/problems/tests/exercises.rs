//! Predict and the worksheet, for the solvers of 55 and 45.

use crate::engine::scene::Window;
use crate::error::Error;
use crate::exercises::exercise::Exercise;
use crate::exercises::quiz::{Question, Quiz};
use crate::exercises::worksheet::Task;
use crate::problems::Algorithm;
use crate::problems::catalogue::{exercise_of, table_of};
use crate::problems::input::Input;
use crate::problems::shared::forward::rounds::round;
use crate::problems::shared::forward::samples::{every_array, generate};

fn exercise(algorithm: Algorithm) -> &'static Exercise {
    exercise_of(algorithm.id()).unwrap()
}

fn exercised() -> impl Iterator<Item = Algorithm> {
    Algorithm::SERIES
        .iter()
        .copied()
        .filter(|it| it.problem() < 100 && exercise_of(it.id()).is_ok())
}

fn questions(algorithm: Algorithm, quiz: &Quiz) -> Vec<Question> {
    quiz.choose(exercise(algorithm).questions)
}

fn task(algorithm: Algorithm, nums: Vec<u32>) -> Result<Task, Error> {
    table_of(algorithm.id())?.task(Input::of_lengths(&nums))
}

fn quiz(algorithm: Algorithm, nums: &[u32]) -> Quiz {
    Quiz::new(Input::of_lengths(nums), crate::trace(algorithm, nums).unwrap())
}

fn right_cells(algorithm: Algorithm, nums: &[u32]) -> Vec<Vec<usize>> {
    let questions = questions(algorithm, &quiz(algorithm, nums));
    questions.into_iter().map(|question| question.right).collect()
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
    assert_eq!(answers(Algorithm::Furthest), [[1], [4]]);
    assert_eq!(answers(Algorithm::Dp), [vec![0], vec![1, 2], vec![4]]);
}

#[test]
fn the_dp_accepts_every_cell_that_its_question_allows() {
    // Index 3 holds 0, but `longest[3]` is 5 and `dp[3]` is 1.
    assert_eq!(right_cells(Algorithm::Dp, &round(1, 6))[1], [1, 2, 3]);
}

#[test]
fn the_dp_asks_with_every_earlier_cell_settled_and_its_own_unknown() {
    let quiz = quiz(Algorithm::Dp, &[2, 3, 1, 1, 4]);
    let scene = quiz.scene(&questions(Algorithm::Dp, &quiz)[0], false, Window::DEFAULT).unwrap();
    assert_eq!(scene.rows[1].values, ["0", "1", "?", "∞", "∞"]);
    assert_eq!(scene.bands.last().unwrap().last, 1);
}

#[test]
fn every_exercise_has_questions_of_its_own_for_every_solver() {
    for (seed, number) in (0..20).flat_map(|seed| (1..9).map(move |number| (seed, number))) {
        for algorithm in exercised() {
            let quiz = quiz(algorithm, &round(seed, number));
            let first = &questions(algorithm, &quiz)[0];
            assert_ne!(first.prompt, quiz.ending().prompt, "{algorithm:?} {seed} {number}");
        }
    }
}

#[test]
fn any_array_has_questions_that_can_be_drawn_and_answered() {
    let long = ["ones", "leap", "blocked", "zeros"].map(|id| generate(id, 2000, 1));
    for nums in (1..=4).flat_map(|length| every_array(length, 3)).chain(long) {
        for algorithm in exercised() {
            let quiz = quiz(algorithm, &nums);
            let questions = questions(algorithm, &quiz);
            for question in &questions {
                let scene = quiz.scene(question, false, Window::DEFAULT).unwrap();
                assert!(scene.arcs.is_empty() && scene.values.len() <= Window::DEFAULT.cells);
                assert!(
                    question.right.iter().all(|&cell| cell < nums.len()),
                    "{algorithm:?} on {nums:?}"
                );
                let ruling = quiz.ruling(question, question.right[0]);
                assert!(ruling.starts_with("Right."), "{algorithm:?} on {nums:?}");
            }
            let count = questions.len();
            assert!((1..=4).contains(&count), "{algorithm:?} on {nums:?}");
        }
    }
}

#[test]
fn rows_match_those_worked_out_separately() {
    let rows = |algorithm| {
        let rows = task(algorithm, vec![2, 3, 1, 1, 0, 4]).unwrap().rows.into_iter();
        rows.map(|(name, values)| format!("{name}: {}", values.join(","))).collect::<Vec<_>>()
    };
    assert_eq!(rows(Algorithm::Greedy), ["longest: 2,4,4,4,4,4"]);
    assert_eq!(rows(Algorithm::Goal), ["goal: 5,5,5,5,5,"]);
    assert_eq!(rows(Algorithm::Dp), ["longest: 2,4,4,4,4,9", "dp: 0,1,1,2,2,∞"]);
    assert_eq!(rows(Algorithm::Queue), ["jumps: 0,1,1,2,2,-1"]);
    assert_eq!(rows(Algorithm::Furthest), ["reach: 2,4,3,4,4,"]);
    let bfs = ["level: 1,2,2,3,3,", "currentMax: 0,2,2,4,4,", "nextMax: 2,4,4,4,4,"];
    assert_eq!(rows(Algorithm::Bfs), bfs);
    let sweep = ["farthest: 2,4,4,4,4,", "jumps: 1,1,2,2,2,", "currentEnd: 2,2,4,4,4,"];
    assert_eq!(rows(Algorithm::Sweep), sweep);
}

#[test]
fn a_table_is_as_long_as_its_array_up_to_the_limit() {
    assert_eq!(task(Algorithm::Dp, vec![1; 60]).unwrap().rows[1].1[59], "59");
    let refusal = task(Algorithm::Dp, vec![1; 61]).err().unwrap().to_string();
    assert!(refusal.ends_with("the limit for a worksheet is 60."));
}
