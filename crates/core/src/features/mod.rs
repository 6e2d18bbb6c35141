//! What the player can do. Each feature keeps its state to itself and imports no other: what one
//! needs of another is an argument or a result, which the router passes on.

pub(crate) mod explorer;
pub(crate) mod lessons;
pub(crate) mod library;
pub(crate) mod message;
pub(crate) mod online;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod study;
pub(crate) mod transfer;
