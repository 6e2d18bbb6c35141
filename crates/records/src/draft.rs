//! What the readers of other programs' formats share: settling the variant and replaying the moves.

use inarow_rules::{Action, Cell, Game, MoveError, RuleSet, Start, Variant};

use crate::{
    Format, Imported, ReadError, ReadNote, ReadOptions, Record, rule_names, text::excerpt,
};

/// A game being read, with its variant settled.
pub(crate) struct Draft {
    format: Format,
    pub(crate) start: Start,
    pub(crate) notes: Vec<ReadNote>,
}

impl Draft {
    /// Takes the rule set and the size from the file, else from the options, else from `likely`.
    pub(crate) fn new(
        format: Format,
        stored: &ReadOptions,
        options: &ReadOptions,
        likely: RuleSet,
    ) -> Result<Self, ReadError> {
        Self::likely(format, stored, options, Variant::usual(likely))
    }

    /// For the formats of Renju players, which know only 15x15 and store no rule set.
    pub(crate) fn likely_renju(format: Format, options: &ReadOptions) -> Result<Self, ReadError> {
        let stored = ReadOptions { rules: None, size: Some((15, 15)) };
        Self::new(format, &stored, options, RuleSet::Renju)
    }

    /// As [`Draft::new`], with a likely size too.
    pub(crate) fn likely(
        format: Format,
        stored: &ReadOptions,
        options: &ReadOptions,
        likely: Variant,
    ) -> Result<Self, ReadError> {
        let (known_rules, known_size) =
            (stored.rules.or(options.rules), stored.size.or(options.size));
        let rules = known_rules.unwrap_or(likely.rules());
        let usual = if rules == likely.rules() { likely } else { Variant::usual(rules) };
        let (width, height) = known_size.unwrap_or((usual.width(), usual.height()));
        let variant =
            Variant::new(rules, width, height).map_err(|cause| ReadError::BadVariant { cause })?;
        let mut notes = options.overruled_by(variant);
        notes.extend(known_rules.is_none().then_some(ReadNote::RulesAssumed { rules }));
        notes.extend(known_size.is_none().then_some(ReadNote::SizeAssumed { width, height }));
        Ok(Self { format, start: Start::new(variant), notes })
    }

    pub(crate) fn cell_from_top(&self, column: i64, row: i64) -> Option<Cell> {
        cell_from_top(self.start.variant, column, row)
    }

    /// Replays `actions`. If the rule set was assumed and play goes on after a line of six, a
    /// forbidden move or a blocked five, one that allows it is assumed instead.
    pub(crate) fn replay(&mut self, actions: &[Action]) -> Result<Game, ReadError> {
        let error = match replay(self.start.clone(), actions) {
            Ok(game) => return Ok(game),
            Err(error) => error,
        };
        let assumed = self.notes.iter_mut().find(|n| matches!(n, ReadNote::RulesAssumed { .. }));
        let Some(note) = assumed else { return Err(error) };
        let (width, height) = (self.start.variant.width(), self.start.variant.height());
        let under = |rules| {
            let variant = Variant::new(rules, width, height).ok()?;
            replay(Start { variant, ..self.start.clone() }, actions).ok()
        };
        let game = [RuleSet::Standard, RuleSet::Caro].into_iter().find_map(under).ok_or(error)?;
        *note = ReadNote::RulesAssumed { rules: game.variant().rules() };
        Ok(game)
    }

    /// As [`Draft::replay`], but moves after the game's end are left out with a note.
    pub(crate) fn replay_to_end(&mut self, actions: &[Action]) -> Result<Game, ReadError> {
        match self.replay(actions) {
            Err(ReadError::IllegalMove { number, cause: MoveError::GameOver }) => {
                self.notes.push(ReadNote::MovesLeftOut { number: number - 1 });
                replay(self.start.clone(), &actions[..number - 1])
            }
            result => result,
        }
    }

    /// Says which rule set stands in for the one that the file calls `name`, if they may differ.
    pub(crate) fn note_rules_name(&mut self, name: &str, game: &Game) {
        let rules = game.variant().rules();
        if rule_names::exact(name) != Some(rules) {
            self.notes.retain(|note| !matches!(note, ReadNote::RulesAssumed { .. }));
            self.notes.push(ReadNote::RulesReadAs { name: excerpt(name), rules });
        }
    }

    pub(crate) fn finish(self, mut game: Game) -> Imported {
        game.settle_passes();
        Imported { record: Record::new(game, 0), format: self.format, notes: self.notes }
    }
}

/// The cell at a column and a row that count from 0 at the top left.
pub(crate) fn cell_from_top(variant: Variant, column: i64, row: i64) -> Option<Cell> {
    let from_bottom = (i64::from(variant.height()) - 1).checked_sub(row)?;
    Cell::checked(column, from_bottom).filter(|&cell| variant.contains(cell))
}

pub(crate) fn replay(start: Start, actions: &[Action]) -> Result<Game, ReadError> {
    let mut game = Game::from_start(start).map_err(|cause| ReadError::BadSetup { cause })?;
    for (number, &action) in (1..).zip(actions) {
        game.replay(action).map_err(|cause| ReadError::IllegalMove { number, cause })?;
    }
    Ok(game)
}
