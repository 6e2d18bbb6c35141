//! The current game as the UI sees it.

use inarow_engine::five::{self, Threat};
use inarow_records::{GameId, Player};
use inarow_rules::{Action, BoardView, Choice, Color, Game, Opening, Outcome, Seat, Swap2Step};
use serde::Serialize;
use ts_rs::TS;

use crate::{AppError, library::Score, state::State};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameView {
    id: GameId,
    /// The game in the Library that this one is, or is an unchanged copy of.
    source: GameId,
    title: String,
    /// Lists no legal cell while the computer is to act.
    board: BoardView,
    opening: Opening,
    players: [Player; 2],
    /// The seat that holds the first colour.
    first: Seat,
    to_act: Option<Seat>,
    swap2: Option<Swap2Step>,
    /// What a person may choose now.
    choices: Vec<Choice>,
    must_pass: bool,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
    /// With this game's result, once it has one.
    score: Score,
    /// Empty unless the setting asks for them.
    threats: Vec<Threat>,
    unavailable: Unavailable,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Move {
    action: Action,
    /// The colour that was to move.
    color: Color,
    seat: Seat,
}

/// For each action, why it cannot be taken now.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Unavailable {
    play: Option<AppError>,
    undo: Option<AppError>,
    redo: Option<AppError>,
    hint: Option<AppError>,
    rematch: Option<AppError>,
}

impl GameView {
    pub(crate) fn of(state: &State) -> Option<Self> {
        let entry = state.table.current().ok()?;
        let game = entry.game();
        let turn = entry.check_persons_turn();
        let mut board = game.view();
        if turn.is_err() {
            board.legal.clear();
        }
        let can_undo = entry.undo_target().is_some() || state.table.restarted_from().is_some();
        let marks_threats = state.settings.threats && !board.gravity && game.outcome().is_none();
        let step = game.swap2_step().filter(|_| turn.is_ok());
        Some(Self {
            id: entry.id(),
            source: entry.copy_of.unwrap_or(entry.id()),
            title: entry.record.title.clone(),
            board,
            opening: game.start().opening,
            players: entry.record.players.clone(),
            first: game.seat_of(Color::First),
            to_act: game.seat_to_act(),
            swap2: game.swap2_step(),
            choices: step.map_or(&[][..], Swap2Step::choices).to_vec(),
            must_pass: turn.is_ok() && game.must_pass(),
            moves: moves(game),
            outcome: game.outcome(),
            score: entry.score.with(game),
            threats: if marks_threats { five::threats(game.position()) } else { Vec::new() },
            unavailable: Unavailable {
                play: turn.clone().err(),
                undo: (!can_undo).then_some(AppError::NothingToUndo),
                redo: entry.redo.is_empty().then_some(AppError::NothingToRedo),
                hint: state.check_advice_allowed().and(turn).err(),
                rematch: game.outcome().is_none().then_some(AppError::GameNotOver),
            },
        })
    }
}

pub(crate) fn moves(whole: &Game) -> Vec<Move> {
    let mut game = whole.rewound(0);
    let replay = |&action: &Action| {
        let (color, seat) = (game.position().turn(), game.seat_to_act()?);
        game.replay(action).ok()?;
        Some(Move { action, color, seat })
    };
    whole.actions().iter().map_while(replay).collect()
}
