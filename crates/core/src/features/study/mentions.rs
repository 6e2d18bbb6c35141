//! What the player's studies say of a position, however they reach it.

use std::collections::{BTreeMap, btree_map::Entry};

use inarow_records::{GameId, Study, StudyNode, Timestamp};
use inarow_rules::{Action, Stone};
use serde::Serialize;
use ts_rs::TS;

use super::{open::Open, shelf::Shelf};
use crate::{
    context::Context,
    error::{Halt, Ready, Waiting},
    lookup::{Fit, Lookup},
};

const MOST_MENTIONS: usize = 20;
const COMMENT_CHARS: usize = 200;
/// How many moves the other studies that are searched may have together, since all are in memory.
const MOST_NODES: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Mention {
    id: GameId,
    title: String,
    /// The moves that lead there, as that study has them.
    path: Vec<Action>,
    /// Its moves from there, turned to lie as the board does.
    next: Vec<Action>,
    /// The start of its comment.
    comment: String,
}

#[derive(Default)]
pub(super) struct Mentions {
    /// The other studies as they were at that date. One that cannot be read is `None`.
    trees: BTreeMap<GameId, (Timestamp, Option<Study>)>,
    /// The study and the revision that the rest is for.
    sought: Option<(GameId, u64)>,
    pub(super) found: Vec<Mention>,
    /// How many studies were too large or too damaged to be searched.
    pub(super) unsearched: usize,
}

impl Mentions {
    pub(super) fn forget_the_answer(&mut self) {
        self.sought = None;
    }

    pub(super) fn refresh(&mut self, cx: &mut Context, shelf: &Shelf, open: &Open) -> Ready {
        if self.sought == Some((open.id, open.revision())) {
            return Ok(());
        }
        (self.found, self.unsearched) = (Vec::new(), 0);
        let (mut others, mut room) = (shelf.listed(), MOST_NODES);
        others.retain(|(id, head)| *id != open.id && head.variant == open.study().variant());
        let all = others.len();
        others.retain(|(_, head)| room.checked_sub(head.size).map(|left| room = left).is_some());
        self.trees.retain(|id, (date, _)| shelf.get(*id).is_ok_and(|it| it.updated == *date));
        for &(id, head) in others.iter() {
            if let Entry::Vacant(place) = self.trees.entry(id) {
                let study = match head.load(&mut cx.store, id) {
                    Err(Halt::Waiting) => return Err(Waiting),
                    loaded => loaded.ok(),
                };
                place.insert((head.updated, study));
            }
        }
        self.trees.retain(|id, _| others.iter().any(|(other, _)| other == id));
        let readable = others.iter().filter_map(|&(id, head)| {
            Some((id, &head.title, self.trees.get(&id)?.1.as_ref()?, None))
        });
        let unsearched = all - readable.clone().count();
        let studies = [(open.id, &open.title, open.study(), Some(open.node()))].into_iter();
        let lookup = &Lookup::new(open.game().position());
        let found = studies.chain(readable).flat_map(|(id, title, study, shown)| {
            let elsewhere = reach(study, lookup).filter(move |&(node, _)| Some(node) != shown);
            elsewhere.filter_map(move |found| mention(id, title, study, lookup, found))
        });
        (self.found, self.unsearched) = (found.take(MOST_MENTIONS).collect(), unsearched);
        self.sought = Some((open.id, open.revision()));
        Ok(())
    }
}

/// The nodes that have the position. It enters only the lines that can lead there.
fn reach<'a>(study: &'a Study, lookup: &'a Lookup) -> impl Iterator<Item = (StudyNode, Fit)> + 'a {
    let setup =
        study.start().setup.iter().try_fold(lookup.start(), |fit, &it| lookup.after(fit, it));
    let mut waiting: Vec<_> = setup.map(|fit| (StudyNode::ROOT, 0, fit)).into_iter().collect();
    std::iter::from_fn(move || {
        loop {
            let (node, depth, fit) = waiting.pop()?;
            let color = study.turn_at_depth(depth);
            if lookup.is_reached(fit, color) {
                return Some((node, fit));
            }
            waiting.extend(study.children(node).filter_map(|child| {
                let fit = match study.action(child)?.cell() {
                    Some(cell) => lookup.after(fit, Stone { cell, color })?,
                    None => fit,
                };
                Some((child, depth + 1, fit))
            }));
        }
    })
}

/// `None` if the study says nothing there.
fn mention(
    id: GameId,
    title: &str,
    study: &Study,
    lookup: &Lookup,
    (node, fit): (StudyNode, Fit),
) -> Option<Mention> {
    let actions = study.children(node).filter_map(|child| study.action(child));
    let mut next = Vec::new();
    for action in actions.map(|action| lookup.orient(fit, action)(action)) {
        if !next.contains(&action) {
            next.push(action);
        }
    }
    let comment: String = study.annotation(node).comment.chars().take(COMMENT_CHARS).collect();
    (!next.is_empty() || !comment.is_empty()).then(|| Mention {
        id,
        title: title.to_owned(),
        path: study.actions_to(node),
        next,
        comment,
    })
}
