//! The ideas that puzzles turn on, and how a win shows which one it is.

use std::fmt;

use inarow_engine::five::ThreatKind;
use inarow_rules::{Cell, Color, Direction, Family, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    line,
    shapes::{caro_blocks, family, immediate_wins, threats_with},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PuzzleTheme {
    WinInOne,
    /// The opponent is about to win.
    Block,
    /// Five in a row: an open three becomes a four with both ends open.
    OpenFour,
    /// Five in a row: the opponent has an open three, and more than one point stops it.
    StopThree,
    /// Two threats at once. In five in a row they are two fours or two open threes.
    Fork,
    /// Five in a row: a four and an open three with one stone.
    FourThree,
    /// Four in a row: blocking one threat opens the one above it.
    StackedThreats,
    /// Four in a row: every move must be blocked at once.
    ForcingRun,
    /// Five in a row: a win by fours alone (VCF).
    RunOfFours,
    /// The first move is a threat, but not every one must be blocked at once (VCT).
    ThreatSequence,
    /// The first move makes no threat that is on the board to see.
    QuietMove,
    /// Four in a row: the opponent loses by having to move.
    Zugzwang,
    /// Four in a row: the one winning move makes a threat whose cell cannot be played yet.
    WaitingThreat,
    /// The opponent threatens a short forced win, and few moves stop it.
    Defence,
    /// Four in a row: every column but one loses, some of them slowly.
    OnlyMove,
    /// Renju: White makes a four that Black may not block.
    ForbiddenTrap,
}

/// As it is serialised.
impl fmt::Display for PuzzleTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl PuzzleTheme {
    /// The idea of `line`, if it is a win for the side to move against the best defence.
    pub(super) fn of_win(position: &Position, line: &[Cell]) -> Option<Self> {
        if !line::wins(position, line) || line.len().is_multiple_of(2) {
            return None;
        }
        if line.len() == 1 {
            return Some(Self::WinInOne);
        }
        let attacks = (1..line.len()).step_by(2).map(|plies| {
            let reached = line::follow(position, &line[..plies])?;
            Some(Attack { threats: immediate_wins(&reached, position.turn()), reached })
        });
        let attacks: Vec<_> = attacks.collect::<Option<_>>()?;
        Some(match family(position) {
            Family::Four => of_four(&attacks),
            Family::Five => of_five(&attacks, line[0]),
        })
    }
}

/// The state of things after one of the winner's moves, other than the last.
struct Attack {
    reached: Position,
    /// Where the winner would now win at once.
    threats: Vec<Cell>,
}

fn is_run(attacks: &[Attack]) -> bool {
    attacks.iter().all(|attack| !attack.threats.is_empty())
}

fn of_four(attacks: &[Attack]) -> PuzzleTheme {
    match (attacks.len(), attacks[attacks.len() - 1].threats.len()) {
        (_, 0) => PuzzleTheme::Zugzwang,
        _ if attacks[0].threats.is_empty() => PuzzleTheme::QuietMove,
        _ if !is_run(attacks) => PuzzleTheme::ThreatSequence,
        (1 | 2, 1) => PuzzleTheme::StackedThreats,
        (1, _) => PuzzleTheme::Fork,
        _ => PuzzleTheme::ForcingRun,
    }
}

fn of_five(attacks: &[Attack], first: Cell) -> PuzzleTheme {
    let last = &attacks[attacks.len() - 1];
    if let &[block] = last.threats.as_slice()
        && last.reached.turn() == Color::First
        && last.reached.forbidden_at(block).is_some()
    {
        return PuzzleTheme::ForbiddenTrap;
    }
    let made = threats_with(&attacks[0].reached, first);
    let threes = made.iter().filter(|threat| threat.kind == ThreatKind::OpenThree).count();
    match (attacks.len(), is_run(attacks)) {
        (1, _) if is_open_four(last) => PuzzleTheme::OpenFour,
        (1, _) => PuzzleTheme::Fork,
        (2, true) if threes > 0 => PuzzleTheme::FourThree,
        (_, true) => PuzzleTheme::RunOfFours,
        (2, false) if threes > 1 => PuzzleTheme::Fork,
        _ if made.is_empty() => PuzzleTheme::QuietMove,
        _ => PuzzleTheme::ThreatSequence,
    }
}

/// Whether two of the threats are the ends of one unbroken four.
fn is_open_four(Attack { reached, threats }: &Attack) -> bool {
    let is_own = |at: Option<Cell>| {
        at.is_some_and(|at| reached.board().get(at) == Some(reached.turn().other()))
    };
    threats.iter().any(|end| {
        Direction::ALL.into_iter().any(|way| {
            let is_open =
                |far| threats.contains(&far) && caro_blocks(reached, &[*end, far]).is_empty();
            end.step(way, 5).is_some_and(is_open)
                && (1..5).all(|steps| is_own(end.step(way, steps)))
        })
    })
}
