//! What writing a file gives: its content, and what the format leaves out.

use crate::Loss;

/// The text of a file, to be saved as UTF-8.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    /// What this game has and the format does not keep.
    pub losses: Vec<Loss>,
}

/// The bytes of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenStudy {
    pub bytes: Vec<u8>,
    /// What this study has and the format does not keep.
    pub losses: Vec<Loss>,
}
