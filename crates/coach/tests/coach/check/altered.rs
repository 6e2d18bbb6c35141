//! A plain solver of four in a row in which some lines win nothing, or the defender may pass.

use inarow_rules::{Cell, Color, Direction, Position};

const TABLE_BITS: u32 = 22;

/// Whether `attacker` wins, if the lines that are `void` for a colour do not count for it.
pub(super) fn wins(
    position: &Position,
    attacker: Color,
    void: impl Fn(Color, &[Cell; 4]) -> bool,
    may_pass: bool,
) -> bool {
    let variant = position.variant();
    assert!(variant.width() <= 8 && variant.height() <= 7 && variant.height().is_multiple_of(2));
    let mut starts = [[0; 4]; 2];
    for (way, direction) in WAYS.into_iter().enumerate() {
        for first in variant.cells() {
            let cells: Option<Vec<_>> = (0..4)
                .map(|i| first.step(direction, i).filter(|&at| variant.contains(at)))
                .collect();
            let Some(Ok(cells)) = cells.map(<[Cell; 4]>::try_from) else { continue };
            for color in Color::BOTH.into_iter().filter(|&color| !void(color, &cells)) {
                starts[usize::from(color == attacker)][way] |= bit(first);
            }
        }
    }
    let rows = |keep: fn(u8) -> bool| variant.cells().filter(|at| keep(at.row())).map(bit).sum();
    let mut columns: Vec<_> = (0..variant.width()).collect();
    columns.sort_by_key(|column| (2 * column + 1).abs_diff(variant.width()));
    let mut solver = Solver {
        starts,
        all: rows(|_| true),
        bottom: rows(|row| row == 0),
        odd_rows: rows(|row| row % 2 == 0),
        columns: columns.into_iter().map(|column| 0xff << (8 * column)).collect(),
        may_pass,
        known: vec![0; 1 << TABLE_BITS],
    };
    let discs =
        |color| position.board().stones().filter(|it| it.1 == color).map(|it| bit(it.0)).sum();
    let attacks = position.turn() == attacker;
    solver.succeeds(discs(position.turn()), discs(position.turn().other()), attacks) == attacks
}

const WAYS: [Direction; 4] =
    [Direction::Column, Direction::Row, Direction::Rising, Direction::Falling];
const STEPS: [u32; 4] = [1, 8, 9, 7];

fn bit(cell: Cell) -> u64 {
    1 << (8 * cell.column() + cell.row())
}

struct Solver {
    /// Where the lines that count begin: the defender's, then the attacker's.
    starts: [[u64; 4]; 2],
    all: u64,
    bottom: u64,
    odd_rows: u64,
    columns: Vec<u64>,
    may_pass: bool,
    /// A position's number, with its mover and its answer in the two lowest bits.
    known: Vec<u128>,
}

impl Solver {
    /// Whether the mover wins, if it `attacks`, or else does not lose.
    fn succeeds(&mut self, own: u64, other: u64, attacks: bool) -> bool {
        let taken = own | other;
        let playable = (taken + self.bottom) & self.all;
        if playable == 0 || self.completions(own, attacks) & playable != 0 {
            return playable != 0 || !attacks;
        }
        let danger = self.completions(other, !attacks) & !taken;
        if attacks && self.is_hopeless(own, other, danger) {
            return false;
        }
        let key = u128::from(own + taken) << 2 | u128::from(attacks) << 1 | 1 << 100;
        let slot =
            ((own + taken).wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - TABLE_BITS)) as usize;
        if self.known[slot] & !1 == key {
            return self.known[slot] & 1 == 1;
        }
        let mut moves: Vec<_> =
            self.columns.iter().map(|all| all & playable).filter(|&it| it != 0).collect();
        moves.extend((self.may_pass && !attacks).then_some(0));
        moves.retain(|&disc| danger & ((taken | disc) + self.bottom) & self.all == 0);
        let own_rows = if (self.all & !taken).count_ones().is_multiple_of(2) {
            self.odd_rows
        } else {
            !self.odd_rows
        };
        moves.sort_by_cached_key(|&disc| {
            let threats = self.completions(own | disc, attacks) & !(taken | disc);
            threats.count_zeros() + (threats & own_rows).count_zeros()
        });
        let answer = moves.into_iter().any(|disc| !self.succeeds(other, own | disc, !attacks));
        self.known[slot] = key | u128::from(answer);
        answer
    }

    /// Whether the attacker has no line left, given every free cell, or only those that are left
    /// to it when the defender answers on top of each disc on an odd row.
    fn is_hopeless(&self, own: u64, other: u64, danger: u64) -> bool {
        let (free, playable) =
            (self.all & !(own | other), ((own | other) + self.bottom) & self.all);
        let mut reach = free;
        if free.count_ones().is_multiple_of(2) {
            reach &= self.odd_rows | playable;
            let stops = danger & !self.odd_rows & !playable;
            reach &= !(stops << 1 | (stops << 3) & 0x7878_7878_7878_7878);
        }
        let cells = own | reach;
        let has_line = |(starts, step): (&u64, u32)| {
            (0..4).fold(*starts, |all, i| all & cells >> (i * step)) != 0
        };
        !self.starts[1].iter().zip(STEPS).any(has_line)
    }

    fn completions(&self, discs: u64, attacks: bool) -> u64 {
        let mut cells = 0;
        for (&starts, step) in self.starts[usize::from(attacks)].iter().zip(STEPS) {
            for gap in 0..4 {
                let others = (0..4).filter(|&i| i != gap);
                cells |= others.fold(starts, |all, i| all & discs >> (i * step)) << (gap * step);
            }
        }
        cells
    }
}
