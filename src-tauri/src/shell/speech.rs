//! Speaking to a screen reader on Linux, where WebKitGTK does not pass on live regions.

use gtk::{glib::subclass::SignalId, prelude::*};
use tauri::Webview;

const MOST_CHARS: usize = 1000;

/// Needs ATK 2.46, and does nothing with an older one.
pub(super) fn announce(webview: &Webview, text: &str) {
    let text: String = text.chars().filter(|&c| c != '\0').take(MOST_CHARS).collect();
    // This fails only once the window is gone.
    let _ = webview.with_webview(move |view| {
        let Some(window) = view.inner().toplevel().and_then(|top| top.accessible()) else {
            return;
        };
        if let Some(signal) = SignalId::lookup("announcement", window.type_()) {
            window.emit::<()>(signal, &[&text]);
        }
    });
}
