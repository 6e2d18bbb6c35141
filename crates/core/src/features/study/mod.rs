//! Studies: trees of variations with comments and marks, kept as they change.

mod advisor;
mod backup;
mod changes;
mod drill;
mod edit;
mod editor;
mod head;
mod mentions;
mod open;
mod outline;
mod setup;
mod shelf;
mod source;
mod view;

use inarow_records::{
    DiagramOptions, Format, GameId, StudyNode, WrittenStudy, diagram, write_study,
};
use inarow_rules::{Cell, Color, Game, MoveError, Position, Seat, Start};

use self::{
    advisor::Advisor, backup::Assembly, drill::Drill, head::Head, mentions::Mentions, open::Open,
    setup::SetupVerdict, shelf::Shelf,
};
pub(crate) use self::{
    advisor::EngineMode,
    changes::MarkKind,
    edit::Reorientation,
    open::Stride,
    setup::Setup,
    source::Draft,
    view::{OpenStudy, StudyShelf},
};
use crate::{
    context::Context,
    error::{AppError, Checked, Done, Ready},
    import::Incoming,
    name::checked_name,
    notice::News,
    search::Finding,
    ticket::Ticket,
};

#[derive(Default)]
pub(crate) struct Studies {
    shelf: Shelf,
    page: usize,
    open: Option<Open>,
    /// Those that left the board unchanged and so are not on the shelf, the latest last.
    glanced: Vec<Open>,
    /// Studies from files that wait for the shelf to be read.
    incoming: Vec<Incoming>,
    /// How many of those have gone on the board.
    opened: u64,
    assembly: Assembly,
    advisor: Advisor,
    mentions: Mentions,
    drill: Option<Drill>,
    verdict: Option<SetupVerdict>,
    diagram: Option<DiagramOptions>,
}

/// What the study board is called on to do.
#[derive(Clone, Copy)]
pub(crate) struct Demand {
    pub(crate) advice: bool,
    pub(crate) explores: bool,
}

impl Studies {
    /// Every command waits for this.
    pub(crate) fn read(&mut self, cx: &mut Context) -> Ready {
        self.shelf.read(cx)?;
        std::mem::take(&mut self.incoming).into_iter().for_each(|it| self.admit(cx, it));
        Ok(())
    }

    pub(crate) fn receive(&mut self, incoming: Incoming) {
        self.incoming.push(incoming);
    }

    pub(crate) fn opened(&self) -> u64 {
        self.opened
    }

    pub(crate) fn turn_to(&mut self, page: usize) {
        self.page = page;
    }

    pub(crate) fn position(&self) -> Option<&Position> {
        self.open.as_ref().map(|open| open.game().position())
    }

    /// The line that leads to the position on the board.
    pub(crate) fn shown(&self) -> Checked<&Game> {
        Ok(self.current()?.game())
    }

    /// The position on the board as the start of a game, with seat one to move.
    pub(crate) fn start_here(&self) -> Checked<Start> {
        let game = self.shown()?;
        game.seat_to_act().ok_or(MoveError::GameOver)?;
        let turn = game.position().turn();
        let starter = if turn == Color::First { Seat::One } else { Seat::Two };
        Ok(Start { starter, turn, setup: game.view().stones, ..Start::new(game.variant()) })
    }

    pub(crate) fn go(&mut self, node: StudyNode) -> Checked {
        let open = self.open.as_mut().ok_or(AppError::NoStudy)?;
        if !open.study().contains(node) {
            return Err(AppError::NoLine);
        }
        open.go(node);
        self.drill = None;
        Ok(())
    }

    pub(crate) fn step(&mut self, stride: Stride) -> Checked {
        self.open.as_mut().ok_or(AppError::NoStudy)?.step(stride);
        self.drill = None;
        Ok(())
    }

    pub(crate) fn rename(&mut self, cx: &mut Context, id: GameId, title: &str) -> Checked {
        let title = checked_name(title)?;
        if let Some(open) = self.open.as_mut().filter(|open| open.id == id) {
            open.title = title;
            return self.save(cx);
        }
        let head = self.shelf.get(id)?;
        let updated = cx.now.date.max(head.updated + 1);
        self.shelf.put(cx, id, Head { title, updated, ..head.clone() });
        Ok(())
    }

