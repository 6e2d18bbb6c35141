//! What a library of a million moves and a collection of 200,000 games cost, beside a tenth of
//! each. It fails when a figure is over its budget. Linux only, since it reads `/proc`.
//!
//! `cargo run --release -p inarow-app --example large_study`
//!
//! A number after it divides all sizes by that, for a quick look.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    env, fs,
    path::Path,
    process::{Command, ExitCode},
    time::{Duration, Instant},
};

use inarow_records::{Format, ReadOptions, read_study, write_study};
use inarow_rules::{Cell, Position, RuleSet, Variant};
use rand::{Rng, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use self::support::{Rig, five, rif};

const NODES: usize = 1_000_000;
const GAMES: usize = 200_000;
/// How much more ten times the size may cost.
const MOST_RATIO: f64 = 15.0;

/// Each figure with its budget at the full size.
const FIGURES: [(&str, f64); 9] = [
    ("s to open a RenLib library", 2.0),
    ("MB at most meanwhile", 300.0),
    ("s to open it again after a relaunch", 2.0),
    ("ms for a step, at worst", 50.0),
    ("ms for an edit, at worst", 50.0),
    ("ms to mirror it all", 50.0),
    ("s to import the games", 60.0),
    ("s for the explorer to read them after a relaunch", f64::INFINITY),
    ("ms for its answer, at worst", 50.0),
];

/// A legal game that keeps near the centre, and whose first moves many others share.
fn game(random: &mut StdRng, length: usize) -> Vec<Cell> {
    let (mut position, mut cells) = (Position::new(Variant::usual(RuleSet::Renju)), Vec::new());
    while cells.len() < length {
        let reach = cells.len().min(2) as u8 + (cells.len() / 8).min(4) as u8;
        let mut near = || random.random_range(7 - reach..=7 + reach);
        let cell = Cell::new(near(), near());
        if let Some(next) = position.after(cell).ok().filter(|next| next.outcome().is_none()) {
            position = next;
            cells.push(cell);
        }
    }
    cells
}

/// A library of at least that many moves, with a comment on one in a hundred.
fn library(nodes: usize) -> Vec<u8> {
    fn grow(text: &mut String, random: &mut StdRng, line: &mut Vec<String>, nodes: usize) {
        let (branches, mut left) = (if nodes < 8 { 1 } else { random.random_range(1..=4) }, nodes);
        let mut taken = line.clone();
        for branch in (1..=branches).rev().filter(|_| nodes > 0) {
            let points = std::iter::repeat_with(|| {
                (0..2).map(|_| random.random_range('c'..='m')).collect::<String>()
            });
            let point = points.into_iter().find(|point| !taken.contains(point)).unwrap();
            *text += &format!("(;{}[{point}]", ["B", "W"][line.len() % 2]);
            if random.random_ratio(1, 100) {
                *text += "C[Black keeps the initiative, and White must answer on the left.]";
            }
            let share = left / branch;
            left -= share;
            taken.push(point.clone());
            line.push(point);
            grow(text, random, line, share - 1);
            line.pop();
            text.push(')');
        }
    }
    let mut text = String::from("(;GM[4]SZ[15]RU[Renju]");
    grow(&mut text, &mut StdRng::seed_from_u64(1), &mut Vec::new(), nodes);
    let study = read_study((text + ")").as_bytes(), &ReadOptions::default()).unwrap().study;
    write_study(&study, Format::Lib).unwrap().bytes
}

fn database(games: usize) -> String {
    let mut random = StdRng::seed_from_u64(2);
    rif((0..games).map(|number| {
        let moves: Vec<_> =
            game(&mut random, 20 + number % 41).iter().map(Cell::to_string).collect();
        (moves.join(" "), (number % 3) as f32 / 2.0)
    }))
}

fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64(), result)
}

