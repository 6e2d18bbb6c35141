/// A file in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileInfo {
    /// Without the folder.
    pub name: String,
    pub length: u64,
    /// Any number that differs once the file has been written again.
    pub changed: u64,
}

impl FileInfo {
    pub fn new(name: String, length: u64, changed: u64) -> Self {
        Self { name, length, changed }
    }
}
