//! A plain search of four in a row that tries every move of both sides.

use std::collections::HashMap;

use inarow_rules::{Cell, Position};

pub(super) fn wins_within(position: &Position, moves: u16) -> bool {
    let variant = position.variant();
    let stride = u32::from(variant.height()) + 1;
    let bit = |cell: Cell| 1u128 << (u32::from(cell.column()) * stride + u32::from(cell.row()));
    let discs = |color| position.board().stones().filter(|s| s.1 == color).map(|s| bit(s.0)).sum();
    let mut columns: Vec<_> = (0..variant.width()).collect();
    columns.sort_by_key(|column| (2 * column + 1).abs_diff(variant.width()));
    let mut search = Search {
        stride,
        all: variant.cells().map(bit).sum(),
        bottom: variant.cells().filter(|cell| cell.row() == 0).map(bit).sum(),
        columns: columns.iter().map(|&x| bit(Cell::new(x, 0)) * ((1 << stride) - 1)).collect(),
        known: HashMap::new(),
    };
    position.outcome().is_none()
        && search.wins(discs(position.turn()), discs(position.turn().other()), moves)
}

/// A board is a bit for each cell, column by column, with a spare bit on top of each.
struct Search {
    stride: u32,
    all: u128,
    bottom: u128,
    columns: Vec<u128>,
    known: HashMap<(u128, u128, u16), bool>,
}

impl Search {
    fn wins(&mut self, own: u128, other: u128, moves: u16) -> bool {
        if moves > 0 && self.completions(own) & self.playable(own | other) != 0 {
            return true;
        }
        if moves < 2 {
            return false;
        }
        if let Some(&known) = self.known.get(&(own, other, moves)) {
            return known;
        }
        let wins = self.safe_moves(own, other).into_iter().any(|disc| {
            let own = own | disc;
            own | other != self.all
                && self.safe_moves(other, own).iter().all(|r| self.wins(own, other | r, moves - 1))
        });
        self.known.insert((own, other, moves), wins);
        wins
    }

    /// The moves after which `other` cannot win at once, those that make most threats first.
    fn safe_moves(&self, own: u128, other: u128) -> Vec<u128> {
        let (taken, danger) = (own | other, self.completions(other));
        let mut discs: Vec<_> = self.columns.iter().map(|all| all & self.playable(taken)).collect();
        discs.retain(|&disc| disc != 0 && danger & self.playable(taken | disc) == 0);
        discs.sort_by_cached_key(|disc| (self.completions(own | disc) & !taken).count_zeros());
        discs
    }

    fn playable(&self, taken: u128) -> u128 {
        (taken + self.bottom) & self.all
    }

    fn completions(&self, discs: u128) -> u128 {
        let mut cells = 0;
        for step in [1, self.stride - 1, self.stride, self.stride + 1] {
            let behind = discs << step & discs << (2 * step);
            let ahead = discs >> step & discs >> (2 * step);
            cells |= behind & (discs << (3 * step) | discs >> step);
            cells |= ahead & (discs >> (3 * step) | discs << step);
        }
        cells & self.all
    }
}
