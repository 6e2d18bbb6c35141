//! The command line.

use std::{
    ffi::OsString,
    path::{self, Path},
};

use clap::Parser;
use inarow_app::OpenedFile;
use serde::{Deserialize, Serialize};

#[derive(Parser)]
#[command(version, about, after_help = "INAROW_DATA_DIR moves the folder of games and settings.")]
struct Arguments {
    /// A game or a backup to open, or a move string such as 4453 or h8i9j10
    file: Option<OsString>,
}

/// What a launch asks for. It means the same in any working folder.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Request {
    Show,
    File(OsString),
    Moves(String),
}

/// Ends the process after `--help`, `--version` or a mistake.
pub(super) fn parse() -> Request {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointer, and does nothing if there is no console to print in.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
    Arguments::parse().file.map_or(Request::Show, Request::of)
}

impl Request {
    fn of(argument: OsString) -> Self {
        let path = Path::new(&argument);
        match argument.to_str() {
            Some(text) if looks_like_moves(text) && !path.is_file() => Self::Moves(text.to_owned()),
            _ => Self::File(path::absolute(path).map_or(argument, Into::into)),
        }
    }

    pub(super) fn into_file(self) -> Option<OpenedFile> {
        match self {
            Self::Show => None,
            Self::File(path) => Some(OpenedFile::at(path.as_ref())),
            Self::Moves(text) => Some(OpenedFile::of_text(text)),
        }
    }
}

/// Judges only the shape, so that a wrong move is reported as one and not as a missing file.
fn looks_like_moves(text: &str) -> bool {
    let is_number = |piece: &str| !piece.is_empty() && piece.chars().all(|c| c.is_ascii_digit());
    let is_run = |run: &str| {
        let run = run.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(run);
        run.split(|c: char| c.is_ascii_alphabetic()).all(is_number)
    };
    let mut runs = text.split([' ', ',']).filter(|run| !run.is_empty()).peekable();
    let is_solver_link = text.starts_with("https://") || text.starts_with("http://");
    text == "-" || is_solver_link || (runs.peek().is_some() && runs.all(is_run))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn move_strings_are_told_from_file_names() {
        for moves in ["4453", "-", "h8i9j10", "H8, I9 j10", "z99"] {
            assert_eq!(Request::of(moves.into()), Request::Moves(moves.to_owned()));
        }
        for name in ["game1", "4453.txt", "./4453", "h8i", "a", " ", "棋譜"] {
            let path = path::absolute(name).map_or(name.into(), OsString::from);
            assert_eq!(Request::of(name.into()), Request::File(path));
        }
    }
}
