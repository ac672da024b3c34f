//! The lessons, Practise, the mistakes and the worksheets. Only the page has these.

use wasm_bindgen::prelude::*;

use super::convert::{JsInput, Thrown, input_to_js, to_js};
use crate::error::Error;
use crate::exercises::lesson::Part;
use crate::exercises::reasoning;
use crate::problems::catalogue::{mistake_named, named, numbered, table_of};
use crate::problems::input::Input;

fn found(input: Option<Input>) -> Thrown<JsValue> {
    input_to_js(input.ok_or_else(|| Error::new("No such input was found."))?)
}

fn part_of(problem: u32, number: usize) -> Result<&'static Part, Error> {
    let parts = numbered(problem)?.course().lesson.map_or(&[][..], |lesson| lesson.parts);
    let part = parts.iter().find(|part| part.number == number);
    part.ok_or_else(|| Error::new(format!("The lesson has no part {number}.")))
}

#[wasm_bindgen(unchecked_return_type = "Course")]
pub fn course(problem: u32) -> Thrown<JsValue> {
    to_js(numbered(problem)?.course())
}

/// The input with which a part of a lesson opens.
#[wasm_bindgen(js_name = lessonInput, unchecked_return_type = "Input<Int32Array>")]
pub fn lesson_input(problem: u32, part: usize) -> Thrown<JsValue> {
    input_to_js((part_of(problem, part)?.input)())
}

/// The question, or why the input leaves none.
#[wasm_bindgen(js_name = lessonQuestion, unchecked_return_type = "LessonQuestion | string")]
pub fn lesson_question(problem: u32, part: usize, input: JsInput) -> Thrown<JsValue> {
    match part_of(problem, part)?.ask(numbered(problem)?.format, &input.into()) {
        Ok(question) => to_js(&question),
        Err(reason) => Ok(reason.message.into()),
    }
}

/// The input of a round of Practise.
#[wasm_bindgen(js_name = roundInput, unchecked_return_type = "Input<Int32Array>")]
pub fn round_input(problem: u32, seed: u32, round: u32) -> Thrown<JsValue> {
    input_to_js((numbered(problem)?.course().round)(seed, round))
}

/// Without `input`, it is on the input that the seed gives this solver.
#[wasm_bindgen(js_name = worksheetTask, unchecked_return_type = "Task")]
pub fn worksheet_task(id: &str, seed: u32, input: Option<JsInput>) -> Thrown<JsValue> {
    let table = table_of(id)?;
    let seeded = || named(id).map(|(problem, _)| (problem.course().round)(seed, table.round));
    to_js(&table.task(input.map(Input::from).or_else(seeded).unwrap_or_default())?)
}

/// `own` are the teacher's inputs.
#[wasm_bindgen(js_name = reasoningQuestions, unchecked_return_type = "Reasoning[]")]
pub fn reasoning_questions(problem: u32, seed: u32, own: Vec<JsInput>) -> Thrown<JsValue> {
    let own = Vec::from_iter(own.into_iter().map(Input::from));
    to_js(&reasoning::questions(numbered(problem)?, seed, &own)?)
}

#[wasm_bindgen(unchecked_return_type = "Attempt")]
pub fn attempt(mistake: &str, input: JsInput) -> Thrown<JsValue> {
    to_js(&mistake_named(mistake)?.1.attempt(&input.into())?)
}

/// Input on which a wrong solver happens to be right.
#[wasm_bindgen(js_name = passingInput, unchecked_return_type = "Input<Int32Array>")]
pub fn passing_input(mistake: &str) -> Thrown<JsValue> {
    let (problem, mistake) = mistake_named(mistake)?;
    found(mistake.passing_input(problem))
}

#[wasm_bindgen(unchecked_return_type = "Input<Int32Array>")]
pub fn counterexample(mistake: &str) -> Thrown<JsValue> {
    let (problem, mistake) = mistake_named(mistake)?;
    found(mistake.counterexample(problem))
}
