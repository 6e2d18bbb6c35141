//! Getting a window that draws, on Linux.

use std::{env, path::Path};

const PLAIN_RENDERER: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// WebKitGTK draws a blank window on NVIDIA's own driver, and without any GPU it emulates one,
/// which takes half as much memory again. The cures slow other machines, so each is used only
/// where it is needed, and never over the user's own setting.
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
    let on_wayland = has_wayland && !backend.is_some_and(|backend| backend.starts_with("x11"));
    let exists = |path| Path::new(path).exists();
    let cure = if exists("/sys/module/nvidia") {
        Some(if on_wayland { "__NV_DISABLE_EXPLICIT_SYNC" } else { PLAIN_RENDERER })
    } else {
        // The second is how Windows lends Linux its GPU.
        (!exists("/dev/dri") && !exists("/dev/dxg")).then_some(PLAIN_RENDERER)
    };
    if let Some(cure) = cure.filter(|&cure| setting(cure).is_none()) {
        // SAFETY: the caller vouches that this is the only thread.
        unsafe { env::set_var(cure, "1") };
    }
    Ok(())
}
