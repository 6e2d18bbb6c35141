//! Why a wrong move is wrong, worked out from the position.

use inarow_engine::{Budget, Candidate, Engine, Limits, Player, Stop, Value, five};
use inarow_rules::{Cell, Color, Family, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{script::Goal, shapes};
use crate::{
    analyst::proved,
    line,
    shapes::{family, immediate_wins, threats_with},
};

/// The budget of a search in five in a row. Four in a row is solved.
const NODES: u64 = 30_000;
/// The longest win for the opponent that is looked for in five in a row.
const LONGEST_LOSS: u16 = 5;
/// Where a quick win was asked for, a loss slower than this is beside the point.
const NEAR_LOSS: u16 = 3;
/// A refutation of more plies would bury the board, so only its first move is shown.
const SHOWN_PLIES: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[ts(rename = "LessonFault")]
pub(super) enum Fault {
    /// The player could have won at once.
    MissedWin,
    /// The opponent was about to win, and still is.
    Unblocked,
    /// The opponent wins on top of the disc.
    Under,
    /// The opponent's reply makes two winning cells.
    Fork,
    /// The opponent wins within `moves`.
    Loses {
        moves: u16,
    },
    /// The disc lies under the player's own threat, which is blocked.
    Spoils,
    /// The win has become a draw.
    Draws,
    /// It wins only in `moves`.
    Slower {
        moves: u16,
    },
    /// Its threat is met, and no win is left within the moves that were asked for.
    Blocked,
    /// It threatens nothing at once, and no win is left within those moves.
    TooSlow,
    NoFour,
    /// The four is blocked, and no run of fours wins from there.
    RunEnds,
    FewTwos {
        count: usize,
    },
    /// It makes a three or a four.
    NotQuiet,
    /// It threatens no win by fours.
    NothingPrepared,
    FewerLines {
        count: usize,
    },
    /// A piece of `color` there would make only `count` in a row.
    NoThreat {
        color: Color,
        count: usize,
    },
    /// The opponent has no threat on top of it.
    SafeColumn,
    /// The opponent has no threat directly under it.
    LiveThreat,
    /// Black may play there.
    Allowed,
}

/// A fault, with the play that shows it. The line starts with the opponent's reply.
pub(super) type Refutation = (Fault, Vec<Cell>);

/// The engines, as lessons use them. What it finds is void once `stop` is raised.
pub(super) struct Examiner<'a> {
    pub(super) engine: &'a mut Engine,
    pub(super) stop: &'a Stop,
}

