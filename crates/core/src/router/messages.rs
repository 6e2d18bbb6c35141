//! Which features a link and the commands of games by message concern.

use inarow_records::ReadOptions;
use inarow_rules::Start;

use super::work::Features;
use crate::{
    command::{CoachCommand, Kind, MessageCommand, OnlineCommand, PlainCommand},
    context::Context,
    error::{AppError, Done},
    features::message,
};

pub(super) fn run(features: &mut Features, cx: &mut Context, command: &MessageCommand) -> Done {
    use MessageCommand as C;
    let Features { settings, play, messages, reviews, studies, .. } = features;
    let for_the_board = match *command {
        C::OpenLink { ref text } => {
            if !open_link(features, cx, text)? {
                message::check_plain_link(text)?;
                open_text(features, cx, text)?;
            }
            return Ok(());
        }
        C::Invite { variant, opening, starter, ref names } => {
            let entry =
                message::invite(cx, Start { opening, starter, ..Start::new(variant) }, names)?;
            settings.remember_name(&mut cx.store, &entry.players[0].name);
            Some(entry)
        }
        C::Name { ref name } => {
            let entry = message::set_name(play.current()?, name)?;
            settings.remember_name(&mut cx.store, &inarow_records::tidy_name(name));
            Some(entry)
        }
        C::Sent {} => Some(message::mark_sent(play.current()?)?),
        C::Resign {} => Some(message::resign(cx, play.current()?)?),
        C::Resolve { accept } => messages.resolve(cx, accept)?,
        C::ShareGame { id, to } => {
            messages.share(&cx.games().require(id)?.game().rewound(to.unwrap_or(usize::MAX)));
            None
        }
        C::ShareReview {} => {
            messages.share(reviews.shown()?);
            None
        }
        C::ShareStudy {} => {
            messages.share(studies.shown()?);
            None
        }
    };
    for_the_board.into_iter().for_each(|entry| play.show(cx, entry));
    Ok(())
}

/// Deals with another feature's command if it holds a link or concerns a game by message, and says
/// whether it did.
pub(super) fn intercept(features: &mut Features, cx: &mut Context, command: &Kind) -> Done<bool> {
    use PlainCommand as C;
    let current = features.play.current().ok().filter(|entry| entry.by_message().is_some());
    let for_the_board = match (command, current) {
        (Kind::Plain(C::Open { text: Some(text), .. }), _)
        | (Kind::Online(OnlineCommand::Connect { address: text, .. }), _) => {
            return open_link(features, cx, text);
        }
        (Kind::Coach(CoachCommand::Review { id }), _) => {
            cx.games().get(*id)?.found().map_or(Ok(()), |entry| entry.check_advice_allowed())?;
            return Ok(false);
        }
        (Kind::Plain(C::Hint {} | C::Analyse { on: true }), Some(entry)) => {
            entry.check_advice_allowed()?;
            return Ok(false);
        }
        (Kind::Plain(C::Save { .. }), Some(entry)) if entry.game().outcome().is_some() => {
            return Ok(false);
        }
        (Kind::Plain(C::Restart {} | C::Draw {} | C::Save { .. }), Some(_)) => {
            return Err(AppError::NotInMessageGame.into());
        }
        (Kind::Plain(C::Resign { .. }), Some(entry)) => message::resign(cx, entry)?,
        (Kind::Plain(C::Undo {}), Some(entry)) => message::take_back(entry)?,
        (Kind::Plain(C::Rematch {}), Some(entry)) => message::rematch(cx, entry)?,
        _ => return Ok(false),
    };
    features.play.show(cx, for_the_board);
    Ok(true)
}

/// Says whether `text` holds a link or a code.
fn open_link(features: &mut Features, cx: &mut Context, text: &str) -> Done<bool> {
    let Some(link) = message::link_in(text)? else { return Ok(false) };
    if link.envelope.is_some() {
        let entry = features.messages.open(cx, &link, features.settings.own_name())?;
        features.play.show(cx, entry);
    } else {
        open_text(features, cx, &message::as_file(link.game)?)?;
    }
    Ok(true)
}

fn open_text(features: &mut Features, cx: &mut Context, text: &str) -> Done {
    let first = features.transfers.paste(cx, text, &ReadOptions::default())?;
    first.into_iter().for_each(|entry| features.play.show(cx, entry));
    Ok(())
}
