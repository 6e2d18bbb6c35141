//! The game on the board.

mod clock;
mod computer;
mod history;
mod pace;
mod table;
mod teacher;
mod view;

use std::time::Duration;

use inarow_engine::Level;
use inarow_online::TimeControl;
use inarow_records::{GameId, Player, PlayerKind};
use inarow_rules::{Action, Cell, Ending, Game, Outcome, Seat, Start};

pub(crate) use self::{
    computer::{Advice, Attention},
    view::PlayView,
};
use self::{
    computer::{Computer, Decision},
    table::Table,
    teacher::Teacher,
};
use crate::{
    context::Context,
    entry::{Entry, OwnSeats, Timing},
    error::{AppError, Checked, Done, Halt, Ready},
    name::checked_name,
    notice::News,
    search::Finding,
    ticket::Ticket,
};

#[derive(Default)]
pub(crate) struct Play {
    table: Table,
    computer: Computer,
    teacher: Teacher,
    /// How many actions the board shows in place of them all, and the revision that that is for.
    look: Option<(usize, u64)>,
    /// Whether the UI has said where the player is looking. A launch starts no clock before that.
    is_attended: bool,
}

impl Play {
    pub(crate) fn read(cx: &mut Context) -> Ready<Self> {
        Ok(Self { table: Table::read(cx)?, ..Self::default() })
    }

    pub(crate) fn current(&self) -> Checked<&Entry> {
        self.table.current()
    }

    /// `advice` says whether hints are allowed.
    pub(crate) fn view(&self, marks_threats: bool, advice: Checked) -> Option<PlayView> {
        let look = self.look.filter(|&(_, revision)| revision == self.table.revision());
        PlayView::of(&self.table, look.map(|(at, _)| at), marks_threats, advice)
    }

    /// Shows the board after `to` actions, until the game changes.
    pub(crate) fn look(&mut self, to: Option<usize>) -> Checked {
        let played = self.current()?.tree.depth();
        self.look = to.filter(|&to| to < played).map(|to| (to, self.table.revision()));
        Ok(())
    }

    pub(crate) fn advice(&self) -> Advice {
        self.computer.advice(self.teacher.pause())
    }

    pub(crate) fn new_game(
        &mut self,
        cx: &mut Context,
        start: Start,
        players: &[Player; 2],
        teaching: bool,
        clock: Option<TimeControl>,
    ) -> Checked<&Entry> {
        let game = Game::from_start(start).map_err(AppError::Setup)?;
        let mut players = players.clone();
        for player in &mut players {
            player.name = checked_name(&player.name)?;
            match player.kind {
                PlayerKind::Person => {}
                PlayerKind::Computer { level } if Level::new(level).is_some() => {}
                kind => return Err(AppError::BadCommand { detail: format!("{kind:?}") }),
            }
        }
        if !OwnSeats::of_people(&players).any() {
            return Err(AppError::NoPerson);
        }
        let timing = clock.map(Timing::new).transpose();
        let timing = timing.map_err(|fault| AppError::BadCommand { detail: fault.to_owned() })?;
        let mut entry = Entry { timing, ..Entry::new(cx.new_id(), game, players, cx.now.date) };
        entry.credit.teaching = teaching && history::level(&entry).is_some();
        cx.games().make_newest(&mut entry);
        self.table.displace(cx, entry, false);
        self.current()
    }

    /// Puts a game of the Library on the board.
    pub(crate) fn show(&mut self, cx: &mut Context, entry: Entry) {
        let entry = entry.for_the_board(cx.new_id());
        self.table.displace(cx, entry, false);
    }

    pub(crate) fn load(&mut self, cx: &mut Context, id: GameId) -> Done {
        self.table.load(cx, id)
    }

    pub(crate) fn restart(&mut self, cx: &mut Context) -> Checked {
        self.table.restart(cx)
    }

    pub(crate) fn rematch(&mut self, cx: &mut Context) -> Checked {
        self.table.rematch(cx)
    }

    /// Plays or offers `cell`; with gravity, any cell of a column drops a disc into it.
    pub(crate) fn place(&mut self, cx: &mut Context, cell: Cell) -> Done {
        let current = self.current()?;
        history::check_persons_turn(current)?;
        let action = current.game().action_at(cell)?;
        self.advance(cx, action)
    }

    pub(crate) fn act(&mut self, cx: &mut Context, action: Action) -> Done {
        history::check_persons_turn(self.current()?)?;
        self.advance(cx, action)
    }

    /// Takes an action for whoever is to act, unless their time has run out.
    fn advance(&mut self, cx: &mut Context, action: Action) -> Done {
        self.watch_flag(cx)?;
        let mut entry = self.current()?.clone();
        let finished = history::play(&mut entry, action, self.table.turn_time(cx))?;
        Ok(self.table.step(cx, entry, finished)?)
    }

    pub(crate) fn resign(&mut self, cx: &mut Context, seat: Option<Seat>) -> Done {
        let entry = self.current()?;
        history::check_under_way(entry)?;
        let is_person = |&seat: &Seat| history::level_in(entry, seat).is_none();
        let loser = match seat {
            Some(seat) => Some(seat).filter(is_person),
            None => entry.game().seat_to_act().into_iter().chain(Seat::BOTH).find(is_person),
        };
        let refusal = || AppError::BadCommand { detail: "only a person resigns".to_owned() };
        self.lose(cx, loser.ok_or_else(refusal)?, Ending::Resignation)
    }

    pub(crate) fn offer_draw(&mut self, cx: &mut Context) -> Done {
        let entry = self.current()?;
        history::check_under_way(entry)?;
        let is_computer = |&seat: &Seat| history::level_in(entry, seat).is_some();
        if let Some(seat) = Seat::BOTH.into_iter().find(is_computer) {
            self.computer.offer_draw(cx, seat);
            return Ok(());
        }
        self.declare(cx, Outcome::draw(Ending::Agreement))
    }

