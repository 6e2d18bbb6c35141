//! The phone app. `main.rs` is its counterpart on a desktop, and `shell` is what they share.

#![cfg(mobile)]

mod shell;

use inarow_engine::Resources;

/// A phone's system kills an app that takes much memory, and its slow cores add only heat.
const MOST: Resources = Resources { threads: 2, table_bytes: 16 << 20 };

#[tauri::mobile_entry_point]
fn run() {
    let builder = tauri::Builder::default().plugin(tauri_plugin_haptics::init());
    #[cfg(target_os = "android")]
    let builder = builder.plugin(inarow_local_network::init());
    if let Err(error) = shell::run(builder, shell::context(), MOST, |_| {}) {
        shell::fail(&error);
    }
}
