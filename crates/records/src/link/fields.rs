//! The fields of a code, between its version and its checksum.

use inarow_rules::{
    Action, Cell, Choice, Color, Ending, Game, Opening, Outcome, RuleSet, Seat, Start, Stone,
    Variant,
};

use super::{
    Envelope, Link, LinkError, Pairing,
    bits::{Bits, place_in},
};
use crate::{MAX_NAME_CHARS, tidy_name};

// A value's place in its list is its number in a code, so these lists only grow, at their ends.
const RULES: [RuleSet; 5] =
    [RuleSet::Four, RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju, RuleSet::Caro];
const OPENINGS: [Opening; 9] = [
    Opening::Free,
    Opening::Swap2,
    Opening::Rif,
    Opening::Yamaguchi,
    Opening::Soosyrv8,
    Opening::Taraguchi10,
    Opening::Pro,
    Opening::LongPro,
    Opening::Swap1,
];
const OTHER_ACTIONS: [Action; 5] = [
    Action::Pass,
    Action::Choose(Choice::TakeFirst),
    Action::Choose(Choice::TakeSecond),
    Action::Choose(Choice::AddTwo),
    Action::Choose(Choice::OfferTen),
];
/// The number after [`OTHER_ACTIONS`] names how many fifth moves there are, in this many more bits.
const FIFTHS_WIDTH: u32 = 5;
/// How many numbers after the cells' are kept for other actions.
const ROOM_FOR_OTHERS: usize = 31;

pub(super) fn write(link: &Link) -> Vec<u8> {
    let mut bits = Bits::default();
    write_start(&mut bits, link.game.start());
    bits.put_option(link.envelope.as_ref(), write_envelope);
    write_actions(&mut bits, &link.game);
    bits.into_bytes()
}

pub(super) fn read(bytes: Vec<u8>) -> Result<Link, LinkError> {
    let bits = &mut Bits::of(bytes);
    let mut game = Game::from_start(read_start(bits)?).or(Err(LinkError::LinkIllegal))?;
    let envelope = bits.take_option(read_envelope)?;
    let take = if envelope.is_some() { Game::play } else { Game::replay };
    for _ in 0..bits.take(10)? {
        let action = read_action(bits, &game)?;
        take(&mut game, action).or(Err(LinkError::LinkIllegal))?;
    }
    if bits.take_flag()? {
        let winner = game.color_of(envelope.as_ref().ok_or(LinkError::LinkIllegal)?.sender.other());
        game.declare(Outcome::win(winner, Ending::Resignation)).or(Err(LinkError::LinkIllegal))?;
    }
    game.settle_passes();
    if !bits.is_at_end() {
        return Err(LinkError::LinkDamaged);
    }
    let is_sound = envelope.as_ref().is_none_or(|envelope| is_turn(&game, envelope));
    is_sound.then_some(Link { game, envelope }).ok_or(LinkError::LinkIllegal)
}

/// Whether the sender could have sent `game`: it is not their turn, and a guest who has acted is
/// known.
fn is_turn(game: &Game, &Envelope { pairing, sender, .. }: &Envelope) -> bool {
    let is_invitation = || {
        (sender, pairing.round, game.outcome()) == (Seat::One, 0, None)
            && game.plies().all(|ply| ply.seat == Seat::One)
    };
    game.start().setup.is_empty()
        && game.seat_to_act() != Some(sender)
        && (pairing.guest.is_some() || is_invitation())
}

fn write_start(bits: &mut Bits, start: &Start) {
    let variant = start.variant;
    bits.put_listed(&RULES, variant.rules(), 5);
    bits.put_listed(&OPENINGS, start.opening, 5);
    bits.put(variant.width().into(), 5);
    bits.put(variant.height().into(), 5);
    bits.put_listed(&Seat::BOTH, start.starter, 1);
    bits.put_listed(&Color::BOTH, start.turn, 1);
    bits.put_option(Some(&start.setup).filter(|setup| !setup.is_empty()), |bits, setup| {
        bits.put(setup.len(), 10);
        for stone in setup {
            bits.put(number_of(stone.cell, variant), 10);
            bits.put_listed(&Color::BOTH, stone.color, 1);
        }
    });
}