/// The milliseconds that the slowest of the commands takes to be answered.
fn slowest(rig: &Rig, commands: impl Iterator<Item = (&'static str, Value)>) -> f64 {
    let time = |(name, args)| {
        let (taken, _) = seconds(|| rig.study(name, args));
        rig.wait_until_saved();
        1e3 * taken
    };
    commands.map(time).fold(0.0, f64::max)
}

/// The most memory that this process has had.
fn megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").expect("this is Linux");
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM")).unwrap();
    line.trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>().unwrap() * 1024.0 / 1e6
}

fn measure_library(file: &Path, nodes: usize) -> Vec<f64> {
    let mut rig = Rig::new();
    rig.study("focus", json!({ "focus": "board" }));
    let (opening, news) = seconds(|| {
        rig.open_file(file);
        rig.take_news("study-opened")
    });
    assert_eq!(news["size"], nodes);
    rig.wait_until_saved();
    let memory = megabytes();
    rig.relaunch();
    let (reopening, _) = seconds(|| rig.open_study(&news["id"]));
    let step = |stride| ("step", json!({ "stride": stride }));
    let strides = ["forward", "forward", "next-variation", "next-fork", "end", "back", "start"];
    let stepping = slowest(&rig, strides.repeat(5).into_iter().map(step));
    let edits = [
        step("forward"),
        ("play", json!({ "line": ["a1"] })),
        ("mark", json!({ "cell": "b2", "kind": "label", "text": "A" })),
        ("promote", json!({})),
        ("cut", json!({})),
        ("cut", json!({})),
        ("undo", json!({})),
        step("start"),
    ];
    let editing = slowest(&rig, edits.iter().cloned().cycle().take(5 * edits.len()));
    let mirroring = slowest(&rig, [("reorient", json!({ "how": "mirror" }))].into_iter());
    vec![opening, memory, reopening, stepping, editing, mirroring]
}

fn measure_collection(file: &Path, games: usize) -> Vec<f64> {
    let mut rig = Rig::new();
    let (importing, news) = seconds(|| {
        rig.open_file(file);
        // It may take longer than a rig waits.
        while rig.view().notice("collected").is_none() {
            std::thread::sleep(Duration::from_millis(20));
        }
        rig.take_news("collected")
    });
    assert_eq!(news["games"], games);
    rig.relaunch();
    rig.new_study(five("renju"), "");
    let (reading, found) = seconds(|| rig.explore(""));
    assert_eq!(found["results"]["games"], games);
    let first = game(&mut StdRng::seed_from_u64(2), 20);
    let moves = first.iter().map(|cell| ("play", json!({ "line": [cell] })));
    let answering = slowest(&rig, moves.chain([("step", json!({ "stride": "start" }))]));
    vec![importing, reading, answering]
}

/// The figures from a new process, in which no memory is left over from making the files.
fn figures(share: usize) -> Vec<f64> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("library.lib"), library(NODES / share)).unwrap();
    fs::write(folder.path().join("games.rif"), database(GAMES / share)).unwrap();
    let mut child = Command::new(env::current_exe().unwrap());
    let output = child.arg(share.to_string()).arg(folder.path()).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{errors}"))
}

fn main() -> ExitCode {
    let share = env::args().nth(1).map_or(1, |share| share.parse().expect("a number"));
    if let Some(folder) = env::args_os().nth(2) {
        let library = measure_library(&Path::new(&folder).join("library.lib"), NODES / share);
        let games = measure_collection(&Path::new(&folder).join("games.rif"), GAMES / share);
        println!("{}", json!([library, games].concat()));
        return ExitCode::SUCCESS;
    }
    println!("{} moves and {} games; a tenth; the ratio", NODES / share, GAMES / share);
    let (tenth, full, mut is_over) = (figures(10 * share), figures(share), false);
    for (((name, budget), full), tenth) in FIGURES.into_iter().zip(full).zip(tenth) {
        let over = full > budget || full / tenth > MOST_RATIO;
        let remark = if over { ", OVER" } else { "" };
        println!("{name}: {full:.2}; {tenth:.2}; {:.1}{remark}", full / tenth);
        is_over |= over;
    }
    ExitCode::from(u8::from(is_over))
}
