//! Which features each command concerns.

use inarow_records::ReadOptions;
use inarow_rules::{Action, Start};

use super::work::Features;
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
    match &command.0 {
        Kind::Plain(command) => plain(features, cx, command),
        Kind::Coach(command) => coach(features, cx, command),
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
        C::NewGame { variant, opening, ref players, starter } => {
            let entry =
                play.new_game(cx, Start { opening, starter, ..Start::new(variant) }, players)?;
            settings.remember_game(&mut cx.store, entry.tree.start(), &entry.players);
        }
        C::Move { cell } => play.place(cx, cell)?,
        C::Choose { choice } => play.act(cx, Action::Choose(choice))?,
        C::Pass {} => play.act(cx, Action::Pass)?,
        C::Undo {} => play.undo(cx)?,
        C::Redo {} => play.redo(cx)?,
        C::Look { to } => play.look(to)?,
        C::Restart {} => play.restart(cx)?,
        C::Rematch {} => play.rematch(cx)?,
        C::Hint {} => play.ask_for_hint(cx)?,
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
        C::Review { id } => reviews.open(cx, id)?,
        C::Go { to } => reviews.go(to)?,
        C::Step { forward } => reviews.step(forward)?,
        C::Line { kind } => reviews.show_line(kind)?,
        C::Try { cell } => reviews.try_move(cell)?,
        C::PlayOn {} => {
            let start = reviews.position()?;
            let players = settings.against_computer(start.variant.rules().family());
            play.new_game(cx, start, &players)?;
        }
        C::Retry {} => practice.retry(reviews.puzzle()?)?,
        C::Practise { pile, index } => practice.practise(cx, pile, index)?,
        C::Answer { cell } => practice.answer(cell)?,
        C::Again {} => practice.start_again()?,
        C::Solution {} => practice.give_up()?,
        C::DismissBanner {} => {
            let banner = features.banner(cx);
            features.progress.dismiss(cx, banner);
        }
    }
    Ok(())
}

fn online(features: &mut Features, cx: &mut Context, command: &OnlineCommand) -> Done {
    let Features { online, play, .. } = features;
    online.clear_fault();
    match command {
        OnlineCommand::Host { name, options, listen } => online.host(name, options, *listen)?,
        OnlineCommand::Connect { name, address } => online.connect(name, address)?,
        OnlineCommand::Send { request } => online.send(request.clone())?,
        OnlineCommand::Disconnect {} => online.disconnect()?,
        OnlineCommand::Open { id } => {
            online.keep_recent(cx, *id)?;
            play.load(cx, *id)?;
        }
    }
    Ok(())
}
