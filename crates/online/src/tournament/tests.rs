//! Seeded tournaments with random results, latecomers and leavers, checked from the outside.

use std::collections::{HashMap, HashSet};

use inarow_rules::Variant;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{BoardResult::*, PairingSystem::*, *};
use crate::RoomOptions;

type Event = Tournament<u32>;

fn guest(name: &str) -> OnlineUser {
    OnlineUser { name: name.into(), guest: true }
}

fn code() -> RoomCode {
    "00000000".parse().unwrap()
}

fn empty(system: PairingSystem) -> Event {
    let options = TournamentOptions::new(system, RoomOptions::new(Variant::FOUR));
    Tournament::new(code(), &options, 0).unwrap()
}

fn enter(event: &mut Event, lot: u32) {
    let key = event.last_id + 1;
    event.enrol(key, guest(&format!("P{key}")), lot).unwrap();
}

fn field(system: PairingSystem, size: usize, random: &mut StdRng) -> Event {
    let mut event = empty(system);
    (0..size).for_each(|_| enter(&mut event, random.random()));
    event
}

/// Plays a round, if there is one, and checks what holds for every round.
fn play(event: &mut Event, random: &mut StdRng) -> Option<TournamentRound> {
    let (number, can_start) = (event.rounds.len() as u32 + 1, event.state(true).can_start);
    let round = event.start_round(number, |_| true, code).ok().cloned();
    assert_eq!(round.is_some(), can_start);
    let round = round?;
    let mut named: Vec<_> = round.boards.iter().flat_map(|it| it.players).collect();
    named.extend(&round.byes);
    named.sort_unstable();
    let playing = event.entrants.iter().filter(|it| it.status == EntrantStatus::Playing);
    assert_eq!(named, playing.map(|it| it.id).collect::<Vec<_>>());
    for board in 1..=round.boards.len() as u32 {
        let result = *[One, One, Two, Two, Draw, Neither].choose(random).unwrap();
        event.set_result(number, board, result).unwrap();
    }
    let boards = event.rounds.iter().flat_map(|round| &round.boards);
    assert_eq!(met(event).len(), 2 * boards.count(), "two players met twice");
    Some(round)
}

fn met(event: &Event) -> HashSet<[EntrantId; 2]> {
    let boards = event.rounds.iter().flat_map(|round| &round.boards);
    boards.flat_map(|it| [it.players, [it.players[1], it.players[0]]]).collect()
}

/// For each player, `s` for each game that they started and `-` for each other.
fn colours(event: &Event) -> Vec<String> {
    let mut all = HashMap::<_, String>::new();
    for board in event.rounds.iter().flat_map(|round| &round.boards) {
        all.entry(board.players[0]).or_default().push('s');
        all.entry(board.players[1]).or_default().push('-');
    }
    all.into_values().collect()
}

fn assert_fair(event: &Event, most: usize) {
    for games in colours(event) {
        let imbalance = games.matches('s').count().abs_diff(games.matches('-').count());
        assert!(imbalance <= most && !games.contains("sss") && !games.contains("---"), "{games}");
    }
}

fn come_and_go(event: &mut Event, random: &mut StdRng) {
    let key = random.random_range(1..=event.last_id);
    match random.random_range(0..5) {
        0 => enter(event, random.random()),
        1 => event.withdraw(&key),
        2 if event.id_of(&key).is_some() => assert_eq!(event.enrol(key, guest("?"), 0), Ok(None)),
        _ => {}
    }
}

/// Whether all but at most one can be paired anew, by trying every way.
fn can_pair(players: &[EntrantId], met: &HashSet<[EntrantId; 2]>) -> bool {
    let [first, rest @ ..] = players else { return true };
    let with = |other: &EntrantId| {
        let left: Vec<_> = rest.iter().copied().filter(|it| it != other).collect();
        !met.contains(&[*first, *other]) && can_pair(&left, met)
    };
    (players.len() % 2 == 1 && can_pair(rest, met)) || rest.iter().any(with)
}

