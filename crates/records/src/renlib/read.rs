//! Reading a library.

use encoding_rs::{Encoding, UTF_8};
use inarow_rules::Cell;

use super::{
    BODY, HAS_COMMENT, HAS_LABEL, HAS_MORE_FLAGS, HAS_OLD_COMMENT, HAS_SIBLING, HEADER_BYTES,
    IS_BOOKMARK, IS_LEAF, IS_MARKED, IS_NO_MOVE, MAGIC, MARK, SIDE, VERSION,
    text::{Sample, decode},
};
use crate::{
    Annotation, ForeignFormat, Format, ImportedStudy, ReadError, ReadNote, ReadOptions, Study,
    draft::Draft, encoding::Region, error::damaged, limits::MAX_TREE_DEPTH, study::Grower,
};

/// One record, with its texts as they are stored.
struct Entry<'a> {
    cell: Option<Cell>,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// The records of one tree. RenLib itself often ends a file with the tree still open.
#[derive(Clone)]
struct Entries<'a> {
    bytes: &'a [u8],
    offset: usize,
    /// The siblings that were promised and have not come. `None` once the tree is complete.
    promised: Option<usize>,
}

pub(crate) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    region: Option<Region>,
) -> Result<ImportedStudy, ReadError> {
    let header = bytes.get(..HEADER_BYTES).ok_or(ReadError::Truncated)?;
    if header[MAGIC.len()..][..2] > VERSION[..] {
        return Err(ReadError::NotRead { kind: ForeignFormat::NewerRenlib });
    }
    let entries = Entries { bytes, offset: HEADER_BYTES, promised: Some(0) };
    let (mut sample, mut first_pass) = (Sample::default(), entries.clone());
    while let Some(entry) = first_pass.next()? {
        if !entry.has(HAS_OLD_COMMENT) {
            sample.add(entry.comment);
        }
        sample.add(entry.label);
    }
    let encoding = sample.encoding(region);

    let Draft { start, mut notes, .. } = Draft::likely_renju(Format::Lib, options)?;
    let study = Study::new(start, 0).map_err(|cause| ReadError::BadSetup { cause })?;
    let (study, left_out) = grow(Grower::new(study), entries, encoding)?.finish()?;
    notes.extend(left_out);
    notes.extend((encoding != UTF_8).then(|| ReadNote::encoding_guessed(encoding)));
    if !first_pass.is_at_end() {
        notes.push(ReadNote::BytesLeftOut { count: bytes.len() - first_pass.offset });
    }
    Ok(ImportedStudy::new(study, Format::Lib, notes))
}

fn grow(
    mut grower: Grower,
    mut entries: Entries<'_>,
    encoding: &'static Encoding,
) -> Result<Grower, ReadError> {
    let (mut forks, mut is_first) = (Vec::new(), true);
    while let Some(entry) = entries.next()? {
        let is_root = std::mem::take(&mut is_first) && entry.cell.is_none();
        if entry.has(HAS_SIBLING) {
            forks.push(grower.depth());
        }
        if !entry.label.is_empty() {
            add_label(&mut grower, entry.cell, &decode(entry.label, encoding))?;
        }
        let is_last = entry.has(IS_LEAF) || entries.is_at_end();
        let is_move = !(is_root || (entry.has(IS_NO_MOVE) && is_last));
        if is_move {
            grower.step(entry.cell)?;
        }
        let mut annotation =
            Annotation { comment: entry.comment(encoding), ..Annotation::default() };
        if !annotation.comment.is_empty() {
            grower.count_annotation()?;
        }
        if let Some(cell) = entry.cell.filter(|_| entry.has(IS_MARKED)) {
            annotation.set_mark(cell, Some(MARK));
            grower.count_annotation()?;
        }
        grower.annotate(annotation)?;
        if entry.has(IS_BOOKMARK) {
            grower.bookmark();
        }
        if entry.has(IS_LEAF) {
            grower.back_to(forks.pop().unwrap_or(0))?;
        }
    }
    Ok(grower)
}

