//! Running a solver, and reading its trace.

use wasm_bindgen::prelude::*;

use super::convert::{JsInput, Thrown, to_js};
use super::edition::solver_named;
use crate::engine::scene::Window;
use crate::engine::trace;
use crate::solution::{Answer, Solution};

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on the clock that windows, workers and Node all have.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// Copies a path out of wasm memory. Lending it a view saves a copy of up to a million cells.
    #[wasm_bindgen(typescript_type = "(view: Uint32Array) => number[]")]
    pub type CopyPath;

    #[wasm_bindgen(method)]
    fn call(this: &CopyPath, receiver: &JsValue, view: &[usize]) -> JsValue;

    /// `Solution`, with a path only for a caller who gives a way to copy it.
    #[wasm_bindgen(
        typescript_type = "{ answer: boolean | number | null; path: number[] | null; furthest: number }"
    )]
    pub type JsSolution;

    #[wasm_bindgen(method, setter)]
    fn set_answer(this: &JsSolution, answer: JsValue);

    #[wasm_bindgen(method, setter)]
    fn set_path(this: &JsSolution, path: JsValue);

    #[wasm_bindgen(method, setter)]
    fn set_furthest(this: &JsSolution, furthest: usize);
}

fn solution_to_js(solution: &Solution, copy: Option<CopyPath>) -> JsSolution {
    let object: JsSolution = js_sys::Object::new().unchecked_into();
    object.set_answer(match solution.answer {
        Answer::Reachable(is_reachable) => is_reachable.into(),
        Answer::Jumps(jumps) => jumps.map_or(JsValue::NULL, JsValue::from),
        Answer::Score(score) => score.into(),
        Answer::Stopped => JsValue::NULL,
    });
    object.set_path(match (&solution.path, copy) {
        (Some(path), Some(copy)) => copy.call(&JsValue::NULL, path),
        _ => JsValue::NULL,
    });
    object.set_furthest(solution.furthest);
    object
}

#[wasm_bindgen(unchecked_return_type = "Solver")]
pub fn solver(id: &str) -> Thrown<JsValue> {
    to_js(solver_named(id)?)
}

#[wasm_bindgen]
pub fn solve(id: &str, input: JsInput, copy: Option<CopyPath>) -> Thrown<JsSolution> {
    Ok(solution_to_js(&solver_named(id)?.solve(input.into())?, copy))
}

#[wasm_bindgen]
pub struct Recorder(trace::Recorder);

#[wasm_bindgen]
impl Recorder {
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, input: JsInput) -> Thrown<Recorder> {
        Ok(Self(solver_named(id)?.recorder(input.into())?))
    }

    /// Records for about this many milliseconds, and says whether the run is complete.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let deadline = now() + milliseconds;
        // Reading the clock costs about as much as a stride, so it is read after several.
        while !(0..16).any(|_| self.0.advance()) {
            if now() >= deadline {
                return false;
            }
        }
        true
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Records whatever is left. This consumes the recorder.
    pub fn finish(self) -> Trace {
        Trace(self.0.finish())
    }
}

#[wasm_bindgen]
pub struct Trace(pub(super) trace::Trace);

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.length()
    }

    #[wasm_bindgen(getter, js_name = totalWork)]
    pub fn total_work(&self) -> usize {
        self.0.total_work()
    }

    #[wasm_bindgen(getter, js_name = widestEntry)]
    pub fn widest_entry(&self) -> usize {
        self.0.board().widest_entry()
    }

    pub fn result(&self, copy: Option<CopyPath>) -> JsSolution {
        solution_to_js(self.0.result(), copy)
    }

    /// A frame with `cells` cells in view, from `first` or else around the action.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(
        &self,
        step: usize,
        cells: Option<usize>,
        first: Option<usize>,
    ) -> Thrown<JsValue> {
        let cells = cells.unwrap_or(Window::DEFAULT.cells);
        to_js(&self.0.frame_in(step, Window { cells, first })?)
    }

    /// The error for a step that is not a 32-bit count.
    #[wasm_bindgen(js_name = badStep, unchecked_return_type = "Error")]
    pub fn bad_step(&self, shown: &str) -> JsValue {
        self.0.no_such_step(shown).into()
    }

    #[wasm_bindgen(unchecked_return_type = "Stripe[]")]
    pub fn overview(&self, step: usize, resolution: usize) -> Thrown<JsValue> {
        to_js(&self.0.overview(step, resolution)?)
    }

    /// The first step of a chapter, or the last frame where there is no such chapter.
    #[wasm_bindgen(js_name = chapterStart)]
    pub fn chapter_start(&self, index: usize) -> usize {
        let start = self.0.chapters().get(index).copied();
        start.unwrap_or(self.0.length() - 1)
    }

    #[wasm_bindgen(js_name = chaptersBegun)]
    pub fn chapters_begun(&self, step: usize) -> usize {
        self.0.chapters_begun(step)
    }
}
