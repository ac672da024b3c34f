//! The exports for problems and exercises. They are private, and may change with any release.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, to_js};
use super::solving::Trace;
use crate::exercises::{play, predict, race};
use crate::problems::catalogue;
use crate::problems::forward::rules::Nums;

#[wasm_bindgen(unchecked_return_type = "Problem[]")]
pub fn problems() -> Thrown<JsValue> {
    to_js(&catalogue::PROBLEMS)
}

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(js_name = stepAtWork)]
    pub fn step_at_work(&self, work: usize) -> usize {
        self.0.step_at_work(work)
    }
}

#[wasm_bindgen(js_name = workRows, unchecked_return_type = "WorkRow[]")]
pub fn work_rows(id: &str, nums: &[u32], work: usize, most_rows: usize) -> Thrown<JsValue> {
    to_js(&race::work_rows(id.parse()?, nums, work, most_rows))
}

#[wasm_bindgen(js_name = checkJump)]
pub fn check_jump(nums: &[u32], from: usize, to: usize) -> Thrown<()> {
    Ok(play::check_jump(nums, from, to)?)
}

#[wasm_bindgen(unchecked_return_type = "Scene")]
pub fn board(nums: Vec<u32>, path: &[usize]) -> Thrown<JsValue> {
    to_js(&play::board(&Nums::new(nums)?, path))
}

#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(nums: Vec<u32>, path: &[usize]) -> Thrown<JsValue> {
    to_js(&play::review(&Nums::new(nums)?, path)?)
}

#[wasm_bindgen(unchecked_return_type = "Question[]")]
pub fn questions(id: &str, nums: &[u32]) -> Thrown<JsValue> {
    to_js(&predict::questions(id.parse()?, nums)?)
}
