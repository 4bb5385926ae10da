//! Writes the script through which a page calls the compiled program, and the script that holds the CRT's shaders.
//! Usage: bindgen PROGRAM FOLDER

mod shaders;

use std::error::Error;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [program, folder] = &arguments[..] else { return Err("usage: bindgen PROGRAM FOLDER".into()) };
    Bindgen::new()
        .input_path(program)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(std::fs::write(Path::new(folder).join("tubes.js"), shaders::script()?)?)
}
