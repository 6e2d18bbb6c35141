use std::collections::HashSet;

use inarow_coach::{Review, ReviewKey, ReviewStep, Reviewer, Stopped, Verdict};
use inarow_engine::{Budget, Limits, Resources, Stop, Value, four::Solver};
use inarow_rules::{Action, Color, Ending, Game, Opening, Outcome, RuleSet, Seat, Start, Variant};

use crate::{
    check,
    fixtures::{engine, five, four, four_on, last_move, replay, review},
    sample,
};

#[test]
fn every_move_on_7x6_agrees_with_the_solver() {
    let mut solver = Solver::new(Resources::default());
    let mut result = |game: Game| match game.outcome() {
        Some(outcome) => -i32::from(outcome.winner.is_some()),
        None => {
            solver.solve(game.position(), &Limits::new(Budget::Unlimited)).unwrap().score.signum()
        }
    };
    let sign = |value| match value {
        Value::Win { .. } => 1,
        Value::Draw => 0,
        Value::Loss { .. } => -1,
        Value::Estimate { .. } => panic!("7x6 is judged exactly"),
    };
    let game = four("447714757754116262275616526615134254233333");
    for m in review(&game).moves {
        let (before, after) = (result(game.rewound(m.index)), -result(game.rewound(m.index + 1)));
        assert_eq!((sign(m.before), sign(m.after), m.proven), (before, after, true));
        assert_eq!(matches!(m.verdict, Verdict::Mistake | Verdict::Subtle), after < before);
        assert_eq!(
            m.graph,
            (1 + if m.color == Color::First { after } else { -after }) as f32 / 2.0
        );
        if let Some(better) = m.better {
            let mut instead = game.rewound(m.index);
            instead.play(Action::Place(better)).unwrap();
            assert_eq!(-result(instead), before);
        }
    }
}

#[test]
fn a_subtle_move_shows_a_line_and_claims_nothing() {
    let review = review(&four("4444536734713327"));
    let m = &review.moves[15];
    assert_eq!((m.verdict, m.reason, m.cells.len()), (Verdict::Subtle, None, 0));
    assert!(m.better.is_some() && !m.refutation.is_empty());
    // The review then leads with that player's last move that has a reason.
    assert_eq!(review.turning_point, Some(15));
    let lead = &review.moves[review.lead.unwrap()];
    assert!(lead.index < 15 && lead.seat == m.seat && lead.reason.is_some());
}

#[test]
fn a_plain_oversight_is_named_in_a_game_that_is_already_lost() {
    for (moves, code) in [("465464326566437", "unblocked-line"), ("4644464663435", "forcing-run")] {
        let (game, m) = (four(moves), last_move(&four(moves)));
        assert!(matches!(m.before, Value::Loss { .. }));
        assert_eq!((m.verdict, m.reason.map(|it| it.code())), (Verdict::Slip, Some(code)));
        assert_eq!(check::confirm(&game, &m), Ok(()));
        assert!(sample::is_fair_to_retry(&mut engine(), &game, &m));
    }
}

#[test]
fn a_plain_loss_is_a_mistake_however_bad_the_position_looked() {
    for (moves, index, verdict, code) in [
        ("i9 i6 j7 k5 l3 m5 l5 o7 l4 l6 k6 g9", 11, Verdict::Mistake, "unblocked-three"),
        ("g8 i7 g9 g7 h7 e8 h6 i6 i8 j7", 9, Verdict::Mistake, "double-threat"),
        // A win in six is not there for anyone to see.
        ("h9 f7 h11 h13 j11 f11 a1 a15", 5, Verdict::Slip, "ignored-threat"),
    ] {
        let game = five(RuleSet::Freestyle, ["", ""], Color::First, moves);
        let review = review(&game);
        let m = &review.moves[index];
        assert!(matches!(m.before, Value::Estimate { chance } if chance < 0.12), "{m:?}");
        assert_eq!((m.verdict, m.reason.map(|it| it.code())), (verdict, Some(code)));
        assert!(sample::is_fair_to_retry(&mut engine(), &game, m), "{m:?}");
        assert_ne!(review.turning_point, Some(index), "{moves}");
    }
}

#[test]
fn a_mistake_that_was_let_off_is_no_turning_point() {
    let review = review(&four("44557"));
    assert_eq!(review.moves[3].verdict, Verdict::Mistake);
    assert_eq!(review.turning_point, Some(4));
}

#[test]
fn steps_report_each_move_once_and_survive_stops() {
    let black = "h8 i8 j8";
    for game in [four("4455326"), five(RuleSet::Renju, [black, "a1 a3"], Color::Second, "o1 g8")] {
        let (mut engine, mut reviewer, mut reported) = (engine(), Reviewer::new(&game), Vec::new());
        let raised = Stop::default();
        raised.raise();
        for _ in game.actions() {
            assert_eq!(reviewer.step(&mut engine, &raised), Err(Stopped));
            match reviewer.step(&mut engine, &Stop::default()).unwrap() {
                ReviewStep::Move(m) => reported.insert(0, m),
                ReviewStep::Done(_) => panic!("a move is missing"),
            }
        }
        let Ok(ReviewStep::Done(done)) = reviewer.step(&mut engine, &raised) else { panic!() };
        assert_eq!(done.moves, reported);
        assert_eq!(done, review(&game));
    }
}

