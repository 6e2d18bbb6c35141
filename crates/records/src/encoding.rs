//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::limits::DETECTED_BYTES;

/// Text with no more bytes outside ASCII than this can be valid in several East Asian encodings
/// with nothing to choose between them. Longer text speaks for itself.
const FEW_BYTES: usize = 24;

/// Where a reader's files are likely to come from, as the detector takes it: a top-level domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region(&'static str);

impl Region {
    pub(crate) const ALL: [Self; 4] = [Self("cn"), Self("tw"), Self("jp"), Self("kr")];

    /// From a tag such as `zh-Hans` or a locale such as `zh_TW.UTF-8`.
    pub(crate) fn of_language(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let mut parts = tag.split(['-', '_', '.']);
        let [china, taiwan, japan, korea] = Self::ALL;
        match (parts.next()?, parts.next()) {
            ("zh", Some("hant" | "tw" | "hk" | "mo")) => Some(taiwan),
            ("zh", _) => Some(china),
            ("ja", _) => Some(japan),
            ("ko", _) => Some(korea),
            _ => None,
        }
    }
}

pub(crate) struct Decoded {
    /// With `\n` for every line end, and no byte-order or end-of-file mark.
    pub(crate) text: String,
    /// The encoding, if only the detector chose it.
    pub(crate) guess: Option<&'static Encoding>,
}

pub(crate) fn decode(bytes: &[u8]) -> String {
    decode_in(bytes, None).text
}

pub(crate) fn decode_in(bytes: &[u8], region: Option<Region>) -> Decoded {
    let mut guess = None;
    let text = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        _ => {
            evident(bytes).unwrap_or_else(|| *guess.insert(detected(bytes, region))).decode(bytes).0
        }
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    };
    Decoded { text, guess }
}

/// encoding_rs has no UTF-32.
fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'_, str> {
    let decode = |four: &[u8]| char::from_u32(unit(four.try_into().ok()?));
    bytes.chunks(4).map(|four| decode(four).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Valid UTF-8 outranks `CA`, which an editor leaves as it was when it saves a file again.
fn evident(bytes: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| unmarked_utf16(bytes))
        .or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8))
        .or_else(|| declared(bytes))
}

/// chardetng never answers UTF-16. Every format is mostly ASCII, so half its bytes are then zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(1024)];
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0) * 4 > head.len(), zeros(1) * 4 > head.len()) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

/// The encoding that SGF's `CA` property names, if the bytes are valid in it. Some programs write
/// `CA[UTF-8]` whatever they use.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|three| three.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    let encoding = Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(|_| encoding)
}

pub(crate) fn detected(bytes: &[u8], region: Option<Region>) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The sample may end inside a character, so it is not announced as the last.
    detector.feed(&bytes[..end], false);
    let is_short = bytes[..end].iter().filter(|byte| !byte.is_ascii()).count() <= FEW_BYTES;
    // The hint would turn Western letters into ideographs too, and every reader meets those.
    let is_western = detector.guess(None, Utf8Detection::Allow) == WINDOWS_1252
        && WINDOWS_1252.decode(&bytes[..end]).0.chars().all(|c| c.is_ascii() || c.is_alphabetic());
    let domain = region.filter(|_| is_short && !is_western).map(|Region(domain)| domain.as_bytes());
    detector.guess(domain, Utf8Detection::Allow)
}
