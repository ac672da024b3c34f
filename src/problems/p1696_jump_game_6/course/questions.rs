//! The lesson's questions. Each is about the reader's own array, so every answer is worked out.

use crate::exercises::lesson::question::{Asked, ask, nothing_to_ask};
use crate::problems::input::Input;
use crate::problems::p1696_jump_game_6::mistakes::{best_next, window_best};
use crate::problems::p1696_jump_game_6::rules::Scores;
use crate::problems::p1696_jump_game_6::solvers::deque;
use crate::problems::p1696_jump_game_6::sums::plus;
use crate::solution::Answer;
use crate::text::joined;

fn table(input: &Input) -> (Scores, Vec<i32>) {
    let scores = Scores::new(input.clone());
    let dp = deque::sums(&scores).dp;
    (scores, dp)
}

fn best_against(prompt: String, input: &Input, wrong: Answer, cause: &str) -> Asked {
    let best = deque::narration::SOLVER.solve(input.clone())?;
    let reason = format!("A best path is {}.", joined(&best.path.unwrap_or_default(), " → "));
    Ok(ask(prompt, best.answer, reason).or(wrong, cause).or_other_answers(best.answer, "point"))
}

pub fn best(input: &Input) -> Asked {
    let greedy = best_next::SOLVER.solve(input.clone())?.answer;
    let cause = "That comes of always taking the best cell in range.";
    best_against("What is the best score?".into(), input, greedy, cause)
}

pub fn looks(input: &Input) -> Asked {
    let (n, k) = (input.nums.len() as i64, i64::from(input.params[0]));
    let right: i64 = (0..n).map(|i| i.min(k)).sum();
    let prompt =
        "Let each cell here look at every cell that can jump to it. How many looks is that?";
    Ok(ask(prompt, right, "Each cell looks `k` cells back, or fewer near the start.")
        .or(n, "That is one look for each cell.")
        .or(n + k, "The length and `k` multiply. They don't add."))
}

pub fn dp_entry(input: &Input) -> Asked {
    let (scores, dp) = table(input);
    let i = (dp.len() * 2 / 3).min(dp.len() - 1);
    let (start, value) = (scores.first_source(i), scores.nums[i]);
    let from = (start..i).max_by_key(|&cell| dp[cell]);
    let from = from.ok_or_else(|| nothing_to_ask("it has only one cell"))?;
    let anywhere = dp[..i].iter().copied().max().unwrap_or(0);
    let reason =
        format!("The best in range is `dp[{from}]`, and {} = {}.", plus(dp[from], value), dp[i]);
    Ok(ask(format!("What will `dp[{i}]` be?"), dp[i], reason)
        .or(dp[from], format!("That leaves out the value of index {i} itself."))
        .or(anywhere + value, "That jumps from a cell which is too far back.")
        .or(
            dp[i - 1] + value,
            "That comes from the cell next door, and another in range is better.",
        )
        .or(dp[i] + 1, "No cell in range has so high a `dp`."))
}

pub fn left_in_heap(input: &Input) -> Asked {
    let (scores, dp) = table(input);
    let mut heap = vec![0];
    for i in 1..dp.len() {
        let in_range = scores.first_source(i)..i;
        let best = in_range.clone().map(|cell| dp[cell]).max().unwrap_or(0);
        heap.retain(|&cell| in_range.contains(&cell) || dp[cell] < best);
        heap.push(i);
    }
    let recent = dp.len() - scores.first_source(dp.len() - 1);
    let reason = format!("They are {}.", joined(&heap, ", "));
    Ok(ask("How many cells will be in `heap` at the end?", heap.len(), reason)
        .or(
            recent,
            "Those are the last cell and its range. An old cell stays until it gets to the top.",
        )
        .or(dp.len(), "A cell leaves when it is on top and too old.")
        .or_more("Each cell joins only once.")
        .or_fewer("Only a cell that is on top, and too old, ever leaves."))
}

pub fn left_in_window(input: &Input) -> Asked {
    let (scores, dp) = table(input);
    let recent = scores.first_source(dp.len() - 1)..dp.len();
    let stays = |&cell: &usize| dp[cell + 1..].iter().all(|&later| later < dp[cell]);
    let kept = Vec::from_iter(recent.clone().filter(stays));
    let reason =
        format!("They are {}: the recent cells that beat every later one.", joined(&kept, ", "));
    Ok(ask("How many cells will be in `window` at the end?", kept.len(), reason)
        .or(recent.len(), "That keeps cells which a later cell equals or beats.")
        .or_fewer("A cell stays while it is in range and no later cell is as good.")
        .or_more("A cell stays only while it is in range and beats every later one."))
}

pub fn why_keep(_: &Input) -> Asked {
    let prompt =
        "A new cell has a lower `dp` than all the cells in `window`. What should happen to it?";
    let reason = "The better cells are older, and will go out of range first.";
    Ok(ask(prompt, "It joins at the back", reason)
        .or(
            "It is dropped",
            "It may be the best that is left, once the older cells are too far back.",
        )
        .or(
            "It replaces them",
            "They are better, and they may still be in range of the next cell.",
        ))
}

pub fn ending(input: &Input) -> Asked {
    let claimed = window_best::SOLVER.solve(input.clone())?.answer;
    let prompt = format!("This solution returns {}. What is the right answer?", claimed.spelled());
    best_against(prompt, input, claimed, "That is the score of a path which stops before the end.")
}
