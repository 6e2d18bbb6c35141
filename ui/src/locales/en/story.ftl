## The story of a loss. $mover lost and $other won. $number is the move that a step tells of.
## $place and $end are moves, and $spot is a cell with its row.

story-steps = Step { $step } of { $steps }
story-next = Continue
story-back = Step back
story-again = From the top
story-title-decided = Where it was decided
story-decided =
    { $standing ->
        [poor] { $mover } was in trouble, and move { $number } sealed it.
       *[open] Move { $number } lost the game for { $mover }.
    }
story-title-turned = Where it turned
story-turned = The game seems to turn against { $mover } at move { $number }.
story-title-lost-from-start = A hard start
story-lost-from-start = With perfect play { $other } wins from here, and { $other } never let the win go. No move would have saved { $mover }: next time, try going first.
story-title-no-error = No clear mistake
story-no-error = The coach found no single move that lost the game for { $mover }.
story-title-overlooked = An oversight
story-overlooked = Move { $number } made it easy for { $other }.
story-title-attack = The attack
story-attack = From move { $number } on, { $other } made { $threats } threats in a row. { $mover } had to answer, and could do nothing else.
story-title-built = The winning line
story-built =
    { $wait ->
        [1] After move { $number }, this line lacked only { $spot }. { $other } got it on the next turn.
       *[other] From move { $number } on, this line lacked only { $spot }. { $other } could wait, and got it { $wait } turns later.
    }
story-title-two-threats = No way out
story-two-threats = { $other } could win with { $place } or with { $end }. { $mover } could block only one.
story-title-stacked = No way out
story-stacked = { $mover } had to block in { $place }, and that opened { $other }’s winning cell right above.
story-title-forbidden-block = No way out
story-forbidden-block = Only { $place } would have blocked { $other }’s four, and that point was forbidden to { $mover }.
story-title-not-blocked = The missing block
story-not-blocked = { $other } was about to win, and { $mover } could still have blocked by playing { $place }.
story-title-no-safe-move = Out of safe moves
story-no-safe-move = { $mover } had to move, and every column that was left opened a winning cell for { $other }.
story-title-opened = The cell above
story-opened = { $mover } played right under { $other }’s winning cell in { $spot }, though a safer move was left.
story-title-ended = How it ended
story-ended =
    { $ending ->
        [resignation] { $mover } resigned.
        [time] { $mover } ran out of time.
        [forbidden-move] { $mover } played a forbidden point.
       *[abandonment] { $mover } left the game.
    } { $standing ->
        [won] On the board, { $mover } could have forced a win!
        [drawn] On the board it was still a draw.
        [open] On the board the game still looked open.
        [poor] On the board { $mover } seemed to be in trouble.
       *[lost] The game could no longer be saved.
    }
story-title-last-chance = The last chance
story-last-chance =
    At move { $number }, { $place } would have { $standing ->
        [won] kept a win for { $mover }, with best play.
        [drawn] held a draw for { $mover }.
        [poor] kept { $mover } fighting, in a hard position.
       *[open] kept { $mover } in the game, as far as the coach can see.
    }
story-title-resistance = The best resistance
story-resistance = The game was lost anyway. But at move { $number }, { $place } would have held out { $moves } moves longer, and { $other } might have slipped.
story-title-fought-well = A good fight
story-fought-well = { $mover } held out about as long as anyone could.
story-title-missed-win = A missed win
story-missed-win =
    Earlier, at move { $number }, { $mover } could have won { $moves ->
        [1] at once
       *[other] in { $moves } moves
    } by playing { $place }.
story-title-drifted = Where the trouble began
story-drifted = { $mover }’s trouble seems to begin at move { $number }. The coach prefers { $place }.
