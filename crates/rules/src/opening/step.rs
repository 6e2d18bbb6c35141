//! What the openings' tables are made of.

use crate::{Choice, Color};

pub(super) const COLOR: &[Choice] = &[Choice::TakeFirst, Choice::TakeSecond];

pub(super) const BLACK: Actor = Actor::Holder(Color::First);
pub(super) const WHITE: Actor = Actor::Holder(Color::Second);

pub(super) struct Step {
    pub(super) name: &'static str,
    pub(super) actor: Actor,
    pub(super) demand: Demand,
    /// Whether the opening ends here, though its table goes on.
    pub(super) is_last: bool,
    /// A choice that leads elsewhere, and the name of the step that it leads to.
    pub(super) branch: Option<(Choice, &'static str)>,
}

impl Step {
    pub(super) const fn new(name: &'static str, actor: Actor, demand: Demand) -> Self {
        Self { name, actor, demand, is_last: false, branch: None }
    }

    /// One stone.
    pub(super) const fn place(name: &'static str, actor: Actor, area: Area) -> Self {
        Self::new(name, actor, Demand::Place(1, area))
    }

    /// A chance to swap.
    pub(super) const fn swap(name: &'static str, actor: Actor) -> Self {
        Self::new(name, actor, Demand::Choose(COLOR))
    }

    pub(super) const fn last(self) -> Self {
        Self { is_last: true, ..self }
    }

    pub(super) const fn or(self, choice: Choice, step: &'static str) -> Self {
        Self { branch: Some((choice, step)), ..self }
    }
}

pub(super) enum Actor {
    Starter,
    Opponent,
    /// Whoever holds that colour by then.
    Holder(Color),
}

#[derive(Clone, Copy)]
pub(super) enum Demand {
    /// That many stones.
    Place(u8, Area),
    Choose(&'static [Choice]),
    /// A number of fifth moves, from 1 to this.
    Count(u8),
    /// That many fifth moves, or as many as were named.
    Offer(Option<u8>),
    Pick,
}

/// Where a stone may go, by the side of a central square.
#[derive(Clone, Copy)]
pub(super) enum Area {
    Anywhere,
    Within(u8),
    Outside(u8),
}
