//! How values, errors and names cross.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::algorithm::Algorithm;
use crate::error::Error;
use crate::problems::solver::Solver;

pub type Thrown<T> = Result<T, JsValue>;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Error::new(&error.message).into()
    }
}

pub fn to_js(value: &impl Serialize) -> Thrown<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

pub fn find(id: &str) -> Result<&'static Solver, Error> {
    #[cfg(feature = "full")]
    if let Some((_, solver)) = crate::problems::catalogue::named(id) {
        return Ok(solver);
    }
    let algorithm = id.parse::<Algorithm>();
    #[cfg(not(feature = "full"))]
    let algorithm = algorithm.map_err(|error| {
        Error::new(error.message + " The others are in jump-game-full.js, or jump-game/full.")
    });
    Ok(algorithm?.solver())
}
