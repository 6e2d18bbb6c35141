use inarow_coach::LessonView;
use serde::Serialize;
use ts_rs::TS;

use super::{study::StudyView, work::Features};
use crate::{
    command::Focus,
    context::Context,
    features::{
        lessons::CoursesView,
        library::Page,
        message::MessageView,
        online::OnlineView,
        play::{Advice, PlayView},
        practice::{PuzzleStanding, PuzzleView},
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
    message: MessageView,
    online: OnlineView,
    settings: Settings,
    saving: SaveState,
    notices: Vec<Notice>,
}

/// Only what the screen in focus shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
struct CoachView {
    overview: Option<Overview>,
    /// With the overview: how the player stands in each game's rated puzzles.
    standings: Vec<PuzzleStanding>,
    banner: Option<Banner>,
    courses: Option<CoursesView>,
    lesson: Option<LessonView>,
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
            opened: features.transfers.opened() + features.messages.opened(),
            coach: CoachView::of(features, cx),
            message: features.messages.view(
                play.current().ok(),
                cx.web_address.as_deref(),
                settings.web_address(),
            ),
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
                    && let Some(lessons) = features.suggested_lessons()
                {
                    view.overview = progress.overview(games, &puzzles, |id| library.is_own(id));
                    view.standings = practice.standings();
                    view.banner = progress.banner(games, &puzzles, &lessons, cx.now.date);
                    view.courses = features.lessons.courses(&lessons);
                }
            }
            Some(Focus::Lesson) => view.lesson = features.lessons.view(),
            Some(Focus::Review) => view.review = features.reviews.view(),
            Some(Focus::Puzzle) => view.puzzle = practice.view(),
        }
        view
    }
}
