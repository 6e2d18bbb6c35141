//! What a test of the protocol talks to: one server on SQLite, or two on one PostgreSQL database.

use std::{
    net::SocketAddr,
    sync::atomic::{AtomicUsize, Ordering},
};

use inarow_online::Secret;
use inarow_server::{Config, Limits, Options, Server};

/// Holds a URL while `postgres::the_protocol_is_the_same` runs the other tests again.
pub(crate) const VARIABLE: &str = "INAROW_TEST_DATABASE";

pub(crate) struct Servers {
    servers: Vec<Server>,
    asked: AtomicUsize,
    /// It is dropped after the servers.
    #[cfg(unix)]
    _loan: Option<Loan>,
}

/// A database that later tests use again, since making one takes longer than most of them.
#[cfg(unix)]
struct Loan(String);

#[cfg(unix)]
static RETURNED: std::sync::Mutex<Vec<String>> = std::sync::Mutex::new(Vec::new());

#[cfg(unix)]
impl Loan {
    fn beside(url: &str) -> Self {
        let returned = RETURNED.lock().unwrap().pop();
        let url = returned.unwrap_or_else(|| crate::database::new_database(url));
        crate::database::sql(&url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public");
        Self(url)
    }
}

#[cfg(unix)]
impl Drop for Loan {
    fn drop(&mut self) {
        RETURNED.lock().unwrap().push(std::mem::take(&mut self.0));
    }
}

impl Servers {
    pub(crate) fn start(config: &Config, limits: Limits) -> Self {
        #[cfg(unix)]
        if let Ok(url) = std::env::var(VARIABLE) {
            let loan = Loan::beside(&url);
            let servers = Self::on(Some(&loan.0), config, limits);
            return Self { _loan: Some(loan), ..servers };
        }
        Self::on(None, config, limits)
    }

    pub(crate) fn on(url: Option<&str>, config: &Config, limits: Limits) -> Self {
        let mut options = Options::default();
        (options.limits, options.database) = (limits, url.map(|url| Secret(url.into())));
        let start = |_| Server::start_with(config.clone(), options.clone()).unwrap();
        let servers = (0..if url.is_some() { 2 } else { 1 }).map(start).collect();
        Self {
            servers,
            asked: AtomicUsize::new(0),
            #[cfg(unix)]
            _loan: None,
        }
    }

    /// Each server's in turn, as a load balancer would give.
    pub(crate) fn address(&self) -> SocketAddr {
        self.servers[self.asked.fetch_add(1, Ordering::Relaxed) % self.servers.len()].address()
    }
}
