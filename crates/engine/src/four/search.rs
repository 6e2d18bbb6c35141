//! The exact search: does the score of a position reach a target?
//!
//! An answer at or above the target is a lower bound of the score, and any other an upper bound.

use super::{
    bits::{Bits, Lanes},
    book::Book,
    crew::Crew,
    follow_up::{follow_up, guaranteed},
    grid::{Grid, Node},
    key::key,
    meter::Meter,
    order::Order,
    score::{Bounds, loss_in, win_in},
    table::Table,
};

pub(super) type PerColumn<T> = [T; 9];

/// How many nodes pass between looks at the clock: a small fraction of a millisecond.
const POLL_NODES: u64 = 1024;
/// Threads tell each other what they are doing only where the subtrees repay it.
const SHARED_FROM_FREE: i32 = 18;

/// The instructions that a search runs on. All kernels visit the same nodes.
pub(super) trait Kernel: Lanes {
    /// Masks that between them pick out each of `moves`, one to a lane, with their first columns.
    fn groups(moves: Self::Bits) -> impl Iterator<Item = (usize, Self)>;

    fn store(self, into: &mut PerColumn<Self::Bits>, column: usize);

    /// The cells of all lanes together.
    fn union(self) -> Self::Bits;

    /// [`Search::visit`], compiled for these instructions.
    ///
    /// # Safety
    /// The CPU must have them.
    unsafe fn search(search: &mut Search<'_, Self>, node: &Node<Self::Bits>, target: i32) -> i32;
}

/// The portable kernel, which takes one move at a time.
impl<B: Bits> Kernel for B {
    #[inline(always)]
    fn groups(moves: B) -> impl Iterator<Item = (usize, B)> {
        moves.singles().map(|disc| (disc.column(), disc))
    }

    #[inline(always)]
    fn store(self, into: &mut PerColumn<B>, column: usize) {
        into[column] = self;
    }

    #[inline(always)]
    fn union(self) -> B {
        self
    }

    unsafe fn search(search: &mut Search<'_, B>, node: &Node<B>, target: i32) -> i32 {
        search.visit(node, target)
    }
}

/// What all threads of a search have in common.
#[derive(Clone, Copy)]
pub(super) struct Context<'a, B> {
    pub grid: Grid<B>,
    pub table: &'a Table,
    pub book: Option<Book<'static>>,
    pub meter: &'a Meter<'a>,
    pub crew: Option<&'a Crew>,
}

/// Why the search is leaving nodes unfinished.
#[derive(Clone, Copy)]
enum Retreat {
    Halted,
    /// Another thread has answered the node on our path that has this many free cells.
    Overtaken {
        free: i32,
        answer: i32,
    },
}

/// One thread's search.
pub(super) struct Search<'a, K: Kernel> {
    context: Context<'a, K::Bits>,
    nodes: u64,
    retreat: Option<Retreat>,
    /// The free cells, key and target of each node on the path that other threads may answer.
    path: Vec<(i32, u64, i32)>,
}

/// The moves of a node that need a search, and what is known of the positions after them.
struct Children<B> {
    threats: PerColumn<B>,
    keys: PerColumn<B>,
}

impl<'a, K: Kernel> Search<'a, K> {
    /// The answer for `node`, or `None` if the search was halted. The mover must have a safe move
    /// and no win at once.
    ///
    /// # Safety
    /// The CPU must have the instructions of `K`.
    pub(super) unsafe fn run(
        context: Context<'a, K::Bits>,
        node: &Node<K::Bits>,
        target: i32,
    ) -> Option<i32> {
        let mut search = Self { context, nodes: 0, retreat: None, path: Vec::new() };
        let answer = search.descend(node, key(&context.grid, node.mine, node.theirs), target);
        context.meter.count(search.nodes % POLL_NODES);
        search.retreat.is_none().then_some(answer)
    }

    /// Answers from the table, or searches and records the answer there.
    #[inline(always)]
    fn descend(&mut self, node: &Node<K::Bits>, key: K::Bits, target: i32) -> i32 {
        let slot = self.context.table.slot(key.digest());
        let known = slot.get();
        if let Some(answer) = known.answer(target) {
            return answer;
        }
        let before = self.nodes;
        let answer = match self.context.crew {
            Some(crew) if node.free >= SHARED_FROM_FREE => {
                self.search_in_crew(crew, node, key.digest(), target)
            }
            _ => self.search(node, target),
        };
        if self.retreat.is_none() {
            slot.put(known.with(target, answer), self.nodes - before);
        }
        answer
    }

    #[inline(always)]
    fn search(&mut self, node: &Node<K::Bits>, target: i32) -> i32 {
        // SAFETY: a `Search` is only made by `run`, whose caller vouches for the CPU.
        unsafe { K::search(self, node, target) }
    }

    fn search_in_crew(&mut self, crew: &Crew, node: &Node<K::Bits>, key: u64, target: i32) -> i32 {
        crew.enter(key);
        self.path.push((node.free, key, target));
        let answer = self.search(node, target);
        self.path.pop();
        crew.leave(key);
        match self.retreat {
            Some(Retreat::Overtaken { free, answer }) if free == node.free => {
                self.retreat = None;
                answer
            }
            _ => answer,
        }
    }

