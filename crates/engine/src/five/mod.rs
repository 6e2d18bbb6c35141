//! Five in a row.
