use inarow_rules::{Action, Game, Position, Variant};

use crate::{Analysis, Level, Limits, Player, Resources, five::FivePlayer, four::FourPlayer};

/// A player of both games. It keeps the tables of one game at a time.
pub struct Engine {
    resources: Resources,
    four: Option<FourPlayer>,
    five: Option<FivePlayer>,
}

impl Engine {
    pub fn new(resources: Resources) -> Self {
        Self { resources, four: None, five: None }
    }

    pub fn four(&mut self) -> &mut FourPlayer {
        self.five = None;
        self.four.get_or_insert_with(|| FourPlayer::new(self.resources))
    }

    pub fn five(&mut self) -> &mut FivePlayer {
        self.four = None;
        self.five.get_or_insert_with(|| FivePlayer::new(self.resources))
    }

    fn player(&mut self, variant: Variant) -> &mut dyn Player {
        if variant.rules().has_gravity() { self.four() } else { self.five() }
    }
}

impl Player for Engine {
    fn choose(&mut self, game: &Game, level: Level, seed: u64, limits: &Limits) -> Option<Action> {
        self.player(game.variant()).choose(game, level, seed, limits)
    }

    fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.player(position.variant()).analyse(position, limits, progress)
    }
}
