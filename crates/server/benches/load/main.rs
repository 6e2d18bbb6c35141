//! Many games at once on loopback, against `inarow-server` and against a bare relay, each in a
//! process apart from the load. The arguments are numbers of games. It needs Linux, for `/proc`.

mod game;
#[path = "../../tests/support/program.rs"]
mod program;
mod relay;

use std::{cell::Cell, env, fs, process::Command, rc::Rc, time::Duration};

use tokio::{
    sync::Semaphore,
    task::{JoinSet, LocalSet},
    time::{Instant, sleep_until},
};

use crate::{
    game::{Match, Target},
    program::Program,
};

const PACE: Duration = Duration::from_secs(2);
const WINDOW: Duration = Duration::from_secs(16);
const OPENING_AT_ONCE: usize = 32;
/// Games begin with up to this many moves made, so that some end within the window.
const HEAD_START: u32 = 12;

struct Run {
    opening: Semaphore,
    unopened: Cell<u32>,
    /// Set when the last game has opened.
    window: Cell<Option<Instant>>,
    process: u32,
    cpu_before: Cell<f64>,
}

/// Returns the delay of every move that was due within the window.
async fn play(run: Rc<Run>, open: impl Future<Output = Match>) -> Vec<Duration> {
    let turn = run.opening.acquire().await;
    let mut game = open.await;
    for _ in 0..rand::random_range(0..=HEAD_START) {
        game.play().await;
    }
    drop(turn);
    run.unopened.set(run.unopened.get() - 1);
    if run.unopened.get() == 0 {
        run.window.set(Some(Instant::now()));
        run.cpu_before.set(cpu_seconds(run.process));
    }
    let mut due = Instant::now() + PACE.mul_f64(rand::random());
    let mut delays = Vec::new();
    while run.window.get().is_none_or(|start| due < start + WINDOW) {
        sleep_until(due).await;
        let delay = game.play().await;
        if run.window.get().is_some_and(|start| due >= start) {
            delays.push(delay);
        }
        due += PACE;
    }
    delays
}

async fn measure(target: Target, games: u32) {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = match target {
        Target::Server => Program::server(data.path()),
        Target::Relay => Program::start(Command::new(env::current_exe().unwrap()).arg("relay")),
    };
    let opening = Semaphore::new(OPENING_AT_ONCE);
    let (process, (window, cpu_before)) = (program.child.id(), Default::default());
    let run = Rc::new(Run { opening, unopened: games.into(), window, process, cpu_before });
    let mut tasks = JoinSet::new();
    for number in 0..games {
        tasks.spawn_local(play(run.clone(), Match::open(target, program.address, number)));
    }
    let mut delays = tasks.join_all().await.concat();
    let seconds = run.window.get().unwrap().elapsed().as_secs_f64();
    // Less than the pace asks for would show that the load fell behind.
    let rate = delays.len() as f64 / seconds;
    let cores = (cpu_seconds(process) - run.cpu_before.get()) / seconds;
    delays.sort_unstable();
    let [p50, p99, max] =
        [50, 99, 100].map(|rank| delays[(delays.len() - 1) * rank / 100].as_secs_f64() * 1000.0);
    let memory = peak_megabytes(process);
    println!(
        "| {target:?} | {games} | {rate:.0} | {p50:.2} | {p99:.2} | {max:.1} | {memory:.0} | {cores:.2} |"
    );
}

fn about(process: u32, file: &str) -> String {
    fs::read_to_string(format!("/proc/{process}/{file}")).expect("the benchmark needs Linux")
}

fn peak_megabytes(process: u32) -> f64 {
    let status = about(process, "status");
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.split_whitespace().next().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// User and system time are the 12th and 13th fields after the name, in hundredths of a second.
fn cpu_seconds(process: u32) -> f64 {
    let stat = about(process, "stat");
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

fn main() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    if env::args().any(|argument| argument == "relay") {
        return LocalSet::new().block_on(&runtime, relay::serve());
    }
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let asked: Vec<u32> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    println!("| target | games | moves/s | median ms | 99th ms | worst ms | peak MB | cores |");
    for games in if asked.is_empty() { vec![500, 5000] } else { asked } {
        for target in [Target::Server, Target::Relay] {
            LocalSet::new().block_on(&runtime, measure(target, games));
        }
    }
}
