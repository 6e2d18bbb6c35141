//! A library's texts, which are in its author's Windows code page and do not name it.

use std::borrow::Cow;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::{
    encoding::{Region, detected},
    limits::DETECTED_BYTES,
};

/// The least text that gets a vote of its own, and the most votes.
const PART_BYTES: usize = 256;
const MOST_PARTS: usize = 9;

/// The texts outside ASCII, as far as the detector needs them.
#[derive(Default)]
pub(super) struct Sample {
    lines: Vec<u8>,
}

impl Sample {
    pub(super) fn add(&mut self, text: &[u8]) {
        if !text.is_ascii() && self.lines.len() < DETECTED_BYTES {
            self.lines.extend(text.iter().take(DETECTED_BYTES).map(|&byte| byte.max(b' ')));
            self.lines.push(b'\n');
        }
    }

    /// One encoding for the whole library. A single comment from another author would rule the
    /// right one out, so parts of the sample vote.
    pub(super) fn encoding(&self, region: Option<Region>) -> &'static Encoding {
        if str::from_utf8(&self.lines).is_ok() {
            return UTF_8;
        }
        let length = (self.lines.len() / MOST_PARTS).max(PART_BYTES);
        let (mut votes, mut rest) = (Vec::new(), &self.lines[..]);
        while !rest.is_empty() {
            let line_end = rest.iter().skip(length).position(|&byte| byte == b'\n');
            let end = line_end.map(|at| length + at + 1).filter(|end| rest.len() - end >= length);
            let (part, after) = rest.split_at(end.unwrap_or(rest.len()));
            votes.push(detected(part, region));
            rest = after;
        }
        let count = |wanted: &&Encoding| votes.iter().filter(|vote| *vote == wanted).count();
        votes.iter().copied().max_by_key(count).unwrap_or(UTF_8)
    }
}

/// A text that is not valid in the library's encoding is taken as Western.
pub(super) fn decode<'a>(text: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    let own = encoding.decode_without_bom_handling_and_without_replacement(text);
    own.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(text).0)
}

/// A code page that holds all of `texts` and that is sure to be recognised again, or else UTF-8.
pub(super) fn code_page<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> &'static Encoding {
    let texts = texts.filter(|text| !text.is_ascii());
    // GBK has kana too, which a Japanese Windows would not show.
    let has_kana = texts.clone().any(|text| text.contains(|c| matches!(c, 'ぁ'..='ヺ')));
    let suits = |&encoding: &&'static Encoding| {
        let mut sample = Sample::default();
        let holds_all = texts.clone().all(|text| {
            let (bytes, _, _) = encoding.encode(text);
            sample.add(&bytes);
            decode(&bytes, encoding) == text
        });
        let mut regions = Region::ALL.map(Some).into_iter().chain([None]);
        holds_all && regions.all(|region| sample.encoding(region) == encoding)
    };
    let pages = [WINDOWS_1252, WINDOWS_1251, GBK, SHIFT_JIS, EUC_KR, BIG5];
    pages.into_iter().filter(|&page| page != GBK || !has_kana).find(suits).unwrap_or(UTF_8)
}
