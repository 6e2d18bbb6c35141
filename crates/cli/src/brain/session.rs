//! One conversation with a manager. A request that fails leaves the board as it was.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources, Stop, five};
use inarow_rules::{
    Action, Choice, Color, Game, MoveError, Opening, Position, RuleSet, Start, Variant,
};

use super::{
    request::ManagerRequest,
    settings::Settings,
    stones::{Owner, Stones},
};
use crate::gomocup::{self, Xy};

const ABOUT: &str = concat!("name=\"Inarow\", version=\"", env!("CARGO_PKG_VERSION"), "\"");
const NO_BOARD: &str = "there is no board yet: send START first";

pub(super) struct Session {
    settings: Settings,
    stones: Option<Stones>,
    player: Engine,
    resources: Resources,
    stop: Stop,
}

impl Session {
    pub(super) fn new(stop: Stop) -> Self {
        let settings = Settings::default();
        let resources = settings.resources();
        Self { settings, stones: None, player: Engine::new(resources), resources, stop }
    }

    /// The reply, if the request has one. Thinking time counts from when it was `received`.
    pub(super) fn answer(
        &mut self,
        request: ManagerRequest,
        received: Instant,
    ) -> Result<Option<String>> {
        Ok(Some(match request {
            ManagerRequest::Info { key, value } => {
                self.inform(&key, &value);
                return Ok(None);
            }
            ManagerRequest::About => ABOUT.to_owned(),
            ManagerRequest::Unknown(word) => format!("UNKNOWN there is no command {word}"),
            ManagerRequest::Start(side) => self.start(side)?,
            ManagerRequest::Restart => self.start(self.stones()?.side().into())?,
            ManagerRequest::Takeback(point) => {
                self.stones.as_mut().context(NO_BOARD)?.remove(point)?;
                "OK".to_owned()
            }
            ManagerRequest::Begin => {
                ensure!(
                    self.stones()?.is_empty(),
                    "BEGIN needs an empty board: send RESTART first"
                );
                self.play(self.stones()?.clone(), received)?
            }
            ManagerRequest::Turn(point) => self.play(self.after_opponent(point)?, received)?,
            ManagerRequest::Board(list) => {
                let mut stones = Stones::new(self.stones()?.side());
                list.into_iter()
                    .try_for_each(|(point, owner)| stones.add(point, owner).map(drop))?;
                self.play(stones, received)?
            }
            ManagerRequest::Swap2Board(points) => self.swap2(&points, received)?,
        }))
    }

    fn inform(&mut self, key: &str, value: &str) {
        let overlines_won = self.overlines_win();
        self.settings.set(key, value);
        if self.resources != self.settings.resources() || overlines_won != self.overlines_win() {
            self.resources = self.settings.resources();
            self.player = gomocup::engine(self.resources, self.overlines_win());
        }
        if key == "rule" {
            self.warm_up();
        }
    }

    fn overlines_win(&self) -> bool {
        self.settings.rule == gomocup::CARO_WITH_OVERLINES
    }

    fn start(&mut self, side: i64) -> Result<String> {
        let sides = RuleSet::Freestyle.sides();
        let Some(side) = u8::try_from(side).ok().filter(|side| sides.contains(side)) else {
            bail!("the board's side must be from {} to {}, not {side}", sides.start(), sides.end());
        };
        self.stones = Some(Stones::new(side));
        self.settings.reset_clock();
        self.warm_up();
        Ok("OK".to_owned())
    }

    /// Builds the pattern tables while no clock is running.
    fn warm_up(&mut self) {
        if let Ok(variant) = self.variant() {
            let limits = Limits::new(Budget::Nodes(1));
            five::prove(&Position::new(variant), 1, &limits);
            self.player.choose(&Game::new(variant), Level::MAX, 0, &limits);
        }
    }

    fn stones(&self) -> Result<&Stones> {
        self.stones.as_ref().context(NO_BOARD)
    }

