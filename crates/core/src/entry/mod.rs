//! A game as the app keeps it: its tree, its people, and its place in the Library.

mod correspondence;
mod identity;
mod stored;
mod summary;
mod timing;

use inarow_engine::Level;
use inarow_records::{GameId, Player, PlayerKind, Record, Timestamp};
use inarow_rules::{Action, Game, GameTree, NodeId, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::{
    correspondence::{Correspondence, MessageStage, ids_of, steps},
    identity::digest,
    stored::Details,
    summary::Summary,
    timing::Timing,
};

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) id: GameId,
    pub(crate) title: String,
    pub(crate) created: Timestamp,
    pub(crate) updated: Timestamp,
    /// Its place among the games, newest highest. It is the time of the last change, unless the
    /// clock was behind that of an earlier one.
    pub(crate) order: u64,
    /// The order at which a file last brought this game again, or 0. It counts in the Library's
    /// list, but not in the order of results.
    pub(crate) reopened: u64,
    /// By seat.
    pub(crate) players: [Player; 2],
    pub(crate) own: OwnSeats,
    /// What a game by message has. See [`Entry::by_message`].
    pub(crate) message: Option<Correspondence>,
    pub(crate) tree: GameTree,
    pub(crate) timing: Option<Timing>,
    pub(crate) hints: u32,
    pub(crate) undos: u32,
    pub(crate) credit: Credit,
    /// A named copy, which play never alters.
    pub(crate) saved: bool,
    /// The saved or finished game that this one stands in for on the board. It has no place of its
    /// own in the Library until a different move makes it another game.
    pub(crate) copy_of: Option<GameId>,
    /// Whether it branched off a game that had ended. That result counts, and this one's does not.
    pub(crate) replayed: bool,
    /// The score before this game.
    pub(crate) score: Score,
    /// A level that was chosen once the game had ended. It holds for whatever is played next.
    pub(crate) next_level: Option<Level>,
}

/// What a win against the computer is worth, beyond the counts of hints and undos.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Credit {
    /// Whether the player has seen an analysis, been led to the coach's answer, or played on from
    /// a saved copy.
    pub(crate) helped: bool,
    /// The weakest computer that has moved, if the level was raised afterwards.
    pub(crate) lowest_level: Option<u8>,
    /// Whether the game was won with a star. Going back over it then costs nothing.
    pub(crate) starred: bool,
    /// Whether the coach stops the game after a plain mistake.
    pub(crate) teaching: bool,
}

/// For each seat, whether someone at this device sat in it. A game from a file has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) struct OwnSeats([bool; 2]);

impl OwnSeats {
    /// The seats that people hold.
    pub(crate) fn of_people(players: &[Player; 2]) -> Self {
        Self(players.each_ref().map(|player| player.kind == PlayerKind::Person))
    }

    pub(crate) fn any(self) -> bool {
        self.0.contains(&true)
    }

    /// The player's seat. Side by side there is no telling which it is.
    pub(crate) fn only(self) -> Option<Seat> {
        match self.0 {
            [true, false] => Some(Seat::One),
            [false, true] => Some(Seat::Two),
            _ => None,
        }
    }
}

/// Games won by each seat, and drawn, in a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) struct Score {
    wins: [u32; 2],
    draws: u32,
}

impl Score {
    /// This score with the result of `game`, if it has one.
    pub(crate) fn with(mut self, game: &Game) -> Self {
        let count = match game.outcome().map(|outcome| outcome.winner) {
            None => return self,
            Some(None) => &mut self.draws,
            Some(Some(color)) => &mut self.wins[game.seat_of(color).index()],
        };
        *count = count.saturating_add(1);
        self
    }
}

/// How many of `actions` have a move number. A pass has one, and an opening's choice has none.
pub(crate) fn move_count(actions: &[Action]) -> usize {
    actions.iter().filter(|action| !action.is_choice()).count()
}

/// A game that nobody here is known to have played.
impl From<Record> for Entry {
    fn from(record: Record) -> Self {
        let Record { id, title, created, updated, players, game, times, hints, undos } = record;
        let (own, credit, saved, copy_of, replayed, score, next_level) = Default::default();
        let (tree, order) = (GameTree::with_times(game, times), updated);
        Self {
            id,
            title,
            created,
            updated,
            order,
            reopened: 0,
            players,
            own,
            message: None,
            tree,
            timing: None,
            hints,
            undos,
            credit,
            saved,
            copy_of,
            replayed,
            score,
            next_level,
        }
    }
}

