//! What a single move does, in a few words: the caption of a step, or the reason for a hint.

use inarow_engine::{Stop, Value, five::ThreatKind};
use inarow_rules::{
    Action, Cell, Choice, Direction, Family, Game, Opening, Position, Prompt, Task,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    line,
    reason::VISIBLE_MOVES,
    run,
    shapes::{
        caro_blocks, family, immediate_wins, lines_joined, most_in_line, passed, threats_of,
        threats_with,
    },
};

/// Serialises as a `code` with values, which the UI words. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Remark {
    Wins,
    /// It blocks, but the opponent wins at `cell` all the same.
    BlocksOne {
        cell: Cell,
    },
    /// The only block, at `cell`, is forbidden.
    CannotBlock {
        cell: Cell,
    },
    /// It leaves the opponent's win at `cell` standing.
    Ignores {
        cell: Cell,
    },
    /// Every move opens a winning cell for the opponent. This one opens `cell`.
    MustOpen {
        cell: Cell,
    },
    /// It opens the opponent's winning `cell`, though another move would not.
    Opens {
        cell: Cell,
    },
    /// It makes two threats, of which only one can be answered.
    TwoThreats,
    /// It blocks an immediate win and makes a threat of its own.
    BlocksAndThreatens,
    Blocks,
    /// It is the first of `moves` that must each be blocked, and the last of which wins.
    StartsRun {
        moves: u16,
    },
    /// It threatens to win at `cell`.
    Threatens {
        cell: Cell,
    },
    BlocksThree,
    OpenThree,
    /// Without it, the opponent would have a forcing win that starts at `cell`.
    Prevents {
        cell: Cell,
    },
    /// Four in a row: it makes a threat on `cell`, which cannot be played yet.
    WaitingThreat {
        cell: Cell,
    },
    /// It need not be blocked, but it makes a forcing run that wins if it is ignored.
    Prepares,
    /// Five in a row: it adds to two lines at once.
    Joins,
    /// It lies in the centre column, or in five in a row is a first stone in the middle.
    Centre,
    /// It lies in a line that the opponent could have completed, and that is fuller than any of the
    /// mover's there.
    Hinders,
    /// It adds to a line that has room to be completed.
    Builds,
    Quiet,
    /// It is quiet, and proved to win within `moves`.
    KeepsWin {
        moves: u16,
    },
    /// It is quiet, and the best that there is in a game that is proved lost.
    HoldsOut,
    /// It is a step of an opening rule that does not ask for the best move.
    Opening {
        aim: OpeningAim,
    },
}

/// What a player is after in a step of an opening rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum OpeningAim {
    /// An even game, since the opponent can still choose a colour.
    Balance,
    /// A colour that is no worse than the other.
    Color,
    /// Strong fifth moves, since White keeps the weakest.
    Offer,
    /// The weakest of the offers.
    Pick,
}

impl OpeningAim {
    /// `None` where the colours are settled and `action` is a move like any other.
    fn of(prompt: &Prompt, action: Action, stones: usize) -> Option<Self> {
        match (prompt.task, prompt.opening) {
            (Task::Offer, _) => Some(Self::Offer),
            (Task::Pick, _) => Some(Self::Pick),
            (Task::Choose, _) if action != Action::Choose(Choice::AddTwo) => Some(Self::Color),
            (_, Opening::Pro | Opening::LongPro) => None,
            (Task::Place, Opening::Rif | Opening::Yamaguchi) if stones == 3 => None,
            _ => Some(Self::Balance),
        }
    }
}

impl Remark {
    /// What can be read off the board about playing `cell`. `None` if that is not legal.
    pub fn of(position: &Position, cell: Cell) -> Option<Self> {
        let next = position.after(cell).ok()?;
        if next.outcome().is_some_and(|outcome| outcome.winner.is_some()) {
            return Some(Self::Wins);
        }
        Some(
            Self::losing(position, cell, &next)
                .unwrap_or_else(|| Self::shape(position, cell, &next)),
        )
    }

    /// As [`Remark::of`], with a short search for a run that the move starts, prevents or
    /// prepares.
    pub fn on_hint(position: &Position, cell: Cell, stop: &Stop) -> Option<Self> {
        let (plain, next) = (Self::of(position, cell)?, position.after(cell).ok()?);
        let run = |position: &Position| run::shortest(position, VISIBLE_MOVES, stop);
        Some(match plain {
            Self::Threatens { .. } => run(position)
                .filter(|run| run[0] == cell)
                .map_or(plain, |run| Self::StartsRun { moves: line::moves(&run) }),
            Self::WaitingThreat { .. }
            | Self::Joins
            | Self::Centre
            | Self::Hinders
            | Self::Builds
            | Self::Quiet
                if run(&next).is_none() =>
            {
                let prepares = || run(position).is_none() && run(&passed(&next)).is_some();
                match run(&passed(position)) {
                    Some(run) => Self::Prevents { cell: run[0] },
                    None if !matches!(plain, Self::WaitingThreat { .. }) && prepares() => {
                        Self::Prepares
                    }
                    None => plain,
                }
            }
            _ => plain,
        })
    }

