//! Writing and reading again keeps all that a format can express, and names the rest as lost.

mod support;

use inarow_records::{Format, Loss, Player, PlayerKind, Record, WriteError, tidy_name, write};
use inarow_rules::{
    Action, Color, Ending, Game, Opening, Outcome, Position, RuleSet, Seat, Start, Stone, Variant,
};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use support::*;

fn any_variant() -> impl Strategy<Value = Variant> {
    select(&RuleSet::ALL).prop_flat_map(|rules| {
        (rules.sides(), rules.sides()).prop_map(move |(width, height)| {
            Variant::new(rules, width, if rules.descriptor().square { width } else { height })
                .unwrap()
        })
    })
}

fn any_start() -> impl Strategy<Value = Start> {
    let setup = option::weighted(0.4, (vec((any::<Index>(), any::<bool>()), 0..4), any::<bool>()));
    (any_variant(), setup, any::<[bool; 2]>()).prop_map(|(variant, setup, [swap2, second_seat])| {
        let color = |second| Color::BOTH[usize::from(second)];
        let mut start =
            Start { starter: Seat::BOTH[usize::from(second_seat)], ..Start::new(variant) };
        if let Some((stones, second)) = setup {
            start.turn = color(second);
            for (pick, second) in stones {
                let position = Position::from_stones(variant, &start.setup, Color::Second).unwrap();
                let cell = *pick.get(&position.legal().collect::<Vec<_>>());
                start.setup.push(Stone { cell, color: color(second) });
            }
        } else if swap2 && matches!(variant.rules(), RuleSet::Freestyle | RuleSet::Standard) {
            start.opening = Opening::Swap2;
        }
        start
    })
}

fn any_game() -> impl Strategy<Value = Game> {
    use Ending::{Abandonment, Agreement, Resignation, Time};
    let declared =
        (option::of(select(&Color::BOTH)), select(&[Resignation, Time, Agreement, Abandonment]));
    let picks = vec(any::<Index>(), 0..150);
    (any_start(), picks, any::<bool>(), option::of(declared)).prop_map(
        |(start, picks, passes, declared)| {
            let mut game = Game::from_start(start).unwrap();
            let mut actions: Vec<_> = game.variant().cells().map(Action::Place).collect();
            actions.extend([Action::Pass; 9].iter().filter(|_| passes));
            for pick in picks {
                let choices = game.prompt().map(|prompt| prompt.choices).unwrap_or_default();
                let action = if choices.is_empty() {
                    *pick.get(&actions)
                } else {
                    Action::Choose(*pick.get(&choices))
                };
                // An illegal pick is simply not played.
                game.replay(action).ok();
            }
            if let Some((winner, ending)) = declared.filter(|_| game.outcome().is_none()) {
                game.declare(Outcome { winner, ending }).unwrap();
            }
            game
        },
    )
}

fn any_name() -> impl Strategy<Value = String> {
    let awkward = prop_oneof![any::<char>(), select(&[']', '\\', '(', ';', '"', '１', ':'])];
    option::of(vec(awkward, 0..20))
        .prop_map(|chars| tidy_name(&chars.into_iter().flatten().collect::<String>()))
}

fn any_player() -> impl Strategy<Value = Player> {
    let kinds = [PlayerKind::Person, PlayerKind::Remote, PlayerKind::Computer { level: 8 }];
    (any_name(), select(kinds.to_vec())).prop_map(|(name, kind)| Player { name, kind })
}

prop_compose! {
    fn any_record()(
        game in any_game(),
        title in any_name(),
        players in [any_player(), any_player()],
        created in prop_oneof![Just(0), 10_000_000_000..4_000_000_000_000_u64, any::<u64>()],
        mut times in vec(option::of(any::<u32>()), 0..30),
        [hints, undos] in [0..2_u32, 0..2_u32],
    ) -> Record {
        times.truncate(game.actions().len());
        Record { title, players, times, hints, undos, ..Record::new(game, created) }
    }
}

