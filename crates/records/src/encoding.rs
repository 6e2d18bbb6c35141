//! From bytes to text. Files misstate their encoding, so the bytes are asked first.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of `bytes`, with `\n` for every line end and no byte-order or end-of-file mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        _ => guess(bytes).decode(bytes).0,
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'_, str> {
    let decode = |four: &[u8]| char::from_u32(unit(four.try_into().ok()?));
    bytes.chunks(4).map(|four| decode(four).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    if let Some(encoding) = bare_utf16(bytes) {
        return encoding;
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let fits = |encoding: &&'static Encoding| !encoding.decode_without_bom_handling(bytes).1;
    declared(bytes)
        .into_iter()
        .chain(double_byte_candidates(bytes))
        .find(fits)
        .unwrap_or(WINDOWS_1252)
}

/// Every format is mostly ASCII, which in UTF-16 makes every other byte zero.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(1024)];
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0) * 4 > head.len(), zeros(1) * 4 > head.len()) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

/// The encoding that SGF's `CA` property names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|three| three.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// Common Chinese characters are pairs of bytes from 0xa1 up, and Japanese text is full of lead
/// bytes below that. An accented Latin letter stands alone, and reading it as half of a pair would
/// swallow the bracket after it.
fn double_byte_candidates(bytes: &[u8]) -> Vec<&'static Encoding> {
    let runs = || bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let (all, low) = (runs().flatten().count(), runs().flatten().filter(|&&b| b < 0xa1).count());
    let is_paired = low == 0 && runs().all(|run| run.len() % 2 == 0);
    let has_kana = runs().flatten().any(|byte| matches!(byte, 0x81..=0x83));
    if !is_paired && !has_kana && runs().all(|run| run.len() <= 2) {
        Vec::new()
    } else if low * 3 > all {
        vec![SHIFT_JIS, GBK]
    } else {
        vec![GBK]
    }
}
