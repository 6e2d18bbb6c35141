//! Runs a search natively as the browser's worker would, for `tests/tools/web-benchmark.js` to
//! compare with. It reads the search from standard input and prints each finding.

use std::{error::Error, io};

use inarow_browser::Searcher;

fn main() -> Result<(), Box<dyn Error>> {
    let search = io::read_to_string(io::stdin())?;
    Ok(Searcher::default().run(&search, &mut |finding| println!("{finding}"))?)
}