#[test]
fn a_swiss_of_the_usual_length_has_fair_colours_and_byes() {
    for seed in 0..200 {
        let random = &mut StdRng::seed_from_u64(seed);
        let size = if seed == 0 { 200 } else { random.random_range(8..=33_usize) };
        let mut event = field(Swiss, size, random);
        for _ in 0..size.next_power_of_two().ilog2() {
            let before = event.state(false).table;
            let round = play(&mut event, random).unwrap();
            assert_eq!(round.byes.len(), size % 2);
            let lowest = before.iter().filter(|it| it.byes == 0).map(|it| it.points).min();
            let resting = before.iter().find(|it| round.byes.contains(&it.id));
            assert!(resting.is_none_or(|it| it.byes == 0 && Some(it.points) == lowest), "{seed}");
            assert_fair(&event, 2);
        }
    }
}

#[test]
fn a_swiss_pairs_equal_points_and_leaves_one_player_unbeaten() {
    for seed in 0..50 {
        let random = &mut StdRng::seed_from_u64(seed);
        let mut event = field(Swiss, 8, random);
        for number in 1..=3 {
            let points: HashMap<_, _> =
                event.state(false).table.iter().map(|it| (it.id, it.points)).collect();
            let boards = event.start_round(number, |_| true, code).unwrap().boards.clone();
            for (board, TournamentBoard { players: [one, two], .. }) in (1..).zip(boards) {
                // By the third round, colours may keep two equals apart.
                assert!(number > 2 || points[&one] == points[&two], "{seed}");
                event.set_result(number, board, if one < two { One } else { Two }).unwrap();
            }
        }
        let best = &event.state(false).table[0];
        assert_eq!((best.id, best.wins, best.place), (1, 3, 1));
    }
}

#[test]
fn a_swiss_goes_on_for_exactly_as_long_as_everyone_can_have_a_new_opponent() {
    for seed in 0..300 {
        let random = &mut StdRng::seed_from_u64(seed);
        let mut event = field(Swiss, random.random_range(1..=8), random);
        while event.rounds.len() < 12 {
            come_and_go(&mut event, random);
            let playing = event.entrants.iter().filter(|it| it.status == EntrantStatus::Playing);
            let players: Vec<_> = playing.map(|it| it.id).collect();
            let is_possible = players.len() > 1 && can_pair(&players, &met(&event));
            let round = play(&mut event, random);
            assert_eq!(round.is_some(), is_possible, "{seed}");
            let Some(round) = round else { break };
            assert_eq!(round.byes.len(), players.len() % 2);
        }
    }
}

#[test]
fn a_round_robin_takes_the_fewest_rounds_and_shares_the_starts() {
    for size in 2..=RoundRobin.most_players() {
        let random = &mut StdRng::seed_from_u64(size as u64);
        let mut event = field(RoundRobin, size, random);
        while play(&mut event, random).is_some() {}
        assert_eq!((event.rounds.len(), met(&event).len()), ((size - 1) | 1, size * (size - 1)));
        assert_fair(&event, 1 - size % 2);
        assert!(event.state(false).table.iter().all(|row| row.byes as usize == size % 2));
    }
}

#[test]
fn a_round_robin_with_latecomers_and_leavers_ends_once_all_who_stay_have_met() {
    for seed in 0..150 {
        let random = &mut StdRng::seed_from_u64(seed);
        let mut event = field(RoundRobin, random.random_range(2..=12), random);
        while play(&mut event, random).is_some() {
            if event.rounds.len() < 6 {
                come_and_go(&mut event, random);
            }
        }
        let playing = event.entrants.iter().filter(|it| it.status == EntrantStatus::Playing);
        let (players, met): (Vec<_>, _) = (playing.map(|it| it.id).collect(), met(&event));
        for &one in &players {
            assert!(players.iter().all(|&two| one == two || met.contains(&[one, two])), "{seed}");
        }
        assert!(event.rounds.len() <= event.entrants.len() + 8, "{seed}");
    }
}

