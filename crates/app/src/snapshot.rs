use serde::Serialize;
use ts_rs::TS;

use crate::{
    coach::CoachView,
    disk::SaveState,
    library::Page,
    notice::Notice,
    online::OnlineView,
    play::{Advice, GameView},
    settings::Settings,
    state::State,
};

/// Everything that the UI shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Snapshot {
    /// Rises with every change, so that the UI can drop a snapshot that arrives late.
    pub(crate) number: u64,
    game: Option<GameView>,
    advice: Advice,
    /// The page that `browse` asked for, once the Library has been read.
    library: Option<Page>,
    coach: CoachView,
    online: OnlineView,
    settings: Settings,
    saving: SaveState,
    notices: Vec<Notice>,
}

impl Snapshot {
    pub(crate) fn of(state: &State) -> Self {
        Self {
            number: state.shown.number,
            game: GameView::of(state),
            advice: Advice::of(state),
            library: state.library.page().cloned(),
            coach: CoachView::of(state),
            online: OnlineView::of(state),
            settings: state.settings.clone(),
            saving: state.disk.state(),
            notices: state.notices.shown().to_vec(),
        }
    }
}
