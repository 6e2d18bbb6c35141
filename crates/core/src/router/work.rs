//! The features side by side, and the work that follows from their state.

use inarow_coach::LessonId;
use inarow_records::GameId;

use crate::{
    command::{Focus, StudyFocus},
    context::Context,
    entry::Summary,
    error::{AppError, Checked, Ready},
    event::Event,
    features::{
        explorer::Explorer,
        lessons::Lessons,
        library::Library,
        message::Messages,
        online::Online,
        play::Play,
        practice::Practice,
        progress::{Banner, Progress},
        review::Reviews,
        settings::Settings,
        study::Studies,
        transfer::{Arrival, Transfers},
    },
    games::GameChange,
};

#[derive(Default)]
pub(super) struct Features {
    pub(super) settings: Settings,
    pub(super) play: Play,
    pub(super) library: Library,
    pub(super) transfers: Transfers,
    pub(super) lessons: Lessons,
    pub(super) studies: Studies,
    pub(super) explorer: Explorer,
    pub(super) study_focus: Option<StudyFocus>,
    pub(super) reviews: Reviews,
    pub(super) practice: Practice,
    pub(super) progress: Progress,
    pub(super) messages: Messages,
    pub(super) online: Online,
    pub(super) focus: Option<Focus>,
    pub(super) is_suspended: bool,
    is_closing: bool,
}

impl Features {
    /// Reads the settings, the current game and any online seat, however large the Library.
    pub(super) fn read(cx: &mut Context) -> Ready<Self> {
        let (settings, play, online) =
            (Settings::read(&mut cx.store), Play::read(cx), Online::read(cx));
        Ok(Self { settings: settings?, play: play?, online: online?, ..Self::default() })
    }

    /// No engine helps a player while they are seated in a live online game.
    pub(super) fn check_advice_allowed(&self) -> Checked {
        if self.online.is_live() { Err(AppError::LiveGame) } else { Ok(()) }
    }

    /// Whether the game of a file that has been read is not on the board yet. Commands wait for it.
    pub(super) fn is_opening(&self) -> bool {
        !self.is_closing && self.transfers.owes_first_game()
    }

    pub(super) fn banner(&self, cx: &Context) -> Option<Banner> {
        let (games, date) = (self.library.statistics()?, cx.now.date);
        self.progress.banner(games, &self.practice.record(date)?, &self.suggested_lessons()?, date)
    }

    /// The unfinished lessons that the player's mistakes call for, each with the number of those.
    pub(super) fn suggested_lessons(&self) -> Option<Vec<(LessonId, usize)>> {
        self.lessons.unfinished(self.progress.lessons(|id| self.library.own_family(id)))
    }

    pub(super) fn receive(&mut self, cx: &mut Context, event: Event) {
        match event {
            Event::Suspended(is_suspended) => self.is_suspended = is_suspended,
            Event::Closing => {
                self.is_closing = true;
                self.studies.leave(cx);
                self.explorer.stop_imports();
                self.online.close(cx);
            }
            Event::Found { ticket, finding } => {
                let finding = &mut Some(finding);
                self.play.offer(ticket, finding);
                self.lessons.offer(ticket, finding);
                self.studies.offer(ticket, finding);
                self.reviews.offer(ticket, finding);
                self.practice.offer(ticket, finding);
            }
            Event::Import { ticket, part } => self.on_part(cx, ticket, part),
            Event::ExportMore { ticket } => self.transfers.on_export_more(ticket),
            Event::Exported { ticket, result } => self.transfers.on_exported(cx, ticket, result),
            Event::Line { ticket, event } => self.online.on_line(cx, ticket, event),
            Event::Hosting { ticket, listen, network } => {
                self.online.on_hosting(ticket, listen, network)
            }
            Event::CannotHost { ticket, detail } => self.online.on_cannot_host(ticket, detail),
            Event::Command { .. }
            | Event::Tick
            | Event::Flush { .. }
            | Event::LeavingUnsaved(_)
            | Event::Read { .. }
            | Event::Listed { .. }
            | Event::Written { .. } => unreachable!("the router deals with these itself"),
        }
    }

