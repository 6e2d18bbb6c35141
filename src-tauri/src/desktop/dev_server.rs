//! Takes the UI from the Vite server of `scripts/dev`. Only a debug build has this module.

use std::{env, error::Error};

use tauri::{Config, utils::config::FrontendDist};

/// Does nothing unless `INAROW_DEV_PORT` is set. The server can only be on this machine.
pub(super) fn apply(config: &mut Config) -> Result<(), Box<dyn Error>> {
    let Ok(port) = env::var("INAROW_DEV_PORT") else { return Ok(()) };
    let port: u16 = port.parse().map_err(|_| format!("INAROW_DEV_PORT is no port: {port:?}"))?;
    let url = format!("http://127.0.0.1:{port}/").parse()?;
    config.build.frontend_dist = Some(FrontendDist::Url(url));
    Ok(())
}
