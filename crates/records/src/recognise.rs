//! Recognising a text format by its content.

use crate::{Format, MAX_FILE_BYTES, bdt, encoding, json, playok, psq, rif, sav, sgf};

/// How much of a file decides whether it is text.
const SAMPLE_BYTES: usize = 4096;

/// Whether `bytes` are a picture, an archive or the like. A tenth of random bytes are control
/// characters, while a game has at most a stray one. A PDF can do without any.
pub(crate) fn is_binary(bytes: &[u8]) -> bool {
    let head = encoding::decode(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    head.starts_with("%PDF-") || count_controls(&head) > 2 + head.chars().count() / 50
}

/// What is too short to be judged as binary must not be quoted either.
pub(crate) fn has_controls(text: &str) -> bool {
    count_controls(text) > 0
}

/// Leaves out the zeros that a crash can leave at the end of a text file.
fn count_controls(text: &str) -> usize {
    let is_control = |byte: &u8| *byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1a);
    text.trim_end_matches('\0').bytes().filter(is_control).count()
}

/// The format whose opening comes first, and where. One format's comments can quote another, and
/// a title can come before any.
pub(crate) fn recognise(text: &str) -> (usize, Format) {
    let head = &text[..text.floor_char_boundary(3 * MAX_FILE_BYTES)];
    [
        (json::find(head), Format::Json),
        (sgf::find(head), Format::Sgf),
        (psq::find(head), Format::Psq),
        (bdt::find(head), Format::Bdt),
        (playok::find(head), Format::Playok),
        (rif::find(head), Format::Rif),
    ]
    .into_iter()
    .filter_map(|(start, format)| Some((start?, format)))
    .min_by_key(|&(start, _)| start)
    .unwrap_or_else(|| (0, if sav::is_sav(head) { Format::Sav } else { Format::Moves }))
}
