//! One game under review: what the coach has found, and where the player is looking.

use inarow_coach::{MoveReview, Puzzle, Reason, Review, ReviewKey, Reviewer, Story};
use inarow_engine::Analysis;
use inarow_records::{GameId, PlayerKind};
use inarow_rules::{Color, NodeId};

use super::walk::{LineKind, Walk};
use crate::{
    entry::{Entry, OwnSeats},
    error::{AppError, Checked},
};

/// Whoever plays the computer at this level or below is coached as a beginner.
const BEGINNERS_LEVEL: u8 = 2;

pub(super) struct Session {
    /// Under the id of the game in the Library.
    pub(super) entry: Entry,
    pub(super) walk: Walk,
    pub(super) reviewer: Reviewer,
    /// On the game's last actions. The review adds to the front, until there is one for each.
    pub(super) verdicts: Vec<MoveReview>,
    pub(super) review: Option<Review>,
    pub(super) story: Option<Story>,
    /// The step of the story that is on the board, or that the line on it belongs to.
    pub(super) step: Option<usize>,
    pub(super) shows_values: bool,
    /// Of the last node that needed one.
    pub(super) analysis: Option<(NodeId, Analysis)>,
    /// Whether the player's mistakes in the finished review have yet to be handed on.
    has_news: bool,
    /// Until the player moves about, the review is free to turn to what matters most.
    pub(super) untouched: bool,
}

/// What a finished review says of the player's own moves.
pub(crate) struct OwnMistakes {
    pub(crate) game: GameId,
    pub(crate) key: ReviewKey,
    /// The code of each reason.
    pub(crate) reasons: Vec<String>,
    pub(crate) puzzles: Vec<Puzzle>,
}

impl Session {
    pub(super) fn new(entry: Entry) -> Self {
        let game = entry.game();
        Self {
            walk: Walk::new(game),
            reviewer: Reviewer::new(game),
            verdicts: Vec::new(),
            review: None,
            story: None,
            step: None,
            shows_values: false,
            analysis: None,
            has_news: false,
            untouched: true,
            entry: Entry { id: entry.copy_of.unwrap_or(entry.id), ..entry },
        }
    }

    /// Takes the verdict on the action before those that have one.
    pub(super) fn add(&mut self, verdict: MoveReview) {
        self.verdicts.insert(0, verdict);
        if self.story.is_none() {
            self.open_story();
        }
    }

    pub(super) fn finish(&mut self, review: Review) {
        self.verdicts.clone_from(&review.moves);
        (self.review, self.has_news) = (Some(review), true);
        self.open_story();
        if let Some(index) = self.lead().filter(|_| self.untouched && self.story.is_none()) {
            self.walk.go(index + 1);
        }
    }

    fn open_story(&mut self) {
        let tell = if self.is_beginners() { Story::for_beginner } else { Story::of };
        // A story consoles the loser, and is no use to a player who has won.
        self.story = tell(self.entry.game(), &self.verdicts).filter(|_| !self.is_own_win());
        if self.untouched {
            let _ = self.tell(0);
        }
    }

    pub(super) fn tell(&mut self, step: usize) -> Checked {
        let told = self.story.as_ref().and_then(|story| story.steps.get(step));
        self.walk.go(told.ok_or(AppError::NoLine)?.at);
        self.step = Some(step);
        Ok(())
    }

    /// The colour of the person who played against the computer or online.
    pub(super) fn own_color(&self) -> Option<Color> {
        let seat = OwnSeats::of_people(&self.entry.players).only()?;
        Color::BOTH.into_iter().find(|&color| self.entry.game().seat_of(color) == seat)
    }

    fn is_own_win(&self) -> bool {
        let winner = self.entry.game().outcome().and_then(|outcome| outcome.winner);
        winner.is_some() && winner == self.own_color()
    }

    fn is_beginners(&self) -> bool {
        let is_easy = |kind| matches!(kind, PlayerKind::Computer { level: ..=BEGINNERS_LEVEL });
        self.entry.players.iter().any(|player| is_easy(player.kind))
    }

    /// The move to show first: what a person against the computer or online could best have seen,
    /// or else, and if they won, the turning point.
    pub(super) fn lead(&self) -> Option<usize> {
        let (review, seat) =
            (self.review.as_ref()?, OwnSeats::of_people(&self.entry.players).only());
        let seat = seat.filter(|_| !self.is_own_win());
        seat.map_or(review.lead, |seat| review.lead_for(seat)).or(review.turning_point)
    }

    pub(super) fn verdict_on(&self, index: usize) -> Option<&MoveReview> {
        self.verdicts.get(index.checked_sub(self.verdicts.first()?.index)?)
    }

    /// The verdict on the action that the story tells of, or else on the last that has been played.
    pub(super) fn verdict(&self) -> Option<&MoveReview> {
        let told = self.story.as_ref().zip(self.step).map(|(story, step)| story.steps[step].index);
        self.verdict_on(told.or(self.walk.at().checked_sub(1))?)
    }

    /// That action as a puzzle, if it was a mistake with a reason.
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::from_mistake(self.entry.game(), self.verdict()?)
    }

    /// Of the position on the board, if it has been made.
    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|(node, _)| *node == self.walk.node()).map(|(_, found)| found)
    }

    pub(super) fn show_line(&mut self, kind: LineKind) -> Checked {
        let verdict = self.verdict().ok_or(AppError::NoLine)?;
        let (from, cells) = match kind {
            LineKind::Refutation => (verdict.index + 1, verdict.refutation.clone()),
            LineKind::Better => (verdict.index, verdict.better_line.clone()),
            LineKind::Own => return Err(AppError::NoLine),
        };
        self.walk.show(kind, from, &cells)
    }

    /// It gives them once, and only for a game that the player sat in.
    pub(super) fn take_own_mistakes(&mut self) -> Option<OwnMistakes> {
        let review = self.review.as_ref().filter(|_| std::mem::take(&mut self.has_news))?;
        let seat = self.entry.own.only()?;
        // A game has many positional errors. Only the one that decided it is worth practising,
        // and a beginner has enough to do with the plain ones.
        let deciding =
            self.story.as_ref().map(|story| story.steps[0].index).or(review.turning_point);
        let matters = |it: &MoveReview| {
            let is_worth = |reason: Reason| match self.is_beginners() {
                true => reason.is_plain(),
                false => !reason.is_positional(),
            };
            Some(it.index) == deciding || it.reason.is_some_and(is_worth)
        };
        let own = || review.moves.iter().filter(|verdict| verdict.seat == seat && matters(verdict));
        Some(OwnMistakes {
            game: self.entry.id,
            key: review.key.clone(),
            reasons: own().filter_map(|verdict| Some(verdict.reason?.code().to_owned())).collect(),
            puzzles: own().filter_map(|it| Puzzle::from_mistake(self.entry.game(), it)).collect(),
        })
    }
}
