//! What the server counts, and its text for Prometheus.

use std::{
    fmt,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

/// The upper bounds of a histogram's buckets, in seconds.
const BOUNDS: [f64; 8] = [0.0005, 0.002, 0.01, 0.025, 0.1, 0.25, 1.0, f64::INFINITY];

#[derive(Default)]
pub(crate) struct Number(AtomicU64);

impl Number {
    pub(crate) fn add(&self, count: u64) {
        self.0.fetch_add(count, Relaxed);
    }

    pub(crate) fn set(&self, value: usize) {
        self.0.store(value as u64, Relaxed);
    }

    pub(crate) fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub(crate) struct Histogram {
    buckets: [Number; BOUNDS.len()],
    microseconds: Number,
}

impl Histogram {
    pub(crate) fn observe(&self, time: Duration) {
        self.buckets[BOUNDS.partition_point(|&bound| bound < time.as_secs_f64())].add(1);
        self.microseconds.add(time.as_micros() as u64);
    }
}

#[derive(Default)]
pub(crate) struct Metrics {
    pub(crate) connections: Number,
    pub(crate) max_connections: Number,
    pub(crate) players: Number,
    pub(crate) rooms: Number,
    pub(crate) games: Number,
    pub(crate) servers: Number,
    pub(crate) database_up: Number,
    pub(crate) requests: Number,
    pub(crate) moves: Number,
    pub(crate) finished_games: Number,
    pub(crate) refused_requests: Number,
    pub(crate) refused_connections: Number,
    pub(crate) database_failures: Number,
    pub(crate) turns: Histogram,
}

impl fmt::Display for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, number, help) in [
            ("connections", &self.connections, "Open connections to this server."),
            ("max_connections", &self.max_connections, "The most that this server takes."),
            ("players", &self.players, "Connected players, on all servers."),
            ("rooms", &self.rooms, "Rooms, on all servers."),
            ("games", &self.games, "Games in progress, on all servers."),
            ("servers", &self.servers, "Servers that share the database."),
            ("database_up", &self.database_up, "1 unless this server waits for its database."),
            ("requests_total", &self.requests, "Requests handled."),
            ("moves_total", &self.moves, "Moves played."),
            ("finished_games_total", &self.finished_games, "Games that ended."),
            ("refused_requests_total", &self.refused_requests, "Requests that got an error."),
            ("refused_connections_total", &self.refused_connections, "Connections over a limit."),
            ("database_failures_total", &self.database_failures, "Times the database was lost."),
        ] {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            writeln!(f, "# HELP inarow_{name} {help}\n# TYPE inarow_{name} {kind}")?;
            writeln!(f, "inarow_{name} {}", number.get())?;
        }
        let name = "inarow_turn_seconds";
        writeln!(f, "# HELP {name} The time to lock, handle and commit a batch of requests.")?;
        writeln!(f, "# TYPE {name} histogram")?;
        let mut count = 0;
        for (bound, bucket) in BOUNDS.iter().zip(&self.turns.buckets) {
            count += bucket.get();
            let bound = if bound.is_finite() { bound.to_string() } else { "+Inf".into() };
            writeln!(f, "{name}_bucket{{le=\"{bound}\"}} {count}")?;
        }
        writeln!(f, "{name}_sum {}", self.turns.microseconds.get() as f64 / 1e6)?;
        writeln!(f, "{name}_count {count}")
    }
}
