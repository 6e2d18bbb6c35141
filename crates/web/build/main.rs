//! Builds `ui/` into `app/` and `guest/` of Cargo's output folder.

mod guest;
mod npm;

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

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
        build_pages(&out)?;
    }
    println!("cargo::metadata=app={}", out.join("app").display());
    guest::embed(&out)
}

fn build_pages(out: &Path) -> Result {
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let ui = package.ancestors().nth(2).ok_or("crates/web is outside its workspace")?.join("ui");
    watch(&package, &ui)?;
    npm::build(&ui, out)?;
    match PAGES.iter().find(|page| !out.join(page).join("index.html").is_file()) {
        Some(page) => Err(format!("the UI's build made no {page}/index.html").into()),
        None => Ok(()),
    }
}

/// Has Cargo run this script again when the UI changes, or when it builds another checkout.
fn watch(package: &Path, ui: &Path) -> Result {
    // Checkouts that share a target folder, such as a clone and that of `cargo install --git`, get
    // the same output folder, and file times do not tell them apart. This absolute path does: Cargo
    // records it relative to the package, which it cannot do from any other checkout.
    println!("cargo::rerun-if-changed={}", package.join("Cargo.toml").display());
    for entry in fs::read_dir(ui)? {
        let entry = entry?;
        let name = entry.file_name();
        if name != "dist" && name != "node_modules" && !name.to_string_lossy().starts_with('.') {
            println!("cargo::rerun-if-changed={}", entry.path().display());
        }
    }
    Ok(())
}
