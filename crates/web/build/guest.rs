//! The table of the guest page's files.

use std::{fmt::Write, fs, path::Path};

use walkdir::WalkDir;

use crate::Result;

/// Writes `guest.rs` in `out`. It includes copies, since another build may rewrite `page` while
/// this one compiles.
pub(crate) fn embed(page: &Path, out: &Path) -> Result {
    let mut rows = String::new();
    for (number, entry) in WalkDir::new(page).sort_by_file_name().into_iter().enumerate() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(page)?.to_string_lossy().replace('\\', "/");
            let copy = format!("guest-{number}");
            fs::copy(entry.path(), out.join(&copy))?;
            writeln!(rows, "({name:?}, include_bytes!({copy:?})),")?;
        }
    }
    Ok(fs::write(out.join("guest.rs"), format!("&[\n{rows}]\n"))?)
}
