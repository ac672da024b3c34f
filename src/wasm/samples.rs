//! The input and the questions that only the page has.

use wasm_bindgen::prelude::*;

use super::convert::{JsInput, Thrown, input_to_js, to_js};
use super::edition::{CORE, format_numbered};
use crate::error::Error;
use crate::exercises::{mistakes, reasoning, worksheet};
use crate::parse;
use crate::problems::PROBLEMS;
use crate::problems::catalogue::{exercise_of, named, numbered};
use crate::problems::input::Input;
use crate::problems::p45_jump_game_2::lesson;
use crate::problems::shared::forward::rounds;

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

/// The input of a round of Practise.
#[wasm_bindgen(js_name = roundInput, unchecked_return_type = "Input<Int32Array>")]
pub fn round_input(seed: u32, round: u32) -> Thrown<JsValue> {
    input_to_js(rounds::input_of_round(seed, round))
}

/// The question, or why the array leaves none.
#[wasm_bindgen(js_name = lessonQuestion, unchecked_return_type = "LessonQuestion | string")]
pub fn lesson_question(topic: &str, part: usize, input: JsInput) -> Thrown<JsValue> {
    match lesson::question(topic, part, &Input::from(input).lengths()) {
        Ok(question) => to_js(&question),
        Err(reason) => Ok(reason.message.into()),
    }
}

/// Without `input`, it is on the input that the seed gives this solver.
#[wasm_bindgen(js_name = worksheetTask, unchecked_return_type = "Task")]
pub fn worksheet_task(id: &str, seed: u32, input: Option<JsInput>) -> Thrown<JsValue> {
    let exercise = exercise_of(id)?;
    to_js(&worksheet::task(exercise, input.map_or_else(|| (exercise.seeded)(seed), Input::from))?)
}

/// `own` are the teacher's inputs.
#[wasm_bindgen(js_name = reasoningQuestions, unchecked_return_type = "Reasoning[]")]
pub fn reasoning_questions(problem: u32, seed: u32, own: Vec<JsInput>) -> Thrown<JsValue> {
    let own = Vec::from_iter(own.into_iter().map(Input::from));
    to_js(&reasoning::questions(numbered(problem)?, seed, &own)?)
}

fn of_mistake(input: Option<Input>) -> Thrown<JsValue> {
    input_to_js(input.ok_or_else(|| Error::new("That is not a known mistake."))?)
}

/// Input on which a wrong solver happens to be right.
#[wasm_bindgen(js_name = passingInput, unchecked_return_type = "Input<Int32Array>")]
pub fn passing_input(id: &str) -> Thrown<JsValue> {
    of_mistake(named(id).and_then(|(problem, solver)| mistakes::passing_input(problem, solver)))
}

#[wasm_bindgen(unchecked_return_type = "Input<Int32Array>")]
pub fn counterexample(id: &str) -> Thrown<JsValue> {
    of_mistake(named(id).and_then(|(problem, solver)| mistakes::counterexample(problem, solver)))
}
