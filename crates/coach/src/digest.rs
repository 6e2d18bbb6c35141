//! Names that stay the same across runs, platforms and compilers, as `std`'s hashes do not.

use inarow_rules::{Color, Position};

const OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
const PRIME: u128 = 0x0000_0000_0100_0000_0000_0000_0000_013b;

/// The 128-bit FNV-1a hash of `position` and `rest`, as 32 hexadecimal digits.
pub(crate) fn digest(position: &Position, rest: &str) -> String {
    let letter = |color| if color == Color::First { 'x' } else { 'o' };
    let variant = position.variant();
    let stones: String =
        position.board().stones().map(|(cell, color)| format!("{}{cell}", letter(color))).collect();
    let (rules, width, height) = (variant.rules(), variant.width(), variant.height());
    let text = format!("{rules} {width}x{height} {stones} {} {rest}", letter(position.turn()));
    let hash =
        text.bytes().fold(OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME));
    format!("{hash:032x}")
}
