//! What can be told of the positions after all the moves of a node, side by side.

use super::{
    bits::Bits,
    follow_up::{follow_up, guaranteed},
    grid::{Grid, Node},
    kernel::{Kernel, PerColumn},
    key::key,
    score::win_in,
};

pub(super) struct Children<'a, K: Kernel> {
    grid: &'a Grid<K::Bits>,
    node: &'a Node<K::Bits>,
    pub moves: K::Bits,
    /// The mover's threats after the move in each column.
    pub threats: &'a PerColumn<K::Bits>,
    all_threats: K,
    /// Whether some move leaves the opponent no safe reply.
    has_decisive: bool,
}

impl<'a, K: Kernel> Children<'a, K> {
    /// The caller lends the `room` for the threats, since WebAssembly is slow to move an array.
    #[inline(always)]
    pub(super) fn new(
        grid: &'a Grid<K::Bits>,
        node: &'a Node<K::Bits>,
        moves: K::Bits,
        room: &'a mut PerColumn<K::Bits>,
    ) -> Self {
        let lanes = grid.splat::<K>();
        let (mut all_threats, mut decisive) = (K::splat(K::Bits::NONE), K::splat(K::Bits::NONE));
        for (columns, disc) in K::groups(moves) {
            let discs = K::splat(node.discs()) | disc;
            let made = lanes.threats(K::splat(node.mine) | disc, discs);
            made.store(room, columns);
            all_threats = all_threats | made;
            decisive = decisive | disc & lanes.safe(discs, made).if_empty();
        }
        Self { grid, node, moves, threats: room, all_threats, has_decisive: decisive.has_cells() }
    }

    #[inline(always)]
    pub(super) fn after(&self, disc: K::Bits) -> Node<K::Bits> {
        self.node.after_with(disc, self.threats[disc.column()])
    }

    /// The node's answer for `target`, if it takes no search. The mover has no win at once.
    #[inline(always)]
    pub(super) fn answer(&self, target: i32) -> Option<i32> {
        let free = self.node.free;
        if self.has_decisive {
            Some(win_in(2, free))
        } else if win_in(3, free) < target {
            Some(win_in(3, free))
        } else {
            self.by_following_up().filter(|&sure| sure >= target)
        }
    }

    /// The best score that a move, and following up from then on, is sure to reach.
    #[inline(always)]
    fn by_following_up(&self) -> Option<i32> {
        let Self { grid, node, .. } = *self;
        let free = node.free - 1;
        if free & 1 == 1 && !(self.all_threats & K::splat(!grid.upper_rows)).has_cells() {
            return None;
        }
        let lanes = grid.splat::<K>();
        let mut best = None;
        for (columns, disc) in K::groups(self.moves) {
            let (mine, theirs) = (K::splat(node.mine) | disc, K::splat(node.theirs));
            let plan = follow_up(&lanes, theirs, mine, K::load(self.threats, columns), free);
            let holding = disc & plan.holds;
            if holding.has_cells() {
                let mut margins = room(self.moves);
                plan.margin.store(&mut margins, columns);
                for disc in holding.union().singles() {
                    best = best.max(Some(guaranteed(margins[disc.column()])));
                }
            }
        }
        best
    }

    #[inline(always)]
    pub(super) fn keys(&self, keys: &mut PerColumn<K::Bits>) {
        let lanes = self.grid.splat::<K>();
        for (columns, disc) in K::groups(self.moves) {
            let (mine, theirs) = (K::splat(self.node.mine) | disc, K::splat(self.node.theirs));
            key(&lanes, theirs, mine).store(keys, columns);
        }
    }
}

/// Room for a value in each column, with any `filler` in it. To fill it with zeros, WebAssembly
/// would call out of the module.
#[inline(always)]
pub(super) fn room<B: Bits>(filler: B) -> PerColumn<B> {
    [filler; 9]
}
