use inarow_coach::{Accuracy, Reason, Review, Standing, Story, StoryPoint};
use inarow_engine::{Engine, Resources, Stop};
use inarow_rules::{Color, Ending, Game, Outcome, RuleSet};

use crate::fixtures::{cell, cells, five, four, review};

fn story(game: &Game) -> Story {
    Story::of(game, &review(game).moves).unwrap()
}

fn points(game: &Game) -> Vec<StoryPoint> {
    story(game).steps.into_iter().map(|step| step.point).collect()
}

#[test]
fn it_tells_the_deciding_move_the_line_the_end_and_the_last_chance() {
    let story = story(&four("4455326"));
    let [decided, built, end, chance] = &story.steps[..] else { panic!("{story:?}") };
    assert_eq!((story.loser, decided.index, decided.at), (Color::Second, 3, 4));
    assert_eq!((built.at, &built.cells), (5, &cells("c1 d1 e1 f1")));
    assert_eq!(end.point, StoryPoint::TwoThreats { cell: cell("b1"), end: cell("f1") });
    assert!(matches!(chance.point, StoryPoint::LastChance { standing: Standing::Won, .. }));
    assert_eq!((chance.index, chance.at, chance.owner), (3, 3, Color::Second));
}

#[test]
fn it_is_known_once_the_review_has_reached_the_deciding_move() {
    let game = four("4455326");
    let moves = review(&game).moves;
    assert_eq!(Story::of(&game, &moves[4..]), None);
    assert_eq!(Story::of(&game, &moves[3..]), Story::of(&game, &moves));
}

#[test]
fn a_player_who_was_lost_from_the_first_move_is_shown_their_best_resistance() {
    use StoryPoint::{FoughtWell, LostFromStart, Resistance};
    let stubborn = points(&four("4523252255444511547224777771331"));
    assert!(matches!(stubborn[..], [LostFromStart, _, _, FoughtWell]), "{stubborn:?}");
    let careless = points(&four("4141424"));
    assert!(
        matches!(careless[..], [LostFromStart, .., Resistance { moves: 3.., .. }]),
        "{careless:?}"
    );
}

#[test]
fn a_plain_oversight_after_a_deep_mistake_has_its_own_step() {
    let story = story(&four("14751372"));
    let [decided, oversight, ..] = &story.steps[..] else { panic!("{story:?}") };
    assert_eq!((decided.index, oversight.index, oversight.point), (0, 4, StoryPoint::Overlooked));
    assert_eq!(oversight.reason.map(Reason::code), Some("open-three"));
}

#[test]
fn the_last_chance_is_the_move_that_the_reason_names() {
    let story = story(&four("4654643265664372"));
    let Some(Reason::KeyCell { cell, .. }) = story.steps[0].reason else { panic!("{story:?}") };
    let chance = StoryPoint::LastChance { cell, standing: Standing::Won };
    assert!(story.steps.iter().any(|step| step.point == chance), "{story:?}");
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads() {
    let game = five(RuleSet::Renju, ["", ""], Color::First, "h8 i9 j8 i8 i7 g9");
    let mut engine = Engine::new(Resources { threads: 3, table_bytes: 16 << 20 });
    assert_eq!(Review::of(&game, &mut engine, &Stop::default()).unwrap(), review(&game));
}

#[test]
fn a_resignation_is_told_with_how_the_game_stood() {
    let mut game = four("4455");
    game.declare(Outcome::win(Color::Second, Ending::Resignation)).unwrap();
    let ended = StoryPoint::Ended { ending: Ending::Resignation, standing: Standing::Won };
    assert!(points(&game).contains(&ended));
}

#[test]
fn a_loss_on_time_without_an_error_begins_with_the_clock() {
    let mut game = four("444");
    game.declare(Outcome::win(Color::Second, Ending::Time)).unwrap();
    assert_eq!(
        points(&game),
        [StoryPoint::Ended { ending: Ending::Time, standing: Standing::Won }]
    );
}

#[test]
fn a_four_that_could_have_been_blocked_is_told_as_that() {
    let game = five(RuleSet::Freestyle, ["h8 i8 j8 k8", "g8 a1 a3"], Color::Second, "o1 l8");
    assert!(points(&game).contains(&StoryPoint::NotBlocked { cell: cell("l8") }));
}

#[test]
fn a_draw_and_an_unfinished_game_have_none() {
    for game in [four("447714757754116262275616526615134254233333"), four("4455")] {
        assert_eq!(Story::of(&game, &review(&game).moves), None);
    }
}

#[test]
fn accuracy_counts_the_moves_that_gave_nothing_away() {
    let review = review(&four("4455326"));
    let red = Accuracy::of(&review, Color::First).unwrap();
    assert_eq!((red.moves, red.best, red.score, red.finds), (4, 3, 0.75, vec![4]));
    assert_eq!(Accuracy::of(&crate::fixtures::review(&four("4")), Color::Second), None);
}

#[test]
fn a_beginner_is_told_of_the_missed_block_and_not_of_a_deep_mistake() {
    let game = four("12712771146714772464");
    let moves = review(&game).moves;
    assert!(!Story::of(&game, &moves).unwrap().steps[0].reason.is_some_and(Reason::is_plain));
    let told = Story::for_beginner(&game, &moves).unwrap();
    let [missed, line] = &told.steps[..] else { panic!("{told:?}") };
    assert_eq!((missed.index, missed.reason.map(Reason::code)), (18, Some("unblocked-line")));
    assert!(matches!(line.point, StoryPoint::Built { .. }));

    let plain = four("4455326");
    assert_eq!(Story::for_beginner(&plain, &review(&plain).moves), Some(story(&plain)));
}
