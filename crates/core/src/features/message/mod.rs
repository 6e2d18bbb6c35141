//! Games by message, and positions that are shared in the same way.
//!
//! Such a game is an entry like any other, and is played on the one board. Each step here gives
//! the entry that is to go on the board next.

mod compare;
mod receive;
mod turn;
mod view;

use std::collections::HashMap;

use inarow_records::{Format, GameId, Link, ReadError};
use inarow_rules::Game;

use self::receive::Received;
pub(crate) use self::{
    turn::{invite, mark_sent, rematch, resign, set_name, take_back},
    view::MessageView,
};
use crate::{
    context::Context,
    entry::{Entry, MessageStage, Summary},
    error::{AppError, Checked, Done},
    notice::News,
};

/// The longest text that is searched for a link.
const MAX_TEXT_BYTES: usize = 64 << 10;

#[derive(Default)]
pub(crate) struct Messages {
    /// The games that wait for the player, once the Library has been read.
    waiting: Option<HashMap<GameId, Summary>>,
    /// A link with moves of the player's that this device does not know, and the first one's number.
    doubt: Option<(Link, usize)>,
    /// The position that was last asked for as a link.
    shared: Option<Link>,
    /// How many links have put their game on the board.
    opened: u64,
}

/// The link or code in `text`, unless that is a game file which only mentions one.
pub(crate) fn link_in(text: &str) -> Checked<Option<Link>> {
    let is_file = || {
        let games = inarow_records::read(text.as_bytes(), &Default::default());
        games.is_ok_and(|games| games.iter().any(|game| game.format != Format::Moves))
    };
    let found = (text.len() <= MAX_TEXT_BYTES).then(|| Link::find(text)).flatten();
    found.filter(|_| !is_file()).transpose().map_err(AppError::Link)
}

/// Refuses text that has no moves after an address, such as `#/4453`.
pub(crate) fn check_plain_link(text: &str) -> Checked {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::FileTooLarge { max: MAX_TEXT_BYTES }.into());
    }
    let has_route = |route: &str| route.starts_with(|c: char| c.is_ascii_alphanumeric());
    text.split("#/").skip(1).any(has_route).then_some(()).ok_or(AppError::NoLink)
}

/// A shared position as a game file, which is opened like any other.
pub(crate) fn as_file(game: Game) -> Checked<String> {
    let mut entry = Entry::new(GameId::from_random_bytes([0; 16]), game, Default::default(), 0);
    entry.id = entry.id_from_content();
    Ok(inarow_records::write(&entry.record(), Format::Json).map_err(AppError::Write)?.text)
}

impl Messages {
    pub(crate) fn opened(&self) -> u64 {
        self.opened
    }

    pub(crate) fn share(&mut self, game: &Game) {
        self.shared = Some(Link::position(game));
    }

    /// Takes in a friend's turn. `name` is what the player is called in a game that is new here.
    pub(crate) fn open(&mut self, cx: &mut Context, link: &Link, name: &str) -> Done<Entry> {
        let received = receive::receive(cx, link, name, false)?;
        Ok(self.tell(cx, link, received))
    }

    /// Takes the link that is in doubt if the player says that its moves are theirs, or drops it.
    pub(crate) fn resolve(&mut self, cx: &mut Context, accept: bool) -> Done<Option<Entry>> {
        let Some((link, _)) = self.doubt.clone().filter(|_| accept) else {
            self.doubt = None;
            return Ok(None);
        };
        let received = receive::receive(cx, &link, "", true)?;
        Ok(Some(self.tell(cx, &link, received)))
    }

    fn tell(&mut self, cx: &mut Context, link: &Link, received: Received) -> Entry {
        cx.notices.withdraw(|news| matches!(news, News::LinkOpened { .. }));
        if let Some(finding) = received.news {
            cx.notices.post(News::LinkOpened { finding });
        }
        self.doubt = received.doubt.map(|number| (link.clone(), number));
        self.opened += 1;
        received.entry
    }

    /// Finds the games that wait among `all`, the first time that the Library can list them.
    pub(crate) fn survey<'a>(&mut self, all: Option<impl Iterator<Item = &'a Summary>>) {
        if let (None, Some(all)) = (&self.waiting, all) {
            let waiting = all.filter(|game| waits(game)).map(|game| (game.id, game.clone()));
            self.waiting = Some(waiting.collect());
        }
    }

    /// Follows a change to the Library from then on.
    pub(crate) fn follow(&mut self, id: GameId, summary: Option<&Summary>) {
        if let Some(waiting) = &mut self.waiting {
            waiting.remove(&id);
            waiting.extend(summary.filter(|game| waits(game)).map(|game| (id, game.clone())));
        }
    }
}

fn waits(game: &Summary) -> bool {
    matches!(game.message, Some(MessageStage::Move | MessageStage::Send))
}
