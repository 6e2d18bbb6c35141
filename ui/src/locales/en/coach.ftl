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
review-in-opening = Step past the opening rule to play on.
review-no-key-move = No move in this game changed its course.
review-cannot-retry = Go to a mistake or an oversight to retry it.
review-too-subtle = This mistake is too deep to make a puzzle. Look at the better move instead.
turning-point = Turning point
place-column = column { $column }
place-spot = column { $column }, row { $row }
review-summary = Summary
review-values = Show what each move is worth
review-report = Accuracy and marks
review-ahead = { $name }’s chances
review-chances = Chances
accuracy = Accuracy
accuracy-about = A move that gives nothing away counts in full, an inaccuracy or a weak defence half, and an error not at all.
accuracy-best = Best moves: { $best } of { $moves }
accuracy-find = Well found:
accuracy-move = Move { $number }
legend-threat = a threat: this colour would win there
legend-values = A move worth +3 wins in 3, one worth −3 loses in 3, and = draws. A percentage is an estimate. Where several are at 1% or 99%, #1 is the first choice.
legend = Marks
legend-piece = a piece that matters, ringed in its owner’s colour
legend-cell = an empty cell that this colour needs
legend-ghost = a move that could be played
legend-better = a better move
legend-dots = The dots on the graph are errors, and the diamond is the turning point.
error-not-paused = The coach has not stopped the game.
cell-proof = shows the reason
error-nothing-to-review = No move has been played in this game.
error-no-line = There is no line to show for this move.
error-no-puzzle = There is no puzzle here.
error-puzzle-over = This attempt is over.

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
verdict-slip = Oversight
verdict-subtle = Subtle
verdict-mistake = Mistake
verdict-already-lost = Too late
verdict-about-already-lost = The coach found no move that would still have saved the game.
verdict-about-opening = A step of the opening rule.
verdict-about-best = The coach found nothing better.
verdict-about-good = A sound move.
verdict-about-inaccuracy = This seems to give away a little. The coach prefers { $place }.
verdict-about-worse = { $mover } was in trouble, and this seems to make it worse. The coach prefers { $place }.
verdict-about-trouble = { $mover } is in trouble, and the coach found nothing much better.
verdict-about-shorter = The game was lost anyway, but { $place } would have held out longer.
verdict-lost-anyway = The game was lost anyway, but this ends it sooner.
verdict-about-subtle = This gives something away, for a reason too deep to show. Better was { $place }.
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
reason-free-move = Now { $other } can make three by playing { $place }. { $mover } must block, and { $other } uses the free move to win in { $moves }.
reason-decisive-line = Now { $other } can build the marked line, from { $spot } to { $endSpot }. Without it, { $other } could not win.
reason-waiting-threat =
    { $moves ->
        [0] Now { $other }’s threat in { $spot } decides the game.
       *[other] Now { $other } can build a threat in { $spot } that decides the game.
    } If { $mover } plays under it, { $other } wins.
reason-undercut = Now { $other } can build a threat in { $spot }, below { $mover }’s own. The lower threat comes first.
reason-zugzwang =
    With { $other }’s threat in { $spot }, { $mover } runs out of safe moves first. { $parity ->
        [odd] Odd rows fall to { $other } as the board fills.
        [even] Even rows fall to { $other } as the board fills.
       *[neither] In the end { $mover } must play under a winning cell.
    }
reason-follow-up = Once { $other } plays { $place }, { $other } only has to answer on top of each of { $mover }’s discs, and wins.
reason-gave-cell =
    This disc opens the cell above it, in { $place }. { $other } can take it and { $gains ->
        [win] get a winning position
       *[draw] save the game
    }.
reason-key-cell =
    Both sides want { $spot }. With it { $mover } { $keeps ->
        [win] wins
       *[draw] is safe
    }. Now { $other } can take it and { $gains ->
        [win] get a winning position
       *[draw] draw
    }.
reason-spoiled-threat =
    This disc lies under { $mover }’s own threat in { $place }, so { $other } can block it. That threat was { $keeps ->
        [win] winning
       *[draw] saving
    } the game.
reason-opening-move =
    { $choices ->
        [1] Only { $place } would have kept
       *[other] Playing { $place } would have kept
    } the { $keeps ->
        [win] win
       *[draw] draw
    }. { $idea ->
        [centre] Fight for the centre: most lines run through it.
        [beside] Stand beside { $other }’s disc, so that it cannot spread along the bottom.
        [on-top] Take the cell on top of { $other }’s disc before { $other } does.
        [inwards] A disc at the edge lies on few lines.
       *[rare] This is a position to learn by heart.
    }
reason-ignored-threat = { $other } was already threatening an attack from { $place } that wins in { $moves }. This move does not stop it.
reason-wrong-end = This blocks the three in the wrong place: { $other } attacks on, and wins in { $moves }. The block to choose was { $place }.
reason-long-sequence = From { $place } on, { $other } makes one threat after another, up to a fork at { $end }. It wins in { $moves }.
reason-wasted-four =
    This { $kind ->
        [four] four
       *[open-three] three
    } only makes { $other } block at { $place }, and that stone helps { $other } to win in { $moves }.
reason-spent-defence = { $mover } was in danger, and this four only puts it off. After the block at { $place }, no defence is left.
reason-shared-point = The point { $place } joins two of { $other }’s lines, and starts a win in { $moves }. Taking it first was { $mover }’s best try.
reason-own-foul = This stone makes { $place } forbidden to { $mover }. Now { $other } can build a four that must be blocked there.

## Lines beside the game

line-show-refutation = Show why
line-show-better = Better move
line-refutation = How it is punished
line-better = A better move
line-own = Your own line
line-better-about = Better was { $place }: { $standing }.
line-better-lost = The game was lost anyway, but { $place } holds out longer: { $standing }.
line-reply = Best now is { $place }: { $standing }.
line-end-threat = The threat in { $spot } now decides the game for { $other }.
line-end-wins = From here { $other } wins with best play.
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
kind-free-move = Allowing a three that gains a free move
kind-decisive-line = Allowing the line that decides the game
kind-waiting-threat = Allowing a threat that waits
kind-undercut = Allowing a threat below your own
kind-zugzwang = Running out of safe moves
kind-follow-up = Losing to answers on top
kind-gave-cell = Giving away a cell
kind-key-cell = Missing the key cell
kind-spoiled-threat = Spoiling your own threat
kind-opening-move = Going wrong in the opening
kind-ignored-threat = Ignoring a coming attack
kind-wrong-end = Blocking a three in the wrong place
kind-long-sequence = Allowing a long attack
kind-wasted-four = Making a threat that helps the opponent
kind-spent-defence = Using up a four that you needed
kind-shared-point = Leaving the point where two lines meet
kind-own-foul = Making a forbidden point for yourself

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
