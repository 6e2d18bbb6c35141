//! What the player does in a game by message, other than moving.

use inarow_records::{GameId, Pairing, Player, PlayerKind};
use inarow_rules::{Ending, Game, Outcome, Seat, Start};

use crate::{
    context::Context,
    entry::{Correspondence, Entry, MessageStage, ids_of, steps},
    error::{AppError, Checked, Done, Ready},
    name::checked_name,
    store::Loaded,
};

/// `names` are the player's and the friend's.
pub(crate) fn invite(cx: &mut Context, start: Start, names: &[String; 2]) -> Checked<Entry> {
    let game = Game::from_start(start).map_err(AppError::Setup)?;
    let names = [checked_name(&names[0])?, checked_name(&names[1])?];
    let [_, _, invitation @ ..] = cx.new_seed().to_be_bytes();
    Ok(begin(cx, game, Pairing::new(invitation), Seat::One, names))
}

/// The next game between the same two, with the other starter. Both devices give it the same
/// pairing, so there is one rematch even if both players ask for it.
pub(crate) fn rematch(cx: &mut Context, entry: &Entry) -> Done<Entry> {
    let (Correspondence { mut pairing, .. }, seat) = require(entry)?;
    entry.game().outcome().ok_or(AppError::GameNotOver)?;
    entry.check_own_turn()?;
    pairing.round = pairing.round.saturating_add(1);
    let [id, _] = ids_of(pairing, seat);
    if let Some(begun) = held(cx, id)? {
        return Ok(begun);
    }
    make_room(cx, id)?;
    let start = entry.game().start();
    let game = Game::from_start(Start { starter: start.starter.other(), ..start.clone() });
    let names = entry.players.clone().map(|player| player.name);
    let next = begin(cx, game.map_err(AppError::Setup)?, pairing, seat, names);
    Ok(Entry { score: entry.score.with(entry.game()), ..next })
}

/// Undoes an action that has not been sent. It leaves no trace, and is not counted as an undo.
pub(crate) fn take_back(entry: &Entry) -> Checked<Entry> {
    entry.check_take_back().ok_or(AppError::NotByMessage)??;
    let mut entry = entry.clone();
    entry.set_line(entry.game().rewound(entry.tree.depth() - 1));
    Ok(entry)
}

pub(crate) fn resign(cx: &mut Context, entry: &Entry) -> Checked<Entry> {
    let (message, seat) = require(entry)?;
    message.pairing.guest.ok_or(AppError::NotAnswered)?;
    let mut entry = entry.clone();
    concede(&mut entry, seat)?;
    cx.games().update(&mut entry);
    Ok(entry)
}

/// Notes that the link has left the app, so that its move can no longer be taken back.
pub(crate) fn mark_sent(entry: &Entry) -> Checked<Entry> {
    require(entry)?;
    let mut entry = entry.clone();
    if entry.message_stage() == Some(MessageStage::Send) {
        note_exchange(&mut entry);
    }
    Ok(entry)
}

/// Gives the player a name, which the friend sees with the next link.
pub(crate) fn set_name(entry: &Entry, name: &str) -> Checked<Entry> {
    let (_, seat) = require(entry)?;
    let mut entry = entry.clone();
    entry.players[seat.index()].name = checked_name(name)?;
    Ok(entry)
}

fn require(entry: &Entry) -> Checked<(Correspondence, Seat)> {
    entry.by_message().ok_or(AppError::NotByMessage)
}

/// A game by message with the player in `own`. It is not stored yet.
pub(super) fn begin(
    cx: &mut Context,
    game: Game,
    pairing: Pairing,
    own: Seat,
    names: [String; 2],
) -> Entry {
    let players = Seat::BOTH.map(|seat| Player {
        name: names[seat.index()].clone(),
        kind: if seat == own { PlayerKind::Person } else { PlayerKind::Remote },
    });
    let mut entry = Entry::new(ids_of(pairing, own)[0], game, players, cx.now.date);
    entry.message = Some(Correspondence { pairing, exchanged: None });
    cx.games().make_newest(&mut entry);
    entry
}

pub(super) fn concede(entry: &mut Entry, loser: Seat) -> Checked {
    let mut game = entry.game().clone();
    game.declare(Outcome::win(game.color_of(loser.other()), Ending::Resignation))?;
    entry.set_line(game);
    Ok(())
}

/// Notes that both players have all of the game.
pub(super) fn note_exchange(entry: &mut Entry) {
    let steps = steps(entry.game());
    entry.message.iter_mut().for_each(|message| message.exchanged = Some(steps));
}

/// Makes an invitation the game with `guest`, unless it has one.
pub(super) fn pair(entry: &mut Entry, guest: Option<[u8; 3]>) {
    entry.message.iter_mut().for_each(|it| it.pairing.guest = it.pairing.guest.or(guest));
}

/// The game by message that has `id`.
pub(super) fn held(cx: &mut Context, id: GameId) -> Done<Option<Entry>> {
    match cx.games().get(id)? {
        Loaded::Found(entry) => Ok(entry.by_message().is_some().then_some(entry)),
        Loaded::Absent => Ok(None),
        Loaded::Unreadable => Err(AppError::LinkGameUnreadable.into()),
    }
}

/// Moves an ordinary game away from `id`. One that was exported and opened again may have it.
pub(super) fn make_room(cx: &mut Context, id: GameId) -> Ready {
    if let Some(other) = cx.games().get(id)?.found() {
        cx.games().put(&Entry { id: other.id_beside(id), ..other });
    }
    Ok(())
}
