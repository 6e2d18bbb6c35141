//! Tells Cargo when to build the UI again.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use crate::Result;

/// Has Cargo build again when a source changes.
pub(crate) fn sources(ui: &Path) -> Result {
    for entry in fs::read_dir(ui)? {
        let entry = entry?;
        let name = entry.file_name();
        if name != "dist" && name != "node_modules" && !name.to_string_lossy().starts_with('.') {
            println!("cargo::rerun-if-changed={}", entry.path().display());
        }
    }
    Ok(())
}

/// Has Cargo build again when it is next run on another checkout.
///
/// Checkouts that share a target folder, such as a clone and that of `cargo install --git`, get the
/// same `out`, and Cargo compares only file times. It would give the checkout with the older files
/// the other one's UI. So each build leaves a file with a new name in `notes`, which must be a
/// relative path: from any other checkout, Cargo finds that file missing.
pub(crate) fn checkout(notes: &Path, out: &Path) -> Result {
    let mut hasher = DefaultHasher::new();
    out.hash(&mut hasher);
    let folder = notes.join(format!("{:016x}", hasher.finish()));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    let mark = folder.join(SystemTime::now().duration_since(UNIX_EPOCH)?.as_nanos().to_string());
    // Cargo takes a file that is newer than the start of this script for a change.
    File::create(&mark)?.set_modified(fs::metadata("Cargo.toml")?.modified()?)?;
    println!("cargo::rerun-if-changed={}", mark.display());
    Ok(())
}
