//! The exact null-window search: does the score of a position reach a target?
//!
//! An answer at or above the target is a lower bound of the score, and any other an upper bound.

use std::hint::select_unpredictable;

use super::{
    abdada::Abdada,
    bits::Bits,
    book::Book,
    children::{Children, room},
    counter::SharedCounter,
    grid::{Grid, Node},
    kernel::Kernel,
    key::key,
    order::{ATTACK, DEFENCE, Order},
    queue::MoveQueue,
    score::{Bounds, loss_in, win_in},
    table::{BoundsTable, RecentTable, Table},
};

/// How many nodes pass between looks at the clock: a small fraction of a millisecond.
const POLL_NODES: u64 = 1024;

// A node's depth is about how many discs can fall before the target is out of reach.
/// Below this depth, searching a position again is faster than making its key.
const TABLED_DEPTH: i32 = 4;
/// The same, for the position after a forced move.
const TABLED_FORCED_DEPTH: i32 = 7;
/// From this depth, subtrees are large enough to wait for the shared table, and for threads to tell
/// each other where they are.
const SHARED_DEPTH: i32 = 14;

#[inline(always)]
fn depth<B>(node: &Node<B>, target: i32) -> i32 {
    node.free - (2 * target - 1).abs()
}

/// What a thread searches with. All threads of a search differ only in `recent`.
#[derive(Clone, Copy)]
pub(super) struct Context<'a, B> {
    pub grid: Grid<B>,
    pub table: &'a BoundsTable,
    pub recent: RecentTable<'a>,
    pub book: Option<Book<'static>>,
    pub counter: &'a SharedCounter<'a>,
    pub abdada: Option<&'a Abdada>,
}

/// Why the search is leaving nodes unfinished.
#[derive(Clone, Copy)]
enum Abort {
    /// The budget is spent, or another thread has the root's answer.
    Stopped,
    /// Another thread has answered the node on our path that has this many free cells.
    AnsweredElsewhere { free: i32, answer: i32 },
}

/// One thread's search.
pub(super) struct Search<'a, K: Kernel> {
    context: Context<'a, K::Bits>,
    order: Order<K::Bits>,
    nodes: u64,
    abort: Option<Abort>,
    /// The free cells, key and target of each node on the path that other threads may answer.
    path: Vec<(i32, u64, i32)>,
}

impl<'a, K: Kernel> Search<'a, K> {
    /// The answer for `node`, or `None` if the search was stopped. The mover must have a safe move
    /// and no win at once.
    ///
    /// # Safety
    /// The CPU must have the instructions of `K`.
    pub(super) unsafe fn run(
        context: Context<'a, K::Bits>,
        node: &Node<K::Bits>,
        target: i32,
    ) -> Option<i32> {
        let order = Order::new(context.grid);
        let mut search = Self { context, order, nodes: 0, abort: None, path: Vec::new() };
        let answer =
            search.descend(context.table, node, key(&context.grid, node.mine, node.theirs), target);
        context.counter.count(search.nodes % POLL_NODES);
        search.abort.is_none().then_some(answer)
    }

    /// Answers from the table, or searches and records the answer there.
    #[inline(always)]
    fn descend(
        &mut self,
        table: impl Table,
        node: &Node<K::Bits>,
        key: K::Bits,
        target: i32,
    ) -> i32 {
        let known = table.get(key.digest());
        if let Some(answer) = known.answer(target) {
            return answer;
        }
        let before = self.nodes;
        let answer = match self.context.abdada {
            Some(abdada) if depth(node, target) >= SHARED_DEPTH => {
                self.search_shared(abdada, node, key.digest(), target)
            }
            _ => self.search(node, target),
        };
        if self.abort.is_none() {
            table.put(key.digest(), known.with(target, answer), self.nodes - before);
        }
        answer
    }

    #[inline(always)]
    fn search(&mut self, node: &Node<K::Bits>, target: i32) -> i32 {
        // SAFETY: a `Search` is only made by `run`, whose caller vouches for the CPU.
        unsafe { K::search(self, node, target) }
    }

    fn search_shared(
        &mut self,
        abdada: &Abdada,
        node: &Node<K::Bits>,
        key: u64,
        target: i32,
    ) -> i32 {
        abdada.enter(key);
        self.path.push((node.free, key, target));
        let answer = self.search(node, target);
        self.path.pop();
        abdada.leave(key);
        match self.abort {
            Some(Abort::AnsweredElsewhere { free, answer }) if free == node.free => {
                self.abort = None;
                answer
            }
            _ => answer,
        }
    }

