//! How the run of a wrong solver ends.

use crate::engine::scene::{SceneBuilder, Verdict};
use crate::engine::trace::Trace;
use crate::solution::Answer;

/// Work is too much when it is this many times both the right solver's and the number of cells.
const WASTEFUL: usize = 3;

pub fn is_wasteful(work: usize, right: &Trace) -> bool {
    work > WASTEFUL * right.total_work().max(right.board().size())
}

/// Says what it returns from the line with this tag, and whether that is right. `words` is its
/// answer as a verdict puts it.
pub fn judge(
    scene: &mut SceneBuilder,
    line: &'static str,
    answer: Answer,
    right: Answer,
    words: &str,
) {
    let is_stuck = matches!(answer, Answer::Reachable(false) | Answer::Jumps(None));
    let (lead, judgement) = match answer == right {
        true => ("Right this time", "which happens to be right on this array".into()),
        false => ("It claims", format!("but the right answer is {}", right.spelled())),
    };
    let success = answer == right && !is_stuck;
    scene.verdict = Some(Verdict { text: format!("{lead}: {words}"), success });
    scene.say(line, format!("It returns {}, {judgement}.", answer.spelled()));
    scene.note(line, answer.spelled());
}
