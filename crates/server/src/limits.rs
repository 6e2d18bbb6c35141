//! The limits that an operator can set, which `docs/server.md` lists.

use crate::Rate;

/// Makes [`Limits`], its defaults and its command-line options from one list.
macro_rules! limits {
    ($(#[doc = $help:literal] $name:ident: $type:ty = $default:literal, $value:literal;)*) => {
        /// The limits beyond those of [`Config`](crate::Config). The defaults fit 200 players
        /// behind one address, and each rate is kept by each server for itself.
        #[derive(Clone, Copy, Debug)]
        #[cfg_attr(feature = "program", derive(clap::Args), command(about = None, long_about = None))]
        #[non_exhaustive]
        pub struct Limits {$(
            #[doc = $help]
            #[cfg_attr(feature = "program", arg(long, default_value = $default))]
            #[cfg_attr(feature = "program", arg(value_name = $value, help_heading = "Limits"))]
            pub $name: $type,
        )*}

        impl Default for Limits {
            fn default() -> Self {
                Self { $($name: $default.parse().expect("the default is valid"),)* }
            }
        }
    };
}

limits! {
    /// Messages on one connection
    messages: Rate = "40+20/s", "RATE";
    /// New connections from one address
    new_connections: Rate = "4000+100/s", "RATE";
    /// Wrong codes on one connection
    wrong_codes: Rate = "30+30/min", "RATE";
    /// Wrong codes from one address
    wrong_codes_per_address: Rate = "3000+2/s", "RATE";
    /// New rooms from one address
    new_rooms: Rate = "1000+2/s", "RATE";
    /// New tournaments from one address
    new_tournaments: Rate = "50+20/h", "RATE";
    /// Phrases said by one player
    phrases: Rate = "3+20/min", "RATE";
    /// New accounts from one address
    new_accounts: Rate = "400+200/h", "RATE";
    /// Requests with a password from one address
    passwords: Rate = "1000+2/s", "RATE";
    /// Wrong passwords on one connection
    wrong_passwords: Rate = "10+1/min", "RATE";
    /// Wrong passwords for one account from one address
    wrong_passwords_per_address: Rate = "30+1/min", "RATE";
    /// Wrong passwords for one account from all addresses where it has not been logged in
    wrong_passwords_per_account: Rate = "100+2/min", "RATE";
    /// Profiles asked for by one address
    profiles: Rate = "600+20/s", "RATE";
    /// Rooms, on all servers together
    max_rooms: usize = "20000", "N";
    /// Tournaments, on all servers together
    max_tournaments: usize = "1000", "N";
    /// Spectators in one room
    max_spectators: usize = "250", "N";
    /// Messages that wait for one slow reader
    max_unsent: std::num::NonZeroU16 = "128", "N";
    /// Passwords that are hashed at once
    hash_threads: std::num::NonZeroU16 = "2", "N";
    /// Passwords that are being hashed or waiting for it
    max_passwords_waiting: usize = "512", "N";
    /// Devices that stay logged in to one account
    max_tokens: std::num::NonZeroU16 = "20", "N";
    /// How long a room without a game is kept while its host is away
    keep_room: u32 = "3600", "SECONDS";
    /// How long a room with a game is kept while both players are away
    keep_game: u32 = "86400", "SECONDS";
    /// How long a tournament is kept after its last change
    keep_tournament: u32 = "604800", "SECONDS";
    /// The lead in rated wins over one opponent in 24 hours at which a win is no longer rated
    rated_lead: u32 = "3", "N";
    /// The same for a game that is won on the board
    rated_lead_on_board: u32 = "10", "N";
}
