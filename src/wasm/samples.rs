//! The input that only the page has.

use wasm_bindgen::prelude::*;

use super::convert::{JsInput, Thrown, input_to_js, to_js};
use super::edition::{CORE, format_numbered};
use crate::error::Error;
use crate::parse;
use crate::problems::PROBLEMS;
use crate::problems::catalogue::numbered;

/// Whether `jump-game.js` has this solver.
#[wasm_bindgen(js_name = isCore)]
pub fn is_core(id: &str) -> bool {
    CORE.iter().any(|solver| solver.id == id)
}

#[wasm_bindgen(unchecked_return_type = "Samples")]
pub fn samples(problem: u32) -> Thrown<JsValue> {
    to_js(numbered(problem)?.samples())
}

#[wasm_bindgen(unchecked_return_type = "Input<Int32Array>")]
pub fn generate(problem: u32, pattern: &str, size: u32, seed: u32) -> Thrown<JsValue> {
    let problem = numbered(problem)?;
    input_to_js(problem.samples().generate(problem.format, pattern, size, seed)?)
}

/// The input of the problem that this one reduces to.
#[wasm_bindgen(unchecked_return_type = "Input<Int32Array>")]
pub fn reduce(problem: u32, input: JsInput) -> Thrown<JsValue> {
    let (problem, input) = (numbered(problem)?, input.into());
    let reduction = problem.reduction.as_ref().ok_or_else(|| Error::new("It has no reduction."))?;
    problem.format.check(&input)?;
    input_to_js((reduction.reduce)(input))
}

/// The other format of which this text is an example, if there is one.
#[wasm_bindgen(js_name = otherFormat)]
pub fn other_format(format: u32, text: &str) -> Option<u32> {
    let formats = Vec::from_iter(PROBLEMS.iter().map(|problem| problem.format));
    parse::other_format(text, format_numbered(format), &formats).map(|other| other.id)
}

#[wasm_bindgen(js_name = paramRange)]
pub fn param_range(format: u32, index: usize) -> String {
    format_numbered(format).params[index].range()
}
