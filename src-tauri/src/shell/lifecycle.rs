//! Tells the app when it is suspended, woken, asked to close and ended.

use inarow_app::App;
use tauri::{
    Manager, RunEvent, WindowEvent, Wry,
    plugin::{Builder, TauriPlugin},
};

/// It is a plugin because plugins hear events before the program does, and on macOS quitting
/// sends nothing ahead of [`RunEvent::Exit`].
pub(super) fn plugin() -> TauriPlugin<Wry> {
    let mut warned = false;
    Builder::new("lifecycle")
        .on_event(move |tauri, event| {
            let Some(app) = tauri.try_state::<App>() else { return };
            match event {
                RunEvent::WindowEvent { event, .. } => on_window_event(&app, event, &mut warned),
                RunEvent::Exit => app.shut_down(),
                _ => {}
            }
        })
        .build()
}

fn on_window_event(app: &App, event: &WindowEvent, warned: &mut bool) {
    match event {
        // The app tells the player what is unsaved. A second close leaves all the same.
        WindowEvent::CloseRequested { api, .. } if !*warned && !app.flush() => {
            *warned = true;
            api.prevent_close();
        }
        #[cfg(mobile)]
        WindowEvent::Suspended => app.suspend(),
        #[cfg(mobile)]
        WindowEvent::Resumed | WindowEvent::Focused(true) => app.wake(),
        _ => {}
    }
}
