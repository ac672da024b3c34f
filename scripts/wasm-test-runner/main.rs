//! wasm-bindgen's test runner, built from the crate's lock file so that its version always matches.

use std::error::Error;

use wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args;

fn main() -> Result<(), Box<dyn Error>> {
    Ok(run_cli_with_args(std::env::args_os())?)
}
