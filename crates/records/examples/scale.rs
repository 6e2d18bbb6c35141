//! Measures a library of a million nodes and a database of 200,000 games beside a tenth of each, and
//! fails if one is read wrongly or takes over 300 MB.

#[path = "memory/allocator.rs"]
mod allocator;

use std::{fmt::Write, fs, sync::LazyLock, time::Instant};

use inarow_records::{Database, Format, ReadOptions, Study, StudyNode, read_study, write_study};
use inarow_rules::{Action, Cell, Game, RuleSet, Start, Variant};

const RENJU: Variant = Variant::usual(RuleSet::Renju);
const MEMORY_LIMIT: usize = 300_000_000;
const GAME_LENGTH: usize = 40;

fn main() {
    let [small, large] = [100_000, 1_000_000].map(measure_library);
    report("100,000 and 1,000,000 nodes", &small, &large);
    let games = games(1000);
    let [small, large] = [20_000, 200_000].map(|count| measure_databases(&games, count));
    report("20,000 and 200,000 games", &small, &large);
}

/// What was done, its milliseconds, and the most bytes in use.
type Figure = (String, f64, usize);

fn report(title: &str, small: &[Figure], large: &[Figure]) {
    println!("{title}");
    for ((name, before, _), (_, after, bytes)) in small.iter().zip(large) {
        let (ratio, megabytes) = (after / before, *bytes as f64 / 1e6);
        println!("  {name:24}{before:10.3} ms{after:10.3} ms  x{ratio:<5.1}{megabytes:6.0} MB");
    }
}

/// The time of this thread on the processor where Linux tells it, which other programs do not change.
fn milliseconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    // The count is brought up to date when the thread gives way.
    std::thread::yield_now();
    let own = fs::read_to_string("/proc/thread-self/schedstat").ok();
    let nanoseconds = own.and_then(|text| text.split(' ').next()?.parse::<f64>().ok());
    nanoseconds
        .filter(|&it| it > 0.0)
        .map_or_else(|| START.elapsed().as_secs_f64() * 1e3, |it| it / 1e6)
}

fn measure<T>(name: String, figures: &mut Vec<Figure>, work: impl FnOnce() -> T) -> T {
    let start = milliseconds();
    let (answer, peak) = allocator::peak_during(work);
    figures.push((name, milliseconds() - start, peak));
    answer
}

/// A fixed stream of points near the centre.
fn points() -> impl Iterator<Item = Cell> {
    let states = std::iter::successors(Some(1_u64), |state| {
        Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
    });
    states.map(|state| Cell::new(3 + ((state >> 33) % 9) as u8, 3 + ((state >> 45) % 9) as u8))
}

/// Lines of up to 20 moves. Every second node has a label, and every tenth a comment.
fn library(nodes: usize) -> Study {
    let mut study = Study::new(Start::new(RENJU), 0).expect("the board is empty");
    let (mut line, mut count) = (vec![StudyNode::ROOT], 0);
    for cell in points() {
        let (parent, action) = (line[line.len() - 1], Action::Place(cell));
        let is_new = study.child(parent, action).is_none();
        let added = study.add(parent, action).ok();
        if let Some(node) = added.filter(|_| is_new) {
            count += 1;
            let mut annotation = study.annotation(node).clone();
            annotation.set_label(cell, if count % 2 == 0 { "A1" } else { "" });
            if count % 10 == 0 {
                annotation.comment = format!("Black wins by continuous fours in line {count}.");
            }
            study.annotate(node, annotation).expect("it is short");
        }
        line.extend(added);
        if added.is_none() || line.len() > 20 {
            let back = 1 + 2 * (count + usize::from(cell.row())).trailing_zeros() as usize;
            line.truncate(line.len().saturating_sub(back).max(1));
        }
        if count == nodes {
            break;
        }
    }
    study
}

