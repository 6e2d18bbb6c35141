## Review. $mover and $other are colours; $place is a cell such as h8, or place-column.

screen-review = Review
screen-practice = Learn
screen-puzzle = Puzzle
back = Back
review = Review
review-progress = Reviewing… { $done } of { $total }
review-start = The start
review-move = { $number }. { $name }: { $place }
review-waiting = The coach is still looking at the game.
review-how = Step through the game, or play on the board to try a move of your own.
review-graph = Who stood better after each move
review-at-start = This is the start of the game.
review-at-end = This is the last move.
review-no-key-move = No move in this game changed its course.
review-cannot-retry = Go to a mistake or a slip to retry it.
turning-point = Turning point
place-column = column { $column }
cell-proof = shows the reason
error-nothing-to-review = No move has been played in this game.
error-no-line = There is no line to show for this move.
error-no-puzzle = There is no puzzle here.
error-puzzle-over = This attempt is over. Restart to try again.

## The review's action bar. A label has room for about nine letters.

review-previous = Previous
review-next = Next
review-key-move = Key move
review-retry = Retry
review-play-on = Play on

## Verdicts

verdict-opening = Opening
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-slip = Slip
verdict-subtle = Subtle
verdict-mistake = Mistake
verdict-already-lost = Too late
verdict-about-already-lost = The coach found no move that would still have saved the game.
verdict-about-opening = Part of the Swap2 opening.
verdict-about-best = The coach found nothing better.
verdict-about-good = A sound move.
verdict-about-inaccuracy = This seems to give away a little, but not the game.
verdict-about-subtle = Deep search finds a better move, for no simple reason. Don’t blame yourself for this one.
standing-proven = Proven: { $standing }
standing-estimated = Estimated: { $standing }
standing-win = { $name } can win in { $moves }
standing-draw = a draw with best play
standing-chance = { $chance } for { $name }

## Reasons

reason-missed-win =
    { $moves ->
        [1] { $mover } could have won at once by playing { $place }.
       *[other] { $mover } could have forced a win in { $moves } moves, starting with { $place }.
    }
reason-unblocked-line = { $other } was about to win by playing { $place }, and this does not stop it.
reason-under-winning-cell = This disc lies right under { $other }’s winning cell in { $place }.
reason-open-three =
    It allowed three { $along ->
        [bottom-row] on the bottom row
        [diagonal] on a diagonal
       *[row] side by side
    } with both ends open: { $other } can play { $place }.
reason-unblocked-three = This leaves { $other }’s open three standing: { $place } makes it an open four.
reason-double-threat = This allows { $other } to play { $place } with two threats at once, and only one can be blocked.
reason-deciding-threat = This leaves { $other } a threat on row { $row } of { $place }, which decides the game as the board fills.
reason-forcing-run =
    { $game ->
        [four] From { $place } on, every move of { $other }’s must be blocked, until one cannot be: a win in { $moves }.
       *[five] From { $place } on, { $other } has a run of fours that wins in { $moves } moves.
    }
reason-threat-sequence = From { $place } on, { $other } makes one threat after another and wins in { $moves } moves.
reason-forbidden-trap = { $other } can make a four that only { $place } would block, and that point is forbidden to { $mover }.
reason-forbidden-move = { $place } was forbidden to { $mover }, so playing it loses at once.

## Lines beside the game

line-show-refutation = Show why
line-show-better = Better move
line-refutation = How it is punished
line-better = A better move
line-own = Your own line
line-better-about = Better was { $place }: { $standing }.
line-reply = Best now is { $place }: { $standing }.
line-leave = Back to the game

## Me

me-finished = Games finished
me-streak = Wins in a row
me-best-streak = Best streak
me-puzzles = Puzzles solved
me-won = Won
me-drawn = Drawn
me-lost = Lost
me-no-results = Finish a game against the computer or online to see your results.
me-mistakes = Your commonest mistakes
me-reviewed =
    { $count ->
        [0] Review a game against the computer or online to find out.
        [one] From 1 reviewed game.
       *[other] From { $count } reviewed games.
    }
kind-missed-win = Missing a win
kind-unblocked-line = Leaving a line unblocked
kind-under-winning-cell = Playing under a winning cell
kind-open-three = Allowing an open three
kind-unblocked-three = Ignoring an open three
kind-double-threat = Allowing a double threat
kind-deciding-threat = Allowing the threat that decides the ending
kind-forcing-run = Allowing a run of forcing moves
kind-threat-sequence = Allowing a chain of threats
kind-forbidden-trap = Being trapped on a forbidden point
kind-forbidden-move = Playing a forbidden point

## The banner on Home

banner-mistakes-due =
    { $count ->
        [one] 1 mistake of yours is ready to practise.
       *[other] { $count } mistakes of yours are ready to practise.
    }
banner-review-loss = Want to see where your last game slipped away?
banner-untried-game =
    { $game ->
        [four] You haven’t tried four in a row yet.
       *[five] You haven’t tried five in a row yet.
    }
banner-first-puzzle = Puzzles sharpen your eye for a win.
banner-go-mistakes-due = Practise
banner-go-review-loss = Review
banner-go-next-level = Play
banner-go-untried-game = Try it
banner-go-first-puzzle = Try one
