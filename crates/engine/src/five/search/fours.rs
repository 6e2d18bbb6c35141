//! The search for a win by continuous fours, which ends every line.

use super::Searcher;
use crate::five::{
    pattern::Force,
    point::PointSet,
    score::{self, INFINITE, Score},
    tactics::Tactics,
};

/// Longer wins are left to the main search, which reaches them a few fours at a time.
const MOST_FOURS: u32 = 10;

impl Searcher<'_> {
    /// A proved win by fours for the side to move, in a position that is [`Tactics::Open`].
    pub(super) fn win_by_fours(&mut self) -> Option<Score> {
        let turn = self.board.turn();
        if !self.board.has_at_least(turn, Force::FourPlus) && !self.board.has_fouls(turn.other()) {
            return None;
        }
        self.try_fours(self.board.fours(turn), MOST_FOURS)
    }

    fn try_fours(&mut self, fours: PointSet, left: u32) -> Option<Score> {
        let turn = self.board.turn();
        // A four that builds nothing else is of use only if its block may be forbidden.
        let least = if self.board.has_fouls(turn.other()) { Force::Four } else { Force::FourPlus };
        for force in [Force::FourThree, Force::FourPlus, Force::Four] {
            if force < least || self.board.count(turn, force) == 0 {
                continue;
            }
            for point in fours {
                if self.board.pattern(point, turn).force() != force || !self.board.is_allowed(point)
                {
                    continue;
                }
                self.board.play(point);
                let win = self.after_four(point.star(), left - 1, force >= Force::FourPlus);
                self.board.undo();
                if win.is_some() || self.counter.is_spent() {
                    return win;
                }
            }
        }
        None
    }

    /// Only fours within `star`, the lines of the last one, carry the attack on.
    fn after_four(&mut self, star: &PointSet, left: u32, builds: bool) -> Option<Score> {
        let ply = self.board.ply();
        let blocks = match self.board.tactics() {
            Tactics::Loss => return Some(score::win_at(ply + 2)),
            Tactics::Block(blocks) if builds && !self.counter.tick() => blocks,
            _ => return None,
        };
        blocks.iter().try_fold(INFINITE, |slowest, block| {
            self.board.play(block);
            let win = self.after_block(star, left);
            self.board.undo();
            Some(slowest.min(win?))
        })
    }

    fn after_block(&mut self, star: &PointSet, left: u32) -> Option<Score> {
        let fours = self.board.fours(self.board.turn());
        match self.board.tactics() {
            Tactics::Win(_, plies) => Some(score::win_at(self.board.ply() + plies)),
            Tactics::Open if left > 0 => self.try_fours(fours & *star, left),
            Tactics::Block(blocks) if left > 0 => {
                blocks.iter().filter(|&point| fours.contains(point)).find_map(|point| {
                    self.board.play(point);
                    let win = self.after_four(&(*star | *point.star()), left - 1, true);
                    self.board.undo();
                    win
                })
            }
            _ => None,
        }
    }
}
