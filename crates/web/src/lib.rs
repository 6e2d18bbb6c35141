//! The built user interface.
//!
//! Building this crate builds `ui/` into Cargo's output folder. The build script of a crate that
//! depends on it finds the app's folder in `DEP_INAROW_WEB_APP`, and runs again when the UI changes.

/// The path and content of each file of the guest page.
static GUEST: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/guest.rs"));

/// A file of the guest page, with its content type. `path` is that of a URL, with or without the
/// leading slash; the root is `index.html`.
///
/// ```
/// let (_page, content_type) = inarow_web::guest_file("/").unwrap();
/// assert_eq!(content_type, "text/html; charset=utf-8");
/// assert!(inarow_web::guest_file("/../app/index.html").is_none());
/// ```
pub fn guest_file(path: &str) -> Option<(&'static [u8], &'static str)> {
    let path = match path.strip_prefix('/').unwrap_or(path) {
        "" => "index.html",
        path => path,
    };
    let &(_, content) = GUEST.iter().find(|(name, _)| *name == path)?;
    Some((content, content_type(path)))
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit_once('.').map(|(_, extension)| extension) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("ftl" | "txt") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}
