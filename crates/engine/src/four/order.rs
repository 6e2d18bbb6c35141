//! Which move to try first. The order decides how long a search takes, never what it finds.

use super::{
    bits::{Bits, Lanes},
    children::Children,
    grid::{Grid, Node},
    kernel::{Kernel, PerColumn},
    lines::{across, touching, two_or_more, within},
    queue::{MoveQueue, TAKEN},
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
            through[cell.first() as usize] = windows_through(&grid, cell);
        }
        Self { grid, through }
    }

    #[inline(always)]
    pub(super) fn rank<K: Kernel<Bits = B>>(
        &self,
        node: &Node<B>,
        children: &Children<K>,
        weights: &OrderWeights,
    ) -> MoveQueue<K> {
        let [mine, theirs] = K::windows(self.grid.cells, node.mine, node.theirs);
        let ranking = Ranking { order: self, node, mine, theirs, weights };
        MoveQueue { ranks: K::rank(&ranking, children.moves, children.threats) }
    }
}

/// The windows in the `unblocked` cells, then those with at least one disc of `own`, and two.
#[inline(always)]
pub(super) fn windows<L: Lanes>(unblocked: L, own: L) -> [L; 3] {
    // There are no closures here, because the compiler leaves them as calls.
    let steps = across::<L>();
    let row = windows_along(unblocked, own, steps[0]);
    let rising = windows_along(unblocked, own, steps[1]);
    let falling = windows_along(unblocked, own, steps[2]);
    [
        packed([row[0], rising[0], falling[0]]),
        packed([row[1], rising[1], falling[1]]),
        packed([row[2], rising[2], falling[2]]),
    ]
}

/// What the moves of one node are ranked by.
pub(super) struct Ranking<'a, B> {
    order: &'a Order<B>,
    node: &'a Node<B>,
    mine: [B; 3],
    theirs: [B; 3],
    weights: &'a OrderWeights,
}

impl<B: Bits> Ranking<'_, B> {
    /// The points of a move for each cell of each of its [`Ranking::sets_with`].
    #[inline(always)]
    pub(super) fn weights(&self) -> [i32; TERMS] {
        let OrderWeights { threats, builds, spoils, exposes, under_own_threat, on_own_disc } =
            *self.weights;
        terms(threats, builds, spoils, exposes, [under_own_threat, on_own_disc])
    }

    /// [`Ranking::sets_with`] for a kernel that has no quick way to look up each lane's windows.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(super) fn sets<L: Lanes<Bits = B>>(&self, disc: L, threats: L) -> [L; TERMS] {
        let grid = self.order.grid.splat::<L>();
        let through = [windows_through(&grid, disc), windows_through(&grid, disc << 1)];
        self.sets_with(disc, threats, through)
    }

    /// What the move `disc` does. After it the mover has `all` these threats; `here` and `above`
    /// are the windows through its cell and through the next.
    #[inline(always)]
    fn sets_with<L: Lanes<Bits = B>>(&self, disc: L, all: L, [here, above]: [L; 2]) -> [L; TERMS] {
        let Self { order: Order { grid, .. }, node, mine, theirs, .. } = *self;
        let playable = grid.splat::<L>().playable(L::splat(node.discs()) | disc);
        // A threat right above one of the opponent's is never reached.
        let live = all & !L::splat(node.their_threats << 1);
        let mine = [L::splat(mine[0]), L::splat(mine[1]), L::splat(mine[2])];
        let theirs = [L::splat(theirs[0]), L::splat(theirs[1]), L::splat(theirs[2])];
        terms(
            [live, live & L::splat(node.my_rows(grid)), live & playable << 1, all & playable],
            [mine[0] & here, mine[1] & here, mine[2] & here],
            [theirs[0] & here, theirs[1] & here, theirs[2] & here],
            [mine[2] & above, theirs[2] & above],
            [disc & L::splat(node.my_threats >> 1), disc & L::splat(node.mine << 1)],
        )
    }

    /// The ranks of `moves`, found one after another.
    #[inline(always)]
    pub(super) fn one_by_one<K: Kernel<Bits = B>>(
        &self,
        moves: B,
        threats: &PerColumn<B>,
    ) -> PerColumn<i32> {
        let mut ranks = [TAKEN; 9];
        for disc in moves.singles() {
            let bit = disc.first() as usize;
            let through = [self.order.through[bit % 128], self.order.through[(bit + 1) % 128]];
            let sets = self.sets_with(disc, threats[disc.column()], through);
            ranks[disc.column()] = K::weigh(self.weights(), sets) << 8 | bit as i32;
        }
        ranks
    }
}

/// The windows across that pass through `cell`, [`packed`].
#[inline(always)]
fn windows_through<L: Lanes>(grid: &Grid<L>, cell: L) -> L {
    let ([row, rising, falling], cell) = (across::<L>(), cell & grid.cells);
    packed([
        touching(cell, row) & within(grid.cells, row),
        touching(cell, rising) & within(grid.cells, rising),
        touching(cell, falling) & within(grid.cells, falling),
    ])
}

#[inline(always)]
fn windows_along<L: Lanes>(unblocked: L, own: L, step: u32) -> [L; 3] {
    let open = within(unblocked, step);
    [open, open & touching(own, step), open & two_or_more(own, step)]
}

/// The starts of the windows in all three directions across, in one word so that one instruction
/// counts them. On boards wider or higher than 7 a few share a bit, which only blunts the order.
#[inline(always)]
fn packed<L: Lanes>([row, rising, falling]: [L; 3]) -> L {
    row << (4 * L::STRIDE) | rising | falling << 1
}

/// How many weights there are in [`OrderWeights`].
pub(super) const TERMS: usize = 14;

/// One value for each of the [`OrderWeights`], in their order.
#[inline(always)]
fn terms<T>(
    threats: [T; 4],
    builds: [T; 3],
    spoils: [T; 3],
    exposes: [T; 2],
    column: [T; 2],
) -> [T; TERMS] {
    let ([a, b, c, d], [e, f, g], [h, i, j]) = (threats, builds, spoils);
    let ([k, l], [m, n]) = (exposes, column);
    [a, b, c, d, e, f, g, h, i, j, k, l, m, n]
}