/// Each respect in which `again` differs from `record`.
fn differences(record: &Record, again: &Record) -> Vec<Loss> {
    let by_color = |r: &Record| Color::BOTH.map(|c| r.players[r.game.seat_of(c).index()].clone());
    let names = |r: &Record| (r.title.clone(), by_color(r).map(|player| player.name));
    let details = |r: &Record| (r.hints, r.undos, by_color(r).map(|player| player.kind));
    let times = |r: &Record| {
        let timed = r.game.actions().iter().zip(&r.times);
        timed.filter_map(|(action, time)| Some((*action, (*time)?))).collect::<Vec<_>>()
    };
    let day = |r: &Record| (r.created != 0).then_some(r.created / 86_400_000);
    let (game, other) = (&record.game, &again.game);
    [
        (Loss::Setup, game.rewound(0).position() == other.rewound(0).position()),
        (Loss::Swap2, game.start().opening == other.start().opening),
        (Loss::Ending, game.outcome() == other.outcome()),
        (Loss::Names, names(record) == names(again)),
        (Loss::Dates, day(record) == day(again)),
        (Loss::TimeOfDay, day(record) != day(again) || record.created == again.created),
        (Loss::MoveTimes, times(record) == times(again)),
        (Loss::Details, details(record) == details(again)),
    ]
    .into_iter()
    .filter_map(|(loss, is_kept)| (!is_kept).then_some(loss))
    .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn our_json_is_the_identity(record in any_record(), title in vec(any::<char>(), 0..80)) {
        let record = Record { title: title.into_iter().collect(), ..record };
        let written = write(&record, Format::Json).unwrap();
        prop_assert_eq!(written.losses, []);
        prop_assert_eq!(open(written.text).record, record);
    }

    #[test]
    fn other_formats_lose_exactly_what_they_say(record in any_record()) {
        let (game, variant) = (&record.game, record.game.variant());
        for format in [Format::Moves, Format::Psq, Format::Sgf] {
            let mut written = match write(&record, format) {
                Ok(written) => written,
                Err(error) => {
                    prop_assert!(format != Format::Sgf && explains(&error, game), "{error}");
                    continue;
                }
            };
            let lost = |loss| written.losses.contains(&loss);
            let rules = lost(Loss::Rules).then_some(variant.rules());
            let size = lost(Loss::Size).then_some((variant.width(), variant.height()));
            let again = open_with(&written.text, rules, size).record;
            prop_assert_eq!(again.game.position(), game.position());
            prop_assert!(again.game.cells().collect::<Vec<_>>().ends_with(&game.cells().collect::<Vec<_>>()));

            written.losses.retain(|loss| !matches!(loss, Loss::Rules | Loss::Size));
            prop_assert_eq!(written.losses, differences(&record, &again), "{}", format);
        }
    }
}

fn explains(error: &WriteError, game: &Game) -> bool {
    match error {
        WriteError::CannotHoldFour { .. } => game.variant().rules() == RuleSet::Four,
        WriteError::CannotHoldPass { .. } => game.actions().contains(&Action::Pass),
        WriteError::CannotHoldSetup { .. } => {
            !game.start().setup.is_empty() || game.start().turn == Color::Second
        }
        _ => false,
    }
}

#[test]
fn a_setup_becomes_moves_only_if_it_could_have_been_played() {
    let written = write(&open("(;AB[hh][ii]AW[aa];W[bb])").record, Format::Moves).unwrap();
    assert_eq!((&*written.text, &written.losses[..]), ("h8a15i7b14\n", &[Loss::Setup][..]));
    let refused = write(&open("(;AB[hh][ii])").record, Format::Psq);
    assert_eq!(refused, Err(WriteError::CannotHoldSetup { format: Format::Psq }));
}

#[test]
fn a_plain_game_loses_nothing() {
    for format in Format::ALL {
        assert_eq!(write(&open(SAMPLE).record, format).unwrap().losses, []);
    }
}
