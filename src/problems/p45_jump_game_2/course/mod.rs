mod lesson;
mod questions;
#[cfg(test)]
mod tests;

use super::mistakes::{biggest_value, count_growth, forgets_max, last_cell, longest_jump};
use super::solvers::{bfs, dp, furthest, queue, sweep};
use crate::exercises::course::Course;
use crate::exercises::worksheet::{Blank, Table, Worksheet};
use crate::problems::shared::forward::rounds::input_of_round;
use crate::problems::shared::forward::words::{RULE, TASK};

pub static COURSE: Course = Course {
    lesson: Some(&lesson::LESSON),
    task: TASK,
    mistakes: &[
        &biggest_value::MISTAKE,
        &count_growth::MISTAKE,
        &last_cell::MISTAKE,
        &longest_jump::MISTAKE,
        &forgets_max::MISTAKE,
    ],
    worksheet: Worksheet {
        rule: RULE,
        path: "A shortest path",
        separator: " → ",
        tables: TABLES,
        arguments: &["furthest", "levels"],
        questions: &[],
    },
    round: input_of_round,
};

const TABLES: &[Table] = &[
    Table {
        solver: &dp::narration::SOLVER,
        is_usual: true,
        instruction: "Fill in both rows as they stand at the end.",
        blanks: &[Blank::Row("longest"), Blank::Row("dp")],
        round: 3,
    },
    Table {
        solver: &queue::narration::SOLVER,
        is_usual: false,
        instruction: "Fill in the row as it stands at the end.",
        blanks: &[Blank::Row("jumps")],
        round: 2,
    },
    Table {
        solver: &bfs::narration::SOLVER,
        is_usual: true,
        instruction: "Write the values just after each cell is read. Include any turn on which it returns, and leave unread cells blank.",
        blanks: &[
            Blank::Variable("level"),
            Blank::Variable("currentMax"),
            Blank::Variable("nextMax"),
        ],
        round: 6,
    },
    Table {
        solver: &furthest::narration::SOLVER,
        is_usual: false,
        instruction: "Write the reach, j + nums[j], under index 0 and under each cell that the loop reads.",
        blanks: &[Blank::Row("reach")],
        round: 8,
    },
    Table {
        solver: &sweep::narration::SOLVER,
        is_usual: false,
        instruction: "Write the values as each turn of the loop ends. Include any turn on which it returns, and leave unread cells blank.",
        blanks: &[
            Blank::Variable("farthest"),
            Blank::Variable("jumps"),
            Blank::Variable("currentEnd"),
        ],
        round: 7,
    },
];
