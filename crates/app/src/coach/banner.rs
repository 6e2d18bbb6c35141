//! The one suggestion on Home.

use std::collections::HashMap;

use inarow_coach::PuzzleSet;
use inarow_engine::Level;
use inarow_records::{GameId, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    ledger::Ledger,
    overview::{Contest, Fate},
};
use crate::{
    library::Summary,
    state::{State, now},
};

/// How long a dismissed reminder to practise stays away. Other banners never return.
const REMINDER_REST: u64 = 3 * 24 * 3_600_000;
const KEPT_DISMISSALS: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Banner {
    MistakesDue {
        count: usize,
    },
    /// The latest game was lost and has not been reviewed.
    ReviewLoss {
        id: GameId,
    },
    /// The last two games at the highest level played were won.
    NextLevel {
        game: PuzzleSet,
        level: u8,
    },
    UntriedGame {
        game: PuzzleSet,
    },
    FirstPuzzle,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Dismissal {
    topic: String,
    at: Timestamp,
}

impl Banner {
    pub(super) fn choose(
        games: &HashMap<GameId, Summary>,
        contests: &[Contest],
        ledger: &Ledger,
    ) -> Option<Self> {
        let count = ledger.due().len();
        let last_loss = contests.last().filter(|contest| contest.fate == Fate::Lost);
        let unreviewed = last_loss.filter(|loss| !ledger.notes.reviewed.contains_key(&loss.id));
        let is_tried = |game| games.values().any(|g| PuzzleSet::of(g.variant.rules()) == game);
        let untried = PuzzleSet::BOTH.into_iter().find(|&game| !is_tried(game));
        let candidates = [
            (count > 0).then_some(Self::MistakesDue { count }),
            unreviewed.map(|loss| Self::ReviewLoss { id: loss.id }),
            next_level(PuzzleSet::Four, contests),
            next_level(PuzzleSet::Five, contests),
            untried.filter(|_| !games.is_empty()).map(|game| Self::UntriedGame { game }),
            (!games.is_empty() && ledger.cards.is_empty()).then_some(Self::FirstPuzzle),
        ];
        candidates.into_iter().flatten().find(|banner| !banner.is_dismissed(ledger))
    }

    fn topic(&self) -> String {
        let name = |game| if game == PuzzleSet::Four { "four" } else { "five" };
        match *self {
            Self::MistakesDue { .. } => "mistakes-due".to_owned(),
            Self::ReviewLoss { id } => format!("review-loss {id}"),
            Self::NextLevel { game, level } => format!("next-level {} {level}", name(game)),
            Self::UntriedGame { game } => format!("untried-game {}", name(game)),
            Self::FirstPuzzle => "first-puzzle".to_owned(),
        }
    }

    fn is_dismissed(&self, ledger: &Ledger) -> bool {
        let returns = matches!(self, Self::MistakesDue { .. });
        let holds = |at: Timestamp| !returns || now().abs_diff(at) < REMINDER_REST;
        let topic = self.topic();
        ledger
            .notes
            .dismissed
            .iter()
            .any(|dismissal| dismissal.topic == topic && holds(dismissal.at))
    }
}

fn next_level(game: PuzzleSet, contests: &[Contest]) -> Option<Banner> {
    let own = || contests.iter().filter(move |contest| contest.game == game);
    let highest = own().filter_map(|contest| contest.level).max()?;
    let latest = own().rev().filter(|contest| contest.level == Some(highest)).take(2);
    let level = Level::new(highest + 1)?.get();
    (latest.filter(|contest| contest.fate == Fate::Won).count() == 2)
        .then_some(Banner::NextLevel { game, level })
}

impl State {
    pub(super) fn dismiss_banner(&mut self) {
        self.coach.banner_dismissed = true;
        let Some((games, ledger)) = self.library.listed().zip(self.coach.ledger.as_mut()) else {
            return;
        };
        if let Some(banner) = Banner::choose(games, &Contest::all(games), ledger) {
            let dismissed = &mut ledger.notes.dismissed;
            dismissed.push(Dismissal { topic: banner.topic(), at: now() });
            dismissed.drain(..dismissed.len().saturating_sub(KEPT_DISMISSALS));
            ledger.store_notes(&self.disk);
        }
    }
}
