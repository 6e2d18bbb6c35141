//! Getting a window that draws, on Linux.

use std::{env, path::Path};

/// WebKitGTK draws a blank window on NVIDIA's own driver. The cures slow other drivers, so they
/// are used only with that one, and never over the user's own setting.
///
/// # Safety
///
/// It changes the environment, so no other thread may be running.
pub(super) unsafe fn prepare() -> Result<(), &'static str> {
    let setting = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let backend = setting("GDK_BACKEND");
    let has_wayland = setting("WAYLAND_DISPLAY").is_some();
    if backend.is_none() && !has_wayland && setting("DISPLAY").is_none() {
        return Err("there is no display to open a window on: set DISPLAY or WAYLAND_DISPLAY");
    }
    let cure = match has_wayland && !backend.is_some_and(|backend| backend.starts_with("x11")) {
        true => "__NV_DISABLE_EXPLICIT_SYNC",
        false => "WEBKIT_DISABLE_DMABUF_RENDERER",
    };
    if Path::new("/sys/module/nvidia").exists() && setting(cure).is_none() {
        // SAFETY: the caller vouches that this is the only thread.
        unsafe { env::set_var(cure, "1") };
    }
    Ok(())
}
