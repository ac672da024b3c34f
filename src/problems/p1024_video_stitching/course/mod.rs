mod lesson;
mod questions;

use super::descriptor::PROBLEM;
use super::mistakes::{gap_unseen, late_start, points};
use super::solvers::{dp, levels};
use crate::exercises::course::{Course, round_size};
use crate::exercises::worksheet::{Blank, Table, Worksheet, WrittenQuestion};
use crate::problems::input::Input;
use crate::problems::rng::Rng;
use crate::solution::Answer;

pub static COURSE: Course = Course {
    lesson: Some(&lesson::LESSON),
    task: PROBLEM.format.rule,
    mistakes: &[&gap_unseen::MISTAKE, &late_start::MISTAKE, &points::MISTAKE],
    worksheet: Worksheet {
        rule: PROBLEM.statement.rule,
        path: "A smallest choice",
        separator: ", ",
        tables: TABLES,
        arguments: &[],
        questions: &[WrittenQuestion {
            title: "Why the furthest end is safe",
            question: "The line is covered up to some point. Of the clips that start by then, \
                greedy takes the one that ends furthest. Why is that never worse than \
                another choice? Why is the longest clip not always safe?",
            answer: "Any answer needs a clip over the next stretch, and that clip starts by \
                the covered point. Put greedy's clip in its place. It ends at least as \
                far, so all that was covered still is, with no more clips. The longest \
                clip may spend its length on what is covered already, or may start after \
                a gap.",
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
        blanks: &[
            Blank::Cells("reach"),
            Blank::Variable("farthest"),
            Blank::Variable("currentEnd"),
        ],
        round: 5,
    },
];

/// Each takes three clips or more, or two in round 1. From round 4 on, about one in four has a gap.
fn round(seed: u32, round: u32) -> Input {
    let (mut rng, count) = (Rng::new(seed, round), round_size(round, 4).min(8));
    let (time, has_gap) = (count + 2, round >= 4 && rng.roll(0, 3) == 0);
    let clips = |rng: &mut Rng| {
        let clip = |_| {
            let start = rng.between(0, time - 2);
            [start, (start + rng.between(2, 5)).min(time)]
        };
        Input::new((0..count).flat_map(clip), &[time])
    };
    rng.until(clips, |input| {
        levels::narration::SOLVER.solve(input.clone()).is_ok_and(|best| match best.answer {
            Answer::Jumps(Some(fewest)) => !has_gap && fewest > round.min(2) as usize,
            _ => has_gap && best.furthest > count as usize / 2,
        })
    })
}
