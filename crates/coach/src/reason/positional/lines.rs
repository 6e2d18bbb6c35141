//! What a win rests on. A line or a threat is named only if the win is gone without it.

use inarow_engine::four::Counterfactual;
use inarow_rules::{Board, Cell, Color, Direction, Position};

use super::blunder::{Blunder, FEW};
use crate::{
    Stopped,
    analyst::Analyst,
    line,
    reason::{Finding, Parity, Reason, Stake, ending::falls_to},
};

/// A threat counts as this move's doing if best play makes it within so many plies.
const THREAT_PLIES: usize = 9;
/// How many threats, and how many lines, are put to the test.
const MOST_TESTS: usize = 3;

type Window = [Cell; 4];

/// A cell that would complete `windows` and cannot be played yet.
struct Waiting {
    cell: Cell,
    windows: Vec<Window>,
    /// The play from after the blunder that makes it.
    line: Vec<Cell>,
}

pub(super) struct Tests<'a, 'b> {
    blunder: &'a Blunder<'a>,
    analyst: &'a mut Analyst<'b>,
    /// Best play to the end, after each of the first few winning replies.
    games: Option<Vec<Vec<Cell>>>,
}

impl<'a, 'b> Tests<'a, 'b> {
    pub(super) fn new(blunder: &'a Blunder<'a>, analyst: &'a mut Analyst<'b>) -> Self {
        Self { blunder, analyst, games: None }
    }

    /// The move lets the opponent block a threat that the mover's result rested on.
    pub(super) fn spoiled_threat(&mut self) -> Result<Option<Finding>, Stopped> {
        let Blunder { before, stake, ref punishing, .. } = *self.blunder;
        let (mover, above) = (before.turn(), self.blunder.above());
        let Some(block) = punishing.iter().find(|reply| Some(reply.cell) == above) else {
            return Ok(None);
        };
        let windows = completed_by(before.board(), block.cell, mover);
        let attacker = if stake == Stake::Win { mover } else { mover.other() };
        let rested = !windows.is_empty()
            && self.analyst.wins_if(before, attacker, &without(mover, &windows))?
                == Some(attacker != mover);
        let reason = Reason::SpoiledThreat { cell: block.cell, keeps: stake };
        Ok(rested.then(|| self.blunder.finding(reason, windows.concat(), block)))
    }

    /// A threat that the winner makes soon, and cannot win without.
    pub(super) fn new_threat(&mut self) -> Result<Option<Finding>, Stopped> {
        let (after, winner) = (self.blunder.after, self.winner());
        let mut threats: Vec<Waiting> = Vec::new();
        for game in self.games()? {
            for plies in (1..=THREAT_PLIES.min(game.len())).step_by(2) {
                for threat in waiting(after, &game[..plies], winner) {
                    let is_known = threats.iter().any(|known| known.cell == threat.cell);
                    if !is_known && !after.board().wins_at(threat.cell, winner) {
                        threats.push(threat);
                    }
                }
            }
        }
        self.deciding(threats)
    }

    /// A threat that was there before, and that the winner cannot win without.
    pub(super) fn standing_threat(&mut self) -> Result<Option<Finding>, Stopped> {
        self.deciding(waiting(self.blunder.after, &[], self.winner()))
    }

    /// One line that the winner cannot win without, however late it is made.
    pub(super) fn decisive_line(&mut self) -> Result<Option<Finding>, Stopped> {
        let (after, winner) = (self.blunder.after, self.winner());
        let games = self.games()?;
        let mut windows: Vec<(Window, &[Cell])> = Vec::new();
        for game in &games {
            let Some((&last, rest)) = game.split_last() else { continue };
            let ending = line::follow(after, rest).map(|at| completed_by(at.board(), last, winner));
            let stages = (1..game.len()).step_by(2);
            let built = stages.flat_map(|plies| waiting(after, &game[..plies], winner));
            for window in ending.into_iter().chain(built.map(|it| it.windows)).flatten() {
                if windows.iter().all(|known| known.0 != window) {
                    windows.push((window, game));
                }
            }
        }
        for (window, game) in windows.into_iter().take(MOST_TESTS) {
            if self.analyst.wins_if(after, winner, &without(winner, &[window]))? == Some(false) {
                let reason = Reason::DecisiveLine { cell: window[0], end: window[3] };
                let third = game.iter().step_by(2).rposition(|cell| window.contains(cell));
                let shown = game[..=2 * third.unwrap_or_default()].to_vec();
                return Ok(Some(Finding::new(reason, window.to_vec(), shown)));
            }
        }
        Ok(None)
    }

