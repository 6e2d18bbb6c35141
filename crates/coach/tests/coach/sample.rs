//! Seeded games between levels 1 to 4, and what their reviews add up to.

use std::{collections::BTreeMap, fmt};

use inarow_coach::{MoveReview, Review, Verdict};
use inarow_engine::{Budget, Engine, Level, Limits, Player, Value};
use inarow_rules::{Game, RuleSet, Variant};

use crate::check;

/// The rule sets of five in a row, which take turns.
pub(crate) const FIVE: [RuleSet; 3] = [RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju];

/// Every 16 seeds go through all the pairs of levels.
pub(crate) fn play(engine: &mut Engine, rules: RuleSet, seed: u64) -> Game {
    let levels = [seed % 4, seed / 4 % 4].map(|n| Level::new(n as u8 + 1).unwrap());
    let limits = Limits::new(Budget::Nodes(1_000_000));
    let mut game = Game::new(Variant::usual(rules));
    while let Some(seat) = game.seat_to_act() {
        let seed = seed << 16 | game.actions().len() as u64;
        game.play(engine.choose(&game, levels[seat.index()], seed, &limits).unwrap()).unwrap();
    }
    game
}

#[derive(Default)]
pub(crate) struct Tally {
    pub reasons: BTreeMap<&'static str, usize>,
    /// The reasons that the independent check did not confirm.
    pub unconfirmed: Vec<String>,
    /// The moves that change the result into a loss within 9 plies,
    pub punished: usize,
    /// those of them with a reason whose cells take part in the refutation,
    pub explained: usize,
    /// and the others, whose reason is a win that was missed.
    pub missed_win: usize,
    pub subtle: usize,
    pub lost: usize,
    /// The lost games in which the loser has such an explained mistake,
    pub lost_explained: usize,
    /// and those in which the loser has any reason to look at.
    pub lost_with_lead: usize,
}

impl Tally {
    pub(crate) fn add(&mut self, game: &Game, review: &Review) {
        for m in &review.moves {
            self.subtle += usize::from(m.verdict == Verdict::Subtle);
            self.punished += usize::from(is_punished(m));
            self.explained += usize::from(is_explained(m));
            self.missed_win +=
                usize::from(is_punished(m) && !is_explained(m) && m.reason.is_some());
            let Some(reason) = m.reason else { continue };
            *self.reasons.entry(reason.code()).or_default() += 1;
            if let Err(claim) = check::confirm(game, m) {
                let cells: String = game.cells().take(m.index + 1).map(|c| c.to_string()).collect();
                self.unconfirmed
                    .push(format!("{} {cells}: {reason:?}: {claim}", game.variant().rules()));
            }
        }
        if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner) {
            let loser = game.seat_of(winner.other());
            self.lost += 1;
            self.lost_explained +=
                usize::from(review.moves.iter().any(|m| m.seat == loser && is_explained(m)));
            self.lost_with_lead += usize::from(review.lead_for(loser).is_some());
        }
    }
}

fn is_punished(m: &MoveReview) -> bool {
    matches!(m.verdict, Verdict::Mistake | Verdict::Subtle)
        && matches!(m.after, Value::Loss { moves: ..=5 })
}

fn is_explained(m: &MoveReview) -> bool {
    let is_missed_win = m.reason.is_some_and(|reason| reason.code() == "missed-win");
    is_punished(m) && !is_missed_win && m.cells.iter().any(|cell| m.refutation.contains(cell))
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let given: usize = self.reasons.values().sum();
        for (label, part, whole) in [
            ("reasons confirmed", given - self.unconfirmed.len(), given),
            ("punished mistakes with a reason in the refutation", self.explained, self.punished),
            ("punished mistakes named a missed win instead", self.missed_win, self.punished),
            ("lost games with a reason in such a refutation", self.lost_explained, self.lost),
            ("lost games with any reason for the loser", self.lost_with_lead, self.lost),
        ] {
            writeln!(f, "{label}: {part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole as f64)?;
        }
        writeln!(f, "subtle moves: {}\nreasons: {:?}", self.subtle, self.reasons)?;
        self.unconfirmed.iter().try_for_each(|case| writeln!(f, "NOT CONFIRMED {case}"))
    }
}