    /// The reason for hinting at `action` in `game`: the aim of an opening's step, or else
    /// [`Remark::on_hint`]. A pass has none.
    pub fn on_action(game: &Game, action: Action, stop: &Stop) -> Option<Self> {
        let stones = game.position().stone_count();
        match game.prompt().and_then(|prompt| OpeningAim::of(&prompt, action, stones)) {
            Some(aim) => Some(Self::Opening { aim }),
            None => Self::on_hint(game.position(), action.cell()?, stop),
        }
    }

    /// For a best move that is worth `value`: a proven result says more than a quiet move does.
    #[must_use]
    pub fn knowing(self, value: Value) -> Self {
        match (self, value) {
            (Self::Hinders | Self::Builds | Self::Quiet, Value::Win { moves }) => {
                Self::KeepsWin { moves }
            }
            (Self::Hinders | Self::Builds | Self::Quiet, Value::Loss { .. }) => Self::HoldsOut,
            _ => self,
        }
    }

    /// Why the opponent wins next, if they do.
    fn losing(position: &Position, played: Cell, next: &Position) -> Option<Self> {
        let other = next.turn();
        let &cell = immediate_wins(next, other).first()?;
        let standing = immediate_wins(position, other);
        let loses =
            |own| position.after(own).is_ok_and(|at| !immediate_wins(&at, other).is_empty());
        Some(if standing.contains(&played) {
            Self::BlocksOne { cell }
        } else if standing.contains(&cell) {
            if position.check(cell).is_ok() {
                Self::Ignores { cell }
            } else {
                Self::CannotBlock { cell }
            }
        } else if position.legal().all(loses) {
            Self::MustOpen { cell }
        } else {
            Self::Opens { cell }
        })
    }

    fn shape(position: &Position, cell: Cell, next: &Position) -> Self {
        let (mover, board) = (position.turn(), next.board());
        let mut wins = immediate_wins(next, mover);
        // Two winning points that one stone stops are one threat.
        if !caro_blocks(next, &wins).is_empty() {
            wins.truncate(1);
        }
        let made = threats_with(next, cell);
        let is_fork = match family(position) {
            Family::Four => wins
                .iter()
                .filter_map(|win| win.step(Direction::Column, 1))
                .any(|above| board.is_free(above) && board.wins_at(above, mover)),
            Family::Five => made.len() >= 2,
        };
        let threes = |at| {
            threats_of(at, mover.other())
                .iter()
                .filter(|it| it.kind == ThreatKind::OpenThree)
                .count()
        };
        let blocks = !immediate_wins(position, mover.other()).is_empty();
        match (wins.as_slice(), made.first()) {
            _ if is_fork || wins.len() >= 2 => Self::TwoThreats,
            ([_], _) if blocks => Self::BlocksAndThreatens,
            (_, Some(three)) if blocks && three.kind == ThreatKind::OpenThree => {
                Self::BlocksAndThreatens
            }
            _ if blocks => Self::Blocks,
            (&[cell], _) => Self::Threatens { cell },
            _ if threes(next) < threes(position) => Self::BlocksThree,
            (_, Some(threat)) if threat.kind == ThreatKind::OpenThree => Self::OpenThree,
            (_, Some(threat)) => Self::WaitingThreat { cell: threat.completions[0] },
            _ => Self::quiet(position, cell),
        }
    }

    /// For a move that neither makes nor meets a threat.
    fn quiet(position: &Position, cell: Cell) -> Self {
        let (variant, mover) = (position.variant(), position.turn());
        let centre = variant.centre();
        let is_central =
            cell.column().abs_diff(centre.column()) <= 1 && cell.row().abs_diff(centre.row()) <= 1;
        let [own, other] = [mover, mover.other()].map(|color| most_in_line(position, cell, color));
        match family(position) {
            Family::Four if 2 * cell.column() + 1 == variant.width() => Self::Centre,
            Family::Five if position.stone_count() == 0 && is_central => Self::Centre,
            Family::Five if lines_joined(position, cell).len() >= 2 => Self::Joins,
            _ if other > own => Self::Hinders,
            _ if own > 0 => Self::Builds,
            _ => Self::Quiet,
        }
    }
}
