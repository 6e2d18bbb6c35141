use std::{
    env,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use clap::{Parser, Subcommand};
use inarow_online::{DEFAULT_PORT, Secret, ServerAddress};
use inarow_server::{Config, Limits, Operator, Options, Server, SetupError};

const LOOPBACK: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), DEFAULT_PORT);

/// Serves Inarow's online games: the guest page at /, /health, /metrics, and the WebSocket at /ws.
#[derive(Parser)]
#[command(version, after_help = "A RATE is a burst and then a pace: 40+20/s, 30+1/min, 10+6/h.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, value_name = "ADDR:PORT", default_value_t = LOOPBACK)]
    listen: SocketAddr,
    /// The SQLite database's folder, which is made if it is missing
    #[arg(long, global = true, value_name = "DIR", default_value = "inarow-data")]
    data: PathBuf,
    /// Use this PostgreSQL database, which other servers may share [env: INAROW_DATABASE]
    #[arg(long, global = true, value_name = "URL")]
    database: Option<String>,
    /// Reach that database over TLS, trusting the certificates in this PEM file
    #[arg(long, global = true, value_name = "FILE")]
    database_ca: Option<PathBuf>,
    /// Also serve the browser app in this folder, at /app/
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Believe X-Forwarded-For from this peer; may be repeated
    #[arg(long, value_name = "ADDR")]
    proxy: Vec<IpAddr>,
    /// Let this peer read /metrics, as loopback can; may be repeated
    #[arg(long, value_name = "ADDR")]
    metrics_from: Vec<IpAddr>,
    /// Have no accounts
    #[arg(long)]
    guests_only: bool,
    /// How long a player may be cut off before the other can claim the game
    #[arg(long, value_name = "SECONDS", default_value_t = usual().grace.as_secs() as u32)]
    grace: u32,
    /// Argon2id's memory for each new password
    #[arg(long, global = true, value_name = "KIB", default_value_t = usual().hash_memory)]
    hash_memory: u32,
    /// Connections to this server
    #[arg(long, value_name = "N", default_value_t = usual().max_connections, help_heading = "Limits")]
    max_connections: usize,
    /// Connections from one IPv4 address or IPv6 /64
    #[arg(long, value_name = "N", default_value_t = usual().max_per_address, help_heading = "Limits")]
    max_per_address: usize,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Subcommand)]
enum Command {
    /// Give an account a new password, print it, and log the account out everywhere
    ResetPassword { name: String },
    /// Delete an account, as its owner can
    RemoveAccount { name: String },
    /// Copy the SQLite database in --data into the empty PostgreSQL one at --database
    MoveDatabase,
}

fn usual() -> Config {
    Config::new(LOOPBACK)
}

fn run(arguments: Arguments) -> Result<(), SetupError> {
    let config = Config {
        data: Some(arguments.data.clone()),
        accounts: !arguments.guests_only,
        proxies: arguments.proxy,
        grace: Duration::from_secs(arguments.grace.into()),
        max_connections: arguments.max_connections,
        max_per_address: arguments.max_per_address,
        hash_memory: arguments.hash_memory,
        ..Config::new(arguments.listen)
    };
    // Unlike an argument, the environment is hidden from the machine's other users.
    let variable = env::var_os("INAROW_DATABASE").filter(|url| !url.is_empty());
    let variable = variable.map(|url| url.to_string_lossy().into_owned());
    let mut options = Options::default();
    options.database = arguments.database.or(variable).map(Secret);
    options.database_ca = arguments.database_ca;
    options.web = arguments.web;
    options.metrics_from = arguments.metrics_from;
    options.limits = arguments.limits;
    match arguments.command {
        None => {
            // The server says so if the limit ends up too low.
            let _ = rlimit::increase_nofile_limit(u64::MAX);
            let server = Server::start_with(config, options)?;
            println!("listening on {}", ServerAddress::from(server.address()));
            server.wait()?;
        }
        Some(Command::ResetPassword { name }) => {
            println!("{}", Operator::open(&config, &options)?.reset_password(&name)?.0);
        }
        Some(Command::RemoveAccount { name }) => {
            Operator::open(&config, &options)?.remove_account(&name)?;
        }
        Some(Command::MoveDatabase) => {
            options.database.as_ref().ok_or(SetupError::NoDatabase)?;
            let [accounts, games, rooms] =
                Operator::open(&config, &options)?.import(&arguments.data)?;
            println!("accounts: {accounts}\nfinished games: {games}\nrooms: {rooms}");
        }
    }
    Ok(())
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
