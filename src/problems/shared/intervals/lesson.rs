//! The question that both lessons on lines ask: how few intervals will do.

use super::line::Line;
use super::words::uncovered;
use crate::exercises::lesson::question::{Asked, ask};
use crate::exercises::play::rules::Playable;
use crate::problems::input::Input;
use crate::problems::solver::Solver;
use crate::solution::Answer;
use crate::text::joined;

/// With a wrong solver and the cause of its errors, it asks whether that one is right.
pub fn fewest(line: &Line, input: &Input, wrong: Option<(&Solver, &str)>) -> Asked {
    let (unit, chosen) = (line.words.unit, line.best_rest(&[]));
    let right = Answer::Jumps(chosen.as_ref().map(Vec::len));
    let reason = match chosen.as_deref() {
        None => uncovered(line, first_gap(line)) + ".",
        Some([]) => "The line is a single point, so there is nothing to cover.".into(),
        Some([only]) => format!("All of it lies under {unit} {only}."),
        Some(chosen) => format!("Take {unit}s {}. Fewer always leave a gap.", joined(chosen, ", ")),
    };
    let Some((wrong, cause)) = wrong else {
        let asked = ask(format!("What is the fewest {unit}s that cover the line?"), right, reason);
        return Ok(asked.or_other_answers(right, unit).or(Answer::Jumps(None), "It can be done."));
    };
    let claimed = wrong.solve(input.clone())?.answer;
    let prompt = format!("This solution returns {}. What is the right answer?", claimed.spelled());
    Ok(ask(prompt, right, reason).or(claimed, cause).or_other_answers(right, unit))
}

/// The point up to which the line can be covered.
pub fn first_gap(line: &Line) -> usize {
    let is_covered = |point| line.intervals.iter().any(|it| (it.start..it.end).contains(&point));
    (0..line.last).take_while(|&point| is_covered(point)).count()
}
