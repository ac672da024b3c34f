//! `bindgen-web <module> <folder>`: the one thing that the build needs of wasm-bindgen's CLI.
//!
//! The whole CLI takes minutes to compile. This takes seconds, and shares the crate's lock file,
//! so its version always matches.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: bindgen-web <module> <folder>".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.input_path(module).out_name("glue").generate(folder)?)
}
