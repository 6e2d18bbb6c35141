//! An entry as its file and a backup hold it: the record of the line up to the cursor, and details.

use std::collections::{HashMap, VecDeque};

use inarow_engine::Level;
use inarow_records::{GameId, Record};
use inarow_rules::{Action, GameTree, NodeId, Outcome};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;

use super::{Correspondence, Credit, Entry, OwnSeats, Score, Timing};
use crate::stored::Stored;

/// The most plies that are stored beside the main line, which keeps a file within its limit.
const MOST_SIDE_PLIES: usize = 3000;
/// JavaScript holds whole numbers exactly up to twice this.
const HIGHEST_ORDER: u64 = 1 << 52;

const DAY_MS: u64 = 24 * 3_600_000;

/// All of an entry but its record and whether it is a named copy.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    copy_of: Option<GameId>,
    /// The main line beyond the cursor, from its end backwards.
    redo: Vec<StoredPly>,
    lines: Vec<SideLine>,
    score: Score,
    own: Option<OwnSeats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Correspondence>,
    credit: Credit,
    replayed: bool,
    next_level: Option<Level>,
    order: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reopened: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Timing>,
}

#[derive(Serialize, Deserialize)]
struct StoredPly {
    action: Action,
    time: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    declared: Option<Outcome>,
}

#[derive(Serialize, Deserialize)]
struct SideLine {
    /// The node that it starts from. The root is 0, and the plies of the main line and then of
    /// each side line count on from there.
    after: usize,
    plies: Vec<StoredPly>,
}

#[derive(Serialize, Deserialize)]
struct File<R> {
    game: R,
    saved: bool,
    #[serde(flatten)]
    details: Details,
}

impl Stored for Entry {
    /// Rises with the version of the record inside, so that a newer file never looks damaged.
    const VERSION: u64 = 1;
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        File { game: self.record(), saved: self.saved, details: self.details() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let File::<Value> { game, saved, details } = File::deserialize(deserializer)?;
        let record = Record::from_json(&game).map_err(D::Error::custom)?;
        Self::assemble(record, saved, details).ok_or_else(|| D::Error::custom("a line is illegal"))
    }
}

impl Entry {
    pub(crate) fn details(&self) -> Details {
        let Self { copy_of, score, own, credit, replayed, next_level, order, ref tree, .. } = *self;
        let mut redo = stored_plies(tree, tree.continuation(tree.cursor()));
        redo.reverse();
        let (lines, own, order) = (side_lines(tree), Some(own), Some(order));
        let reopened = Some(self.reopened).filter(|&it| it > 0);
        let message = self.message;
        Details {
            copy_of,
            redo,
            lines,
            score,
            own,
            message,
            credit,
            replayed,
            next_level,
            order,
            reopened,
            clock: self.timing,
        }
    }

    /// `None` if a line of `details` cannot be played.
    pub(crate) fn assemble(record: Record, saved: bool, details: Details) -> Option<Self> {
        let Details {
            copy_of,
            mut redo,
            lines,
            score,
            own,
            credit,
            replayed,
            next_level,
            order,
            ..
        } = details;
        let own = own.unwrap_or_else(|| own_seats_by_inference(&record));
        let order = order.unwrap_or(record.updated).min(HIGHEST_ORDER);
        let mut entry = Self {
            saved,
            copy_of,
            score,
            own,
            credit,
            replayed,
            next_level,
            order,
            message: details.message,
            timing: details.clock,
            reopened: details.reopened.unwrap_or_default().min(HIGHEST_ORDER),
            ..record.into()
        };
        if !redo.is_empty() || !lines.is_empty() {
            redo.reverse();
            grow(&mut entry.tree, redo, lines)?;
        }
        Some(entry)
    }
}

/// For a file that does not say whose its game is. A game that was played here has a time for each
/// move and was created at some odd millisecond. Other programs' formats give no date, or noon.
fn own_seats_by_inference(record: &Record) -> OwnSeats {
    let is_foreign = record.created == 0
        || record.created % DAY_MS == DAY_MS / 2
        || record.times.len() < record.game.actions().len();
    if is_foreign { OwnSeats::default() } else { OwnSeats::of_people(&record.players) }
}

fn stored_plies(tree: &GameTree, nodes: impl Iterator<Item = NodeId>) -> Vec<StoredPly> {
    let stored = |node| {
        let (time, declared) = (tree.time(node), tree.declared(node));
        Some(StoredPly { action: tree.ply(node)?.action, time, declared })
    };
    nodes.filter_map(stored).collect()
}

/// Those nearest to the main line come first, and are the last to be left out.
fn side_lines(tree: &GameTree) -> Vec<SideLine> {
    let main = std::iter::once(NodeId::ROOT).chain(tree.continuation(NodeId::ROOT));
    let mut unvisited: VecDeque<_> = main.collect();
    let mut numbers: HashMap<_, _> = unvisited.iter().copied().zip(0..).collect();
    let (mut lines, mut room) = (Vec::new(), MOST_SIDE_PLIES);
    while let Some(node) = unvisited.pop_front() {
        for &child in tree.children(node).iter().skip(1) {
            let line: Vec<_> = std::iter::once(child).chain(tree.continuation(child)).collect();
            let Some(left) = room.checked_sub(line.len()) else { continue };
            room = left;
            let plies = stored_plies(tree, line.iter().copied());
            lines.push(SideLine { after: numbers[&node], plies });
            numbers.extend(line.iter().copied().zip(numbers.len()..));
            unvisited.extend(line);
        }
    }
    lines
}

/// Adds the rest to a tree that holds only the line up to its cursor.
fn grow(tree: &mut GameTree, redo: Vec<StoredPly>, lines: Vec<SideLine>) -> Option<()> {
    if lines.iter().map(|line| line.plies.len().max(1)).sum::<usize>() > MOST_SIDE_PLIES {
        return None;
    }
    let cursor = tree.cursor();
    let mut nodes = [vec![NodeId::ROOT], tree.path(cursor)].concat();
    let mut ends = Vec::new();
    let main = SideLine { after: nodes.len() - 1, plies: redo };
    for SideLine { after, plies } in std::iter::once(main).chain(lines) {
        tree.go(*nodes.get(after)?);
        for StoredPly { action, time, declared } in plies {
            let node = match declared {
                Some(ending) => tree.replay_to_ending(action, ending),
                None => tree.replay(action),
            };
            nodes.push(node.ok()?);
            tree.set_time(time);
        }
        ends.push(tree.cursor());
    }
    // The line that is visited last takes precedence.
    ends.into_iter().rev().for_each(|end| tree.go(end));
    tree.go(cursor);
    Some(())
}
