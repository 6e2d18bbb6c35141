//! The computer player.

use inarow_rules::{Action, Cell, Choice, Family, Game, MoveError, Position, RuleSet, Task};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    board::Board,
    counter::NodeCounter,
    explain,
    levels::FiveSkill,
    network::Network,
    opening::{self, Judge},
    point::{Point, PointSet},
    policy, sampling,
    score::{self, Score},
    search::{self, RootMove, SearchParams, SearchResult},
    shape::LineRule,
    table::TranspositionTable,
};
use crate::{Analysis, Budget, Candidate, Level, Limits, Player, Resources, Value, draw};

/// How many points an analysis values.
const ANALYSED: usize = 4;
/// An offered fifth move is one of many, so it gets one part in this many of a move's budget.
const OFFER_SHARE: u32 = 4;

/// Plays and analyses every rule set of five in a row on any of its boards. To a game of four in
/// a row it answers as if that were over.
pub(crate) struct FivePlayer {
    resources: Resources,
    table: Option<TranspositionTable>,
    caro: LineRule,
}

impl FivePlayer {
    pub(crate) fn new(resources: Resources, caro_overlines_win: bool) -> Self {
        let caro = if caro_overlines_win { LineRule::CaroWithOverlines } else { LineRule::Caro };
        Self { resources, table: None, caro }
    }

    fn board(&self, position: &Position) -> Board {
        match LineRule::of(position.variant().rules()) {
            LineRule::Caro => Board::under(self.caro, position),
            rule => Board::under(rule, position),
        }
    }

    fn open_board(&self, position: &Position) -> Option<Board> {
        (position.outcome().is_none() && position.variant().rules().family() == Family::Five)
            .then(|| self.board(position))
    }

    /// The value of playing `cell`, with the whole budget spent on that one move.
    pub(crate) fn analyse_move(
        &mut self,
        position: &Position,
        cell: Cell,
        limits: &Limits,
    ) -> Result<Candidate, MoveError> {
        let counter = NodeCounter::new(limits);
        position.check(cell)?;
        let board = self.open_board(position).ok_or(MoveError::GameOver)?;
        let moves = vec![RootMove::new(cell.into(), 0)];
        let params = self.params(&board, remembers(limits));
        Ok(explain::candidate(
            &board,
            &search::search_position(&board, moves, &params, counter, &mut |_| ()).best[0],
        ))
    }

    /// One line, as deep as the budget allows.
    fn params(&mut self, board: &Board, remembers: bool) -> SearchParams<'_> {
        let Resources { threads, table_bytes } = self.resources;
        let table = self.table.get_or_insert_with(|| TranspositionTable::new(table_bytes));
        table.begin(remembers);
        SearchParams {
            network: Network::builtin(board.rules()),
            table,
            threads: if remembers { threads } else { 1 },
            lines: 1,
            depth: u32::MAX,
        }
    }

    /// Searches as `level` does. Lower levels take no help from earlier searches or other threads.
    fn search(
        &mut self,
        board: &Board,
        moves: Vec<RootMove>,
        lines: usize,
        level: Level,
        limits: &Limits,
        counter: NodeCounter,
    ) -> SearchResult {
        let is_top = level == Level::MAX;
        let params = self.params(board, is_top && remembers(limits));
        let params = SearchParams {
            lines,
            depth: FiveSkill::of(level).depth,
            threads: if is_top { params.threads } else { 1 },
            ..params
        };
        search::search_position(board, moves, &params, counter, &mut |_| ())
    }
}

