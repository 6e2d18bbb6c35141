//! What a Library of 100,000 games costs, and what the worst files in a data folder cost to read.
//! It fails when a figure is over its budget. Linux only, since it reads the memory from `/proc`.
//!
//! `cargo run --release -p inarow-app --example large_library`

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    env, fs,
    path::Path,
    process::{Command, ExitCode},
    time::Instant,
};

use inarow_records::GameId;
use serde_json::{Value, json};

use self::support::{Rig, computer};

const GAMES: usize = 100_000;
/// The longest game that there is on 7x6.
const DRAW: &str = "447714757754116262275616526615134254233333";

/// A figure of this process, in megabytes.
fn memory(name: &str) -> f64 {
    let status = fs::read_to_string("/proc/self/status").expect("this is Linux");
    let line = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    line.trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// Launches on `folder`, shows its `count` games, and prints by how much the memory rose at most.
fn print_peak(folder: &Path, count: usize) {
    let mut rig = Rig::new();
    let base = memory("VmRSS");
    rig.relaunch_after(|data| fs::rename(folder, data).unwrap());
    show(&rig, count);
    println!("{}", memory("VmHWM") - base);
    rig.app.shut_down();
    fs::rename(rig.data(""), folder).unwrap();
}

/// That figure from a new process, in which no memory is left over from earlier work.
fn peak(folder: &Path, count: usize) -> f64 {
    let mut child = Command::new(env::current_exe().unwrap());
    let output = child.arg(folder).arg(count.to_string()).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().parse().expect("the launch printed a figure")
}

/// Fills the Library with games against the computer, which all count.
fn fill(rig: &mut Rig, count: usize) {
    let sample = rig.game_file(&rig.four_with(DRAW).id());
    rig.relaunch_after(|data| {
        let mut file: Value = serde_json::from_slice(&fs::read(&sample).unwrap()).unwrap();
        (file["game"]["players"][1], file["own"]) = (computer(3), json!([true, false]));
        for number in 1..count {
            file["order"] = json!(number);
            fs::write(data.join(format!("games/{}.json", GameId::random())), file.to_string())
                .unwrap();
        }
    });
}

/// Opens the Library and Me, and leaves them open.
fn show(rig: &Rig, count: usize) {
    rig.run_with("browse", json!({ "query": { "shelf": "all", "search": "", "page": 0 } }));
    rig.run_with("coach_focus", json!({ "focus": "overview" }));
    rig.wait_for("the Library", |view| {
        view["library"]["total"] == count && view["coach"]["overview"]["finished"] == count
    });
    rig.wait_until_saved();
}

/// The milliseconds from each move of an unfinished game to its reply.
fn time_moves(rig: &Rig) -> Vec<f64> {
    rig.new_game(json!({}));
    let time = |column: char| {
        let started = Instant::now();
        rig.play(&column.to_string());
        let taken = started.elapsed();
        rig.wait_until_saved();
        taken.as_secs_f64() * 1e3
    };
    DRAW[..40].chars().map(time).collect()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Files as long as each limit allows, of what takes most memory for its length.
fn peaks_of_the_worst_files() -> [(String, f64); 3] {
    let filled = |megabytes: usize, head: &str, item: &str, tail: &str| {
        let count = ((megabytes << 20) - head.len() - tail.len()) / (item.len() + 1);
        format!("{head}{}{item}{tail}", format!("{item},").repeat(count - 1))
    };
    let id = "00000000-0000-4000-8000-000000000000";
    let notes = format!(r#"{{"version":1,"reviewed":{{"{id}":{{"key":"","mistakes":["#);
    let files = [
        (format!("games/{id}.json"), filled(1, r#"{"version":1,"game":["#, r#"{"":0}"#, "]}")),
        (
            "index/00.json".into(),
            filled(4, r#"{"version":1,"summaries":[[[0,0],{"players":[{"x":["#, "[0]", "]}]}]]}"),
        ),
        ("coach.json".into(), filled(8, &notes, r#""a""#, "]}}}")),
    ];
    files.map(|(file, text): (String, _)| {
        let root = tempfile::tempdir().unwrap();
        let data = root.path().join("data");
        ["games", "index"].iter().for_each(|it| fs::create_dir_all(data.join(it)).unwrap());
        fs::write(data.join(format!("games/{id}.json")), "{").unwrap();
        fs::write(data.join(&file), text).unwrap();
        (file, peak(&data, 0))
    })
}

fn main() -> ExitCode {
    if let [folder, count] = &env::args().skip(1).collect::<Vec<_>>()[..] {
        print_peak(Path::new(folder), count.parse().unwrap());
        return ExitCode::SUCCESS;
    }
    let mut is_over = false;
    let mut report = |name: &str, value: f64, budget: f64| {
        println!("{name}: {value:.2}{}", if value > budget { ", OVER" } else { "" });
        is_over |= value > budget;
    };
    for (file, rise) in peaks_of_the_worst_files() {
        report(&format!("MB to read the worst {file}"), rise, 200.0);
    }
    let (mut small, mut large) = (Rig::new(), Rig::new());
    fill(&mut small, 100);
    show(&small, 100);
    fill(&mut large, GAMES);
    large.relaunch_after(|data| {
        for state in ["without an index", "with one"] {
            let started = Instant::now();
            report(&format!("MB at most for {GAMES} games, {state}"), peak(data, GAMES), 100.0);
            report("  seconds until they show", started.elapsed().as_secs_f64(), f64::INFINITY);
        }
    });
    show(&large, GAMES);
    let (mut few, mut many) = (Vec::new(), Vec::new());
    for _ in 0..10 {
        few.extend(time_moves(&small));
        many.extend(time_moves(&large));
    }
    let (few, many) = (median(few), median(many));
    report("ms for a move with the Library and Me open, at 100 games", few, f64::INFINITY);
    report(&format!("the same at {GAMES} games, as a multiple"), many / few, 1.2);
    ExitCode::from(u8::from(is_over))
}
