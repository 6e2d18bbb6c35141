//! A room's game: its history, its clock, and the form in which it is stored.

use inarow_online::{Features, OnlineError, OnlineGame, RoomGame, RoomOptions, TimeControl};
use inarow_rules::{Action, Clock, Ending, Game, GameTree, GameView, Outcome, Seat, Start};
use serde::{Deserialize, Serialize, Serializer};
use uuid::Uuid;

use crate::now::Now;

/// The most plies that a game's tree keeps after a takeback. Beyond that, it forgets the lines
/// that were taken back.
const TREE_PLIES: usize = 1000;
/// Taking increments back leaves a player at least so many milliseconds, if they had them.
const LAST_SECOND: u32 = 1000;

/// The game stands at the tree's cursor. Lines that were taken back are neither sent nor stored.
#[derive(Deserialize)]
#[serde(try_from = "StoredGame")]
pub(crate) struct RefereedGame {
    id: Uuid,
    /// By seat.
    names: [String; 2],
    created: u64,
    updated: u64,
    takebacks: u32,
    tree: GameTree,
    /// It stands until [`Self::start_clock`] or the first action.
    clock: Option<Clock>,
    /// The uptime of the last change.
    turn_began: u64,
}

impl RefereedGame {
    /// `options` must have been checked.
    pub(crate) fn new(options: &RoomOptions, names: [String; 2], starter: Seat, now: Now) -> Self {
        let start = Start { opening: options.opening, starter, ..Start::new(options.variant) };
        Self {
            id: Uuid::new_v4(),
            names,
            created: now.date,
            updated: now.date,
            takebacks: 0,
            tree: Game::from_start(start).expect("the options were checked").into(),
            clock: options.clock.map(|TimeControl { initial, increment }| {
                Clock::new([initial * 1000; 2], increment * 1000)
            }),
            turn_began: now.uptime,
        }
    }

