//! When the computer is content with a draw.

use inarow_rules::{Color, Position};

use crate::{Limits, Player, Value};

/// Before so many pieces lie, a draw is no answer to anything but a loss within [`NEAR_LOSS`] moves.
const EARLY_STONES: usize = 10;
const NEAR_LOSS: u16 = 3;
/// A game is old once half the board is full, or this many pieces lie.
const OLD_STONES: usize = 60;
/// The most expected score with which a draw is welcome: in a young game, and in an old one.
const CONTENT: (f32, f32) = (0.3, 0.55);

/// Whether a side whose best play is worth `value` would settle for a draw.
pub(crate) fn is_welcome(position: &Position, value: Value) -> bool {
    let stones = position.stone_count();
    let is_old = stones >= OLD_STONES.min(position.variant().area() / 2);
    match value {
        Value::Loss { moves } => moves <= NEAR_LOSS || stones >= EARLY_STONES,
        _ if stones < EARLY_STONES && !is_old => false,
        Value::Win { .. } => false,
        Value::Draw => is_old,
        Value::Estimate { chance } => chance <= if is_old { CONTENT.1 } else { CONTENT.0 },
    }
}

/// Whether `color`, which need not be to move, would.
pub(crate) fn accepts(
    player: &mut dyn Player,
    position: &Position,
    color: Color,
    limits: &Limits,
) -> bool {
    let analysis = player.analyse(position, limits, &mut |_| ());
    let best = analysis.candidates.first().map_or(Value::Draw, |best| best.value);
    let value = match best {
        _ if color == position.turn() => best,
        Value::Win { moves } => Value::Loss { moves },
        Value::Loss { moves } => Value::Win { moves },
        Value::Draw => Value::Draw,
        Value::Estimate { chance } => Value::Estimate { chance: 1.0 - chance },
    };
    is_welcome(position, value)
}
