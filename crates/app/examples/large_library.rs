//! What a Library of 100,000 games costs, and what the worst files in a data folder cost to read.
//! It fails when a figure is over its budget. Linux only, since it reads the memory from `/proc`.
//!
//! `cargo run --release -p inarow-app --example large_library [files]`

#[path = "../tests/support/mod.rs"]
mod support;

use std::{fs, process::ExitCode, time::Instant};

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

/// How far the memory rises above `base` at its highest during `work`.
fn peak(base: f64, work: impl FnOnce()) -> f64 {
    fs::write("/proc/self/clear_refs", "5").unwrap();
    work();
    memory("VmHWM") - base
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
fn read_the_worst_files() {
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
            filled(4, r#"{"version":1,"games":[[[0,0],{"players":[{"x":["#, "[0]", "]}]}]]}"),
        ),
        ("coach.json".into(), filled(8, &notes, r#""a""#, "]}}}")),
    ];
    for (file, text) in files {
        let mut rig = Rig::new();
        rig.relaunch_after(|data| {
            ["games", "index"].iter().for_each(|it| fs::create_dir_all(data.join(it)).unwrap());
            fs::write(data.join(format!("games/{id}.json")), "{").unwrap();
            fs::write(data.join(&file), text).unwrap();
        });
        show(&rig, 0);
    }
}

fn main() -> ExitCode {
    let mut is_over = false;
    let mut report = |name: &str, value: f64, budget: f64| {
        println!("{name}: {value:.2}{}", if value > budget { ", OVER" } else { "" });
        is_over |= value > budget;
    };
    let (mut small, mut large) = (Rig::new(), Rig::new());
    if std::env::args().any(|argument| argument == "files") {
        report("MB to read the worst files", peak(memory("VmRSS"), read_the_worst_files), 200.0);
        return ExitCode::from(u8::from(is_over));
    }
    fill(&mut small, 100);
    show(&small, 100);
    fill(&mut large, GAMES);
    let base = memory("VmRSS");
    for state in ["without an index", "with one"] {
        let started = Instant::now();
        let rise = peak(base, || show(&large, GAMES));
        report(&format!("MB at most for {GAMES} games, {state}"), rise, 100.0);
        report("  seconds until they show", started.elapsed().as_secs_f64(), f64::INFINITY);
        large.relaunch();
    }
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
