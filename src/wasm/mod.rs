//! The WebAssembly boundary. It converts values and holds no rules of its own.

#[cfg(feature = "site")]
mod site;
#[cfg(test)]
mod tests;

use js_sys::Reflect;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::algorithm::Solver;
use crate::scene::Window;
use crate::trace::Draft;
use crate::{Algorithm, Answer, Error, Solution, limits};

/// Smaller than the default allocator. A crate that depends on this one picks its own.
#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

type Thrown<T> = Result<T, JsValue>;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Error::new(&error.message).into()
    }
}

fn to_js(value: &impl Serialize) -> Thrown<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// Milliseconds on the clock that windows, workers and Node all have.
fn now() -> f64 {
    let clock = Reflect::get(&js_sys::global(), &"performance".into());
    clock.map_or(0.0, |clock| clock.unchecked_into::<web_sys::Performance>().now())
}

fn find(id: &str) -> Result<&'static Solver, Error> {
    #[cfg(feature = "site")]
    if let Some(mistake) = crate::site::mistakes::named(id) {
        return Ok(&mistake.solver);
    }
    Ok(id.parse::<Algorithm>()?.solver())
}

/// `Parsed`, with its cells in a typed array: a million of them cross in one copy.
#[derive(Serialize, Tsify)]
struct RawParsed {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    nums: JsValue,
    notes: Vec<String>,
}

#[wasm_bindgen]
extern "C" {
    /// Copies a path out of wasm memory. Lending it a view saves a copy of up to a million cells.
    #[wasm_bindgen(typescript_type = "(view: Uint32Array) => number[]")]
    pub type CopyPath;

    #[wasm_bindgen(method)]
    fn call(this: &CopyPath, receiver: &JsValue, view: &[usize]) -> JsValue;
}

/// `Solution`, with a path only for a caller who gives a way to copy it.
#[derive(Serialize, Tsify)]
struct RawSolution {
    #[tsify(type = "boolean | number | null")]
    answer: Answer,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "number[] | null")]
    path: JsValue,
    furthest: usize,
}

fn solution_to_js(solution: &Solution, copy: Option<CopyPath>) -> Thrown<JsValue> {
    let path = match (&solution.path, copy) {
        (Some(path), Some(copy)) => copy.call(&JsValue::NULL, path),
        _ => JsValue::NULL,
    };
    to_js(&RawSolution { answer: solution.answer, path, furthest: solution.furthest })
}

#[wasm_bindgen(unchecked_return_type = "RawParsed")]
pub fn parse(text: &str) -> Thrown<JsValue> {
    let parsed = crate::parse(text)?;
    to_js(&RawParsed { nums: parsed.nums.into(), notes: parsed.notes })
}

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    limits::MAX_TEXT_BYTES
}

#[wasm_bindgen(js_name = maxValue)]
pub fn max_value() -> u32 {
    limits::MAX_VALUE
}

/// Whether memory is too short for the largest thing that is ever asked of it: 16 MiB of text,
/// at three bytes to a character.
#[wasm_bindgen(js_name = isMemoryFull)]
pub fn is_memory_full() -> bool {
    std::hint::black_box(&mut Vec::<u8>::new()).try_reserve(4 * limits::MAX_TEXT_BYTES).is_err()
}

/// Refuses an array by its length, before it is copied in.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(id: &str, cells: usize) -> Thrown<()> {
    Ok(limits::check_size(find(id)?, cells)?)
}

/// The error for a value that would not survive the copy into a typed array.
#[wasm_bindgen(js_name = badValue, unchecked_return_type = "Error")]
pub fn bad_value(index: usize, shown: &str) -> JsValue {
    limits::bad_value(index, shown).into()
}

#[wasm_bindgen(unchecked_return_type = "Solver")]
pub fn solver(id: &str) -> Thrown<JsValue> {
    to_js(find(id)?)
}

#[wasm_bindgen(unchecked_return_type = "RawSolution")]
pub fn solve(id: &str, nums: &[u32], copy: Option<CopyPath>) -> Thrown<JsValue> {
    solution_to_js(&crate::solution::solve_with(find(id)?, nums)?, copy)
}

/// A run that is recorded in slices of time.
#[wasm_bindgen]
pub struct Recorder(Draft);

#[wasm_bindgen]
impl Recorder {
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, nums: Vec<u32>) -> Thrown<Recorder> {
        Ok(Self(Draft::new(find(id)?, nums)?))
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
    pub fn finish(self) -> Run {
        Run(self.0.finish())
    }
}

#[wasm_bindgen]
pub struct Run(crate::Trace);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.length()
    }

    #[wasm_bindgen(getter, js_name = totalWork)]
    pub fn total_work(&self) -> usize {
        self.0.total_work()
    }

    #[wasm_bindgen(unchecked_return_type = "RawSolution")]
    pub fn result(&self, copy: Option<CopyPath>) -> Thrown<JsValue> {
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

    #[wasm_bindgen(getter, js_name = chapterCount)]
    pub fn chapter_count(&self) -> usize {
        self.0.chapters().len()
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
