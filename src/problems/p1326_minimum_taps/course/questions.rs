//! The lesson's questions. Each is about the reader's own taps, so every answer is worked out.

use crate::engine::notes::INFINITY;
use crate::exercises::lesson::question::{Asked, ask, nothing_to_ask};
use crate::problems::input::Input;
use crate::problems::p1326_minimum_taps::mistakes::{dry_start, joins};
use crate::problems::p1326_minimum_taps::rules::line_of;
use crate::problems::shared::intervals::lesson;
use crate::text::{counted, grouped};

pub fn fewest(input: &Input) -> Asked {
    lesson::fewest(&line_of(input.clone()), input, None)
}

pub fn walk(input: &Input) -> Asked {
    let line = line_of(input.clone());
    let taps = line.intervals.len();
    let right: usize = line.intervals.iter().map(|tap| tap.end.min(line.last) - tap.start).sum();
    let prompt =
        "Walk along what each tap waters, one unit at a step. How many steps is that here?";
    let reason = "A tap takes twice its range, less whatever lies outside the garden.";
    Ok(ask(prompt, right, reason)
        .or(taps, "That is one step for each tap, whatever its range.")
        .or(taps * taps, "That compares every tap with every point, whatever its range."))
}

pub fn improvements(input: &Input) -> Asked {
    let line = line_of(input.clone());
    let (mut dp, mut right, mut wasted) = (vec![INFINITY; line.last + 1], 0, 0);
    dp[0] = 0;
    for tap in &line.intervals {
        let offer = dp[tap.start].saturating_add(1);
        for entry in &mut dp[tap.start + 1..tap.end.min(line.last) + 1] {
            *if offer < *entry { &mut right } else { &mut wasted } += 1;
            *entry = offer.min(*entry);
        }
    }
    let offers = counted(right + wasted, "offer");
    let prompt = format!("These taps make {offers} to points. How many make a `dp` value smaller?");
    Ok(ask(prompt, right, format!("The other {} change nothing.", grouped(wasted)))
        .or(right + wasted, "An offer counts only if it beats what is there.")
        .or(0, "Every entry but the first begins as ∞, and some tap here beats that.")
        .or_more("Step through, and count each time that an entry drops."))
}

pub fn dry_ground(input: &Input) -> Asked {
    let cause = "That leaves dry ground between two points.";
    lesson::fewest(&line_of(input.clone()), input, Some((&joins::SOLVER, cause)))
}

pub fn fold(input: &Input) -> Asked {
    let widest = (1..input.nums.len()).max_by_key(|&tap| input.nums[tap]);
    let tap = widest.filter(|&tap| input.nums[tap] > 0);
    let tap = tap.ok_or_else(|| nothing_to_ask("no tap after the first has a range"))?;
    let (range, watered) = (input.nums[tap], line_of(input.clone()).intervals[tap]);
    let prompt = format!("Tap {tap} has a range of {range}. At which index does its jump start?");
    let reason = format!("It waters from {} to {}.", watered.start, watered.end);
    Ok(ask(prompt, watered.start, reason)
        .or(tap, "The tap stands there, in the middle of its water.")
        .or(watered.end, "That is where its jump ends.")
        .or(tap as i32 - range, "That lies outside the garden, so the start is moved to 0."))
}

pub fn left_edge(input: &Input) -> Asked {
    let line = line_of(input.clone());
    let (at_edge, all) = (line.starting_at(0), line.intervals.len());
    let best = line.longest_from(0, all).ok_or_else(|| nothing_to_ask("it has only one tap"))?;
    let (right, latest) = (line.intervals[best].end, at_edge[at_edge.len() - 1]);
    let reason = format!("Of the taps that water point 0, tap {best} gets furthest.");
    Ok(ask("What should `reach[0]` be?", right, reason)
        .or(line.intervals[latest].end, format!("That is from tap {latest}, which only came last."))
        .or(line.intervals[0].end, "That is from tap 0, and a later tap waters point 0 too.")
        .or_more("No tap that waters point 0 gets so far."))
}

pub fn dry_start(input: &Input) -> Asked {
    let cause = "That leaves the ground next to 0 dry.";
    lesson::fewest(&line_of(input.clone()), input, Some((&dry_start::SOLVER, cause)))
}
