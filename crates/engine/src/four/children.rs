//! What can be told of the positions after all the moves of a node, side by side.

use super::{
    bits::Bits,
    follow_up::{follow_up, guaranteed},
    grid::{Grid, Node},
    kernel::{Kernel, PerColumn},
    key::key,
};

pub(super) struct Children<'a, K: Kernel> {
    grid: &'a Grid<K::Bits>,
    node: &'a Node<K::Bits>,
    pub moves: K::Bits,
    /// The mover's threats after the move in each column.
    pub threats: PerColumn<K::Bits>,
    all_threats: K::Bits,
    /// Whether some move leaves the opponent no safe reply.
    pub has_decisive: bool,
}

impl<'a, K: Kernel> Children<'a, K> {
    #[inline(always)]
    pub(super) fn new(grid: &'a Grid<K::Bits>, node: &'a Node<K::Bits>, moves: K::Bits) -> Self {
        let lanes = grid.splat::<K>();
        let mut threats = [K::Bits::NONE; 9];
        let (mut all_threats, mut decisive) = (K::splat(K::Bits::NONE), K::splat(K::Bits::NONE));
        for (columns, disc) in K::groups(moves) {
            let discs = K::splat(node.discs()) | disc;
            let made = lanes.threats(K::splat(node.mine) | disc, discs);
            made.store(&mut threats, columns);
            all_threats = all_threats | made;
            decisive = decisive | disc & lanes.safe(discs, made).if_empty();
        }
        let (all_threats, has_decisive) = (all_threats.union(), decisive.union().any());
        Self { grid, node, moves, threats, all_threats, has_decisive }
    }

    #[inline(always)]
    pub(super) fn after(&self, disc: K::Bits) -> Node<K::Bits> {
        self.node.after_with(disc, self.threats[disc.column()])
    }

    /// The best score that a move, and following up from then on, is sure to reach.
    #[inline(always)]
    pub(super) fn by_following_up(&self) -> Option<i32> {
        let Self { grid, node, .. } = *self;
        let free = node.free - 1;
        if free & 1 == 1 && !(self.all_threats & !grid.upper_rows).any() {
            return None;
        }
        let lanes = grid.splat::<K>();
        let mut margins = [K::Bits::NONE; 9];
        let mut holding = K::splat(K::Bits::NONE);
        for (columns, disc) in K::groups(self.moves) {
            let (mine, theirs) = (K::splat(node.mine) | disc, K::splat(node.theirs));
            let plan = follow_up(&lanes, theirs, mine, K::load(&self.threats, columns), free);
            plan.margin.store(&mut margins, columns);
            holding = holding | disc & plan.holds;
        }
        let mut best = None;
        for disc in holding.union().singles() {
            best = best.max(Some(guaranteed(margins[disc.column()])));
        }
        best
    }

    #[inline(always)]
    pub(super) fn keys(&self) -> PerColumn<K::Bits> {
        let lanes = self.grid.splat::<K>();
        let mut keys = [K::Bits::NONE; 9];
        for (columns, disc) in K::groups(self.moves) {
            let (mine, theirs) = (K::splat(self.node.mine) | disc, K::splat(self.node.theirs));
            key(&lanes, theirs, mine).store(&mut keys, columns);
        }
        keys
    }
}
