//! How studies and the explorer meet each other and the rest.

use inarow_records::{Player, ReadOptions};
use serde::Serialize;
use ts_rs::TS;

use super::work::Features;
use crate::{
    command::{StudyCommand, StudyFocus},
    context::Context,
    effect::Effect,
    error::Done,
    features::{
        explorer::{Collecting, CollectionTile, Exploration, Explorer, GameSource},
        study::{Demand, Draft, EngineMode, OpenStudy, StudyShelf},
    },
    import::{Content, ImportPart, read_pasted_tree},
    notice::News,
    ticket::Ticket,
};

/// Only what the screen in focus shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(super) struct StudyView {
    /// How often since launch a file has put its study on the board.
    opened: u64,
    shelf: Option<StudyShelf>,
    open: Option<OpenStudy>,
    collections: Option<Vec<CollectionTile>>,
    /// The database that is being imported, whatever the focus.
    collecting: Option<Collecting>,
    explorer: Option<Exploration>,
}

impl StudyView {
    pub(super) fn of(Features { studies, explorer, study_focus: focus, .. }: &Features) -> Self {
        let shows = |screen| (*focus == Some(screen)).then_some(());
        Self {
            opened: studies.opened(),
            shelf: shows(StudyFocus::Shelf).and_then(|()| studies.shelf_view()),
            open: shows(StudyFocus::Board).and_then(|()| studies.view()),
            collections: focus.and_then(|_| explorer.collections()),
            collecting: explorer.collecting(),
            explorer: shows(StudyFocus::Board).and_then(|()| explorer.view()),
        }
    }
}

pub(super) fn run(features: &mut Features, cx: &mut Context, command: &StudyCommand) -> Done {
    use StudyCommand as C;
    match command {
        C::Engine { mode: EngineMode::Off } => {}
        C::Engine { .. } | C::Review {} | C::PlayOn {} => features.check_advice_allowed()?,
        _ => {}
    }
    features.studies.read(cx).and(features.explorer.read(cx))?;
    let Features { studies, explorer, .. } = features;
    match *command {
        C::Focus { focus } => features.focus_studies(cx, focus),
        C::Page { page } => studies.turn_to(page),
        C::New { variant, ref title } => studies.begin(cx, variant, title)?,
        C::Open { id, ref path } => studies.open(cx, id, path.as_deref())?,
        C::Game { source, stones } => {
            let mut draft = draft_of(cx, source)?;
            stones.into_iter().for_each(|stones| draft.show_stones(stones));
            studies.draft(cx, draft)?;
            if let GameSource::Library { game } = source {
                features.play.note_help(cx, game);
            }
        }
        C::Review {} => {
            let reviewed = features.reviews.lines()?;
            let mut draft = Draft { at: reviewed.shown, ..Draft::of(reviewed.entry) };
            draft.lines.extend(reviewed.better);
            studies.draft(cx, draft)?;
        }
        C::Rename { id, ref title } if explorer.knows(id) => explorer.rename(cx, id, title)?,
        C::Rename { id, ref title } => studies.rename(cx, id, title)?,
        C::Delete { id } if explorer.knows(id) => explorer.delete(cx, id)?,
        C::Delete { id } => studies.delete(cx, id)?,
        C::Undelete { id } if explorer.knows(id) => explorer.undelete(cx, id)?,
        C::Undelete { id } => studies.undelete(cx, id)?,
        C::Go { node } => studies.go(node)?,
        C::Step { stride } => studies.step(stride)?,
        C::Play { ref line, stay, look } => {
            studies.play(cx, line, stay == Some(true), look == Some(true))?;
        }
        C::Promote {} => studies.promote(cx)?,
        C::Cut {} => studies.cut(cx)?,
        C::Comment { node, ref text } => studies.comment(cx, node, text)?,
        C::Mark { cell, kind, ref text } => studies.mark(cx, cell, kind, text)?,
        C::Reorient { how } => studies.reorient(cx, how)?,
        C::Merge { id } => studies.merge(cx, id)?,
        C::Undo {} => studies.undo(cx)?,
        C::Redo {} => studies.redo(cx)?,
        C::Check { ref setup } => studies.check(setup.as_ref()),
        C::SetUp { ref setup } => studies.set_up(cx, setup)?,
        C::Engine { mode } => studies.choose_engine(mode),
        C::Explore { ref query } => explorer.explore(query.as_ref())?,
        C::PlayOn {} => {
            let start = studies.start_here()?;
            let players = features.settings.against_computer(start.variant.rules().family());
            features.play.new_game(cx, start, &players, false, None)?;
        }
        C::Practise { on } => studies.practise(on)?,
        C::Answer { cell } => studies.answer(cx, cell)?,
        C::Diagram { options } => studies.show_diagram(options),
        C::ExportDiagram {} => {
            let (title, svg) = studies.diagram()?;
            features.transfers.export_file(cx, (title, "svg"), svg.into_bytes(), Vec::new());
        }
        C::Export { id, format } => {
            let (title, file) = studies.write(cx, id, format)?;
            features.transfers.export_file(
                cx,
                (&title, format.extension()),
                file.bytes,
                file.losses,
            );
        }
        C::StopImport {} => explorer.stop_imports(),
    }
    Ok(())
}

