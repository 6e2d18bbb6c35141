//! Digits and Latin letters as pen strokes, so that a diagram needs no font.

use std::fmt::Write;

/// The width of every glyph, and the step from one to the next.
const WIDTH: f32 = 6.0;
const ADVANCE: f32 = 8.4;
/// Capitals and digits run from 0 at the top to this at the baseline.
const HEIGHT: f32 = 10.0;

/// SVG path data with absolute `M`, `L` and `Q` alone, so that every pair of numbers is a point.
fn glyph(c: char) -> Option<&'static str> {
    Some(match c {
        '0' => "M 3 0 Q 0 0 0 5 Q 0 10 3 10 Q 6 10 6 5 Q 6 0 3 0",
        '1' => "M 1 2 L 3.6 0 L 3.6 10",
        '2' => "M .2 2.4 Q .5 0 3 0 Q 5.8 0 5.8 2.6 Q 5.8 4.2 3.6 6.2 L 0 10 L 6 10",
        '3' => {
            "M .3 1.8 Q .9 0 3 0 Q 5.6 0 5.6 2.3 Q 5.6 4.7 2.6 4.7 Q 6 4.7 6 7.3 Q 6 10 3 10 \
             Q .5 10 0 8"
        }
        '4' => "M 4.6 10 L 4.6 0 L 0 7.2 L 6.2 7.2",
        '5' => "M 5.5 0 L 1 0 L .5 4.6 Q 1.6 3.7 3 3.7 Q 6 3.7 6 6.8 Q 6 10 2.9 10 Q .6 10 0 8.2",
        '6' => {
            "M 5.4 1 Q 4.6 0 3.3 0 Q 0 0 0 5.8 Q 0 10 3.1 10 Q 6 10 6 7 Q 6 4 3.2 4 Q .8 4 0 6.4"
        }
        '7' => "M 0 0 L 6 0 L 2.2 10",
        '8' => {
            "M 3 4.6 Q .4 4.6 .4 2.3 Q .4 0 3 0 Q 5.6 0 5.6 2.3 Q 5.6 4.6 3 4.6 Q 0 4.6 0 7.3 \
             Q 0 10 3 10 Q 6 10 6 7.3 Q 6 4.6 3 4.6"
        }
        '9' => {
            "M .6 9 Q 1.4 10 2.7 10 Q 6 10 6 4.2 Q 6 0 2.9 0 Q 0 0 0 3 Q 0 6 2.8 6 Q 5.2 6 6 3.6"
        }
        'A' => "M -.5 10 L 3 0 L 6.5 10 M .7 7 L 5.3 7",
        'B' => {
            "M 3 4.7 Q 5.7 4.7 5.7 2.3 Q 5.7 0 3 0 L 0 0 L 0 10 L 3 10 Q 6.2 10 6.2 7.3 \
             Q 6.2 4.7 3 4.7 L 0 4.7"
        }
        'C' => "M 6.2 1.8 Q 5.3 0 3.4 0 Q -.3 0 -.3 5 Q -.3 10 3.4 10 Q 5.3 10 6.2 8.2",
        'D' => "M 0 0 L 0 10 L 2 10 Q 6.3 10 6.3 5 Q 6.3 0 2 0 L 0 0",
        'E' => "M 6 0 L 0 0 L 0 10 L 6 10 M 0 4.8 L 5 4.8",
        'F' => "M 6 0 L .3 0 L .3 10 M .3 4.8 L 5 4.8",
        'G' => {
            "M 6 1.6 Q 5.2 0 3.4 0 Q -.3 0 -.3 5 Q -.3 10 3.3 10 Q 6.2 10 6.2 7 L 6.2 5.4 L 3.6 5.4"
        }
        'H' => "M 0 0 L 0 10 M 6 0 L 6 10 M 0 4.8 L 6 4.8",
        'I' => "M 3 0 L 3 10 M 1.3 0 L 4.7 0 M 1.3 10 L 4.7 10",
        'J' => "M 5 0 L 5 7 Q 5 10 2.6 10 Q .4 10 .2 7.8",
        'K' => "M 0 0 L 0 10 M 5.8 0 L 0 6.2 M 2 4.2 L 6 10",
        'L' => "M .5 0 L .5 10 L 6 10",
        'M' => "M -.5 10 L -.5 0 L 3 7 L 6.5 0 L 6.5 10",
        'N' => "M 0 10 L 0 0 L 6 10 L 6 0",
        'O' => "M 3 0 Q -.7 0 -.7 5 Q -.7 10 3 10 Q 6.7 10 6.7 5 Q 6.7 0 3 0",
        'P' => "M 0 10 L 0 0 L 3 0 Q 6 0 6 2.8 Q 6 5.7 3 5.7 L 0 5.7",
        'Q' => "M 3 0 Q -.7 0 -.7 5 Q -.7 10 3 10 Q 6.7 10 6.7 5 Q 6.7 0 3 0 M 3.6 7.6 L 6.5 11",
        'R' => "M 0 10 L 0 0 L 3 0 Q 6 0 6 2.7 Q 6 5.4 3 5.4 L 0 5.4 M 3 5.4 L 6 10",
        'S' => {
            "M 5.7 1.7 Q 5 0 3 0 Q .2 0 .2 2.4 Q .2 4.1 3 4.8 Q 6 5.6 6 7.5 Q 6 10 3 10 Q .6 10 0 8"
        }
        'T' => "M -.3 0 L 6.3 0 M 3 0 L 3 10",
        'U' => "M 0 0 L 0 6.6 Q 0 10 3 10 Q 6 10 6 6.6 L 6 0",
        'V' => "M -.4 0 L 3 10 L 6.4 0",
        'W' => "M -1 0 L 1 10 L 3 2.5 L 5 10 L 7 0",
        'X' => "M 0 0 L 6 10 M 6 0 L 0 10",
        'Y' => "M -.2 0 L 3 5.5 L 6.2 0 M 3 5.5 L 3 10",
        'Z' => "M 0 0 L 6 0 L 0 10 L 6 10",
        'a' => {
            "M .7 4 Q 1.4 3 3 3 Q 5.5 3 5.5 5.4 L 5.5 10 M 5.5 6.1 L 3 6.2 Q .3 6.3 .3 8.2 \
             Q .3 10 2.4 10 Q 4.6 10 5.5 8.2"
        }
        'b' => "M .3 0 L .3 10 M .3 5.5 Q 1 3 3.2 3 Q 6 3 6 6.5 Q 6 10 3.2 10 Q 1 10 .3 7.5",
        'c' => "M 5.5 4.2 Q 4.8 3 3.3 3 Q .3 3 .3 6.5 Q .3 10 3.3 10 Q 4.8 10 5.5 8.8",
        'd' => "M 5.7 0 L 5.7 10 M 5.7 5.5 Q 5 3 2.8 3 Q 0 3 0 6.5 Q 0 10 2.8 10 Q 5 10 5.7 7.5",
        'e' => "M .2 6.4 L 5.8 6.4 Q 5.8 3 3 3 Q .2 3 .2 6.5 Q .2 10 3.2 10 Q 4.7 10 5.5 9",
        'f' => "M 5.2 0 Q 2.6 -.3 2.6 2.2 L 2.6 10 M .8 3.4 L 5 3.4",
        'g' => {
            "M 5.7 3 L 5.7 10 Q 5.7 13 2.9 13 Q 1.2 13 .5 12 M 5.7 5.5 Q 5 3 2.8 3 Q 0 3 0 6.3 \
             Q 0 9.7 2.8 9.7 Q 5 9.7 5.7 7.3"
        }
        'h' => "M .4 0 L .4 10 M .4 5.6 Q 1.2 3 3.3 3 Q 5.6 3 5.6 5.6 L 5.6 10",
        'i' => "M 3 3.3 L 3 10 M 3 0 L 3 .3",
        'j' => "M 3.5 3.3 L 3.5 11 Q 3.5 13 1.4 13 M 3.5 0 L 3.5 .3",
        'k' => "M .7 0 L .7 10 M 5.3 3 L .7 7.4 M 2.4 5.9 L 5.6 10",
        'l' => "M 2.7 0 L 2.7 8.5 Q 2.7 10 4.2 10",
        'm' => {
            "M -.6 3 L -.6 10 M -.6 5 Q 0 3 1.4 3 Q 3 3 3 5 L 3 10 M 3 5 Q 3.6 3 5 3 Q 6.6 3 6.6 5 \
             L 6.6 10"
        }
        'n' => "M .4 3 L .4 10 M .4 5.6 Q 1.2 3 3.3 3 Q 5.6 3 5.6 5.6 L 5.6 10",
        'o' => "M 3 3 Q 0 3 0 6.5 Q 0 10 3 10 Q 6 10 6 6.5 Q 6 3 3 3",
        'p' => "M .3 3 L .3 13 M .3 5.5 Q 1 3 3.2 3 Q 6 3 6 6.5 Q 6 10 3.2 10 Q 1 10 .3 7.5",
        'q' => "M 5.7 3 L 5.7 13 M 5.7 5.5 Q 5 3 2.8 3 Q 0 3 0 6.5 Q 0 10 2.8 10 Q 5 10 5.7 7.5",
        'r' => "M 1.4 3 L 1.4 10 M 1.4 6 Q 2.2 2.8 5.2 3.1",
        's' => {
            "M 5.2 4 Q 4.5 3 3 3 Q .7 3 .7 4.7 Q .7 6 3 6.4 Q 5.5 6.9 5.5 8.2 Q 5.5 10 3 10 \
             Q 1.1 10 .5 8.8"
        }
        't' => "M 2.6 .8 L 2.6 8.2 Q 2.6 10.2 5 9.9 M .8 3.2 L 5 3.2",
        'u' => "M 5.6 3 L 5.6 10 M 5.6 7.4 Q 4.8 10 2.7 10 Q .4 10 .4 7.4 L .4 3",
        'v' => "M .2 3 L 3 10 L 5.8 3",
        'w' => "M -.8 3 L 1.1 10 L 3 4 L 4.9 10 L 6.8 3",
        'x' => "M .4 3 L 5.6 10 M 5.6 3 L .4 10",
        'y' => "M .2 3 L 3.1 10 M 5.8 3 L 2.6 11.5 Q 2 13 .7 13",
        'z' => "M .5 3 L 5.5 3 L .5 10 L 5.5 10",
        '+' => "M 0 5.5 L 6 5.5 M 3 2.5 L 3 8.5",
        '-' => "M .8 5.5 L 5.2 5.5",
        '=' => "M 0 4 L 6 4 M 0 7 L 6 7",
        '!' => "M 3 0 L 3 6.6 M 3 9.7 L 3 10",
        '?' => "M .4 2 Q .8 0 3 0 Q 5.6 0 5.6 2.3 Q 5.6 3.8 4.2 4.7 Q 3 5.5 3 6.8 M 3 9.7 L 3 10",
        '.' => "M 3 9.7 L 3 10",
        ' ' => "",
        _ => return None,
    })
}

/// The path of `text` centred on `x`, `y`, as large as fits `width` and `height`, and the width of
/// the pen for it. There is none if a character has no glyph.
pub(super) fn strokes(
    text: &str,
    (x, y): (f32, f32),
    (width, height): (f32, f32),
) -> Option<(String, f32)> {
    let natural = ADVANCE * (text.len() as f32 - 1.0) + WIDTH;
    let scale = (height / HEIGHT).min(width / natural);
    let mut path = String::new();
    for (index, c) in text.chars().enumerate() {
        let origin =
            [x + scale * (ADVANCE * index as f32 - natural / 2.0), y - scale * HEIGHT / 2.0];
        let mut axis = 0;
        for word in glyph(c)?.split_whitespace() {
            match word.parse::<f32>() {
                Ok(number) => {
                    write!(path, "{:.1} ", origin[axis] + scale * number).ok()?;
                    axis = 1 - axis;
                }
                Err(_) => path += word,
            }
        }
    }
    Some((path, 1.3 * scale))
}