    pub(crate) fn record(&self) -> OnlineGame {
        let Start { variant, opening, starter, .. } = *self.tree.start();
        OnlineGame {
            id: self.id,
            names: self.names.clone(),
            created: self.created,
            updated: self.updated,
            variant,
            opening,
            starter,
            actions: self.tree.game().actions().to_vec(),
            times: self.times().map(Option::unwrap_or_default).collect(),
            takebacks: self.takebacks,
            outcome: self.tree.game().outcome(),
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.tree.game()
    }

    pub(crate) fn starter(&self) -> Seat {
        self.tree.start().starter
    }

    pub(crate) fn is_live(&self) -> bool {
        self.tree.game().outcome().is_none()
    }

    /// What a client must know to read it.
    pub(crate) fn needs(&self) -> Features {
        Features::of_game(self.tree.game())
    }

    /// Whether `seat` is to act, and is not left with only a pass.
    pub(crate) fn has_legal_move(&self, seat: Seat) -> bool {
        self.tree.game().seat_to_act() == Some(seat) && !self.tree.game().must_pass()
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        let game = self.tree.game();
        Some(game.seat_of(game.outcome()?.winner?))
    }

    /// Whose clock is running.
    pub(crate) fn running(&self) -> Option<Seat> {
        self.clock?.running()
    }

    pub(crate) fn flagged(&self, now: Now) -> Option<Seat> {
        self.clock?.flagged(now.uptime)
    }

    /// Does nothing to a clock that is running, or a game that is over.
    pub(crate) fn start_clock(&mut self, now: Now) {
        if let (Some(clock), Some(seat)) = (&mut self.clock, self.tree.game().seat_to_act())
            && clock.running().is_none()
        {
            clock.start(seat, now.uptime);
            self.turn_began = now.uptime;
        }
    }

    /// A game whose flag has fallen must have been ended first.
    pub(crate) fn play(&mut self, seat: Seat, action: Action, now: Now) -> Result<(), OnlineError> {
        if self.tree.game().seat_to_act() != Some(seat) {
            return Err(OnlineError::NotYourTurn);
        }
        self.tree.play(action).map_err(|reason| OnlineError::IllegalMove { reason })?;
        let spent = now.uptime.saturating_sub(self.turn_began);
        self.tree.set_time(Some(spent.try_into().unwrap_or(u32::MAX)));
        if let Some(clock) = &mut self.clock {
            clock.press(seat, self.tree.game().seat_to_act(), now.uptime);
        }
        self.touch(now);
        Ok(())
    }

    /// Whether the game is over and both players acted in it. The number of actions cannot tell,
    /// since an opening's starter may make several alone.
    pub(crate) fn counts(&self) -> bool {
        !self.is_live() && Seat::BOTH.into_iter().all(|seat| self.before_last_of(seat).is_some())
    }

    /// How many actions came before the last one of `seat`.
    pub(crate) fn before_last_of(&self, seat: Seat) -> Option<usize> {
        self.tree.game().plies().rposition(|ply| ply.seat == seat)
    }

    /// Goes back to the first `kept` actions. Time that was spent stays spent, and the increments
    /// that the others earned are taken back with them.
    pub(crate) fn take_back(&mut self, kept: usize, now: Now) {
        if let Some(clock) = &mut self.clock {
            let game = self.tree.game();
            let actors = game.plies().skip(kept).map(|ply| ply.seat).chain(game.seat_to_act());
            let mut left = clock.left(now.uptime);
            for turn in actors.collect::<Vec<_>>().windows(2).filter(|turn| turn[0] != turn[1]) {
                let left = &mut left[turn[0].index()];
                *left = left.saturating_sub(clock.increment()).max(LAST_SECOND.min(*left));
            }
            *clock = Clock::new(left, clock.increment());
        }
        self.tree.go_to_depth(kept);
        if self.tree.ply_count() > TREE_PLIES {
            self.tree = GameTree::with_times(self.tree.game().clone(), self.times());
        }
        self.takebacks += 1;
        self.start_clock(now);
        self.touch(now);
    }

    /// Does nothing to a game that is over.
    pub(crate) fn end(&mut self, winner: Option<Seat>, ending: Ending, now: Now) {
        let winner = winner.map(|seat| self.tree.game().color_of(seat));
        if self.tree.declare(Outcome { winner, ending }).is_ok() {
            if let Some(clock) = &mut self.clock {
                clock.stop(now.uptime);
            }
            self.touch(now);
        }
    }

    pub(crate) fn view(&self, now: Now) -> RoomGame<GameView> {
        RoomGame {
            record: self.record(),
            view: self.tree.game().into(),
            clocks: self.clock.map(|clock| clock.left(now.uptime)),
            running: self.running(),
        }
    }

    /// The milliseconds spent on each action that stands.
    fn times(&self) -> impl Iterator<Item = Option<u32>> {
        self.tree.path(self.tree.cursor()).into_iter().map(|node| self.tree.time(node))
    }

    fn touch(&mut self, now: Now) {
        (self.turn_began, self.updated) = (now.uptime, now.date);
    }
}

/// Stored as JSON, so its fields are part of the database's schema.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    record: OnlineGame,
    clocks: Option<StoredClock>,
    turn_began: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredClock {
    /// By seat, as of `turn_began`.
    left: [u32; 2],
    increment: u32,
    /// Whether it is running although nobody has acted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    early: bool,
}

impl Serialize for RefereedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let turn_began = self.turn_began;
        let clocks = self.clock.map(|clock| StoredClock {
            left: clock.left(turn_began),
            increment: clock.increment(),
            early: clock.running().is_some() && self.tree.game().actions().is_empty(),
        });
        StoredGame { record: self.record(), clocks, turn_began }.serialize(serializer)
    }
}

impl TryFrom<StoredGame> for RefereedGame {
    type Error = &'static str;

    fn try_from(
        StoredGame { record, clocks, turn_began }: StoredGame,
    ) -> Result<Self, Self::Error> {
        let game = record.replay().ok_or("the game cannot be replayed")?;
        let OnlineGame { id, names, created, updated, takebacks, times, .. } = record;
        let early = clocks.as_ref().is_some_and(|stored| stored.early);
        let mut clock = clocks.map(|stored| Clock::new(stored.left, stored.increment));
        if let (Some(clock), Some(seat)) = (&mut clock, game.seat_to_act())
            && (early || !game.actions().is_empty() || takebacks > 0)
        {
            clock.start(seat, turn_began);
        }
        let tree = GameTree::with_times(game, times.into_iter().map(Some));
        Ok(Self { id, names, created, updated, takebacks, tree, clock, turn_began })
    }
}

#[cfg(test)]
mod tests {
    use inarow_rules::{Opening, RuleSet, Variant};

    use super::*;

    fn at(uptime: u64) -> Now {
        Now { uptime, date: 0 }
    }

    fn timed(opening: Opening) -> RefereedGame {
        let clock = Some(TimeControl { initial: 10, increment: 2 });
        let plain = RoomOptions::new(Variant::usual(RuleSet::Standard));
        RefereedGame::new(
            &RoomOptions { clock, opening, ..plain },
            Default::default(),
            Seat::One,
            at(0),
        )
    }

    fn play(game: &mut RefereedGame, seat: Seat, cell: &str, uptime: u64) {
        game.play(seat, Action::Place(cell.parse().unwrap()), at(uptime)).unwrap();
    }

