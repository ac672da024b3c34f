//! Trace tables to fill in on paper, with their answers read off real runs.

use serde::Serialize;

use super::rounds::exercise;
use crate::algorithm::{Algorithm, trace};
use crate::engine::frame::Frame;
use crate::error::Error;
use crate::solution::Answer;

const STOPPING: &str = "Include the turn on which it returns, and leave the rest blank.";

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
    FinalTables,
}

/// Links hold the seed, so the arrays that it gives are fixed.
pub fn worksheet(seed: u32) -> Result<Vec<Task>, Error> {
    let bfs_variables = &["level", "currentMax", "nextMax"];
    let plan = [
        (
            Algorithm::Greedy,
            4,
            Blanks::Variables(&["longest"], "value as each turn of the loop ends"),
        ),
        (Algorithm::Dp, 3, Blanks::FinalTables),
        (
            Algorithm::Bfs,
            6,
            Blanks::Variables(bfs_variables, "values just after each cell is read"),
        ),
    ];
    let tasks = plan.into_iter();
    tasks.map(|(algorithm, round, blanks)| task(algorithm, exercise(seed, round), blanks)).collect()
}

fn task(algorithm: Algorithm, nums: Vec<u32>, blanks: Blanks) -> Result<Task, Error> {
    let trace = trace(algorithm, &nums)?;
    let (instruction, rows) = match blanks {
        Blanks::Variables(names, moment) => {
            let frames = trace.frames()?;
            let rows =
                names.iter().map(|&name| (name.into(), after_each_cell(&frames, name))).collect();
            (format!("Write the {moment}. {STOPPING}"), rows)
        }
        Blanks::FinalTables => {
            let tables = trace.frame(trace.length() - 1)?.scene.rows.into_iter();
            let rows = tables.map(|row| (row.name.into(), row.values)).collect();
            ("Fill in both rows as they stand at the end.".into(), rows)
        }
    };
    let (answer, path) = (trace.result.answer, trace.result.path);
    Ok(Task { algorithm: algorithm.id(), nums, instruction, rows, answer, path })
}

fn after_each_cell(frames: &[Frame], name: &str) -> Vec<String> {
    let visits = frames.windows(2).filter(|pair| pair[1].work > pair[0].work);
    visits.filter_map(|pair| pair[1].vars.get(name)).map(|value| value.to_string()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_match_those_worked_out_separately() {
        let rows = |algorithm, blanks| {
            let rows = task(algorithm, vec![2, 3, 1, 1, 0, 4], blanks).unwrap().rows.into_iter();
            rows.map(|(name, values)| format!("{name}: {}", values.join(" "))).collect::<Vec<_>>()
        };
        let variables = Blanks::Variables(&["level", "nextMax"], "");
        assert_eq!(rows(Algorithm::Bfs, variables), ["level: 1 2 2 3 3", "nextMax: 2 4 4 4 4"]);
        let tables = rows(Algorithm::Dp, Blanks::FinalTables);
        assert_eq!(tables, ["longest: 2 4 4 4 4 9", "dp: 0 1 1 2 2 ∞"]);
    }
}