impl Examiner<'_> {
    /// Why `cell` does not meet `goal`, given that it does not.
    pub(super) fn refute(&mut self, position: &Position, cell: Cell, goal: Goal) -> Refutation {
        if let Some(fault) = misreading(position, cell, goal) {
            return (fault, Vec::new());
        }
        let after = position.after(cell).expect("only legal moves are judged");
        let refutation = match family(position) {
            Family::Four => self.refute_disc(&after, cell, goal),
            Family::Five => self.refute_stone(&after, cell, goal),
        };
        match immediate_wins(position, position.turn())[..] {
            [] => refutation,
            _ if refutation.0 == Fault::Unblocked => (Fault::MissedWin, refutation.1),
            _ => (Fault::MissedWin, Vec::new()),
        }
    }

    fn refute_disc(&mut self, after: &Position, cell: Cell, goal: Goal) -> Refutation {
        let Some(best) = self.best(after) else { return (Fault::Draws, Vec::new()) };
        let threats = immediate_wins(after, after.turn().other());
        let is_quick = matches!(goal, Goal::Win { .. });
        let block = threats.first().copied().filter(|_| !matches!(best.value, Value::Win { .. }));
        let fault = match best.value {
            Value::Win { moves } if moves <= NEAR_LOSS => return self.loss(after, cell, &best),
            _ if threats == [best.cell] && best.cell.column() == cell.column() && !is_quick => {
                Fault::Spoils
            }
            Value::Loss { moves } => return (Fault::Slower { moves: moves + 1 }, Vec::new()),
            _ if is_quick && threats.is_empty() => Fault::TooSlow,
            _ if is_quick => Fault::Blocked,
            Value::Win { .. } => return self.loss(after, cell, &best),
            Value::Draw | Value::Estimate { .. } => Fault::Draws,
        };
        (fault, vec![block.unwrap_or(best.cell)])
    }

    fn refute_stone(&mut self, after: &Position, cell: Cell, goal: Goal) -> Refutation {
        let block = immediate_wins(after, after.turn().other()).first().copied();
        let is_forcing = !threats_with(after, cell).is_empty();
        let longest = if let Goal::Safe { moves } = goal { moves } else { NEAR_LOSS };
        if let Some(win) = self.proof(after, longest) {
            return self.loss(after, cell, &win);
        }
        match goal {
            Goal::Run if block.is_some() => (Fault::RunEnds, block.into_iter().collect()),
            Goal::Run => (Fault::NoFour, Vec::new()),
            Goal::Prepare if is_forcing => (Fault::NotQuiet, Vec::new()),
            Goal::Prepare => (Fault::NothingPrepared, Vec::new()),
            _ => {
                let left = if let Goal::Win { moves } = goal { moves - 1 } else { NEAR_LOSS };
                let fault = if is_forcing { Fault::Blocked } else { Fault::TooSlow };
                (fault, self.defence(after, left).into_iter().collect())
            }
        }
    }

    /// How the opponent wins after the stone on `cell`, if a short search finds that.
    pub(super) fn punish(&mut self, after: &Position, cell: Cell) -> Option<Refutation> {
        self.proof(after, LONGEST_LOSS).map(|win| self.loss(after, cell, &win))
    }

    /// Names the opponent's `win` after the move to `cell`.
    fn loss(&mut self, after: &Position, cell: Cell, win: &Candidate) -> Refutation {
        let moves = if let Value::Win { moves } = win.value { moves } else { 0 };
        let is_fork = |next| immediate_wins(&next, after.turn()).len() > 1;
        let is_above = after.variant().rules().has_gravity() && win.cell.column() == cell.column();
        let fault = match moves {
            1 if is_above => Fault::Under,
            1 => Fault::Unblocked,
            2 if after.after(win.cell).is_ok_and(is_fork) => Fault::Fork,
            _ => Fault::Loses { moves },
        };
        if 2 * usize::from(moves) > SHOWN_PLIES + 1 {
            return (fault, vec![win.cell]);
        }
        (fault, self.play_out(after, win))
    }

    /// The whole of a proved win, in which the loser blocks while that is possible.
    fn play_out(&mut self, position: &Position, win: &Candidate) -> Vec<Cell> {
        let mut cells = vec![win.cell];
        while let Some(reached) = line::follow(position, &cells).filter(|it| it.outcome().is_none())
        {
            let (turn, planned) = (reached.turn(), win.line.get(cells.len()));
            let forced =
                [turn, turn.other()].into_iter().flat_map(|it| immediate_wins(&reached, it));
            let planned = planned.filter(|_| win.line.starts_with(&cells));
            let next = forced.chain(planned.copied()).find(|&at| reached.check(at).is_ok());
            match next.or_else(|| Some(self.best(&reached)?.cell)) {
                Some(cell) if cells.len() < SHOWN_PLIES => cells.push(cell),
                _ => break,
            }
        }
        cells
    }

    /// A reply after which the player has no win within `moves`, the engine's favourite if it will do.
    fn defence(&mut self, after: &Position, moves: u16) -> Option<Cell> {
        let favourites = self.candidates(after).into_iter().map(|it| it.cell);
        favourites
            .chain(after.legal())
            .find(|&reply| after.after(reply).is_ok_and(|next| self.proof(&next, moves).is_none()))
    }

    /// A proved win in five in a row for the side to move.
    pub(super) fn proof(&self, position: &Position, moves: u16) -> Option<Candidate> {
        proved(five::prove(position, moves, &self.limits(Budget::Nodes(NODES))))
    }

    pub(super) fn best(&mut self, position: &Position) -> Option<Candidate> {
        self.candidates(position).into_iter().next()
    }

    fn candidates(&mut self, position: &Position) -> Vec<Candidate> {
        let budget = match family(position) {
            Family::Four => Budget::Unlimited,
            Family::Five => Budget::Nodes(NODES / 4),
        };
        let limits = self.limits(budget);
        self.engine.analyse(position, &limits, &mut |_| ()).candidates
    }

    fn limits(&self, budget: Budget) -> Limits {
        Limits { budget, stop: self.stop.clone() }
    }
}

/// The fault of a wrong answer to a goal that is about the look of the board, not about play.
fn misreading(position: &Position, cell: Cell, goal: Goal) -> Option<Fault> {
    let no_threat =
        |color| Fault::NoThreat { color, count: shapes::longest_line(position, cell, color) };
    let turn = position.turn();
    Some(match goal {
        Goal::Twos { .. } => Fault::FewTwos { count: shapes::open_twos(position, cell) },
        Goal::Busiest => Fault::FewerLines { count: shapes::lines_through(position, cell) },
        Goal::Threats => no_threat(turn.other()),
        Goal::Useless if shapes::is_threat(position, cell, turn) => Fault::LiveThreat,
        Goal::Useless => no_threat(turn),
        Goal::Unsafe => Fault::SafeColumn,
        Goal::Fours => Fault::NoFour,
        Goal::Fouls => Fault::Allowed,
        _ => return None,
    })
}
