//! Four in a row.