    #[test]
    fn clocks_that_stand_start_with_the_first_move_and_fall_at_zero() {
        let mut game = timed(Opening::Free);
        assert_eq!(game.flagged(at(50_000)), None);
        play(&mut game, Seat::One, "h8", 50_000);
        play(&mut game, Seat::Two, "h9", 53_000);
        assert_eq!(game.view(at(54_000)).clocks, Some([11_000, 9000]));
        assert_eq!(game.record().times, [50_000, 3000]);
        assert_eq!(game.flagged(at(64_999)), None);
        assert_eq!(game.flagged(at(65_000)), Some(Seat::One));
        game.end(Some(Seat::Two), Ending::Time, at(65_000));
        assert_eq!(game.view(at(99_000)).clocks, Some([0, 9000]));
    }

    #[test]
    fn a_takeback_returns_no_time() {
        let mut game = timed(Opening::Free);
        play(&mut game, Seat::One, "h8", 0);
        game.take_back(0, at(4000));
        assert_eq!(game.view(at(5000)).clocks, Some([9000, 6000]));
    }

    #[test]
    fn takebacks_earn_no_increments() {
        let mut game = timed(Opening::Free);
        play(&mut game, Seat::One, "h8", 0);
        for _ in 0..50 {
            play(&mut game, Seat::Two, "h9", 0);
            play(&mut game, Seat::One, "h10", 0);
            game.take_back(1, at(0));
        }
        assert_eq!(game.view(at(0)).clocks, Some([12_000, 10_000]));

        let mut game = timed(Opening::Swap2);
        ["h8", "h9", "h10"].iter().for_each(|cell| play(&mut game, Seat::One, cell, 0));
        game.take_back(2, at(0));
        game.take_back(1, at(0));
        assert_eq!(game.view(at(0)).clocks, Some([10_000, 10_000]));
    }

    #[test]
    fn a_takeback_makes_no_flag_fall() {
        let mut game = timed(Opening::Free);
        play(&mut game, Seat::One, "h8", 0);
        play(&mut game, Seat::Two, "h9", 0);
        game.take_back(0, at(10_500));
        assert_eq!(game.view(at(10_500)).clocks, Some([1000, 10_000]));
    }

    #[test]
    fn three_opening_stones_earn_one_increment() {
        let mut game = timed(Opening::Swap2);
        ["h8", "h9", "h10"].iter().for_each(|cell| play(&mut game, Seat::One, cell, 0));
        assert_eq!(game.view(at(0)).clocks, Some([12_000, 10_000]));
        assert_eq!(Seat::BOTH.map(|seat| game.before_last_of(seat)), [Some(2), None]);
    }

    #[test]
    fn the_record_holds_the_line_that_stands() {
        let mut game = timed(Opening::Free);
        play(&mut game, Seat::One, "h8", 100);
        play(&mut game, Seat::Two, "h9", 300);
        game.take_back(0, at(300));
        assert_eq!(game.record().actions, []);
        play(&mut game, Seat::One, "h8", 1000);
        game.end(Some(Seat::One), Ending::Resignation, at(1000));
        let record = game.record();
        assert_eq!((&record.times[..], record.takebacks), (&[700][..], 1));
        assert_eq!(record.replay().as_ref(), Some(game.tree.game()));
    }

    #[test]
    fn takebacks_cannot_grow_the_tree_without_bound() {
        let mut game = timed(Opening::Free);
        play(&mut game, Seat::One, "h8", 5);
        for second in Variant::usual(RuleSet::Standard).cells().take(25) {
            for third in Variant::usual(RuleSet::Standard).cells().skip(25).take(50) {
                play(&mut game, Seat::Two, &second.to_string(), 5);
                play(&mut game, Seat::One, &third.to_string(), 5);
                game.take_back(1, at(5));
                assert!(game.tree.ply_count() <= TREE_PLIES);
            }
        }
        assert_eq!(game.record().times, [5]);
    }

    #[test]
    fn it_is_stored_as_the_first_release_stored_it() {
        let stored = serde_json::json!({
            "record": {
                "id": "c5a89fa0-bccd-4dd5-b45a-91ffb03aaa1f", "names": ["Ada", "Bo"], "created": 1,
                "updated": 2, "variant": Variant::FOUR, "opening": "free", "starter": "two",
                "actions": ["d1", "d2"], "times": [7, 1], "takebacks": 3, "outcome": null,
            },
            "clocks": {"left": [604_999, 605_000], "increment": 5000},
            "turn_began": 69,
        });
        let game: RefereedGame = serde_json::from_value(stored.clone()).unwrap();
        assert_eq!(game.view(at(1069)).clocks, Some([604_999, 604_000]));
        assert_eq!(serde_json::to_value(&game).unwrap(), stored);
    }
}
