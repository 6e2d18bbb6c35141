//! Stored files as versioned JSON objects.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::effect::Document;

/// A kind of file in the data folder. It is stored as a JSON object with a `version` beside its keys.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// It rises when an older app would misread the file. Keys may be added without that.
    const VERSION: u64;
    /// A longer file counts as damaged.
    const MAX_BYTES: u64 = 1 << 20;
    /// A cache can be made again, so trouble with one is neither kept nor reported.
    const IS_CACHE: bool = false;

    /// Finds what is wrong beyond the shape.
    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }
}

pub(crate) enum Flaw {
    Damaged,
    Newer { version: u64 },
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub(crate) fn decode<T: Stored>(bytes: &[u8]) -> Result<T, Flaw> {
    // A text editor may have added a byte-order mark.
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    let Header { version } = serde_json::from_slice(bytes).map_err(|_| Flaw::Damaged)?;
    if version > T::VERSION {
        return Err(Flaw::Newer { version });
    }
    serde_json::from_slice(bytes).ok().filter(|it: &T| it.check().is_ok()).ok_or(Flaw::Damaged)
}

pub(crate) fn encode<T: Stored>(content: &T) -> Document {
    let Ok(Value::Object(mut document)) = serde_json::to_value(content) else {
        unreachable!("every stored type is a struct with string keys");
    };
    document.insert("version".to_owned(), T::VERSION.into());
    document
}
