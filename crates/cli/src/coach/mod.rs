//! The subcommands that give advice on a game.

mod best;
mod puzzles;
mod review;
mod wording;

pub(crate) use best::Best;
pub(crate) use puzzles::Puzzles;
pub(crate) use review::ReviewGame;
