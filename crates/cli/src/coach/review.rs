use std::io::{self, Write};

use anyhow::Result;
use inarow_coach::{Accuracy, MoveReview, Reason, Review, Story, StoryPoint, Verdict};
use inarow_engine::{Engine, Resources, Stop, Value};
use inarow_rules::{Action, Cell, Color, Game, Seat};
use serde::Serialize;

use super::wording::Wording;
use crate::{files::GameInput, notation};

#[derive(clap::Args)]
pub(crate) struct ReviewGame {
    #[command(flatten)]
    input: GameInput,
    /// Print JSON: the story, and the moves, each with cell, before, after, verdict, reason and the evidence
    #[arg(long)]
    json: bool,
}

impl ReviewGame {
    pub(crate) fn run(self) -> Result<()> {
        let game = self.input.load()?.game;
        let review = Review::of(&game, &mut Engine::new(Resources::default()), &Stop::default())?;
        let wording = Wording::new(game.variant().rules())?;
        let story = Step::all(&game, &review, &wording)?;
        let text = if self.json {
            serde_json::to_string(&Report::of(&review, story, &wording)?)?
        } else {
            describe(&review, &story, &wording)?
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
    /// Empty unless somebody lost.
    story: Vec<Step>,
    accuracy: Vec<SideAccuracy>,
}

#[derive(Serialize)]
struct Step {
    number: usize,
    text: String,
    cells: Vec<Cell>,
    #[serde(flatten)]
    point: StoryPoint,
}

impl Step {
    fn all(game: &Game, review: &Review, wording: &Wording) -> Result<Vec<Self>> {
        let Some(Story { loser, steps, .. }) = Story::of(game, &review.moves) else {
            return Ok(Vec::new());
        };
        let worded = steps.into_iter().map(|step| {
            let text = wording.story(&step, loser)?;
            Ok(Self { number: step.index + 1, text, cells: step.cells, point: step.point })
        });
        worded.collect()
    }
}

#[derive(Serialize)]
struct SideAccuracy {
    color: Color,
    score: f32,
    moves: usize,
    best: usize,
}

impl SideAccuracy {
    fn both(review: &Review) -> Vec<Self> {
        let sides = Color::BOTH.into_iter().filter_map(|color| Accuracy::of(review, color));
        sides
            .map(|Accuracy { color, score, moves, best, .. }| Self { color, score, moves, best })
            .collect()
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry<'a> {
    number: usize,
    /// `None` for a pass or a choice in an opening.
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

impl<'a> Explanation<'a> {
    fn of(m: &'a MoveReview, wording: &Wording) -> Result<Option<Self>> {
        let Some(reason) = m.reason else { return Ok(None) };
        Ok(Some(Self { reason, text: wording.reason(reason, m.color)?, cells: &m.cells }))
    }
}

impl<'a> Report<'a> {
    fn of(review: &'a Review, story: Vec<Step>, wording: &Wording) -> Result<Self> {
        let entry = |m: &'a MoveReview| {
            Ok(Entry {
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
                reason: Explanation::of(m, wording)?,
                better: m.better,
                better_line: &m.better_line,
                refutation: &m.refutation,
            })
        };
        Ok(Self {
            moves: review.moves.iter().map(entry).collect::<Result<_>>()?,
            turning_point: review.turning_point.map(|index| index + 1),
            lead: review.lead.map(|index| index + 1),
            story,
            accuracy: SideAccuracy::both(review),
        })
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

fn describe(review: &Review, story: &[Step], wording: &Wording) -> Result<String> {
    let name = |m: &MoveReview| format!("move {}, {}", m.index + 1, m.action);
    let mut lines = Vec::new();
    if let Some(lead) = review.lead.map(|index| &review.moves[index])
        && let Some(reason) = lead.reason
    {
        lines.push(format!(
            "Look first at {}. {}",
            name(lead),
            wording.reason(reason, lead.color)?
        ));
    }
    lines.push(match review.turning_point.map(|index| &review.moves[index]) {
        Some(m) => format!("Turning point: {} ({}).", name(m), wording.verdict(m.verdict)?),
        None => "No turning point was found.".to_owned(),
    });
    if !story.is_empty() {
        lines.push(String::new());
        lines.extend((1..).zip(story).map(|(number, step)| format!("{number}. {}", step.text)));
        lines.push(String::new());
    }
    for SideAccuracy { color, score, moves, best } in SideAccuracy::both(review) {
        let (side, percent) = (wording.color(color)?, 100.0 * score);
        lines
            .push(format!("Accuracy of {side}: {percent:.0}%, with {best} best moves of {moves}."));
    }
    if review.moves.iter().any(|m| !m.proven) {
        lines.push("A value with ~ is an estimate; the others are proven.".to_owned());
    }
    if !review.moves.is_empty() {
        lines.push(format!("\n{}", row(["move", "side", "played", "before", "after", "verdict"])));
    }
    for m in &review.moves {
        lines.extend(describe_move(m, wording)?);
    }
    Ok(lines.join("\n"))
}

fn row([number, side, played, before, after, verdict]: [&str; 6]) -> String {
    format!("{number:>4}  {side:<6}  {played:<6}  {before:<10}  {after:<10}  {verdict}")
}

fn describe_move(m: &MoveReview, wording: &Wording) -> Result<Vec<String>> {
    let mut lines = vec![row([
        &(m.index + 1).to_string(),
        &wording.color(m.color)?,
        &m.action.to_string(),
        &notation::value(m.before),
        &notation::value(m.after),
        &wording.verdict(m.verdict)?,
    ])];
    lines.extend(Explanation::of(m, wording)?.map(|reason| format!("      {}", reason.text)));
    if m.verdict != Verdict::Good {
        let evidence = [("cells", &m.cells), ("then", &m.refutation), ("better", &m.better_line)];
        let given = evidence.into_iter().filter(|(_, cells)| !cells.is_empty());
        lines.extend(
            given.map(|(label, cells)| format!("      {label}: {}", notation::cells(cells))),
        );
    }
    Ok(lines)
}
