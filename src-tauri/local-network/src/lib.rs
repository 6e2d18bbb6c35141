//! A Tauri plugin that asks for `ACCESS_LOCAL_NETWORK`, without which Android 17 blocks all
//! traffic to and from the local network. Its Kotlin half is in `android/`.

#![cfg(target_os = "android")]

use std::thread;

use serde_json::{Value, json};
use tauri::{
    Manager, Runtime,
    plugin::{Builder, PluginHandle, TauriPlugin},
};

struct LocalNetwork<R: Runtime>(PluginHandle<R>);

pub fn init<R: Runtime>() -> TauriPlugin<R> {
    Builder::new("inarow-local-network")
        .setup(|tauri, api| {
            let plugin = api.register_android_plugin("app.inarow.network", "LocalNetworkPlugin")?;
            tauri.manage(LocalNetwork(plugin));
            Ok(())
        })
        .build()
}

/// Asks the player if need be, then calls `then` on another thread whatever the answer: a server
/// on the internet needs no leave, and a blocked connection reports its own error.
pub fn ask<R: Runtime>(tauri: &impl Manager<R>, then: impl FnOnce() + Send + 'static) {
    let plugin = tauri.state::<LocalNetwork<R>>().0.clone();
    thread::spawn(move || {
        if let Err(error) = plugin.run_mobile_plugin::<Value>("ask", json!({})) {
            eprintln!("inarow: cannot ask for the local network: {error}");
        }
        then();
    });
}
