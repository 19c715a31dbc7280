//! Writes the JavaScript bindings and their types for a compiled wasm module.
//!
//! It shares the crate's lock file, so both halves of `wasm-bindgen` are at one version.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        bail!("usage: bindings MODULE.wasm FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        // The page passes the bytes in: under file:// there is nothing to fetch.
        .omit_default_module_path(true)
        .generate(folder)
}
