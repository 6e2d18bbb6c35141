//! The clocks of a game at this device.
//!
//! They follow from the time that each move took, so Undo and Redo bring back the clocks of that
//! moment. They start once the game's first action has been taken.

use inarow_online::TimeControl;
use inarow_rules::{Clock, Ending};
use serde::{Deserialize, Serialize};

use super::Entry;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(crate) struct Timing {
    pub(crate) control: TimeControl,
    /// The milliseconds that have run since the last action.
    pub(crate) spent: u32,
}

#[derive(Deserialize)]
struct Unchecked {
    control: TimeControl,
    spent: u32,
}

impl TryFrom<Unchecked> for Timing {
    type Error = &'static str;

    fn try_from(Unchecked { control, spent }: Unchecked) -> Result<Self, Self::Error> {
        Ok(Self { spent, ..Self::new(control)? })
    }
}

impl Timing {
    pub(crate) fn new(control: TimeControl) -> Result<Self, &'static str> {
        match control {
            TimeControl { initial: 1..=86_400, increment: 0..=600 } => {
                Ok(Self { control, spent: 0 })
            }
            _ => Err("a clock has from 1 to 86400 seconds, and an increment of at most 600"),
        }
    }
}

impl Entry {
    /// The milliseconds that each seat has left, if the game has a clock.
    pub(crate) fn time_left(&self) -> Option<[u32; 2]> {
        let (Timing { control, spent }, game) = (self.timing?, self.game());
        let outcome = game.outcome();
        let to_act = match outcome {
            None => game.seat_to_act(),
            Some(_) => game.rewound(game.actions().len()).seat_to_act(),
        };
        let seats: Vec<_> = game.plies().map(|ply| ply.seat).collect();
        let mut clock = Clock::new([control.initial * 1000; 2], control.increment * 1000);
        let mut now = 0;
        for (index, node) in self.tree.path(self.tree.cursor()).into_iter().enumerate().skip(1) {
            clock.start(seats[index], now);
            now += u64::from(self.tree.time(node).unwrap_or(0));
            clock.press(seats[index], seats.get(index + 1).copied().or(to_act), now);
        }
        to_act.into_iter().for_each(|seat| clock.start(seat, now));
        let mut left = clock.left(now + u64::from(spent));
        if let Some(winner) =
            outcome.filter(|it| it.ending == Ending::Time).and_then(|it| it.winner)
        {
            left[game.seat_of(winner.other()).index()] = 0;
        }
        Some(left)
    }

    /// Starts the turn's time afresh, for another position.
    pub(crate) fn begin_turn(&mut self) {
        self.timing.iter_mut().for_each(|timing| timing.spent = 0);
    }
}
