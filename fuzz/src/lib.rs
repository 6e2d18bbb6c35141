//! What must hold for any input: no panic, and whatever is read can be written and read again.

use inarow_records::{
    BackupReader, BackupWriter, Format, Loss, ReadOptions, Record, is_backup, read, write,
};
use inarow_rules::RuleSet;

/// Reads `data` with `opening` before it, which keeps the fuzzer inside one reader.
pub fn check_file(opening: &str, data: &[u8]) {
    let rest = data.strip_prefix(opening.as_bytes()).unwrap_or(data);
    let Ok(games) = read(&[opening.as_bytes(), rest].concat(), &options(data.len())) else {
        return;
    };
    check_round_trips(&games[0].record);
}

pub fn check_backup(data: &[u8]) {
    let Ok(reader) = BackupReader::new(data) else { return };
    let entries: Vec<_> = reader.flatten().collect();
    let mut writer = BackupWriter::new(Vec::new()).unwrap();
    entries.iter().for_each(|entry| writer.add(&entry.record, entry.saved).unwrap());
    let bytes = writer.finish().unwrap();
    assert!(is_backup(&bytes));
    let again: Result<Vec<_>, _> = BackupReader::new(&bytes[..]).unwrap().collect();
    assert_eq!(again, Ok(entries));
}

/// The options follow from the length, so that an ordinary file serves as a seed.
fn options(length: usize) -> ReadOptions {
    let sizes = [(4, 4), (9, 9), (20, 20)];
    ReadOptions {
        rules: RuleSet::ALL.get(length % 8).copied(),
        size: sizes.get(length % 7).copied(),
    }
}

fn check_round_trips(record: &Record) {
    let (game, variant) = (&record.game, record.game.variant());
    let size = Some((variant.width(), variant.height()));
    let options = ReadOptions { rules: Some(variant.rules()), size };
    for format in Format::ALL {
        let Ok(written) = write(record, format) else { continue };
        let again = read(written.text.as_bytes(), &options).unwrap().remove(0);
        assert_eq!(again.format, format);
        assert_eq!(again.record.game.position(), game.position());
        assert!(
            again.record.game.outcome() == game.outcome() || written.losses.contains(&Loss::Ending)
        );
        assert!(format != Format::Json || again.record == *record);
    }
}
