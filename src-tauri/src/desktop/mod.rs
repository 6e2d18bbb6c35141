//! What only a desktop has: a command line, a choice of data folder, second launches and signals.

mod arguments;
mod channel;
#[cfg(debug_assertions)]
mod dev_server;
mod folder;
#[cfg(target_os = "linux")]
mod graphics;
mod hand_over;
mod instance;
#[cfg(unix)]
mod signals;

use std::error::Error;

use inarow_app::App;
use inarow_engine::Resources;
use tauri::Manager;
use tauri_plugin_window_state::StateFlags;

use self::instance::Instance;
use crate::shell;

const MOST: Resources = Resources { threads: 4, table_bytes: 64 << 20 };

/// Returns only if the launch fails, or has been handed over to one that runs already.
pub(crate) fn run() -> Result<(), Box<dyn Error>> {
    let request = arguments::parse();
    let folder = folder::prepare()?;
    let Some(Instance { lock: _lock, listener }) = Instance::claim(&folder, &request)? else {
        return Ok(());
    };
    #[cfg(target_os = "linux")]
    // SAFETY: no other thread is running: `claim` has started none that outlives it.
    unsafe {
        graphics::prepare()?;
    }
    #[cfg(unix)]
    let signals = signals::catch()?;

    let mut context = shell::context();
    context.config_mut().app.app_directories_override = Some(folder::directories(&folder));
    #[cfg(debug_assertions)]
    dev_server::apply(context.config_mut())?;
    let window_state = tauri_plugin_window_state::Builder::new()
        .with_filename("window.json")
        .with_state_flags(StateFlags::SIZE | StateFlags::MAXIMIZED);
    let builder = tauri::Builder::default().plugin(window_state.build());

    Ok(shell::run(builder, context, MOST, move |tauri| {
        if let Some(file) = request.into_file() {
            tauri.state::<App>().open_file(file);
        }
        if let Some(listener) = listener {
            hand_over::serve(listener, tauri.clone());
        }
        #[cfg(unix)]
        signals::exit_on(signals, tauri.clone());
    })?)
}
