//! Saving a file on iOS, whose picker copies a finished file instead of naming one to write.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
    sync::{Mutex, PoisonError},
};

/// Has `fill` write `file`, lets `pick` copy it away, and removes it. `pick` is not called unless
/// the file is whole, and its answer is returned.
pub(super) fn offer(
    file: &Path,
    fill: &mut dyn FnMut(&mut dyn Write) -> io::Result<()>,
    pick: impl FnOnce() -> bool,
) -> io::Result<bool> {
    // A second export of the same name would empty or remove the file under the first one's picker.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);

    let mut output = BufWriter::new(File::create(file)?);
    let written = fill(&mut output).and_then(|()| output.flush());
    drop(output);
    let picked = written.map(|()| pick());
    // A file that stays behind only takes room, and the export has not failed for it.
    let _ = fs::remove_file(file);
    picked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picker_finds_the_whole_file_and_none_stays_behind() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game.inarow");
        for accepted in [true, false] {
            fs::write(&file, "left by an export that was killed").unwrap();
            let mut found = String::new();
            let answer = offer(&file, &mut |output| output.write_all(b"4453"), || {
                found = fs::read_to_string(&file).unwrap();
                accepted
            });
            assert_eq!((answer.unwrap(), found.as_str()), (accepted, "4453"));
            assert!(!file.exists());
        }
    }

    #[test]
    fn a_file_that_could_not_be_written_is_not_offered() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game.inarow");
        let answer = offer(&file, &mut |_| Err(io::ErrorKind::StorageFull.into()), || {
            panic!("the picker opened")
        });
        assert_eq!(answer.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert!(!file.exists());
    }
}
