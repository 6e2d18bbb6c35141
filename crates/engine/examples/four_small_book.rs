//! Prints lines of `data/four-small.book`: level 8's move in each position of its own games, with
//! either colour and against any replies, up to where a search with an empty table is quick.
//! `scripts/make-four-small-book` runs it.

use std::collections::HashSet;

use clap::Parser;
use inarow_engine::{Budget, Limits, Resources, four::Solver, tools::proven_move};
use inarow_rules::{Cell, Color, Position, RuleSet, Variant};

/// A position that takes more nodes than this goes into the book.
const QUICK_NODES: u64 = 3_000_000;
/// The same on boards with more than 8 columns or 7 rows, whose nodes are slower.
const QUICK_WIDE_NODES: u64 = 1_000_000;

#[derive(Parser)]
struct Options {
    /// Only these boards, each as WxH
    sizes: Vec<String>,
    /// Leave out the games in which level 8 moves first
    #[arg(long)]
    no_first: bool,
    /// Leave out the games in which level 8 moves second
    #[arg(long)]
    no_second: bool,
    /// Leave out the positions with more discs than this
    #[arg(long, default_value_t = 42)]
    most_discs: usize,
}

struct Maker {
    size: String,
    most_discs: usize,
    quick: Limits,
    /// Has the smallest table that the app uses, and forgets it for each position.
    cold: Solver,
    warm: Solver,
    seen: HashSet<Vec<Option<Color>>>,
}

impl Maker {
    /// Goes through the games from `position`, which `moves` led to, with level 8 to move.
    fn cover(&mut self, position: &Position, moves: &str) {
        if moves.len() > self.most_discs
            || position.outcome().is_some()
            || !self.seen.insert(either_way_round(position))
        {
            return;
        }
        self.cold.clear();
        if proven_move(&mut self.cold, position, &self.quick).is_some() {
            return;
        }
        let (best, score) = proven_move(&mut self.warm, position, &Limits::new(Budget::Unlimited))
            .expect("nothing stops the search");
        let (shown, column) = (if moves.is_empty() { "-" } else { moves }, best.column() + 1);
        println!("{} {shown} {column} {score}", self.size);
        let next = position.after(best).expect("the move is legal");
        self.cover_replies(&next, &format!("{moves}{column}"));
    }

    fn cover_replies(&mut self, position: &Position, moves: &str) {
        for reply in position.legal() {
            let next = position.after(reply).expect("the move is legal");
            self.cover(&next, &format!("{moves}{}", reply.column() + 1));
        }
    }
}

/// What a position has in common with its mirror image, and with no other.
fn either_way_round(position: &Position) -> Vec<Option<Color>> {
    let (variant, board) = (position.variant(), position.board());
    let mirrored = |cell: Cell| Cell::new(variant.width() - 1 - cell.column(), cell.row());
    let plain: Vec<_> = variant.cells().map(|cell| board.get(cell)).collect();
    let mirror: Vec<_> = variant.cells().map(|cell| board.get(mirrored(cell))).collect();
    let order =
        |cells: &[Option<Color>]| -> Vec<_> { cells.iter().map(|c| c.map(Color::index)).collect() };
    if order(&plain) <= order(&mirror) { plain } else { mirror }
}

fn main() -> Result<(), String> {
    let name = |variant: &Variant| format!("{}x{}", variant.width(), variant.height());
    let mut boards: Vec<_> = (4..=9)
        .flat_map(|width| {
            (4..=9).flat_map(move |height| Variant::new(RuleSet::Four, width, height))
        })
        .filter(|&variant| variant.area() <= 42 && variant != Variant::FOUR)
        .collect();
    let Options { sizes, no_first, no_second, most_discs } = Options::parse();
    if let Some(size) = sizes.iter().find(|&size| !boards.iter().any(|it| name(it) == *size)) {
        return Err(format!("{size} is not a board of this book"));
    }
    boards.retain(|variant| sizes.is_empty() || sizes.contains(&name(variant)));

    for variant in boards {
        let is_wide = variant.width() > 8 || variant.height() > 7;
        let solver = |table_bytes| Solver::without_book(Resources { threads: 1, table_bytes });
        let mut maker = Maker {
            size: name(&variant),
            most_discs,
            quick: Limits::new(Budget::Nodes(if is_wide { QUICK_WIDE_NODES } else { QUICK_NODES })),
            cold: solver(16 << 20),
            warm: solver(1 << 30),
            seen: HashSet::new(),
        };
        if !no_first {
            maker.cover(&Position::new(variant), "");
        }
        if !no_second {
            maker.cover_replies(&Position::new(variant), "");
        }
    }
    Ok(())
}
