//! The exports that only the page has. They are private to it, and may change with any release.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, to_js};
use crate::checker::case::{self, Case, Judge};
use crate::checker::shrink::{self, Proposal};
use crate::checker::{self, shapes};
use crate::error::Error;
use crate::exercises::{lesson, rounds, worksheet};
use crate::problems::catalogue::numbered;
use crate::problems::forward::generate;

#[wasm_bindgen(unchecked_return_type = "Pattern[]")]
pub fn patterns() -> Thrown<JsValue> {
    to_js(&generate::PATTERNS)
}

#[wasm_bindgen]
pub fn generate(pattern: &str, size: usize, seed: u32) -> Thrown<Vec<u32>> {
    Ok(generate::generate(pattern, size, seed)?)
}

#[wasm_bindgen]
pub fn exercise(seed: u32, round: u32) -> Vec<u32> {
    rounds::exercise(seed, round)
}

/// The question, or why the array leaves none.
#[wasm_bindgen(js_name = lessonQuestion, unchecked_return_type = "LessonQuestion | string")]
pub fn lesson_question(topic: &str, part: usize, nums: &[u32]) -> Thrown<JsValue> {
    match lesson::question(topic, part, nums) {
        Ok(question) => to_js(&question),
        Err(reason) => Ok(reason.message.into()),
    }
}

/// Without `nums`, it is on the array that the seed gives this solver.
#[wasm_bindgen(js_name = worksheetTask, unchecked_return_type = "Task")]
pub fn worksheet_task(id: &str, seed: u32, nums: Option<Vec<u32>>) -> Thrown<JsValue> {
    let algorithm = id.parse()?;
    let nums = nums.unwrap_or_else(|| worksheet::seeded_array(algorithm, seed));
    to_js(&worksheet::task(algorithm, nums)?)
}

/// An array on which a wrong solver happens to be right.
#[wasm_bindgen(js_name = innocentArray)]
pub fn innocent_array(id: &str) -> Thrown<Vec<u32>> {
    Ok(rounds::innocent(id).ok_or_else(|| Error::new("That is not a known mistake."))?)
}

#[wasm_bindgen]
pub fn counterexample(id: &str) -> Thrown<Vec<u32>> {
    Ok(checker::counterexample::counterexample(id)
        .ok_or_else(|| Error::new("That is not a known mistake."))?)
}

/// Why a judge would never ask about this array, which has at least one cell.
#[wasm_bindgen]
pub fn objection(problem: u32, nums: &[u32]) -> Thrown<Option<String>> {
    Ok((numbered(problem)?.objection)(nums).map(String::from))
}

#[wasm_bindgen(js_name = checkRound, unchecked_return_type = "Case[] | null")]
pub fn check_round(problem: u32, asks_all: bool, index: usize) -> Thrown<JsValue> {
    to_js(&case::round(Judge { problem: numbered(problem)?, asks_all }, index))
}

#[wasm_bindgen(js_name = caseOf, unchecked_return_type = "Case")]
pub fn case_of(problem: u32, nums: Vec<u32>) -> Thrown<JsValue> {
    to_js(&Case::new(numbered(problem)?, nums))
}

#[wasm_bindgen(js_name = timedArrays, unchecked_return_type = "TimedArray[]")]
pub fn timed_arrays(problem: u32, asks_all: bool, size: u32) -> Thrown<JsValue> {
    to_js(&shapes::timed_arrays(Judge { problem: numbered(problem)?, asks_all }, size))
}

#[wasm_bindgen]
pub struct Shrinker(shrink::Shrinker);

#[wasm_bindgen]
impl Shrinker {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: u32, asks_all: bool, failing: Vec<u32>) -> Thrown<Shrinker> {
        Ok(Self(shrink::Shrinker::new(Judge { problem: numbered(problem)?, asks_all }, failing)))
    }

    #[wasm_bindgen(unchecked_return_type = "Case | 'pass' | 'minimal'")]
    pub fn propose(&mut self) -> Thrown<JsValue> {
        match self.0.propose() {
            Proposal::Try(case) => to_js(&case),
            Proposal::Pass => Ok("pass".into()),
            Proposal::Minimal => Ok("minimal".into()),
        }
    }

    pub fn accept(&mut self) {
        self.0.accept();
    }
}
