//! A PostgreSQL of the tests' own, in a temporary folder, on a Unix socket.

#![allow(dead_code, reason = "each test program uses a part")]

use std::{
    fs,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;
use tokio_postgres::{NoTls, SimpleQueryMessage};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

/// Dropping it stops it.
pub(crate) struct Postgres {
    folder: TempDir,
    user: Option<u32>,
}

impl Postgres {
    /// `settings` are lines of `postgresql.conf`.
    pub(crate) fn start(settings: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let user = (fs::metadata(&folder).unwrap().uid() == 0).then_some(NOBODY);
        chown(&folder, user, user).unwrap();
        let this = Self { folder, user };
        this.run("initdb", "-D data -U inarow -A trust -E UTF8 --no-locale --no-sync");
        let socket = this.folder().display();
        let settings =
            format!("listen_addresses = ''\nunix_socket_directories = '{socket}'\n{settings}\n");
        fs::write(this.folder().join("data/postgresql.conf"), settings).unwrap();
        this.resume();
        this
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn url(&self) -> String {
        format!("postgresql:///postgres?user=inarow&host={}", self.folder().display())
    }

    /// `fast` is an orderly shutdown, and `immediate` a crash.
    pub(crate) fn stop(&self, mode: &str) {
        self.run("pg_ctl", &format!("-D data -m {mode} stop"));
    }

    pub(crate) fn resume(&self) {
        self.run("pg_ctl", "-D data -l log start");
    }

    /// The first process, whose children are all the others.
    pub(crate) fn process(&self) -> u32 {
        let text = fs::read_to_string(self.folder().join("data/postmaster.pid")).unwrap();
        text.lines().next().unwrap().parse().unwrap()
    }

    /// Runs a program in the folder, as the folder's owner.
    pub(crate) fn run(&self, program: &str, arguments: &str) {
        let output = self.command(program, arguments).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
        let log = fs::read_to_string(self.folder().join("log")).unwrap_or_default();
        assert!(output.status.success(), "{output:?}\n{log}");
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(locate(program));
        command.args(arguments.split(' ')).current_dir(self.folder());
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.command("pg_ctl", "-D data -m immediate stop").output();
    }
}

/// Debian keeps the server's programs off the path.
fn locate(program: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let paths = versions.map(|version| version.path().join("bin").join(program));
    paths.filter(|path| path.exists()).max().unwrap_or_else(|| program.into())
}

/// The first column of each row.
pub(crate) fn sql(url: &str, statements: &str) -> Vec<String> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (client, connection) = runtime.block_on(tokio_postgres::connect(url, NoTls)).unwrap();
    runtime.spawn(connection);
    let messages = runtime.block_on(client.simple_query(statements)).unwrap();
    let first = |message| match message {
        SimpleQueryMessage::Row(row) => row.get(0).map(str::to_owned),
        _ => None,
    };
    messages.into_iter().filter_map(first).collect()
}

/// Makes an empty database beside the one at `url`, and returns its URL.
pub(crate) fn new_database(url: &str) -> String {
    let name = format!("test_{}", uuid::Uuid::new_v4().simple());
    sql(url, &format!("CREATE DATABASE {name}"));
    format!("{url}&dbname={name}")
}
