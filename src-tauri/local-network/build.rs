fn main() {
    println!("cargo::rerun-if-changed=android/src");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        // It has no commands for the UI: only the shell calls it.
        tauri_plugin::Builder::new(&[]).android_path("android").build();
    }
}
