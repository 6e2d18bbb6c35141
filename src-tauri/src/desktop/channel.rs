//! How a second launch reaches the first: a local socket, or on Windows a named pipe.
//!
//! The second sends its request as a line of JSON. The first answers with one byte once it has
//! taken the request, and hangs up without a word if it cannot.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    sync::mpsc,
    thread,
    time::Instant,
};

use interprocess::local_socket::{
    self, GenericNamespaced, ListenerOptions, Name, Stream, prelude::*,
};

use super::arguments::Request;

const MAX_REQUEST_BYTES: u64 = 1 << 20;

pub(super) struct Listener(local_socket::Listener);

impl Listener {
    /// The caller must hold the folder's lock, since this replaces a socket left by a crash.
    pub(super) fn bind(folder: &Path) -> io::Result<Self> {
        ListenerOptions::new().name(name(folder)?).try_overwrite(true).create_sync().map(Self)
    }

    /// Sleeps until a launch calls, and confirms its request if `take` returns true.
    pub(super) fn answer(&self, take: impl FnOnce(Request) -> bool) -> io::Result<()> {
        let mut stream = self.0.accept()?;
        #[cfg(unix)]
        check_peer(&stream)?;
        let mut line = String::new();
        BufReader::new((&stream).take(MAX_REQUEST_BYTES)).read_line(&mut line)?;
        if take(serde_json::from_str(&line)?) { stream.write_all(b"\n") } else { Ok(()) }
    }
}

/// `Ok` once the holder of `folder` has taken `request`. If it returns before `deadline`, it
/// leaves no thread behind.
pub(super) fn send(folder: &Path, request: &Request, deadline: Instant) -> io::Result<()> {
    let (name, line) = (name(folder)?, serde_json::to_string(request)? + "\n");
    let call = move || {
        let mut stream = Stream::connect(name)?;
        #[cfg(unix)]
        check_peer(&stream)?;
        stream.write_all(line.as_bytes())?;
        stream.read_exact(&mut [0])
    };
    // Named pipes have no time limits, so the call is given up from outside.
    let (sender, answer) = mpsc::channel();
    let caller = thread::spawn(move || drop(sender.send(call())));
    let time_left = deadline.saturating_duration_since(Instant::now());
    let result = answer.recv_timeout(time_left).or(Err(io::ErrorKind::TimedOut))?;
    drop(caller.join());
    result
}

/// A socket's name is too short for a path, so it holds a hash: FNV-1a, which unlike the standard
/// hasher is the same in every build.
fn name(folder: &Path) -> io::Result<Name<'static>> {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = folder.as_os_str().as_encoded_bytes().iter().fold(0xcbf2_9ce4_8422_2325, step);
    format!("inarow-{hash:016x}").to_ns_name::<GenericNamespaced>()
}

/// Any user can reach these sockets, so each side insists that the other is the same user. A
/// named pipe can be written to only by its maker.
#[cfg(unix)]
fn check_peer(stream: &Stream) -> io::Result<()> {
    // SAFETY: it takes nothing and cannot fail.
    let user = unsafe { libc::geteuid() };
    match stream.peer_creds()?.euid() == Some(user) {
        true => Ok(()),
        false => Err(io::ErrorKind::PermissionDenied.into()),
    }
}
