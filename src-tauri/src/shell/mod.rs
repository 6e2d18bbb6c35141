//! Joins the app to Tauri, on every platform.

mod commands;
mod dialogs;
mod export;
mod files;
mod lifecycle;
#[cfg(target_os = "linux")]
mod speech;
mod storage;
pub(crate) mod window;

use std::{error::Error, num::NonZero, process, sync::Arc, thread, time::Duration};

use inarow_app::{App, Config};
use inarow_engine::Resources;
use tauri::{AppHandle, Builder, Context, Emitter, Manager, Wry};

const PAUSE: Duration = Duration::from_millis(450);

/// `tauri.conf.json` and the built UI.
pub(crate) fn context() -> Context {
    tauri::generate_context!()
}

/// Runs the app on Tauri's data folder until the process ends. The engines take no more than
/// `most`. `ready` is called once the window is open and the [`App`] is in Tauri's state.
pub(crate) fn run(
    builder: Builder<Wry>,
    context: Context,
    most: Resources,
    ready: impl FnOnce(&AppHandle) + Send + 'static,
) -> tauri::Result<()> {
    builder
        // Plugins hear of the exit in this order, and writing must end before the store hears.
        .plugin(lifecycle::plugin())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .invoke_handler(commands::handle)
        .setup(move |tauri| {
            // Tauri would turn an error into a panic.
            start(tauri.handle(), most).unwrap_or_else(|error| fail(&error));
            ready(tauri.handle());
            Ok(())
        })
        .build(context)?
        .run(files::receiver());
    Ok(())
}

/// Ends a launch that cannot go on.
pub(crate) fn fail(error: &dyn Error) -> ! {
    eprintln!("inarow: {error}");
    process::exit(1)
}

fn start(tauri: &AppHandle, most: Resources) -> tauri::Result<()> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let config = Config {
        folder: tauri.path().app_data_dir()?,
        storage: Arc::new(storage::Store(tauri.clone())),
        dialogs: Arc::new(dialogs::SystemDialogs(tauri.clone())),
        resources: Resources { threads: most.threads.min(cores), ..most },
        pause: PAUSE,
    };
    let events = tauri.clone();
    // Emitting fails only once the window is gone.
    tauri.manage(App::start(config, move |snapshot| drop(events.emit("snapshot", snapshot))));
    window::open(tauri)
}

#[cfg(test)]
mod tests {
    /// A phone's package takes its version from the configuration, and never from Cargo.
    #[test]
    fn the_configuration_has_cargos_version() {
        let config: serde_json::Value =
            serde_json::from_str(include_str!("../../../tauri.conf.json")).unwrap();
        assert_eq!(config["version"], env!("CARGO_PKG_VERSION"));
    }
}
