//! Everything the player can do, free of any window.
//!
//! An [`App`] owns the state on a thread of its own. It takes [`Command`]s in order and shows the
//! whole state as a [`Snapshot`], both in each reply and whenever background work changes it.

mod coach;
mod command;
mod disk;
mod error;
mod handle;
mod host;
mod library;
mod name;
mod notice;
mod online;
mod play;
mod settings;
mod snapshot;
mod state;
mod thinker;
mod transfer;
#[cfg(test)]
mod typescript;

pub use command::Command;
pub use error::AppError;
pub use handle::App;
pub use host::{Config, Dialogs, Document, OpenedFile, Storage, replace_file};
pub use snapshot::Snapshot;
