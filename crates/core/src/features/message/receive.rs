//! Finding the game that a friend's link belongs to, and taking in their turn.

use inarow_records::{Envelope, Link, Pairing};
use inarow_rules::{Game, Seat};

use super::{
    compare::{Relation, compare},
    turn::{begin, concede, held, make_room, note_exchange, pair},
};
use crate::{
    context::Context,
    entry::{Entry, ids_of},
    error::{AppError, Done},
    notice::LinkFinding,
};

pub(super) struct Received {
    /// What goes on the board.
    pub(super) entry: Entry,
    pub(super) news: Option<LinkFinding>,
    /// The number of a move that the link makes for the player, who is asked about it.
    pub(super) doubt: Option<usize>,
}

impl Received {
    fn new(entry: Entry, news: Option<LinkFinding>) -> Self {
        Self { entry, news, doubt: None }
    }
}

/// What a device has of a link's game, for one of the two seats.
enum Search {
    Found(Entry),
    /// A game that began with the same invitation, but is with another guest.
    OtherGuest(Entry),
    Nothing,
}

fn search(cx: &mut Context, pairing: Pairing, seat: Seat) -> Done<Search> {
    let [first, beside] = ids_of(pairing, seat);
    let (first, beside) = (held(cx, first), held(cx, beside));
    let is_other = |entry: &Entry| {
        let guest = entry.message.and_then(|it| it.pairing.guest);
        guest.zip(pairing.guest).is_some_and(|(ours, theirs)| ours != theirs)
    };
    Ok(match beside?.or(first?) {
        Some(entry) if is_other(&entry) => Search::OtherGuest(entry),
        Some(entry) => Search::Found(entry),
        None => Search::Nothing,
    })
}

/// With `is_trusted` the player has said that the link's moves for their seat are their own.
pub(super) fn receive(
    cx: &mut Context,
    link: &Link,
    name: &str,
    is_trusted: bool,
) -> Done<Received> {
    let envelope = link.envelope.as_ref().ok_or(AppError::NoLink)?;
    let (pairing, seat) = (envelope.pairing, envelope.sender.other());
    let (to_player, from_player) = (search(cx, pairing, seat), search(cx, pairing, seat.other()));
    match (to_player?, from_player?) {
        (Search::Found(entry), _) => merge(cx, entry, &link.game, envelope, is_trusted),
        (_, Search::Found(entry)) => {
            let is_old = link.game.actions().len() < entry.game().actions().len();
            Ok(Received::new(entry, Some(if is_old { LinkFinding::Old } else { LinkFinding::Own })))
        }
        (Search::OtherGuest(first), _) if seat == Seat::One => {
            let entry = invitation_of(cx, &first, pairing);
            let id = entry.id;
            let received = merge(cx, entry, &link.game, envelope, is_trusted)?;
            make_room(cx, id)?;
            Ok(Received { news: Some(LinkFinding::SecondAnswer), ..received })
        }
        (Search::Nothing, Search::Nothing) => join(cx, &link.game, envelope, name),
        _ => Err(AppError::LinkForAnother.into()),
    }
}

/// The invitation that `first` began with, as a game of its own for the guest in `pairing`.
fn invitation_of(cx: &mut Context, first: &Entry, pairing: Pairing) -> Entry {
    let sent = first.game().plies().take_while(|ply| ply.seat == Seat::One).count();
    let names = [first.players[0].name.clone(), String::new()];
    let mut entry = begin(cx, first.game().rewound(sent), pairing, Seat::One, names);
    entry.id = ids_of(pairing, Seat::One)[1];
    note_exchange(&mut entry);
    entry
}

fn merge(
    cx: &mut Context,
    mut entry: Entry,
    theirs: &Game,
    envelope: &Envelope,
    is_trusted: bool,
) -> Done<Received> {
    let (friend, unchanged) = (envelope.sender, |entry, news| Ok(Received::new(entry, Some(news))));
    match compare(entry.game(), theirs, friend.other()) {
        Relation::Same => return unchanged(entry, LinkFinding::Repeated),
        Relation::Older => return unchanged(entry, LinkFinding::Old),
        Relation::TooLate => return unchanged(entry, LinkFinding::Ended),
        Relation::Rewrites { number } => return Err(AppError::LinkRewrites { number }.into()),
        Relation::MovesForPlayer { number } if !is_trusted => {
            return Ok(Received { entry, news: None, doubt: Some(number) });
        }
        Relation::NextTurn | Relation::MovesForPlayer { .. } => entry.set_line(theirs.clone()),
        Relation::Resigned => concede(&mut entry, friend)?,
    }
    let name = &envelope.names[friend.index()];
    if !name.is_empty() {
        entry.players[friend.index()].name.clone_from(name);
    }
    pair(&mut entry, envelope.pairing.guest);
    note_exchange(&mut entry);
    entry.updated = cx.now.date;
    cx.games().make_newest(&mut entry);
    Ok(Received::new(entry, None))
}

/// Takes the seat that a link is for, in a game that this device does not have: an invitation, a
/// rematch, or a game that was deleted or played elsewhere.
fn join(cx: &mut Context, game: &Game, envelope: &Envelope, name: &str) -> Done<Received> {
    let (mut pairing, seat) = (envelope.pairing, envelope.sender.other());
    let before = round_before(cx, pairing, seat)?;
    let [id, _] = ids_of(pairing, seat);
    make_room(cx, id)?;
    let is_invitation = pairing.guest.is_none();
    let mut names = envelope.names.clone();
    if is_invitation {
        let [a, b, c, ..] = cx.new_seed().to_be_bytes();
        pairing.guest = Some([a, b, c]);
    }
    if !name.is_empty() && (is_invitation || names[seat.index()].is_empty()) {
        name.clone_into(&mut names[seat.index()]);
    }
    let is_rematch = before.is_some() && game.plies().all(|ply| ply.seat != seat);
    let mut entry = begin(cx, game.clone(), pairing, seat, names);
    entry.score = before.map(|it| it.score.with(it.game())).unwrap_or_default();
    note_exchange(&mut entry);
    Ok(Received::new(entry, (!is_invitation && !is_rematch).then_some(LinkFinding::Unknown)))
}

fn round_before(cx: &mut Context, mut pairing: Pairing, seat: Seat) -> Done<Option<Entry>> {
    let Some(round) = pairing.round.checked_sub(1) else { return Ok(None) };
    pairing.round = round;
    Ok(match search(cx, pairing, seat)? {
        Search::Found(entry) => Some(entry),
        Search::OtherGuest(_) | Search::Nothing => None,
    })
}
