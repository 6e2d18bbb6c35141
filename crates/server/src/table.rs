//! One game and its clocks.

use inarow_online::{OnlineError, OnlineGame, RoomGame, RoomOptions, TimeControl};
use inarow_rules::{Action, Ending, Game, Outcome, Seat};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// A moment, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Now {
    /// Counts only while the server runs, over all its restarts, so that an outage costs no player
    /// any time. Every interval is measured on it.
    pub(crate) uptime: u64,
    /// Since 1970; for dates only.
    pub(crate) date: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Clocks {
    /// By seat, as of `turn_began`.
    left: [u32; 2],
    increment: u32,
}

/// The part that is stored.
#[derive(Serialize, Deserialize)]
struct Sheet {
    record: OnlineGame,
    clocks: Option<Clocks>,
    turn_began: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(try_from = "Sheet")]
pub(crate) struct Table {
    #[serde(flatten)]
    sheet: Sheet,
    #[serde(skip)]
    game: Game,
}

impl TryFrom<Sheet> for Table {
    type Error = &'static str;

    fn try_from(sheet: Sheet) -> Result<Self, Self::Error> {
        Ok(Self { game: sheet.record.replay().ok_or("the game cannot be replayed")?, sheet })
    }
}

impl Table {
    /// `options` must have been checked.
    pub(crate) fn new(options: &RoomOptions, names: [String; 2], starter: Seat, now: Now) -> Self {
        let record = OnlineGame {
            id: Uuid::new_v4(),
            names,
            created: now.date,
            updated: now.date,
            variant: options.variant,
            opening: options.opening,
            starter,
            actions: Vec::new(),
            times: Vec::new(),
            takebacks: 0,
            outcome: None,
        };
        let clocks = options.clock.map(|TimeControl { initial, increment }| Clocks {
            left: [initial * 1000; 2],
            increment: increment * 1000,
        });
        Sheet { record, clocks, turn_began: now.uptime }.try_into().expect("a new game is legal")
    }

    pub(crate) fn record(&self) -> &OnlineGame {
        &self.sheet.record
    }

    pub(crate) fn turn_began(&self) -> u64 {
        self.sheet.turn_began
    }

    pub(crate) fn is_live(&self) -> bool {
        self.game.outcome().is_none()
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        Some(self.game.seat_of(self.game.outcome()?.winner?))
    }

    /// The clocks start with the first action, since the host may have waited long for a friend.
    pub(crate) fn running(&self) -> Option<Seat> {
        let begun = !self.record().actions.is_empty() || self.record().takebacks > 0;
        self.game.seat_to_act().filter(|_| begun && self.sheet.clocks.is_some())
    }

    pub(crate) fn flagged(&self, now: Now) -> Option<Seat> {
        let (seat, left) = (self.running()?, self.left(now)?);
        (left[seat.index()] == 0).then_some(seat)
    }

    pub(crate) fn play(&mut self, seat: Seat, action: Action, now: Now) -> Result<(), OnlineError> {
        if self.game.seat_to_act() != Some(seat) {
            return Err(OnlineError::NotYourTurn);
        }
        let (spent, mut left) = (self.spent(now), self.left(now));
        self.game.play(action).map_err(|reason| OnlineError::IllegalMove { reason })?;
        // Swap2 gives a player several actions in one turn, which earn one increment.
        if let (Some(left), Some(clocks)) = (&mut left, self.sheet.clocks)
            && self.game.seat_to_act() == Some(seat.other())
        {
            left[seat.index()] = left[seat.index()].saturating_add(clocks.increment);
        }
        self.sheet.record.actions.push(action);
        self.sheet.record.times.push(spent);
        self.settle(left, now);
        Ok(())
    }

    /// Whether the game is over and both players acted in it. The number of actions cannot tell,
    /// since Swap2's starter makes the first three alone.
    pub(crate) fn counts(&self) -> bool {
        !self.is_live() && Seat::BOTH.into_iter().all(|seat| self.before_last_of(seat).is_some())
    }

