//! Builds `ui/` into `app/` and `guest/` of Cargo's output folder.

mod guest;
mod npm;
mod watch;

use std::{
    env,
    error::Error,
    fs::{self, File},
    path::{Path, PathBuf},
};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The UI's sources. A build script runs in its package's folder.
const UI: &str = "../../ui";
const PAGES: [&str; 2] = ["app", "guest"];

fn main() {
    if let Err(error) = build() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn build() -> Result {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // Clippy has an output folder of its own and makes no program, so empty pages will do.
    if cfg!(clippy) {
        PAGES.iter().try_for_each(|page| fs::create_dir_all(out.join(page)))?;
    } else {
        build_pages(Path::new(UI), &out)?;
    }
    println!("cargo::metadata=app={}", out.join("app").display());
    guest::embed(&out)
}

fn build_pages(ui: &Path, out: &Path) -> Result {
    let notes = ui.join(".build");
    watch::sources(ui)?;
    watch::checkout(&notes, out)?;

    // Every profile and target runs this script, and they all share `node_modules`.
    let lock = File::create(notes.join("lock"))?;
    lock.lock()?;
    npm::build(ui, out)?;
    match PAGES.iter().find(|page| !out.join(page).join("index.html").is_file()) {
        Some(page) => Err(format!("the UI's build made no {page}/index.html").into()),
        None => Ok(()),
    }
}
