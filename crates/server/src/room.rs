//! Two seats and what their players may ask for. No I/O: the time is always given.

use inarow_online::{
    Features, OfferKind, OnlineError, OnlineUser, Phrase, Presence, RoomCode, RoomExtras,
    RoomOffer, RoomOptions, RoomOrigin, RoomPlayer, RoomStarter, RoomState, RoomSummary,
};
use inarow_rules::{Action, Ending, GameView, MoveError, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    Limits,
    credentials::{self, Identity},
    game::RefereedGame,
    now::Now,
};

type Done = Result<(), OnlineError>;

#[derive(Serialize, Deserialize)]
pub(crate) struct Occupant {
    pub(crate) identity: Identity,
    user: OnlineUser,
    pub(crate) left: bool,
    /// When the grace began, if the player is cut off.
    #[serde(default)]
    away_since: Option<u64>,
    /// Those of the player's last connection to this seat.
    #[serde(default)]
    features: Features,
}

impl Occupant {
    /// `features` are those of the player's connection, if they have one.
    pub(crate) fn new(
        identity: Identity,
        user: OnlineUser,
        features: Option<Features>,
        now: Now,
    ) -> Self {
        let away_since = features.is_none().then_some(now.uptime);
        Self { identity, user, left: false, away_since, features: features.unwrap_or_default() }
    }

    pub(crate) fn is_present(&self) -> bool {
        !self.left && self.away_since.is_none()
    }

    fn presence(&self, grace: u64, now: Now) -> Presence {
        match self.away_since {
            _ if self.left => Presence::Left,
            None => Presence::Present,
            Some(since) => {
                let rest = (since + grace).saturating_sub(now.uptime);
                Presence::Reconnecting { grace: rest.try_into().unwrap_or(u32::MAX) }
            }
        }
    }
}

/// Stored as JSON, so its fields are part of the database's schema.
#[derive(Serialize, Deserialize)]
pub(crate) struct Room {
    pub(crate) code: RoomCode,
    pub(crate) options: RoomOptions,
    pub(crate) created: u64,
    /// By seat.
    pub(crate) occupants: Vec<Occupant>,
    step: u32,
    offer: Option<RoomOffer>,
    #[serde(rename = "table")]
    pub(crate) game: Option<RefereedGame>,
    /// The uptime since which no player has been present.
    vacant_since: Option<u64>,
    /// Offers that were turned down, and cannot be made again until the next step.
    #[serde(default)]
    declined: Vec<RoomOffer>,
    /// Its score leaves out the game that the room holds.
    #[serde(default)]
    extras: RoomExtras,
    /// Set if the host has asked to be paired.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seek: Option<Seek>,
    /// The tournament of which it is a board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tournament: Option<RoomCode>,
}

/// A wait for any opponent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Seek {
    pub(crate) rating: i32,
    /// The uptime at which it began.
    pub(crate) since: u64,
}

impl Room {
    pub(crate) fn new(code: RoomCode, options: RoomOptions, host: Occupant, now: Now) -> Self {
        let (step, offer, game, declined, extras, seek, tournament) = Default::default();
        let (created, vacant_since, occupants) = (now.date, host.away_since, vec![host]);
        Self {
            code,
            options,
            created,
            occupants,
            step,
            offer,
            game,
            vacant_since,
            declined,
            extras,
            seek,
            tournament,
        }
    }

    pub(crate) fn in_tournament(self, code: RoomCode) -> Self {
        Self { tournament: Some(code), extras: RoomExtras::new(RoomOrigin::Tournament), ..self }
    }

    pub(crate) fn await_pairing(&mut self, seek: Seek) {
        (self.seek, self.extras.origin) = (Some(seek), RoomOrigin::Pairing);
    }

    /// Its host's wait for an opponent, while they are there to be paired.
    pub(crate) fn seek(&self) -> Option<Seek> {
        self.seek.filter(|_| self.game.is_none() && self.occupants[0].is_present())
    }

