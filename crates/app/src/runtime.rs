//! The thread that owns the core: it feeds it events, and hands each effect to whoever does it.

use std::{
    collections::HashMap,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use inarow_core::{AppError, Core, Effect, Event, Now, Snapshot, Ticket};
use inarow_online::{ClientError, Socket, SocketEvent};

use crate::{
    disk::Disk,
    files::Files,
    host::Config,
    hosting::Hosting,
    mailbox::{Mailbox, Message, Reply},
    searches::Searches,
    worker::guarded,
};

/// The least time between two snapshots that no command asked for.
const FRAME: Duration = Duration::from_millis(16);
/// The same during a transfer, whose count would otherwise keep the window drawing without a break.
const TRANSFER_FRAME: Duration = Duration::from_millis(400);

/// iOS and macOS refuse the first connection to the local network while their alert asks about it.
const JOIN_PATIENCE_MS: u64 = if cfg!(target_vendor = "apple") { 30_000 } else { 0 };

pub(crate) struct Runtime {
    core: Core,
    mailbox: Mailbox,
    started: Instant,
    /// When the core wants a tick.
    wake: Option<Instant>,
    tickets: Ticket,
    /// With whether the UI gets to see the snapshot in it.
    replies: HashMap<Ticket, (Reply, bool)>,
    /// The number of the last snapshot that the UI was given.
    shown: u64,
    disk: Disk,
    searches: Searches,
    files: Files,
    sockets: HashMap<Ticket, Socket>,
    hosting: Hosting,
}

impl Runtime {
    pub(crate) fn new(config: Config, mailbox: Mailbox) -> Self {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).expect("the system has a source of randomness");
        let started = Instant::now();
        Self {
            core: Core::new(seed, config.pause.as_millis() as u64)
                .with_join_patience(JOIN_PATIENCE_MS),
            started,
            wake: Some(started),
            tickets: Ticket::default(),
            replies: HashMap::new(),
            shown: 0,
            hosting: Hosting::new(&config.folder, mailbox.clone()),
            disk: Disk::new(config.folder, config.storage, &mailbox),
            searches: Searches::new(config.resources, mailbox.clone()),
            files: Files::new(config.dialogs, mailbox.clone()),
            sockets: HashMap::new(),
            mailbox,
        }
    }

    pub(crate) fn run(mut self, messages: &Receiver<Message>, on_change: impl Fn(&Snapshot)) {
        // When to look for a change next, if there has been an event since the last look.
        let (mut look, mut next_frame) = (None, self.started);
        loop {
            let message = match [look, self.wake].into_iter().flatten().min() {
                Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => messages.recv().map_err(Into::into),
            };
            let is_due = self.wake.take_if(|at| *at <= Instant::now()).is_some();
            match message {
                Ok(Message::End(ended)) => return self.disk.close(ended),
                Err(RecvTimeoutError::Disconnected) => return,
                Ok(message) => {
                    self.receive(message);
                    look = Some(next_frame);
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if is_due {
                self.feed(Event::Tick);
                look = Some(next_frame);
            }
            if look.take_if(|at| *at <= Instant::now()).is_some() {
                let rest = self.publish(&on_change);
                next_frame = Instant::now() + rest;
            }
        }
    }

    fn receive(&mut self, message: Message) {
        let ticket = self.tickets.issue();
        let (event, reply) = match message {
            Message::Event(event) => (event, None),
            Message::Command(command, reply) => {
                (Event::Command { ticket, command }, Some((reply, true)))
            }
            Message::Flush(reply) => (Event::Flush { ticket }, Some((reply, false))),
            Message::Open(file) => return self.files.open(file),
            Message::End(_) => return,
        };
        self.replies.extend(reply.map(|reply| (ticket, reply)));
        self.feed(event);
    }

    fn feed(&mut self, event: Event) {
        let date = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let now = Now::new(date.as_millis() as u64, self.started.elapsed().as_millis() as u64);
        let effects = guarded(|| self.core.handle(event, now))
            .or_else(|| guarded(|| self.core.handle(Event::Tick, now)));
        // A reply shows the state as it is after all of the effects.
        let (replies, others): (Vec<_>, Vec<_>) = effects
            .into_iter()
            .flatten()
            .partition(|effect| matches!(effect, Effect::Reply { .. }));
        others.into_iter().chain(replies).for_each(|effect| self.carry_out(effect));
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Reply { ticket, result } => self.reply(ticket, result),
            Effect::Wake { at } => {
                self.wake = at.map(|at| self.started + Duration::from_millis(at))
            }
            Effect::Read { ticket, files } => self.disk.read(ticket, files),
            Effect::List { ticket, folder } => self.disk.list(ticket, &folder),
            Effect::Write { ticket, changes } => self.disk.write(ticket, changes),
            Effect::Search { ticket, search } => self.searches.start(ticket, *search),
            Effect::StopSearch { ticket } => self.searches.stop(ticket),
            Effect::ChooseImport { options } => self.files.choose_import(options),
            Effect::ImportMore { ticket } => self.files.import_more(ticket),
            Effect::ImportEnd { ticket } => self.files.end_import(ticket),
            Effect::ChooseExport { ticket, name } => self.files.choose_export(ticket, name),
            Effect::ExportPart { ticket, bytes, is_last } => {
                self.files.export(ticket, bytes, is_last)
            }
            Effect::Connect { ticket, server } => {
                let mailbox = self.mailbox.clone();
                let tell = move |event| mailbox.tell(Event::Line { ticket, event });
                match Socket::open(server, tell.clone()) {
                    Ok(socket) => drop(self.sockets.insert(ticket, socket)),
                    Err(_) => tell(SocketEvent::Closed(ClientError::Offline)),
                }
            }
            Effect::Send { ticket, text } => {
                if let Some(socket) = self.sockets.get(&ticket) {
                    socket.send(text);
                }
            }
            Effect::Disconnect { ticket } => drop(self.sockets.remove(&ticket)),
            Effect::Host { ticket, listen, resume } => self.hosting.start(ticket, listen, resume),
            Effect::StopHosting { keep_room } => self.hosting.stop(keep_room),
            unknown => debug_assert!(false, "nothing carries out {unknown:?}"),
        }
    }

    fn reply(&mut self, ticket: Ticket, result: Result<(), AppError>) {
        let Some((reply, is_for_ui)) = self.replies.remove(&ticket) else { return };
        let is_sound = guarded(|| self.core.snapshot().number()).ok_or(AppError::Internal);
        let snapshot = result.and(is_sound).map(|_| self.core.snapshot());
        if let (Ok(snapshot), true) = (&snapshot, is_for_ui) {
            self.shown = snapshot.number();
        }
        guarded(|| reply(snapshot));
    }

    /// Shows any change, and says how long to wait before showing the next.
    fn publish(&mut self, on_change: impl Fn(&Snapshot)) -> Duration {
        let has_transfer = guarded(|| {
            let snapshot = self.core.snapshot();
            if std::mem::replace(&mut self.shown, snapshot.number()) != snapshot.number() {
                on_change(snapshot);
            }
            snapshot.has_transfer()
        });
        if has_transfer == Some(true) { TRANSFER_FRAME } else { FRAME }
    }
}
