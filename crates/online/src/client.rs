//! A [`Session`] and its [`Socket`], joined on a thread.

use std::{
    io,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{
    ClientConfig, ClientError, Event, Features, Request, RoomExtras, Session, SessionOutput,
    Socket, SocketEvent,
};

/// The most inputs that wait for the thread. A socket with more to tell stops reading.
const INPUTS: usize = 16;

enum Input {
    /// The handle has sent a request or been dropped.
    Wake,
    /// An event of the socket with that number.
    Socket(u64, SocketEvent),
}

#[derive(Debug)]
struct Shared {
    session: Mutex<Session>,
    dropped: AtomicBool,
}

impl Shared {
    fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().expect("the session does not panic")
    }
}

/// A connection to a server that lives on a thread of its own and mends itself.
///
/// Dropping the handle sends what is queued, if the line is up, and ends the thread without
/// waiting for it. The seat is kept unless [`Request::Leave`] was sent.
#[derive(Debug)]
pub struct Client {
    shared: Arc<Shared>,
    inputs: SyncSender<Input>,
}

impl Client {
    /// Starts the thread and connects. `on_event` runs on that thread and must not block.
    pub fn start(
        config: ClientConfig,
        on_event: impl FnMut(Event) + Send + 'static,
    ) -> io::Result<Self> {
        let session = Session::new(&config, getrandom::u64().unwrap_or(0), 0).into();
        let shared = Arc::new(Shared { session, dropped: false.into() });
        let (inputs, received) = mpsc::sync_channel(INPUTS);
        let driver = Driver {
            config,
            shared: shared.clone(),
            inputs: inputs.clone(),
            began: Instant::now(),
            socket: None,
            socket_number: 0,
        };
        thread::Builder::new()
            .name("online".into())
            .spawn(move || driver.run(&received, on_event))?;
        Ok(Self { shared, inputs })
    }

    /// Takes a request, as [`Session::send`] does, and returns at once.
    pub fn send(&self, request: Request) -> Result<(), ClientError> {
        self.shared.session().send(request)?;
        self.wake();
        Ok(())
    }

    /// As [`Session::server_features`].
    pub fn server_features(&self) -> Features {
        self.shared.session().server_features()
    }

    /// As [`Session::room_features`].
    pub fn room_features(&self) -> Features {
        self.shared.session().room_features()
    }

    /// As [`Session::room_extras`].
    pub fn room_extras(&self) -> RoomExtras {
        self.shared.session().room_extras()
    }

    fn wake(&self) {
        // A thread whose queue is full is about to wake anyway.
        let _ = self.inputs.try_send(Input::Wake);
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.shared.dropped.store(true, Ordering::SeqCst);
        self.wake();
    }
}

struct Driver {
    config: ClientConfig,
    shared: Arc<Shared>,
    inputs: SyncSender<Input>,
    began: Instant,
    socket: Option<Socket>,
    socket_number: u64,
}

impl Driver {
    fn run(mut self, inputs: &Receiver<Input>, mut on_event: impl FnMut(Event)) {
        loop {
            // This is read first, so that every request from before the drop is among the outputs.
            let dropped = self.shared.dropped.load(Ordering::SeqCst);
            self.carry_out(&mut on_event);
            let Some(deadline) = self.shared.session().deadline() else { return };
            if dropped && !self.shared.session().awaits_welcome() {
                return;
            }
            let wait = Duration::from_millis(deadline.saturating_sub(self.now()));
            if let Ok(Input::Socket(number, event)) = inputs.recv_timeout(wait)
                && number == self.socket_number
            {
                self.shared.session().handle(event, self.now());
            }
            self.shared.session().tick(self.now());
        }
    }

    /// The session is not locked during `on_event`, which may therefore send a request.
    fn carry_out(&mut self, on_event: &mut impl FnMut(Event)) {
        loop {
            let Some(output) = self.shared.session().poll() else { return };
            match output {
                SessionOutput::Open => self.open(),
                SessionOutput::Send(text) => {
                    if let Some(socket) = &self.socket {
                        socket.send(text);
                    }
                }
                SessionOutput::Close => {
                    self.socket = None;
                    self.socket_number += 1;
                }
                SessionOutput::Event(event) => on_event(event),
            }
        }
    }

    fn open(&mut self) {
        let ClientConfig { server, extra_root, .. } = self.config.clone();
        let (inputs, number) = (self.inputs.clone(), self.socket_number);
        let pass_on = move |event| drop(inputs.send(Input::Socket(number, event)));
        self.socket = Socket::open_trusting(server, extra_root, pass_on).ok();
        if self.socket.is_none() {
            self.shared.session().handle(SocketEvent::Closed(ClientError::Unreachable), self.now());
        }
    }

    fn now(&self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }
}
