//! A server in a process of its own.

#![allow(dead_code, reason = "each test program uses a part")]

use std::{
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
};

/// Dropping it kills the process with SIGKILL.
pub(crate) struct Program {
    pub(crate) child: Child,
    pub(crate) address: SocketAddr,
}

impl Program {
    /// `inarow-server`, believing `X-Forwarded-For` so that loopback can stand for many addresses.
    pub(crate) fn server(arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_inarow-server"));
        command.args(["--listen", "127.0.0.1:0", "--proxy", "127.0.0.1", "--hash-memory", "8"]);
        Self::start(command.args(arguments).env_remove("INAROW_DATABASE").stderr(Stdio::null()))
    }

    pub(crate) fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("listening on http://").expect("it did not start");
        Self { child, address: address.trim_end_matches('/').parse().unwrap() }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
