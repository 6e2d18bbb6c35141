//! The current game as the UI sees it.

use inarow_engine::{
    Level,
    five::{self, Threat},
    four,
};
use inarow_records::{GameId, Player};
use inarow_rules::{BoardView, Cell, Family, GameView, MoveError, Prompt};
use serde::Serialize;
use ts_rs::TS;

use super::{clock::ClockView, history, table::Table};
use crate::{
    entry::Score,
    error::{AppError, Checked},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct PlayView {
    /// It offers no cell, choice or pass while the computer is to act.
    #[serde(flatten)]
    game: GameView,
    id: GameId,
    /// The game in the Library that this one is, or is an unchanged copy of.
    source: GameId,
    title: String,
    players: [Player; 2],
    /// The computer's level for its next move, or for the rematch.
    level: Option<Level>,
    /// With this game's result, once it has one.
    score: Score,
    /// Empty unless the setting asks for them.
    threats: Vec<Threat>,
    /// Whether it is a win against the computer without help.
    star: bool,
    /// Whether the coach stops it after a plain mistake.
    teaching: bool,
    /// Whether it branched off a game that had ended, and so does not count.
    replayed: bool,
    clock: Option<ClockView>,
    look: Option<Look>,
    unavailable: Unavailable,
}

/// An earlier position that the player is looking at.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Look {
    /// How many actions lead to it.
    at: usize,
    board: BoardView,
    prompt: Option<Prompt>,
    blocked_lines: Vec<Vec<Cell>>,
}

/// For each action, why it cannot be taken now.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Unavailable {
    play: Option<AppError>,
    undo: Option<AppError>,
    redo: Option<AppError>,
    hint: Option<AppError>,
    rematch: Option<AppError>,
    pass: Option<AppError>,
    /// Resigning and agreeing a draw.
    end: Option<AppError>,
}

impl PlayView {
    pub(super) fn of(
        table: &Table,
        look: Option<usize>,
        marks_threats: bool,
        advice: Checked,
    ) -> Option<Self> {
        let entry = table.current().ok()?;
        let (turn, mut game) = (history::check_persons_turn(entry), GameView::from(entry.game()));
        if turn.is_err() {
            game.board.legal.clear();
            game.choices.clear();
            (game.must_pass, game.can_pass) = (false, false);
        }
        let is_over = game.outcome.is_some();
        let can_undo = history::undo_target(entry).is_some() || table.was_restarted();
        let threats = match game.family {
            _ if is_over || !marks_threats || entry.check_advice_allowed().is_err() => Vec::new(),
            Family::Four => four::threats(entry.game().position()),
            Family::Five => five::threats(entry.game().position()),
        };
        Some(Self {
            game,
            id: entry.id,
            source: entry.copy_of.unwrap_or(entry.id),
            title: entry.title.clone(),
            players: if is_over { entry.players.clone() } else { history::next_players(entry) },
            level: history::level(entry),
            score: entry.score.with(entry.game()),
            threats,
            star: entry.has_star(),
            teaching: entry.credit.teaching,
            replayed: entry.replayed,
            clock: table.clock(),
            look: look.map(|at| {
                let then = entry.game().rewound(at);
                let board = BoardView { legal: Vec::new(), ..then.view() };
                let blocked_lines = then.position().board().blocked_lines();
                Look { at, board, prompt: then.prompt(), blocked_lines }
            }),
            unavailable: Unavailable {
                play: turn.clone().err(),
                pass: turn
                    .clone()
                    .err()
                    .or((!entry.game().can_pass()).then(|| MoveError::CannotPass.into())),
                end: history::check_under_way(entry).err(),
                undo: entry
                    .check_take_back()
                    .map_or((!can_undo).then_some(AppError::NothingToUndo), Result::err),
                redo: (!entry.can_redo()).then_some(AppError::NothingToRedo),
                hint: advice.and(entry.check_advice_allowed()).and(turn).err(),
                rematch: (!is_over)
                    .then_some(AppError::GameNotOver)
                    .or(entry.check_own_turn().err()),
            },
        })
    }
}