    /// The answer for `node`, which means nothing once the search is aborting.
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
        let grid = self.context.grid;
        let moves = node.safe(&grid);
        let threats = &mut room(moves);
        if moves.rest().any() {
            let children = Children::<K>::new(&grid, node, moves, threats);
            match children.answer(target) {
                Some(answer) => answer,
                None => self.branch(node, &children, target),
            }
        } else {
            // One move is quicker in ordinary registers.
            let children = Children::<K::Bits>::new(&grid, node, moves, threats);
            match children.answer(target) {
                Some(answer) => answer,
                None => -self.follow(&children.after(moves), 1 - target),
            }
        }
    }

    /// The answer for the position after a forced move.
    #[inline(always)]
    fn follow(&mut self, node: &Node<K::Bits>, target: i32) -> i32 {
        let depth = depth(node, target);
        if depth < TABLED_FORCED_DEPTH {
            return self.search(node, target);
        }
        let key = key(&self.context.grid, node.mine, node.theirs);
        if depth >= SHARED_DEPTH {
            self.descend(self.context.table, node, key, target)
        } else {
            self.descend(self.context.recent, node, key, target)
        }
    }

    #[inline(always)]
    fn branch(&mut self, node: &Node<K::Bits>, children: &Children<K>, target: i32) -> i32 {
        let depth = depth(node, target) - 1;
        if depth >= SHARED_DEPTH {
            return self.branch_with_table(self.context.table, node, children, target);
        }
        if depth >= TABLED_DEPTH {
            return self.branch_with_table(self.context.recent, node, children, target);
        }
        let mut best = Bounds::UNKNOWN.low;
        for disc in self.rank(node, children, target) {
            best = best.max(-self.search(&children.after(disc), 1 - target));
            if best >= target || self.abort.is_some() {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn rank(&self, node: &Node<K::Bits>, children: &Children<K>, target: i32) -> MoveQueue<K> {
        if target > 0 {
            self.order.rank(node, children, &ATTACK)
        } else {
            self.order.rank(node, children, &DEFENCE)
        }
    }

    #[inline(always)]
    fn branch_with_table(
        &mut self,
        table: impl Table,
        node: &Node<K::Bits>,
        children: &Children<K>,
        target: i32,
    ) -> i32 {
        // The moves are ranked while their entries are on the way from memory.
        let mut keys = room(children.moves);
        children.keys(&mut keys);
        for disc in children.moves.singles() {
            table.prefetch(keys[disc.column()].digest());
        }
        let mut queue = self.rank(node, children, target);
        let abdada = self.context.abdada;
        let (mut sure, mut best) = (Bounds::UNKNOWN.low, Bounds::UNKNOWN.low);
        let mut refuted = K::Bits::NONE;
        // Any move may be known to do the job, so all are looked up before one is searched.
        for disc in children.moves.singles() {
            let Bounds { low, high } = table.get(keys[disc.column()].digest()).flipped();
            sure = sure.max(low);
            best = best.max(select_unpredictable(high < target, high, best));
            refuted = refuted | select_unpredictable(high < target, disc, K::Bits::NONE);
        }
        if sure >= target {
            return sure;
        }
        queue.remove(refuted);
        let mut met = K::Bits::NONE;
        while let Some(disc) = queue.next() {
            let (child, key) = (children.after(disc), keys[disc.column()]);
            let may_wait = met.any() && !(met & disc).any();
            met = met | disc;
            if let Some(abdada) = abdada
                && may_wait
                && depth(&child, 1 - target) >= SHARED_DEPTH
                && abdada.is_busy(key.digest())
            {
                queue.postpone(disc);
                continue;
            }
            best = best.max(-self.descend(table, &child, key, 1 - target));
            if best >= target || self.abort.is_some() {
                break;
            }
        }
        best
    }

    #[cold]
    fn poll(&mut self) {
        let Context { counter, abdada, table, .. } = self.context;
        counter.count(POLL_NODES);
        if counter.is_spent() || abdada.is_some_and(Abdada::is_finished) {
            self.abort = Some(Abort::Stopped);
            return;
        }
        self.abort = self.path.iter().find_map(|&(free, key, target)| {
            Some(Abort::AnsweredElsewhere { free, answer: table.get(key).answer(target)? })
        });
    }
}
