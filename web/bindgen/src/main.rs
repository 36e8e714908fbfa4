//! `bindgen MODULE.wasm FOLDER` writes the module's JavaScript bindings, and their types.
//!
//! This is `wasm-bindgen --target web`, held by `Cargo.lock` to the version that the module was
//! built with, and without the test runner and web server that make the real command slow to install.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("game").web(true)?;
    bindgen.typescript(true).omit_default_module_path(true).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
