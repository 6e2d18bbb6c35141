use inarow_engine::tools::{Contestant, Fitter, Weights, duel, prior, self_play};
use inarow_rules::RuleSet;

#[test]
fn fitting_self_play_lowers_both_losses_on_unseen_games() {
    let mut player = Contestant::new(&Weights::builtin(), RuleSet::Renju, 100);
    let mut fitter = Fitter::new(prior(), RuleSet::Renju);
    (0..100).for_each(|seed| fitter.add(&self_play(&mut player, seed)).unwrap());
    let before = fitter.losses();
    (0..5).for_each(|_| fitter.epoch(0.01));
    let after = fitter.losses();
    assert!(after.value < before.value && after.moves < before.moves, "{before:?} {after:?}");
}

#[test]
fn the_tuned_weights_beat_the_prior() {
    let mut players =
        [Weights::builtin(), prior()].map(|w| Contestant::new(&w, RuleSet::Freestyle, 500));
    let points: f64 = (0..15).map(|seed| duel(&mut players, seed)).sum();
    assert!(points >= 22.0, "{points} of 30");
}
