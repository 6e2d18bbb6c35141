//! The core and the engines as a browser runs them, each in a worker.
//!
//! A [`Runtime`] takes [`Input`]s from the page and gives [`Output`]s, which `ui/src/browser`
//! carries out with IndexedDB, WebSockets and a [`Searcher`]. Both ends are of one build, so these
//! messages may change in any release.

mod imports;
mod message;
mod runtime;
mod searcher;

pub use imports::ChosenFile;
pub use message::{FileChange, Input, ListedFile, Output};
pub use runtime::Runtime;
pub use searcher::Searcher;
