//! Which move to try first.

use std::cmp::Reverse;

use super::{
    bits::Bits,
    grid::{Grid, Node},
    lines::{across, touching, within},
};

/// What all the moves of one position are judged against.
pub(super) struct Order<B> {
    /// For each direction across, the windows that each side can still complete.
    mine: [B; 3],
    theirs: [B; 3],
    /// The rows on which a threat of the mover wins when the board fills up.
    my_rows: B,
}

impl<B: Bits> Order<B> {
    #[inline(always)]
    pub(super) fn new(grid: &Grid<B>, node: &Node<B>) -> Self {
        let [row, rising, falling] = across::<B>();
        let open = |cells: B| [within(cells, row), within(cells, rising), within(cells, falling)];
        Self {
            mine: open(grid.cells & !node.theirs),
            theirs: open(grid.cells & !node.mine),
            my_rows: node.my_rows(grid),
        }
    }

    /// How promising `disc` is, given the mover's `threats` after it.
    #[inline(always)]
    pub(super) fn promise(&self, grid: &Grid<B>, node: &Node<B>, disc: B, threats: B) -> i32 {
        let playable = grid.playable(node.discs() | disc);
        let useful = threats & !(node.their_threats << 1);
        let mut promise = 30 * useful.count()
            + 20 * (useful & self.my_rows).count()
            + 40 * (useful & playable << 1).count();
        for (way, step) in across::<B>().into_iter().enumerate() {
            let through = touching(disc, step);
            promise +=
                4 * (through & self.mine[way]).count() + 3 * (through & self.theirs[way]).count();
        }
        promise
    }
}

/// Each of `moves` with the mover's threats after it, the most promising first.
pub(super) fn by_promise<B: Bits>(
    grid: &Grid<B>,
    node: &Node<B>,
    moves: B,
) -> impl Iterator<Item = (B, B)> + use<B> {
    let order = Order::new(grid, node);
    let mut list = [(0, B::NONE, B::NONE); 9];
    for (entry, disc) in list.iter_mut().zip(moves.singles()) {
        let threats = grid.threats(node.mine | disc, node.discs() | disc);
        *entry = (order.promise(grid, node, disc, threats), disc, threats);
    }
    let count = moves.count() as usize;
    list[..count].sort_by_key(|&(promise, ..)| Reverse(promise));
    list.into_iter().take(count).map(|(_, disc, threats)| (disc, threats))
}
