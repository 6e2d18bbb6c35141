//! Putting a study on the board: a stored one, a new one, a game, or one from a file.

use std::collections::HashSet;

use inarow_records::{GameId, MAX_NAME_CHARS, Player, Study, StudyNode, tidy_name};
use inarow_rules::{Action, Choice, Color, NodeId, Start, Variant};

use super::{
    Studies,
    editor::Editor,
    head::{Head, Tree},
    open::Open,
};
use crate::{
    context::Context,
    entry::Entry,
    error::{AppError, Checked, Done},
    import::Incoming,
    name::checked_name,
    notice::News,
};

/// How many studies that were only looked at can be opened again.
const MOST_GLANCED: usize = 100;

/// Lines of play that are not a study yet.
pub(crate) struct Draft {
    pub(crate) start: Start,
    pub(crate) title: String,
    /// By seat.
    pub(crate) players: [Player; 2],
    /// Each from the start, the main line first.
    pub(crate) lines: Vec<Vec<Action>>,
    /// The moves to the position to show.
    pub(crate) at: Vec<Action>,
}

impl Draft {
    pub(crate) fn new(start: Start) -> Self {
        let (title, players, lines, at) = Default::default();
        Self { start, title, players, lines, at }
    }

    /// A game with every line that was undone in it.
    pub(crate) fn of(entry: &Entry) -> Self {
        let (game, tree) = (entry.game(), &entry.tree);
        let mut lines = vec![entry.redone().actions().to_vec()];
        let mut waiting = vec![NodeId::ROOT];
        while let Some(node) = waiting.pop() {
            waiting.extend(tree.children(node));
            if tree.children(node).is_empty() {
                lines.push(tree.game_at(node).actions().to_vec());
            }
        }
        let starter = game.seat_of(Color::First);
        let (title, players) = (entry.title.clone(), entry.players.clone());
        let start = Start { starter, ..game.start().clone() };
        Self { start, title, players, lines, at: game.actions().to_vec() }
    }

    /// Shows the main line when it first has that many stones on the board.
    pub(crate) fn show_stones(&mut self, stones: usize) {
        let mut missing = stones.saturating_sub(self.start.setup.len());
        let is_needed = |action: &&Action| {
            let is_needed = missing > 0;
            missing = missing.saturating_sub(usize::from(action.cell().is_some()));
            is_needed
        };
        self.at = self.lines.iter().take(1).flatten().take_while(is_needed).copied().collect();
    }
}

/// An opening's choices are no part of a study.
fn moves(line: &[Action]) -> impl Iterator<Item = Action> + '_ {
    line.iter().copied().filter(|action| !matches!(action, Action::Choose(_)))
}

/// Its own title, or else its players' names.
fn title_of(title: &str, players: &[Player; 2]) -> String {
    let names = players.iter().map(|it| it.name.as_str()).filter(|name| !name.is_empty());
    let title = if title.is_empty() { &names.collect::<Vec<_>>().join(" – ") } else { title };
    tidy_name(&title.chars().take(MAX_NAME_CHARS).collect::<String>())
}

impl Studies {
    /// Shows the node after `at`, or else the one that was last shown.
    pub(crate) fn open(&mut self, cx: &mut Context, id: GameId, at: Option<&[Action]>) -> Done {
        if let Some(open) = self.open.as_mut().filter(|open| open.id == id) {
            let node = at.map_or(Some(open.node()), |at| open.study().find(at));
            open.go(node.ok_or(AppError::NoLine)?);
            self.drill = None;
            return Ok(());
        }
        if let Some(index) = self.glanced.iter().position(|open| open.id == id) {
            let mut open = self.glanced.remove(index);
            at.and_then(|at| open.study().find(at)).into_iter().for_each(|node| open.go(node));
            self.show(cx, open);
            return Ok(());
        }
        let head = self.shelf.get(id)?;
        let editor = Editor::new(head.load(&mut cx.store, id)?, head.edits.clone());
        let open = Open::new(id, head.title.clone(), editor, at.unwrap_or(&head.at));
        self.show(cx, open);
        Ok(())
    }