fn round(number: u32, boards: &[([EntrantId; 2], BoardResult)], bye: EntrantId) -> TournamentRound {
    let board = |&(players, result)| TournamentBoard {
        players,
        room: code(),
        result: Some(result),
        broken_off: false,
    };
    TournamentRound { number, boards: boards.iter().map(board).collect(), byes: vec![bye] }
}

#[test]
fn the_table_follows_the_stated_tie_breaks_and_its_names_stay_text() {
    let mut event = empty(Swiss);
    for (key, name) in (1..).zip(["=1+1", "Bo \"B\", Jr", "007", "五目", "x;@SUM(A1)"]) {
        event.enrol(key, guest(name), 0).unwrap();
    }
    event.rounds = vec![
        round(1, &[([1, 2], One), ([3, 4], Draw)], 5),
        round(2, &[([5, 1], Draw), ([2, 3], One)], 4),
    ];
    let lines = [
        "\u{feff}Place,Name,Points,Buchholz,Sonneborn-Berger,Wins,Draws,Losses,Byes",
        "1,\"'=1+1\",1.5,2.5,1.75,1,1,0,0",
        "2,\"x;'@SUM(A1)\",1.5,1.5,0.75,0,1,0,1",
        "3,\"五目\",1.5,0.5,0.25,0,1,0,1",
        "4,\"Bo \"\"B\"\", Jr\",1,2,0.5,1,0,1,0",
        "5,\"'007\",0.5,2.5,0.75,0,1,1,0",
    ];
    assert_eq!(event.state(false).to_csv(), lines.join("\r\n") + "\r\n");

    assert_eq!(event.set_result(1, 1, Two), Ok(None));
    assert_eq!(event.state(false).table[0].id, 2);
    event.rounds.truncate(1);
    let places: Vec<_> = event.state(false).table.iter().map(|row| row.place).collect();
    assert_eq!(places, [1, 2, 3, 3, 5]);
    assert_eq!(event.state(false).table[1].byes, 1, "the winner is ahead of the one who rested");
}

#[test]
fn a_name_is_taken_until_the_organiser_releases_it() {
    let mut event = field(Swiss, 2, &mut StdRng::seed_from_u64(1));
    assert_eq!(event.enrol(9, guest("p1"), 0), Err(OnlineError::NameTaken));
    event.release(1).unwrap();
    event.set_status(1, EntrantStatus::Playing).unwrap();
    assert_eq!(event.enrol(9, guest("p1"), 0), Err(OnlineError::NameTaken));
    event.release(1).unwrap();
    assert_eq!(event.enrol(9, guest("p1"), 0), Ok(Some(1)));
    assert_eq!((event.id_of(&9), event.id_of(&1)), (Some(1), None));
    assert_eq!(event.enrol(8, guest("P1"), 0), Err(OnlineError::NameTaken));
}

#[test]
fn orders_out_of_turn_are_refused() {
    let random = &mut StdRng::seed_from_u64(1);
    let mut event = field(RoundRobin, 32, random);
    assert_eq!(event.enrol(99, guest("Late"), 0), Err(OnlineError::TournamentFull));
    assert_eq!(event.start_round(1, |&key| key == 1, code).err(), Some(OnlineError::CannotPair));
    assert_eq!(event.start_round(1, |&key| key < 3, code).unwrap().boards.len(), 1);
    assert_eq!(event.start_round(2, |_| true, code).err(), Some(OnlineError::RoundUnfinished));
    assert_eq!(event.finish(), Err(OnlineError::RoundUnfinished));
    assert_eq!(event.set_result(1, 0, One), Err(OnlineError::StaleOrder));
    assert_eq!([One, Two].map(|result| event.report(code(), result)), [true, false]);
    assert_eq!(event.start_round(1, |_| true, code).err(), Some(OnlineError::StaleOrder));

    event.set_status(1, EntrantStatus::Removed).unwrap();
    event.withdraw(&1);
    event.enrol(1, guest("P1"), 0).unwrap();
    assert_eq!(event.entrants[0].status, EntrantStatus::Removed);
    event.finish().unwrap();
    assert_eq!(event.enrol(99, guest("Late"), 0), Err(OnlineError::TournamentOver));
}
