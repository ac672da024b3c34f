//! The lesson's questions. Each is about the reader's own array, so every answer is worked out.

use crate::error::Error;
use crate::exercises::lesson::question::{Asked, ask};
use crate::problems::input::Input;
use crate::problems::p45_jump_game_2::solvers::{bfs, dp, queue};
use crate::problems::shared::forward::rules::{fewest_jumps, furthest, level_ends, longest_jumps};
use crate::text::{grouped, joined};

const CHOICES: usize = 4;

pub fn dp_work(input: &Input) -> Asked {
    let cells = input.nums.len();
    let tenth = cells / 10;
    if tenth < 2 {
        return Err(Error::new("it takes at least 20 cells, to compare with a tenth as many"));
    }
    let (small, right) = (dp::work_on(tenth), dp::work_on(cells));
    // A short array's tenth is rounded down a long way.
    let ratio = (cells + tenth / 2) / tenth;
    let times = if ratio == 10 { "ten".into() } else { ratio.to_string() };
    let prompt = format!(
        "On {} cells it reads {} cells and pairs. How many on {}?",
        grouped(tenth),
        grouped(small),
        grouped(cells)
    );
    let reason = format!(
        "There are about {times} times as many cells, each with {times} times as many before it."
    );
    Ok(ask(prompt, right, reason).or(small * 2, "").or(small * 10, ""))
}

pub struct Questions {
    nums: Vec<u32>,
    part: usize,
}

/// `part` is the question's number in the lesson, which moves the right choice about.
pub fn on(input: &Input, part: usize) -> Questions {
    Questions { nums: input.lengths(), part }
}

impl Questions {
    fn ask(&self, prompt: String, right: usize, reason: String) -> Asked {
        let first = right.saturating_sub(self.part % CHOICES).max(right.min(1));
        Ok((first..first + CHOICES).fold(ask(prompt, right, reason), |asked, it| asked.or(it, "")))
    }

    fn jumps_needed(&self) -> Result<usize, Error> {
        fewest_jumps(&self.nums).ok_or_else(|| Error::new("its last cell can't be reached"))
    }

    fn furthest_within(&self, jumps: usize) -> usize {
        let ends = level_ends(&self.nums);
        ends[jumps.min(ends.len() - 1)]
    }

    /// The array up to this cell.
    fn through(&self, cell: usize) -> Input {
        Input::of_lengths(&self.nums[..=cell])
    }

    fn route_to(&self, cell: usize) -> Result<String, Error> {
        let path = bfs::narration::SOLVER.solve(self.through(cell))?.path;
        Ok(joined(&path.unwrap_or_default(), " → "))
    }

    pub fn fewest(&self, prompt: String) -> Asked {
        let right = self.jumps_needed()?;
        let reason = match right {
            0 => "You already stand on the last cell.".into(),
            _ => format!(
                "The path {} does it, and with one jump fewer no path gets past index {}.",
                self.route_to(self.nums.len() - 1)?,
                self.furthest_within(right - 1)
            ),
        };
        self.ask(prompt, right, reason)
    }

    pub fn reach(&self, prompt: String, jumps: usize) -> Asked {
        let right = self.furthest_within(jumps);
        let is_last = right == self.nums.len() - 1;
        let limit =
            if is_last { "the array ends there" } else { "no path of that length goes further" };
        let reason = match right {
            0 => "No jump is made, so you stay on index 0.".into(),
            _ => format!("The path {} gets there, and {limit}.", self.route_to(right)?),
        };
        self.ask(prompt, right, reason)
    }

    pub fn prefix(&self) -> Asked {
        let end = furthest(&self.nums);
        self.ask(
            format!(
                "The furthest reachable cell is index {end}. How many cells before it can't be \
                 reached?"
            ),
            (0..end).filter(|&cell| fewest_jumps(&self.nums[..=cell]).is_none()).count(),
            "A path to it lands on or flies over each of them, and any jump may stop early.".into(),
        )
    }

    pub fn longest_jump(&self) -> Asked {
        let outcome =
            longest_jumps(&self.nums).map_or("gets stuck".into(), |jumps| format!("takes {jumps}"));
        self.fewest(format!("Here that plan {outcome}. What is the fewest jumps?"))
    }

    pub fn dp_cell(&self) -> Asked {
        let cell = self.nums.len().saturating_sub(2);
        let Some(path) = dp::narration::SOLVER.solve(self.through(cell))?.path else {
            return Err(Error::new(format!("index {cell}, which it asks about, can't be reached")));
        };
        let right = path.len() - 1;
        let reason = match path[..] {
            [.., via, _] => format!(
                "Of the cells that can jump to {cell}, none has a smaller `dp` than index {via}, \
                 and `dp[{via}]` + 1 = {right}."
            ),
            _ => "You start on index 0, so it takes no jump.".into(),
        };
        self.ask(format!("What will `dp[{cell}]` be?"), right, reason)
    }

    pub fn new_cells(&self) -> Asked {
        let search = queue::narration::SOLVER.trace(Input::of_lengths(&self.nums))?;
        // Each chapter begins by taking a cell, and all other work is a jump tried.
        let tries = search.total_work() - search.chapters().len();
        let right = search.result().furthest;
        self.ask(
            format!("Jumps tried here: {tries}. How many of them find a new cell?"),
            right,
            format!("A cell is new only once, and the search finds {right} after index 0."),
        )
    }

    pub fn level_ends(&self) -> Asked {
        let ends = level_ends(&self.nums);
        let right = ends.len() - 1;
        let reason = match right {
            0 => "No level lies beyond index 0.".into(),
            _ => format!(
                "It moves when `i` comes to the end of a level that has another after it: at \
                 index {}.",
                joined(&ends[..right], ", ")
            ),
        };
        self.ask("How many times will `currentEnd` move?".into(), right, reason)
    }

    pub fn one_fewer(&self) -> Asked {
        let jumps = self.jumps_needed()?;
        if jumps == 0 {
            return Err(Error::new("it takes no jump, so no path could be shorter"));
        }
        let prompt = format!(
            "Its answer here is {jumps}. With one jump fewer, what is the furthest index that any \
             path gets to?"
        );
        self.reach(prompt, jumps - 1)
    }
}
