//! The messages of online play, which `docs/protocol.md` describes, and a client.
//!
//! [`Session`] is the client's state machine, and does no I/O. The default feature `socket` adds
//! `Socket`, which carries its messages, and `Client`, which joins the two on a thread.
//!
//! ```no_run
//! # #[cfg(feature = "socket")] {
//! use inarow_online::{Client, ClientConfig, Invitation, Request};
//!
//! let Invitation { server, code } = "http://192.168.1.20:7455/#7GQ4K2XM".parse()?;
//! let client = Client::start(ClientConfig::new(server, "Ada"), |event| println!("{event:?}"))?;
//! client.send(Request::Join { code })?;
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod address;
#[cfg(feature = "socket")]
mod client;
mod code;
mod config;
mod error;
mod event;
mod extras;
mod features;
mod flood;
mod game;
pub mod limits;
mod message;
mod room;
mod session;
#[cfg(feature = "socket")]
mod socket;
mod text;
mod tournament;

pub use account::{AccountProfile, AccountRecord, OnlineUser, Secret};
pub use address::{DEFAULT_PORT, Invitation, ServerAddress};
#[cfg(feature = "socket")]
pub use client::Client;
pub use code::RoomCode;
pub use config::ClientConfig;
pub use error::{ClientError, OnlineError, TextField};
pub use event::Event;
pub use extras::{Phrase, RoomExtras, RoomOrigin, Said};
pub use features::{Envelope, Features};
pub use game::{OnlineGame, TurnView};
pub use message::{PROTOCOL, Reply, Request};
pub use room::{
    OfferKind, Presence, RoomGame, RoomOffer, RoomOptions, RoomPlayer, RoomStarter, RoomState,
    RoomSummary, TimeControl,
};
pub use session::{Session, SessionOutput, SocketEvent};
#[cfg(feature = "socket")]
pub use socket::Socket;
pub use tournament::{
    BoardResult, EntrantId, EntrantStatus, LiveBoard, PairingSystem, Points, Tournament,
    TournamentBoard, TournamentGame, TournamentOptions, TournamentOrder, TournamentRound,
    TournamentRow, TournamentState,
};
