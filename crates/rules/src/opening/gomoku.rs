//! Gomoku's openings, apart from Swap2.

use super::step::{
    Area::{Anywhere, Outside, Within},
    BLACK, Step, WHITE,
};

const fn pro(side: u8) -> [Step; 3] {
    [
        Step::place("first", BLACK, Within(1)),
        Step::place("second", WHITE, Anywhere),
        Step::place("third", BLACK, Outside(side)),
    ]
}

pub(super) const PRO: &[Step] = &pro(5);
pub(super) const LONG_PRO: &[Step] = &pro(7);
pub(super) const SWAP1: &[Step] =
    &[Step::place("first", BLACK, Anywhere), Step::swap("swap-1", WHITE)];
