use std::io::{self, Write};

use inarow_coach::{MoveReview, Reason, Review, Verdict};
use inarow_engine::{Engine, Resources, Stop, Value};
use inarow_rules::{Action, Cell, Color, RuleSet, Seat};
use serde::Serialize;

use super::english;
use crate::files::GameInput;

#[derive(clap::Args)]
pub(crate) struct ReviewGame {
    #[command(flatten)]
    input: GameInput,
    /// Print JSON: moves, each with cell, before, after, verdict, reason and the evidence
    #[arg(long)]
    json: bool,
}

impl ReviewGame {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let game = self.input.load()?.game;
        let review = Review::of(&game, &mut Engine::new(Resources::default()), &Stop::default())?;
        let rules = game.variant().rules();
        let text = if self.json {
            serde_json::to_string(&Report::of(&review, rules))?
        } else {
            describe(&review, rules)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

/// Moves are numbered from 1, as in the text.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    moves: Vec<Entry<'a>>,
    turning_point: Option<usize>,
    lead: Option<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry<'a> {
    number: usize,
    /// `None` for a pass or a Swap2 choice.
    cell: Option<Cell>,
    action: Action,
    color: Color,
    seat: Seat,
    before: &'static str,
    after: &'static str,
    verdict: Verdict,
    proven: bool,
    graph: f32,
    reason: Option<Explanation<'a>>,
    better: Option<Cell>,
    better_line: &'a [Cell],
    refutation: &'a [Cell],
}

#[derive(Serialize)]
struct Explanation<'a> {
    #[serde(flatten)]
    reason: Reason,
    text: String,
    cells: &'a [Cell],
}

impl<'a> Report<'a> {
    fn of(review: &'a Review, rules: RuleSet) -> Self {
        let entry = |m: &'a MoveReview| Entry {
            number: m.index + 1,
            cell: m.action.cell(),
            action: m.action,
            color: m.color,
            seat: m.seat,
            before: result(m.before),
            after: result(m.after),
            verdict: m.verdict,
            proven: m.proven,
            graph: m.graph,
            reason: m.reason.map(|reason| Explanation {
                reason,
                text: english::reason(reason, rules),
                cells: &m.cells,
            }),
            better: m.better,
            better_line: &m.better_line,
            refutation: &m.refutation,
        };
        Self {
            moves: review.moves.iter().map(entry).collect(),
            turning_point: review.turning_point.map(|index| index + 1),
            lead: review.lead.map(|index| index + 1),
        }
    }
}

fn result(value: Value) -> &'static str {
    match value {
        Value::Win { .. } => "win",
        Value::Draw => "draw",
        Value::Loss { .. } => "loss",
        Value::Estimate { .. } => "unknown",
    }
}

fn describe(review: &Review, rules: RuleSet) -> String {
    let name = |m: &MoveReview| format!("move {}, {}", m.index + 1, english::action(m.action));
    let mut lines = Vec::new();
    if let Some(lead) = review.lead.map(|index| &review.moves[index])
        && let Some(reason) = lead.reason
    {
        lines.push(format!("Look first at {}. {}", name(lead), english::reason(reason, rules)));
    }
    lines.push(match review.turning_point.map(|index| &review.moves[index]) {
        Some(m) => format!("Turning point: {} ({}).", name(m), english::verdict(m.verdict)),
        None => "No turning point was found.".to_owned(),
    });
    if review.moves.iter().any(|m| !m.proven) {
        lines.push("A value with ~ is an estimate; the others are proven.".to_owned());
    }
    if !review.moves.is_empty() {
        lines.push(format!("\n{}", row(["move", "side", "played", "before", "after", "verdict"])));
    }
    lines.extend(review.moves.iter().flat_map(|m| describe_move(m, rules)));
    lines.join("\n")
}

fn row([number, side, played, before, after, verdict]: [&str; 6]) -> String {
    format!("{number:>4}  {side:<6}  {played:<6}  {before:<10}  {after:<10}  {verdict}")
}

fn describe_move(m: &MoveReview, rules: RuleSet) -> Vec<String> {
    let mut lines = vec![row([
        &(m.index + 1).to_string(),
        if m.color == Color::First { "first" } else { "second" },
        &english::action(m.action),
        &english::value(m.before),
        &english::value(m.after),
        english::verdict(m.verdict),
    ])];
    lines.extend(m.reason.map(|reason| format!("      {}", english::reason(reason, rules))));
    if m.verdict != Verdict::Good {
        let evidence = [("cells", &m.cells), ("then", &m.refutation), ("better", &m.better_line)];
        let given = evidence.into_iter().filter(|(_, cells)| !cells.is_empty());
        lines.extend(
            given.map(|(label, cells)| format!("      {label}: {}", english::cells(cells))),
        );
    }
    lines
}
