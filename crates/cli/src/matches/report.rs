//! The score of a match, its uncertainty, and what each side used.

use inarow_rules::Color;

use super::{
    contestant::Fault,
    referee::{FinishedGame, GameResult, TimeUsed},
    sprt::PairCounts,
};

/// Standard deviations on either side of a 95% interval.
const Z: f64 = 1.96;

/// `warnings` are each side's faults between games.
pub(super) fn report(
    names: &[String; 2],
    warnings: [Option<&str>; 2],
    games: &[FinishedGame],
) -> String {
    let mut text = format!(
        "{} against {}: {}\n{}\n",
        names[0],
        names[1],
        tally(games.iter()),
        score(games.iter())
    );
    if games.iter().any(|game| game.fault.is_some()) {
        text += &faults_apart(games);
    }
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
        if let Some(warning) = warnings[side] {
            text += &format!("  fault between games: {warning}\n");
        }
    }
    text
}

/// How the seat that takes an opening rule's first step fared, whichever engine sat there.
pub(super) fn starter(games: &[FinishedGame]) -> String {
    let for_starter = |game: &FinishedGame| match game.color {
        Color::First => points(game.verdict),
        Color::Second => 1.0 - points(game.verdict),
    };
    let share = games.iter().map(for_starter).sum::<f64>() / games.len().max(1) as f64;
    format!("the seat that starts scored {:.1}%\n", 100.0 * share)
}

/// A fault says nothing of strength, so this gives the result without them as well.
fn faults_apart(games: &[FinishedGame]) -> String {
    let by_fault =
        |result| games.iter().filter(|game| game.fault.is_some() && game.verdict == result).count();
    let clean_score = match clean_pairs(games).count() {
        0 => "no score: every pair of games had a fault".to_owned(),
        pairs => {
            format!("{} in the {pairs} pairs without a fault", score(clean_pairs(games).flatten()))
        }
    };
    format!(
        "by a fault: {} won, {} lost\non the board: {}; {clean_score}\n",
        by_fault(GameResult::Win),
        by_fault(GameResult::Loss),
        tally(games.iter().filter(|game| game.fault.is_none())),
    )
}

/// The pairs in which both games ended on the board. One game alone would favour a colour.
fn clean_pairs(games: &[FinishedGame]) -> impl Iterator<Item = &[FinishedGame; 2]> {
    games.as_chunks().0.iter().filter(|pair| pair.iter().all(|game| game.fault.is_none()))
}

pub(super) fn pair_counts(games: &[FinishedGame]) -> PairCounts {
    let mut counts = PairCounts::default();
    for [first, second] in clean_pairs(games) {
        counts[(2.0 * (points(first.verdict) + points(second.verdict))) as usize] += 1;
    }
    counts
}

fn tally<'a>(games: impl Iterator<Item = &'a FinishedGame> + Clone) -> String {
    let [won, drawn, lost] = [GameResult::Win, GameResult::Draw, GameResult::Loss]
        .map(|result| games.clone().filter(|game| game.verdict == result).count());
    format!("{won} won, {drawn} drawn, {lost} lost")
}

fn score<'a>(games: impl Iterator<Item = &'a FinishedGame>) -> String {
    let points: Vec<_> = games.map(|game| points(game.verdict)).collect();
    let shares = interval(&points);
    let [low, score, high] = shares.map(|share| 100.0 * share);
    format!("score {score:.1}% (95% interval {low:.1}% to {high:.1}%), {} Elo", elo(shares[1]))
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
