//! Files outside the data folder: paths on a desktop, and content or file URIs on a phone.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    thread,
};

use inarow_app::{App, OpenedFile, replace_file};
use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, WindowEvent};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

pub(super) fn open(tauri: &AppHandle, place: FilePath) -> OpenedFile {
    let path = place.clone().into_path().ok();
    if let Some(path) = path.as_ref().filter(|_| cfg!(desktop)) {
        return OpenedFile::at(path);
    }
    let address = path.map_or_else(|| place.to_string(), |path| path.display().to_string());
    let name = tauri.path().file_name(&address).unwrap_or(address);
    let file = tauri.fs().open(place, OpenOptions::new().read(true).clone());
    OpenedFile { name, content: file.map(|file| Box::new(file) as _) }
}

/// On a desktop a failure leaves the old file whole. A phone grants the one file and not its
/// folder, so there it is written in place.
pub(super) fn write(
    tauri: &AppHandle,
    place: FilePath,
    fill: &mut dyn FnMut(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut fill = |file: File| {
        let mut output = BufWriter::new(file);
        fill(&mut output).and_then(|()| output.flush())
    };
    if cfg!(desktop) {
        let path = place.into_path().map_err(io::Error::other)?;
        replace_file(&path, |temporary| fill(File::create(temporary)?))
    } else {
        let options =
            OpenOptions::new().read(false).write(true).create(true).truncate(true).clone();
        fill(tauri.fs().open(place, options)?)
    }
}

/// A handler of Tauri's events that opens the files dropped on the window or sent by the system.
pub(super) fn receiver() -> impl FnMut(&AppHandle, RunEvent) {
    // The file that launches the program can arrive before the app has started.
    let mut waiting = Vec::new();
    move |tauri, event| {
        match event {
            RunEvent::WindowEvent {
                event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }),
                ..
            } => waiting.extend(paths.into_iter().map(FilePath::Path)),
            #[cfg(any(target_os = "macos", mobile))]
            RunEvent::Opened { urls } => waiting.extend(urls.into_iter().map(FilePath::Url)),
            _ => {}
        }
        if !waiting.is_empty() && tauri.try_state::<App>().is_some() {
            let (tauri, places) = (tauri.clone(), std::mem::take(&mut waiting));
            // A file on a network or in a cloud can be slow to open.
            thread::spawn(move || {
                for place in places {
                    tauri.state::<App>().open_file(open(&tauri, place));
                }
            });
        }
    }
}
