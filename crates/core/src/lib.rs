//! Everything the player can do, as events in and effects out.
//!
//! A [`Core`] does no I/O, and is told the time. A runtime feeds it [`Event`]s, carries out the
//! [`Effect`]s that it returns, and shows its [`Snapshot`].
//!
//! ```
//! use inarow_core::{Command, Core, Effect, Event, Now, Ticket};
//!
//! let mut core = Core::new([7; 32], 0);
//! let command = Command::parse("configure", &serde_json::json!({ "change": { "sound": false } }))?;
//! let mut events = vec![Event::Command { ticket: Ticket::new(1), command }];
//! while let Some(event) = events.pop() {
//!     for effect in core.handle(event, Now::new(0, 0)) {
//!         if let Effect::Read { ticket, files } = effect {
//!             events.push(Event::Read { ticket, contents: vec![Ok(None); files.len()] });
//!         }
//!     }
//! }
//! assert_eq!(serde_json::json!(core.snapshot())["settings"]["sound"], false);
//! # Ok::<(), inarow_core::AppError>(())
//! ```

mod chunk;
mod command;
mod context;
mod effect;
mod entry;
mod error;
mod event;
mod features;
mod games;
mod import;
mod lookup;
mod name;
mod notice;
mod now;
mod router;
mod search;
mod search_handle;
mod section;
mod statistics;
mod store;
mod stored;
mod study_text;
mod ticket;
#[cfg(test)]
mod typescript;

pub use command::Command;
pub use effect::{Change, Document, Effect};
pub use error::{AppError, FileError};
pub use event::Event;
pub use import::{ImportPart, read_import, read_import_with};
pub use now::Now;
pub use router::{Core, Snapshot};
pub use search::{Finding, Search};
pub use store::FileInfo;
pub use ticket::Ticket;
