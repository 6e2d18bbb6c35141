//! Five in a row through the public interface.

mod analysis;
mod caro;
mod fixtures;
mod levels;
mod openings;
mod play;
mod proofs;
mod sequences;
mod threats;
mod training;
