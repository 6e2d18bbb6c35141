//! The one window.

use std::{sync::mpsc, time::Duration};

use inarow_app::{App, Command};
use serde_json::{Value, json};
use tauri::{
    AppHandle, Manager, Theme, Url, WebviewWindowBuilder, utils::config::FrontendDist,
    window::Color,
};

/// `--page` of `ui/src/styles/tokens.css` in each theme, shown until the page has been drawn.
const LIGHT: Color = Color(0xf4, 0xf2, 0xed, 0xff);
const DARK: Color = Color(0x11, 0x14, 0x1f, 0xff);

/// How long a slow disk may delay the window for the sake of its first colour.
const PATIENCE: Duration = Duration::from_millis(500);

/// Opens the window of `tauri.conf.json`, which stays hidden until it has its colour.
pub(super) fn open(tauri: &AppHandle) -> tauri::Result<()> {
    let config = &tauri.config().app.windows[0];
    let source = tauri.config().build.frontend_dist.clone();
    let window = WebviewWindowBuilder::from_config(tauri, config)?
        .on_navigation(move |url| is_ours(url, source.as_ref()))
        .build()?;
    let theme = chosen_theme(&tauri.state()).or_else(|| window.theme().ok());
    window.set_background_color(Some(if theme == Some(Theme::Dark) { DARK } else { LIGHT }))?;
    #[cfg(desktop)]
    window.show()?;
    Ok(())
}

/// `None` once it has been closed.
#[cfg(desktop)]
pub(crate) fn get(tauri: &AppHandle) -> Option<tauri::WebviewWindow> {
    tauri.get_webview_window(&tauri.config().app.windows[0].label)
}

/// The window never leaves the embedded UI, whose origin differs between systems, or in a debug
/// build the server that stands in for it.
fn is_ours(url: &Url, source: Option<&FrontendDist>) -> bool {
    if let Some(FrontendDist::Url(server)) = source {
        return cfg!(debug_assertions) && url.origin() == server.origin();
    }
    matches!(
        (url.scheme(), url.host_str()),
        ("tauri", Some("localhost")) | ("http", Some("tauri.localhost"))
    )
}

/// `None` if the player follows the system.
fn chosen_theme(app: &tauri::State<App>) -> Option<Theme> {
    let (sender, receiver) = mpsc::channel();
    let command = Command::parse("snapshot", &Value::Null).ok()?;
    app.send(command, move |snapshot| drop(sender.send(json!(snapshot.ok()))));
    match receiver.recv_timeout(PATIENCE).ok()?["settings"]["theme"].as_str()? {
        "light" => Some(Theme::Light),
        "dark" => Some(Theme::Dark),
        _ => None,
    }
}
