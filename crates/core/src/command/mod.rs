//! What the UI can ask for.

mod study;

use core::net::SocketAddr;

use inarow_coach::LessonId;
use inarow_engine::Level;
use inarow_online::{PairingSystem, Request, RoomOptions, TimeControl};
use inarow_records::{Format, GameId, Player};
use inarow_rules::{Cell, Choice, Family, Opening, RuleSet, Seat, Variant};
use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

pub(crate) use self::study::{StudyCommand, StudyFocus};
use crate::{
    effect::Document,
    error::AppError,
    features::{
        library::Query,
        play::Attention,
        practice::{Pile, PuzzlePick},
        review::LineKind,
    },
};

/// One thing that the UI asks for. `docs/commands.md` describes each.
#[derive(Debug)]
pub struct Command(pub(crate) Kind);

#[derive(Debug)]
pub(crate) enum Kind {
    Plain(PlainCommand),
    Coach(CoachCommand),
    Message(MessageCommand),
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
        /// Whether the coach stops the game after a plain mistake.
        #[ts(optional)]
        teaching: Option<bool>,
        #[ts(optional = nullable)]
        clock: Option<TimeControl>,
    },
    Move {
        cell: Cell,
    },
    Choose {
        choice: Choice,
    },
    Pass {},
    /// Without `seat`, for the player who is to act, or the one who faces the computer.
    Resign {
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// Two people have agreed on one. The computer is asked.
    Draw {},
    Undo {},
    Redo {},
    Look {
        to: Option<usize>,
    },
    Restart {},
    Rematch {},
    Hint {},
    /// While a teaching game is stopped. Without a cell it asks to be shown.
    Guess {
        cell: Option<Cell>,
    },
    CarryOn {},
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
    /// Shows that step of the story, counted from 0.
    #[serde(rename = "coach_story")]
    Story { step: usize },
    /// Whether to value the moves of each position that is shown.
    #[serde(rename = "coach_values")]
    Values { on: bool },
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
    /// Sets a rated puzzle, or starts a run.
    #[serde(rename = "coach_puzzle")]
    Puzzle { game: Family, pick: PuzzlePick },
    /// Another puzzle from the same source.
    #[serde(rename = "coach_next_puzzle")]
    NextPuzzle {},
    #[serde(rename = "coach_puzzle_hint")]
    PuzzleHint {},
    /// Takes the puzzle on the board out of the player's mistakes.
    #[serde(rename = "coach_remove_mistake")]
    RemoveMistake {},
    #[serde(rename = "coach_answer")]
    Answer { cell: Cell },
    #[serde(rename = "coach_again")]
    Again {},
    #[serde(rename = "coach_solution")]
    Solution {},
    /// Without `step`, the lesson goes on where it was left.
    #[serde(rename = "coach_lesson")]
    Lesson { id: LessonId, step: Option<usize> },
    #[serde(rename = "coach_lesson_pick")]
    LessonPick { cell: Cell },
    #[serde(rename = "coach_lesson_choose")]
    LessonChoose { option: usize },
    #[serde(rename = "coach_lesson_undo")]
    LessonUndo {},
    #[serde(rename = "coach_lesson_hint")]
    LessonHint {},
    #[serde(rename = "coach_dismiss_banner")]
    DismissBanner {},
}

/// Which of the coach's screens is showing. Nothing is computed for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Focus {
    Overview,
    Lesson,
    Review,
    Puzzle,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "name", content = "args")]
pub(crate) enum MessageCommand {
    /// `text` holds an address, its fragment or a code, among any other words.
    #[serde(rename = "open_link")]
    OpenLink { text: String },
    /// The player has seat one, and the first of `names`.
    #[serde(rename = "message_invite")]
    Invite { variant: Variant, opening: Opening, starter: Seat, names: [String; 2] },
    #[serde(rename = "message_name")]
    Name { name: String },
    #[serde(rename = "message_sent")]
    Sent {},
    #[serde(rename = "message_resign")]
    Resign {},
    /// Answers whether the moves that a link makes for the player are their own.
    #[serde(rename = "message_resolve")]
    Resolve { accept: bool },
    /// Makes a link to the game after `to` actions, or after them all.
    #[serde(rename = "message_share_game")]
    ShareGame { id: GameId, to: Option<usize> },
    #[serde(rename = "message_share_review")]
    ShareReview {},
    #[serde(rename = "message_share_study")]
    ShareStudy {},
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
        /// Hosts a tournament on these terms, in place of one room.
        #[ts(optional)]
        system: Option<PairingSystem>,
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
    /// Forgets the account on `server`, and tells the server if it is connected.
    #[serde(rename = "online_log_out")]
    LogOut { server: String },
    /// Saves the tournament's table as CSV.
    #[serde(rename = "online_export_table")]
    ExportTable {},
}

impl Command {
    /// Reads a command from its name and its JSON arguments, which may be null when it has none.
    pub fn parse(name: &str, args: &Value) -> Result<Self, AppError> {
        let args = if args.is_null() { &json!({}) } else { args };
        let call = json!({ "name": name, "args": args });
        let kind = match name.split_once('_') {
            Some(("coach", _)) => Deserialize::deserialize(call).map(Kind::Coach),
            Some(("message", _) | ("open", "link")) => {
                Deserialize::deserialize(call).map(Kind::Message)
            }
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
