use inarow_engine::tools::{Batches, Contestant, TrainingGame, Weights, duel, self_play};
use inarow_rules::RuleSet;
use safetensors::SafeTensors;

fn contestant(rules: RuleSet, nodes: u64) -> Contestant {
    Contestant::new(&Weights::builtin(), rules, nodes).unwrap()
}

fn played(rules: RuleSet) -> Vec<TrainingGame> {
    let mut player = contestant(rules, 500);
    (0..12).map(|seed| TrainingGame::new(&self_play(&mut player, seed)).unwrap()).collect()
}

#[test]
fn the_network_predicts_its_searches_in_every_rule_set() {
    for rules in [RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju, RuleSet::Caro] {
        let (value, policy) = contestant(rules, 0).losses(played(rules).iter()).means();
        // Knowing nothing costs about 0.3 and 3.5.
        assert!(value < 0.12 && policy < 2.0, "{rules}: {value}, {policy}");
    }
}

#[test]
fn a_batch_is_of_one_side_and_its_best_moves_are_in_different_samples() {
    let games = played(RuleSet::Renju);
    let batches: Vec<_> = Batches::new(&games, 32, 0).take(10).collect();
    assert_eq!(batches, Batches::new(&games, 32, 0).take(10).collect::<Vec<_>>());
    for wanted in ["renju-black", "renju-white"] {
        assert!(batches.iter().any(|&(side, _)| side == wanted));
    }
    for (_, bytes) in &batches {
        let tensors = SafeTensors::deserialize(bytes).unwrap();
        let [points, moves, best, targets] = ["points", "moves", "best", "targets"].map(|name| {
            bytemuck::pod_collect_to_vec::<u8, u32>(tensors.tensor(name).unwrap().data())
        });
        let samples: Vec<_> =
            best.iter().map(|&at| points[12 * moves[4 * at as usize] as usize]).collect();
        assert_eq!(targets.len(), 32);
        assert!(samples.len() > 20 && samples.is_sorted_by(|a, b| a < b), "{samples:?}");
    }
}

#[test]
fn more_nodes_win_a_duel() {
    let mut players = [4000, 128].map(|nodes| contestant(RuleSet::Freestyle, nodes));
    let points: f64 = (0..10).map(|seed| duel(&mut players, seed)).sum();
    assert!(points >= 14.0, "{points} of 20");
}
