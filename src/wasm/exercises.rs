//! The list of problems, and the exercises.

use wasm_bindgen::prelude::*;

use super::convert::{JsInput, Thrown, to_js};
use super::edition::solver_named;
use super::solving::Trace;
use crate::engine::scene::Window;
use crate::exercises::play::game;
use crate::exercises::play::rules::Shown;
use crate::exercises::{quiz, race};
use crate::problems::PROBLEMS;
use crate::problems::catalogue::{exercise_of, numbered};
use crate::solution::Answer;

#[wasm_bindgen(unchecked_return_type = "Problem[]")]
pub fn problems() -> Thrown<JsValue> {
    to_js(&PROBLEMS)
}

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(js_name = stepAtWork)]
    pub fn step_at_work(&self, work: usize) -> usize {
        self.0.step_at_work(work)
    }

    /// Whether it is a wrong solver's, and was cut before that returned.
    #[wasm_bindgen(getter, js_name = isStopped)]
    pub fn is_stopped(&self) -> bool {
        self.0.result().answer == Answer::Stopped
    }

    #[wasm_bindgen(js_name = workRows, unchecked_return_type = "WorkRow[]")]
    pub fn work_rows(&self, id: &str, most_rows: usize) -> Thrown<JsValue> {
        to_js(&race::work_rows(solver_named(id)?, &self.0, most_rows))
    }
}

/// Refuses a solver that has no questions.
#[wasm_bindgen(js_name = checkExercise)]
pub fn check_exercise(id: &str) -> Thrown<()> {
    Ok(exercise_of(id).map(drop)?)
}

#[wasm_bindgen]
pub struct Game(game::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: u32, input: JsInput) -> Thrown<Game> {
        Ok(Self(game::Game::new(numbered(problem)?, input.into())?))
    }

    pub fn opening(&self) -> Vec<usize> {
        self.0.opening.clone()
    }

    pub fn after(&self, path: &[usize], pick: usize) -> Thrown<Vec<usize>> {
        Ok(self.0.after(path, pick)?)
    }

    #[wasm_bindgen(js_name = isPossible)]
    pub fn is_possible(&self, path: &[usize]) -> bool {
        self.0.is_possible(path)
    }

    #[wasm_bindgen(unchecked_return_type = "GameStatus")]
    pub fn status(&self, path: &[usize]) -> Thrown<JsValue> {
        to_js(&self.0.status(path))
    }

    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&self, path: &[usize]) -> Thrown<JsValue> {
        to_js(&self.0.hint(path))
    }

    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(&self, path: &[usize]) -> Thrown<JsValue> {
        to_js(&self.0.review(path))
    }

    /// `singled_out` is a hint's pick while the game is open, and then its review's `costly`.
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(
        &self,
        path: &[usize],
        is_open: bool,
        singled_out: Option<usize>,
        cells: usize,
        first: Option<usize>,
    ) -> Thrown<JsValue> {
        let (hinted, costly) = if is_open { (singled_out, None) } else { (None, singled_out) };
        to_js(&self.0.scene(Shown { path, is_open, hinted, costly }, Window { cells, first }))
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn best(&self, cells: usize, first: Option<usize>) -> Thrown<JsValue> {
        to_js(&self.0.best(Window { cells, first }))
    }
}

#[wasm_bindgen]
pub struct Quiz(quiz::Quiz, Vec<quiz::Question>);

#[wasm_bindgen]
impl Quiz {
    /// This consumes the trace.
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, input: JsInput, trace: Trace) -> Thrown<Quiz> {
        let quiz = quiz::Quiz::new(input.into(), trace.0);
        let questions = quiz.choose(exercise_of(id)?.questions);
        Ok(Self(quiz, questions))
    }

    pub fn prompts(&self) -> Vec<String> {
        self.1.iter().map(|question| question.prompt.clone()).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(
        &self,
        index: usize,
        answered: bool,
        cells: usize,
        first: Option<usize>,
    ) -> Thrown<JsValue> {
        to_js(&self.0.scene(&self.1[index], answered, Window { cells, first })?)
    }

    /// How many intervals there are to pick from, for a question that is answered with one.
    pub fn intervals(&self, index: usize) -> Option<usize> {
        self.1[index].intervals.map(|(_, count)| count)
    }

    #[wasm_bindgen(js_name = isRight)]
    pub fn is_right(&self, index: usize, picked: usize) -> bool {
        self.1[index].right.contains(&picked)
    }

    pub fn ruling(&self, index: usize, picked: usize) -> String {
        self.0.ruling(&self.1[index], picked)
    }
}
