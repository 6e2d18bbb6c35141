//! Leaving in good order on SIGTERM and SIGINT.

use std::{io, thread};

use inarow_app::App;
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    iterator::Signals,
    low_level::emulate_default_handler,
};
use tauri::{AppHandle, Manager};

/// From now on the signals wait for [`exit_on`].
pub(super) fn catch() -> io::Result<Signals> {
    Signals::new([SIGTERM, SIGINT])
}

/// The first signal saves and exits. A second ends a window that does not respond.
pub(super) fn exit_on(mut signals: Signals, tauri: AppHandle) {
    thread::spawn(move || {
        let mut signals = signals.forever();
        signals.next();
        // At a log-out the display may go before the event loop has had its turn.
        tauri.state::<App>().shut_down();
        tauri.exit(0);
        signals.next().map(emulate_default_handler)
    });
}
