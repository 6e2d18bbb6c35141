//! Rooms, accounts and the referee of online games. `docs/server.md` says how to run it.
//!
//! One thread serves the sockets (`net`). A second (`hub`) owns the rooms and the database, and
//! sends nothing until the change that it tells of is committed.
//!
//! ```
//! use inarow_server::{Config, Server};
//!
//! let server = Server::start(Config::guests("127.0.0.1:0".parse()?))?;
//! assert_ne!(server.address().port(), 0);
//! server.stop()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod config;
mod credentials;
mod error;
mod files;
mod game;
mod hub;
mod interfaces;
mod limits;
mod metrics;
mod net;
mod now;
mod operator;
mod options;
mod rate;
mod room;
mod server;
mod store;

pub use config::Config;
pub use error::{ServerError, SetupError};
pub use interfaces::network_addresses;
pub use limits::Limits;
pub use operator::Operator;
pub use options::Options;
pub use rate::Rate;
pub use server::Server;