fn measure_library(nodes: usize) -> Vec<Figure> {
    let (mut figures, mut study) = (Vec::new(), library(nodes));
    let counts = study.counts();
    for &format in Format::TREES {
        let name = format.extension();
        let bytes = measure(format!("write .{name}"), &mut figures, || write_study(&study, format));
        let bytes = bytes.expect("it can be written").bytes;
        drop(study);
        let open = || read_study(&bytes, &ReadOptions::default()).expect("it can be read").study;
        study =
            measure(format!("open .{name}, {} MB", bytes.len() / 1_000_000), &mut figures, open);
        assert_eq!(study.counts(), counts);
        assert!(figures.last().is_some_and(|&(_, _, peak)| peak < MEMORY_LIMIT), "{figures:?}");
    }
    let targets: Vec<_> = study.walk(StudyNode::ROOT).skip(1).step_by(nodes / 1000).collect();
    measure("1,000 steps and edits".into(), &mut figures, || {
        targets.iter().for_each(|&(node, _)| step_and_edit(&mut study, node));
    });
    let mirror = RENJU.symmetries().nth(1).expect("a board can be mirrored");
    measure("mirror".into(), &mut figures, || study.transform(mirror));
    measure("shift".into(), &mut figures, || study.shift(1, 1).expect("there is room"));
    measure("clone".into(), &mut figures, || study.clone());
    figures
}

fn step_and_edit(study: &mut Study, node: StudyNode) {
    if study.game_at(node).outcome().is_none() {
        study.add(node, Action::Pass).expect("the game goes on");
    }
    let mut annotation = study.annotation(node).clone();
    annotation.comment += "!";
    study.annotate(node, annotation).expect("it is short");
    study.promote(node);
    let deleted = study.delete(node).expect("it is in the tree");
    study.restore(deleted).expect("nothing came between");
}

fn games(count: usize) -> Vec<Vec<Cell>> {
    let mut points = points();
    let mut play = || {
        let mut game = Game::new(RENJU);
        while game.actions().len() < GAME_LENGTH && game.outcome().is_none() {
            // A taken or forbidden point is simply not played.
            game.play(Action::Place(points.next().expect("they never end"))).ok();
        }
        game.cells().collect()
    };
    (0..count).map(|_| play()).collect()
}

fn measure_databases(games: &[Vec<Cell>], count: usize) -> Vec<Figure> {
    let mut figures = Vec::new();
    for format in [Format::Rif, Format::Bdt, Format::Playok, Format::Sgf] {
        let games = games.iter().cycle().take(count);
        let mut text: String = games.clone().map(|cells| spell(cells, format)).collect();
        if format == Format::Rif {
            text = format!("<database><games>{text}</games></database>");
        }
        let stones = measure(format!("{format}"), &mut figures, || {
            let database =
                Database::new(text.as_bytes(), &ReadOptions::default()).expect("it opens");
            database
                .map(|game| game.expect("it is legal").record.game.actions().len())
                .sum::<usize>()
        });
        assert_eq!(stones, games.map(Vec::len).sum::<usize>());
    }
    figures
}

fn spell(cells: &[Cell], format: Format) -> String {
    let mut moves = String::new();
    for (index, cell) in cells.iter().enumerate() {
        let (column, row) = (cell.column(), cell.row());
        let [x, y] = [column, 14 - row].map(|at| char::from(b'a' + at));
        match format {
            Format::Bdt => write!(moves, "{:X}{:X}", column + 1, row + 1),
            Format::Sgf => write!(moves, ";{}[{x}{y}]", ["B", "W"][index % 2]),
            _ => write!(moves, "{cell} "),
        }
        .expect("a string takes anything");
    }
    match format {
        Format::Bdt => format!("2024,Open=[Ann,Bo,+,{moves},?,R]\n"),
        Format::Sgf => format!("(;SZ[15]RU[renju]PB[Ann]PW[Bo]RE[B+R]{moves})\n"),
        Format::Rif => {
            format!("<game black=\"1\" white=\"2\" bresult=\"1\"><move>{moves}</move></game>\n")
        }
        _ => format!("[Black \"Ann\"]\n[White \"Bo\"]\n[GameType \"61,15\"]\n\n{moves}1-0\n\n"),
    }
}
