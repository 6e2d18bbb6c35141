//! Many games at once on loopback, against `inarow-server` and against a bare relay, each in a
//! process apart from the load. The arguments are numbers of games, and names of targets if not
//! all are wanted. It needs Linux, for `/proc`.

#[path = "../../tests/support/postgres.rs"]
mod database;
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
    database::Postgres,
    game::{Match, Target},
    program::Program,
};

const PACE: Duration = Duration::from_secs(2);
const WINDOW: Duration = Duration::from_secs(16);
const OPENING_AT_ONCE: usize = 32;
/// Games begin with up to this many moves made, so that some end within the window.
const HEAD_START: u32 = 12;
const TARGETS: [&str; 4] = ["relay", "sqlite", "postgres", "postgres-2"];

struct Run {
    opening: Semaphore,
    unopened: Cell<u32>,
    /// Set when the last game has opened.
    window: Cell<Option<Instant>>,
    processes: Vec<u32>,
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
        run.cpu_before.set(run.processes.iter().map(cpu_seconds).sum());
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

async fn measure(name: &str, games: u32) {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let postgres = name.starts_with("postgres").then(|| Postgres::start(""));
    let database = match &postgres {
        Some(postgres) => format!("--database={}", postgres.url()),
        None => format!("--data={}", data.path().display()),
    };
    let server = || Program::server(&[&database, "--max-connections=1000000"]);
    let relay = || Program::start(Command::new(env::current_exe().unwrap()).arg("relay"));
    let (target, programs) = match name {
        "relay" => (Target::Relay, vec![relay()]),
        "postgres-2" => (Target::Server, vec![server(), server()]),
        _ => (Target::Server, vec![server()]),
    };
    let mut processes: Vec<_> = programs.iter().map(|program| program.child.id()).collect();
    let servers = processes.clone();
    processes.extend(postgres.iter().map(Postgres::process));
    let (opening, (window, cpu_before)) = (Semaphore::new(OPENING_AT_ONCE), Default::default());
    let run = Rc::new(Run { opening, unopened: games.into(), window, processes, cpu_before });
    // With two servers, every move passes from one to the other.
    let addresses = [0, 1].map(|seat| programs[seat % programs.len()].address);
    let mut tasks = JoinSet::new();
    for number in 0..games {
        tasks.spawn_local(play(run.clone(), Match::open(target, addresses, number)));
    }
    let mut delays = tasks.join_all().await.concat();
    let seconds = run.window.get().unwrap().elapsed().as_secs_f64();
    // Less than the pace asks for would show that the load fell behind.
    let rate = delays.len() as f64 / seconds;
    let cores =
        (run.processes.iter().map(cpu_seconds).sum::<f64>() - run.cpu_before.get()) / seconds;
    delays.sort_unstable();
    let [p50, p99, max] =
        [50, 99, 100].map(|rank| delays[(delays.len() - 1) * rank / 100].as_secs_f64() * 1000.0);
    let memory: f64 = servers.into_iter().map(peak_megabytes).sum();
    println!(
        "| {name} | {games} | {rate:.0} | {p50:.2} | {p99:.2} | {max:.1} | {memory:.0} | {cores:.2} |"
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

/// Of a process and its children. The times are the 12th to 15th fields after the name, in
/// hundredths of a second, and the parent is the second.
fn cpu_seconds(process: &u32) -> f64 {
    let all = fs::read_dir("/proc").expect("the benchmark needs Linux").flatten();
    let stats = all.filter_map(|entry| fs::read_to_string(entry.path().join("stat")).ok());
    let process = process.to_string();
    let seconds = stats.filter_map(|stat| {
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let is_kin = stat.split(' ').next()? == process || fields[1] == process;
        let ticks = fields[11..15].iter().map(|ticks| ticks.parse::<f64>().unwrap());
        is_kin.then(|| ticks.sum::<f64>() / 100.0)
    });
    seconds.sum()
}

fn main() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if env::args().skip(1).eq(["relay"]) {
        return LocalSet::new().block_on(&runtime, relay::serve());
    }
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let asked: Vec<u32> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    let named: Vec<_> =
        TARGETS.into_iter().filter(|name| env::args().any(|it| it == *name)).collect();
    println!("| target | games | moves/s | median ms | 99th ms | worst ms | peak MB | cores |");
    for games in if asked.is_empty() { vec![500, 5000] } else { asked } {
        for target in TARGETS.into_iter().filter(|name| named.is_empty() || named.contains(name)) {
            LocalSet::new().block_on(&runtime, measure(target, games));
        }
    }
}