    pub(crate) fn begin(&mut self, cx: &mut Context, variant: Variant, title: &str) -> Checked {
        let title = checked_name(title)?;
        let is_named = !title.is_empty();
        self.draft(cx, Draft { title, ..Draft::new(Start::new(variant)) })?;
        if is_named { self.save(cx) } else { Ok(()) }
    }

    /// It joins the shelf with its first change, so that looking at a game leaves nothing behind.
    pub(crate) fn draft(&mut self, cx: &mut Context, draft: Draft) -> Checked {
        let mut study = Study::new(draft.start, cx.now.date).map_err(AppError::Setup)?;
        for line in draft.lines.iter().chain([&draft.at]) {
            moves(line).try_fold(StudyNode::ROOT, |node, action| study.add(node, action))?;
        }
        // The fifth moves that were offered come after the one that was picked.
        for line in &draft.lines {
            let mut node = StudyNode::ROOT;
            for &action in line {
                match action {
                    Action::Choose(Choice::Offer(cell)) => {
                        study.add(node, Action::Place(cell))?;
                    }
                    Action::Choose(_) => {}
                    _ => node = study.add(node, action)?,
                }
            }
        }
        let (id, title) = (cx.new_id(), title_of(&draft.title, &draft.players));
        (study.id, study.players) = (id, draft.players);
        let at: Vec<_> = moves(&draft.at).collect();
        self.show(cx, Open::new(id, title, Editor::new(study, Vec::new()), &at));
        Ok(())
    }

    /// Keeps a study from a file, unless the shelf has it just as it came before.
    pub(super) fn admit(&mut self, cx: &mut Context, incoming: Incoming) {
        let Incoming { id, study, text, notes, is_shown } = incoming;
        let is_known = self.shelf.get(id).is_ok_and(|head| head.created == head.updated);
        let id = if is_known || self.shelf.is_free(cx, id) { id } else { cx.new_id() };
        let (title, at) = (title_of(&study.title, &study.players), study.bookmark());
        let title = match self.shelf.get(id) {
            Ok(known) => known.title.clone(),
            Err(_) => self.unused_title(title),
        };
        let at = study.actions_to(at);
        let open = Open::new(id, title.clone(), Editor::new(study, Vec::new()), &at);
        if !is_known {
            let (tree, date) = (Tree::store(cx, id, text), cx.now.date);
            self.shelf.put(cx, id, Head { created: date, updated: date, ..open.head(tree) });
            self.mentions.forget_the_answer();
        }
        let size = open.editor.size();
        cx.notices.post(News::StudyOpened { id, title, size, notes, shown: is_shown });
        if is_shown {
            self.show(cx, open);
            self.opened += 1;
        }
    }

    /// Adds a number to a title that a study on the shelf has.
    fn unused_title(&self, title: String) -> String {
        let listed = self.shelf.listed();
        let taken: HashSet<_> = listed.iter().map(|(_, head)| &head.title).collect();
        if title.is_empty() || !taken.contains(&title) {
            return title;
        }
        let mut numbered = (2..taken.len() + 2).map(|number| {
            let end = format!(" ({number})");
            title.chars().take(MAX_NAME_CHARS - end.len()).chain(end.chars()).collect::<String>()
        });
        numbered.find(|it| !taken.contains(it)).unwrap_or_else(|| title.clone())
    }

    fn show(&mut self, cx: &mut Context, open: Open) {
        self.leave(cx);
        self.glanced.extend(self.open.replace(open).filter(|it| self.shelf.get(it.id).is_err()));
        if self.glanced.len() > MOST_GLANCED {
            self.glanced.remove(0);
        }
        (self.drill, self.verdict) = (None, None);
        self.mentions.forget_the_answer();
    }
}
