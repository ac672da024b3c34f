mod lesson;
mod questions;

use super::descriptor::PROBLEM;
use super::mistakes::{best_next, front_only, window_best};
use super::solvers::{deque, dp};
use crate::exercises::course::{Course, round_size};
use crate::exercises::worksheet::{Blank, Table, Worksheet, WrittenQuestion};
use crate::problems::input::Input;
use crate::problems::rng::Rng;

pub static COURSE: Course = Course {
    lesson: Some(&lesson::LESSON),
    task: PROBLEM.format.rule,
    mistakes: &[&best_next::MISTAKE, &front_only::MISTAKE, &window_best::MISTAKE],
    worksheet: Worksheet {
        rule: PROBLEM.statement.rule,
        path: "A best path",
        separator: " → ",
        tables: TABLES,
        arguments: &[],
        questions: &[WrittenQuestion {
            title: "Why the deque is linear",
            question: "One turn can remove many cells from the back of `window`. Why is it safe \
                to remove them? Why is the whole run still linear?",
            answer: "A removed cell is older than the new one and has no higher `dp`. \
                Whenever it is in range, the new cell is in range too, and is at least \
                as good. So it is never needed again. Each cell joins once and leaves at \
                most once, so all turns together remove fewer than n cells.",
        }],
    },
    round,
};

const TABLES: &[Table] = &[
    Table::of_dp(&dp::narration::SOLVER, 2),
    Table {
        solver: &deque::narration::SOLVER,
        is_usual: true,
        instruction: "Fill in `dp`. Then write the indices in `window`, from its front, as each \
            turn of the loop ends.",
        blanks: &[Blank::Row("dp"), Blank::Strip("window")],
        round: 4,
    },
];

/// From round 2 on, always taking the best next cell fails.
fn round(seed: u32, round: u32) -> Input {
    let size = round_size(round, 6);
    let scores = |rng: &mut Rng| {
        let k = rng.between(2, 3);
        Input::new((0..size).map(|_| rng.between(-9, 4)), &[k])
    };
    Rng::new(seed, round).until(scores, |input| {
        let greedy = best_next::SOLVER.solve(input.clone()).map(|solution| solution.answer);
        (greedy == PROBLEM.answer(input)) == (round < 2)
    })
}
