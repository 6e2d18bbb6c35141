use std::io::{self, Write};

use inarow_records::{Record, Study, TreeCounts, tidy_name};
use inarow_rules::{
    Cell, Color, Ending, Game, Opening, OpeningName, Outcome, RuleSet, Status, Task,
};
use serde::Serialize;

use super::{GameInput, input::Tree};
use crate::notation;

#[derive(clap::Args)]
pub(crate) struct Show {
    #[command(flatten)]
    input: GameInput,
    /// Print JSON: rules, width, height, moves, status, forbidden, tree and openingName
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    rules: RuleSet,
    width: u8,
    height: u8,
    moves: Vec<Cell>,
    status: Status,
    forbidden: Vec<Cell>,
    tree: TreeSummary,
    opening_name: Option<OpeningName>,
}

/// Of all the lines together. Nodes are stones and passes.
#[derive(Serialize)]
struct TreeSummary {
    nodes: usize,
    leaves: usize,
    comments: usize,
    labels: usize,
}

impl Show {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Tree { record, study } = self.input.load_tree(|_| false)?;
        let summary = Summary::of(&record.game, &study);
        let text =
            if self.json { serde_json::to_string(&summary)? } else { describe(&record, &summary) };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

impl Summary {
    fn of(game: &Game, study: &Study) -> Self {
        let variant = game.variant();
        let TreeCounts { nodes, leaves, comments, labels, .. } = study.counts();
        Self {
            rules: variant.rules(),
            width: variant.width(),
            height: variant.height(),
            moves: game.cells().collect(),
            status: game.status(),
            forbidden: game.view().forbidden.iter().map(|point| point.cell).collect(),
            tree: TreeSummary { nodes, leaves, comments, labels },
            opening_name: game.opening_name(),
        }
    }
}

impl TreeSummary {
    /// Nothing for one bare line.
    fn describe(&self) -> String {
        let Self { nodes, leaves, comments, labels } = *self;
        if leaves <= 1 && comments + labels == 0 {
            return String::new();
        }
        format!("nodes {nodes}, lines {leaves}, comments {comments}, labels {labels}")
    }
}

/// Names are tidied, since a file could otherwise send control codes to the terminal.
fn describe(record: &Record, summary: &Summary) -> String {
    let Summary { rules, width, height, moves, forbidden, tree, .. } = summary;
    let game = &record.game;
    let player = |color| tidy_name(&record.players[game.seat_of(color).index()].name);
    let facts = [
        ("title", tidy_name(&record.title)),
        (side(Color::First), player(Color::First)),
        (side(Color::Second), player(Color::Second)),
        ("rules", format!("{rules} {width}x{height}")),
        ("opening", opening(game)),
        ("moves", notation::cells(moves)),
        ("forbidden", notation::cells(forbidden)),
        ("status", status(game)),
        ("tree", tree.describe()),
    ];
    let mut lines = vec![game.position().board().to_string(), String::new()];
    let known = facts.iter().filter(|(_, value)| !value.is_empty());
    lines.extend(known.map(|(label, value)| format!("{label}: {value}")));
    lines.join("\n")
}

/// Its rule and its name, as far as it has them.
fn opening(game: &Game) -> String {
    let rule =
        Some(game.start().opening).filter(|&it| it != Opening::Free).map(|it| it.to_string());
    let name = game.opening_name().map(|name| format!("{name} {}", name.reading()));
    rule.into_iter().chain(name).collect::<Vec<_>>().join(", ")
}

fn side(color: Color) -> &'static str {
    if color == Color::First { "first (X)" } else { "second (O)" }
}

fn status(game: &Game) -> String {
    let Some(Outcome { winner, ending }) = game.outcome() else {
        return match game.prompt().filter(|prompt| prompt.task != Task::Place) {
            Some(prompt) => format!("playing, a {} choice is due", prompt.opening),
            None => format!("playing, {} to move", side(game.position().turn())),
        };
    };
    let status = match winner {
        Some(Color::First) => "first-won",
        Some(Color::Second) => "second-won",
        None => "draw",
    };
    let reason = match ending {
        Ending::Line => "with a line",
        Ending::FullBoard => "on a full board",
        Ending::ForbiddenMove => "by a forbidden move",
        Ending::Resignation => "by resignation",
        Ending::Time => "on time",
        Ending::Agreement => "by agreement",
        Ending::Abandonment => "by abandonment",
        Ending::Passes => "by two passes",
    };
    format!("{status}, {reason}")
}
