//! The explorer: what the Library's games and the collections have from a position.

mod collections;
mod intake;
mod stock;
mod tally;

use inarow_records::GameId;
use inarow_rules::{Action, Position, Start, Variant};

pub(crate) use self::{
    collections::CollectionTile,
    intake::Collecting,
    tally::{Exploration, ExplorerQuery, GameSource},
};
use self::{
    collections::{Collections, chunk_file},
    intake::Intake,
    stock::Stock,
};
use crate::{
    chunk::Chunk,
    context::Context,
    error::{AppError, Checked, Done, Ready, Waiting},
    import::Batch,
    lookup::Lookup,
    name::checked_name,
    ticket::Ticket,
};

#[derive(Default)]
pub(crate) struct Explorer {
    collections: Collections,
    intakes: Vec<Intake>,
    /// The imports that were stopped while the runtime owed a part, which may still come.
    stopped: Vec<Ticket>,
    query: Option<ExplorerQuery>,
    stock: Option<Stock>,
    /// The position, the query and the stock's revision that `found` is for.
    asked: Option<(Position, ExplorerQuery, u64)>,
    found: Exploration,
}

impl Explorer {
    pub(crate) fn read(&mut self, cx: &mut Context) -> Ready {
        self.collections.read(cx)
    }

    pub(crate) fn collections(&self) -> Option<Vec<CollectionTile>> {
        self.collections.tiles()
    }

    pub(crate) fn collecting(&self) -> Option<Collecting> {
        self.intakes.first().map(|intake| intake.progress.clone())
    }

    pub(crate) fn view(&self) -> Option<Exploration> {
        self.query.as_ref().map(|_| self.found.clone())
    }

    pub(crate) fn is_on(&self) -> bool {
        self.query.is_some()
    }

    /// Keeps an answer to `query` up to date, or with `None` stops doing so.
    pub(crate) fn explore(&mut self, query: Option<&ExplorerQuery>) -> Checked {
        query.map(|query| checked_name(&query.search)).transpose()?;
        self.query = query.cloned();
        Ok(())
    }

    /// Frees the games in memory.
    pub(crate) fn rest(&mut self) {
        (self.stock, self.asked) = (None, None);
    }

    /// Whether `id` is a collection, or was until it was deleted.
    pub(crate) fn knows(&self, id: GameId) -> bool {
        self.collections.knows(id)
    }

    pub(crate) fn rename(&mut self, cx: &mut Context, id: GameId, title: &str) -> Checked {
        self.collections.rename(cx, id, title)
    }

    /// It waits for an import into that collection to stop.
    pub(crate) fn delete(&mut self, cx: &mut Context, id: GameId) -> Done {
        self.intakes.iter_mut().filter(|it| it.id == id).for_each(|it| it.is_stopped = true);
        self.direct_imports(cx);
        if self.intakes.iter().any(|intake| intake.id == id) {
            return Err(Waiting.into());
        }
        Ok(self.collections.delete(cx, id)?)
    }

    pub(crate) fn undelete(&mut self, cx: &mut Context, id: GameId) -> Checked {
        self.collections.undelete(cx, id)
    }

    /// A collection's game: its start, its moves, and the names of its players and of itself.
    pub(crate) fn game(
        cx: &mut Context,
        (collection, chunk, number): (GameId, usize, usize),
    ) -> Done<(Start, Vec<Action>, [String; 3])> {
        let chunk: Option<Chunk> = cx.store.get(&chunk_file(collection, chunk))?.found();
        let chunk = chunk.ok_or(AppError::GameNotFound)?;
        let game = chunk.games.get(number).ok_or(AppError::GameNotFound)?;
        let (start, actions) = game.unpack(chunk.variant);
        Ok((start, actions, game.names().map(|name| chunk.names[name].clone())))
    }

    pub(crate) fn on_batch(
        &mut self,
        cx: &mut Context,
        (ticket, file): (Ticket, String),
        batch: Batch,
        end: Option<Checked>,
    ) {
        if self.stopped.contains(&ticket) {
            return;
        }
        if self.intakes.iter().all(|intake| intake.ticket != ticket) {
            self.intakes.push(Intake::new(ticket, cx.new_id(), file, batch.source));
        }
        if let Some(intake) = self.intakes.iter_mut().find(|intake| intake.ticket == ticket) {
            intake.take(batch, end);
        }
    }

    /// The games so far stay.
    pub(crate) fn stop_imports(&mut self) {
        self.intakes.iter_mut().for_each(|intake| intake.is_stopped = true);
    }

    pub(crate) fn direct_imports(&mut self, cx: &mut Context) {
        self.intakes.retain_mut(|intake| {
            let has_ended = intake.advance(cx, &mut self.collections).is_ok();
            self.stopped.extend((has_ended && intake.is_stopped).then_some(intake.ticket));
            !has_ended
        });
    }

    /// Follows a change in the Library. `variant` is `None` for a game that has left it.
    pub(crate) fn follow(&mut self, id: GameId, variant: Option<Variant>) {
        self.stock.iter_mut().for_each(|stock| stock.follow(id, variant));
    }

    /// Brings the answer up to date. `library` lists the games of a variant, once it can.
    pub(crate) fn direct(
        &mut self,
        cx: &mut Context,
        position: &Position,
        library: impl FnOnce(Variant) -> Option<Vec<GameId>>,
    ) {
        let (Some(query), variant) = (&self.query, position.variant()) else { return };
        if self.stock.as_ref().is_none_or(|stock| stock.variant != variant) {
            (self.stock, self.asked) = (library(variant).map(|it| Stock::new(variant, it)), None);
        }
        let is_read = self.collections.read(cx).is_ok()
            && self.stock.as_mut().is_some_and(|stock| stock.read(cx, &self.collections).is_ok());
        let Some(stock) = self.stock.as_ref().filter(|_| is_read) else {
            (self.asked, self.found) = (None, Exploration::default());
            self.found.reading = true;
            return;
        };
        let asked = Some((position.clone(), query.clone(), stock.revision));
        if asked != self.asked {
            let chunks = stock.chunks(query.collection);
            (self.asked, self.found) =
                (asked, tally::explore(&chunks, &Lookup::new(position), query));
        }
    }
}
