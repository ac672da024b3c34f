//! The arguments that a reader can try to defeat.

use wasm_bindgen::prelude::*;

use super::convert::{JsInput, Thrown, to_js};
use super::solving::Trace;
use crate::exercises::proof::challenge;
use crate::problems::catalogue::argument_named;

#[wasm_bindgen]
pub struct Challenge(Box<dyn challenge::Challenge>);

#[wasm_bindgen]
impl Challenge {
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, input: JsInput) -> Thrown<Challenge> {
        Ok(Self(argument_named(id)?.open(input.into())?))
    }

    /// Gives the reason if it could keep only the start of the path.
    pub fn follow(&mut self, path: &[usize]) -> Option<String> {
        self.0.follow(path).err().map(|error| error.message)
    }

    pub fn pick(&mut self, pick: usize) -> Thrown<()> {
        Ok(self.0.pick(pick)?)
    }

    pub fn suggest(&mut self) {
        self.0.suggest();
    }

    #[wasm_bindgen(unchecked_return_type = "ChallengeStatus")]
    pub fn status(&self) -> Thrown<JsValue> {
        to_js(&self.0.status())
    }
}

#[wasm_bindgen(js_name = traceArgument)]
pub fn trace_argument(id: &str, input: JsInput, path: &[usize]) -> Thrown<Trace> {
    Ok(Trace(argument_named(id)?.trace(input.into(), path)?))
}
