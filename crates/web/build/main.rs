//! Brings `ui/dist/` up to date, then embeds the guest page.

mod guest;
mod npm;

use std::{
    env,
    error::Error,
    fs::{self, File},
    path::{Path, PathBuf},
    time::SystemTime,
};

use walkdir::WalkDir;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    if let Err(error) = build() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn build() -> Result {
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let ui = package.ancestors().nth(2).ok_or("crates/web is outside its workspace")?.join("ui");
    let dist = ui.join("dist");
    fs::create_dir_all(&dist)?;

    // Every profile and target runs this script, and they all share `dist`.
    let lock = File::create(dist.join(".lock"))?;
    lock.lock()?;

    // The stamp bears the time of the sources that were built. With the time of the build, Cargo
    // would see it as changed since this script started, and run the script again.
    let stamp = dist.join(".stamp");
    println!("cargo::rerun-if-changed={}", stamp.display());
    let edited = watch_sources(&ui)?;
    let is_built =
        || ["app", "guest"].iter().all(|page| dist.join(page).join("index.html").is_file());
    if modified(&stamp) < edited || !is_built() {
        npm::build(&ui)?;
        if !is_built() {
            return Err(
                "the UI's build left ui/dist/app or ui/dist/guest without an index.html".into()
            );
        }
        File::create(&stamp)?.set_modified(edited.ok_or("ui/ has no sources")?)?;
    }
    guest::embed(&dist.join("guest"), Path::new(&env::var("OUT_DIR")?))
}

/// Has Cargo watch the UI's sources, and finds when they last changed. Folders count too, since
/// removing a file changes only its folder.
fn watch_sources(ui: &Path) -> Result<Option<SystemTime>> {
    let mut newest = None;
    for entry in fs::read_dir(ui)? {
        let entry = entry?;
        let name = entry.file_name();
        if name == "dist" || name == "node_modules" || name.to_string_lossy().starts_with('.') {
            continue;
        }
        println!("cargo::rerun-if-changed={}", entry.path().display());
        for source in WalkDir::new(entry.path()) {
            newest = newest.max(modified(source?.path()));
        }
    }
    Ok(newest)
}

/// `None`, which is older than any time, for a missing file.
fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|about| about.modified()).ok()
}
