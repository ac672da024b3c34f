mod lesson;
mod questions;

use super::descriptor::PROBLEM;
use super::mistakes::{no_visited, start_guard, step_cap};
use super::solvers::{bfs, dfs};
use crate::exercises::course::{Course, round_size};
use crate::exercises::worksheet::{Blank, Table, Worksheet, WrittenQuestion};
use crate::problems::input::Input;
use crate::problems::rng::Rng;

pub static COURSE: Course = Course {
    lesson: Some(&lesson::LESSON),
    task: PROBLEM.format.rule,
    mistakes: &[&no_visited::MISTAKE, &start_guard::MISTAKE, &step_cap::MISTAKE],
    worksheet: Worksheet {
        rule: PROBLEM.statement.rule,
        path: "A path",
        separator: " → ",
        tables: TABLES,
        arguments: &[],
        questions: &[WrittenQuestion {
            title: "Why a seen cell can be refused",
            question: "The DFS returns false for a cell that is in `seen`, even if a 0 can be \
                reached from that cell. Why is its final answer still right?",
            answer: "Where you can go from a cell does not depend on how you came to it. The \
                call that marked the cell tries both of its jumps, or has tried them, \
                unless a 0 is found first. So every cell that can be reached is entered \
                by exactly one call, and if any of them holds 0, true is passed back to \
                the start.",
        }],
    },
    round,
};

const TABLES: &[Table] = &[
    Table {
        solver: &dfs::narration::SOLVER,
        is_usual: true,
        instruction: "Tick each cell that is in `seen` at the end.",
        blanks: &[Blank::Row("seen")],
        round: 3,
    },
    Table {
        solver: &bfs::narration::SOLVER,
        is_usual: true,
        instruction: "Under each cell that leaves the queue, write its turn, from 1. Then tick \
            each cell that is in `seen` at the end.",
        blanks: &[Blank::Turn, Blank::Row("seen")],
        round: 5,
    },
];

/// Each takes three jumps or more. From round 3 on, about one in three has no way to its 0.
fn round(seed: u32, round: u32) -> Input {
    let (mut rng, size) = (Rng::new(seed, round), round_size(round, 7));
    let can_arrive = round < 3 || rng.roll(0, 2) > 0;
    let array = |rng: &mut Rng| {
        let (zero, start) = (rng.between(0, size - 1), rng.between(0, size - 1));
        Input::new((0..size).map(|i| if i == zero { 0 } else { rng.between(1, 4) }), &[start])
    };
    rng.until(array, |input| {
        let Ok(run) = bfs::narration::SOLVER.trace(input.clone()) else { return false };
        run.result().path.is_some() == can_arrive && run.chapters().len() > 3
    })
}
