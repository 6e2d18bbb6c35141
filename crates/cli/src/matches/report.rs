//! The score of a match, its uncertainty, and what each side used.

use super::{
    contestant::Fault,
    referee::{FinishedGame, GameResult, TimeUsed},
};

/// Standard deviations on either side of a 95% interval.
const Z: f64 = 1.96;

pub(super) fn report(names: &[String; 2], games: &[FinishedGame]) -> String {
    let count = |verdict| games.iter().filter(|game| game.verdict == verdict).count();
    let points: Vec<_> = games.iter().map(|game| points(game.verdict)).collect();
    let [low, score, high] = interval(&points);
    let mut text = format!(
        "{} against {}: {} won, {} drawn, {} lost\nscore {:.1}% (95% interval {:.1}% to {:.1}%), {} Elo\n",
        names[0],
        names[1],
        count(GameResult::Win),
        count(GameResult::Draw),
        count(GameResult::Loss),
        100.0 * score,
        100.0 * low,
        100.0 * high,
        elo(score),
    );
    for (side, lost) in [GameResult::Loss, GameResult::Win].into_iter().enumerate() {
        let usage =
            games.iter().map(|game| game.usage[side]).fold(TimeUsed::default(), TimeUsed::plus);
        let faults =
            games.iter().filter(|game| game.verdict == lost).filter_map(|game| game.fault.as_ref());
        text += &format!(
            "{}: {:.1} ms a move, longest {:.1} ms, {} moves; {} illegal, {} crashed, {} late\n",
            names[side],
            usage.total_ms / f64::from(usage.moves.max(1)),
            usage.longest_ms,
            usage.moves,
            faults.clone().filter(|fault| matches!(fault, Fault::Illegal(_))).count(),
            faults.clone().filter(|fault| matches!(fault, Fault::Crash(_))).count(),
            faults.clone().filter(|fault| matches!(fault, Fault::Time)).count(),
        );
        if let Some(Fault::Illegal(cause) | Fault::Crash(cause)) =
            faults.clone().find(|&fault| *fault != Fault::Time)
        {
            text += &format!("  first fault: {cause}\n");
        }
    }
    text
}

fn points(verdict: GameResult) -> f64 {
    match verdict {
        GameResult::Win => 1.0,
        GameResult::Draw => 0.5,
        GameResult::Loss => 0.0,
    }
}

/// The mean between the bounds of its Wilson interval. The two games of an opening are not
/// independent, so the number of trials is the one that explains the spread between pairs.
fn interval(points: &[f64]) -> [f64; 3] {
    let games = points.len() as f64;
    let mean = points.iter().sum::<f64>() / games;
    let pairs: Vec<_> = points.chunks_exact(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect();
    let squares: f64 = pairs.iter().map(|pair| (pair - mean).powi(2)).sum();
    let count = pairs.len() as f64;
    let trials = if squares > 0.0 && count > 1.0 {
        mean * (1.0 - mean) * count * (count - 1.0) / squares
    } else {
        games
    };
    let centre = mean + Z * Z / (2.0 * trials);
    let spread = Z * (mean * (1.0 - mean) / trials + (Z / (2.0 * trials)).powi(2)).sqrt();
    let bound = |bound: f64| (bound / (1.0 + Z * Z / trials)).clamp(0.0, 1.0);
    [bound(centre - spread), mean, bound(centre + spread)]
}

fn elo(score: f64) -> String {
    let elo = 400.0 * (score / (1.0 - score)).log10();
    if elo.is_finite() { format!("{elo:+.0}") } else { "unbounded".to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percents(points: &[f64], times: usize) -> [i32; 3] {
        interval(&points.repeat(times)).map(|share| (share * 100.0).round() as i32)
    }

    #[test]
    fn independent_games_get_the_textbook_interval() {
        assert_eq!(percents(&[1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0], 50), [45, 50, 55]);
        assert_eq!(percents(&[1.0], 100), [96, 100, 100]);
    }

    #[test]
    fn pairs_that_go_the_same_way_widen_it() {
        assert_eq!(percents(&[1.0, 1.0, 0.0, 0.0], 100), [43, 50, 57]);
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!([elo(0.75), elo(0.25), elo(1.0)], ["+191", "-191", "unbounded"]);
    }
}
