//! The subcommands that give advice on a game.

mod best;
mod notation;
mod review;
mod wording;

pub(crate) use best::Best;
pub(crate) use review::ReviewGame;
