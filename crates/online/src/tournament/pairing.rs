//! Who meets whom in the next round, and who starts.

use std::{cmp::Reverse, collections::HashMap};

use super::{EntrantId, PairingSystem, TournamentRound, history::History, matching::Matching};

type Player<'a> = (EntrantId, &'a History);

/// The boards of the next round among `players`, who are in the order of their lots. Each has its
/// starter first. There are none if no round can be played.
pub(super) fn next_round(
    system: PairingSystem,
    players: &[EntrantId],
    rounds: &[TournamentRound],
) -> Vec<[EntrantId; 2]> {
    let histories = History::of_all(system, players.iter().copied(), rounds);
    let mut field: Vec<Player> = players.iter().map(|id| (*id, &histories[id])).collect();
    let pairs = match system {
        PairingSystem::Swiss => {
            field.sort_by_key(|(_, history)| Reverse(history.points));
            swiss(&field)
        }
        PairingSystem::RoundRobin => {
            if let Some(boards) = by_the_table(players, rounds, &histories) {
                return boards;
            }
            field.sort_by_key(|(_, history)| history.meetings.len());
            Matching::maximum(&graph(field.len(), |a, b| !field[a].1.has_met(field[b].0)))
                .pairs()
                .collect()
        }
    };
    let seated = pairs.into_iter().enumerate().map(|(board, pair)| {
        let [(high, a), (low, b)] = pair.map(|index| field[index]);
        // Between equal claims the higher player's is met, and without any the boards alternate.
        let claims = (a.claim_to_start(), b.claim_to_start());
        let high_starts = match claims {
            (0, 0) => board % 2 == 0,
            (a, b) => a > b || (a == b && a > 0),
        };
        if high_starts { [high, low] } else { [low, high] }
    });
    seated.collect()
}

/// `allows` is asked with the lower index first.
fn graph(size: usize, allows: impl Fn(usize, usize) -> bool) -> Vec<Vec<bool>> {
    let row = |a: usize| (0..size).map(|b| a != b && allows(a.min(b), a.max(b))).collect();
    (0..size).map(row).collect()
}

/// Nobody meets twice. Fair colours give way only to that and to a fair bye, and equal points to all.
fn swiss(field: &[Player]) -> Vec<[usize; 2]> {
    let count = field.len();
    let claims: Vec<_> = field.iter().map(|(_, history)| history.claim_to_start()).collect();
    let fewest_byes = field.iter().map(|(_, history)| history.byes).min();
    for (fair_bye, fair_colours) in [(true, true), (true, false), (false, true), (false, false)] {
        // In an odd field, whoever meets the vertex `count` has the bye.
        let edges = graph(count + count % 2, |a, b| match field.get(b) {
            None => !fair_bye || Some(field[a].1.byes) == fewest_byes,
            Some(&(id, _)) => {
                !(field[a].1.has_met(id) || (fair_colours && (claims[a] + claims[b]).abs() == 6))
            }
        });
        let mut matching = Matching::maximum(&edges);
        if !matching.is_perfect() {
            continue;
        }
        if count % 2 == 1 {
            (0..count).rev().any(|low| matching.settle(low, count));
        }
        for high in 0..count {
            if matching.is_settled(high) {
                continue;
            }
            let mut others: Vec<_> = (high + 1..count).collect();
            others
                .sort_by_key(|&low| (Reverse(field[low].1.points), claims[high] * claims[low] > 0));
            others.into_iter().any(|low| matching.settle(high, low));
        }
        return matching.pairs().filter(|&[_, low]| low < count).collect();
    }
    Vec::new()
}

/// The next round of a Berger table, for as long as the field is that of the first round.
fn by_the_table(
    players: &[EntrantId],
    rounds: &[TournamentRound],
    histories: &HashMap<EntrantId, History>,
) -> Option<Vec<[EntrantId; 2]>> {
    let has_all =
        |round: &TournamentRound| 2 * round.boards.len() + round.byes.len() == players.len();
    // One place stays while the others circle. In an odd field it is empty.
    let circle = players.len().checked_sub(1)? | 1;
    let round = rounds.len();
    if round >= circle || histories.len() != players.len() || !rounds.iter().all(has_all) {
        return None;
    }
    let pair = |step: usize| {
        let (ahead, behind) = ((round + step) % circle, (round + circle - step) % circle);
        let [one, two] = match step {
            0 if round.is_multiple_of(2) => [round, circle],
            0 => [circle, round],
            _ if step % 2 == 1 => [ahead, behind],
            _ => [behind, ahead],
        };
        Some([*players.get(one)?, *players.get(two)?])
    };
    let boards: Vec<_> = (0..=circle / 2).filter_map(pair).collect();
    boards.iter().all(|[one, two]| !histories[one].has_met(*two)).then_some(boards)
}
