//! What the UI can ask for.

use core::net::SocketAddr;

use inarow_engine::Level;
use inarow_online::{Request, RoomOptions};
use inarow_records::{Format, GameId, Player};
use inarow_rules::{Cell, Choice, Opening, RuleSet, Seat, Variant};
use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    effect::Document,
    error::AppError,
    features::{library::Query, play::Attention, practice::Pile, review::LineKind},
    router::StudyCommand,
};

/// One thing that the UI asks for. `docs/commands.md` describes each.
#[derive(Debug)]
pub struct Command(pub(crate) Kind);

#[derive(Debug)]
pub(crate) enum Kind {
    Plain(PlainCommand),
    Coach(CoachCommand),
    Online(OnlineCommand),
    Study(StudyCommand),
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "name", content = "args", rename_all = "snake_case")]
pub(crate) enum PlainCommand {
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
    Look {
        to: Option<usize>,
    },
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

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "name", content = "args")]
pub(crate) enum CoachCommand {
    #[serde(rename = "coach_focus")]
    Focus { focus: Option<Focus> },
    #[serde(rename = "coach_review")]
    Review { id: GameId },
    /// Shows the game after `to` actions.
    #[serde(rename = "coach_go")]
    Go { to: usize },
    #[serde(rename = "coach_step")]
    Step { forward: bool },
    #[serde(rename = "coach_line")]
    Line { kind: LineKind },
    #[serde(rename = "coach_try")]
    Try { cell: Cell },
    #[serde(rename = "coach_play_on")]
    PlayOn {},
    #[serde(rename = "coach_retry")]
    Retry {},
    /// Without `index`, the next puzzle that is unsolved or due.
    #[serde(rename = "coach_practise")]
    Practise { pile: Pile, index: Option<usize> },
    #[serde(rename = "coach_answer")]
    Answer { cell: Cell },
    #[serde(rename = "coach_again")]
    Again {},
    #[serde(rename = "coach_solution")]
    Solution {},
    #[serde(rename = "coach_dismiss_banner")]
    DismissBanner {},
}

/// Which of the coach's screens is showing. Nothing is computed for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Focus {
    Overview,
    Review,
    Puzzle,
}

/// Each returns at once; the server's answer comes in a later snapshot.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "name", content = "args")]
pub(crate) enum OnlineCommand {
    #[serde(rename = "online_host")]
    Host {
        name: String,
        options: RoomOptions,
        #[ts(optional)]
        listen: Option<SocketAddr>,
    },
    /// `address` is a server, a link, or a server and a code.
    #[serde(rename = "online_connect")]
    Connect { name: String, address: String },
    #[serde(rename = "online_send")]
    Send { request: Request },
    #[serde(rename = "online_disconnect")]
    Disconnect {},
    /// Puts one of the profile's recent games on the board.
    #[serde(rename = "online_open")]
    Open { id: GameId },
}

impl Command {
    /// Reads a command from its name and its JSON arguments, which may be null when it has none.
    pub fn parse(name: &str, args: &Value) -> Result<Self, AppError> {
        let args = if args.is_null() { &json!({}) } else { args };
        let call = json!({ "name": name, "args": args });
        let kind = match name.split_once('_') {
            Some(("coach", _)) => Deserialize::deserialize(call).map(Kind::Coach),
            Some(("online", _)) => Deserialize::deserialize(call).map(Kind::Online),
            Some(("study", _)) => Deserialize::deserialize(call).map(Kind::Study),
            _ => Deserialize::deserialize(call).map(Kind::Plain),
        };
        kind.map(Self).map_err(|error| AppError::BadCommand {
            detail: error.to_string().chars().take(200).collect(),
        })
    }

    /// Whether only a player sends it, as opposed to a page that is being hidden or a timer.
    pub(crate) fn shows_presence(&self) -> bool {
        match &self.0 {
            Kind::Plain(PlainCommand::Attend { attention }) => *attention == Attention::Watching,
            Kind::Plain(PlainCommand::Snapshot {} | PlainCommand::Dismiss { .. })
            | Kind::Coach(CoachCommand::Focus { .. }) => false,
            _ => true,
        }
    }
}
