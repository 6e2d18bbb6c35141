use inarow_rules::{Clock, Seat};

fn started() -> Clock {
    let mut clock = Clock::new([10_000; 2], 2000);
    clock.start(Seat::One, 1000);
    clock
}

#[test]
fn a_new_clock_stands_still_until_it_is_pressed() {
    let mut clock = Clock::new([10_000; 2], 2000);
    assert_eq!((clock.left(50_000), clock.flagged(50_000)), ([10_000; 2], None));
    clock.press(Seat::One, Some(Seat::Two), 50_000);
    assert_eq!((clock.left(53_000), clock.running()), ([12_000, 7000], Some(Seat::Two)));
}

#[test]
fn only_a_turn_that_passes_earns_the_increment() {
    for (next, left) in [(Some(Seat::Two), 11_000), (Some(Seat::One), 9000), (None, 9000)] {
        let mut clock = started();
        clock.press(Seat::One, next, 2000);
        assert_eq!((clock.left(2000), clock.running()), ([left, 10_000], next));
    }
}

#[test]
fn a_flag_falls_at_zero_and_a_late_action_does_not_raise_it() {
    let mut clock = started();
    assert_eq!([10_999, 11_000].map(|now| clock.flagged(now)), [None, Some(Seat::One)]);
    clock.press(Seat::One, Some(Seat::Two), 11_000);
    assert_eq!((clock.left(12_000), clock.flagged(12_000)), ([0, 10_000], Some(Seat::One)));
    clock.stop(12_000);
    assert_eq!((clock.left(99_000), clock.flagged(99_000)), ([0, 10_000], None));
}

#[test]
fn a_takeback_returns_no_time_and_adds_none() {
    let mut clock = started();
    clock.press(Seat::One, Some(Seat::Two), 2000);
    clock.start(Seat::One, 6000);
    assert_eq!(clock.left(7000), [10_000, 6000]);
}

#[test]
fn a_pause_costs_no_time() {
    let mut clock = started();
    clock.stop(2000);
    clock.start(Seat::One, 60_000);
    assert_eq!(clock.left(61_000), [8000, 10_000]);
}

#[test]
fn extreme_times_neither_wrap_nor_panic() {
    assert_eq!([0, u64::MAX].map(|now| started().left(now)[0]), [10_000, 0]);
    let mut clock = Clock::new([u32::MAX; 2], 2000);
    clock.press(Seat::One, Some(Seat::Two), 0);
    assert_eq!(clock.left(0), [u32::MAX; 2]);
}
