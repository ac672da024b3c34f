//! Trace tables to fill in on paper, with their answers read off real runs.

use serde::Serialize;

use super::rounds::exercise;
use crate::algorithm::{Algorithm, trace};
use crate::engine::frame::Frame;
use crate::engine::scene::Window;
use crate::error::Error;
use crate::solution::Answer;
use crate::text::grouped;

/// Nobody traces more than this by hand.
const MOST_CELLS: usize = 60;

const STOPPING: &str = "Include any turn on which it returns, and leave unread cells blank.";

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Task {
    pub algorithm: &'static str,
    pub nums: Vec<u32>,
    pub instruction: String,
    /// Each row's name, and what belongs under the cells from index 0 on.
    pub rows: Vec<(String, Vec<String>)>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "boolean | number | null"))]
    pub answer: Answer,
    pub path: Option<Vec<usize>>,
}

enum Blanks {
    /// These variables, at a moment that is put in these words, for each cell that is read.
    Variables(&'static [&'static str], &'static str),
    /// The first few tables, with their instruction.
    FinalTables(usize, &'static str),
}

fn blanks_of(algorithm: Algorithm) -> Blanks {
    const EACH_TURN: &str = "value as each turn of the loop ends";
    match algorithm {
        Algorithm::Greedy => Blanks::Variables(&["longest"], EACH_TURN),
        Algorithm::Goal => {
            Blanks::Variables(&["goal"], "value as each turn ends, from right to left")
        }
        Algorithm::Dp => Blanks::FinalTables(2, "Fill in both rows as they stand at the end."),
        Algorithm::Queue => Blanks::FinalTables(1, "Fill in the row as it stands at the end."),
        Algorithm::Bfs => Blanks::Variables(
            &["level", "currentMax", "nextMax"],
            "values just after each cell is read",
        ),
        Algorithm::Sweep => Blanks::Variables(
            &["farthest", "jumps", "currentEnd"],
            "values as each turn of the loop ends",
        ),
    }
}

/// Links hold the seed, so the arrays that it gives are fixed.
pub fn seeded_array(algorithm: Algorithm, seed: u32) -> Vec<u32> {
    let round = match algorithm {
        Algorithm::Queue => 2,
        Algorithm::Dp => 3,
        Algorithm::Greedy => 4,
        Algorithm::Goal => 5,
        Algorithm::Bfs => 6,
        Algorithm::Sweep => 7,
    };
    exercise(seed, round)
}

pub fn task(algorithm: Algorithm, nums: Vec<u32>) -> Result<Task, Error> {
    if nums.len() > MOST_CELLS {
        let cells = grouped(nums.len());
        return Err(Error::new(format!(
            "The array has {cells} cells, and the limit for a worksheet is {MOST_CELLS}."
        )));
    }
    let trace = trace(algorithm, &nums)?;
    let (instruction, rows) = match blanks_of(algorithm) {
        Blanks::Variables(names, moment) => {
            let frames = trace.frames()?;
            let row = |&name: &&str| (name.into(), under_each_cell(&frames, nums.len(), name));
            (format!("Write the {moment}. {STOPPING}"), names.iter().map(row).collect())
        }
        Blanks::FinalTables(count, instruction) => {
            let whole = Window { cells: nums.len(), first: None };
            let tables = trace.frame_in(trace.length() - 1, whole)?.scene.rows.into_iter();
            (
                instruction.into(),
                tables.take(count).map(|row| (row.name.into(), row.values)).collect(),
            )
        }
    };
    let (answer, path) = (trace.result.answer, trace.result.path);
    Ok(Task { algorithm: algorithm.id(), nums, instruction, rows, answer, path })
}

fn under_each_cell(frames: &[Frame], size: usize, name: &str) -> Vec<String> {
    let mut row = vec![String::new(); size];
    for pair in frames.windows(2).filter(|pair| pair[1].work > pair[0].work) {
        if let (Some(cell), Some(value)) = (pair[1].vars.get("i"), pair[1].vars.get(name)) {
            row[cell] = value.to_string();
        }
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_match_those_worked_out_separately() {
        let rows = |algorithm| {
            let rows = task(algorithm, vec![2, 3, 1, 1, 0, 4]).unwrap().rows.into_iter();
            rows.map(|(name, values)| format!("{name}: {}", values.join(","))).collect::<Vec<_>>()
        };
        assert_eq!(rows(Algorithm::Greedy), ["longest: 2,4,4,4,4,4"]);
        assert_eq!(rows(Algorithm::Goal), ["goal: 5,5,5,5,5,"]);
        assert_eq!(rows(Algorithm::Dp), ["longest: 2,4,4,4,4,9", "dp: 0,1,1,2,2,∞"]);
        assert_eq!(rows(Algorithm::Queue), ["jumps: 0,1,1,2,2,-1"]);
        let bfs = ["level: 1,2,2,3,3,", "currentMax: 0,2,2,4,4,", "nextMax: 2,4,4,4,4,"];
        assert_eq!(rows(Algorithm::Bfs), bfs);
        let sweep = ["farthest: 2,4,4,4,4,", "jumps: 1,1,2,2,2,", "currentEnd: 2,2,4,4,4,"];
        assert_eq!(rows(Algorithm::Sweep), sweep);
    }

    #[test]
    fn a_table_is_as_long_as_its_array_up_to_the_limit() {
        assert_eq!(task(Algorithm::Dp, vec![1; 60]).unwrap().rows[1].1[59], "59");
        let refusal = task(Algorithm::Dp, vec![1; 61]).err().unwrap().to_string();
        assert!(refusal.ends_with("the limit for a worksheet is 60."));
    }
}
