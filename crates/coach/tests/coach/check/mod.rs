//! Confirms what a reason claims. It shares no code with the coach. `five` and `positional` say what
//! little they take from an engine.

mod altered;
mod cause;
mod five;
mod four;
mod positional;

use inarow_coach::{Bearing, MoveReview, Reason};
use inarow_rules::{Action, Cell, Direction, Family, Game, Position, Stone};

use self::five::Attack;

/// The longest win with branches that is sought without a guide. Each move more multiplies the search.
const MOST_THREATS: u16 = 5;
const MOST_FOURS: u16 = 8;

type Check = Result<(), &'static str>;

/// Whether the side to move wins within `moves` against every defence. In five in a row a denial
/// covers only runs of fours, and wins by threats up to [`MOST_THREATS`] moves.
pub(crate) fn wins_within(position: &Position, moves: u16) -> bool {
    match position.variant().rules().family() {
        Family::Four => four::wins_within(position, moves),
        Family::Five => {
            five::wins_within(position, moves.min(MOST_FOURS), Attack::Fours)
                || five::wins_within(position, moves.min(MOST_THREATS), Attack::Threats)
        }
    }
}

/// As [`wins_within`], for a win that is believed in: it also tries quiet moves, and is slow to deny.
pub(crate) fn surely_wins_within(position: &Position, moves: u16) -> bool {
    match position.variant().rules().family() {
        Family::Four => wins_within(position, moves),
        Family::Five => {
            five::wins_if_guided(position, moves)
                || moves < MOST_THREATS && five::wins_within(position, moves, Attack::Preparations)
        }
    }
}

/// Whether the side that has just moved has won, or `wins` after every defence.
pub(crate) fn has_won(position: &Position, wins: impl Fn(&Position) -> bool) -> bool {
    match position.outcome() {
        Some(outcome) => outcome.winner == Some(position.turn().other()),
        None => position.legal().all(|cell| wins(&position.after(cell).unwrap())),
    }
}

/// Checks the reason of a move of `game`, and says which claim fails.
pub(crate) fn confirm(game: &Game, review: &MoveReview) -> Check {
    let [before, after] = [0, 1].map(|n| game.rewound(review.index + n).position().clone());
    let reason = review.reason.ok_or("there is a reason")?;
    if let Reason::ForbiddenMove { cell, foul } = reason {
        require(review.action.cell() == Some(cell), "the cell is the move")?;
        return require(before.forbidden_at(cell).is_some_and(|p| p.foul == foul), "it is a foul");
    }
    if reason.is_positional() {
        return positional::confirm(&before, &after, review, reason);
    }
    let is_missed = matches!(reason, Reason::MissedWin { .. });
    let (start, line) =
        if is_missed { (&before, &review.better_line) } else { (&after, &review.refutation) };
    let stages = stages(start, line).ok_or("the line is legal")?;
    let winner = stages[line.len()].outcome().and_then(|outcome| outcome.winner);
    require(winner == Some(start.turn()), "the line wins")?;
    let is_marked = review.cells.iter().any(|cell| line.contains(cell));
    require(is_marked || matches!(reason, Reason::WrongEnd { .. }), "the cells are in the line")?;
    let claimed = serde_json::to_value(reason).unwrap()["moves"].as_u64();
    let moves = claimed.unwrap_or(line.len().div_ceil(2) as u64) as u16;
    let holds = has_won(&stages[1], |next| surely_wins_within(next, moves - 1));
    require(holds, "the win holds against every defence")?;
    let better = review.better.ok_or("there is a better move")?;
    if is_missed {
        require(better == line[0], "the better move starts the win")?;
        let is_as_quick = has_won(&after, |next| wins_within(next, moves - 1));
        require(!is_as_quick, "the move played does not win as soon")?;
    } else {
        let instead = before.after(better).map_err(|_| "the better move is legal")?;
        require(!wins_within(&instead, moves), "the better move prevents the win")?;
    }
    Evidence { before: &before, review, line, stages }.shows(reason)
}

/// Checks that the reason of a move of `game` fails for the moves that keep the result in its place.
pub(crate) fn refuse_elsewhere(game: &Game, review: &MoveReview) -> Check {
    let before = game.rewound(review.index);
    let mut others = Vec::from_iter(review.better);
    if review.reason.is_some_and(Reason::is_positional) {
        others = positional::keeping(before.position());
    }
    others.into_iter().try_for_each(|cell| {
        let (mut instead, action) = (before.clone(), Action::Place(cell));
        instead.play(action).map_err(|_| "the better move is legal")?;
        let moved = MoveReview { action, ..review.clone() };
        require(confirm(&instead, &moved).is_err(), "the reason does not fit a good move")
    })
}

struct Evidence<'a> {
    before: &'a Position,
    review: &'a MoveReview,
    line: &'a [Cell],
    /// The position after each number of moves of the line.
    stages: Vec<Position>,
}

