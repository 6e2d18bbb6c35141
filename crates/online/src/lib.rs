//! The messages of online play, which `docs/protocol.md` describes, and a client.
//!
//! ```no_run
//! use inarow_online::{Client, ClientConfig, Invitation, Request};
//!
//! let Invitation { server, code } = "http://192.168.1.20:7455/#7GQ4K2XM".parse()?;
//! let client = Client::start(ClientConfig::new(server, "Ada"), |event| println!("{event:?}"))?;
//! client.send(Request::Join { code })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod address;
mod client;
mod code;
mod error;
mod game;
pub mod limits;
mod message;
mod room;
mod text;

pub use account::{AccountProfile, AccountRecord, OnlineUser, Secret};
pub use address::{DEFAULT_PORT, Invitation, ServerAddress};
pub use client::{Client, ClientConfig, Event};
pub use code::RoomCode;
pub use error::{ClientError, OnlineError, TextField};
pub use game::{OnlineGame, TurnView};
pub use message::{PROTOCOL, Reply, Request};
pub use room::{
    OfferKind, Presence, RoomGame, RoomOffer, RoomOptions, RoomPlayer, RoomStarter, RoomState,
    RoomSummary, TimeControl,
};
