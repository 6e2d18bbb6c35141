//! What was played from a position, how it ended, and by whom.

use std::cmp::Reverse;

use inarow_records::{GameId, Timestamp};
use inarow_rules::{Action, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    chunk::{Chunk, Hit},
    lookup::Lookup,
};

const PAGE_SIZE: usize = 10;

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
pub(crate) struct ExplorerQuery {
    /// The one collection to look in, in place of all of them and the Library.
    pub(super) collection: Option<GameId>,
    /// Part of a player's name or of a title.
    pub(super) search: String,
    page: usize,
}

/// Where a game is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub(crate) enum GameSource {
    Library { game: GameId },
    Collection { collection: GameId, chunk: usize, number: usize },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct Exploration {
    /// Whether games are still being read. Nothing else is filled in until they all are.
    pub(super) reading: bool,
    results: GameResults,
    /// The most played first.
    moves: Vec<MoveTally>,
    /// The newest first.
    games: Vec<ExploredGame>,
    page: usize,
    pages: usize,
}

/// How many games there are, and how those that ended did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
struct GameResults {
    games: usize,
    first: usize,
    draws: usize,
    second: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct MoveTally {
    action: Action,
    results: GameResults,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct ExploredGame {
    source: GameSource,
    /// By colour.
    names: [String; 2],
    title: String,
    date: Timestamp,
    status: Status,
    /// Its moves from the position on, turned to lie as the board does.
    rest: Vec<Action>,
}

impl GameResults {
    fn add(&mut self, status: Status) {
        self.games += 1;
        self.first += usize::from(status == Status::FirstWon);
        self.draws += usize::from(status == Status::Draw);
        self.second += usize::from(status == Status::SecondWon);
    }
}

/// Each chunk comes with the source of its first game.
pub(super) fn explore(
    chunks: &[(GameSource, &Chunk)],
    lookup: &Lookup,
    query: &ExplorerQuery,
) -> Exploration {
    let (mut found, mut hits) = (Exploration::default(), Vec::new());
    let search = query.search.trim().to_lowercase();
    // Games that go on alike lie together, so a move is turned once for them all.
    let mut last = (None, None);
    for (place, (_, chunk)) in chunks.iter().enumerate() {
        let names = chunk.names.iter().filter(|_| !search.is_empty());
        let is_sought: Vec<_> = names.map(|name| name.to_lowercase().contains(&search)).collect();
        chunk.find(lookup, |hit| {
            let game = &chunk.games[hit.game];
            if search.is_empty() || game.names().iter().any(|&name| is_sought[name]) {
                let next = chunk.rest(hit).next().map(|next| (hit.fit, next));
                if next != last.0 {
                    last = (next, next.map(|(fit, next)| lookup.orient(fit, next)(next)));
                }
                found.count(last.1, game.status());
                hits.push((Reverse(game.date()), place, hit));
            }
        });
    }
    found.moves.sort_by_key(|tally| Reverse(tally.results.games));
    found.pages = hits.len().div_ceil(PAGE_SIZE).max(1);
    found.page = query.page.min(found.pages - 1);
    let rank = |&(date, place, hit): &(_, usize, Hit)| (date, place, hit.game);
    let (start, end) = (found.page * PAGE_SIZE, (found.page + 1) * PAGE_SIZE);
    if end < hits.len() {
        hits.select_nth_unstable_by_key(end, rank);
        hits.truncate(end);
    }
    hits.sort_unstable_by_key(rank);
    let page = hits.iter().skip(start);
    found.games = page.map(|&(_, place, hit)| listing(chunks[place], lookup, hit)).collect();
    found
}

impl Exploration {
    fn count(&mut self, next: Option<Action>, status: Status) {
        self.results.add(status);
        let Some(action) = next else { return };
        let place = self.moves.iter().position(|tally| tally.action == action);
        let place = place.unwrap_or_else(|| {
            self.moves.push(MoveTally { action, results: GameResults::default() });
            self.moves.len() - 1
        });
        self.moves[place].results.add(status);
    }
}

fn listing((mut source, chunk): (GameSource, &Chunk), lookup: &Lookup, hit: Hit) -> ExploredGame {
    if let GameSource::Collection { number, .. } = &mut source {
        *number = hit.game;
    }
    let game = &chunk.games[hit.game];
    let [first, second, title] = game.names().map(|name| chunk.names[name].clone());
    let orient = lookup.orient(hit.fit, chunk.rest(hit).next().unwrap_or(Action::Pass));
    let rest = chunk.rest(hit).map(orient).collect();
    let (date, status) = (game.date(), game.status());
    ExploredGame { source, names: [first, second], title, date, status, rest }
}
