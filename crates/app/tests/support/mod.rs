//! Drives the app as the UI does: commands in as JSON, snapshots out as JSON.

#![allow(dead_code, unused_imports, reason = "each test program uses its own share")]

mod host;
mod play;
mod rig;
mod samples;
mod study;
mod view;

pub(crate) use self::{
    play::{cells, computer, five, four, person},
    rig::Rig,
    samples::{copy_folder, fixture},
    study::{rif, words},
    view::View,
};
