//! Which move to try first. The order decides how long a search takes, never what it finds.

use std::marker::PhantomData;

use super::{
    bits::Bits,
    children::Children,
    grid::{Grid, Node},
    kernel::{Kernel, PerColumn},
    lines::{across, touching, two_or_more, within},
};

/// Points for each thing that a move does. Both sets were fitted, by simultaneous perturbation, to
/// the node counts of 7x6 positions with 13 or more discs.
pub(super) struct OrderWeights {
    /// For each threat held after the move; more if it is on the mover's rows, is one cell above a
    /// playable one, or is playable.
    threats: [i32; 4],
    /// For each open window of the mover through the cell; more if it has one disc, or two.
    builds: [i32; 3],
    /// The same for the opponent's windows.
    spoils: [i32; 3],
    /// For each open window with two discs through the cell above: the mover's, the opponent's.
    exposes: [i32; 2],
    under_own_threat: i32,
    on_own_disc: i32,
}

/// For a side that has to win.
pub(super) const ATTACK: OrderWeights = OrderWeights {
    threats: [175, 35, 160, 0],
    builds: [24, 16, -20],
    spoils: [8, 13, 0],
    exposes: [-25, -22],
    under_own_threat: -280,
    on_own_disc: 30,
};

/// For a side that has to hold out.
pub(super) const DEFENCE: OrderWeights = OrderWeights {
    threats: [135, 70, 205, 270],
    builds: [24, 29, -38],
    spoils: [18, 37, 28],
    exposes: [-9, -12],
    under_own_threat: -90,
    on_own_disc: 6,
};

pub(super) struct Order<B> {
    grid: Grid<B>,
    /// For each bit, the windows through its cell, [`packed`].
    through: [B; 128],
}

impl<B: Bits> Order<B> {
    pub(super) fn new(grid: Grid<B>) -> Self {
        let mut through = [B::NONE; 128];
        for cell in grid.cells.singles() {
            through[cell.first() as usize] =
                packed(across::<B>().map(|step| touching(cell, step) & within(grid.cells, step)));
        }
        Self { grid, through }
    }

    #[inline(always)]
    pub(super) fn rank<K: Kernel<Bits = B>>(
        &self,
        node: &Node<B>,
        children: &Children<K>,
        weights: &OrderWeights,
    ) -> MoveQueue<B> {
        let mine = self.windows(node.mine, node.theirs);
        let theirs = self.windows(node.theirs, node.mine);
        let my_rows = node.my_rows(&self.grid);
        let factors = terms(weights.threats, weights.builds, weights.spoils, weights.exposes);
        let mut queue = MoveQueue { ranks: [TAKEN; 9], bits: PhantomData };
        for disc in children.moves.singles() {
            let bit = disc.first() as usize;
            let (here, above) = (self.through[bit % 128], self.through[(bit + 1) % 128]);
            let playable = self.grid.playable(node.discs() | disc);
            let all = children.threats[disc.column()];
            // A threat right above one of the opponent's is never reached.
            let live = all & !(node.their_threats << 1);
            let threats = [live, live & my_rows, live & playable << 1, all & playable];
            let sets = terms(threats, mine, theirs, [mine[2], theirs[2]]);
            let masks = terms([!B::NONE; 4], [here; 3], [here; 3], [above; 2]);
            let points = K::weigh(factors, sets, masks)
                + weights.under_own_threat * i32::from((disc << 1 & node.my_threats).any())
                + weights.on_own_disc * i32::from((disc >> 1 & node.mine).any());
            queue.ranks[disc.column()] = points << 8 | bit as i32;
        }
        queue
    }

    /// The windows that `own` can still complete, then those with at least one disc, and two.
    #[inline(always)]
    fn windows(&self, own: B, other: B) -> [B; 3] {
        // There are no closures here, because the compiler leaves them as calls.
        let (unblocked, steps) = (self.grid.cells & !other, across::<B>());
        let row = windows_along(unblocked, own, steps[0]);
        let rising = windows_along(unblocked, own, steps[1]);
        let falling = windows_along(unblocked, own, steps[2]);
        [
            packed([row[0], rising[0], falling[0]]),
            packed([row[1], rising[1], falling[1]]),
            packed([row[2], rising[2], falling[2]]),
        ]
    }
}

#[inline(always)]
fn windows_along<B: Bits>(unblocked: B, own: B, step: u32) -> [B; 3] {
    let open = within(unblocked, step);
    [open, open & touching(own, step), open & two_or_more(own, step)]
}

/// The starts of the windows in all three directions across, in one word so that one instruction
/// counts them. On boards wider or higher than 7 a few share a bit, which only blunts the order.
#[inline(always)]
fn packed<B: Bits>([row, rising, falling]: [B; 3]) -> B {
    row << (4 * B::STRIDE) | rising | falling << 1
}

/// One value for each of the [`OrderWeights`] that counts cells, in their order.
#[inline(always)]
fn terms<T>(threats: [T; 4], builds: [T; 3], spoils: [T; 3], exposes: [T; 2]) -> [T; 12] {
    let ([a, b, c, d], [e, f, g], [h, i, j], [k, l]) = (threats, builds, spoils, exposes);
    [a, b, c, d, e, f, g, h, i, j, k, l]
}

const TAKEN: i32 = i32::MIN;
/// More than any difference in rank.
const POSTPONED: i32 = 1 << 28;

/// Yields moves, the most promising first. Most nodes need only one, so nothing is sorted.
pub(super) struct MoveQueue<B> {
    /// A move's points, above a byte that holds the position of its bit.
    ranks: PerColumn<i32>,
    bits: PhantomData<B>,
}

impl<B: Bits> MoveQueue<B> {
    #[inline(always)]
    pub(super) fn remove(&mut self, disc: B) {
        self.ranks[disc.column()] = TAKEN;
    }

    /// Puts back a move, behind all that have not been put back.
    #[inline(always)]
    pub(super) fn postpone(&mut self, disc: B) {
        // The earlier a move is put back, the more are still waiting, and the sooner it returns.
        let waiting = self.ranks.iter().filter(|&&rank| rank > -POSTPONED / 2).count() as i32;
        self.ranks[disc.column()] = (waiting << 8 | disc.first() as i32) - POSTPONED;
    }
}

impl<B: Bits> Iterator for MoveQueue<B> {
    type Item = B;

    #[inline(always)]
    fn next(&mut self) -> Option<B> {
        let rank = self.ranks.into_iter().fold(TAKEN, i32::max);
        let disc = B::ONE << (rank & 0xff) as u32;
        self.remove(disc);
        (rank != TAKEN).then_some(disc)
    }
}
