//! What passes between the page and the core's worker: [`inarow_core::Event`] and
//! [`inarow_core::Effect`] as JSON. Every stored file is text.

use inarow_core::{AppError, FileError, Ticket};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Input {
    Command {
        ticket: Ticket,
        name: String,
        #[ts(type = "unknown")]
        args: Value,
    },
    Tick,
    Suspended {
        on: bool,
    },
    Read {
        ticket: Ticket,
        contents: Vec<Result<Option<String>, FileError>>,
    },
    Listed {
        ticket: Ticket,
        files: Result<Vec<ListedFile>, FileError>,
    },
    Written {
        ticket: Ticket,
        results: Vec<Result<(), FileError>>,
    },
    /// `finding` is as a [`Searcher`](crate::Searcher) gave it.
    Found {
        ticket: Ticket,
        finding: String,
    },
    ExportMore {
        ticket: Ticket,
    },
    Exported {
        ticket: Ticket,
        result: Result<bool, FileError>,
    },
    Connected {
        ticket: Ticket,
    },
    Received {
        ticket: Ticket,
        text: String,
    },
    /// `misbehaved` says that the server sent what none of ours would.
    Disconnected {
        ticket: Ticket,
        misbehaved: bool,
    },
}

#[derive(Debug, Deserialize, TS)]
#[non_exhaustive]
pub struct ListedFile {
    pub name: String,
    pub length: u32,
    #[ts(type = "number")]
    pub changed: u64,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Output {
    Reply {
        ticket: Ticket,
        error: Option<AppError>,
    },
    Wake {
        #[ts(type = "number | null")]
        at: Option<u64>,
    },
    Read {
        ticket: Ticket,
        files: Vec<String>,
    },
    List {
        ticket: Ticket,
        folder: String,
    },
    Write {
        ticket: Ticket,
        changes: Vec<FileChange>,
    },
    /// `search` is for a [`Searcher`](crate::Searcher).
    Search {
        ticket: Ticket,
        search: String,
    },
    StopSearch {
        ticket: Ticket,
    },
    /// The file that the player chooses goes to [`Runtime::open`](crate::Runtime::open).
    ChooseImport,
    ChooseExport {
        ticket: Ticket,
        name: String,
    },
    ExportPart {
        ticket: Ticket,
        bytes: Result<Vec<u8>, String>,
        last: bool,
    },
    Connect {
        ticket: Ticket,
        url: String,
    },
    Send {
        ticket: Ticket,
        text: String,
    },
    Disconnect {
        ticket: Ticket,
    },
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FileChange {
    Write { file: String, text: String },
    Remove { file: String },
    Move { file: String, to: String },
}
