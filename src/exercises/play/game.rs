//! A game on one input. It keeps no path, so the page can store that.

use serde::Serialize;

use super::rules::{Aim, Playable, Shown, Terms};
use crate::engine::scene::{Scene, SceneBuilder, Tone, Window};
use crate::engine::trace::Trace;
use crate::error::Error;
use crate::problems::input::Input;
use crate::problems::problem::Problem;
use crate::text::{counted, joined};

pub struct Game {
    pub(super) rules: Box<dyn Playable>,
    pub(super) terms: &'static Terms,
    /// The run of the problem's own solver.
    pub(super) best: Trace,
    /// The path before any pick.
    pub opening: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameStatus {
    pub has_arrived: bool,
    /// Whether the reader may claim that there is no solution.
    pub may_give_up: bool,
    /// The headings of the reader's board, and of the solver's.
    pub heading: String,
    pub best_heading: &'static str,
}

impl Game {
    pub fn new(problem: &Problem, input: Input) -> Result<Self, Error> {
        let (best, rules) = (problem.trace(input.clone())?, (problem.game)(input));
        Ok(Self { best, terms: rules.terms(), opening: rules.opening(), rules })
    }

    /// The path after a pick, or why that is not allowed. An interval that is picked again is put back.
    pub fn after(&self, path: &[usize], pick: usize) -> Result<Vec<usize>, Error> {
        if self.terms.interval.is_some() && path.contains(&pick) {
            return Ok(path.iter().copied().filter(|&other| other != pick).collect());
        }
        self.check(path, pick).map(|()| [path, &[pick]].concat())
    }

    fn check(&self, path: &[usize], pick: usize) -> Result<(), Error> {
        if pick >= self.rules.pick_count() {
            return Err(Error::new(format!("There is no {}.", self.name(pick))));
        }
        self.rules.objection(path, pick).map_or(Ok(()), |why| Err(Error::new(why)))
    }

    /// Links and files can hold any path. The other methods take only one that is possible.
    pub fn is_possible(&self, path: &[usize]) -> bool {
        path.starts_with(&self.opening)
            && (self.opening.len()..path.len()).all(|at| self.check(&path[..at], path[at]).is_ok())
    }

    pub fn status(&self, path: &[usize]) -> GameStatus {
        let heading = match self.terms.interval {
            Some(unit) if path.is_empty() => format!("Your {unit}s: none yet"),
            Some(unit) => format!("Your {unit}s: {}", joined(path, ", ")),
            None => format!("Your path: {}", joined(path, " → ")),
        };
        let best_heading = match (self.best.result().path.is_some(), self.terms) {
            (false, Terms { interval: None, .. }) => "Where every path ends",
            (false, _) => "Where the gap is",
            (true, Terms { interval: Some(_), .. }) => "A smallest choice",
            (true, Terms { aim: Aim::Fewest, .. }) => "A shortest path",
            (true, Terms { aim: Aim::Arrive, .. }) => "A path",
            (true, _) => "A best path",
        };
        let may_give_up = self.terms.may_be_impossible;
        GameStatus { has_arrived: self.rules.has_arrived(path), may_give_up, heading, best_heading }
    }

    pub fn scene(&self, shown: Shown, window: Window) -> Scene {
        let mut scene = SceneBuilder::default();
        if shown.is_open {
            scene.sentence = self.rules.situation(shown.path);
        }
        if self.terms.interval.is_some() {
            self.rules.draw_intervals(&mut scene, &shown);
        } else {
            self.rules.draw_jumps(&mut scene, &shown);
            if !shown.is_open {
                let label = format!("your path · {}", self.worth_in_words(shown.path));
                scene.band(0, self.rules.size() - 1, Tone::Plain, &label);
            }
        }
        self.rules.draw_cells(&mut scene);
        Scene::cut(scene, &*self.rules, window)
    }

    /// Where the solver ends, without its variables and its tables.
    pub fn best(&self, window: Window) -> Scene {
        let mut scene = self.best.ending();
        self.rules.draw_cells(&mut scene);
        let mut scene = Scene::cut(scene, self.best.board(), window);
        scene.rows.clear();
        scene
    }

    pub(super) fn name(&self, pick: usize) -> String {
        format!("{} {pick}", self.terms.interval.unwrap_or("index"))
    }

    pub(super) fn picks(&self, count: usize) -> String {
        counted(count, self.terms.interval.unwrap_or("jump"))
    }

    /// More is better.
    pub(super) fn worth(&self, path: &[usize]) -> i32 {
        match self.terms.aim {
            Aim::Fewest => self.opening.len() as i32 - path.len() as i32,
            Aim::Arrive => 0,
            Aim::Score => path.iter().map(|&cell| self.rules.value(cell)).sum(),
        }
    }

    pub(super) fn worth_in_words(&self, path: &[usize]) -> String {
        match self.terms.aim {
            Aim::Score => format!("a score of {}", self.worth(path)),
            _ => self.picks(path.len() - self.opening.len()),
        }
    }
}