fn draft_of(cx: &mut Context, source: GameSource) -> Done<Draft> {
    Ok(match source {
        GameSource::Library { game } => {
            let entry = cx.games().require(game)?;
            entry.check_advice_allowed()?;
            Draft::of(&entry)
        }
        GameSource::Collection { collection, chunk, number } => {
            let (start, at, [first, second, title]) =
                Explorer::game(cx, (collection, chunk, number))?;
            // A database's title is the event, which its other games share.
            let title = if first.is_empty() && second.is_empty() { title } else { String::new() };
            let players = [first, second].map(|name| Player { name, ..Player::default() });
            Draft { start, title, players, lines: vec![at.clone()], at }
        }
    })
}

impl Features {
    fn focus_studies(&mut self, cx: &mut Context, focus: Option<StudyFocus>) {
        if focus != Some(StudyFocus::Board) {
            self.studies.leave(cx);
        }
        if focus.is_none() {
            self.explorer.rest();
        }
        self.study_focus = focus;
    }

    /// Takes a part of a file to the feature that keeps its kind.
    pub(super) fn on_part(&mut self, cx: &mut Context, ticket: Ticket, part: ImportPart) {
        let ImportPart { file, content, end } = part;
        match content {
            Content::Study(incoming) => {
                self.studies.receive(*incoming);
                cx.effects.push(match end {
                    Some(_) => Effect::ImportEnd { ticket },
                    None => Effect::ImportMore { ticket },
                });
            }
            Content::Collection(batch) => self.explorer.on_batch(cx, (ticket, file), batch, end),
            content => self.transfers.on_part(ticket, ImportPart { file, content, end }),
        }
    }

    /// Keeps the variations and comments of text whose game has been put on the board.
    pub(super) fn keep_pasted_tree(&mut self, cx: &mut Context, text: &str, options: &ReadOptions) {
        match read_pasted_tree(text, options) {
            Ok(tree) => tree.into_iter().for_each(|incoming| self.studies.receive(incoming)),
            Err(cause) => cx.notices.post(News::StudyLeftOut { title: String::new(), cause }),
        }
    }

    /// `may_search` says whether an engine may advise the player now.
    pub(super) fn direct_studies(&mut self, cx: &mut Context, may_search: bool) {
        let is_shown = self.study_focus == Some(StudyFocus::Board);
        let explores = is_shown && self.explorer.is_on();
        self.studies.direct(cx, Demand { advice: is_shown && may_search, explores });
        self.explorer.direct_imports(cx);
        if let Some(position) = self.studies.position().filter(|_| explores) {
            self.explorer.direct(cx, position, |variant| self.library.of_variant(variant));
        }
    }
}
