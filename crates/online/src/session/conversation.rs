//! What outlives one connection, and what must be said again on the next.

use std::collections::VecDeque;

use inarow_rules::{Action, Seat};

use super::{SessionOutput, check};
use crate::{
    ClientConfig, ClientError, Envelope, Event, Features, OnlineError, OnlineGame, PROTOCOL, Reply,
    Request, RoomCode, RoomExtras, RoomState, Secret,
};

pub(super) struct Conversation {
    name: String,
    token: Option<Secret>,
    /// Whether this connection has been welcomed.
    pub(super) online: bool,
    pub(super) outputs: VecDeque<SessionOutput>,
    /// As the last welcome and the last state of a room gave them.
    pub(super) server_features: Features,
    pub(super) is_hosted: bool,
    pub(super) room_features: Features,
    pub(super) room_extras: RoomExtras,
    pub(super) recent_seats: Vec<Seat>,
    room: Option<(RoomCode, Option<Seat>)>,
    listing: bool,
    leaving: bool,
    /// A move that no state has shown yet.
    unconfirmed: Option<(u32, Action)>,
    /// Whether the room has not been seen since the line came back.
    resuming: bool,
}

impl Conversation {
    pub(super) fn new(config: &ClientConfig) -> Self {
        Self {
            name: config.name.clone(),
            token: config.token.clone().filter(check::token),
            online: false,
            outputs: VecDeque::new(),
            server_features: Features::NONE,
            is_hosted: false,
            room_features: Features::NONE,
            room_extras: RoomExtras::default(),
            recent_seats: Vec::new(),
            room: None,
            listing: false,
            leaving: false,
            unconfirmed: None,
            resuming: false,
        }
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.outputs.push_back(SessionOutput::Event(event));
    }

    pub(super) fn send(&mut self, request: &Request) {
        self.outputs.push_back(SessionOutput::Send(request.encode()));
    }

    pub(super) fn greet(&mut self) {
        let (name, token) = (self.name.clone(), self.token.clone());
        let hello =
            Envelope::new(Request::Hello { protocol: PROTOCOL, name, token }, Features::ALL);
        let text = serde_json::to_string(&hello).expect("a request is plain data");
        self.outputs.push_back(SessionOutput::Send(text));
    }

    pub(super) fn request(&mut self, request: Request) {
        match request {
            // The server plays the first move that it gets for a step, so that one is kept.
            Request::Move { step, .. } if self.unconfirmed.is_some_and(|(s, _)| s == step) => {}
            Request::Move { step, action } => self.unconfirmed = Some((step, action)),
            Request::List { live } => self.listing = live,
            Request::Leave => self.leaving = true,
            _ if !self.online => self.tell(Event::NotSent),
            _ => {}
        }
        let awaits_room = self.resuming && matches!(request, Request::Move { .. });
        if self.online && !awaits_room {
            self.send(&request);
        }
    }

    pub(super) fn receive(&mut self, reply: Envelope<Reply>) -> Result<(), ClientError> {
        let event = match reply.message {
            Reply::Pong | Reply::Unknown => return Ok(()),
            Reply::Error { error } => self.refused(error)?,
            Reply::Welcome { token, user, accounts, room }
                if check::token(&token) && check::user(&user) =>
            {
                (self.token, self.server_features) = (Some(token.clone()), reply.features);
                self.is_hosted = reply.hosted;
                self.tell(Event::Welcome { token, user, accounts, seated: room.is_some() });
                self.resume(room);
                return Ok(());
            }
            _ if !self.online => return Err(ClientError::BadServer),
            Reply::Room { seat, room } => {
                self.room_features = reply.features;
                self.room_extras = reply.extras.unwrap_or_default();
                self.enter(seat, room)?
            }
            Reply::Left => self.forget_room(),
            Reply::Rooms { rooms } if check::rooms(&rooms) => Event::Rooms(rooms),
            Reply::Profile { profile } if check::profile(&profile) => {
                self.recent_seats = reply.seats;
                Event::Profile(profile)
            }
            Reply::Tournament { you, tournament } if check::tournament(you, &tournament) => {
                Event::Tournament { you, tournament }
            }
            Reply::Boards { boards } if check::boards(&boards) => Event::Boards(boards),
            Reply::TournamentGames { from, games } if check::games(&games) => {
                Event::TournamentGames { from, games }
            }
            Reply::TournamentCsv { csv } => Event::TournamentCsv(csv),
            Reply::TournamentLeft => Event::TournamentLeft,
            _ => return Err(ClientError::BadServer),
        };
        self.tell(event);
        Ok(())
    }

    fn resume(&mut self, seated_in: Option<RoomCode>) {
        if let Some((code, seat)) = self.room
            && seated_in.map_or(seat.is_some(), |now| now != code)
        {
            let left = self.forget_room();
            self.tell(left);
        }
        if std::mem::replace(&mut self.online, true) {
            return;
        }
        self.resuming = self.room.is_some();
        if self.listing {
            self.send(&Request::List { live: true });
        }
        if self.leaving {
            self.unconfirmed = None;
            self.send(&Request::Leave);
        } else if let Some((code, None)) = self.room {
            self.send(&Request::Watch { code });
        }
    }

    fn enter(&mut self, seat: Option<Seat>, room: Box<RoomState>) -> Result<Event, ClientError> {
        let game = room.game.as_ref().map(|game| &game.record).and_then(OnlineGame::replay);
        if !check::room(seat, &room, game.as_ref()) {
            return Err(ClientError::BadServer);
        }
        // A tournament takes its players from one room straight to the next.
        if self.room.replace((room.code, seat)).is_some_and(|(code, _)| code != room.code) {
            self.unconfirmed = None;
        }
        self.unconfirmed.take_if(|(step, _)| *step != room.step);
        if std::mem::take(&mut self.resuming)
            && let Some((step, action)) = self.unconfirmed
        {
            self.send(&Request::Move { step, action });
        }
        Ok(Event::Room { seat, room, game: game.map(Box::new) })
    }

    fn refused(&mut self, error: OnlineError) -> Result<Event, ClientError> {
        use OnlineError as E;
        match error {
            E::TokenRevoked => {}
            E::Replaced => return Err(ClientError::Refused { reason: error }),
            _ if !self.online => return Err(ClientError::Refused { reason: error }),
            E::NoSuchRoom | E::RoomFull | E::TooFast { .. }
                if self.resuming && matches!(self.room, Some((_, None))) =>
            {
                return Ok(self.forget_room());
            }
            E::IllegalMove { .. } | E::NotYourTurn | E::NotPlaying | E::NotSeated => {
                self.unconfirmed = None;
            }
            _ => {}
        }
        Ok(Event::Refused(error))
    }

    fn forget_room(&mut self) -> Event {
        (self.room, self.unconfirmed) = (None, None);
        (self.resuming, self.leaving) = (false, false);
        Event::Left
    }
}