    pub(crate) fn delete(&mut self, cx: &mut Context, id: GameId) -> Checked {
        self.shelf.delete(cx, id)?;
        self.open.take_if(|open| open.id == id);
        self.mentions.forget_the_answer();
        Ok(())
    }

    pub(crate) fn undelete(&mut self, cx: &mut Context, id: GameId) -> Checked {
        self.mentions.forget_the_answer();
        self.shelf.undelete(cx, id)
    }

    /// The study as a file, with its title.
    pub(crate) fn write(
        &self,
        cx: &mut Context,
        id: GameId,
        format: Format,
    ) -> Done<(String, WrittenStudy)> {
        let (mut study, title, at) = match self.open.as_ref().filter(|open| open.id == id) {
            Some(open) => (open.study().clone(), &open.title, open.study().actions_to(open.node())),
            None => {
                let head = self.shelf.get(id)?;
                (head.load(&mut cx.store, id)?, &head.title, head.at.clone())
            }
        };
        (study.id, study.title) = (id, title.clone());
        study.updated = self.shelf.get(id).map_or(study.updated, |head| head.updated);
        study.set_bookmark(study.find(&at).unwrap_or(StudyNode::ROOT));
        Ok((title.clone(), write_study(&study, format).map_err(AppError::Write)?))
    }

    pub(crate) fn show_diagram(&mut self, options: Option<DiagramOptions>) {
        self.diagram = options;
    }

    /// The diagram that is shown, or else the usual one, with the study's title.
    pub(crate) fn diagram(&self) -> Checked<(&str, String)> {
        let open = self.current()?;
        Ok((&open.title, diagram(open.study(), open.node(), &self.diagram.unwrap_or_default())))
    }

    pub(crate) fn check(&mut self, setup: Option<&Setup>) {
        let variant = self.position().map(Position::variant);
        self.verdict = setup.zip(variant).map(|(setup, variant)| setup.verdict(variant));
    }

    pub(crate) fn choose_engine(&mut self, mode: EngineMode) {
        self.advisor.choose(mode);
    }

    /// Starts practising from the node that is shown, or starts again. Ending it returns there.
    pub(crate) fn practise(&mut self, on: bool) -> Checked {
        let open = self.open.as_mut().ok_or(AppError::NoStudy)?;
        let start = self.drill.as_ref().map_or(open.node(), |drill| drill.start);
        if !on {
            return self.go(start);
        }
        self.drill = Some(Drill::begin(open, start)?);
        Ok(())
    }

    pub(crate) fn answer(&mut self, cx: &mut Context, cell: Cell) -> Checked {
        let (open, drill) =
            self.open.as_mut().zip(self.drill.as_mut()).ok_or(AppError::NoPuzzle)?;
        drill.answer(open, cell, cx.new_seed())
    }

    /// Stores the player's place, as they turn to something else.
    pub(crate) fn leave(&mut self, cx: &mut Context) {
        if let Some(Err(cause)) = self.open.as_mut().map(|open| open.leave(cx, &mut self.shelf)) {
            cx.notices.post(News::Failed { cause });
        }
    }

    pub(crate) fn offer(&mut self, ticket: Ticket, finding: &mut Option<Finding>) {
        self.advisor.offer(ticket, finding);
    }

    pub(crate) fn direct(&mut self, cx: &mut Context, demand: Demand) {
        if !self.incoming.is_empty() {
            let _ = self.read(cx);
        }
        self.shelf.direct(cx);
        let advised = self.open.as_ref().filter(|_| demand.advice && self.drill.is_none());
        self.advisor.direct(cx, advised.map(|open| open.game().position()), demand.explores);
        match self.open.as_ref().filter(|_| demand.explores) {
            // It goes on after the next event if it has to wait.
            Some(open) => drop(self.mentions.refresh(cx, &self.shelf, open)),
            None => self.mentions = Mentions::default(),
        }
    }

    fn current(&self) -> Checked<&Open> {
        self.open.as_ref().ok_or(AppError::NoStudy)
    }

    fn save(&mut self, cx: &mut Context) -> Checked {
        self.open.as_mut().ok_or(AppError::NoStudy)?.save(cx, &mut self.shelf)
    }
}
