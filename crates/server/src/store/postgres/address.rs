//! Where the database is, and listening there for the commits of other servers.

use std::{future::poll_fn, time::Duration};

use tokio::time::sleep;
use tokio_postgres::{AsyncMessage, Client, Config, Connection, Error, Socket, config::SslMode};

use super::tls::{Encrypted, Tls};
use crate::{
    Options,
    store::{Result, ServerId, StoreError},
};

const CONNECTING: Duration = Duration::from_secs(3);
/// After so long without a packet, the system asks whether the other end is still there.
const KEEPALIVE: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub(crate) struct Address {
    config: Config,
    tls: Tls,
}

impl Address {
    /// `None` if the options name no database.
    pub(crate) fn of(options: &Options) -> Result<Option<Self>> {
        let Some(url) = &options.database else { return Ok(None) };
        let mut config: Config = url.0.parse()?;
        // Libpq's default, TLS with any certificate at all, is not on offer.
        let is_required =
            config.get_ssl_mode() == SslMode::Require || options.database_ca.is_some();
        config.ssl_mode(if is_required { SslMode::Require } else { SslMode::Disable });
        let tls = Tls::new(options.database_ca.as_deref()).map_err(StoreError::Postgres)?;
        config.keepalives_idle(KEEPALIVE);
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(CONNECTING);
        }
        if config.get_application_name().is_none() {
            config.application_name("inarow-server");
        }
        Ok(Some(Self { config, tls }))
    }

    pub(super) async fn connect(&self) -> Result<(Client, Connection<Socket, Encrypted>), Error> {
        self.config.connect(self.tls.clone()).await
    }

    /// Calls `wake` after each commit of a server other than `own`, for ever. One that is missed
    /// is only read later, by the next turn.
    pub(crate) async fn listen(self, own: ServerId, wake: impl Fn()) {
        let own = own.to_string();
        loop {
            if let Ok((client, mut connection)) = self.connect().await {
                let hear = async {
                    while let Some(Ok(message)) = poll_fn(|cx| connection.poll_message(cx)).await {
                        if matches!(message, AsyncMessage::Notification(it) if it.payload() != own)
                        {
                            wake();
                        }
                    }
                };
                tokio::select! {
                    () = hear => {}
                    Err(_) = client.batch_execute("LISTEN inarow") => {}
                }
            }
            sleep(RETRY).await;
        }
    }
}
