mod lesson;
mod questions;

use super::descriptor::PROBLEM;
use super::mistakes::{last_equal, late_mark, never_emptied};
use super::solvers::bfs;
use crate::exercises::course::{Course, round_size};
use crate::exercises::worksheet::{Blank, Table, Worksheet, WrittenQuestion};
use crate::problems::input::Input;
use crate::problems::rng::Rng;

pub static COURSE: Course = Course {
    lesson: Some(&lesson::LESSON),
    task: PROBLEM.format.rule,
    mistakes: &[&last_equal::MISTAKE, &late_mark::MISTAKE, &never_emptied::MISTAKE],
    worksheet: Worksheet {
        rule: PROBLEM.statement.rule,
        path: "A shortest path",
        separator: " → ",
        tables: TABLES,
        arguments: &[],
        questions: &[WrittenQuestion {
            title: "Why a group can be emptied",
            question: "After one cell has gone through its group, the group is emptied. Why \
                does no later cell need it? How many jumps does the whole search then \
                try?",
            answer: "That first cell found every member of the group, and each has joined the \
                queue. Cells leave the queue nearest first, so a later member could only \
                offer the same cells again, and by no shorter way. Each cell is then \
                read once from its group, and at most twice as a neighbour, which is \
                about 3n tries.",
        }],
    },
    round,
};

const TABLES: &[Table] = &[Table {
    solver: &bfs::narration::SOLVER,
    is_usual: true,
    instruction: "Under each cell that leaves the queue, write its turn, from 1. Then write \
            what is in the queue as that turn ends.",
    blanks: &[Blank::Turn, Blank::Strip("queue")],
    round: 3,
}];

/// From round 2 on, every shortest path is better than any that only goes right.
fn round(seed: u32, round: u32) -> Input {
    let size = round_size(round, 7);
    let array = |rng: &mut Rng| Input::new((0..size).map(|_| rng.between(1, size - 2)), &[]);
    Rng::new(seed, round).until(array, |input| {
        let best = bfs::narration::SOLVER.solve(input.clone()).ok().and_then(|it| it.path);
        let jumps = best.map_or(0, |path| path.len() - 1);
        (3..size as usize - 2).contains(&jumps)
            && (round < 2 || jumps < questions::going_right(input))
    })
}
