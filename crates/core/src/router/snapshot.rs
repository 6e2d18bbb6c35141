use serde::Serialize;
use ts_rs::TS;

use super::{study::StudyView, work::Features};
use crate::{
    command::Focus,
    context::Context,
    features::{
        library::Page,
        online::OnlineView,
        play::{Advice, PlayView},
        practice::PuzzleView,
        progress::{Banner, Overview},
        review::ReviewView,
        settings::Settings,
        transfer::Transfer,
    },
    notice::Notice,
    store::SaveState,
};

/// Everything that the UI shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Snapshot {
    /// Rises with every change, so that the UI can drop a snapshot that arrives late.
    number: u64,
    game: Option<PlayView>,
    advice: Advice,
    /// The page that `browse` asked for, once the Library has been read.
    library: Option<Page>,
    study: StudyView,
    transfer: Option<Transfer>,
    /// How often since launch a file or text has put its game on the board, new or not.
    opened: u64,
    coach: CoachView,
    online: OnlineView,
    settings: Settings,
    saving: SaveState,
    notices: Vec<Notice>,
}

/// Only what the screen in focus shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
struct CoachView {
    overview: Option<Overview>,
    banner: Option<Banner>,
    review: Option<ReviewView>,
    puzzle: Option<PuzzleView>,
}

impl Snapshot {
    /// Two snapshots of one core with the same number are the same.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether a long import or backup is under way, which changes the snapshot all the time.
    pub fn has_transfer(&self) -> bool {
        self.transfer.is_some()
    }

    pub(super) fn update(&mut self, features: &Features, cx: &Context) {
        let Features { settings, play, .. } = features;
        let now = Self {
            number: self.number,
            game: play.view(settings.marks_threats(), features.check_advice_allowed()),
            advice: play.advice(),
            library: features.library.page().cloned(),
            study: StudyView::of(features),
            transfer: features.transfers.progress(),
            opened: features.transfers.opened(),
            coach: CoachView::of(features, cx),
            online: features.online.view(),
            settings: settings.clone(),
            saving: cx.store.state(),
            notices: cx.notices.shown().to_vec(),
        };
        if now != *self {
            *self = Self { number: self.number + 1, ..now };
        }
    }
}

impl CoachView {
    fn of(features: &Features, cx: &Context) -> Self {
        let Features { library, progress, practice, .. } = features;
        let mut view = Self::default();
        match features.focus {
            None => {}
            Some(Focus::Overview) => {
                if let Some((games, puzzles)) =
                    library.statistics().zip(practice.record(cx.now.date))
                {
                    view.overview = progress.overview(games, &puzzles, |id| library.is_own(id));
                    view.banner = progress.banner(games, &puzzles, cx.now.date);
                }
            }
            Some(Focus::Review) => view.review = features.reviews.view(),
            Some(Focus::Puzzle) => view.puzzle = practice.view(),
        }
        view
    }
}
