//! The table of the guest page's files.

use std::{fmt::Write, fs, path::Path};

use walkdir::WalkDir;

use crate::Result;

/// Writes `guest.rs` in `out`, with a row for each file of `guest/` beside it.
pub(crate) fn embed(out: &Path) -> Result {
    let page = out.join("guest");
    let mut rows = String::new();
    for entry in WalkDir::new(&page).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&page)?.to_string_lossy().replace('\\', "/");
            writeln!(rows, "({name:?}, include_bytes!({:?})),", format!("guest/{name}"))?;
        }
    }
    Ok(fs::write(out.join("guest.rs"), format!("&[\n{rows}]\n"))?)
}
