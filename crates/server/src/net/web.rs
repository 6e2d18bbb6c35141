//! The browser app, from a folder that `scripts/web` has built.

use std::{fs, io, path::Path};

use axum::{
    Router,
    http::{HeaderValue, Uri, header},
    middleware::map_response,
    response::{Redirect, Response},
    routing::get,
};
use tower_http::services::ServeDir;

use crate::ServerError;

/// The page carries the rest of its policy itself, as it must on a host that sends no headers.
const POLICY: &str = "frame-ancestors 'none'";

pub(crate) fn router(folder: &Path) -> Result<Router, ServerError> {
    fs::metadata(folder.join("index.html")).map_err(|cause| {
        let source = io::Error::new(cause.kind(), format!("index.html: {cause}"));
        ServerError::Folder { folder: folder.to_owned(), source }
    })?;
    let files = Router::new().nest_service("/app/", ServeDir::new(folder).precompressed_gzip());
    Ok(files
        .route_layer(map_response(add_headers))
        // It is relative, since a proxy may serve all of this under any path.
        .route("/app", get(async || Redirect::temporary("app/"))))
}

async fn add_headers(uri: Uri, mut response: Response) -> Response {
    // The names in `assets` change with their content.
    let is_fixed = uri.path().starts_with("/app/assets/") && !response.status().is_client_error();
    let caching = if is_fixed { "max-age=31536000, immutable" } else { "no-cache" };
    for (name, value) in [
        (header::CACHE_CONTROL, caching),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
