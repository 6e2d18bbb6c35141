//! Usage: inarow-bindgen FOLDER MODULE.wasm...

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let folder = arguments.next().ok_or("usage: inarow-bindgen FOLDER MODULE.wasm...")?;
    for module in arguments {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.typescript(false).omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&folder)?;
    }
    Ok(())
}
