mod lesson;
mod questions;

use super::descriptor::PROBLEM;
use super::mistakes::{no_frontier, no_minimum, one_interval, short_frontier};
use super::solvers::{bfs, window};
use crate::exercises::course::{Course, round_size};
use crate::exercises::worksheet::{Blank, Table, Worksheet, WrittenQuestion};
use crate::problems::input::Input;
use crate::problems::rng::Rng;
use crate::solution::Answer;

pub static COURSE: Course = Course {
    lesson: Some(&lesson::LESSON),
    task: PROBLEM.format.rule,
    mistakes: &[
        &one_interval::MISTAKE,
        &no_minimum::MISTAKE,
        &no_frontier::MISTAKE,
        &short_frontier::MISTAKE,
    ],
    worksheet: Worksheet {
        rule: PROBLEM.statement.rule,
        path: "A path",
        separator: " → ",
        tables: TABLES,
        arguments: &[],
        questions: &[WrittenQuestion {
            title: "Why the frontier loses nothing",
            question: "A scan never reads a cell up to `farthest`, even if that cell is in its \
                range. Why is no cell that can be reached ever missed?",
            answer: "Cells join the queue from left to right, so they leave it in that order, \
                and both ends of their ranges only move right. Take a cell that is in \
                range now, and is not past `farthest`. An earlier range ended at \
                `farthest` and began no later than this one, so it held that cell. The \
                cell was scanned then, or before.",
        }],
    },
    round,
};

const TABLES: &[Table] = &[
    Table {
        solver: &window::narration::SOLVER,
        is_usual: true,
        instruction: "Write `count` for each `i` from 1 on, and tick each cell that is reached.",
        blanks: &[Blank::Variable("count"), Blank::Row("reached")],
        round: 3,
    },
    Table {
        solver: &bfs::narration::SOLVER,
        is_usual: true,
        instruction: "Under each cell that leaves the queue, write its turn, from 1. Then write \
            `farthest` as that turn ends.",
        blanks: &[Blank::Turn, Blank::Variable("farthest")],
        round: 5,
    },
];

/// Each has a 0 that can't be reached. From round 3 on, about one in three can't be crossed.
fn round(seed: u32, round: u32) -> Input {
    let (mut rng, size) = (Rng::new(seed, round), round_size(round, 8));
    let can_cross = round < 3 || rng.roll(0, 2) > 0;
    let bits = |rng: &mut Rng| {
        let least = rng.between(2, 3);
        let jumps = [least, least + rng.between(1, 2)];
        Input::new((0..size).map(|i| i32::from(i % (size - 1) > 0 && rng.roll(0, 4) < 2)), &jumps)
    };
    rng.until(bits, |input| {
        let Ok(best) = bfs::narration::SOLVER.solve(input.clone()) else { return false };
        let has_choice =
            input.nums[input.params[0] as usize..].iter().filter(|&&bit| bit == 0).count() > 3;
        let has_hole = input.nums[1] == 0;
        best.answer == Answer::Reachable(can_cross) && has_choice && has_hole && best.furthest > 3
    })
}
