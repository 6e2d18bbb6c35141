//! Seeded games between the levels, and what their reviews add up to.

use std::{collections::BTreeMap, fmt};

use inarow_coach::{MoveReview, Puzzle, Ruling, Story};
use inarow_engine::{Budget, Engine, Level, Limits, Player, Stop};
use inarow_rules::{Game, RuleSet, Seat, Variant};

use crate::check;

/// The rule sets of five in a row, which take turns.
pub(crate) const FIVE: [RuleSet; 3] = [RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju];

pub(crate) fn play(engine: &mut Engine, rules: RuleSet, levels: [u8; 2], seed: u64) -> Game {
    let mut game = Game::new(Variant::usual(rules));
    while let Some(seat) = game.seat_to_act() {
        let level = Level::new(levels[seat.index()]).unwrap();
        // The levels below the highest take a share of the budget.
        let limits =
            Limits::new(Budget::Nodes(if level == Level::MAX { 100_000 } else { 1_000_000 }));
        let seed = seed << 16 | game.actions().len() as u64;
        game.play(engine.choose(&game, level, seed, &limits).unwrap()).unwrap();
    }
    game
}

/// A game of a level from 2 to 6 against one that is one to three higher, if the weaker lost it.
/// Every 30 seeds go through all those pairs with both colours.
pub(crate) fn loss(engine: &mut Engine, rules: RuleSet, seed: u64) -> Option<Game> {
    let weaker = 2 + (seed % 5) as u8;
    let (mut levels, loser) =
        ([(weaker + 1 + (seed / 5 % 3) as u8).min(8); 2], Seat::BOTH[seed as usize / 15 % 2]);
    levels[loser.index()] = weaker;
    let game = play(engine, rules, levels, seed);
    (game.seat_of(game.outcome()?.winner?) != loser).then_some(game)
}

/// The loser's last move from not lost to lost.
pub(crate) fn decisive<'a>(game: &Game, moves: &'a [MoveReview]) -> Option<&'a MoveReview> {
    let loser = game.outcome()?.winner?.other();
    let is_lost = |value| matches!(value, inarow_engine::Value::Loss { .. });
    moves.iter().rfind(|m| m.color == loser && !is_lost(m.before) && is_lost(m.after))
}

/// Whether the puzzle made from a mistake refuses that mistake and accepts the better move.
pub(crate) fn is_fair_to_retry(engine: &mut Engine, game: &Game, m: &MoveReview) -> bool {
    let Some(puzzle) = Puzzle::from_mistake(game, m) else { return false };
    let mut fails = |cell: Option<_>| {
        let ruling =
            puzzle.judge(&puzzle.start().unwrap(), cell.unwrap(), engine, &Stop::default());
        matches!(ruling.unwrap(), Ruling::Failed { .. })
    };
    fails(m.action.cell()) && !fails(m.better)
}

#[derive(Default)]
pub(crate) struct Tally {
    pub games: usize,
    /// The games with a story of three to five steps.
    pub stories: usize,
    /// The code of the reason for each decisive move, or `none`.
    pub decisive: BTreeMap<&'static str, usize>,
    pub reasons: usize,
    /// The reasons that the independent check did not confirm, or did not refuse for a good move.
    pub doubtful: Vec<String>,
}

impl Tally {
    /// `moves` are the reviews of the game's last moves, as far back as its story needs.
    pub(crate) fn add(&mut self, game: &Game, moves: &[MoveReview]) {
        self.games += 1;
        self.stories +=
            usize::from(Story::of(game, moves).is_some_and(|it| (3..=5).contains(&it.steps.len())));
        if let Some(m) = decisive(game, moves) {
            *self.decisive.entry(m.reason.map_or("none", |it| it.code())).or_default() += 1;
        }
        for m in moves.iter().filter(|m| m.reason.is_some()) {
            self.reasons += 1;
            if let Err(claim) =
                check::confirm(game, m).and_then(|()| check::refuse_elsewhere(game, m))
            {
                let cells: String = game.cells().take(m.index + 1).map(|c| c.to_string()).collect();
                self.doubtful.push(format!(
                    "{} {cells}: {:?}: {claim}",
                    game.variant().rules(),
                    m.reason
                ));
            }
        }
    }

    /// How many decisive moves have a reason, and how many there are.
    pub(crate) fn explained(&self) -> (usize, usize) {
        let all = self.decisive.values().sum();
        (all - self.decisive.get("none").unwrap_or(&0), all)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (explained, decisive) = self.explained();
        for (label, part, whole) in [
            ("games with a story", self.stories, self.games),
            ("games with a decisive move", decisive, self.games),
            ("decisive moves with a reason", explained, decisive),
            (
                "reasons confirmed, and refused for a good move",
                self.reasons - self.doubtful.len(),
                self.reasons,
            ),
        ] {
            writeln!(f, "{label}: {part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole as f64)?;
        }
        writeln!(f, "decisive moves by reason: {:?}", self.decisive)?;
        self.doubtful.iter().try_for_each(|case| writeln!(f, "NOT CONFIRMED {case}"))
    }
}
