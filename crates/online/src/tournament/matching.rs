//! Matchings in a general graph, by Edmonds' blossom algorithm. They tell whether everyone who is
//! left can still be paired, which trying the pairings one by one cannot do in time.

use std::collections::VecDeque;

#[derive(Clone)]
pub(super) struct Matching<'a> {
    /// Symmetric, and false on the diagonal.
    edges: &'a [Vec<bool>],
    mates: Vec<Option<usize>>,
    /// The vertices that have been paired for good.
    settled: Vec<bool>,
}

impl<'a> Matching<'a> {
    /// A largest matching. Of those, it is one that serves the earliest vertices.
    pub(super) fn maximum(edges: &'a [Vec<bool>]) -> Self {
        let size = edges.len();
        let mut matching = Self { edges, mates: vec![None; size], settled: vec![false; size] };
        for vertex in 0..size {
            if matching.mates[vertex].is_none() {
                matching.augment(vertex);
            }
        }
        matching
    }

    pub(super) fn is_perfect(&self) -> bool {
        self.mates.iter().all(Option::is_some)
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let pair = |(one, mate): (usize, &Option<usize>)| Some([one, mate.filter(|&it| it > one)?]);
        self.mates.iter().enumerate().filter_map(pair)
    }

    pub(super) fn is_settled(&self, vertex: usize) -> bool {
        self.settled[vertex]
    }

    /// Pairs the two for good if a perfect matching stays perfect, and says whether it did.
    pub(super) fn settle(&mut self, one: usize, two: usize) -> bool {
        let (Some(jilted), Some(other)) = (self.mates[one], self.mates[two]) else { return false };
        if !self.edges[one][two] || self.settled[one] || self.settled[two] {
            return false;
        }
        let mut trial = self.clone();
        (trial.mates[jilted], trial.mates[other]) = (None, None);
        (trial.mates[one], trial.mates[two]) = (Some(two), Some(one));
        (trial.settled[one], trial.settled[two]) = (true, true);
        let is_possible = jilted == two || trial.augment(jilted);
        if is_possible {
            *self = trial;
        }
        is_possible
    }

    /// Looks for an alternating path from the single vertex `root` to another, and flips it.
    fn augment(&mut self, root: usize) -> bool {
        let size = self.edges.len();
        let mut tree = Tree {
            parents: vec![None; size],
            bases: (0..size).collect(),
            outer: vec![false; size],
            queue: VecDeque::new(),
        };
        tree.reach(root);
        while let Some(from) = tree.queue.pop_front() {
            for to in 0..size {
                let is_usable = self.edges[from][to] && !self.settled[to];
                if !is_usable || tree.bases[from] == tree.bases[to] {
                    continue;
                }
                if tree.outer[to] {
                    tree.contract(&self.mates, from, to);
                } else if tree.parents[to].is_none() {
                    tree.parents[to] = Some(from);
                    let Some(mate) = self.mates[to] else {
                        self.flip(&tree, to);
                        return true;
                    };
                    tree.reach(mate);
                }
            }
        }
        false
    }

    fn flip(&mut self, tree: &Tree, end: usize) {
        let mut next = Some(end);
        while let Some(vertex) = next
            && let Some(parent) = tree.parents[vertex]
        {
            next = self.mates[parent].replace(vertex);
            self.mates[vertex] = Some(parent);
        }
    }
}

/// The alternating tree of one search.
struct Tree {
    parents: Vec<Option<usize>>,
    /// The base of the blossom that each vertex is in, or the vertex itself.
    bases: Vec<usize>,
    /// The vertices at an even distance from the root.
    outer: Vec<bool>,
    queue: VecDeque<usize>,
}

impl Tree {
    fn reach(&mut self, vertex: usize) {
        if !std::mem::replace(&mut self.outer[vertex], true) {
            self.queue.push_back(vertex);
        }
    }

    /// The bases from `vertex` up to the root.
    fn ancestors(&self, mates: &[Option<usize>], vertex: usize) -> Vec<usize> {
        let above = |&base: &usize| Some(self.bases[self.parents[mates[base]?]?]);
        std::iter::successors(Some(self.bases[vertex]), above).collect()
    }

    /// Shrinks the odd cycle that the edge between two outer vertices closes.
    fn contract(&mut self, mates: &[Option<usize>], one: usize, two: usize) {
        let above_one = self.ancestors(mates, one);
        let common = self.ancestors(mates, two).into_iter().find(|it| above_one.contains(it));
        let base = common.expect("both lead to the root");
        let mut in_blossom = vec![false; mates.len()];
        for (mut vertex, mut child) in [(one, two), (two, one)] {
            while self.bases[vertex] != base {
                let mate = mates[vertex].expect("only the root is single");
                (in_blossom[self.bases[vertex]], in_blossom[self.bases[mate]]) = (true, true);
                self.parents[vertex] = Some(child);
                (vertex, child) = (self.parents[mate].expect("the mate is in the tree"), mate);
            }
        }
        for vertex in 0..mates.len() {
            if in_blossom[self.bases[vertex]] {
                self.bases[vertex] = base;
                self.reach(vertex);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::StdRng};

    use super::*;

    fn most_pairs(edges: &[Vec<bool>], free: &[usize]) -> usize {
        let [first, rest @ ..] = free else { return 0 };
        let with = |mate: &usize| {
            let others: Vec<_> = rest.iter().copied().filter(|it| it != mate).collect();
            1 + most_pairs(edges, &others)
        };
        rest.iter()
            .filter(|&&it| edges[*first][it])
            .map(with)
            .fold(most_pairs(edges, rest), usize::max)
    }

    #[test]
    fn it_agrees_with_trying_every_matching() {
        let mut random = StdRng::seed_from_u64(17);
        for _ in 0..1500 {
            let (size, density) = (random.random_range(2..=10), random.random_range(0.1..0.6));
            let mut edges = vec![vec![false; size]; size];
            for (one, two) in (0..size).flat_map(|one| (0..one).map(move |two| (one, two))) {
                let is_edge = random.random_bool(density);
                (edges[one][two], edges[two][one]) = (is_edge, is_edge);
            }
            let (mut matching, all) = (Matching::maximum(&edges), Vec::from_iter(0..size));
            assert_eq!(matching.pairs().count(), most_pairs(&edges, &all));
            if matching.is_perfect() {
                let is_possible = edges[0][1] && most_pairs(&edges, &all[2..]) == size / 2 - 1;
                assert_eq!(matching.settle(0, 1), is_possible);
                assert!(matching.is_perfect());
            }
            assert!(matching.pairs().all(|[one, two]| edges[one][two]));
        }
    }
}
