//! All that can happen to the core.

use core::net::{IpAddr, SocketAddr};

use inarow_online::SocketEvent;

use crate::{
    command::Command, error::FileError, import::ImportPart, search::Finding, store::FileInfo,
    ticket::Ticket,
};

/// An answer bears the ticket of its [`Effect`](crate::Effect). It may come late, and in any order
/// with the answers to other effects.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event {
    /// Commands run in order of arrival, and each gets one `Reply`.
    Command {
        ticket: Ticket,
        command: Command,
    },
    /// Nothing but time has passed. It also starts a new core.
    Tick,
    /// The system has taken the app out of sight, or brought it back.
    Suspended(bool),
    /// The app is ending: all work stops, and only writing goes on.
    Closing,
    /// Tries every pending write now. The `Reply` says whether all are done.
    Flush {
        ticket: Ticket,
    },
    /// The player tried to leave, and a flush failed.
    LeavingUnsaved(FileError),
    /// For each file asked for: its bytes, or `None` if it does not exist.
    Read {
        ticket: Ticket,
        contents: Vec<Result<Option<Vec<u8>>, FileError>>,
    },
    /// A folder that does not exist is empty.
    Listed {
        ticket: Ticket,
        files: Result<Vec<FileInfo>, FileError>,
    },
    /// For each change asked for, whether it is durable now.
    Written {
        ticket: Ticket,
        results: Vec<Result<(), FileError>>,
    },
    Found {
        ticket: Ticket,
        finding: Finding,
    },
    /// The next part of a file that is being opened, under a ticket of the runtime's choice. The
    /// one after it waits for an `ImportMore`.
    Import {
        ticket: Ticket,
        part: ImportPart,
    },
    /// The file that the player chose to save to is ready for an `ExportPart`.
    ExportMore {
        ticket: Ticket,
    },
    /// `false` if the player cancelled.
    Exported {
        ticket: Ticket,
        result: Result<bool, FileError>,
    },
    Line {
        ticket: Ticket,
        event: SocketEvent,
    },
    /// Where the app's own server listens. It comes again when the device's addresses change.
    Hosting {
        ticket: Ticket,
        listen: SocketAddr,
        network: Vec<IpAddr>,
    },
    CannotHost {
        ticket: Ticket,
        detail: String,
    },
}
