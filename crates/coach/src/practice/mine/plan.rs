//! How many puzzles of each theme are wanted, how long and how crowded, and from which games.

use std::ops::RangeInclusive;

use inarow_rules::Family;

use crate::PuzzleTheme as T;

/// A number of puzzles, their length in moves, and the stones on their boards.
struct Quota(usize, RangeInclusive<u16>, RangeInclusive<usize>);

pub(super) struct Plan {
    /// The levels that play the games.
    levels: RangeInclusive<u8>,
    /// What is still wanted.
    quotas: Vec<Quota>,
    /// The search ends here even if a quota is not met.
    pub(super) most_games: u64,
}

impl Plan {
    pub(super) fn of(family: Family, theme: T) -> Option<Self> {
        let (levels, quotas) = match family {
            Family::Four => four(theme)?,
            Family::Five => five(theme)?,
        };
        // Long runs of fours are rare, and their games cheap.
        let games_for_each = if theme == T::RunOfFours { 60 } else { 30 };
        let most_games = games_for_each * quotas.iter().map(|quota| quota.0 as u64).sum::<u64>();
        Some(Self { levels, quotas, most_games })
    }

    /// The two players of a game. Every pair comes in turn.
    pub(super) fn levels(&self, number: u64) -> [u8; 2] {
        let count = self.levels.len() as u64;
        [number, number / count].map(|pick| self.levels.start() + (pick % count) as u8)
    }

    pub(super) fn is_met(&self) -> bool {
        self.quotas.is_empty()
    }

    pub(super) fn most_stones(&self) -> usize {
        self.quotas.iter().map(|Quota(.., stones)| *stones.end()).max().unwrap_or(0)
    }

    /// The lengths that are wanted on a board with so many stones.
    pub(super) fn wanted(&self, stones: usize) -> Vec<u16> {
        let open = self.quotas.iter().filter(|quota| quota.2.contains(&stones));
        open.flat_map(|quota| quota.1.clone()).collect()
    }

    pub(super) fn count(&mut self, stones: usize, moves: u16) {
        let fits = |quota: &&mut Quota| quota.1.contains(&moves) && quota.2.contains(&stones);
        self.quotas.iter_mut().find(fits).into_iter().for_each(|quota| quota.0 -= 1);
        self.quotas.retain(|quota| quota.0 > 0);
    }
}

fn four(theme: T) -> Option<(RangeInclusive<u8>, Vec<Quota>)> {
    Some(match theme {
        T::WinInOne => (1..=2, vec![Quota(40, 1..=1, 6..=10), Quota(60, 1..=1, 11..=16)]),
        T::Block => (1..=3, vec![Quota(40, 1..=1, 5..=10), Quota(70, 1..=1, 11..=16)]),
        T::Fork => (1..=3, vec![Quota(25, 2..=2, 4..=9), Quota(145, 2..=2, 10..=18)]),
        T::StackedThreats => (2..=4, vec![Quota(100, 2..=2, 8..=20), Quota(100, 3..=3, 8..=24)]),
        T::Defence => (2..=4, vec![Quota(70, 2..=2, 3..=18), Quota(70, 3..=3, 7..=22)]),
        T::ForcingRun => (2..=4, by_length([(80, 3, 20), (100, 4, 24), (80, 5, 28), (40, 6, 30)])),
        T::QuietMove => (3..=4, by_length([(50, 3, 22), (60, 4, 26), (60, 5, 28), (50, 6, 30)])),
        T::Zugzwang => (4..=4, vec![Quota(60, 3..=4, 26..=36), Quota(120, 5..=7, 26..=34)]),
        T::OnlyMove => (3..=4, vec![Quota(70, 4..=5, 12..=28), Quota(60, 6..=8, 14..=30)]),
        T::WaitingThreat => (3..=4, vec![Quota(80, 7..=14, 16..=26)]),
        _ => return None,
    })
}

fn five(theme: T) -> Option<(RangeInclusive<u8>, Vec<Quota>)> {
    Some(match theme {
        T::WinInOne => (1..=2, vec![Quota(30, 1..=1, 8..=12), Quota(70, 1..=1, 13..=18)]),
        T::Block => (1..=2, vec![Quota(30, 1..=1, 7..=12), Quota(70, 1..=1, 13..=18)]),
        T::OpenFour => (1..=2, vec![Quota(50, 2..=2, 6..=11), Quota(70, 2..=2, 12..=18)]),
        T::StopThree => (2..=3, vec![Quota(40, 2..=2, 5..=10), Quota(60, 2..=2, 11..=16)]),
        T::FourThree => (2..=3, vec![Quota(100, 3..=3, 10..=18), Quota(120, 3..=3, 19..=28)]),
        T::Fork => (2..=3, vec![Quota(150, 2..=3, 8..=20)]),
        T::RunOfFours => {
            let short = [(50, 3, 26), (90, 4, 30), (80, 5, 36), (60, 6, 44), (45, 7, 50)];
            let long = [(35, 8, 60), (25, 9, 70), (15, 10, 80), (10, 11, 90), (8, 12, 90)];
            let longest = [(5, 13, 100), (4, 14, 100), (3, 15, 100)];
            (3..=3, by_length(short.into_iter().chain(long).chain(longest)))
        }
        T::Defence => (2..=3, vec![Quota(30, 2..=2, 10..=26), Quota(70, 3..=4, 10..=28)]),
        T::ThreatSequence => (3..=3, vec![Quota(80, 4..=4, 10..=26), Quota(100, 5..=7, 10..=32)]),
        T::QuietMove => (3..=3, vec![Quota(50, 4..=6, 10..=32)]),
        T::ForbiddenTrap => (2..=3, vec![Quota(30, 2..=2, 9..=28), Quota(50, 3..=8, 11..=50)]),
        _ => return None,
    })
}

/// From the number of puzzles, their length and the most stones.
fn by_length(rows: impl IntoIterator<Item = (usize, u16, usize)>) -> Vec<Quota> {
    /// Sparser boards with a long win all look alike.
    const FEWEST_STONES: usize = 10;
    let quota = |(count, moves, most)| Quota(count, moves..=moves, FEWEST_STONES..=most);
    rows.into_iter().map(quota).collect()
}
