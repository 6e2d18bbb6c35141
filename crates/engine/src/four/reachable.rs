//! Whether a set-up is a position that a game could have reached.

use inarow_rules::{Cell, Color, Position};

/// Whether alternating moves from the empty board lead to `position`, which has no line. It takes
/// a byte for each combination of column heights below the position's: under 1 MB on 7x6.
pub(super) fn is_reachable(position: &Position) -> bool {
    let mut heights = vec![0; position.variant().width().into()];
    let mut counts = [0; 2];
    for (cell, color) in position.board().stones() {
        heights[usize::from(cell.column())] += 1;
        counts[color.index()] += 1;
    }
    if counts[0] != counts[1] + position.turn().index() {
        return false;
    }
    let mut strides = Vec::new();
    let states = heights.iter().fold(1, |stride, &height| {
        strides.push(stride);
        stride * (usize::from(height) + 1)
    });
    let mut search = Retraction { position, heights, strides, visited: vec![false; states] };
    search.empties(states - 1, position.turn().other())
}

/// A depth-first search that takes discs back, off the tops of the columns.
struct Retraction<'a> {
    position: &'a Position,
    heights: Vec<u8>,
    /// What a disc in each column adds to the number of a state.
    strides: Vec<usize>,
    visited: Vec<bool>,
}

impl Retraction<'_> {
    /// Whether all discs can be taken back in turn from `state`, in which `last` moved last.
    fn empties(&mut self, state: usize, last: Color) -> bool {
        if state == 0 {
            return true;
        }
        if std::mem::replace(&mut self.visited[state], true) {
            return false;
        }
        (0..self.heights.len()).any(|column| {
            let Some(row) = self.heights[column].checked_sub(1) else { return false };
            if self.position.board().get(Cell::new(column as u8, row)) != Some(last) {
                return false;
            }
            self.heights[column] -= 1;
            let empties = self.empties(state - self.strides[column], last.other());
            self.heights[column] += 1;
            empties
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use inarow_rules::{RuleSet, Stone, Variant};

    use super::*;

    /// `position` with one more disc of either colour, and either colour to move.
    fn grown(position: &Position) -> Vec<Position> {
        let stones: Vec<_> =
            position.board().stones().map(|(cell, color)| Stone { cell, color }).collect();
        let mut all = Vec::new();
        for added in
            position.legal().flat_map(|cell| Color::BOTH.map(|color| Stone { cell, color }))
        {
            let stones = [&stones[..], &[added]].concat();
            all.extend(
                Color::BOTH
                    .map(|turn| Position::from_stones(position.variant(), &stones, turn).unwrap()),
            );
        }
        all
    }

    #[test]
    fn of_all_set_ups_of_a_few_discs_just_those_that_play_gives_are_reachable() {
        let empty = Position::new(Variant::new(RuleSet::Four, 4, 4).unwrap());
        let (mut played, mut set_ups) = (HashSet::from([empty.clone()]), HashSet::from([empty]));
        for _ in 0..7 {
            played.retain(|position| position.outcome().is_none());
            set_ups.retain(|position| position.outcome().is_none());
            let reachable: HashSet<_> =
                set_ups.iter().filter(|p| is_reachable(p)).cloned().collect();
            assert_eq!(reachable, played);
            played =
                played.iter().flat_map(|p| p.legal().map(|cell| p.after(cell).unwrap())).collect();
            set_ups = set_ups.iter().flat_map(grown).collect();
        }
    }
}
