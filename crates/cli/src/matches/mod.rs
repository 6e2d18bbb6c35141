//! Matches between protocol engines and our own levels.

mod builtin;
mod contestant;
mod log;
mod openings;
mod process;
mod program;
mod referee;
mod report;
mod series;
mod spec;
mod sprt;
mod workers;

pub(crate) use series::Series;