impl Evidence<'_> {
    fn shows(&self, reason: Reason) -> Check {
        let (line, stages, attacker) = (self.line, &self.stages, self.stages[0].turn());
        let (first, last) = (line[0], line[line.len() - 1]);
        let mut attacks = stages[1..line.len()].iter().step_by(2);
        let is_under = |low: Cell, high: Cell| low.step(Direction::Column, 1) == Some(high);
        let holds = match reason {
            Reason::MissedWin { cell, .. } => cell == first,
            Reason::UnblockedLine { cell } => {
                line == [cell] && threats(self.before, true).contains(&cell)
            }
            Reason::UnderWinningCell { cell } => {
                line == [cell] && self.review.action.cell().is_some_and(|low| is_under(low, cell))
            }
            Reason::OpenThree { cell, along } => cell == first && self.open_line() == Some(along),
            Reason::UnblockedThree { cell } => cell == first && self.open_line().is_some(),
            Reason::DoubleThreat { cell } => cell == first && self.is_double(),
            Reason::DecidingThreat { cell, row } => {
                let is_opened = is_under(line[line.len() - 2], cell);
                let is_waiting = stages[1].board().wins_at(cell, attacker);
                cell == last && row == cell.row() + 1 && is_opened && is_waiting
            }
            Reason::ForcingRun { cell, .. } => {
                cell == first && attacks.all(|stage| !threats(stage, true).is_empty())
            }
            Reason::ThreatSequence { cell, moves } => {
                cell == first && attacks.all(|stage| wins_within(&turned(stage), 4.max(moves - 1)))
            }
            Reason::FreeMove { cell, .. } => {
                cell == first && threats(&stages[1], true) == [line[1]]
            }
            Reason::ForbiddenTrap { cell, foul } => {
                let trapped = &stages[line.len() - 2];
                threats(trapped, true) == [cell]
                    && trapped.forbidden_at(cell).is_some_and(|point| point.foul == foul)
            }
            _ => self.shows_cause(reason),
        };
        require(holds, "the shape is on the board")
    }

    /// Where the marked cells lie, if they are an unbroken line of the attacker's, one short of
    /// winning after the first move, with both ends winning and playable.
    fn open_line(&self) -> Option<Bearing> {
        let (cells, stage) = (&self.review.cells, &self.stages[1]);
        let length = stage.variant().rules().line_length();
        let way = Direction::ALL.into_iter().find(|&way| {
            (0..=length).map(|i| cells[0].step(way, i as i32)).eq(cells.iter().copied().map(Some))
        })?;
        let is_owned = |&cell: &Cell| stage.board().get(cell) == Some(stage.turn().other());
        let outlives = |(end, block): (Cell, Cell)| {
            let mut blocked = stage.clone();
            threats(stage, true).contains(&end)
                && (blocked.play(block).is_err()
                    || blocked.board().wins_at(end, stage.turn().other()))
        };
        let is_open =
            [(cells[0], cells[length]), (cells[length], cells[0])].into_iter().all(outlives);
        (is_open && cells[1..length].iter().all(is_owned)).then_some(match way {
            Direction::Row if cells[0].row() == 0 => Bearing::BottomRow,
            Direction::Row => Bearing::Row,
            _ => Bearing::Diagonal,
        })
    }

    /// Whether the first move leaves two cells that win, or in five in a row makes two lines that
    /// each are a four or can become an open one.
    fn is_double(&self) -> bool {
        let (cell, stage) = (self.line[0], &self.stages[1]);
        let marked = |at: &&Cell| self.review.cells.contains(at);
        let mut wins = threats(stage, false);
        wins.retain(|at| threats(stage, true).contains(at) || self.line.get(2) == Some(at));
        if self.line.len() == 3 && wins.iter().filter(marked).count() >= 2 {
            return true;
        }
        let is_threat = |&way: &Direction| {
            let along: Vec<_> = (-4..=4).filter_map(|steps| cell.step(way, steps)).collect();
            let wins =
                |at: &Position| threats(at, true).iter().filter(|c| along.contains(c)).count();
            let again = turned(stage);
            wins(stage) > 0 || along.iter().any(|&at| again.after(at).is_ok_and(|p| wins(&p) >= 2))
        };
        stage.variant().rules().family() == Family::Five
            && Direction::ALL.into_iter().filter(is_threat).count() >= 2
    }
}

/// The free cells where the side that is not to move would win; with `now`, the playable ones.
fn threats(position: &Position, now: bool) -> Vec<Cell> {
    let (board, owner) = (position.board(), position.turn().other());
    let wins = |&cell: &Cell| board.is_free(cell) && board.wins_at(cell, owner);
    let cells = position.variant().cells().filter(wins);
    cells.filter(|&cell| !now || position.aim(cell) == Ok(cell)).collect()
}

fn turned(position: &Position) -> Position {
    let stones: Vec<_> =
        position.board().stones().map(|(cell, color)| Stone { cell, color }).collect();
    Position::from_stones(position.variant(), &stones, position.turn().other()).unwrap()
}

fn stages(start: &Position, line: &[Cell]) -> Option<Vec<Position>> {
    let mut stages = vec![start.clone()];
    for &cell in line {
        stages.push(stages.last()?.after(cell).ok()?);
    }
    Some(stages)
}

fn require(holds: bool, claim: &'static str) -> Check {
    if holds { Ok(()) } else { Err(claim) }
}
