//! Prints the most memory that reading takes for the worst files within the limits, and fails if
//! one takes over 200 MB or is not answered as expected.

mod allocator;
mod files;

use std::process::ExitCode;

use inarow_records::{BackupReader, MAX_FILE_BYTES, ReadOptions, is_backup, read};

const LIMIT: usize = 200_000_000;

fn main() -> ExitCode {
    let (mut worst, mut surprises) = (0, 0);
    for (name, build, expected) in files::WORST {
        let mut bytes = build();
        bytes.shrink_to_fit();
        assert!(bytes.len() <= MAX_FILE_BYTES, "{name} is over the limit");
        let (answer, peak) = allocator::peak_during(|| open(&bytes));
        println!("{:6.1} MB  {name}: {answer:.70}", peak as f64 / 1e6);
        if !answer.contains(expected) {
            println!("           but {expected:?} was expected");
            surprises += 1;
        }
        worst = worst.max(peak);
    }
    println!("{:6.1} MB  at most, of {} MB allowed", worst as f64 / 1e6, LIMIT / 1_000_000);
    if worst <= LIMIT && surprises == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// How many games `bytes` holds, or why it is refused.
fn open(bytes: &[u8]) -> String {
    let games = if is_backup(bytes) {
        BackupReader::new(bytes)
            .and_then(|mut entries| entries.try_fold(0, |count, entry| entry.map(|_| count + 1)))
            .map_err(|error| error.to_string())
    } else {
        read(bytes, &ReadOptions::default()).map(|games| games.len()).map_err(|e| e.to_string())
    };
    games.map_or_else(|error| error, |count| format!("read {count}"))
}
