//! Where the data folder is.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use tauri::utils::config::{AppDirectoriesOverride, AppDirectoryOverrides};

/// On Windows the installer puts the program itself in `Inarow`, beside this.
const NAME: &str = if cfg!(windows) { "inarow-data" } else { "inarow" };

#[derive(Debug, thiserror::Error)]
pub(super) enum FolderError {
    #[error("this user has no home folder; set INAROW_DATA_DIR to a folder for the games")]
    NoHome,
    #[error("the data folder {0} is a file; set INAROW_DATA_DIR to a folder")]
    IsAFile(PathBuf),
    #[error("cannot make the data folder {0}: {1}")]
    NotMade(PathBuf, io::Error),
}

/// Makes the folder if need be. Every way of spelling one folder gives the same path.
pub(super) fn prepare() -> Result<PathBuf, FolderError> {
    let folder = match env::var_os("INAROW_DATA_DIR").filter(|folder| !folder.is_empty()) {
        Some(folder) => PathBuf::from(folder),
        None => dirs::data_local_dir().ok_or(FolderError::NoHome)?.join(NAME),
    };
    if folder.is_file() {
        return Err(FolderError::IsAFile(folder));
    }
    fs::create_dir_all(&folder)
        .and_then(|()| dunce::canonicalize(&folder))
        .map_err(|error| FolderError::NotMade(folder, error))
}

/// Keeps all that Tauri and the webview write inside `folder`.
pub(super) fn directories(folder: &Path) -> AppDirectoriesOverride {
    let webview = Some(folder.join("webview"));
    AppDirectoriesOverride::Directories(AppDirectoryOverrides {
        config: Some(folder.to_owned()),
        data: Some(folder.to_owned()),
        local_data: webview.clone(),
        cache: webview.clone(),
        log: webview,
    })
}
