//! Reads a lesson's script.

use std::{error::Error, str::FromStr};

use inarow_rules::{Cell, Color, Position, Stone, Variant};

use super::{
    script::{Caption, Goal, Kind, Mark, Step},
    shapes,
};

type Parsed<T = ()> = Result<T, Box<dyn Error>>;

/// The error names the line.
pub(super) fn steps(script: &'static str) -> Result<Vec<Step>, String> {
    let mut reader = Reader { variant: Variant::FOUR, steps: Vec::new() };
    for (index, line) in script.lines().enumerate() {
        let line = line.split_once('#').map_or(line, |(before, _)| before).trim();
        if !line.is_empty() {
            reader.read(line).map_err(|error| format!("line {}: {error}", index + 1))?;
        }
    }
    Ok(reader.steps)
}

struct Reader {
    /// The board of the steps that follow.
    variant: Variant,
    steps: Vec<Step>,
}

impl Reader {
    fn read(&mut self, line: &'static str) -> Parsed {
        let (word, rest) = split(line);
        let kind = match word {
            "board" => {
                let (rules, side) = split(rest);
                self.variant = Variant::new(rules.parse()?, side.parse()?, side.parse()?)?;
                return Ok(());
            }
            "show" => Kind::Show,
            "try" => Kind::Try,
            "find" => Kind::Find,
            "ask" => Kind::Ask,
            "play" => Kind::Play,
            _ => return add(self.steps.last_mut().ok_or("no step has begun")?, word, rest),
        };
        self.steps.push(Step {
            kind,
            goal: (kind != Kind::Show).then(|| goal(rest)).transpose()?,
            start: Position::new(self.variant),
            last: None,
            before: Caption::default(),
            after: Caption::default(),
            lines: Vec::new(),
            options: Vec::new(),
            wrong: Vec::new(),
            claims: Vec::new(),
        });
        Ok(())
    }
}

pub(super) fn goal(text: &str) -> Parsed<Goal> {
    Ok(match split(text) {
        ("win", moves) => Goal::Win { moves: moves.parse()? },
        ("safe", moves) => Goal::Safe { moves: moves.parse()? },
        ("twos", count) => Goal::Twos { count: count.parse()? },
        ("lines", cell) => Goal::Lines { cell: cell.parse()? },
        ("best", "") => Goal::Best,
        ("run", "") => Goal::Run,
        ("prepare", "") => Goal::Prepare,
        ("busiest", "") => Goal::Busiest,
        ("threats", "") => Goal::Threats,
        ("unsafe", "") => Goal::Unsafe,
        ("useless", "") => Goal::Useless,
        ("fours", "") => Goal::Fours,
        ("fouls", "") => Goal::Fouls,
        ("winner", "") => Goal::Winner,
        ("leader", "") => Goal::Leader,
        ("fair", "") => Goal::Fair,
        ("convert", "") => Goal::Convert,
        ("hold", "") => Goal::Hold,
        _ => return Err(format!("{text:?} is no goal").into()),
    })
}

fn add(step: &mut Step, word: &str, rest: &'static str) -> Parsed {
    match word {
        "moves" => {
            for cell in moves(rest)? {
                let cell = step.start.aim(cell)?;
                step.start.play(cell)?;
                step.last = Some(cell);
            }
        }
        "first" | "second" => step.start = with_stones(&step.start, color(word)?, &list(rest)?)?,
        "say" => step.before.key = rest,
        "then" => step.after.key = rest,
        "right" => {
            let (path, ends) = rest.rsplit_once(' ').unwrap_or(("", rest));
            for end in ends.split('|') {
                step.lines.push([list(path)?, vec![end.parse()?]].concat());
            }
        }
        "options" => step.options = rest.split(' ').collect(),
        "wrong" => {
            let (answers, key) = split(rest);
            step.wrong.extend(answers.split('|').map(|answer| (answer, key)));
        }
        "check" => step.claims.push(rest),
        _ if step.after.key.is_empty() => draw(&mut step.before, &step.start, word, rest)?,
        _ => draw(&mut step.after, &step.start, word, rest)?,
    }
    Ok(())
}

fn draw(caption: &mut Caption, position: &Position, word: &str, rest: &str) -> Parsed {
    let each = |cells, mark: &dyn Fn(Cell) -> Mark| -> Parsed<Vec<Mark>> {
        Ok(list(cells)?.into_iter().map(mark).collect())
    };
    let count = |cell| Mark::Tag { cell, text: shapes::lines_through(position, cell).to_string() };
    let (first, others) = split(rest);
    let marks = match word {
        "threats" => {
            caption.threats = true;
            return Ok(());
        }
        "line" => {
            caption.line = list(rest)?;
            return Ok(());
        }
        "ring" => each(rest, &|cell| Mark::Ring { cell })?,
        "good" => each(rest, &|cell| Mark::Good { cell })?,
        "bad" => each(rest, &|cell| Mark::Bad { cell })?,
        "tag" => each(others, &|cell| Mark::Tag { cell, text: first.to_owned() })?,
        "counts" if rest.is_empty() => position.variant().cells().map(count).collect(),
        "counts" => each(rest, &count)?,
        "ghost" => {
            let color = color(first)?;
            each(others, &|cell| Mark::Ghost { cell, color })?
        }
        "loop" => {
            let cells = list(others)?.try_into().map_err(|_| "a loop has two ends")?;
            vec![Mark::Loop { cells, color: color(first)? }]
        }
        _ => return Err(format!("{word:?} is no instruction").into()),
    };
    caption.marks.extend(marks);
    Ok(())
}

/// The first colour is to move, unless it has more stones.
fn with_stones(position: &Position, color: Color, cells: &[Cell]) -> Parsed<Position> {
    let all = position.board().stones().chain(cells.iter().map(|&cell| (cell, color)));
    let stones: Vec<_> = all.map(|(cell, color)| Stone { cell, color }).collect();
    let first = stones.iter().filter(|stone| stone.color == Color::First).count();
    let turn = if 2 * first > stones.len() { Color::Second } else { Color::First };
    Ok(Position::from_stones(position.variant(), &stones, turn)?)
}

/// Columns such as `4453`, or cells.
fn moves(text: &str) -> Parsed<Vec<Cell>> {
    if !text.bytes().all(|byte| matches!(byte, b'1'..=b'9')) {
        return list(text);
    }
    Ok(text.bytes().map(|digit| Cell::new(digit - b'1', 0)).collect())
}

pub(super) fn list(text: &str) -> Parsed<Vec<Cell>> {
    Ok(text.split_whitespace().map(Cell::from_str).collect::<Result<_, _>>()?)
}

fn color(word: &str) -> Parsed<Color> {
    match word {
        "first" => Ok(Color::First),
        "second" => Ok(Color::Second),
        _ => Err(format!("{word:?} is no colour").into()),
    }
}

/// The first word, and the rest.
pub(super) fn split(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}
