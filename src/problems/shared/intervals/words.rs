//! What the solvers of a line say in the same way.

use super::line::Line;
use crate::engine::scene::{SceneBuilder, Tone};
use crate::solution::Answer;
use crate::text::counted;

/// An answer, as the verdict above the line puts it.
pub fn outcome(answer: Answer, unit: &str) -> String {
    match answer {
        Answer::Jumps(Some(count)) => counted(count, unit),
        _ => "it can't be covered".into(),
    }
}

pub fn uncovered(line: &Line, stop: usize) -> String {
    format!("No {} covers the stretch from {stop} to {}", line.words.unit, stop + 1)
}

/// Ends a right solver's run at the gap after `stop`, on the line with this tag.
pub fn end_at_gap(scene: &mut SceneBuilder, tag: &'static str, line: &Line, stop: usize) {
    let cause = uncovered(line, stop);
    scene.say(tag, format!("{cause}, so the line can't be covered. The answer is -1."));
    scene.note(tag, "-1".into());
    scene.answer(&outcome(Answer::Jumps(None), ""), false);
    scene.gap = Some(stop);
    scene.band(stop + 1, line.last, Tone::Blocked, "cut off");
}
