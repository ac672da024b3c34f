//! The lesson's questions. Each is about the reader's own clips, so every answer is worked out.

use crate::exercises::lesson::question::{Asked, ask, nothing_to_ask};
use crate::problems::input::Input;
use crate::problems::p1024_video_stitching::mistakes::{gap_unseen, points};
use crate::problems::p1024_video_stitching::rules::line_of;
use crate::problems::shared::intervals::lesson;
use crate::problems::shared::intervals::line::Line;
use crate::text::counted;

pub fn fewest(input: &Input) -> Asked {
    lesson::fewest(&line_of(input.clone()), input, None)
}

pub fn checks(input: &Input) -> Asked {
    let line = line_of(input.clone());
    let (clips, seconds) = (line.intervals.len(), line.last);
    let prompt = "Compare every clip with every second of this film. How many checks is that?";
    let reason =
        format!("That is {} times {}.", counted(clips, "clip"), counted(seconds, "second"));
    Ok(ask(prompt, clips * seconds, reason)
        .or(clips + seconds, "That reads each clip and each second only once.")
        .or(clips * seconds * 100, "No clip is compared with a second more than once."))
}

/// The fewest clips that cover up to a point, if any do.
fn fewest_to(line: &Line, point: usize) -> Option<usize> {
    (0..=line.intervals.len()).find(|&count| covered_with(line, count) >= point)
}

fn covered_with(line: &Line, count: usize) -> usize {
    (0..count).fold(0, |covered, _| {
        let ends = line.intervals.iter().filter(|clip| clip.start <= covered).map(|clip| clip.end);
        ends.fold(covered, usize::max).min(line.last)
    })
}

pub fn dp_entry(input: &Input) -> Asked {
    let line = line_of(input.clone());
    let point = (line.last * 2).div_ceil(3);
    let right = fewest_to(&line, point).filter(|&count| count > 0);
    let right =
        right.ok_or_else(|| nothing_to_ask("no clips lead to the point that it asks about"))?;
    let before = covered_with(&line, right - 1);
    let is_last =
        |&id: &usize| line.intervals[id].start <= before && line.intervals[id].end >= point;
    let id = (0..line.intervals.len()).find(is_last).unwrap_or_default();
    let start = line.intervals[id].start;
    let reason = format!(
        "Clip {id} runs from {start} to there or further, and `dp[{start}]` + 1 = {right}."
    );
    Ok(ask(format!("What will `dp[{point}]` be?"), right, reason)
        .or_fewer(format!("With {}, the cover ends at {before}.", counted(right - 1, "clip")))
        .or_more("`dp` keeps the smallest count that any clip offers."))
}

pub fn stretches(input: &Input) -> Asked {
    let cause = "That touches every whole second, but leaves out the film between two of them.";
    let cause = if input.params[0] == 0 { "A single point needs no clip." } else { cause };
    lesson::fewest(&line_of(input.clone()), input, Some((&points::SOLVER, cause)))
}

pub fn fold(input: &Input) -> Asked {
    let line = line_of(input.clone());
    let crowded = (0..line.last).max_by_key(|&point| line.starting_at(point).len());
    let found = crowded.and_then(|at| Some((at, line.longest_from(at, line.intervals.len())?)));
    let (point, id) = found.ok_or_else(|| nothing_to_ask("no clip starts before the end"))?;
    let (clip, lengths) = (line.intervals[id], line.starting_at(point).iter());
    let shortest = lengths.map(|&id| line.intervals[id].length()).min().unwrap_or(0);
    let reason = format!("The longest clip from there is clip {id}, which ends at {}.", clip.end);
    Ok(ask(format!("What will `reach[{point}]` be?"), clip.length(), reason)
        .or(clip.end, "That is where the clip ends. `reach` holds a length, as problem 45 does.")
        .or(shortest, "A longer clip starts at the same point.")
        .or_more("That counts the clip's points, and not its length."))
}

pub fn two_clips(input: &Input) -> Asked {
    let line = line_of(input.clone());
    let [one, two] = [1, 2].map(|count| covered_with(&line, count));
    let furthest = line.intervals.iter().map(|clip| clip.end.min(line.last)).max().unwrap_or(0);
    let reason = format!("One clip gets to {one} at best, and the second must start by then.");
    Ok(ask("With two clips at most, how far from 0 can the line be covered?", two, reason)
        .or(one, "A second clip gets further.")
        .or(furthest, "A clip gets there, but it starts too late for one other to lead to it.")
        .or_more("No two clips cover the line so far."))
}

pub fn gap(input: &Input) -> Asked {
    let cause = "A clip gets to the end, but there is a gap before it.";
    lesson::fewest(&line_of(input.clone()), input, Some((&gap_unseen::SOLVER, cause)))
}
