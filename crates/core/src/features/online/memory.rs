//! What is kept between launches: a name, tokens, a seat and a tournament. Never a password.

use core::net::SocketAddr;

use inarow_online::{OnlineUser, RoomCode, Secret, ServerAddress, TextField};
use inarow_records::GameId;
use serde::{Deserialize, Serialize};

use super::connection::{Connection, Purpose};
use crate::stored::Stored;

pub(super) const FILE: &str = "online.json";
const MOST_LOGINS: usize = 20;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    /// The name to play under as a guest.
    pub(super) name: String,
    /// The server whose lobby was opened last.
    pub(super) server: Option<ServerAddress>,
    /// One for each server, the latest last.
    logins: Vec<Login>,
    pub(super) seat: Option<HeldSeat>,
    /// The last game put in the Library, which must not come back once the player deletes it.
    pub(super) kept: Option<GameId>,
    /// The game that went into the Library when its line broke, and that its end will replace.
    pub(super) unfinished: Option<GameId>,
    pub(super) tournament: Option<HeldTournament>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Login {
    server: ServerAddress,
    token: Secret,
    /// A guest has none.
    account: Option<String>,
    /// A room that the player has left, and that the server may not know it of yet.
    left: Option<RoomCode>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct HeldTournament {
    pub(super) venue: Venue,
    pub(super) code: RoomCode,
    /// How many of its games have gone into the organiser's Library.
    pub(super) kept: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct HeldSeat {
    pub(super) venue: Venue,
    /// Whether a game was being played when the room was last seen.
    pub(super) live: bool,
    pub(super) code: Option<RoomCode>,
    /// The game that the player has resigned, until the server shows it.
    pub(super) resigned: Option<GameId>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Venue {
    /// `lobby` says whether leaving the room leads to the server's lobby.
    Server { address: ServerAddress, lobby: bool },
    /// Its token is not among the logins, as another server may use the port at other times.
    Hosted { listen: SocketAddr, token: Secret },
}

impl Stored for Memory {
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), &'static str> {
        let is_unused = self.name.is_empty() && self.venue().is_none();
        let is_sound = is_unused || TextField::Name.check(&self.name).is_ok();
        if is_sound { Ok(()) } else { Err("no server would take the name") }
    }
}

impl Memory {
    /// Where the player has a seat or a tournament to come back to.
    pub(super) fn venue(&self) -> Option<&Venue> {
        let tournament = self.tournament.as_ref().map(|held| &held.venue);
        self.seat.as_ref().map(|seat| &seat.venue).or(tournament)
    }

    /// Each server on which an account is logged in, and its name; the latest first.
    pub(super) fn accounts(&self) -> impl Iterator<Item = (&ServerAddress, &str)> {
        self.logins.iter().rev().filter_map(|it| Some((&it.server, it.account.as_deref()?)))
    }

    pub(super) fn forget(&mut self, server: &ServerAddress) {
        self.logins.retain(|login| login.server != *server);
    }

    pub(super) fn left(&self, server: &ServerAddress) -> Option<RoomCode> {
        self.login(server)?.left
    }

    pub(super) fn set_left(&mut self, server: &ServerAddress, code: Option<RoomCode>) {
        self.logins.iter_mut().filter(|it| it.server == *server).for_each(|it| it.left = code);
    }

    /// A connection that carries the token of `server`, and no other's.
    pub(super) fn connection_to(&self, server: ServerAddress, purpose: Purpose) -> Connection {
        let token = self.login(&server).map(|login| login.token.clone());
        Connection::new(server, purpose, token)
    }

    /// The account that is logged in on the last server.
    pub(super) fn account(&self) -> Option<String> {
        self.login(self.server.as_ref()?)?.account.clone()
    }

    /// When there are too many logins the oldest guest's goes, or failing that the oldest.
    pub(super) fn remember(&mut self, server: ServerAddress, token: Secret, user: &OnlineUser) {
        let left = self.left(&server);
        self.forget(&server);
        if self.logins.len() >= MOST_LOGINS {
            let guest = self.logins.iter().position(|login| login.account.is_none());
            self.logins.remove(guest.unwrap_or(0));
        }
        let account = (!user.guest).then(|| user.name.clone());
        self.logins.push(Login { server, token, account, left });
    }

    fn login(&self, server: &ServerAddress) -> Option<&Login> {
        self.logins.iter().find(|login| login.server == *server)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn visits_as_a_guest_do_not_push_an_account_out() {
        let server = |port| ServerAddress::from(SocketAddr::from(([127, 0, 0, 1], port)));
        let mut memory = Memory { server: Some(server(1)), ..Memory::default() };
        for port in 1..100 {
            let user = OnlineUser { name: "Ada".into(), guest: port > 1 };
            memory.remember(server(port), Secret(port.to_string()), &user);
        }
        assert_eq!(memory.logins.len(), MOST_LOGINS);
        assert_eq!(memory.account().as_deref(), Some("Ada"));
        assert_eq!(memory.login(&server(99)).unwrap().token.0, "99");
    }
}
