//! The subcommand that solves four in a row.

mod line;
mod solve;

pub(crate) use solve::Solve;
