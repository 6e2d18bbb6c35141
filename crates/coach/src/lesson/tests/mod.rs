//! Every lesson is played as a player would, and each of its claims is put to an engine.

mod claims;
mod faults;
mod oracle;

use std::{
    collections::BTreeSet,
    panic::{AssertUnwindSafe, catch_unwind},
};

use inarow_engine::Stop;
use inarow_rules::{Cell, Color, Family};

use self::oracle::Oracle;
use super::{
    LessonAttempt, LessonError, LessonId,
    attempt::Phase,
    judge, parse,
    script::{Goal, Kind},
};

fn attempts(family: Family) -> impl Iterator<Item = LessonAttempt> {
    let steps = |lesson| (0..).map_while(move |index| LessonAttempt::new(lesson, index));
    LessonId::course(family).flat_map(steps)
}

fn name(attempt: &LessonAttempt) -> String {
    format!("{} step {} after {:?}", attempt.lesson, attempt.index + 1, attempt.played)
}

fn settle(attempt: &mut LessonAttempt, oracle: &mut Oracle) {
    if let Some(question) = attempt.question() {
        attempt.hear(question.answer(&mut oracle.0, &Stop::default()).unwrap());
    }
}

fn picked(attempt: &LessonAttempt, cell: Cell, oracle: &mut Oracle) -> LessonAttempt {
    let mut next = attempt.clone();
    next.pick(cell).unwrap_or_else(|error| panic!("{}: {cell}: {error}", name(attempt)));
    settle(&mut next, oracle);
    next
}

/// The accepted moves are exactly the right ones, here and after each of them, to the end.
fn walk(attempt: &LessonAttempt, oracle: &mut Oracle) {
    let (step, position, name) = (attempt.step(), attempt.position(), name(attempt));
    let goal = judge::goal_after(step.goal.unwrap(), attempt.played.len());
    let accepted = judge::right_moves(step, &position, &attempt.played);
    assert_eq!(accepted, claims::cells(oracle, &position, goal), "{name}");
    assert!(!accepted.is_empty(), "{name}");
    if let Goal::Win { moves: moves @ 2.. } = goal {
        assert_eq!(oracle.winning(&position, moves - 1), [], "{name}: a weak defence led here");
    }
    if step.kind == Kind::Find {
        let find = |attempt, &cell| picked(&attempt, cell, oracle);
        return assert!(accepted.iter().fold(attempt.clone(), find).is_solved(), "{name}");
    }
    for cell in accepted {
        let next = picked(attempt, cell, oracle);
        if !next.is_solved() {
            assert_eq!(next.phase, Phase::Open, "{name}");
            walk(&next, oracle);
        } else if matches!(goal, Goal::Win { .. } | Goal::Run) {
            assert_eq!(next.position().outcome().unwrap().winner, Some(position.turn()), "{name}");
        } else {
            claims::check_sound(oracle, &position, cell, &name);
        }
    }
}

/// The goal can be reached by force, and following the hints reaches it.
fn convert(mut attempt: LessonAttempt, oracle: &mut Oracle) {
    let (step, name) = (attempt.step(), name(&attempt));
    let winner = (step.goal == Some(Goal::Convert)).then_some(step.start.turn());
    assert_eq!(claims::winner(oracle, &step.start), winner, "{name}");
    while !attempt.is_solved() {
        if oracle::is_four(&step.start) {
            let position = attempt.position();
            let is_taken =
                |&cell: &Cell| !matches!(picked(&attempt, cell, oracle).phase, Phase::Wrong(..));
            let taken: Vec<_> = position.legal().filter(is_taken).collect();
            assert_eq!(taken, oracle.best(&position), "{name}");
        }
        attempt.ask_for_hint().unwrap();
        settle(&mut attempt, oracle);
        attempt = picked(&attempt, attempt.hint.unwrap(), oracle);
        assert!(
            matches!(attempt.phase, Phase::Open | Phase::Solved) && !attempt.is_unclear,
            "{name}"
        );
    }
    assert_eq!(attempt.position().outcome().unwrap().winner, winner, "{name}");
}

fn check_options(attempt: &LessonAttempt, oracle: &mut Oracle) {
    let step = attempt.step();
    for (place, option) in step.options.iter().enumerate() {
        let mut chosen = attempt.clone();
        chosen.choose(place).unwrap();
        let is_right = claims::is_answer(oracle, &step.start, step.goal.unwrap(), option);
        assert_eq!(chosen.is_solved(), is_right, "{}: {option}", name(attempt));
    }
    assert_eq!(step.wrong.len() + 1, step.options.len(), "{}", name(attempt));
}

