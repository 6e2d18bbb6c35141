//! Runs [`inarow_core`] natively, free of any window.
//!
//! An [`App`] owns the core on a thread of its own, and carries out its effects with threads, files
//! and sockets. It takes [`Command`]s in order and shows the whole state as a [`Snapshot`], both in
//! each reply and whenever background work changes it.

mod disk;
mod files;
mod handle;
mod host;
mod hosting;
mod mailbox;
mod runtime;
mod searches;
mod worker;

pub use handle::App;
pub use host::{Config, Dialogs, OpenedFile, Storage, replace_file};
pub use inarow_core::{AppError, Command, Document, Snapshot};
