//! What a learner's run is drawn on, and what is really so of it.

use crate::engine::scene::{Beat, Board, Tone};
use crate::engine::trace::Trace;
use crate::error::Error;
use crate::problems::format::Items;
use crate::problems::forward::format::FORMAT;
use crate::problems::forward::rules::Nums;
use crate::problems::forward::truth::Truth;
use crate::problems::input::Input;
use crate::problems::problem::Problem;
use crate::solution::Answer;

pub struct Ground {
    /// The reference solver's run.
    trace: Trace,
    pub items: Items,
    /// Why no judge would ask about this input.
    pub objection: Option<&'static str>,
    /// Only of the game of 55 and 45 is enough known to say where code goes wrong.
    pub forward: Option<(Nums, Truth)>,
}

impl Ground {
    pub fn new(problem: &Problem, input: Input) -> Result<Self, Error> {
        let trace = problem.trace(input.clone())?;
        let objection = (problem.judging.objection)(&input);
        let nums = (problem.format.id == FORMAT.id).then(|| Nums::new(input)).transpose()?;
        let forward = nums.map(|nums| {
            let truth = Truth::of(&nums);
            (nums, truth)
        });
        Ok(Self { trace, items: problem.format.items, objection, forward })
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
    pub fn backdrop(&self) -> Beat<'_> {
        let mut beat = Beat::default();
        let Some((nums, truth)) = &self.forward else {
            let ending = self.trace.ending();
            (beat.lookups.zones, beat.lookups.lanes) = (ending.lookups.zones, ending.lookups.lanes);
            beat.bands = ending.bands;
            return beat;
        };
        if matches!(self.answer(), Answer::Jumps(_)) {
            beat.levels.jumps = &truth.jumps_to;
        } else {
            beat.band(0, truth.furthest(), Tone::Plain, "within reach");
        }
        beat.band(truth.furthest() + 1, nums.len() - 1, Tone::Blocked, "out of reach");
        beat
    }
}
