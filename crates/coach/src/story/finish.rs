//! How a game was won, as far as the board alone tells it.

use inarow_rules::{Cell, Color, Ending, Game};

use super::{Standing, StoryPoint, StoryStep};
use crate::{
    MoveReview, Remark,
    shapes::{caro_blocks, immediate_wins, threats_of, winning_line},
    value::ValueExt,
};

/// Fewer threats in a row than this are no attack worth a step of its own.
const LEAST_THREATS: usize = 3;

pub(super) fn steps(game: &Game, moves: &[MoveReview], loser: Color) -> Vec<StoryStep> {
    match game.outcome().map(|outcome| outcome.ending) {
        Some(Ending::Line) => [attack(game, loser), built(game, loser), helpless(game, loser)]
            .into_iter()
            .flatten()
            .collect(),
        Some(ending) => ended(game, moves, loser, ending).into_iter().collect(),
        None => Vec::new(),
    }
}

/// The winner's threats in a row before the winning move.
fn attack(game: &Game, loser: Color) -> Option<StoryStep> {
    let threat = |index: usize| {
        let cell = game.actions()[index].cell()?;
        let remark = Remark::of(game.rewound(index).position(), cell)?;
        use Remark as R;
        let forces = matches!(
            remark,
            R::TwoThreats | R::Threatens { .. } | R::BlocksAndThreatens | R::OpenThree
        );
        forces.then_some((index, cell))
    };
    let own = (0..game.actions().len()).rev().step_by(2).skip(1);
    let threats: Vec<_> = own.map_while(threat).collect();
    let (&(first, _), &(last, _)) =
        threats.last().zip(threats.first()).filter(|_| threats.len() >= LEAST_THREATS)?;
    let point = StoryPoint::Attack { threats: threats.len() as u16 };
    let cells = threats.iter().rev().map(|&(_, cell)| cell).collect();
    Some(StoryStep::new(first, last + 1, point, cells, loser.other()))
}

/// The move after which the winning line lacked one piece.
fn built(game: &Game, loser: Color) -> Option<StoryStep> {
    let (last, earlier) = game.actions().split_last()?;
    let cell = last.cell()?;
    let line = winning_line(game.position().board(), cell, loser.other());
    let index =
        earlier.iter().rposition(|action| action.cell().is_some_and(|at| line.contains(&at)))?;
    let point = StoryPoint::Built { cell, wait: ((earlier.len() - index) / 2) as u16 };
    Some(StoryStep::new(index, index + 1, point, line, loser.other()))
}

/// Why the loser's last move did not stop it.
fn helpless(game: &Game, loser: Color) -> Option<StoryStep> {
    let index = game.actions().len().checked_sub(2)?;
    let (before, cell) = (game.rewound(index), game.actions()[index + 1].cell()?);
    let (position, played) = (before.position(), game.actions()[index].cell());
    let wins = immediate_wins(position, loser.other());
    let blocks = caro_blocks(position, &wins);
    let (point, cells) = match (wins.as_slice(), played.and_then(|at| Remark::of(position, at))) {
        _ if !blocks.is_empty() => (StoryPoint::NotBlocked { cell: blocks[0] }, blocks),
        (&[cell, .., end], _) => (StoryPoint::TwoThreats { cell, end }, wins),
        (&[block], _) if block != cell => (StoryPoint::Stacked { cell: block }, vec![block, cell]),
        ([_], _) if position.check(cell).is_err() => (StoryPoint::ForbiddenBlock { cell }, wins),
        ([_], _) => (StoryPoint::NotBlocked { cell }, wins),
        (_, Some(Remark::MustOpen { .. })) => {
            let opened =
                |own: Cell| position.after(own).map(|at| immediate_wins(&at, loser.other()));
            (StoryPoint::NoSafeMove { cell }, position.legal().flat_map(opened).flatten().collect())
        }
        _ => (StoryPoint::Opened { cell }, vec![cell]),
    };
    Some(StoryStep::new(index, index, point, cells, loser.other()))
}

/// A resignation, a clock or a foul, with the threats that the winner had.
fn ended(game: &Game, moves: &[MoveReview], loser: Color, ending: Ending) -> Option<StoryStep> {
    let last = moves.last()?;
    let value = if last.color == loser { last.after } else { last.after.backed_up() };
    let threats = threats_of(game.position(), loser.other());
    let cells = threats.into_iter().flat_map(|it| [it.stones, it.completions].concat()).collect();
    let point = StoryPoint::Ended { ending, standing: Standing::of(value) };
    Some(StoryStep::new(last.index, last.index + 1, point, cells, loser.other()))
}