    /// Brings the clock up to now, and ends the game if a flag has fallen.
    fn watch_flag(&mut self, cx: &mut Context) -> Done {
        self.table.count_time(cx).map_or(Ok(()), |loser| self.lose(cx, loser, Ending::Time))
    }

    fn lose(&mut self, cx: &mut Context, loser: Seat, ending: Ending) -> Done {
        let winner = self.current()?.game().color_of(loser.other());
        self.declare(cx, Outcome::win(winner, ending))
    }

    fn declare(&mut self, cx: &mut Context, outcome: Outcome) -> Done {
        let mut entry = self.current()?.clone();
        let finished = history::declare(&mut entry, outcome)?;
        Ok(self.table.step(cx, entry, finished)?)
    }

    pub(crate) fn undo(&mut self, cx: &mut Context) -> Done {
        let mut entry = self.current()?.clone();
        if history::undo_target(&entry).is_none() && self.table.was_restarted() {
            return self.table.undo_restart(cx);
        }
        history::undo(&mut entry)?;
        Ok(self.table.step(cx, entry, None)?)
    }

    pub(crate) fn redo(&mut self, cx: &mut Context) -> Done {
        let mut entry = self.current()?.clone();
        history::redo(&mut entry)?;
        Ok(self.table.step(cx, entry, None)?)
    }

    pub(crate) fn set_level(&mut self, cx: &mut Context, level: Level) -> Checked<&Entry> {
        let mut entry = self.current()?.clone();
        history::set_level(&mut entry, level)?;
        self.table.change(cx, entry);
        self.current()
    }

    pub(crate) fn ask_for_hint(&mut self, cx: &mut Context) -> Checked {
        history::check_persons_turn(self.current()?)?;
        if self.computer.ask_for_hint() {
            self.table.annotate(cx, |entry| entry.hints = entry.hints.saturating_add(1));
        }
        Ok(())
    }

    /// Points at what the coach stopped the game for, or without a cell asks to be shown.
    pub(crate) fn guess(&mut self, cx: &mut Context, cell: Option<Cell>) -> Checked {
        if self.teacher.guess(self.table.current()?, cell)? {
            self.table.annotate(cx, |entry| entry.credit.helped = true);
        }
        Ok(())
    }

    pub(crate) fn carry_on(&mut self) -> Checked {
        self.teacher.carry_on()
    }

    pub(crate) fn set_analysing(&mut self, on: bool) {
        self.computer.analysing = on;
    }

    pub(crate) fn attend(&mut self, attention: Attention) {
        (self.computer.attention, self.is_attended) = (attention, true);
    }

    pub(crate) fn on_deleted(&mut self, cx: &mut Context, id: GameId) {
        self.table.forget(cx, id);
    }

    /// Follows a change that the Library made to the current game, or to the one that it copies.
    pub(crate) fn on_revised(&mut self, cx: &mut Context, revised: &Entry) {
        if self.current().is_ok_and(|it| it.id == revised.id || it.copy_of == Some(revised.id)) {
            self.table.annotate(cx, |entry| {
                entry.title.clone_from(&revised.title);
                (entry.own, entry.order) = (revised.own, revised.order);
            });
        }
    }

    /// Writes the current game again if its file is the one that is missing, and says whether so.
    pub(crate) fn on_missing(&mut self, cx: &mut Context, id: GameId) -> bool {
        let is_current = self.current().is_ok_and(|current| current.id == id);
        if is_current {
            self.table.annotate(cx, |_| {});
        }
        is_current
    }

    pub(crate) fn offer(&mut self, ticket: Ticket, finding: &mut Option<Finding>) {
        self.computer.offer(ticket, finding);
        self.teacher.offer(ticket, finding);
    }

    /// Makes the computer's move once it is due, and starts the search that is called for next.
    /// `think_time` is what the highest level may spend, or `None` while nothing may run.
    pub(crate) fn direct(&mut self, cx: &mut Context, think_time: Option<Duration>) {
        // If it has to wait for a file, it is tried again after the next event.
        let _ = self.watch_flag(cx);
        let is_free = self.teacher.direct(cx, &self.table, think_time.is_some());
        self.computer.direct(cx, &self.table, think_time, is_free);
        if let Some(decision) = self.computer.listen(cx) {
            let done = match decision {
                Decision::Act(action) => self.advance(cx, action),
                Decision::AcceptDraw => self.declare(cx, Outcome::draw(Ending::Agreement)),
            };
            match done {
                Ok(()) => {}
                Err(Halt::Waiting) => self.computer.postpone(decision),
                Err(Halt::Refused(cause)) => cx.notices.post(News::Failed { cause }),
            }
        }
        self.computer.direct(cx, &self.table, think_time, is_free);
        let is_watched = self.computer.attention != Attention::Away
            && (self.is_attended || !self.table.is_as_read());
        self.table.direct_clock(cx, is_watched && is_free && think_time.is_some());
        if let Ok(&Entry { id, .. }) = self.current()
            && self.computer.shows_analysis()
        {
            self.note_help(cx, id);
        }
    }

    /// Notes that the player has had an engine's help with game `id`, if that is going on here.
    pub(crate) fn note_help(&mut self, cx: &mut Context, id: GameId) {
        let is_unhelped =
            |it: &Entry| it.id == id && !it.credit.helped && it.game().outcome().is_none();
        if self.current().is_ok_and(is_unhelped) {
            self.table.annotate(cx, |entry| entry.credit.helped = true);
        }
    }
}
