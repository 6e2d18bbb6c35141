use std::net::IpAddr;

use crate::Limits;

/// The settings beyond those of [`Config`](crate::Config).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    pub limits: Limits,
    /// Whether it runs in a player's app. It then takes a tournament only while it has neither a
    /// room nor a tournament, which is before the host has given anyone a link.
    pub hosted: bool,
    /// Peers that may read `/metrics`, besides loopback.
    pub metrics_from: Vec<IpAddr>,
    /// The URL of a PostgreSQL database, to use in place of the configured folder.
    #[cfg(feature = "postgres")]
    pub database: Option<inarow_online::Secret>,
    /// A PEM file of the certificates to trust for the database. With one, TLS is required.
    #[cfg(feature = "postgres")]
    pub database_ca: Option<std::path::PathBuf>,
    /// A folder with the browser app, to serve at `/app/`.
    #[cfg(feature = "web")]
    pub web: Option<std::path::PathBuf>,
}
