//! What `INFO` sets, and the time and memory that follow from it.

use std::time::Duration;

use inarow_engine::Resources;

/// Kept back from every move for the reply to reach the manager, with a twentieth of the rest.
const MARGIN: Duration = Duration::from_millis(10);
/// A move takes at most one part in this many of the match time left. Most games are decided in
/// twenty moves a side, and the early ones matter most.
const MATCH_PARTS: u32 = 14;
/// The program, its pattern tables and one thread's stack fit in this.
const OVERHEAD_BYTES: usize = 12 << 20;
const THREAD_BYTES: usize = 1 << 20;
const MOST_THREADS: usize = 64;

pub(super) struct Settings {
    pub(super) rule: i64,
    turn: Duration,
    /// `Some(ZERO)` says that there is no limit, whatever `left` is.
    whole_match: Option<Duration>,
    left: Option<Duration>,
    memory: Option<usize>,
    threads: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rule: 0,
            turn: Duration::from_secs(1),
            whole_match: None,
            left: None,
            memory: None,
            threads: 1,
        }
    }
}

impl Settings {
    /// `INFO` has no reply, so an unknown key or a value that is no integer changes nothing.
    pub(super) fn set(&mut self, key: &str, value: &str) {
        let Ok(number) = value.parse::<i64>() else { return };
        let time = Duration::from_millis(number.max(0) as u64);
        let size = usize::try_from(number.max(0)).unwrap_or(usize::MAX);
        match key {
            "rule" => self.rule = number,
            "timeout_turn" => self.turn = time,
            "timeout_match" => self.whole_match = Some(time),
            "time_left" => self.left = Some(time),
            "max_memory" => self.memory = (size > 0).then_some(size),
            "thread_num" => self.threads = size.clamp(1, MOST_THREADS),
            _ => {}
        }
    }

    pub(super) fn move_time(&self) -> Duration {
        let time =
            self.match_time_left().map_or(self.turn, |left| self.turn.min(left / MATCH_PARTS));
        (time - time / 20).saturating_sub(MARGIN)
    }

    /// Keeps the match clock, for managers that do not send `time_left` before each move.
    pub(super) fn charge(&mut self, used: Duration) {
        self.left = self.match_time_left().map(|left| left.saturating_sub(used));
    }

    pub(super) fn reset_clock(&mut self) {
        if self.whole_match.is_some() {
            self.left = None;
        }
    }

    pub(super) fn resources(&self) -> Resources {
        let spare = self.memory.unwrap_or(usize::MAX).saturating_sub(OVERHEAD_BYTES);
        let threads = self.threads.min(1 + spare / 2 / THREAD_BYTES);
        let table_bytes =
            Resources::default().table_bytes.min(spare - (threads - 1) * THREAD_BYTES);
        Resources { threads, table_bytes }
    }

    fn match_time_left(&self) -> Option<Duration> {
        if self.whole_match == Some(Duration::ZERO) { None } else { self.left.or(self.whole_match) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(lines: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::default();
        lines.iter().for_each(|(key, value)| settings.set(key, value));
        settings
    }

    #[test]
    fn a_move_stays_inside_the_turn_and_the_match() {
        let millis = |lines: &[(&str, &str)]| with(lines).move_time().as_millis();
        assert_eq!(millis(&[("timeout_turn", "200")]), 180);
        assert_eq!(millis(&[("timeout_turn", "0")]), 0);
        assert_eq!(millis(&[("timeout_turn", "soon")]), 940);
        assert_eq!(millis(&[("timeout_match", "2800")]), 180);
        assert_eq!(millis(&[("timeout_match", "90000"), ("time_left", "-5")]), 0);
        assert_eq!(millis(&[("timeout_match", "0"), ("time_left", "0")]), 940);
    }

    #[test]
    fn the_match_clock_never_runs_out_and_restarts_with_the_game() {
        let mut settings = with(&[("timeout_match", "10000")]);
        let first = settings.move_time();
        for _ in 0..200 {
            settings.charge(settings.move_time() + Duration::from_micros(500));
        }
        assert!(settings.left > Some(Duration::ZERO) && settings.move_time() < first);
        settings.reset_clock();
        assert_eq!(settings.move_time(), first);
    }

    #[test]
    fn the_table_and_the_threads_fit_the_memory() {
        let resources = |memory| with(&[("max_memory", memory), ("thread_num", "3")]).resources();
        assert_eq!(resources("0"), Resources { threads: 3, table_bytes: 64 << 20 });
        assert_eq!(resources("33554432"), Resources { threads: 3, table_bytes: 18 << 20 });
        assert_eq!(resources("1"), Resources { threads: 1, table_bytes: 0 });
    }
}
