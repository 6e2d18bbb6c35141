//! The system's dialogs for opening and saving a file.

use std::{
    io::{self, Write},
    path::Path,
};

use inarow_app::{Dialogs, OpenedFile};
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

use super::{export, files};

pub(super) struct SystemDialogs(pub(super) AppHandle);

impl SystemDialogs {
    fn dialog(&self) -> FileDialogBuilder<Wry> {
        let dialog = self.0.dialog().file();
        #[cfg(desktop)]
        if let Some(window) = super::window::get(&self.0) {
            return dialog.set_parent(&window);
        }
        dialog
    }
}

impl Dialogs for SystemDialogs {
    /// Offers every file, since the app tells formats by their content.
    fn open(&self) -> Option<OpenedFile> {
        self.dialog().blocking_pick_file().map(|place| files::open(&self.0, place))
    }

    fn save(
        &self,
        suggested_name: &str,
        fill: &mut dyn FnMut(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<bool> {
        let mut dialog = self.dialog().set_file_name(suggested_name);
        if cfg!(target_os = "ios") {
            // The plugin exports the file of this name in the app's own Documents folder.
            let folder = self.0.path().document_dir().map_err(io::Error::other)?;
            let pick = || dialog.blocking_save_file().is_some();
            return export::offer(&folder.join(suggested_name), fill, pick);
        }
        // Windows and macOS take the ending from the filter. A phone would want a media type.
        let extension = Path::new(suggested_name).extension().and_then(|ending| ending.to_str());
        if let Some(extension) = extension.filter(|_| cfg!(desktop)) {
            dialog = dialog.add_filter(format!("*.{extension}"), &[extension]);
        }
        let Some(place) = dialog.blocking_save_file() else { return Ok(false) };
        files::write(&self.0, place, fill).map(|()| true)
    }
}
