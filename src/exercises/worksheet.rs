//! Trace tables to fill in on paper, with their answers read off real runs.

use serde::Serialize;

use crate::engine::frame::Frame;
use crate::engine::scene::Window;
use crate::error::Error;
use crate::problems::format::Items;
use crate::problems::input::Input;
use crate::problems::solver::{Solver, id_of};
use crate::solution::Answer;
use crate::text::grouped;

/// Nobody traces more than this by hand.
const MOST_CELLS: usize = 60;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Worksheet {
    pub rule: &'static str,
    /// What a solution's path is called, and what goes between its numbers.
    pub path: &'static str,
    pub separator: &'static str,
    pub tables: &'static [Table],
    /// The problem's arguments that are carried out by hand.
    #[serde(skip)]
    pub arguments: &'static [&'static str],
    /// Questions on why that need no array, each with its model answer.
    #[serde(skip)]
    pub questions: &'static [WrittenQuestion],
}

pub struct WrittenQuestion {
    pub title: &'static str,
    pub question: &'static str,
    pub answer: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    #[serde(serialize_with = "id_of")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub solver: &'static Solver,
    /// Whether a worksheet has it unless others are chosen.
    pub is_usual: bool,
    pub instruction: &'static str,
    #[serde(skip)]
    pub blanks: &'static [Blank],
    /// The round of Practise whose input a seed gives it. Links hold the seed, so this is fixed.
    #[serde(skip)]
    pub round: u32,
}

/// A row that is left to fill in.
pub enum Blank {
    /// A variable, after the last work that is done with `i` on each cell.
    Variable(&'static str),
    /// A row of the last frame.
    Row(&'static str),
    /// The cells of the last frame, under this name.
    Cells(&'static str),
    /// When each cell is `i`, counted from 1, in a solver that takes cells from a queue.
    Turn,
    /// The strip with this name, as each cell's turn ends.
    Strip(&'static str),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Task {
    pub algorithm: &'static str,
    pub input: Input,
    /// The cells' values, unless they are only the points of a line.
    pub cells: Option<Vec<i32>>,
    pub instruction: &'static str,
    /// Each row's name, and what belongs under each cell.
    pub rows: Vec<(String, Vec<String>)>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "boolean | number | null"))]
    pub answer: Answer,
    pub path: Option<Vec<usize>>,
}

fn check_size(count: usize, what: &str, unit: &str) -> Result<(), Error> {
    if count <= MOST_CELLS {
        return Ok(());
    }
    let count = grouped(count);
    Err(Error::new(format!(
        "The {what} has {count} {unit}s, and the limit for a worksheet is {MOST_CELLS}."
    )))
}

impl Table {
    /// For a solver whose whole work is the row `dp`.
    pub const fn of_dp(solver: &'static Solver, round: u32) -> Self {
        let instruction = "Fill in the row as it stands at the end.";
        Self { solver, is_usual: true, instruction, blanks: &[Blank::Row("dp")], round }
    }

    pub fn task(&self, input: Input) -> Result<Task, Error> {
        let Self { solver, instruction, .. } = *self;
        check_size(input.nums.len() / solver.format.width(), "array", solver.format.unit)?;
        let trace = solver.trace(input.clone())?;
        let size = trace.board().size();
        check_size(size, "line", "point")?;
        let whole = Window { cells: size, first: None };
        // A DP's last frame is all that is read of its many.
        let is_final = |blank: &Blank| matches!(blank, Blank::Row(_) | Blank::Cells(_));
        let first = if self.blanks.iter().all(is_final) { trace.length() - 1 } else { 0 };
        let frames = (first..trace.length()).map(|step| trace.frame_in(step, whole));
        let frames = frames.collect::<Result<Vec<_>, _>>()?;
        let rows = self.blanks.iter().map(|blank| blank.filled(&frames)).collect();
        let cells = (solver.format.items != Items::Pairs).then(|| input.nums.clone());
        let (answer, path) = (trace.result.answer, trace.result.path);
        Ok(Task { algorithm: solver.id, input, cells, instruction, rows, answer, path })
    }
}

impl Blank {
    fn filled(&self, frames: &[Frame]) -> (String, Vec<String>) {
        let ending = &frames[frames.len() - 1].scene;
        let mut row = vec![String::new(); ending.size];
        let mut write = |frame: &Frame, text: Option<String>| {
            if let Some((cell, text)) = frame.vars.get("i").zip(text) {
                row[cell] = text;
            }
        };
        let name = match *self {
            Self::Variable(name) => {
                for pair in frames.windows(2).filter(|pair| pair[1].work > pair[0].work) {
                    write(&pair[1], pair[1].vars.get(name).map(|value| value.to_string()));
                }
                name
            }
            Self::Turn => {
                for (turn, frame) in (1..).zip(frames.iter().filter(|it| it.event == "take")) {
                    write(frame, Some(turn.to_string()));
                }
                "turn"
            }
            Self::Strip(name) => {
                for frame in frames {
                    let strip = frame.scene.insets.strips.iter().find(|strip| strip.name == name);
                    let held = strip.iter().flat_map(|it| it.items.iter().take(it.length));
                    write(frame, Some(Vec::from_iter(held.map(|item| &*item.text)).join(" ")));
                }
                name
            }
            Self::Row(name) => {
                let found = ending.rows.iter().find(|row| row.name == name);
                row.clone_from(&found.expect("the solver draws that row").values);
                name
            }
            Self::Cells(name) => {
                row = ending.values.iter().map(i32::to_string).collect();
                name
            }
        };
        (name.into(), row)
    }
}