impl Entry {
    /// A game that starts at this device.
    pub(crate) fn new(id: GameId, game: Game, players: [Player; 2], date: Timestamp) -> Self {
        let own = OwnSeats::of_people(&players);
        let (title, times, hints, undos) = Default::default();
        let record =
            Record { id, title, created: date, updated: date, players, game, times, hints, undos };
        Self { own, ..record.into() }
    }

    /// The game as it stands at the cursor.
    pub(crate) fn game(&self) -> &Game {
        self.tree.game()
    }

    /// The game with every action that was taken back made again.
    pub(crate) fn redone(&self) -> Game {
        self.tree.game_at(self.tree.end())
    }

    /// The line up to the cursor, as files hold it.
    pub(crate) fn record(&self) -> Record {
        let path = self.tree.path(self.tree.cursor());
        let mut times: Vec<_> = path.into_iter().map(|node| self.tree.time(node)).collect();
        if times.iter().all(Option::is_none) {
            times.clear();
        }
        let Self { id, created, updated, hints, undos, .. } = *self;
        let (title, players, game) =
            (self.title.clone(), self.players.clone(), self.game().clone());
        Record { id, title, created, updated, players, game, times, hints, undos }
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.tree.end() != self.tree.cursor()
    }

    /// Whether the player beat the computer from the empty board, and took no help. A stop by the
    /// coach is none in itself, since the player did not ask for it.
    pub(crate) fn has_star(&self) -> bool {
        let game = self.game();
        let winner = game.outcome().and_then(|outcome| Some(game.seat_of(outcome.winner?)));
        let beat_computer =
            self.own.only().filter(|&seat| Some(seat) == winner).is_some_and(|seat| {
                matches!(self.players[seat.other().index()].kind, PlayerKind::Computer { .. })
            });
        let Credit { helped, lowest_level, starred, .. } = self.credit;
        let had_help = self.hints > 0 || self.undos > 0 || helped || lowest_level.is_some();
        beat_computer && (starred || !had_help) && !self.replayed && game.start().setup.is_empty()
    }

    /// Whether there is nothing in it to lose.
    pub(crate) fn is_blank(&self) -> bool {
        let game = self.game();
        let is_empty = game.position().stone_count() == 0 && game.outcome().is_none();
        is_empty && !self.can_redo() && self.message.is_none()
    }

    pub(crate) fn is_listed(&self) -> bool {
        self.saved || (self.copy_of.is_none() && !self.is_blank())
    }

    /// Whether `game` is a line of the tree, or the start of one.
    pub(crate) fn holds(&self, game: &Game) -> bool {
        game.start() == self.tree.start() && self.tree.find(game.actions()).is_some()
    }

    /// Adds the lines of `other`, which has the same start, and leaves the main line as it is.
    pub(crate) fn add_lines_of(&mut self, other: &Self) {
        let (cursor, end) = (self.tree.cursor(), self.tree.end());
        let mut open = vec![NodeId::ROOT];
        while let Some(node) = open.pop() {
            open.extend(other.tree.children(node));
            if other.tree.children(node).is_empty() {
                let line = other.tree.game_at(node);
                if !self.holds(&line) {
                    self.tree.go(NodeId::ROOT);
                    let _ =
                        line.actions().iter().try_for_each(|&it| self.tree.replay(it).map(drop));
                }
            }
        }
        self.tree.go(end);
        self.tree.go(cursor);
    }

    /// The finished game that the main line is, as an entry of its own. It is for when play here
    /// takes another course.
    pub(crate) fn finished_line(&self) -> Option<Self> {
        let mut line = self.clone();
        line.tree.go(self.tree.end());
        line.game().outcome()?;
        Some(Self { id: line.id_beside(self.id), next_level: None, ..line })
    }

    /// What goes on the board when this is loaded: an unfinished game or one by message itself, or
    /// else a copy with the id `spare`.
    pub(crate) fn for_the_board(mut self, spare: GameId) -> Self {
        if self.by_message().is_some() {
            return self;
        }
        self.replayed |= self.message.take().is_some();
        if self.saved || self.game().outcome().is_some() {
            self.copy_of = self.copy_of.or(Some(self.id));
            (self.id, self.saved) = (spare, false);
        }
        let nobody_here = !OwnSeats::of_people(&self.players).any();
        for player in &mut self.players {
            if nobody_here || player.kind == PlayerKind::Remote {
                player.kind = PlayerKind::Person;
            }
        }
        self
    }
}