    /// The likeliest of `threats` to decide are those on the winner's own rows, and the lowest.
    fn deciding(&mut self, mut threats: Vec<Waiting>) -> Result<Option<Finding>, Stopped> {
        let (after, winner) = (self.blunder.after, self.winner());
        threats
            .sort_by_key(|it| (falls_to(after, it.cell) != winner, it.line.len(), it.cell.row()));
        for threat in threats.into_iter().take(MOST_TESTS) {
            if self.analyst.wins_if(after, winner, &without(winner, &threat.windows))?
                == Some(false)
            {
                return self.name(threat).map(Some);
            }
        }
        Ok(None)
    }

    fn name(&mut self, threat: Waiting) -> Result<Finding, Stopped> {
        let (after, winner, cell) = (self.blunder.after, self.winner(), threat.cell);
        let moves = line::moves(&threat.line);
        let mut higher = (1..).map_while(|steps| cell.step(Direction::Column, steps));
        let board = after.board();
        let reason = if moves > 0
            && higher.any(|at| board.is_free(at) && board.wins_at(at, winner.other()))
        {
            Reason::Undercut { cell }
        } else if moves <= 1
            && self.analyst.wins_if(after, winner, &Counterfactual::WithPasses)? == Some(false)
        {
            let parity = match cell.row() % 2 {
                _ if falls_to(after, cell) != winner => Parity::Neither,
                0 => Parity::Odd,
                _ => Parity::Even,
            };
            Reason::Zugzwang { cell, parity, moves }
        } else {
            Reason::WaitingThreat { cell, moves }
        };
        let is_whole = threat.line.is_empty() || matches!(reason, Reason::Zugzwang { .. });
        let mut games = self.games()?.into_iter();
        let whole = games.find(|game| is_whole && game.starts_with(&threat.line));
        Ok(Finding::new(reason, threat.windows.concat(), whole.unwrap_or(threat.line)))
    }

    fn winner(&self) -> Color {
        self.blunder.after.turn()
    }

    fn games(&mut self) -> Result<Vec<Vec<Cell>>, Stopped> {
        if self.games.is_none() {
            let replies = self.blunder.punishing.iter().take(FEW);
            let games = replies.map(|reply| self.analyst.play_out(self.blunder.after, reply));
            self.games = Some(games.collect::<Result<_, _>>()?);
        }
        Ok(self.games.clone().unwrap_or_default())
    }
}

/// The waiting threats of `color` once `line` has been played from `position`.
fn waiting(position: &Position, line: &[Cell], color: Color) -> Vec<Waiting> {
    let Some(reached) = line::follow(position, line).filter(|at| at.outcome().is_none()) else {
        return Vec::new();
    };
    let board = reached.board();
    let is_waiting = |&cell: &Cell| board.is_free(cell) && reached.aim(cell) != Ok(cell);
    let threat =
        |cell| Waiting { cell, windows: completed_by(board, cell, color), line: line.to_vec() };
    let cells = position.variant().cells().filter(is_waiting);
    cells.map(threat).filter(|threat| !threat.windows.is_empty()).collect()
}

/// The lines of four that a disc of `color` at `cell` would complete.
fn completed_by(board: &Board, cell: Cell, color: Color) -> Vec<Window> {
    let runs = Direction::ALL.map(|way| board.run(cell, way, color));
    let windows =
        runs.iter().flat_map(|run| run.windows(4)).filter(|window| window.contains(&cell));
    windows.filter_map(|window| window.try_into().ok()).collect()
}

fn without(color: Color, windows: &[Window]) -> Counterfactual {
    Counterfactual::WithoutLines(color, windows.iter().map(|cells| [cells[0], cells[3]]).collect())
}
