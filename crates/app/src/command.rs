use inarow_engine::Level;
use inarow_records::{Format, GameId, Player};
use inarow_rules::{Action, Cell, Choice, Opening, RuleSet, Seat, Variant};
use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    AppError, Document, coach::CoachCommand, error::Result, library::Query, online::OnlineCommand,
    play::Attention, state::State,
};

/// One thing that the UI asks for. `docs/commands.md` describes each.
#[derive(Debug)]
pub struct Command(Kind);

#[derive(Debug)]
enum Kind {
    Plain(Request),
    Coach(CoachCommand),
    Online(OnlineCommand),
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "name", content = "args", rename_all = "snake_case")]
pub(crate) enum Request {
    Snapshot {},
    NewGame {
        variant: Variant,
        opening: Opening,
        players: [Player; 2],
        starter: Seat,
    },
    Move {
        cell: Cell,
    },
    Choose {
        choice: Choice,
    },
    Pass {},
    Undo {},
    Redo {},
    Restart {},
    Rematch {},
    Hint {},
    Analyse {
        on: bool,
    },
    SetLevel {
        level: Level,
    },
    Attend {
        attention: Attention,
    },
    Save {
        #[serde(default)]
        title: String,
    },
    Load {
        id: GameId,
    },
    Browse {
        query: Option<Query>,
    },
    Rename {
        id: GameId,
        title: String,
    },
    Delete {
        id: GameId,
    },
    Undelete {
        id: GameId,
    },
    Open {
        text: Option<String>,
        rules: Option<RuleSet>,
        size: Option<(u8, u8)>,
    },
    Export {
        id: GameId,
        format: Format,
    },
    ExportPicture {
        png: Vec<u8>,
    },
    BackUp {},
    Configure {
        #[ts(type = "Partial<Settings>")]
        change: Document,
    },
    Dismiss {
        id: u32,
    },
}

impl Command {
    /// Reads a command from its name and its JSON arguments, which may be null when it has none.
    pub fn parse(name: &str, args: &Value) -> std::result::Result<Self, AppError> {
        let args = if args.is_null() { &json!({}) } else { args };
        let call = json!({ "name": name, "args": args });
        let kind = match name.split_once('_') {
            Some(("coach", _)) => Deserialize::deserialize(call).map(Kind::Coach),
            Some(("online", _)) => Deserialize::deserialize(call).map(Kind::Online),
            _ => Deserialize::deserialize(call).map(Kind::Plain),
        };
        kind.map(Self).map_err(|error| AppError::BadCommand {
            detail: error.to_string().chars().take(200).collect(),
        })
    }

    /// Whether only a player sends it, as opposed to a page that is being hidden or a timer.
    fn shows_presence(&self) -> bool {
        match &self.0 {
            Kind::Plain(Request::Attend { attention }) => *attention == Attention::Watching,
            Kind::Plain(Request::Snapshot {} | Request::Dismiss { .. })
            | Kind::Coach(CoachCommand::Focus { .. }) => false,
            _ => true,
        }
    }

    pub(crate) fn run(self, state: &mut State) -> Result {
        // iOS suspends the app for a system prompt or Control Centre, and sends nothing after it.
        if state.suspended && self.shows_presence() {
            state.set_suspended(false);
        }
        match self.0 {
            Kind::Plain(request) => request.run(state),
            Kind::Coach(command) => command.run(state),
            Kind::Online(command) => command.run(state),
        }
    }
}

impl Request {
    fn run(self, state: &mut State) -> Result {
        match self {
            Request::Snapshot {} => {}
            Request::NewGame { variant, opening, players, starter } => {
                state.new_game(variant, opening, players, starter)?;
            }
            Request::Move { cell } => state.place(cell)?,
            Request::Choose { choice } => state.act(Action::Choose(choice))?,
            Request::Pass {} => state.act(Action::Pass)?,
            Request::Undo {} => state.undo()?,
            Request::Redo {} => state.redo()?,
            Request::Restart {} => state.restart()?,
            Request::Rematch {} => state.rematch()?,
            Request::Hint {} => state.ask_for_hint()?,
            Request::Analyse { on } => {
                if on {
                    state.check_advice_allowed()?;
                }
                state.computer.analysing = on;
            }
            Request::SetLevel { level } => state.set_level(level)?,
            Request::Attend { attention } => state.computer.attention = attention,
            Request::Save { title } => state.save(&title)?,
            Request::Load { id } => state.load(id)?,
            Request::Browse { query } => state.library.browse(query),
            Request::Rename { id, title } => state.rename(id, &title)?,
            Request::Delete { id } => state.delete(id)?,
            Request::Undelete { id } => state.undelete(id)?,
            Request::Open { text, rules, size } => {
                state.open(text, inarow_records::ReadOptions { rules, size })?;
            }
            Request::Export { id, format } => state.export(id, format)?,
            Request::ExportPicture { png } => state.export_picture(png)?,
            Request::BackUp {} => state.back_up(),
            Request::Configure { change } => state.configure(change)?,
            Request::Dismiss { id } => state.notices.dismiss(id),
        }
        Ok(())
    }
}
