use super::mistakes::{any_zero, full_jump, no_guard, skip_overshoot};
use super::solvers::{goal, greedy};
use crate::exercises::course::Course;
use crate::exercises::worksheet::{Blank, Table, Worksheet};
use crate::problems::shared::forward::rounds::input_of_round;
use crate::problems::shared::forward::words::{RULE, TASK};

pub static COURSE: Course = Course {
    lesson: None,
    task: TASK,
    mistakes: &[
        &full_jump::MISTAKE,
        &skip_overshoot::MISTAKE,
        &any_zero::MISTAKE,
        &no_guard::MISTAKE,
    ],
    worksheet: Worksheet {
        rule: RULE,
        path: "A path",
        separator: " → ",
        tables: TABLES,
        arguments: &["no-holes"],
        questions: &[],
    },
    round: input_of_round,
};

const TABLES: &[Table] = &[
    Table {
        solver: &greedy::narration::SOLVER,
        is_usual: true,
        instruction: "Write the value as each turn of the loop ends. Include any turn on which it returns, and leave unread cells blank.",
        blanks: &[Blank::Variable("longest")],
        round: 4,
    },
    Table {
        solver: &goal::narration::SOLVER,
        is_usual: false,
        instruction: "Write the value as each turn ends, from right to left. Include any turn on which it returns, and leave unread cells blank.",
        blanks: &[Blank::Variable("goal")],
        round: 5,
    },
];
