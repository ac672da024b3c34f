//! What a learner's code is tried on. Only the page has these.

use wasm_bindgen::prelude::*;

use super::convert::{JsInput, Thrown, to_js};
use crate::checker::case::{self, Case, Judge};
use crate::checker::shrink::{self, Proposal};
use crate::checker::{probes, shapes};
use crate::problems::catalogue::numbered;

fn judge(problem: u32, asks_all: bool) -> Thrown<Judge> {
    Ok(Judge { problem: numbered(problem)?, asks_all })
}

/// Why a judge would never ask about this input, which is within the problem's limits.
#[wasm_bindgen]
pub fn objection(problem: u32, input: JsInput) -> Thrown<Option<String>> {
    Ok((numbered(problem)?.judging.objection)(&input.into()).map(String::from))
}

#[wasm_bindgen(js_name = checkRound, unchecked_return_type = "Case[] | null")]
pub fn check_round(problem: u32, asks_all: bool, index: usize) -> Thrown<JsValue> {
    to_js(&case::round(judge(problem, asks_all)?, index))
}

#[wasm_bindgen(js_name = caseOf, unchecked_return_type = "Case")]
pub fn case_of(problem: u32, input: JsInput) -> Thrown<JsValue> {
    to_js(&Case::new(numbered(problem)?, input.into())?)
}

#[wasm_bindgen(js_name = roundSizes)]
pub fn round_sizes(problem: u32) -> Thrown<Vec<u32>> {
    Ok(case::round_sizes(numbered(problem)?))
}

#[wasm_bindgen(js_name = sizeLimits, unchecked_return_type = "SizeLimits")]
pub fn size_limits(problem: u32) -> Thrown<JsValue> {
    let problem = numbered(problem)?;
    to_js(&problem.samples().tests.limits(problem.format))
}

/// Without `wanted`, it gives every shape.
#[wasm_bindgen(js_name = shapesAt, unchecked_return_type = "Shape[]")]
pub fn shapes_at(
    problem: u32,
    asks_all: bool,
    size: u32,
    wanted: Option<Vec<usize>>,
) -> Thrown<JsValue> {
    let is_wanted = |id| wanted.as_ref().is_none_or(|wanted| wanted.contains(&id));
    to_js(&shapes::shapes_at(judge(problem, asks_all)?, size, is_wanted))
}

#[wasm_bindgen(js_name = mistakeProbes, unchecked_return_type = "Probe[]")]
pub fn mistake_probes(problem: u32) -> Thrown<JsValue> {
    to_js(&probes::probes(numbered(problem)?)?)
}

/// The work that the problem's own solver does, as the race counts it.
#[wasm_bindgen(js_name = referenceWork)]
pub fn reference_work(problem: u32, input: JsInput) -> Thrown<usize> {
    Ok(numbered(problem)?.trace(input.into())?.total_work())
}

#[wasm_bindgen]
pub struct Shrinker(shrink::Shrinker);

#[wasm_bindgen]
impl Shrinker {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: u32, asks_all: bool, failing: JsInput) -> Thrown<Shrinker> {
        Ok(Self(shrink::Shrinker::new(judge(problem, asks_all)?, failing.into())))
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
