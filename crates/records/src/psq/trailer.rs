//! What a match's manager writes after the moves: the programs, a code, and in Gomocup's files a
//! result and the league, as in `1,Renju`. Neither the order nor the result tells the colours.

use inarow_rules::{Cell, Color, Ending, Game, Outcome, RuleSet};

use crate::{
    ReadNote,
    name::{fitted, of_file},
    text::strip_word,
};

#[derive(Default)]
pub(super) struct Trailer<'a> {
    programs: Vec<&'a str>,
    league: Option<&'a str>,
    is_draw: bool,
}

impl<'a> Trailer<'a> {
    pub(super) fn of(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let is_program = |line: &&str| {
            let ending = line.rsplit_once('.').map_or("", |(_, ending)| ending);
            ["zip", "exe"].iter().any(|known| ending.eq_ignore_ascii_case(known))
        };
        let last = lines.clone().filter(|line| !line.starts_with("```")).last();
        let (result, league) = last
            .and_then(|line| line.split_once(','))
            .filter(|(_, league)| league.trim().starts_with(char::is_alphabetic))
            .map(|(result, league)| (result.trim(), league.trim()))
            .filter(|(result, _)| result.parse::<i8>().is_ok())
            .unzip();
        Self {
            programs: lines.take(2).filter(is_program).collect(),
            league,
            is_draw: result == Some("0"),
        }
    }

    /// Whether two programs played, so that the game is over however the board stands.
    pub(super) fn is_of_match(&self) -> bool {
        self.league.is_some() || self.programs.len() == 2
    }

    /// The best guess at the rules.
    pub(super) fn rules(&self) -> Option<RuleSet> {
        [RuleSet::Standard, RuleSet::Renju, RuleSet::Caro]
            .into_iter()
            .find(|rules| self.league_is(rules.name()))
    }

    fn league_is(&self, name: &str) -> bool {
        self.league.is_some_and(|league| strip_word(league, name).is_some())
    }

    /// The programs' names, which cannot be the players' as they tell no colours.
    pub(super) fn title(&self) -> String {
        fitted(&self.programs.iter().map(|file| of_file(file)).collect::<Vec<_>>().join(" – "))
    }

    /// Says why a match game stops before the board has decided it, and ends it if it is a draw.
    pub(super) fn settle(&self, game: &mut Game) -> Option<ReadNote> {
        if !self.is_of_match() || game.outcome().is_some() {
            return None;
        }
        if self.is_draw && game.declare(Outcome::draw(Ending::Agreement)).is_ok() {
            return Some(ReadNote::DrawnByLeague);
        }
        Some(
            forbidden_block(game)
                .map_or(ReadNote::DecidedOffBoard, |cell| ReadNote::BlockForbidden { cell }),
        )
    }
}

/// The one point where Black, who is to move and has no five, would have to block and may not.
fn forbidden_block(game: &Game) -> Option<Cell> {
    let (position, board) = (game.position(), game.position().board());
    let fives = |color| {
        game.variant()
            .cells()
            .filter(move |&cell| board.is_free(cell) && board.wins_at(cell, color))
    };
    let must_block = position.turn() == Color::First && fives(Color::First).next().is_none();
    match fives(Color::Second).collect::<Vec<_>>()[..] {
        [cell] if must_block => position.forbidden_at(cell).map(|_| cell),
        _ => None,
    }
}
