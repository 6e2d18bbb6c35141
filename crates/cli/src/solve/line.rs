//! The input of `solve`, line by line.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, bail};
use encoding_rs_io::DecodeReaderBytes;
use inarow_rules::{Position, Variant};

/// Only this much of a line is kept. The longest game has 81 moves.
const KEPT_BYTES: usize = 4096;

/// The move string of each line, or `None` for a blank line or a comment.
pub(super) fn move_strings(
    mut input: Box<dyn BufRead>,
) -> io::Result<impl Iterator<Item = io::Result<Option<String>>>> {
    if matches!(input.fill_buf()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        input = Box::new(BufReader::new(DecodeReaderBytes::new(input)));
    }
    let mut after_return = false;
    Ok(std::iter::from_fn(move || {
        read_line(&mut input, &mut after_return).transpose().map(|line| Ok(first_word(&line?)))
    }))
}

/// A line ends with LF, CRLF or CR. It is delivered without waiting to see what follows a CR.
fn read_line(input: &mut impl BufRead, after_return: &mut bool) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    for byte in input.bytes() {
        let byte = byte?;
        match (byte, std::mem::replace(after_return, byte == b'\r')) {
            (b'\n', true) => {}
            (b'\n' | b'\r', _) => return Ok(Some(line)),
            _ if line.len() < KEPT_BYTES => line.push(byte),
            _ => {}
        }
    }
    Ok((!line.is_empty()).then_some(line))
}

fn first_word(line: &[u8]) -> Option<String> {
    // Files that were joined together can have a byte-order mark on any line.
    let is_gap = |c: char| c.is_whitespace() || c == '\u{feff}';
    let text = String::from_utf8_lossy(line);
    let word = text.split(is_gap).find(|word| !word.is_empty())?;
    (!word.starts_with('#')).then(|| word.to_owned())
}

pub(super) fn position(moves: &str, variant: Variant) -> anyhow::Result<Position> {
    let mut position = Position::new(variant);
    if moves == "-" {
        return Ok(position);
    }
    for (number, symbol) in (1..).zip(moves.chars()) {
        let Some(column @ 1..) = symbol.to_digit(10) else {
            bail!("move {number}: {symbol:?} is not a column from 1 to {}", variant.width());
        };
        let cell = position.landing(column as u8 - 1);
        cell.and_then(|cell| position.play(cell)).with_context(|| format!("move {number}"))?;
    }
    Ok(position)
}
