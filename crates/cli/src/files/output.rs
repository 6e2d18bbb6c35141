//! Where a subcommand's file goes.

use std::{
    fs::File,
    io::{self, ErrorKind, Write},
    path::Path,
};

use anyhow::{Context, Result, bail};

/// Writes to `path`, or to standard output if there is none or it is `-`. A conversion can lose
/// things, so it replaces no file unasked.
pub(super) fn save(path: Option<&Path>, bytes: &[u8], replace: bool) -> Result<()> {
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
        return Ok(io::stdout().write_all(bytes)?);
    };
    let file = if replace { File::create(path) } else { File::create_new(path) };
    match file.and_then(|mut file| file.write_all(bytes)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{path:?} exists: add --force to replace it")
        }
        result => result.with_context(|| format!("cannot write {path:?}")),
    }
}
