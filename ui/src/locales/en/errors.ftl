## Commands

error-bad-command = The app did not understand that request: { $detail }
error-internal = Something went wrong inside the app. Your games are kept.
error-no-game = There is no game on the board.
error-nothing-to-undo = There is no move to take back.
error-nothing-to-redo = No move has been taken back.
error-game-not-over = The game is not over yet.
error-computers-turn = It’s the computer’s turn.
error-no-computer = The computer is not playing in this game.
error-no-person = A game needs at least one person.
error-live-game = Hints and analysis are off while you are in an online game.
error-game-not-found = That game is no longer in the Library.
error-name-too-long = A name can have at most { $most } characters.

## Moves and rules

error-game-over = The game is over.
error-off-board = { $cell } is off the board.
error-no-such-column = There is no column { $column }.
error-column-full = Column { $column } is full.
error-occupied = { $cell } is taken.
error-floating = { $cell } has nothing under it.
error-forbidden =
    { $cell } is forbidden for Black: it makes { $foul ->
        [overline] six or more in a row
        [double-four] two fours
       *[double-three] two open threes
    }.
error-cannot-pass = Passing is not allowed here.
error-choice-expected = Choose a colour first.
error-choice-unavailable = That choice is not on offer.
error-too-many-moves = A game can have at most 1,000 moves.
error-setup-off-board = The setup stone at { $cell } is off the board.
error-setup-repeated = There are two setup stones at { $cell }.
error-setup-floating = The setup disc at { $cell } has nothing under it.
error-setup-both-won = Both sides already have a winning line in the setup.
error-swap2-unavailable = Swap2 needs an empty Freestyle, Standard or Caro board.
error-unknown-rules = “{ $name }” is not a rule set.
# Only Renju starts at 15, and it has no other size.
error-bad-size =
    { $min ->
        [15] { $rules } is played only on { $min }×{ $max }, not on { $width }×{ $height }.
       *[other] { $rules } is not played on { $width }×{ $height }: each side must be from { $min } to { $max }.
    }
error-not-square = Five in a row needs a square board, not { $width }×{ $height }.

## Files

error-disk-full = The disk is full.
error-file-missing = The file does not exist.
error-file-denied = The system denies access.
error-not-a-file = That is not an ordinary file.
error-file-failed = The system says: { $detail }
error-empty-input = There is nothing to read.
error-unknown-format = This is not a game. Inarow opens its own games and backups, move strings, links, psq, SGF, RenLib’s lib and pos, bdt, rif, sav and PlayOK’s text.
error-is-backup = This is a backup of a whole Library. Open it as a file.
error-file-too-large = The content is larger than the limit of { $max } bytes.
error-too-deep = The content is nested deeper than the limit of { $max } levels.
error-too-many-games = There are more than the limit of { $max } games.
error-too-many-stones = Its setup has more than the limit of { $max } stones.
error-truncated = The content is cut short in the middle of a game.
error-bad-text = Line { $line }: “{ $text }” does not belong in this format ({ $format }).
error-damaged = The content is damaged: { $detail }
error-newer-version = The content was made by a newer Inarow (format { $version }).
error-other-game = This SGF file is of another game (GM { $kind }).
error-unreadable-size = “{ $text }” is not a board size that Inarow plays on.
error-cells-expected = Column numbers are for four in a row; { $rules } needs cells like h8.
error-bad-variant = { $cause }
error-bad-setup = { $cause }
error-bad-setup-point = The setup stone “{ $text }” is not on the board.
error-late-setup = Stones are added or removed after move { $number }; a setup must come before the moves.
error-bad-point = Move { $number }: “{ $text }” is not on the board.
error-out-of-turn = Move { $number }: the same colour moves twice.
error-illegal-move = Move { $number }: { $cause }
error-cannot-hold-four = This format ({ $format }) cannot hold four in a row.
error-cannot-hold-pass = This format ({ $format }) cannot hold a pass.
error-cannot-hold-setup = This format ({ $format }) cannot hold this starting position.
error-not-backup = This is not a backup of an Inarow Library.
error-newer-backup = The backup was made by a newer Inarow (format { $version }).
error-bad-entry = Game { $number } of the backup: { $cause }
error-backup-truncated = The backup is cut short. Games found: { $found }.
error-backup-miscounted = The backup is incomplete. Games expected: { $expected }; found: { $found }.
error-backup-too-large = A backup holds at most { $max } games.
error-backup-io = The system says: { $detail }
