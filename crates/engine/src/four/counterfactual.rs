//! Does a side still win if the rules are a little different? The answer tells what a win rests on.
//!
//! The book and the solver's table hold only for the real rules, so this is a search of its own.

use inarow_rules::{Cell, Color, Position};

use super::{
    SolveError,
    bits::Bits,
    counter::SharedCounter,
    follow_up::follow_up_among,
    grid::{Grid, bit, is_narrow},
    lines::{steps, touching, two_or_more, within},
    solver::check,
};
use crate::Limits;

const TABLE_BITS: u32 = 19;
const POLL_NODES: u64 = 1024;

/// A change to the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Counterfactual {
    /// These lines of four, each given by its two ends, win nothing for that colour.
    WithoutLines(Color, Vec<[Cell; 2]>),
    /// The defender may pass, and so is never in zugzwang.
    WithPasses,
}

/// Whether `attacker` has a forced win from `position` after that `change` to the rules.
///
/// ```
/// use inarow_engine::{Budget, Limits, four::{Counterfactual, wins_if}};
/// use inarow_rules::{Color, Position, Variant};
///
/// let mut position = Position::new(Variant::FOUR);
/// for cell in ["d1", "d2", "e1", "e2"] {
///     position.play(cell.parse()?)?;
/// }
/// let limits = Limits::new(Budget::Unlimited);
/// assert!(wins_if(&position, Color::First, &Counterfactual::WithPasses, &limits)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn wins_if(
    position: &Position,
    attacker: Color,
    change: &Counterfactual,
    limits: &Limits,
) -> Result<bool, SolveError> {
    check(position)?;
    let answer = if is_narrow(position.variant()) {
        Search::<u64>::run(position, attacker, change, limits)
    } else {
        Search::<u128>::run(position, attacker, change, limits)
    };
    answer.ok_or(SolveError::Interrupted)
}

#[derive(Clone, Copy)]
struct Side<B> {
    discs: B,
    /// The cells that complete a line that counts, whether free or not.
    threats: B,
    attacks: bool,
}

struct Search<B> {
    grid: Grid<B>,
    /// The starts of the windows that count for the defender and for the attacker, by direction.
    counted: [[B; 4]; 2],
    allows_passes: bool,
    /// A position's key, and 1 more than whether its mover succeeds, with 2 more for the attacker.
    table: Vec<(u64, u8)>,
    counter: SharedCounter<'static>,
    nodes: u64,
}

impl<B: Bits> Search<B> {
    fn run(
        position: &Position,
        attacker: Color,
        change: &Counterfactual,
        limits: &Limits,
    ) -> Option<bool> {
        let grid = Grid::<B>::new(position.variant());
        let mut counted = [steps::<B>().map(|step| within(grid.cells, step)); 2];
        if let Counterfactual::WithoutLines(color, lines) = change {
            let on_board =
                |ends: &&[Cell; 2]| ends.iter().all(|&end| position.variant().contains(end));
            for ends in lines.iter().filter(on_board) {
                let ends = bit::<B>(ends[0]) | bit(ends[1]);
                for (starts, step) in
                    counted[usize::from(*color == attacker)].iter_mut().zip(steps::<B>())
                {
                    *starts = *starts & !(ends & ends >> (3 * step));
                }
            }
        }
        let mut search = Self {
            grid,
            counted,
            allows_passes: *change == Counterfactual::WithPasses,
            table: vec![(0, 0); 1 << TABLE_BITS],
            counter: SharedCounter::new(limits.clone()),
            nodes: 0,
        };
        let [mover, other] = [position.turn(), position.turn().other()].map(|color| {
            let stones = position.board().stones().filter(|stone| stone.1 == color);
            search.side(stones.fold(B::NONE, |all, stone| all | bit(stone.0)), color == attacker)
        });
        let wins_now = (mover.threats & grid.playable(mover.discs | other.discs)).any();
        Some((wins_now || search.succeeds(mover, other)?) == mover.attacks)
    }