fn check_step(attempt: &LessonAttempt, oracle: &mut Oracle) {
    let step = attempt.step();
    claims::check_marks(attempt);
    match step.kind {
        Kind::Show => {}
        Kind::Try | Kind::Find => walk(attempt, oracle),
        Kind::Ask => check_options(attempt, oracle),
        Kind::Play => convert(attempt.clone(), oracle),
    }
    for claim in &step.claims {
        assert!(claims::holds(oracle, &step.start, claim), "{}: {claim}", name(attempt));
    }
}

/// Goes on after a failure, so that an author hears of every faulty step in one run.
fn check_course(family: Family, mut check: impl FnMut(&LessonAttempt, &mut Oracle)) {
    let oracle = &mut Oracle::new();
    let fails = |attempt: &_| catch_unwind(AssertUnwindSafe(|| check(attempt, oracle))).is_err();
    let failed: Vec<_> = attempts(family).filter(fails).map(|attempt| name(&attempt)).collect();
    assert_eq!(failed, [""; 0]);
}

#[test]
fn four_in_a_row_claims_only_what_is_true_and_accepts_exactly_the_right_answers() {
    check_course(Family::Four, check_step);
}

#[test]
fn five_in_a_row_claims_only_what_is_true_and_accepts_exactly_the_right_answers() {
    check_course(Family::Five, check_step);
}

#[test]
fn each_game_has_twelve_lessons_that_show_then_drill_then_convert() {
    for family in Family::ALL {
        assert_eq!(LessonId::course(family).count(), 12);
        for lesson in LessonId::course(family) {
            let kinds: Vec<_> = lesson.steps().iter().map(|step| step.kind).collect();
            let drills = kinds.iter().filter(|kind| !matches!(kind, Kind::Show | Kind::Play));
            assert!((3..=6).contains(&drills.count()), "{lesson}");
            assert_eq!(kinds[0], Kind::Show, "{lesson}");
            assert_eq!(kinds.iter().position(|&it| it == Kind::Play), Some(kinds.len() - 1));
            assert!(lesson.steps().iter().all(|it| it.start.variant().rules().family() == family));
        }
    }
}

/// The UI's tests compare the other languages with English.
#[test]
fn the_scripts_and_the_english_course_have_the_same_messages() {
    let english = include_str!("../../../../../ui/src/locales/en/course.ftl");
    let ids = english.lines().filter_map(|line| Some(line.split_once(" =")?.0.to_owned()));
    let mut used = BTreeSet::new();
    for attempt in Family::ALL.into_iter().flat_map(attempts) {
        let step = attempt.step();
        let after = (step.kind != Kind::Show).then_some(step.after.key);
        let keys = ["title", "about", step.before.key].into_iter().chain(after);
        let keys = keys.chain(step.wrong.iter().map(|&(_, key)| key));
        used.extend(keys.map(|key| format!("lesson-{}-{key}", attempt.lesson)));
    }
    let ids: BTreeSet<_> = ids.collect();
    assert_eq!(ids.symmetric_difference(&used).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_reason_that_the_coach_words_has_a_lesson() {
    let english = include_str!("../../../../../ui/src/locales/en/coach.ftl");
    let names = english.lines().filter_map(|line| line.strip_prefix("kind-")?.split_once(" ="));
    let codes: Vec<_> = names.map(|(code, _)| code).collect();
    assert!(codes.len() > 10);
    for code in codes {
        assert!(Family::ALL.iter().any(|&it| LessonId::for_reason(it, code).is_some()), "{code}");
    }
}

#[test]
fn a_script_with_a_fault_is_refused_by_its_line() {
    for (script, error) in [
        ("say hello", "line 1: no step has begun"),
        ("show\n\n  rings a1", "line 3: \"rings\" is no instruction"),
        ("try winning", "line 1: \"winning\" is no goal"),
        ("show\n  loop first a1", "line 2: a loop has two ends"),
    ] {
        assert_eq!(parse::steps(script).unwrap_err(), error);
    }
    assert!(parse::steps("show\n  moves 1111111").unwrap_err().starts_with("line 2"));
}

#[test]
fn a_wrong_move_must_be_taken_back_and_leaves_no_trace() {
    let oracle = &mut Oracle::new();
    let start = attempts(Family::Four).find(|it| it.step().kind == Kind::Try).unwrap();
    assert_eq!(start.step().start.turn(), Color::First);
    let right = start.step().next_moves(&[]);
    let cell = start.position().legal().find(|cell| !right.contains(cell)).unwrap();
    let mut wrong = picked(&start, cell, oracle);
    assert_eq!(wrong.pick(right[0]), Err(LessonError::NotNow));
    wrong.undo().unwrap();
    assert_eq!(wrong.view(), start.view());
    assert_eq!(wrong.undo(), Err(LessonError::NotNow));
}
