//! Tauri's build step, pointed at the UI that `crates/web` has built.

use std::{env, error::Error};

use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    // Tauri lays this variable over `tauri.conf.json`. Its command line may have set it already.
    let mut overlay: Value =
        env::var("TAURI_CONFIG").map_or(Ok(json!({})), |text| serde_json::from_str(&text))?;
    // The folder is in a list because Tauri would read a lone `C:\…` as a URL.
    overlay["build"]["frontendDist"] = json!([env::var("DEP_INAROW_WEB_APP")?]);
    println!("cargo::rustc-env=TAURI_CONFIG={overlay}");
    tauri_build::build();
    Ok(())
}
