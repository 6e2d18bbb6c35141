//! Studies, their files and their diagrams, and the formats that clubs keep. They share one
//! program, which links faster than several.

mod databases;
mod diagrams;
mod editing;
mod notation;
mod renlib;
mod round_trip;
#[path = "../support/mod.rs"]
mod support;
mod trees;

const STUDY: &str = include_str!("../fixtures/study.sgf");