    pub(crate) fn extras(&self) -> RoomExtras {
        let mut extras = self.extras;
        if let Some(winner) = self.game.as_ref().and_then(RefereedGame::winner) {
            extras.score[winner.index()] += 1;
        }
        extras
    }

    pub(crate) fn say(&mut self, seat: Seat, phrase: Phrase) {
        self.extras.say(seat, phrase);
    }

    /// Gives a player's seat to someone who has none.
    pub(crate) fn hand_over(&mut self, from: &Identity, to: Identity) {
        if let Some(seat) = self.seat_of(from) {
            self.occupants[seat.index()].identity = to;
        }
    }

    pub(crate) fn seat_of(&self, identity: &Identity) -> Option<Seat> {
        let mut seats = Seat::BOTH.into_iter().zip(&self.occupants);
        seats.find(|(_, who)| !who.left && who.identity == *identity).map(|(seat, _)| seat)
    }

    pub(crate) fn is_live(&self) -> bool {
        self.game.as_ref().is_some_and(RefereedGame::is_live)
    }

    /// What a client must know to read the room as it stands.
    pub(crate) fn needs(&self) -> Features {
        self.game.as_ref().map_or_else(|| Features::of_room(&self.options), RefereedGame::needs)
    }

    /// What the server and its players all know, and so may use.
    pub(crate) fn shared_features(&self) -> Features {
        self.occupants.iter().fold(Features::ALL, |all, who| all.intersection(who.features))
    }

    pub(crate) fn join(&mut self, opponent: Occupant, now: Now) -> Done {
        if self.game.is_some() {
            return Err(OnlineError::RoomFull);
        }
        self.occupants.push(opponent);
        let starter = match self.options.starter {
            RoomStarter::Host => Seat::One,
            RoomStarter::Opponent => Seat::Two,
            RoomStarter::Random => Seat::BOTH[usize::from(credentials::random()[0] % 2)],
        };
        self.begin(starter, now);
        Ok(())
    }

    /// The game must have been ended first.
    pub(crate) fn leave(&mut self, seat: Seat, now: Now) {
        self.occupants[seat.index()].left = true;
        self.take_attendance(now);
    }

    /// `features` are those of the player's new connection; without any, they are cut off.
    pub(crate) fn set_presence(&mut self, seat: Seat, features: Option<Features>, now: Now) {
        let who = &mut self.occupants[seat.index()];
        who.away_since = features.is_none().then_some(now.uptime);
        who.features = features.unwrap_or(who.features);
        self.take_attendance(now);
    }

    pub(crate) fn play(&mut self, seat: Seat, step: u32, action: Action, now: Now) -> Done {
        if step != self.step {
            return Err(OnlineError::StaleMove);
        }
        let knows_passes = self.shared_features().contains(Features::PASS);
        let game = self.live_game()?;
        if action == Action::Pass && !knows_passes && game.has_legal_move(seat) {
            return Err(OnlineError::IllegalMove { reason: MoveError::CannotPass });
        }
        game.play(seat, action, now)?;
        // By custom a player offers a draw and then moves; the other's move declines it.
        let own_draw = RoomOffer { kind: OfferKind::Draw, by: seat };
        let standing = self.offer.filter(|&offer| offer == own_draw && self.is_live());
        self.advance();
        self.offer = standing;
        Ok(())
    }

    pub(crate) fn offer(&mut self, by: Seat, kind: OfferKind, now: Now) -> Done {
        if kind != OfferKind::Takeback && self.offer == Some(RoomOffer { kind, by: by.other() }) {
            return self.answer(by, kind, true, now);
        }
        let offer = RoomOffer { kind, by };
        let possible = self.game.as_ref().is_some_and(|game| match kind {
            OfferKind::Takeback => game.is_live() && game.before_last_of(by).is_some(),
            OfferKind::Draw => game.is_live(),
            OfferKind::Rematch => {
                !game.is_live()
                    && !self.occupants[by.other().index()].left
                    && self.tournament.is_none()
            }
        });
        if !possible || self.offer.is_some() || self.declined.contains(&offer) {
            return Err(OnlineError::CannotOffer);
        }
        self.offer = Some(offer);
        Ok(())
    }

