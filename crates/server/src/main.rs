use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use clap::Parser;
use inarow_online::{DEFAULT_PORT, ServerAddress};
use inarow_server::{Config, Server, ServerError};

const LOOPBACK: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), DEFAULT_PORT);

/// Serves Inarow's online games: the guest page at /, /health, and the WebSocket at /ws.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[arg(long, value_name = "ADDR:PORT", default_value_t = LOOPBACK)]
    listen: SocketAddr,
    /// The database's folder, which is made if it is missing
    #[arg(long, value_name = "DIR", default_value = "inarow-data")]
    data: PathBuf,
    /// Also serve the browser app in this folder, at /app/
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Believe X-Forwarded-For from this peer; may be repeated
    #[arg(long, value_name = "ADDR")]
    proxy: Vec<IpAddr>,
    /// Have no accounts
    #[arg(long)]
    guests_only: bool,
    /// How long a player may be cut off before the other can claim the game
    #[arg(long, value_name = "SECONDS", default_value_t = usual().grace.as_secs() as u32)]
    grace: u32,
    #[arg(long, value_name = "N", default_value_t = usual().max_connections)]
    max_connections: usize,
    /// The most connections from one IPv4 address or IPv6 /64
    #[arg(long, value_name = "N", default_value_t = usual().max_per_address)]
    max_per_address: usize,
    /// Argon2id's memory for each new password
    #[arg(long, value_name = "KIB", default_value_t = usual().hash_memory)]
    hash_memory: u32,
}

fn usual() -> Config {
    Config::new(LOOPBACK)
}

fn run(arguments: Arguments) -> Result<(), ServerError> {
    let config = Config {
        data: Some(arguments.data),
        accounts: !arguments.guests_only,
        proxies: arguments.proxy,
        grace: Duration::from_secs(arguments.grace.into()),
        max_connections: arguments.max_connections,
        max_per_address: arguments.max_per_address,
        hash_memory: arguments.hash_memory,
        ..Config::new(arguments.listen)
    };
    let server = match arguments.web {
        Some(folder) => Server::start_with_web(config, &folder)?,
        None => Server::start(config)?,
    };
    println!("listening on {}", ServerAddress::from(server.address()));
    server.wait()
}

fn main() -> ExitCode {
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).init();
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("inarow-server: {error}");
            ExitCode::FAILURE
        }
    }
}
