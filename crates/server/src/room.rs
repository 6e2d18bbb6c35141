//! Two seats and what their players may ask for. No I/O: the time is always given.

use inarow_online::{
    Features, OfferKind, OnlineError, OnlineUser, Presence, RoomCode, RoomOffer, RoomOptions,
    RoomPlayer, RoomStarter, RoomState, RoomSummary,
};
use inarow_rules::{Action, Ending, GameView, MoveError, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    credentials::{self, Identity},
    game::RefereedGame,
    limits,
    now::Now,
};

pub(crate) type ConnectionId = u64;

type Done = Result<(), OnlineError>;

#[derive(Serialize, Deserialize)]
pub(crate) struct Occupant {
    pub(crate) identity: Identity,
    user: OnlineUser,
    pub(crate) left: bool,
    #[serde(skip)]
    pub(crate) connection: Option<ConnectionId>,
    /// When the grace began. Only meaningful without a connection.
    #[serde(skip)]
    pub(crate) away_since: u64,
    /// Those of the player's last connection to this seat.
    #[serde(skip)]
    pub(crate) features: Features,
}

impl Occupant {
    pub(crate) fn new(
        identity: Identity,
        user: OnlineUser,
        connection: ConnectionId,
        features: Features,
    ) -> Self {
        Self { identity, user, left: false, connection: Some(connection), away_since: 0, features }
    }

    fn presence(&self, grace: u64, now: Now) -> Presence {
        if self.left {
            Presence::Left
        } else if self.connection.is_some() {
            Presence::Present
        } else {
            let rest = (self.away_since + grace).saturating_sub(now.uptime);
            Presence::Reconnecting { grace: rest.try_into().unwrap_or(u32::MAX) }
        }
    }
}

/// Stored as JSON, so its fields are part of the database's schema.
#[derive(Serialize, Deserialize)]
pub(crate) struct Room {
    pub(crate) code: RoomCode,
    options: RoomOptions,
    pub(crate) created: u64,
    /// By seat.
    pub(crate) occupants: Vec<Occupant>,
    step: u32,
    offer: Option<RoomOffer>,
    #[serde(rename = "table")]
    pub(crate) game: Option<RefereedGame>,
    /// The uptime since which no player has been seen. Unlike a grace it outlives a restart, or a
    /// server that is restarted daily would never close a room.
    vacant_since: Option<u64>,
    /// Offers that were turned down, and cannot be made again until the next step.
    #[serde(skip)]
    declined: Vec<RoomOffer>,
    #[serde(skip)]
    pub(crate) spectators: Vec<ConnectionId>,
}

impl Room {
    pub(crate) fn new(code: RoomCode, options: RoomOptions, host: Occupant, now: Now) -> Self {
        let (step, offer, game, vacant_since, declined, spectators) = Default::default();
        let (created, occupants) = (now.date, vec![host]);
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
            spectators,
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
    pub(crate) fn leave(&mut self, seat: Seat) {
        let occupant = &mut self.occupants[seat.index()];
        (occupant.left, occupant.connection) = (true, None);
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
            OfferKind::Rematch => !game.is_live() && !self.occupants[by.other().index()].left,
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

    pub(crate) fn has_running_clock(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.running().is_some())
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
    pub(crate) fn is_deserted(&self, now: Now) -> bool {
        let kept = if self.game.is_some() { limits::DESERTED_ROOM } else { limits::EMPTY_ROOM };
        let is_overdue = self.vacant_since.is_some_and(|since| now.uptime >= since + kept);
        self.occupants.iter().all(|who| who.left) || (is_overdue && self.is_vacant())
    }

    pub(crate) fn is_vacant(&self) -> bool {
        self.occupants.iter().all(|who| who.connection.is_none())
    }

    /// Notes whether any player is there. Says whether that is news, which must then be stored.
    pub(crate) fn take_attendance(&mut self, now: Now) -> bool {
        let is_news = self.is_vacant() != self.vacant_since.is_some();
        if is_news {
            self.vacant_since = self.is_vacant().then_some(now.uptime);
        }
        is_news
    }

    /// Whether the list shows it: a host who is there waits in it, or a game is in progress.
    pub(crate) fn is_listed(&self) -> bool {
        let is_open = self.game.is_none() && self.occupants[0].connection.is_some();
        self.options.listed && (is_open || self.is_live())
    }

    pub(crate) fn summary(&self) -> RoomSummary {
        let players = self.occupants.iter().map(|who| who.user.clone()).collect();
        RoomSummary { code: self.code, options: self.options.clone(), players }
    }

    pub(crate) fn state(&self, grace: u64, now: Now) -> RoomState<GameView> {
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
            spectators: self.spectators.len() as u32,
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
        self.occupants.iter_mut().for_each(|who| who.away_since = now.uptime);
        let names = Seat::BOTH.map(|seat| self.occupants[seat.index()].user.name.clone());
        self.game = Some(RefereedGame::new(&self.options, names, starter, now));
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
    use inarow_rules::Variant;

    use super::*;

    fn at(uptime: u64) -> Now {
        Now { uptime, date: 0 }
    }

    /// A player who was cut off at 1000.
    fn absent(id: i64) -> Occupant {
        let user = OnlineUser { name: "Ada".into(), guest: false };
        let present = Occupant::new(Identity::Account(id), user, 0, Features::ALL);
        Occupant { connection: None, away_since: 1000, ..present }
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

    #[test]
    fn a_room_with_a_game_is_kept_for_longer() {
        let mut room = room();
        assert_eq!([1000, 2000].map(|uptime| room.take_attendance(at(uptime))), [true, false]);
        assert!(!room.is_deserted(at(999 + limits::EMPTY_ROOM)));
        assert!(room.is_deserted(at(1000 + limits::EMPTY_ROOM)));
        room.join(absent(2), at(1000)).unwrap();
        assert!(!room.is_deserted(at(999 + limits::DESERTED_ROOM)));
        assert!(room.is_deserted(at(1000 + limits::DESERTED_ROOM)));
    }

    #[test]
    fn a_player_who_comes_back_keeps_the_room() {
        let (mut room, late) = (room(), at(limits::EMPTY_ROOM));
        room.take_attendance(at(0));
        room.occupants[0].connection = Some(1);
        assert!(!room.is_deserted(late));
        assert!(room.take_attendance(late));
        room.occupants[0].connection = None;
        assert!(!room.is_deserted(late));
    }
}