    /// The player who made an offer withdraws it by declining it.
    pub(crate) fn answer(&mut self, seat: Seat, kind: OfferKind, accept: bool, now: Now) -> Done {
        let offer = self.offer.take_if(|offer| offer.kind == kind && !(accept && offer.by == seat));
        let (Some(offer), Some(game)) = (offer, &mut self.game) else {
            return Err(OnlineError::NoOffer);
        };
        match kind {
            // No next step would ever allow it again.
            OfferKind::Rematch if !accept => {}
            _ if !accept => self.declined.push(offer),
            OfferKind::Draw => self.end(None, Ending::Agreement, now),
            OfferKind::Rematch => {
                let starter = game.starter().other();
                self.begin(starter, now);
            }
            OfferKind::Takeback => {
                let kept = game.before_last_of(offer.by).ok_or(OnlineError::NoOffer)?;
                game.take_back(kept, now);
                self.advance();
            }
        }
        Ok(())
    }

    pub(crate) fn resign(&mut self, seat: Seat, now: Now) -> Done {
        self.live_game()?;
        self.end(Some(seat.other()), Ending::Resignation, now);
        Ok(())
    }

    pub(crate) fn claim(&mut self, seat: Seat, grace: u64, now: Now) -> Done {
        self.live_game()?;
        let presence = self.occupants[seat.other().index()].presence(grace, now);
        if presence != (Presence::Reconnecting { grace: 0 }) {
            return Err(OnlineError::CannotClaim);
        }
        self.end(Some(seat), Ending::Abandonment, now);
        Ok(())
    }

    pub(crate) fn flagged(&self, now: Now) -> Option<Seat> {
        self.game.as_ref()?.flagged(now)
    }

    /// Ends the game, if there is one in progress.
    pub(crate) fn end(&mut self, winner: Option<Seat>, ending: Ending, now: Now) {
        if let Some(game) = &mut self.game {
            game.end(winner, ending, now);
        }
        self.offer = None;
    }

    /// Whether nobody is coming back.
    pub(crate) fn is_deserted(&self, limits: &Limits, now: Now) -> bool {
        let seconds = if self.game.is_some() { limits.keep_game } else { limits.keep_room };
        let kept = u64::from(seconds) * 1000;
        self.occupants.iter().all(|who| who.left)
            || self.vacant_since.is_some_and(|since| now.uptime >= since + kept)
    }

    /// A clock starts once both players are there to see it.
    fn take_attendance(&mut self, now: Now) {
        let present = self.occupants.iter().filter(|who| who.is_present()).count();
        self.vacant_since = self.vacant_since.or(Some(now.uptime)).filter(|_| present == 0);
        if let Some(game) = self.game.as_mut().filter(|_| present == 2) {
            game.start_clock(now);
        }
    }

    /// Whether the list shows it: a host who is there waits in it, or a game is in progress.
    pub(crate) fn is_listed(&self) -> bool {
        let is_open = self.game.is_none() && self.occupants[0].is_present();
        self.options.listed && (is_open || self.is_live())
    }

    pub(crate) fn summary(&self) -> RoomSummary {
        let players = self.occupants.iter().map(|who| who.user.clone()).collect();
        RoomSummary { code: self.code, options: self.options.clone(), players }
    }

    pub(crate) fn state(&self, spectators: usize, grace: u64, now: Now) -> RoomState<GameView> {
        let player = |who: &Occupant| RoomPlayer {
            user: who.user.clone(),
            presence: who.presence(grace, now),
        };
        let mut game = self.game.as_ref().map(|game| game.view(now));
        if let Some(game) = &mut game {
            game.view.can_pass &=
                game.view.must_pass || self.shared_features().contains(Features::PASS);
        }
        RoomState {
            code: self.code,
            options: self.options.clone(),
            players: self.occupants.iter().map(player).collect(),
            spectators: spectators as u32,
            step: self.step,
            offer: self.offer,
            game,
        }
    }

