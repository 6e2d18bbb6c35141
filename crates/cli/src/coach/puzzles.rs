use std::io::{self, BufWriter, Write};

use inarow_coach::RatedPuzzle;
use inarow_rules::Family;
use serde_json::json;

use crate::notation;

#[derive(clap::Args)]
pub(crate) struct Puzzles {
    /// Print a JSON object a line, with the keys id, rules, moves, theme, rating and solution
    #[arg(long)]
    json: bool,
}

impl Puzzles {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let mut output = BufWriter::new(io::stdout().lock());
        for puzzle in Family::ALL.into_iter().flat_map(RatedPuzzle::all) {
            let (rules, theme) = (puzzle.rules().to_string(), puzzle.theme().to_string());
            let (rating, moves, solution) = (puzzle.rating(), puzzle.moves(), puzzle.solution());
            if self.json {
                let id = puzzle.puzzle().id;
                let line = json!({
                    "id": id,
                    "rules": rules,
                    "moves": moves,
                    "theme": theme,
                    "rating": rating,
                    "solution": solution,
                });
                writeln!(output, "{line}")?;
            } else {
                let solution = notation::cells(&solution);
                writeln!(output, "{rules:<9} {theme:<15} {rating:>4}  {moves}  {solution}")?;
            }
        }
        Ok(output.flush()?)
    }
}
