//! The game on the board.

mod computer;
mod history;
mod table;
mod turns;
mod view;

pub(crate) use self::{
    computer::{Advice, Attention, Computer},
    table::Table,
    view::{GameView, Move, moves},
};
