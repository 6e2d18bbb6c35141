//! Walking an opening's table.

use super::{
    gomoku, renju,
    step::{Actor, Area, Demand, Step},
    swap2::{self, Swap2Step},
};
use crate::{
    Action, Board, Cell, Choice, Color, MoveError, Opening, Prompt, Seat, Task, Variant, Zone,
};

/// How far an opening that is still under way has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    opening: Opening,
    step: usize,
    /// The stones placed in this step.
    placed: u8,
    fifths: Option<u8>,
    offers: Vec<Cell>,
}

impl Progress {
    pub(crate) fn begin(opening: Opening) -> Option<Self> {
        Self { opening, step: 0, placed: 0, fifths: None, offers: Vec::new() }.at(0)
    }

    fn at(self, step: usize) -> Option<Self> {
        let fifths = match steps(self.opening).get(step)?.demand {
            Demand::Offer(Some(count)) => Some(count),
            _ => self.fifths,
        };
        Some(Self { step, placed: 0, fifths, ..self })
    }

    fn step(&self) -> &'static Step {
        &steps(self.opening)[self.step]
    }

    /// Who must act, if `first` holds the first colour.
    pub(crate) fn seat(&self, starter: Seat, first: Seat) -> Seat {
        match self.step().actor {
            Actor::Starter => starter,
            Actor::Opponent => starter.other(),
            Actor::Holder(Color::First) => first,
            Actor::Holder(Color::Second) => first.other(),
        }
    }

    pub(crate) fn task(&self) -> Task {
        match self.step().demand {
            Demand::Place(..) => Task::Place,
            Demand::Choose(_) => Task::Choose,
            Demand::Count(_) => Task::Count,
            Demand::Offer(_) => Task::Offer,
            Demand::Pick => Task::Pick,
        }
    }

    fn choices(&self) -> Vec<Choice> {
        match self.step().demand {
            Demand::Choose(choices) => choices.to_vec(),
            Demand::Count(most) => (1..=most).map(Choice::Fifths).collect(),
            Demand::Place(..) | Demand::Offer(_) | Demand::Pick => Vec::new(),
        }
    }

    fn stones_left(&self) -> u8 {
        match self.step().demand {
            Demand::Place(stones, _) => stones - self.placed,
            Demand::Pick => 1,
            Demand::Choose(_) | Demand::Count(_) | Demand::Offer(_) => 0,
        }
    }

    fn zone(&self, variant: Variant) -> Option<Zone> {
        match self.step().demand {
            Demand::Place(_, Area::Within(side)) => Some(Zone::central(variant, side, false)),
            Demand::Place(_, Area::Outside(side)) => Some(Zone::central(variant, side, true)),
            _ => None,
        }
    }

    /// Why no cell will do now.
    pub(crate) fn awaited_choice(&self) -> Option<MoveError> {
        match self.task() {
            Task::Choose => Some(MoveError::ChoiceExpected),
            Task::Count => Some(MoveError::CountExpected),
            Task::Place | Task::Offer | Task::Pick => None,
        }
    }

    /// Whether this step takes that kind of action at all.
    pub(crate) fn admits(&self, action: Action) -> Result<(), MoveError> {
        match (action, self.task()) {
            (Action::Choose(Choice::Offer(_)), Task::Offer) => Ok(()),
            (Action::Choose(choice), _) if self.choices().contains(&choice) => Ok(()),
            (Action::Choose(_), _) => Err(MoveError::ChoiceUnavailable),
            (Action::Place(_), Task::Place | Task::Pick) => Ok(()),
            (Action::Place(_), Task::Offer) => {
                let left = self.fifths.unwrap_or_default() - self.offers.len() as u8;
                Err(MoveError::OfferExpected { left })
            }
            _ => Err(self.awaited_choice().unwrap_or(MoveError::CannotPass)),
        }
    }

    /// Whether this step may use `cell`, which is free.
    pub(crate) fn check(&self, board: &Board, cell: Cell) -> Result<(), MoveError> {
        match (self.task(), self.offers.contains(&cell)) {
            (Task::Pick, false) => Err(MoveError::NotOffered { cell }),
            (Task::Offer, true) => Err(MoveError::AlreadyOffered { cell }),
            (Task::Offer, false) => {
                let twin = self.offers.iter().find(|&&offer| board.are_equivalent(offer, cell));
                twin.map_or(Ok(()), |&twin| Err(MoveError::EquivalentOffer { cell, twin }))
            }
            _ => self.zone(board.variant()).map_or(Ok(()), |zone| zone.check(cell)),
        }
    }

    /// What follows an action that was allowed, unless it ended the opening.
    pub(crate) fn after(mut self, action: Action) -> Option<Self> {
        match action {
            Action::Place(_) => self.placed += 1,
            Action::Choose(Choice::Fifths(count)) => self.fifths = Some(count),
            Action::Choose(Choice::Offer(cell)) => self.offers.push(cell),
            Action::Choose(_) | Action::Pass => {}
        }
        let goes_on = match self.task() {
            Task::Place => self.stones_left() > 0,
            Task::Offer => Some(self.offers.len() as u8) < self.fifths,
            Task::Choose | Task::Count | Task::Pick => false,
        };
        if goes_on {
            return Some(self);
        }
        let next = match self.step().branch {
            Some((choice, name)) if action == Action::Choose(choice) => {
                steps(self.opening).iter().position(|step| step.name == name)?
            }
            _ if self.step().is_last => return None,
            _ => self.step + 1,
        };
        self.at(next)
    }

    pub(crate) fn swap2_step(&self) -> Option<Swap2Step> {
        (self.opening == Opening::Swap2).then(|| Swap2Step::ALL[self.step])
    }

    pub(crate) fn prompt(&self, variant: Variant, seat: Seat) -> Prompt {
        Prompt {
            opening: self.opening,
            step: self.step().name.to_owned(),
            seat,
            stones: self.stones_left(),
            choices: self.choices(),
            task: self.task(),
            zone: self.zone(variant),
            fifths: self.fifths,
            offers: self.offers.clone(),
        }
    }
}

const fn steps(opening: Opening) -> &'static [Step] {
    match opening {
        Opening::Free => &[],
        Opening::Swap2 => &swap2::STEPS,
        Opening::Rif => renju::RIF,
        Opening::Yamaguchi => renju::YAMAGUCHI,
        Opening::Soosyrv8 => renju::SOOSYRV_8,
        Opening::Taraguchi10 => renju::TARAGUCHI_10,
        Opening::Pro => gomoku::PRO,
        Opening::LongPro => gomoku::LONG_PRO,
        Opening::Swap1 => gomoku::SWAP1,
    }
}
