use std::collections::HashSet;

use inarow_rules::{Color, Position, Variant};

/// Two bits a cell, which is far cheaper to keep than a position.
fn key(position: &Position) -> u128 {
    position.board().stones().fold(0, |key, (cell, color)| {
        let bits = if color == Color::First { 1 } else { 2 };
        key | bits << (2 * (cell.column() * 6 + cell.row()))
    })
}

fn visit(position: &Position, seen: &mut [HashSet<u128>]) {
    let Some((now, later)) = seen.split_first_mut() else { return };
    if now.insert(key(position)) && !later.is_empty() {
        position.legal().for_each(|cell| visit(&position.after(cell).unwrap(), later));
    }
}

#[test]
fn distinct_positions_on_7x6_up_to_eight_moves() {
    let mut seen = vec![HashSet::new(); 9];
    visit(&Position::new(Variant::FOUR), &mut seen);
    let counts: Vec<_> = seen.iter().map(HashSet::len).collect();
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275]);
}
