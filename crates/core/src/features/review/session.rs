//! One game under review: what the coach has found, and where the player is looking.

use inarow_coach::{MoveReview, Puzzle, Review, ReviewKey, Reviewer};
use inarow_engine::Candidate;
use inarow_records::GameId;
use inarow_rules::NodeId;

use super::walk::{LineKind, Walk};
use crate::{
    entry::{Entry, OwnSeats},
    error::{AppError, Checked},
};

pub(super) struct Session {
    /// Under the id of the game in the Library.
    pub(super) entry: Entry,
    pub(super) walk: Walk,
    pub(super) reviewer: Reviewer,
    /// One for each action, filled in as the review goes on.
    pub(super) verdicts: Vec<Option<MoveReview>>,
    pub(super) review: Option<Review>,
    /// The best move at a node of the player's own line, once its search has ended.
    pub(super) reply: Option<(NodeId, Option<Candidate>)>,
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
            verdicts: vec![None; game.actions().len()],
            review: None,
            reply: None,
            has_news: false,
            untouched: true,
            entry: Entry { id: entry.copy_of.unwrap_or(entry.id), ..entry },
        }
    }

    pub(super) fn finish(&mut self, review: Review) {
        self.verdicts = review.moves.iter().cloned().map(Some).collect();
        (self.review, self.has_news) = (Some(review), true);
        if let Some(index) = self.lead().filter(|_| self.untouched) {
            self.walk.go(index + 1);
        }
    }

    /// The move to show first: what a person against the computer or online could best have seen,
    /// or else the turning point.
    pub(super) fn lead(&self) -> Option<usize> {
        let (review, seat) =
            (self.review.as_ref()?, OwnSeats::of_people(&self.entry.players).only());
        seat.map_or(review.lead, |seat| review.lead_for(seat)).or(review.turning_point)
    }

    /// The verdict on the last of the game's actions that has been played.
    pub(super) fn verdict(&self) -> Option<&MoveReview> {
        self.verdicts[self.walk.at().checked_sub(1)?].as_ref()
    }

    /// That action as a puzzle, if it was a mistake with a reason.
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::from_mistake(self.entry.game(), self.verdict()?)
    }

    /// The reply to the position on the board, if it has been sought.
    pub(super) fn reply(&self) -> Option<&Option<Candidate>> {
        self.reply.as_ref().filter(|(node, _)| *node == self.walk.node()).map(|(_, reply)| reply)
    }

    pub(super) fn show_line(&mut self, kind: LineKind) -> Checked {
        let (verdict, at) = (self.verdict().ok_or(AppError::NoLine)?, self.walk.at());
        let (from, cells) = match kind {
            LineKind::Refutation => (at, verdict.refutation.clone()),
            LineKind::Better => (at - 1, verdict.better_line.clone()),
            LineKind::Own => return Err(AppError::NoLine),
        };
        self.walk.show(kind, from, &cells)
    }

    /// It gives them once, and only for a game that the player sat in.
    pub(super) fn take_own_mistakes(&mut self) -> Option<OwnMistakes> {
        let review = self.review.as_ref().filter(|_| std::mem::take(&mut self.has_news))?;
        let seat = self.entry.own.only()?;
        let own = || review.moves.iter().filter(|verdict| verdict.seat == seat);
        Some(OwnMistakes {
            game: self.entry.id,
            key: review.key.clone(),
            reasons: own().filter_map(|verdict| Some(verdict.reason?.code().to_owned())).collect(),
            puzzles: own().filter_map(|it| Puzzle::from_mistake(self.entry.game(), it)).collect(),
        })
    }
}
