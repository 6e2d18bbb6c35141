mod support;

use std::io::{self, Read};

use inarow_records::{
    BACKUP_HEAD_BYTES, BackupEntry, BackupError, BackupItem, BackupReader, BackupWriter,
    MAX_FILE_BYTES, PlayerKind, ReadError, is_backup,
};
use support::*;

const BACKUP: &str = include_str!("fixtures/version-1.inarow-backup");

fn restore(bytes: impl AsRef<[u8]>) -> Vec<Result<BackupEntry, BackupError>> {
    BackupReader::new(bytes.as_ref()).unwrap().collect()
}

#[test]
fn version_1_is_read_in_full_and_written_the_same() {
    let entries: Vec<_> = restore(BACKUP).into_iter().map(Result::unwrap).collect();
    let [first, second] = &entries[..] else { panic!("{entries:?}") };
    assert_eq!(first, &BackupEntry { record: open(JSON).record, saved: true });
    assert_eq!((second.saved, actions(&second.record.game)), (false, "d2 e1".into()));
    assert_eq!(second.record.players[0].kind, PlayerKind::Remote);

    let mut writer = BackupWriter::new(Vec::new()).unwrap();
    entries.iter().for_each(|entry| writer.add(&entry.record, entry.saved).unwrap());
    assert_eq!(String::from_utf8(writer.finish().unwrap()).unwrap(), BACKUP);
}

#[test]
fn details_and_sections_of_version_1_are_read_in_full_and_written_the_same() {
    let sample = include_str!("fixtures/version-1-sections.inarow-backup");
    let mut reader = BackupReader::new(sample.as_bytes()).unwrap();
    let items: Vec<_> = std::iter::from_fn(|| reader.next_item()).map(Result::unwrap).collect();
    let [BackupItem::Game(entry, details), BackupItem::Section(name, part)] = &items[..] else {
        panic!("{items:?}")
    };
    assert_eq!((&entry.record, &details["own"][0]), (&open(JSON).record, &true.into()));
    assert_eq!((name.as_str(), &part["sound"]), ("settings", &false.into()));

    let mut writer = BackupWriter::new(Vec::new()).unwrap();
    writer.add_with_details(&entry.record, entry.saved, details).unwrap();
    writer.add_section(name, part).unwrap();
    assert_eq!(String::from_utf8(writer.finish().unwrap()).unwrap(), sample);
}

#[test]
fn it_is_told_by_its_first_bytes_however_it_was_resaved() {
    let marked = format!("\u{feff}{}", BACKUP.replace('\n', "\r\n\r\n"));
    for bytes in [BACKUP.into(), utf16(&marked, u16::to_le_bytes), marked.into_bytes()] {
        assert!(is_backup(&bytes[..BACKUP_HEAD_BYTES]));
        assert_eq!(open_all(&bytes), Err(ReadError::IsBackup));
        assert_eq!(restore(bytes), restore(BACKUP));
    }
    for other in ["", JSON, SGF, r#"{"title":"\"format\":\"inarow-backup\""}"#] {
        assert!(!is_backup(other.as_bytes()));
        assert_eq!(BackupReader::new(other.as_bytes()).err(), Some(BackupError::NotBackup));
    }
}

#[test]
fn a_newer_backup_is_refused() {
    let newer = BACKUP.replacen("\"version\":1", "\"version\":2", 1);
    assert!(is_backup(newer.as_bytes()));
    let error = BackupReader::new(newer.as_bytes()).err();
    assert_eq!(error, Some(BackupError::NewerBackup { version: 2 }));
}

#[test]
fn a_damaged_entry_is_reported_and_the_rest_are_read() {
    let lines: Vec<_> = BACKUP.lines().map(str::as_bytes).collect();
    let illegal = BACKUP.lines().nth(1).unwrap().replace("i9", "h8");
    for damage in [illegal.as_bytes(), &lines[1][..99], b"\0\xff\xfe", b"{}", &vec![b'x'; 3 << 20]]
    {
        let items = restore([lines[0], damage, lines[2], lines[3]].join(&b'\n'));
        assert!(matches!(items[0], Err(BackupError::BadEntry { number: 1, .. })));
        assert_eq!(items[1..], restore(BACKUP)[1..]);
    }
}

#[test]
fn every_cut_and_a_missing_line_are_reported() {
    for end in BACKUP.find('\n').unwrap()..BACKUP.trim_end().len() {
        let last = restore(&BACKUP.as_bytes()[..end]).pop();
        assert!(matches!(last, Some(Err(BackupError::BackupTruncated { .. }))), "{end}");
    }
    let mut lines: Vec<_> = BACKUP.lines().collect();
    lines.remove(1);
    let miscounted = BackupError::BackupMiscounted { expected: 2, found: 1 };
    assert_eq!(restore(lines.join("\n")).pop(), Some(Err(miscounted)));
}

#[test]
fn a_failing_disk_is_reported() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let last = BackupReader::new(BACKUP.as_bytes().chain(Failing)).unwrap().last();
    assert_eq!(last, Some(Err(BackupError::BackupIo { detail: "unplugged".into() })));

    let mut room = [0; 40];
    let result = BackupWriter::new(&mut room[..]).and_then(BackupWriter::finish);
    assert!(matches!(result, Err(BackupError::BackupIo { .. })));
}

#[test]
fn a_hundred_thousand_games_stream_through_a_pipe() {
    const GAMES: u32 = 100_000;
    let (input, output) = io::pipe().unwrap();
    let writing = std::thread::spawn(move || {
        let (mut writer, mut record) = (BackupWriter::new(output).unwrap(), open("44").record);
        for number in 0..GAMES {
            record.undos = number;
            writer.add(&record, number % 3 == 0).unwrap();
        }
        writer.finish().map(drop)
    });
    let mut input = input.take(u64::MAX);
    let read = BackupReader::new(&mut input).unwrap().map(Result::unwrap);
    assert!(read.map(|e| (e.record.undos, e.saved)).eq((0..GAMES).map(|n| (n, n % 3 == 0))));
    assert!(u64::MAX - input.limit() > MAX_FILE_BYTES as u64);
    assert_eq!(writing.join().unwrap(), Ok(()));
}

#[test]
fn sections_follow_the_games_and_only_a_reader_that_asks_meets_them() {
    let part = serde_json::json!({ "sound": false });
    let mut writer = BackupWriter::new(Vec::new()).unwrap();
    writer.add_section("settings", &part).unwrap();
    assert!(writer.add_section("large", &"x".repeat(1 << 20).into()).is_err());
    let cut = writer.flushed().unwrap().clone();
    let whole = writer.finish().unwrap();

    assert_eq!(BackupReader::new(whole.as_slice()).unwrap().count(), 0);
    let mut reader = BackupReader::new(cut.as_slice()).unwrap();
    assert_eq!(reader.next_item(), Some(Ok(BackupItem::Section("settings".to_owned(), part))));
    assert_eq!(reader.next_item(), Some(Err(BackupError::BackupTruncated { found: 0 })));
}
