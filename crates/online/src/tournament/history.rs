//! What each player has done so far, which both the pairings and the table follow from.

use std::collections::HashMap;

use super::{BoardResult, EntrantId, PairingSystem, Points, TournamentRound};

pub(super) const WIN: Points = Points(4);
pub(super) const DRAW: Points = Points(2);
pub(super) const LOSS: Points = Points(0);

pub(super) struct Meeting {
    pub(super) opponent: EntrantId,
    pub(super) started: bool,
    /// `None` while the game is being played.
    pub(super) earned: Option<Points>,
}

#[derive(Default)]
pub(super) struct History {
    pub(super) meetings: Vec<Meeting>,
    pub(super) byes: u32,
    pub(super) points: Points,
}

impl History {
    /// An entry for each of `players`, and for anyone else in `rounds`.
    pub(super) fn of_all(
        system: PairingSystem,
        players: impl Iterator<Item = EntrantId>,
        rounds: &[TournamentRound],
    ) -> HashMap<EntrantId, Self> {
        let mut all: HashMap<_, _> = players.map(|id| (id, Self::default())).collect();
        for round in rounds {
            for (board, seat) in round.boards.iter().flat_map(|board| [(board, 0), (board, 1)]) {
                let earned = board.result.map(|result| match result {
                    BoardResult::One => [WIN, LOSS][seat],
                    BoardResult::Two => [LOSS, WIN][seat],
                    BoardResult::Draw => DRAW,
                    BoardResult::Neither => LOSS,
                });
                let history = all.entry(board.players[seat]).or_default();
                history.points.0 += earned.unwrap_or(LOSS).0;
                let opponent = board.players[1 - seat];
                history.meetings.push(Meeting { opponent, started: seat == 0, earned });
            }
            for &id in &round.byes {
                let history = all.entry(id).or_default();
                history.byes += 1;
                // In a round robin everyone has the same number of games, so a bye needs no amends.
                history.points.0 += if system == PairingSystem::Swiss { WIN.0 } else { 0 };
            }
        }
        all
    }

    pub(super) fn has_met(&self, opponent: EntrantId) -> bool {
        self.meetings.iter().any(|meeting| meeting.opponent == opponent)
    }

    /// How much it is this player's turn to start, from -3 to 3. At either end, the other choice
    /// would be the third in a row, or the third more than its opposite.
    pub(super) fn claim_to_start(&self) -> i32 {
        let due = |meeting: &Meeting| if meeting.started { -1 } else { 1 };
        let balance: i32 = self.meetings.iter().map(due).sum();
        let recent: i32 = self.meetings.iter().rev().take(2).map(due).sum();
        match (balance.abs(), recent.abs()) {
            (2.., _) => 3 * balance.signum(),
            (_, 2) => 3 * recent.signum(),
            (1, _) => 2 * balance,
            _ => self.meetings.last().map_or(0, due),
        }
    }
}
