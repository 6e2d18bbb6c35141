//! RenLib's `.lib`: a header, then a record for each node of a tree on 15x15, depth first.
//!
//! A record is a point and flags, and then perhaps two more bytes of flags, a comment and a label.
//! Each text ends with a zero, and is padded to an even length.

mod read;
mod setup;
mod text;
mod write;

pub(crate) use self::{read::read, write::write};

pub(crate) const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const VERSION: [u8; 2] = [3, 4];
const SIDE: u8 = 15;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_BOOKMARK: u8 = 0x04;
/// The record only carries a label for its point.
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// Among the further flags. The label shows on the record's point in its parent's position.
const HAS_LABEL: u16 = 0x0001;

/// Parts a comment's title from its body.
const BODY: char = '\u{8}';

/// How a study shows RenLib's marked move.
const MARK: crate::Shape = crate::Shape::Triangle;