impl Player for FivePlayer {
    fn choose(&mut self, game: &Game, level: Level, seed: u64, limits: &Limits) -> Option<Action> {
        let skill = FiveSkill::of(level);
        let counter = skill.counter(limits);
        let position = game.position();
        let board = self.open_board(position).filter(|_| game.outcome().is_none())?;
        let mut board = board.with_earlier_moves(game.cells().rev().map(Point::from));
        let mut rng = ChaCha8Rng::seed_from_u64(seed ^ board.key());
        let prompt = game.prompt();
        if let Some(prompt) = prompt.as_ref().filter(|it| !opening::wants_best_move(it)) {
            let noise = rng.random_range(-skill.noise..=skill.noise) / 4;
            let mut judge = LevelJudge { player: self, level, limits, noise };
            return Some(opening::act(game, prompt, &counter, &mut rng, &mut judge));
        }
        let among: Option<PointSet> =
            prompt.as_ref().map(|_| opening::allowed(game).into_iter().map(Point::from).collect());
        let is_offer = prompt.is_some_and(|it| it.task == Task::Offer);
        let counter = if is_offer { counter.part(OFFER_SHARE) } else { counter };
        let point = if position.stone_count() == 0 {
            let mut centre = centre(position);
            // Renju begins in the middle by custom, and Pro by rule.
            if among.is_some() || position.variant().rules() == RuleSet::Renju {
                centre.truncate(1);
            }
            Some(centre[rng.random_range(0..centre.len())])
        } else if let Some(perception) = skill.perception {
            let among = among.unwrap_or(board.empty());
            sampling::choose(&mut board, among, perception, &mut rng)
        } else {
            let bias = || rng.random_range(0..=skill.noise);
            let moves = root_moves(position, &mut board, among, bias);
            let may_draw = game.actions().last() == Some(&Action::Pass) && game.can_pass();
            match moves.as_slice() {
                [] => None,
                [only] if !may_draw => Some(only.point),
                _ => {
                    let best = &self.search(&board, moves, 1, level, limits, counter).best[0];
                    let draws = may_draw && draw::is_welcome(position, score::value(best.score));
                    (!draws).then_some(best.point)
                }
            }
        };
        Some(match point.map(Cell::from) {
            Some(cell) if is_offer => Action::Choose(Choice::Offer(cell)),
            Some(cell) => Action::Place(cell),
            None => Action::Pass,
        })
    }

    fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let counter = NodeCounter::new(limits);
        let nothing = Analysis { candidates: Vec::new(), complete: true };
        let Some(mut board) = self.open_board(position) else { return nothing };
        let moves = root_moves(position, &mut board, None, || 0);
        if moves.is_empty() {
            return nothing;
        }
        let describe = |best: &[RootMove], complete| {
            let mut candidates: Vec<_> =
                best.iter().map(|root| explain::candidate(&board, root)).collect();
            // A proved draw has no score of its own, so it may be out of place.
            candidates.sort_by(|a, b| expected_score(b.value).total_cmp(&expected_score(a.value)));
            Analysis { candidates, complete }
        };
        let params = SearchParams { lines: ANALYSED, ..self.params(&board, remembers(limits)) };
        let params =
            SearchParams { depth: if board.is_dead() { 1 } else { params.depth }, ..params };
        let report = search::search_position(&board, moves, &params, counter, &mut |best| {
            progress(&describe(best, false))
        });
        let analysis = describe(&report.best, report.is_complete);
        progress(&analysis);
        analysis
    }
}

/// Judges an opening as a level does, which errs by `noise`.
struct LevelJudge<'a> {
    player: &'a mut FivePlayer,
    level: Level,
    limits: &'a Limits,
    noise: Score,
}

impl Judge for LevelJudge<'_> {
    fn rank(
        &mut self,
        position: &Position,
        cells: Option<&[Cell]>,
        lines: usize,
        counter: NodeCounter,
    ) -> Vec<(Cell, Score)> {
        let mut board = self.player.board(position);
        let among = cells.map(|cells| cells.iter().copied().map(Point::from).collect());
        let moves = root_moves(position, &mut board, among, || 0);
        let found = self.player.search(&board, moves, lines, self.level, self.limits, counter);
        found.best.iter().map(|root| (root.point.into(), root.score + self.noise)).collect()
    }
}

fn expected_score(value: Value) -> f32 {
    match value {
        Value::Win { .. } => 1.0,
        Value::Draw => 0.5,
        Value::Loss { .. } => 0.0,
        Value::Estimate { chance } => chance,
    }
}

/// Whether a search may use what earlier ones and other threads found. One with a node budget must
/// be repeatable.
fn remembers(limits: &Limits) -> bool {
    !matches!(limits.budget, Budget::Nodes(_))
}

/// The middle point and its neighbours, which are as good as each other on an empty board.
fn centre(position: &Position) -> Vec<Point> {
    let middle = Point::from(position.variant().centre());
    let mut points: Vec<_> =
        position.legal().map(Point::from).filter(|at| at.distance(middle) <= 1).collect();
    points.sort_by_key(|at| at.distance(middle));
    points
}

/// The sensible moves, or those that an opening allows, the most promising first.
fn root_moves(
    position: &Position,
    board: &mut Board,
    among: Option<PointSet>,
    mut bias: impl FnMut() -> i32,
) -> Vec<RootMove> {
    let points = if position.stone_count() == 0 {
        centre(position)
    } else {
        let points = among.unwrap_or_else(|| board.sensible_moves());
        policy::ranked(Network::builtin(board.rules()), board, points)
    };
    points.into_iter().map(|point| RootMove::new(point, bias())).collect()
}