#[test]
fn an_empty_game_has_an_empty_review() {
    let review = review(&four(""));
    assert_eq!((review.moves.len(), review.turning_point, review.lead), (0, None, None));
}

#[test]
fn a_review_survives_the_cache() {
    let review = review(&five(RuleSet::Standard, ["h8 i8", "a1"], Color::First, "j8 pass g8"));
    let text = serde_json::to_string(&review).unwrap();
    assert_eq!(serde_json::from_str::<Review>(&text).unwrap(), review);
}

#[test]
fn the_key_tells_games_apart_by_start_and_moves_alone() {
    let start = Start::new(Variant::usual(RuleSet::Freestyle));
    let games = [
        replay(start.clone(), "h8 i9"),
        replay(start.clone(), "i9 h8"),
        replay(start.clone(), "h8 i9 pass"),
        replay(Start { starter: Seat::Two, ..start.clone() }, "h8 i9"),
        replay(Start { turn: Color::Second, ..start.clone() }, "h8 i9"),
        replay(Start { opening: Opening::Swap2, ..start }, "h8 i9"),
        replay(Start::new(Variant::usual(RuleSet::Renju)), "h8 i9"),
        replay(Start::new(Variant::new(RuleSet::Freestyle, 19, 19).unwrap()), "h8 i9"),
        five(RuleSet::Freestyle, ["a1", ""], Color::First, "h8 i9"),
        five(RuleSet::Freestyle, ["", "a1"], Color::First, "h8 i9"),
    ];
    assert_eq!(games.iter().map(ReviewKey::of).collect::<HashSet<_>>().len(), games.len());
    let mut resigned = games[0].clone();
    resigned.declare(Outcome::win(Color::Second, Ending::Resignation)).unwrap();
    assert_eq!(ReviewKey::of(&resigned), ReviewKey::of(&games[0]));
}

#[test]
fn swap2_is_not_judged_and_mistakes_go_to_the_seat() {
    let start = Start { opening: Opening::Swap2, ..Start::new(Variant::usual(RuleSet::Standard)) };
    let game = replay(start, "h8 h9 i8 add-two i9 a1 take-second j9 o1 g9");
    let review = review(&game);
    let (one, two) = (Seat::One, Seat::Two);
    let seats: Vec<_> = review.moves.iter().map(|m| m.seat).collect();
    assert_eq!(seats, [one, one, one, two, two, two, one, one, two, one]);
    assert!(review.moves[..7].iter().all(|m| m.verdict == Verdict::Opening && m.reason.is_none()));
    assert_eq!((review.moves[8].color, review.lead_for(two)), (Color::First, Some(8)));
}

#[test]
fn estimates_are_kept_apart_from_proofs() {
    let game = four_on(Variant::new(RuleSet::Four, 9, 7).unwrap(), "5566437");
    let review = review(&game);
    assert!(!review.moves[0].proven && matches!(review.moves[0].before, Value::Estimate { .. }));
    assert_eq!((review.moves[3].after, review.lead), (Value::Loss { moves: 2 }, Some(3)));
    assert_eq!(check::confirm(&game, &review.moves[3]), Ok(()));
    assert!(review.moves[6].proven);
}

fn assert_sample_holds(losses: impl Iterator<Item = (RuleSet, u64)>, least_explained: usize) {
    let (mut tally, mut engine) = (sample::Tally::default(), engine());
    for (rules, seed) in losses {
        let Some(game) = sample::loss(&mut engine, rules, seed) else { continue };
        let review = review(&game);
        for m in &review.moves {
            assert_eq!(m.reason.is_some(), matches!(m.verdict, Verdict::Mistake | Verdict::Slip));
            assert!(m.reason.is_none() || sample::is_fair_to_retry(&mut engine, &game, m), "{m:?}");
        }
        tally.add(&game, &review.moves);
    }
    assert!(tally.doubtful.is_empty() && tally.stories == tally.games, "{tally}");
    assert!(tally.explained().0 >= least_explained, "{tally}");
}

#[test]
fn the_reasons_in_sampled_losses_of_four_are_confirmed() {
    assert_sample_holds((0..15).map(|seed| (RuleSet::Four, seed)), 6);
}

#[test]
fn the_reasons_in_sampled_losses_of_five_are_confirmed() {
    assert_sample_holds(sample::FIVE.into_iter().zip([0, 10, 5]), 2);
}

#[test]
fn the_reasons_in_sampled_losses_of_caro_are_confirmed() {
    assert_sample_holds([0, 5].map(|seed| (RuleSet::Caro, seed)).into_iter(), 1);
}