    /// Takes every task as far as it can go, starts the work that the state now calls for, and
    /// stops the rest. A task that has to wait is taken up again after the next event.
    pub(super) fn direct(&mut self, cx: &mut Context, may_import: bool) {
        let is_resting = self.is_suspended || self.is_closing;
        self.online.direct(cx, is_resting);
        if may_import && !self.is_closing {
            self.direct_imports(cx);
        }
        if self.online.is_live()
            || self.play.current().is_ok_and(|it| it.check_advice_allowed().is_err())
        {
            self.play.set_analysing(false);
        }
        self.play.direct(cx, (!is_resting).then(|| self.settings.think_time()));
        self.direct_coach(cx, !is_resting && !self.online.is_live());
        if !self.is_closing {
            self.direct_library(cx);
        }
        self.follow_games(cx);
        self.messages.survey(self.library.summaries());
        self.library.direct(cx);
        self.direct_studies(cx, !is_resting && !self.online.is_live());
    }

    fn direct_imports(&mut self, cx: &mut Context) {
        loop {
            let in_play = self.play.current().ok().map(|it| it.id);
            let (mut sections, transfers, _) = self.sections();
            let arrivals = transfers.direct_imports(cx, in_play, &mut sections);
            if arrivals.is_empty() {
                return;
            }
            for arrival in arrivals {
                match arrival {
                    Arrival::ForTheBoard(entry) => self.play.show(cx, entry),
                    Arrival::Revised(entry) => self.play.on_revised(cx, &entry),
                }
            }
        }
    }

    fn direct_coach(&mut self, cx: &mut Context, may_search: bool) {
        let shows = |screen| may_search && self.focus == Some(screen);
        if self.focus == Some(Focus::Overview) {
            // While it waits, the courses are not shown.
            let _ = self.lessons.read(cx);
        }
        self.lessons.direct(cx, shows(Focus::Lesson));
        self.reviews.direct(cx, shows(Focus::Review));
        let is_read =
            self.focus.is_some() && self.practice.read(cx).and(self.progress.read(cx)).is_ok();
        if is_read
            && let Some(own) = self.reviews.take_own_mistakes()
            && self.progress.add_review(cx, own.game, own.key, own.reasons)
        {
            self.practice.add_mistakes(cx, &own.puzzles);
        }
        if self.focus == Some(Focus::Overview) {
            self.practice.end_round();
        }
        self.practice.direct(cx, shows(Focus::Puzzle));
    }

    fn direct_library(&mut self, cx: &mut Context) {
        if self.focus == Some(Focus::Overview) {
            self.library.open();
        }
        if self.explorer.is_on() {
            self.library.open();
        }
        self.follow_games(cx);
        if let Ok(found) = self.library.read_index(cx) {
            found.reordered.iter().for_each(|entry| self.play.on_revised(cx, entry));
            self.transfers.adopt(cx, found.strays);
        }
        self.follow_games(cx);
        let (mut sections, transfers, library) = self.sections();
        transfers.direct_exports(cx, || library.all(), &mut sections);
        if !self.transfers.is_importing_many() {
            let _ = self.refresh_page(cx);
        }
    }

    /// A file that is found to be gone changes the page again.
    pub(super) fn refresh_page(&mut self, cx: &mut Context) -> Ready {
        self.follow_games(cx);
        while !self.transfers.is_adopting() && self.library.is_page_stale() {
            self.library.refresh_page(cx)?;
            self.follow_games(cx);
        }
        Ok(())
    }

    /// Tells the Library of every game that has been stored, removed or found missing.
    pub(super) fn follow_games(&mut self, cx: &mut Context) {
        while let Some(change) = cx.games().next_change() {
            match change {
                GameChange::Changed(id, summary) => self.list(id, summary),
                // It has been stored or removed since, and that change follows.
                GameChange::Missing(id) if !cx.games().is_written(id) => {}
                GameChange::Missing(id) if self.play.on_missing(cx, id) => {}
                GameChange::Missing(id) => self.list(id, None),
            }
        }
    }

    fn list(&mut self, id: GameId, summary: Option<Summary>) {
        self.messages.follow(id, summary.as_ref());
        self.explorer.follow(id, summary.as_ref().map(|game| game.variant));
        self.library.follow(id, summary);
    }
}
