//! Four in a row, through the public interface.

mod analysis;
mod fixtures;
mod levels;
mod oracle;
mod outside_data;
mod signature;
mod small_boards;
mod solver;
mod stopping;
