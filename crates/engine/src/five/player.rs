//! The computer player.

use inarow_rules::{Action, Cell, Game, MoveError, Position, RuleSet};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    board::Board,
    explain, glance,
    levels::Style,
    meter::Meter,
    network::Network,
    point::Point,
    policy,
    search::{self, Goal, Report, RootMove},
    swap2,
    table::Table,
};
use crate::{Analysis, Budget, Candidate, Level, Limits, Player, Resources, Value};

/// How many points an analysis values.
const ANALYSED: usize = 4;

/// Plays and analyses freestyle, standard and Renju on any of their boards. To a game of four in
/// a row it answers as if that were over.
pub(crate) struct FivePlayer {
    resources: Resources,
    table: Option<Table>,
}

impl FivePlayer {
    pub(crate) fn new(resources: Resources) -> Self {
        Self { resources, table: None }
    }

    /// The value of playing `cell`, with the whole budget spent on that one move.
    pub(crate) fn analyse_move(
        &mut self,
        position: &Position,
        cell: Cell,
        limits: &Limits,
    ) -> Result<Candidate, MoveError> {
        let meter = Meter::new(limits);
        position.check(cell)?;
        let board = open_board(position).ok_or(MoveError::GameOver)?;
        let moves = vec![RootMove::new(cell.into(), 0)];
        let goal = self.goal(&board, remembers(limits));
        Ok(explain::candidate(
            &board,
            &search::think(&board, moves, &goal, meter, &mut |_| ()).best[0],
        ))
    }

    /// One line, as deep as the meter allows, on every thread.
    fn goal(&mut self, board: &Board, remembers: bool) -> Goal<'_> {
        let Resources { threads, table_bytes } = self.resources;
        let table = self.table.get_or_insert_with(|| Table::new(table_bytes));
        table.begin(remembers);
        Goal { network: Network::builtin(board.rules()), table, threads, lines: 1, depth: u32::MAX }
    }

    /// Searches as `level` does. Lower levels take no help from earlier searches or other threads.
    fn search(
        &mut self,
        board: &Board,
        moves: Vec<RootMove>,
        level: Level,
        limits: &Limits,
        meter: Meter,
    ) -> Report {
        let is_top = level == Level::MAX;
        let goal = self.goal(board, is_top && remembers(limits));
        let goal = Goal {
            depth: Style::of(level).depth,
            threads: if is_top { goal.threads } else { 1 },
            ..goal
        };
        search::think(board, moves, &goal, meter, &mut |_| ())
    }
}

impl Player for FivePlayer {
    fn choose(&mut self, game: &Game, level: Level, seed: u64, limits: &Limits) -> Option<Action> {
        let style = Style::of(level);
        let meter = style.meter(limits);
        let position = game.position();
        let board = open_board(position).filter(|_| game.outcome().is_none())?;
        let mut board = board.with_prelude(game.cells().rev().map(Point::from));
        let mut rng = ChaCha8Rng::seed_from_u64(seed ^ board.key());
        if let Some(step) = game.swap2_step() {
            let whim = rng.random_range(-style.whim..=style.whim) / 2;
            return Some(swap2::act(position, step, &meter, &mut rng, &mut |position, meter| {
                let mut board = Board::new(position);
                let moves = root_moves(position, &mut board, || 0);
                self.search(&board, moves, level, limits, meter).best[0].score + whim
            }));
        }
        let point = if position.stone_count() == 0 {
            let centre = centre(position);
            Some(centre[rng.random_range(0..centre.len())])
        } else if let Some(sight) = style.sight {
            glance::choose(&mut board, sight, &mut rng)
        } else {
            let moves = root_moves(position, &mut board, || rng.random_range(0..=style.whim));
            match moves.as_slice() {
                [] | [_] => moves.first().map(|root| root.point),
                _ => Some(self.search(&board, moves, level, limits, meter).best[0].point),
            }
        };
        Some(point.map_or(Action::Pass, |point| Action::Place(point.into())))
    }

    fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let meter = Meter::new(limits);
        let nothing = Analysis { candidates: Vec::new(), complete: true };
        let Some(mut board) = open_board(position) else { return nothing };
        let moves = root_moves(position, &mut board, || 0);
        if moves.is_empty() {
            return nothing;
        }
        let describe = |best: &[RootMove], complete| {
            let mut candidates: Vec<_> =
                best.iter().map(|root| explain::candidate(&board, root)).collect();
            // A proved draw has no score of its own, so it may be out of place.
            candidates.sort_by(|a, b| worth(b.value).total_cmp(&worth(a.value)));
            Analysis { candidates, complete }
        };
        let goal = Goal { lines: ANALYSED, ..self.goal(&board, remembers(limits)) };
        let goal = Goal { depth: if board.is_dead() { 1 } else { goal.depth }, ..goal };
        let report = search::think(&board, moves, &goal, meter, &mut |best| {
            progress(&describe(best, false))
        });
        let analysis = describe(&report.best, report.is_complete);
        progress(&analysis);
        analysis
    }
}

fn worth(value: Value) -> f32 {
    match value {
        Value::Win { .. } => 1.0,
        Value::Draw => 0.5,
        Value::Loss { .. } => 0.0,
        Value::Estimate { chance } => chance,
    }
}

/// Whether a search may use what earlier ones found. One with a node budget must be repeatable.
fn remembers(limits: &Limits) -> bool {
    !matches!(limits.budget, Budget::Nodes(_))
}

fn open_board(position: &Position) -> Option<Board> {
    (position.outcome().is_none() && position.variant().rules() != RuleSet::Four)
        .then(|| Board::new(position))
}

/// The middle point and its neighbours, which are as good as each other on an empty board.
fn centre(position: &Position) -> Vec<Point> {
    let middle = usize::from(position.variant().width()) / 2;
    let middle = Point::new(middle, middle);
    let mut points: Vec<_> =
        position.legal().map(Point::from).filter(|at| at.distance(middle) <= 1).collect();
    points.sort_by_key(|at| at.distance(middle));
    points
}

fn root_moves(
    position: &Position,
    board: &mut Board,
    mut bias: impl FnMut() -> i32,
) -> Vec<RootMove> {
    let points = if position.stone_count() == 0 {
        centre(position)
    } else {
        let points = board.sensible_moves();
        policy::ranked(Network::builtin(board.rules()), board, points)
    };
    points.into_iter().map(|point| RootMove::new(point, bias())).collect()
}