    fn variant(&self) -> Result<Variant> {
        let side = self.stones()?.side();
        Ok(Variant::new(gomocup::rule_set(self.settings.rule)?, side, side)?)
    }

    fn after_opponent(&self, point: Xy) -> Result<Stones> {
        let mut stones = self.stones()?.clone();
        let cell = stones.add(point, Owner::Opponent)?;
        let color = stones.engine_color();
        let before =
            Position::from_stones(self.variant()?, &self.stones()?.colored(color), color.other())?;
        if let Some(forbidden) = before.forbidden_at(cell).filter(|_| color == Color::Second) {
            bail!("{point} is forbidden for Black: it makes {}", forbidden.foul);
        }
        Ok(stones)
    }

    fn play(&mut self, mut stones: Stones, received: Instant) -> Result<String> {
        let game = stones.game(self.variant()?)?;
        if self.overlines_win() && gomocup::overline(game.position()).is_some() {
            bail!(MoveError::GameOver);
        }
        let action =
            self.choose(&game, self.settings.move_time().saturating_sub(received.elapsed()))?;
        let cell = action.cell().context("every free point is forbidden for Black")?;
        let point = Xy::of(cell, stones.side());
        stones.add(point, Owner::Engine)?;
        self.stones = Some(stones);
        self.settings.charge(received.elapsed());
        Ok(point.to_string())
    }

    /// Takes every action that falls to the engine's seat before the opponent's next.
    fn swap2(&mut self, points: &[Xy], received: Instant) -> Result<String> {
        let side = self.stones()?.side();
        let mut game = swap2_game(self.variant()?, points)?;
        let seat = game.seat_to_act();
        while game.seat_to_act() == seat {
            let left = self.settings.move_time().saturating_sub(received.elapsed());
            // A choice of colour may be followed by a move, which needs time too.
            let is_choice = game.prompt().is_some_and(|prompt| !prompt.choices.is_empty());
            let action = self.choose(&game, if is_choice { left / 2 } else { left })?;
            game.play(action)?;
        }
        // Unless it chose White, the next TURN can only be White's move against the engine.
        let has_white = game.actions().contains(&Action::Choose(Choice::TakeSecond));
        let owners = [[Owner::Engine, Owner::Opponent], [Owner::Opponent, Owner::Engine]]
            [usize::from(has_white)];
        let all: Vec<_> = game.cells().map(|cell| Xy::of(cell, side)).collect();
        let mut stones = Stones::new(side);
        for (&point, owner) in all.iter().zip(owners.into_iter().cycle()) {
            stones.add(point, owner)?;
        }
        self.stones = Some(stones);
        self.settings.charge(received.elapsed());
        let added: Vec<_> = all[points.len()..].iter().map(Xy::to_string).collect();
        Ok(if added.is_empty() { "SWAP".to_owned() } else { added.join(" ") })
    }

    fn choose(&mut self, game: &Game, time: Duration) -> Result<Action> {
        let limits = Limits { budget: Budget::Time(time), stop: self.stop.clone() };
        Ok(self
            .player
            .choose(game, Level::MAX, rand::random(), &limits)
            .ok_or(MoveError::GameOver)?)
    }
}

fn swap2_game(variant: Variant, points: &[Xy]) -> Result<Game> {
    ensure!(
        matches!(points.len(), 0 | 3 | 5),
        "SWAP2BOARD takes 0, 3 or 5 stones, not {}",
        points.len()
    );
    let has_swap2 = variant.rules().descriptor().openings.contains(&Opening::Swap2);
    ensure!(has_swap2, "Swap2 is not played under Renju");
    let mut game = Game::from_start(Start { opening: Opening::Swap2, ..Start::new(variant) })?;
    for point in points {
        if game.prompt().is_some_and(|prompt| prompt.choices.contains(&Choice::AddTwo)) {
            game.play(Action::Choose(Choice::AddTwo))?;
        }
        let cell = point.cell(variant.width())?;
        ensure!(game.position().board().is_free(cell), "{point} is taken");
        game.play(Action::Place(cell))?;
    }
    Ok(game)
}
