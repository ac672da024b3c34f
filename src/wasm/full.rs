//! The exports for the exercises. They are private, and may change with any release.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, find, to_js};
use super::solving::Trace;
use crate::algorithm::Algorithm;
use crate::engine::scene::Window;
use crate::error::Error;
use crate::exercises::{play, predict, race};
use crate::problems::forward::rules::Nums;
use crate::problems::input::Input;

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(js_name = stepAtWork)]
    pub fn step_at_work(&self, work: usize) -> usize {
        self.0.step_at_work(work)
    }

    #[wasm_bindgen(js_name = workRows, unchecked_return_type = "WorkRow[]")]
    pub fn work_rows(&self, id: &str, most_rows: usize) -> Thrown<JsValue> {
        to_js(&race::work_rows(find(id)?, &self.0, most_rows))
    }

    #[wasm_bindgen(getter, js_name = widestEntry)]
    pub fn widest_entry(&self) -> usize {
        self.0.board().widest_entry()
    }
}

/// An array of problems 55 and 45.
pub fn lengths(nums: Vec<i32>) -> Thrown<Vec<u32>> {
    Ok(Nums::new(Input { nums, params: Vec::new() })?.to_vec())
}

/// A solver that has questions and a worksheet.
pub fn exercised(id: &str) -> Result<Algorithm, Error> {
    let name = find(id)?.name;
    id.parse().map_err(|_| {
        let others = Vec::from_iter(Algorithm::ALL.iter().map(|algorithm| algorithm.id()));
        Error::new(format!(
            "There are no questions about {name}. Choose from {}.",
            others.join(", ")
        ))
    })
}

#[wasm_bindgen(js_name = checkExercised)]
pub fn check_exercised(id: &str) -> Thrown<()> {
    Ok(exercised(id).map(drop)?)
}

#[wasm_bindgen]
pub struct Game(play::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(nums: Vec<i32>) -> Thrown<Game> {
        Ok(Self(play::Game::new(lengths(nums)?)?))
    }

    #[wasm_bindgen(js_name = checkJump)]
    pub fn check_jump(&self, from: usize, to: usize) -> Thrown<()> {
        Ok(self.0.check_jump(from, to)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn board(&self, path: &[usize], cells: usize, first: Option<usize>) -> Thrown<JsValue> {
        to_js(&self.0.board(path, Window { cells, first }))
    }

    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(&self, path: &[usize]) -> Thrown<JsValue> {
        to_js(&self.0.review(path))
    }

    /// `costly` is the review's jump, or empty.
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn reviewed(
        &self,
        path: &[usize],
        costly: &[usize],
        cells: usize,
        first: Option<usize>,
    ) -> Thrown<JsValue> {
        let costly = costly.first().copied().zip(costly.last().copied());
        to_js(&self.0.reviewed(path, costly, Window { cells, first }))
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn best(&self, cells: usize, first: Option<usize>) -> Thrown<JsValue> {
        to_js(&self.0.best(Window { cells, first })?)
    }
}

#[wasm_bindgen]
pub struct Quiz(predict::Quiz, Vec<predict::Question>);

#[wasm_bindgen]
impl Quiz {
    /// This consumes the trace.
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, nums: Vec<i32>, trace: Trace) -> Thrown<Quiz> {
        let quiz = predict::Quiz { nums: lengths(nums)?, trace: trace.0 };
        let questions = predict::questions(exercised(id)?, &quiz);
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

    #[wasm_bindgen(js_name = isRight)]
    pub fn is_right(&self, index: usize, picked: usize) -> bool {
        self.1[index].right.contains(&picked)
    }

    pub fn ruling(&self, index: usize, picked: usize) -> String {
        self.0.ruling(&self.1[index], picked)
    }
}