    fn side(&self, discs: B, attacks: bool) -> Side<B> {
        let mut threats = B::NONE;
        for (&starts, step) in self.counted[usize::from(attacks)].iter().zip(steps::<B>()) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|place| discs >> (place * step));
            let (front, back) = (a & b & starts, c & d & starts);
            threats = threats
                | b & back
                | (a & back) << step
                | (front & d) << (2 * step)
                | (front & c) << (3 * step);
        }
        Side { discs, threats, attacks }
    }

    /// Whether the mover, who has no win at once, gets what it wants: the attacker a win, and the
    /// defender anything but a loss. `None` once the budget is spent.
    fn succeeds(&mut self, mover: Side<B>, other: Side<B>) -> Option<bool> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) {
            self.counter.count(POLL_NODES);
            if self.counter.is_spent() {
                return None;
            }
        }
        if let Some(answer) = self.without_search(mover, other) {
            return Some(answer);
        }
        let discs = mover.discs | other.discs;
        let key = mover.discs.plus(discs).digest();
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let failure = 1 + 2 * u8::from(mover.attacks);
        match self.table[slot] {
            (known, answer) if known == key && answer == failure => return Some(false),
            (known, answer) if known == key && answer == failure + 1 => return Some(true),
            _ => {}
        }
        let answer = self.try_moves(mover, other)?;
        self.table[slot] = (key, failure + u8::from(answer));
        Some(answer)
    }

    fn without_search(&self, mover: Side<B>, other: Side<B>) -> Option<bool> {
        let discs = mover.discs | other.discs;
        let free = self.grid.cells & !discs;
        if !free.any() {
            return Some(!mover.attacks);
        }
        // A defender who passes cannot be followed up.
        if self.allows_passes && !mover.attacks {
            return None;
        }
        let counted = [mover, other].map(|side| &self.counted[usize::from(side.attacks)]);
        let (grid, threats) = (&self.grid, other.threats & free);
        let followed =
            follow_up_among(grid, mover.discs, other.discs, threats, free.count(), Some(counted));
        (followed.holds.any() && (mover.attacks || followed.margin.any())).then_some(false)
    }

    fn try_moves(&mut self, mover: Side<B>, other: Side<B>) -> Option<bool> {
        let discs = mover.discs | other.discs;
        let mut moves = [(i32::MIN, mover); 10];
        let mut count = 0;
        for disc in self.grid.safe(discs, other.threats & self.grid.cells & !discs).singles() {
            let moved = self.side(mover.discs | disc, mover.attacks);
            moves[count] = (self.promise(disc, moved, other), moved);
            count += 1;
        }
        if self.allows_passes
            && !mover.attacks
            && !(other.threats & self.grid.playable(discs)).any()
        {
            moves[count] = (0, mover);
            count += 1;
        }
        moves[..count].sort_unstable_by_key(|&(promise, _)| -promise);
        for &(_, moved) in &moves[..count] {
            if !self.succeeds(other, moved)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Orders the moves: by the mover's threats, and by the live windows that `disc` lies in.
    fn promise(&self, disc: B, moved: Side<B>, other: Side<B>) -> i32 {
        let free = self.grid.cells & !(moved.discs | other.discs);
        // The other side moves next, so these rows fall to the mover as the board fills.
        let own_rows =
            if free.count() & 1 == 0 { self.grid.upper_rows } else { !self.grid.upper_rows };
        let threats = moved.threats & free;
        let mut promise = 4 * threats.count() + 6 * (threats & own_rows).count();
        for (way, step) in steps::<B>().into_iter().enumerate() {
            for (side, against) in [(moved, other.discs), (other, moved.discs & !disc)] {
                let live = self.counted[usize::from(side.attacks)][way] & !touching(against, step);
                let through = live & touching(disc, step);
                promise +=
                    through.count() + 2 * (through & two_or_more(side.discs | disc, step)).count();
            }
        }
        promise
    }
}
