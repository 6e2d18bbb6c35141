//! Prepares the modules for the page. `scripts/web` runs its three steps.

mod split;

use std::{env, io};

use anyhow::{Result, bail};
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: inarow-packer bind MODULE FOLDER
       inarow-packer probe MODULE PROBED
       inarow-packer split MODULE FIRST REST <NUMBERS";

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", module, folder] => {
            let mut bindgen = Bindgen::new();
            bindgen.input_path(module).bundler(true)?.typescript(false);
            bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)
        }
        ["probe", module, probed] => {
            split::probe(Module::from_file(module)?).emit_wasm_file(probed)
        }
        ["split", module, first, rest] => {
            let numbers = io::read_to_string(io::stdin())?;
            let used = numbers.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
            split::first(Module::from_file(module)?, &used).emit_wasm_file(first)?;
            split::rest(Module::from_file(module)?).emit_wasm_file(rest)
        }
        _ => bail!(USAGE),
    }
}
