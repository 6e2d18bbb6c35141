//! Five in a row through the public interface.

mod analysis;
mod fixtures;
mod levels;
mod play;
mod proofs;
mod sequences;
mod threats;
mod tuning;
