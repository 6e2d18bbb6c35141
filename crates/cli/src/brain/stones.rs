//! The board as the protocol gives it: stones that have owners rather than colours.

use anyhow::{Result, bail};
use inarow_rules::{Action, Cell, Color, Game, Start, Stone, Variant};

use crate::gomocup::Xy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Engine,
    Opponent,
}

#[derive(Clone)]
pub(super) struct Stones {
    side: u8,
    /// In the order given, which is usually the order played.
    list: Vec<(Cell, Owner)>,
}

impl Stones {
    pub(super) fn new(side: u8) -> Self {
        Self { side, list: Vec::new() }
    }

    pub(super) fn side(&self) -> u8 {
        self.side
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) fn add(&mut self, point: Xy, owner: Owner) -> Result<Cell> {
        let cell = point.cell(self.side)?;
        if self.list.iter().any(|&(taken, _)| taken == cell) {
            bail!("{point} is taken");
        }
        self.list.push((cell, owner));
        Ok(cell)
    }

    pub(super) fn remove(&mut self, point: Xy) -> Result<()> {
        let cell = point.cell(self.side)?;
        let Some(place) = self.list.iter().position(|&(taken, _)| taken == cell) else {
            bail!("there is no stone at {point}");
        };
        self.list.remove(place);
        Ok(())
    }

    /// The engine's colour when it is to move: Black unless the opponent has more stones.
    pub(super) fn engine_color(&self) -> Color {
        let own = self.list.iter().filter(|&&(_, owner)| owner == Owner::Engine).count();
        if 2 * own < self.list.len() { Color::Second } else { Color::First }
    }

    pub(super) fn colored(&self, engine: Color) -> Vec<Stone> {
        let color = |owner| if owner == Owner::Engine { engine } else { engine.other() };
        self.list.iter().map(|&(cell, owner)| Stone { cell, color: color(owner) }).collect()
    }

    /// The game with the engine to move.
    pub(super) fn game(&self, variant: Variant) -> Result<Game> {
        let turn = self.engine_color();
        let set_up = |count: usize| {
            let setup = self.colored(turn)[..count].to_vec();
            Game::from_start(Start { setup, turn, ..Start::new(variant) })
        };
        // The engine orders its moves better if it knows the last two.
        if let [earlier @ .., (own, Owner::Engine), (last, Owner::Opponent)] = self.list.as_slice()
            && let Ok(mut game) = set_up(earlier.len())
            && [own, last].into_iter().all(|&cell| game.play(Action::Place(cell)).is_ok())
        {
            return Ok(game);
        }
        Ok(set_up(self.list.len())?)
    }
}
