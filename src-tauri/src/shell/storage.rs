//! Writing through tauri-plugin-store.

use std::{io, path::Path};

use inarow_app::{Document, Storage};
use tauri::AppHandle;
use tauri_plugin_store::{Error, StoreExt};

/// The plugin rewrites a file in place, hides the errors of auto-saving, and rewrites every open
/// store on exit. So a store lives for one write, to the temporary name that the app gives it.
pub(super) struct Store(pub(super) AppHandle);

impl Storage for Store {
    fn write(&self, path: &Path, document: &Document) -> io::Result<()> {
        // As defaults, the keys go in without an event for each.
        let builder = self.0.store_builder(path).defaults(document.clone().into_iter().collect());
        let store = builder.create_new().disable_auto_save().build().map_err(to_io)?;
        let saved = store.save();
        store.close_resource();
        saved.map_err(to_io)
    }
}

/// Keeps the kind, by which the app tells a full disk from a protected one.
fn to_io(error: Error) -> io::Error {
    match error {
        Error::Io(error) => error,
        other => io::Error::other(other),
    }
}
