//! What the solvers of this problem draw and say in the same way.

use super::rules::BitString;
use crate::engine::scene::{SceneBuilder, Tone, Zone, Zones};
use crate::problems::shared::forward::words::outcome;
use crate::problems::shared::search::drawing::{OUT_OF_REACH, conclude};
use crate::solution::Solution;

/// Bands of the cells that are reached, and of the holes up to `settled`.
pub fn draw_reach<'a>(
    scene: &mut SceneBuilder<'a>,
    is_reached: Box<dyn Fn(usize) -> bool + 'a>,
    settled: usize,
    ending: Option<&Solution>,
) {
    let furthest = ending.map_or(usize::MAX, |solution| solution.furthest);
    scene.add(Zones(Box::new(move |cell| match is_reached(cell) {
        true => Some(Zone::new(Tone::Even, "reached")),
        false if cell > furthest => Some(OUT_OF_REACH),
        false => (cell <= settled).then_some(Zone::new(Tone::Blocked, "hole")),
    })));
}

/// Ends the run of a solver that fills `reached`.
pub fn conclude_table<'a>(scene: &mut SceneBuilder<'a>, bits: &BitString, solution: &'a Solution) {
    let (last, answer) = (bits.last(), solution.answer.spelled());
    scene.say("done", format!("The answer is in the last entry: `reached[{last}]` is {answer}."));
    scene.note("done", answer);
    conclude(scene, solution, &outcome(solution.answer));
}
