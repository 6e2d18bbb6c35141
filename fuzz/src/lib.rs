//! What must hold for any input: no panic, and whatever is read can be written and read again.

use inarow_records::{
    BackupReader, BackupWriter, DiagramOptions, Format, Loss, ReadOptions, Record, Study,
    StudyNode, diagram, is_backup, read, read_study, write, write_study,
};
use inarow_rules::RuleSet;

/// Reads `data` with `opening` before it, which keeps the fuzzer inside one reader.
pub fn check_file(opening: impl AsRef<[u8]>, data: &[u8]) {
    let (opening, options) = (opening.as_ref(), options(data.len()));
    let bytes = [opening, data.strip_prefix(opening).unwrap_or(data)].concat();
    if let Ok(games) = read(&bytes, &options) {
        check_round_trips(&games[games.len() - 1].record);
    }
    if let Ok(imported) = read_study(&bytes, &options) {
        check_tree(&imported.study);
    }
}

fn check_tree(study: &Study) {
    let options = ReadOptions { rules: Some(study.variant().rules()), size: None };
    let lines = |study: &Study| -> Vec<_> {
        let facts = |(node, depth)| (depth, study.action(node), study.annotation(node).clone());
        study.walk(StudyNode::ROOT).map(facts).collect()
    };
    for &format in Format::TREES {
        let Ok(written) = write_study(study, format) else { continue };
        let again = read_study(&written.bytes, &options).unwrap().study;
        if !written.losses.iter().any(|loss| matches!(loss, Loss::Setup | Loss::Marks)) {
            assert_eq!(lines(&again), lines(study), "{format}");
        }
    }
    let mut cropped = DiagramOptions::default();
    (cropped.crop, cropped.coordinates, cropped.numbers_from) = (true, false, None);
    assert!(diagram(study, study.end(), &cropped).ends_with("</svg>\n"));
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
