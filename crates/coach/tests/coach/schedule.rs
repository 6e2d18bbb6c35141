use inarow_coach::{PuzzleAttempt, PuzzleSchedule};

const HOUR: u64 = 3_600_000;
const DAY: u64 = 24 * HOUR;

fn after(attempts: &[(u64, bool)]) -> PuzzleSchedule {
    let attempts: Vec<_> =
        attempts.iter().map(|&(at, solved)| PuzzleAttempt { at, solved }).collect();
    PuzzleSchedule::after(&attempts)
}

#[test]
fn a_new_puzzle_is_due() {
    assert!(after(&[]).is_due(0));
}

#[test]
fn each_success_on_time_lengthens_the_wait_up_to_half_a_year() {
    let (mut attempts, mut at, mut waits) = (Vec::new(), 100 * DAY, Vec::new());
    for _ in 0..8 {
        attempts.push((at, true));
        let schedule = after(&attempts);
        assert!(!schedule.is_due(at) && !schedule.is_due(schedule.due - 1));
        waits.push((schedule.due - at).div_ceil(DAY));
        at = schedule.due;
    }
    assert_eq!(waits, [1, 3, 7, 16, 35, 80, 180, 180]);
}

#[test]
fn it_is_due_a_little_earlier_the_next_evening() {
    assert!(after(&[(20 * HOUR, true)]).is_due(DAY + 18 * HOUR));
}

#[test]
fn an_early_success_changes_nothing() {
    assert_eq!(after(&[(DAY, true), (DAY + HOUR, true)]), after(&[(DAY, true)]));
}

#[test]
fn a_failure_starts_again() {
    let failed = [(DAY, true), (2 * DAY, true), (3 * DAY, false)];
    assert_eq!(after(&failed), PuzzleSchedule { due: 3 * DAY, streak: 0 });
    let solved = (3 * DAY + 1, true);
    assert_eq!(after(&[&failed[..], &[solved]].concat()), after(&[solved]));
}

#[test]
fn a_wrong_clock_does_not_hide_a_puzzle() {
    assert!(after(&[(9000 * DAY, true)]).is_due(10 * DAY));
    assert!(after(&[(u64::MAX, true)]).is_due(10 * DAY));
}