    /// The answer for `node`, which means nothing if a retreat has begun.
    #[inline(always)]
    pub(super) fn visit(&mut self, node: &Node<K::Bits>, target: i32) -> i32 {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) {
            self.poll();
        }
        let limits = Bounds { low: loss_in(2, node.free), high: win_in(2, node.free) };
        if let Some(answer) = limits.answer(target) {
            return answer;
        }
        if let Some(book) = &self.context.book
            && node.free >= Book::FEWEST_FREE
            && let Some(score) = book.score(node.mine.digest(), node.theirs.digest())
        {
            return score;
        }
        let moves = node.safe(&self.context.grid);
        let mut children = Children { threats: [K::Bits::NONE; 9], keys: [K::Bits::NONE; 9] };
        if let Some(answer) = self.settle(node, moves, target, &mut children) {
            return answer;
        }
        self.find_keys(node, moves, &mut children);
        self.try_moves(node, moves, target, &children)
    }

    /// Finds the threats after each move, and the answer if that takes no search.
    #[inline(always)]
    fn settle(
        &self,
        node: &Node<K::Bits>,
        moves: K::Bits,
        target: i32,
        children: &mut Children<K::Bits>,
    ) -> Option<i32> {
        let grid = self.context.grid.splat::<K>();
        let theirs = K::splat(node.theirs);
        let mut decisive = K::splat(K::Bits::NONE);
        let mut holding = decisive;
        let mut margins = [K::Bits::NONE; 9];
        for (column, mask) in K::groups(moves) {
            let disc = mask & K::splat(moves);
            let mine = K::splat(node.mine) | disc;
            let threats = grid.threats(mine, mine | theirs);
            threats.store(&mut children.threats, column);
            decisive = decisive | disc & grid.safe(mine | theirs, threats).if_empty();
            let plan = follow_up(&grid, theirs, mine, threats, node.free - 1);
            holding = holding | disc & plan.holds;
            plan.margin.store(&mut margins, column);
        }
        if decisive.union().any() {
            return Some(win_in(2, node.free));
        }
        if win_in(3, node.free) < target {
            return Some(win_in(3, node.free));
        }
        let mut best = Bounds::UNKNOWN.low;
        for disc in holding.union().singles() {
            best = best.max(guaranteed(margins[disc.column()]));
        }
        (best >= target).then_some(best)
    }

    #[inline(always)]
    fn find_keys(&self, node: &Node<K::Bits>, moves: K::Bits, children: &mut Children<K::Bits>) {
        let grid = self.context.grid.splat::<K>();
        for (column, mask) in K::groups(moves) {
            let mine = K::splat(node.mine) | mask & K::splat(moves);
            key(&grid, K::splat(node.theirs), mine).store(&mut children.keys, column);
        }
        for disc in moves.singles() {
            self.context.table.slot(children.keys[disc.column()].digest()).prefetch();
        }
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node<K::Bits>,
        moves: K::Bits,
        target: i32,
        children: &Children<K::Bits>,
    ) -> i32 {
        let Context { grid, table, crew, .. } = self.context;
        // A rank is a move's promise above the position of its bit.
        let mut ranks = [i32::MIN; 9];
        let order = Order::new(&grid, node);
        for disc in moves.singles() {
            let promise = order.promise(&grid, node, disc, children.threats[disc.column()]);
            ranks[disc.column()] = promise << 8 | disc.first() as i32;
        }
        let mut best = Bounds::UNKNOWN.low;
        for disc in moves.singles() {
            match table.slot(children.keys[disc.column()].digest()).get().flipped().answer(target) {
                Some(answer) if answer >= target => return answer,
                Some(answer) => (best, ranks[disc.column()]) = (best.max(answer), i32::MIN),
                None => {}
            }
        }
        let mut eldest = true;
        loop {
            let rank = ranks.into_iter().fold(i32::MIN, i32::max);
            if rank == i32::MIN {
                return best;
            }
            let disc = K::Bits::ONE << (rank & 0xff) as u32;
            let (column, key) = (disc.column(), children.keys[disc.column()]);
            if let Some(crew) = crew
                && !eldest
                && rank > -POSTPONED / 2
                && node.free > SHARED_FROM_FREE
                && crew.is_busy(key.digest())
            {
                ranks[column] -= POSTPONED;
                continue;
            }
            (ranks[column], eldest) = (i32::MIN, false);
            let child = node.after_with(disc, children.threats[column]);
            best = best.max(-self.descend(&child, key, 1 - target));
            if best >= target || self.retreat.is_some() {
                return best;
            }
        }
    }

    #[cold]
    fn poll(&mut self) {
        let Context { meter, crew, table, .. } = self.context;
        meter.count(POLL_NODES);
        if meter.is_spent() || crew.is_some_and(Crew::is_dismissed) {
            self.retreat = Some(Retreat::Halted);
            return;
        }
        self.retreat = self.path.iter().find_map(|&(free, key, target)| {
            Some(Retreat::Overtaken { free, answer: table.slot(key).get().answer(target)? })
        });
    }
}

/// Taken from the rank of a move that another thread is searching, which puts it after the rest.
const POSTPONED: i32 = 1 << 28;
