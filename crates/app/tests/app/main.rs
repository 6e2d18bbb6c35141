//! The app through its public API. One program, since each would take seconds to link.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod backup;
mod commands;
mod computer;
mod damage;
mod ending;
mod explorer;
mod export;
mod folder;
mod full_disk;
mod import;
mod library;
mod message;
mod message_trouble;
mod openings;
mod random_walk;
mod rematch;
mod restart;
mod results;
mod rules;
mod saving;
mod search;
mod settings;
mod snapshot;
mod study;
mod study_files;
mod swap2;
mod undo;
mod versions;
