//! What a problem lists, so that a reader can test why one of its solvers is right or wrong.

use serde::Serialize;

use super::challenge::Challenge;
use crate::engine::replay::{Counts, Replay};
use crate::engine::scene::{Board, SceneBuilder};
use crate::engine::trace::{Recorder, Trace};
use crate::error::Error;
use crate::problems::input::Input;
use crate::problems::solver::{Solver, id_of};
use crate::solution::Solution;
use crate::text::grouped;

/// A path is drawn by hand, and fits in an attribute.
const MOST_ITEMS: usize = 200;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Argument {
    /// That of its solver if the reader draws a path against it, or else the name of a claim.
    pub id: &'static str,
    pub title: &'static str,
    #[serde(serialize_with = "id_of")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub solver: &'static Solver,
    #[serde(skip)]
    pub challenge: fn(Input) -> Box<dyn Challenge>,
}

impl Argument {
    pub const fn against(
        solver: &'static Solver,
        challenge: fn(Input) -> Box<dyn Challenge>,
    ) -> Self {
        let title = if solver.wrong { "Try to beat this rule" } else { "Try to beat greedy" };
        Self { id: solver.id, title, solver, challenge }
    }

    pub fn open(&self, input: Input) -> Result<Box<dyn Challenge>, Error> {
        self.solver.check(&input)?;
        let (format, most) = (self.solver.format, MOST_ITEMS);
        let items = input.nums.len() / format.width();
        if items > most {
            let (items, unit) = (grouped(items), format.unit);
            let message =
                format!("The array has {items} {unit}s, and the limit for a proof is {most}.");
            return Err(Error::new(message));
        }
        Ok((self.challenge)(input))
    }

    pub fn trace(&self, input: Input, path: &[usize]) -> Result<Trace, Error> {
        let mut challenge = self.open(input.clone())?;
        challenge.follow(path)?;
        let script = Script { challenge, run: self.solver.trace(input)? };
        Ok(Recorder::new(Box::new(script), "part").finish())
    }
}

/// The steps of a challenge, with the answer and the work of its solver's run.
struct Script {
    challenge: Box<dyn Challenge>,
    run: Trace,
}

impl Replay for Script {
    fn board(&self) -> &dyn Board {
        self.challenge.board()
    }

    fn advance(&mut self, counts: &mut Counts) -> Option<Solution> {
        (counts.steps, counts.work) = (self.challenge.steps(), self.most_work());
        self.challenge.chapters().into_iter().for_each(|step| counts.chapters.push(step));
        Some(self.run.result().clone())
    }

    fn most_work(&self) -> usize {
        self.run.total_work()
    }

    fn describe(&self, step: usize) -> (SceneBuilder<'_>, usize) {
        (self.challenge.scene(step), self.most_work())
    }

    fn ending<'a>(&'a self, _: &'a Solution) -> SceneBuilder<'a> {
        self.challenge.scene(self.challenge.steps() + 1)
    }

    fn chapter_name(&self, _: usize, _: usize) -> Option<String> {
        None
    }

    #[cfg(test)]
    fn play(&mut self, show: &mut dyn FnMut(SceneBuilder, usize, &dyn Board)) {
        for step in 0..=self.challenge.steps() {
            show(self.challenge.scene(step), self.most_work(), self.board());
        }
    }
}
