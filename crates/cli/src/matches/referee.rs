//! Plays one game and judges it.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use inarow_rules::{Action, Color, Ending, Game, Outcome};
use serde::{Deserialize, Serialize};

use super::contestant::{Contestant, Fault};
use crate::gomocup;

pub(super) struct Side {
    pub(super) name: String,
    pub(super) contestant: Box<dyn Contestant>,
    /// A move that takes longer loses.
    pub(super) deadline: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum GameResult {
    Win,
    Draw,
    Loss,
}

/// The time that one side really used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct TimeUsed {
    pub(super) moves: u32,
    pub(super) total_ms: f64,
    pub(super) longest_ms: f64,
}

impl TimeUsed {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves.saturating_add(other.moves),
            total_ms: self.total_ms + other.total_ms,
            longest_ms: self.longest_ms.max(other.longest_ms),
        }
    }
}

/// A finished game, from the first engine's side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct FinishedGame {
    /// As the game began: an opening rule may change it.
    pub(super) color: Color,
    pub(super) verdict: GameResult,
    /// The loser's, if a fault decided the game.
    pub(super) fault: Option<Fault>,
    pub(super) usage: [TimeUsed; 2],
    /// The opening's included.
    pub(super) actions: Vec<Action>,
}

/// Where the referee ends a game that the rules would let go on.
#[derive(Clone, Copy)]
pub(super) struct Adjudication {
    pub(super) overlines_win: bool,
    /// The number of pieces at which an open game is drawn.
    pub(super) draw_after: Option<u16>,
}

/// Plays on from `game`, with the first engine holding `color` for now.
pub(super) fn play(
    mut game: Game,
    sides: &mut [Side; 2],
    color: Color,
    seed: u64,
    Adjudication { overlines_win, draw_after }: Adjudication,
) -> Result<FinishedGame> {
    let is_long =
        |game: &Game| draw_after.is_some_and(|most| game.position().stone_count() >= most.into());
    ensure!(!is_long(&game), "an opening has as many pieces as --draw-after allows, or more");
    for side in sides.iter_mut() {
        side.contestant.begin().with_context(|| side.name.clone())?;
    }
    let mut usage = [TimeUsed::default(); 2];
    let first_engine = game.seat_of(color);
    let side_of = |seat| usize::from(seat != first_engine);
    let (winner, fault) = loop {
        let Some(index) = game.seat_to_act().filter(|_| !is_long(&game)).map(side_of) else {
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            break match fault_at_end(sides) {
                Some((loser, fault)) => (Some(1 - loser), Some(fault)),
                None => (winner.map(|color| side_of(game.seat_of(color))), None),
            };
        };
        if let Err(fault) = take_turn(&mut game, &mut sides[index], &mut usage[index], seed) {
            break (Some(1 - index), Some(fault));
        }
        if overlines_win && let Some(color) = gomocup::overline(game.position()) {
            // This fails only if the same stone made a five.
            let _ = game.declare(Outcome::win(color, Ending::Line));
        }
    };
    let verdict = winner.map_or(GameResult::Draw, |side| [GameResult::Win, GameResult::Loss][side]);
    Ok(FinishedGame { color, verdict, fault, usage, actions: game.actions().to_vec() })
}

/// A fault that shows only when the game is over, and the side that it costs the game.
fn fault_at_end(sides: &mut [Side; 2]) -> Option<(usize, Fault)> {
    let faults = sides.each_mut().map(|side| side.contestant.finish().err());
    faults.into_iter().enumerate().find_map(|(side, fault)| Some((side, fault?)))
}

fn take_turn(
    game: &mut Game,
    side: &mut Side,
    usage: &mut TimeUsed,
    seed: u64,
) -> Result<(), Fault> {
    let mut action = Action::Pass;
    if !game.must_pass() {
        let (chosen, time) = side.contestant.act(game, seed)?;
        let ms = time.as_secs_f64() * 1000.0;
        *usage = usage.plus(TimeUsed { moves: 1, total_ms: ms, longest_ms: ms });
        if side.deadline.is_some_and(|deadline| time > deadline) {
            return Err(Fault::Time);
        }
        action = chosen;
    }
    game.play(action).map_err(|error| Fault::Illegal(error.to_string()))
}
