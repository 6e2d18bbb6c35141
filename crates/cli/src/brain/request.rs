//! Reads the manager's commands.

use anyhow::{Context, Result, anyhow};

use super::stones::Owner;
use crate::gomocup::{Xy, numbers, quoted};

/// The points of the largest board.
const MOST_STONES: usize = 400;

pub(super) enum ManagerRequest {
    Start(i64),
    Restart,
    Takeback(Xy),
    Begin,
    Turn(Xy),
    Board(Vec<(Xy, Owner)>),
    Swap2Board(Vec<Xy>),
    /// The key is in lower case.
    Info {
        key: String,
        value: String,
    },
    About,
    Unknown(String),
}

/// The next request or what is wrong with it; `None` at `END` or the end of the input.
pub(super) fn next(lines: &mut impl Iterator<Item = String>) -> Option<Result<ManagerRequest>> {
    let line = lines.next()?;
    let (word, rest) = split(&line);
    Some(match word.to_ascii_uppercase().as_str() {
        "END" => return None,
        "START" => rest
            .parse()
            .map(ManagerRequest::Start)
            .map_err(|_| anyhow!("{} is not a board size", quoted(rest))),
        "RESTART" => Ok(ManagerRequest::Restart),
        "TAKEBACK" => point(rest).map(ManagerRequest::Takeback),
        "BEGIN" => Ok(ManagerRequest::Begin),
        "TURN" => point(rest).map(ManagerRequest::Turn),
        "BOARD" => block(lines, stone)?.map(ManagerRequest::Board),
        "SWAP2BOARD" => block(lines, point)?.map(ManagerRequest::Swap2Board),
        "INFO" => {
            let (key, value) = split(rest);
            Ok(ManagerRequest::Info { key: key.to_ascii_lowercase(), value: value.to_owned() })
        }
        "ABOUT" => Ok(ManagerRequest::About),
        _ => Ok(ManagerRequest::Unknown(quoted(word))),
    })
}

fn split(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// Reads up to `DONE` even after a bad line, so that one request gets one answer.
fn block<T>(
    lines: &mut impl Iterator<Item = String>,
    parse: fn(&str) -> Result<T>,
) -> Option<Result<Vec<T>>> {
    let mut items = Vec::new();
    loop {
        let line = lines.next().filter(|line| !line.eq_ignore_ascii_case("END"))?;
        if line.eq_ignore_ascii_case("DONE") {
            return Some(items.into_iter().collect());
        }
        match items.len() {
            ..MOST_STONES => items.push(parse(&line)),
            MOST_STONES => items.push(Err(anyhow!("a board holds at most {MOST_STONES} stones"))),
            _ => {}
        }
    }
}

fn point(text: &str) -> Result<Xy> {
    Xy::parse(text).with_context(|| format!("{} is not a point X,Y", quoted(text)))
}

fn stone(text: &str) -> Result<(Xy, Owner)> {
    match numbers(text) {
        Some([x, y, 1]) => Ok((Xy(x, y), Owner::Engine)),
        Some([x, y, 2]) => Ok((Xy(x, y), Owner::Opponent)),
        _ => Err(anyhow!("{} is not a stone X,Y,1 or X,Y,2", quoted(text))),
    }
}