    fn live_game(&mut self) -> Result<&mut RefereedGame, OnlineError> {
        self.game.as_mut().filter(|game| game.is_live()).ok_or(OnlineError::NotPlaying)
    }

    /// A player who is away, as a host often is while sending the link, gets the whole grace.
    fn begin(&mut self, starter: Seat, now: Now) {
        for who in &mut self.occupants {
            who.away_since = who.away_since.map(|_| now.uptime);
        }
        let names = Seat::BOTH.map(|seat| self.occupants[seat.index()].user.name.clone());
        self.extras = self.extras();
        self.game = Some(RefereedGame::new(&self.options, names, starter, now));
        self.take_attendance(now);
        self.advance();
    }

    fn advance(&mut self) {
        self.step += 1;
        self.offer = None;
        self.declined.clear();
    }
}

#[cfg(test)]
mod tests {
    use inarow_online::TimeControl;
    use inarow_rules::Variant;

    use super::*;

    const HOUR: u64 = 3_600_000;

    fn at(uptime: u64) -> Now {
        Now { uptime, date: 0 }
    }

    /// A player who was cut off at 1000.
    fn absent(id: i64) -> Occupant {
        let user = OnlineUser { name: "Ada".into(), guest: false };
        Occupant::new(Identity::Account(id), user, None, at(1000))
    }

    fn room() -> Room {
        Room::new(RoomCode::random(), RoomOptions::new(Variant::FOUR), absent(1), at(0))
    }

    #[test]
    fn a_game_can_be_claimed_only_after_a_grace_within_it() {
        let mut room = room();
        room.join(absent(2), at(9000)).unwrap();
        assert_eq!(room.claim(Seat::Two, 500, at(9499)), Err(OnlineError::CannotClaim));
        assert_eq!(room.claim(Seat::Two, 500, at(9500)), Ok(()));
        assert_eq!(room.game.unwrap().winner(), Some(Seat::Two));
    }

    fn is_deserted(room: &Room, uptime: u64) -> bool {
        room.is_deserted(&Limits::default(), at(uptime))
    }

    #[test]
    fn a_room_with_a_game_is_kept_for_longer() {
        let mut room = room();
        assert_eq!([999, 1000].map(|ms| is_deserted(&room, HOUR + ms)), [false, true]);
        room.join(absent(2), at(2000)).unwrap();
        assert_eq!([999, 1000].map(|ms| is_deserted(&room, 24 * HOUR + ms)), [false, true]);
    }

    #[test]
    fn a_player_who_comes_back_keeps_the_room() {
        let mut room = room();
        room.set_presence(Seat::One, Some(Features::ALL), at(HOUR));
        assert!(!is_deserted(&room, 9 * HOUR));
        room.set_presence(Seat::One, None, at(9 * HOUR));
        assert_eq!([9, 10].map(|hours| is_deserted(&room, hours * HOUR)), [false, true]);
    }

    #[test]
    fn the_starters_clock_runs_once_both_players_are_there() {
        let mut room = room();
        room.options.clock = Some(TimeControl { initial: 10, increment: 0 });
        room.join(absent(2), at(1000)).unwrap();
        room.set_presence(Seat::Two, Some(Features::ALL), at(2000));
        assert_eq!(room.flagged(at(HOUR)), None);
        room.set_presence(Seat::One, Some(Features::ALL), at(50_000));
        room.set_presence(Seat::One, None, at(51_000));
        room.set_presence(Seat::One, Some(Features::ALL), at(52_000));
        let stored: Room = serde_json::from_str(&serde_json::to_string(&room).unwrap()).unwrap();
        for room in [room, stored] {
            assert_eq!([59_999, 60_000].map(|ms| room.flagged(at(ms))), [None, Some(Seat::One)]);
        }
    }
}