fn add_label(grower: &mut Grower, cell: Option<Cell>, text: &str) -> Result<(), ReadError> {
    let mut annotation = Annotation::default();
    match cell {
        Some(cell) => annotation.set_label(cell, text),
        None => grower.count_cut(),
    }
    grower.count_annotation()?;
    grower.annotate(annotation)
}

impl Entry<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// The title and the body, on lines of their own.
    fn comment(&self, encoding: &'static Encoding) -> String {
        if self.comment.is_empty() {
            return String::new();
        }
        let text = if self.has(HAS_OLD_COMMENT) {
            self.comment.iter().map(|&byte| old_character(byte)).collect()
        } else {
            decode(self.comment, encoding)
        };
        match text.split_once(BODY) {
            Some(("", only) | (only, "")) => only.to_owned(),
            Some((title, body)) => format!("{title}\n{body}"),
            None => text.into_owned(),
        }
    }
}

/// Old comments are in seven-bit Swedish.
fn old_character(byte: u8) -> char {
    match byte & 0x7f {
        b'{' => 'ä',
        b'|' => 'ö',
        b'}' => 'å',
        b'[' => 'Ä',
        b'\\' => 'Ö',
        b']' => 'Å',
        byte => byte.into(),
    }
}

impl<'a> Entries<'a> {
    fn next(&mut self) -> Result<Option<Entry<'a>>, ReadError> {
        let Some(promised) = self.promised.filter(|_| !self.is_at_end()) else { return Ok(None) };
        let offset = self.offset;
        let [point, flags] = self.pair()?;
        let cell = match (point & 0x0f, point >> 4) {
            (0, 0) => None,
            (column @ 1.., row @ ..SIDE) => Some(Cell::new(column - 1, SIDE - 1 - row)),
            _ => return Err(damaged(format!("byte {offset} is not a point of the board"))),
        };
        let mut entry = Entry { cell, flags, comment: &[], label: &[] };
        let more_flags =
            if entry.has(HAS_MORE_FLAGS) { u16::from_be_bytes(self.pair()?) } else { 0 };
        if entry.has(HAS_OLD_COMMENT) {
            entry.comment = self.text(|byte| byte >= 0x80)?;
        } else if entry.has(HAS_COMMENT) {
            entry.comment = self.zero_ended_text()?;
        }
        if more_flags & HAS_LABEL != 0 {
            entry.label = self.zero_ended_text()?;
        }
        let promised = promised + usize::from(entry.has(HAS_SIBLING));
        if promised > MAX_TREE_DEPTH {
            return Err(ReadError::TooDeep { max: MAX_TREE_DEPTH });
        }
        self.promised = promised.checked_sub(entry.has(IS_LEAF).into());
        Ok(Some(entry))
    }

    /// A line end or an end-of-file mark may have been added on the way.
    fn is_at_end(&self) -> bool {
        matches!(self.bytes[self.offset..], [] | [b'\n' | 0x1a])
            || (self.promised.is_none()
                && self.bytes[self.offset..].iter().all(|byte| b"\0\r\n\x1a".contains(byte)))
    }

    fn pair(&mut self) -> Result<[u8; 2], ReadError> {
        let pair = *self.bytes[self.offset..].first_chunk().ok_or(ReadError::Truncated)?;
        self.offset += 2;
        Ok(pair)
    }

    /// The bytes up to and with the first that passes `is_last`.
    fn text(&mut self, is_last: fn(u8) -> bool) -> Result<&'a [u8], ReadError> {
        let rest = &self.bytes[self.offset..];
        let length = 1 + rest.iter().position(|&byte| is_last(byte)).ok_or(ReadError::Truncated)?;
        self.offset += length.next_multiple_of(2).min(rest.len());
        Ok(&rest[..length])
    }

    fn zero_ended_text(&mut self) -> Result<&'a [u8], ReadError> {
        self.text(|byte| byte == 0).map(|text| &text[..text.len() - 1])
    }
}
