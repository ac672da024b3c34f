mod lesson;
mod questions;

use super::descriptor::PROBLEM;
use super::mistakes::{dry_start, joins, overwrite};
use super::solvers::{dp, levels};
use crate::exercises::course::{Course, round_size};
use crate::exercises::worksheet::{Blank, Table, Worksheet, WrittenQuestion};
use crate::problems::input::Input;
use crate::problems::rng::Rng;
use crate::solution::Answer;

pub static COURSE: Course = Course {
    lesson: Some(&lesson::LESSON),
    task: PROBLEM.format.rule,
    mistakes: &[&overwrite::MISTAKE, &joins::MISTAKE, &dry_start::MISTAKE],
    worksheet: Worksheet {
        rule: PROBLEM.statement.rule,
        path: "A smallest choice",
        separator: ", ",
        tables: TABLES,
        arguments: &[],
        questions: &[WrittenQuestion {
            title: "Why only index 0 needs the max",
            question: "Two taps water from the same point, which is not 0. Show that the later \
                tap always ends further. Why is that false for point 0?",
            answer: "A tap stands in the middle of what it waters. So if tap `k` starts at \
                `s`, it ends at `2k - s`, which grows with `k`. At the edge, every start \
                below 0 becomes 0. The tap is then no longer in the middle, and an \
                early, wide tap can end further than a later one.",
        }],
    },
    round,
};

const TABLES: &[Table] = &[
    Table::of_dp(&dp::narration::SOLVER, 3),
    Table {
        solver: &levels::narration::SOLVER,
        is_usual: true,
        instruction: "Fill in `reach`. Then write the two variables just after `farthest` is found \
            for each point. Leave unread points blank.",
        blanks: &[Blank::Row("reach"), Blank::Variable("farthest"), Blank::Variable("currentEnd")],
        round: 5,
    },
];

/// Each takes two taps or more. From round 4 on, about one in four has dry ground.
fn round(seed: u32, round: u32) -> Input {
    let (mut rng, size) = (Rng::new(seed, round), round_size(round, 6));
    let has_gap = round >= 4 && rng.roll(0, 3) == 0;
    let ranges = |rng: &mut Rng| Input::new((0..size).map(|_| rng.between(-1, 3).max(0)), &[]);
    rng.until(ranges, |input| {
        levels::narration::SOLVER.solve(input.clone()).is_ok_and(|best| match best.answer {
            Answer::Jumps(Some(fewest)) => !has_gap && fewest >= 2 + size as usize / 9,
            _ => has_gap && best.furthest >= size as usize / 2,
        })
    })
}