    /// How many actions came before the last one of `seat`.
    pub(crate) fn before_last_of(&self, seat: Seat) -> Option<usize> {
        let mut game = self.game.rewound(0);
        let mut found = None;
        for (index, &action) in self.game.actions().iter().enumerate() {
            if game.seat_to_act() == Some(seat) {
                found = Some(index);
            }
            game.replay(action).ok()?;
        }
        found
    }

    /// Time that was spent stays spent.
    pub(crate) fn take_back(&mut self, kept: usize, now: Now) {
        let left = self.left(now);
        self.game = self.game.rewound(kept);
        self.sheet.record.actions.truncate(kept);
        self.sheet.record.times.truncate(kept);
        self.sheet.record.takebacks += 1;
        self.settle(left, now);
    }

    /// Does nothing to a game that is over.
    pub(crate) fn end(&mut self, winner: Option<Seat>, ending: Ending, now: Now) {
        let left = self.left(now);
        let winner = winner.map(|seat| self.game.color_of(seat));
        if self.game.declare(Outcome { winner, ending }).is_ok() {
            self.settle(left, now);
        }
    }

    pub(crate) fn view(&self, now: Now) -> RoomGame {
        RoomGame {
            record: self.record().clone(),
            view: (&self.game).into(),
            clocks: self.left(now),
            running: self.running(),
        }
    }

    fn spent(&self, now: Now) -> u32 {
        u32::try_from(now.uptime.saturating_sub(self.sheet.turn_began)).unwrap_or(u32::MAX)
    }

    fn left(&self, now: Now) -> Option<[u32; 2]> {
        let mut left = self.sheet.clocks?.left;
        if let Some(seat) = self.running() {
            left[seat.index()] = left[seat.index()].saturating_sub(self.spent(now));
        }
        Some(left)
    }

    fn settle(&mut self, left: Option<[u32; 2]>, now: Now) {
        if let (Some(clocks), Some(left)) = (&mut self.sheet.clocks, left) {
            clocks.left = left;
        }
        self.sheet.turn_began = now.uptime;
        self.sheet.record.updated = now.date;
        self.sheet.record.outcome = self.game.outcome();
    }
}

#[cfg(test)]
mod tests {
    use inarow_rules::{Opening, RuleSet, Variant};

    use super::*;

    fn at(uptime: u64) -> Now {
        Now { uptime, date: 0 }
    }

    fn table(opening: Opening) -> Table {
        let clock = Some(TimeControl { initial: 10, increment: 2 });
        let plain = RoomOptions::new(Variant::usual(RuleSet::Standard));
        Table::new(&RoomOptions { clock, opening, ..plain }, Default::default(), Seat::One, at(0))
    }

    fn play(table: &mut Table, seat: Seat, cell: &str, uptime: u64) {
        table.play(seat, Action::Place(cell.parse().unwrap()), at(uptime)).unwrap();
    }

    #[test]
    fn clocks_start_with_the_first_move_and_fall_at_zero() {
        let mut table = table(Opening::Free);
        assert_eq!(table.flagged(at(50_000)), None);
        play(&mut table, Seat::One, "h8", 50_000);
        play(&mut table, Seat::Two, "h9", 53_000);
        assert_eq!(table.view(at(54_000)).clocks, Some([11_000, 9000]));
        assert_eq!(table.record().times, [50_000, 3000]);
        assert_eq!(table.flagged(at(64_999)), None);
        assert_eq!(table.flagged(at(65_000)), Some(Seat::One));
        table.end(Some(Seat::Two), Ending::Time, at(65_000));
        assert_eq!(table.view(at(99_000)).clocks, Some([0, 9000]));
    }

    #[test]
    fn a_takeback_returns_no_time() {
        let mut table = table(Opening::Free);
        play(&mut table, Seat::One, "h8", 0);
        table.take_back(0, at(4000));
        assert_eq!(table.view(at(5000)).clocks, Some([11_000, 6000]));
    }

    #[test]
    fn three_opening_stones_earn_one_increment() {
        let mut table = table(Opening::Swap2);
        ["h8", "h9", "h10"].iter().for_each(|cell| play(&mut table, Seat::One, cell, 0));
        assert_eq!(table.view(at(0)).clocks, Some([12_000, 10_000]));
        assert_eq!(Seat::BOTH.map(|seat| table.before_last_of(seat)), [Some(2), None]);
    }
}
