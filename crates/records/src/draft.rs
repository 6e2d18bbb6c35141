//! What the readers of other programs' formats share: settling the variant and replaying the moves.

use inarow_rules::{Action, Cell, Game, RuleSet, Start, Variant};

use crate::{Format, Imported, ReadError, ReadNote, ReadOptions, Record};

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
        let (known_rules, known_size) =
            (stored.rules.or(options.rules), stored.size.or(options.size));
        let rules = known_rules.unwrap_or(likely);
        let usual = Variant::usual(rules);
        let (width, height) = known_size.unwrap_or((usual.width(), usual.height()));
        let variant =
            Variant::new(rules, width, height).map_err(|cause| ReadError::BadVariant { cause })?;
        let mut notes = options.overruled_by(variant);
        notes.extend(known_rules.is_none().then_some(ReadNote::RulesAssumed { rules }));
        notes.extend(known_size.is_none().then_some(ReadNote::SizeAssumed { width, height }));
        Ok(Self { format, start: Start::new(variant), notes })
    }

    /// The cell at a column and a row that count from 0 at the top left.
    pub(crate) fn cell_from_top(&self, column: i64, row: i64) -> Option<Cell> {
        let variant = self.start.variant;
        let from_bottom = (i64::from(variant.height()) - 1).checked_sub(row)?;
        Cell::checked(column, from_bottom).filter(|&cell| variant.contains(cell))
    }

    /// Replays `actions`. If the rule set was assumed and play goes on after a line of six, the
    /// game can only have been `standard`, so that is assumed instead.
    pub(crate) fn replay(&mut self, actions: &[Action]) -> Result<Game, ReadError> {
        let error = match replay(self.start.clone(), actions) {
            Ok(game) => return Ok(game),
            Err(error) => error,
        };
        let assumed = self.notes.iter_mut().find(|n| matches!(n, ReadNote::RulesAssumed { .. }));
        let (width, height) = (self.start.variant.width(), self.start.variant.height());
        if let Some(note) = assumed
            && let Ok(variant) = Variant::new(RuleSet::Standard, width, height)
            && let Ok(game) = replay(Start { variant, ..self.start.clone() }, actions)
        {
            *note = ReadNote::RulesAssumed { rules: RuleSet::Standard };
            return Ok(game);
        }
        Err(error)
    }

    pub(crate) fn finish(self, game: Game) -> Imported {
        Imported { record: Record::new(game, 0), format: self.format, notes: self.notes }
    }
}

pub(crate) fn replay(start: Start, actions: &[Action]) -> Result<Game, ReadError> {
    let mut game = Game::from_start(start).map_err(|cause| ReadError::BadSetup { cause })?;
    for (number, &action) in (1..).zip(actions) {
        game.replay(action).map_err(|cause| ReadError::IllegalMove { number, cause })?;
    }
    Ok(game)
}