fn read_start(bits: &mut Bits) -> Result<Start, LinkError> {
    let (rules, opening) = (bits.take_listed(&RULES, 5)?, bits.take_listed(&OPENINGS, 5)?);
    let variant = Variant::new(rules, bits.take(5)? as u8, bits.take(5)? as u8);
    let variant = variant.or(Err(LinkError::LinkIllegal))?;
    let (starter, turn) = (bits.take_listed(&Seat::BOTH, 1)?, bits.take_listed(&Color::BOTH, 1)?);
    let stone = |bits: &mut Bits| {
        let cell = variant.cells().nth(bits.take(10)?).ok_or(LinkError::LinkIllegal)?;
        Ok(Stone { cell, color: bits.take_listed(&Color::BOTH, 1)? })
    };
    let setup = bits.take_option(|bits| (0..bits.take(10)?).map(|_| stone(bits)).collect())?;
    Ok(Start { variant, opening, starter, setup: setup.unwrap_or_default(), turn })
}

fn write_envelope(bits: &mut Bits, Envelope { pairing, sender, names }: &Envelope) {
    bits.put_bytes(&pairing.invitation);
    bits.put_option(pairing.guest, |bits, guest| bits.put_bytes(&guest));
    bits.put_option(Some(pairing.round).filter(|&it| it > 0), |bits, it| bits.put(it.into(), 16));
    bits.put_listed(&Seat::BOTH, *sender, 1);
    for name in names {
        let name: String = name.chars().take(MAX_NAME_CHARS).collect();
        bits.put(name.len(), 9);
        bits.put_bytes(name.as_bytes());
    }
}

fn read_envelope(bits: &mut Bits) -> Result<Envelope, LinkError> {
    let (invitation, guest) = (bits.take_array()?, bits.take_option(Bits::take_array)?);
    let round = bits.take_option(|bits| bits.take(16))?.unwrap_or(0) as u16;
    let sender = bits.take_listed(&Seat::BOTH, 1)?;
    let mut name = || {
        let bytes = (0..bits.take(9)?).map(|_| Ok(bits.take(8)? as u8));
        let name = String::from_utf8(bytes.collect::<Result<_, LinkError>>()?).ok();
        let name = name.filter(|name| name.chars().count() <= MAX_NAME_CHARS);
        name.map(|name| tidy_name(&name)).ok_or(LinkError::LinkDamaged)
    };
    let names = [name()?, name()?];
    Ok(Envelope { pairing: Pairing { invitation, guest, round }, sender, names })
}

/// Its place in [`Variant::cells`].
fn number_of(cell: Cell, variant: Variant) -> usize {
    usize::from(cell.column()) * usize::from(variant.height()) + usize::from(cell.row())
}

/// How many bits an action takes. Where pieces fall, it is a column.
fn action_width(variant: Variant) -> u32 {
    let count = match variant.rules().has_gravity() {
        true => variant.width().into(),
        false => variant.area() + ROOM_FOR_OTHERS,
    };
    (count - 1).ilog2() + 1
}

fn write_actions(bits: &mut Bits, game: &Game) {
    let variant = game.variant();
    bits.put(game.actions().len(), 10);
    for &action in game.actions() {
        let number = match action {
            Action::Place(cell) if variant.rules().has_gravity() => cell.column().into(),
            Action::Place(cell) | Action::Choose(Choice::Offer(cell)) => number_of(cell, variant),
            Action::Choose(Choice::Fifths(_)) => variant.area() + OTHER_ACTIONS.len(),
            _ => variant.area() + place_in(&OTHER_ACTIONS, action),
        };
        bits.put(number, action_width(variant));
        if let Action::Choose(Choice::Fifths(count)) = action {
            bits.put(count.into(), FIFTHS_WIDTH);
        }
    }
    bits.put(game.outcome().is_some_and(|it| it.ending == Ending::Resignation).into(), 1);
}

fn read_action(bits: &mut Bits, game: &Game) -> Result<Action, LinkError> {
    let variant = game.variant();
    let number = bits.take(action_width(variant))?;
    if variant.rules().has_gravity() {
        let cell = game.position().landing(number as u8);
        return cell.map(Action::Place).or(Err(LinkError::LinkIllegal));
    }
    match variant.cells().nth(number) {
        Some(cell) => Ok(game.action_at(cell).unwrap_or(Action::Place(cell))),
        None if number == variant.area() + OTHER_ACTIONS.len() => {
            Ok(Action::Choose(Choice::Fifths(bits.take(FIFTHS_WIDTH)? as u8)))
        }
        None => OTHER_ACTIONS.get(number - variant.area()).copied().ok_or(LinkError::LinkNewer),
    }
}
