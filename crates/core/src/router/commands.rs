//! Which features each command concerns.

use inarow_coach::LessonAttempt;
use inarow_records::ReadOptions;
use inarow_rules::{Action, Start};

use super::{messages, work::Features};
use crate::{
    command::{CoachCommand, Command, Kind, OnlineCommand, PlainCommand},
    context::Context,
    effect::Effect,
    error::Done,
    features::library::Library,
};

pub(super) fn run(features: &mut Features, cx: &mut Context, command: &Command) -> Done {
    // iOS suspends the app for a system prompt or Control Centre, and sends nothing after it.
    features.is_suspended &= !command.shows_presence();
    if messages::intercept(features, cx, &command.0)? {
        return Ok(());
    }
    match &command.0 {
        Kind::Plain(command) => plain(features, cx, command),
        Kind::Coach(command) => coach(features, cx, command),
        Kind::Message(command) => messages::run(features, cx, command),
        Kind::Online(command) => online(features, cx, command),
        Kind::Study(command) => super::study::run(features, cx, command),
    }
}

fn plain(features: &mut Features, cx: &mut Context, command: &PlainCommand) -> Done {
    use PlainCommand as C;
    if matches!(command, C::Hint {} | C::Analyse { on: true }) {
        features.check_advice_allowed()?;
    }
    let Features { settings, play, library, transfers, .. } = features;
    match *command {
        C::Snapshot {} => {}
        C::NewGame { variant, opening, ref players, starter, teaching, clock } => {
            let start = Start { opening, starter, ..Start::new(variant) };
            let entry = play.new_game(cx, start, players, teaching == Some(true), clock)?;
            settings.remember_game(
                &mut cx.store,
                entry.tree.start(),
                &entry.players,
                teaching,
                clock,
            );
        }
        C::Move { cell } => play.place(cx, cell)?,
        C::Choose { choice } => play.act(cx, Action::Choose(choice))?,
        C::Pass {} => play.act(cx, Action::Pass)?,
        C::Resign { seat } => play.resign(cx, seat)?,
        C::Draw {} => play.offer_draw(cx)?,
        C::Undo {} => play.undo(cx)?,
        C::Redo {} => play.redo(cx)?,
        C::Look { to } => play.look(to)?,
        C::Restart {} => play.restart(cx)?,
        C::Rematch {} => play.rematch(cx)?,
        C::Hint {} => play.ask_for_hint(cx)?,
        C::Guess { cell } => play.guess(cx, cell)?,
        C::CarryOn {} => play.carry_on()?,
        C::Analyse { on } => play.set_analysing(on),
        C::SetLevel { level } => {
            let family = play.set_level(cx, level)?.game().variant().rules().family();
            settings.remember_level(&mut cx.store, family, level);
        }
        C::Attend { attention } => play.attend(attention),
        C::Save { ref title } => library.save(cx, play.current()?, title)?,
        C::Load { id } => play.load(cx, id)?,
        C::Browse { ref query } => library.browse(query.as_ref())?,
        C::Rename { id, ref title } => {
            let renamed = Library::rename(cx, id, title)?;
            play.on_revised(cx, &renamed);
        }
        C::Delete { id } => {
            library.delete(cx, id)?;
            play.on_deleted(cx, id);
        }
        C::Undelete { id } => library.undelete(cx, id)?,
        C::Open { text: None, rules, size } => {
            cx.effects.push(Effect::ChooseImport { options: ReadOptions { rules, size } });
        }
        C::Open { text: Some(ref text), rules, size } => {
            let first = transfers.paste(cx, text, &ReadOptions { rules, size })?;
            first.into_iter().for_each(|entry| play.show(cx, entry));
            features.keep_pasted_tree(cx, text, &ReadOptions { rules, size });
        }
        C::Export { id, format } => transfers.export(cx, id, format)?,
        C::ExportPicture { ref png } => transfers.export_picture(cx, png)?,
        C::BackUp {} => {
            library.open();
            transfers.back_up(cx);
        }
        C::Configure { ref change } => settings.configure(&mut cx.store, change)?,
        C::Dismiss { id } => cx.notices.dismiss(id),
    }
    Ok(())
}

fn coach(features: &mut Features, cx: &mut Context, command: &CoachCommand) -> Done {
    use CoachCommand as C;
    if !matches!(command, C::Focus { .. } | C::DismissBanner {}) {
        features.check_advice_allowed()?;
    }
    let Features { settings, play, reviews, practice, .. } = features;
    match *command {
        C::Focus { focus } => features.focus = focus,
        C::Review { id } => {
            reviews.open(cx, id)?;
            play.note_help(cx, id);
        }
        C::Go { to } => reviews.go(to)?,
        C::Step { forward } => reviews.step(forward)?,
        C::Story { step } => reviews.tell(step)?,
        C::Values { on } => reviews.show_values(on)?,
        C::Line { kind } => reviews.show_line(kind)?,
        C::Try { cell } => reviews.try_move(cell)?,
        C::PlayOn {} => {
            let (start, opponent) = reviews.position()?;
            let [player, usual] = settings.against_computer(start.variant.rules().family());
            play.new_game(cx, start, &[player, opponent.unwrap_or(usual)], false, None)?;
        }
        C::Retry {} => {
            let (puzzle, is_own) = reviews.puzzle()?;
            practice.retry(puzzle, is_own)?;
        }
        C::Practise { pile, index } => practice.practise(cx, pile, index)?,
        C::Puzzle { game, pick } => practice.start(cx, game, pick)?,
        C::NextPuzzle {} => practice.next(cx)?,
        C::PuzzleHint {} => practice.ask_for_hint()?,
        C::RemoveMistake {} => practice.remove_mistake(cx)?,
        C::Answer { cell } => practice.answer(cell)?,
        C::Again {} => practice.start_again()?,
        C::Solution {} => practice.give_up()?,
        C::Lesson { id, step } => features.lessons.open(cx, id, step)?,
        C::LessonPick { cell } => features.lessons.act(cx, |attempt| attempt.pick(cell))?,
        C::LessonChoose { option } => features.lessons.act(cx, |attempt| attempt.choose(option))?,
        C::LessonUndo {} => features.lessons.act(cx, LessonAttempt::undo)?,
        C::LessonHint {} => features.lessons.act(cx, LessonAttempt::ask_for_hint)?,
        C::DismissBanner {} => {
            let banner = features.banner(cx);
            features.progress.dismiss(cx, banner);
        }
    }
    Ok(())
}

fn online(features: &mut Features, cx: &mut Context, command: &OnlineCommand) -> Done {
    let Features { online, play, transfers, .. } = features;
    online.clear_fault();
    match command {
        OnlineCommand::Host { name, options, listen, system } => {
            online.host(name, options, *listen, *system)?
        }
        OnlineCommand::Connect { name, address } => online.connect(name, address)?,
        OnlineCommand::Send { request } => online.send(request.clone())?,
        OnlineCommand::Disconnect {} => online.disconnect()?,
        OnlineCommand::LogOut { server } => online.log_out(server)?,
        OnlineCommand::ExportTable {} => {
            let (title, csv) = online.table()?;
            transfers.export_file(cx, (title, "csv"), csv, Vec::new());
        }
        OnlineCommand::Open { id } => {
            online.keep_recent(cx, *id)?;
            play.load(cx, *id)?;
        }
    }
    Ok(())
}
