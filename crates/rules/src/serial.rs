//! How a position and a game are serialised. Each is played out again as it is read, so that
//! neither can hold what the rules do not allow.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Action, Color, Game, Outcome, Position, SetupError, Start, Stone, Variant};

#[derive(Serialize, Deserialize)]
struct PositionParts {
    variant: Variant,
    stones: Vec<Stone>,
    turn: Color,
    outcome: Option<Outcome>,
}

impl PositionParts {
    /// The position in which Black has just lost by playing one of the stones, if there is one.
    fn after_foul(&self) -> Option<Position> {
        self.stones.iter().filter(|stone| stone.color == Color::First).find_map(|last| {
            let others: Vec<_> = self.stones.iter().filter(|&it| it != last).copied().collect();
            let mut position = Position::from_stones(self.variant, &others, Color::First).ok()?;
            position.play_or_lose(last.cell).ok()?;
            (position.outcome() == self.outcome && position.turn() == self.turn).then_some(position)
        })
    }

    fn position(&self) -> Result<Option<Position>, SetupError> {
        let position = Position::from_stones(self.variant, &self.stones, self.turn)?;
        Ok(if position.outcome() == self.outcome { Some(position) } else { self.after_foul() })
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stones = self.board().stones().map(|(cell, color)| Stone { cell, color }).collect();
        let (variant, turn, outcome) = (self.variant(), self.turn(), self.outcome());
        PositionParts { variant, stones, turn, outcome }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let position =
            PositionParts::deserialize(deserializer)?.position().map_err(Error::custom)?;
        position.ok_or_else(|| Error::custom("the outcome does not follow from the stones"))
    }
}

#[derive(Serialize, Deserialize)]
struct GameParts {
    start: Start,
    actions: Vec<Action>,
    declared: Option<Outcome>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (start, actions) = (self.start().clone(), self.actions().to_vec());
        GameParts { start, actions, declared: self.declared() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameParts { start, actions, declared } = GameParts::deserialize(deserializer)?;
        let mut game = Self::from_start(start).map_err(Error::custom)?;
        actions.into_iter().try_for_each(|action| game.replay(action)).map_err(Error::custom)?;
        declared.into_iter().try_for_each(|end| game.declare(end)).map_err(Error::custom)?;
        Ok(game)
    }
}
