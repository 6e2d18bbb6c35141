//! Finding the place of an incoming game in the Library, so that none is lost or listed twice.
//!
//! A game never takes the place of a different one with the same id. It tries ids that follow from
//! its content instead, where it is found again when it comes a second time.

use inarow_records::GameId;
use inarow_rules::Game;

use crate::{context::Context, entry::Entry, error::Ready, store::Loaded};

/// Where the whole folder is unreadable, every id fails. After this many a random one is taken.
const MOST_UNREADABLE: usize = 3;

enum Place<T> {
    Held(Box<Entry>, T),
    Free(GameId),
}

/// Tries the ids of `incoming` in turn, until one is free or `recognise` knows the game under it.
fn find<T>(
    cx: &mut Context,
    incoming: &Entry,
    recognise: impl Fn(&Entry) -> Option<T>,
) -> Ready<Place<T>> {
    let (mut id, mut unreadable) = (incoming.id, 0);
    while unreadable < MOST_UNREADABLE {
        match cx.games().get(id)? {
            Loaded::Absent => return Ok(Place::Free(id)),
            Loaded::Unreadable => unreadable += 1,
            Loaded::Found(held) => {
                if let Some(relation) = recognise(&held).filter(|_| held.is_listed()) {
                    return Ok(Place::Held(Box::new(held), relation));
                }
            }
        }
        id = incoming.id_beside(id);
    }
    Ok(Place::Free(cx.new_id()))
}

/// Puts a game from a file first in the Library, which may have it already. Gives its entry.
pub(super) fn open(cx: &mut Context, incoming: &Entry) -> Ready<Entry> {
    let id = match find(cx, incoming, |held| (held.game() == incoming.game()).then_some(()))? {
        Place::Held(mut held, ()) => {
            held.reopened = cx.games().next_order();
            cx.games().put(&held);
            return Ok(*held);
        }
        Place::Free(id) => id,
    };
    let mut entry = Entry { id, ..incoming.clone() };
    cx.games().make_newest(&mut entry);
    if entry.updated == 0 {
        entry.updated = cx.now.date;
    }
    if entry.is_listed() {
        cx.games().put(&entry);
    }
    Ok(entry)
}

enum Stage {
    /// The Library's game is the backup's, or has gone on from it.
    Same,
    /// The backup's has gone on from the Library's.
    Earlier,
}

pub(super) enum Restored {
    Added,
    /// With the Library's game, if the backup showed it to be the player's own.
    Known(Option<Box<Entry>>),
}

/// Adds a game from a backup. Of two stages of one game it keeps the later, but it never changes
/// the moves of the game `in_play`.
pub(super) fn restore(
    cx: &mut Context,
    incoming: &Entry,
    in_play: Option<GameId>,
) -> Ready<Restored> {
    let mut entry = match find(cx, incoming, |held| stage(held, incoming, in_play))? {
        Place::Free(_) if !incoming.is_listed() => return Ok(Restored::Known(None)),
        Place::Free(id) => Entry { id, ..incoming.clone() },
        Place::Held(held, Stage::Same) => {
            let claimed = (incoming.own.any() && !held.own.any()).then(|| {
                Box::new(Entry { own: incoming.own, replayed: incoming.replayed, ..*held })
            });
            claimed.iter().for_each(|entry| cx.games().put(entry));
            return Ok(Restored::Known(claimed));
        }
        Place::Held(held, Stage::Earlier) => catch_up(cx, &held, incoming)?,
    };
    if entry.updated == 0 {
        entry.updated = cx.now.date;
        cx.games().make_newest(&mut entry);
    }
    cx.games().put(&entry);
    Ok(Restored::Added)
}

fn stage(held: &Entry, incoming: &Entry, in_play: Option<GameId>) -> Option<Stage> {
    if held.saved || incoming.saved {
        return (held.game() == incoming.game()).then_some(Stage::Same);
    }
    let (ours, theirs) = (held.redone(), incoming.redone());
    let was_added_beside = held.id != incoming.id;
    let has_branched = incoming.holds(&ours) && incoming.order > held.order;
    if leads_to(&theirs, &ours) {
        Some(Stage::Same)
    } else if (leads_to(&ours, &theirs) || has_branched) && in_play != Some(held.id) {
        Some(Stage::Earlier)
    } else {
        let went_on_from_there = was_added_beside || leads_to(incoming.game(), &ours);
        let is_same = held.game() == incoming.game() || (went_on_from_there && held.holds(&theirs));
        is_same.then_some(Stage::Same)
    }
}

/// `incoming` in the place of `held`, with all its lines. A result that it leaves behind stays as
/// a game of its own, as it does in play.
fn catch_up(cx: &mut Context, held: &Entry, incoming: &Entry) -> Ready<Entry> {
    let mut entry = Entry { id: held.id, ..incoming.clone() };
    entry.add_lines_of(held);
    if entry.title.is_empty() {
        entry.title.clone_from(&held.title);
    }
    if let Some(finished) = held.finished_line() {
        if matches!(cx.games().get(finished.id)?, Loaded::Absent) {
            cx.games().put(&finished);
        }
        entry.replayed = true;
    }
    Ok(entry)
}

fn leads_to(earlier: &Game, later: &Game) -> bool {
    earlier == later || *earlier == later.rewound(earlier.actions().len())
}
