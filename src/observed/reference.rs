//! The input of a learner's run, with its true levels and answer.

use crate::engine::scene::{Board, SceneBuilder, Tone};
use crate::engine::trace::Trace;
use crate::error::Error;
use crate::problems::format::Format;
use crate::problems::input::Input;
use crate::problems::problem::Problem;
use crate::problems::shared::forward::true_tables::TrueTables;
use crate::problems::shared::intervals::lanes::Placement;
use crate::problems::shared::intervals::line::Line;
use crate::solution::Answer;

pub struct ReferenceRun {
    /// The reference solver's run.
    trace: Trace,
    pub format: &'static Format,
    pub params: Vec<i32>,
    pub has_distances: bool,
    pub line: Option<(Line, Placement)>,
    /// Why no judge would ask about this input.
    pub objection: Option<&'static str>,
    /// Without these, the backdrop is the last frame of the trace.
    pub true_tables: Option<TrueTables>,
}

impl ReferenceRun {
    pub fn new(problem: &Problem, input: Input) -> Result<Self, Error> {
        Ok(Self {
            trace: problem.trace(input.clone())?,
            format: problem.format,
            has_distances: problem.has_distances,
            line: problem.line.map(|line_of| line_of(input.clone())).map(|line| {
                let placement = Placement::of(&line);
                (line, placement)
            }),
            objection: (problem.judging.objection)(&input),
            true_tables: problem.true_tables.map(|tables_of| tables_of(&input)),
            params: input.params,
        })
    }

    pub fn board(&self) -> &dyn Board {
        self.trace.board()
    }

    pub fn cells(&self) -> Vec<i32> {
        (0..self.board().size()).map(|cell| self.board().value(cell)).collect()
    }

    pub fn answer(&self) -> Answer {
        self.trace.result().answer
    }

    /// The true levels, or the true reach.
    pub fn backdrop(&self) -> SceneBuilder<'_> {
        let mut scene = SceneBuilder::default();
        let Some(truth) = &self.true_tables else {
            let ending = self.trace.ending();
            scene.layers = ending.layers;
            scene.layers.retain(|layer| layer.is_background());
            scene.bands = ending.bands;
            return scene;
        };
        if matches!(self.answer(), Answer::Jumps(_)) {
            scene.levels.jumps = &truth.jumps_to;
        } else {
            scene.band(0, truth.furthest(), Tone::Plain, "within reach");
        }
        scene.band(truth.furthest() + 1, truth.nums.len() - 1, Tone::Blocked, "out of reach");
        scene
    }
}
