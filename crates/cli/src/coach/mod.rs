//! The subcommands that give advice on a game.

mod best;
mod english;
mod review;

pub(crate) use best::Best;
pub(crate) use review::ReviewGame;
