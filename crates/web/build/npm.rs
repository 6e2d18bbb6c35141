//! Running Node's tools.

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
    time::SystemTime,
};

use crate::Result;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const NEEDS: &str = "Inarow's user interface is built with Node.js 20.19+ or 22.12+, and npm";
const ADVICE: &str = "Install it from https://nodejs.org and build again.";

/// Installs the packages if they are missing or stale, and builds into `out`.
pub(crate) fn build(ui: &Path, out: &Path) -> Result {
    check_node()?;
    // Every profile and target runs this script, and they all share `node_modules`.
    let lock = File::create(ui.join(".build.lock"))?;
    lock.lock()?;
    let installed = modified(&ui.join("node_modules/.package-lock.json"));
    if installed < modified(&ui.join("package-lock.json")) {
        run(ui, out, &["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    run(ui, out, &["run", "build"])
}

/// `None`, which is older than any time, for a missing file.
fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|about| about.modified()).ok()
}

fn check_node() -> Result {
    let output = Command::new("node").arg("--version").output();
    let output = output.map_err(|error| format!("{NEEDS}: cannot run node: {error}.\n{ADVICE}"))?;
    let version = String::from_utf8_lossy(&output.stdout);
    let version = version.trim();
    let mut numbers = version.trim_start_matches('v').split('.').map(|n| n.parse().unwrap_or(0u32));
    match (numbers.next(), numbers.next()) {
        (Some(20), Some(19..)) | (Some(22), Some(12..)) | (Some(23..), _) => Ok(()),
        _ => Err(format!("{NEEDS}, but the node on PATH is {version}.\n{ADVICE}").into()),
    }
}

fn run(ui: &Path, out: &Path, arguments: &[&str]) -> Result {
    let output =
        Command::new(NPM).args(arguments).current_dir(ui).env("INAROW_UI_OUT", out).output();
    let output = output.map_err(|error| format!("{NEEDS}: cannot run npm: {error}.\n{ADVICE}"))?;
    if output.status.success() {
        return Ok(());
    }
    let printed = [output.stdout, output.stderr].concat();
    let printed = String::from_utf8_lossy(&printed);
    Err(format!("`npm {}` failed in {}:\n{printed}", arguments.join(" "), ui.display()).into())
}
