## What a move does. $mover makes it, at $played. `remark-` is the caption of a step in a line,
## and `hint-` is said to the player who asked for a hint.

remark-wins = { $mover } completes the line, and wins.
hint-wins = Play here, and you win.
remark-blocks-one = { $mover } blocks one threat, but { $other } can still win with { $place }.
hint-blocks-one = Block here, and hope: { $other } has a second way to win.
remark-cannot-block = { $mover } may not block at { $place }: that point is forbidden.
hint-cannot-block = The block at { $place } is forbidden, so nothing stops { $other }.
remark-ignores = { $mover } does not block, so { $other } can win with { $place }.
hint-ignores = Nothing stops { $other } now.
remark-must-open = { $mover } has no safe move left, and must open { $other }’s winning cell.
hint-must-open = No safe move is left: every column helps { $other }.
remark-opens = { $mover } plays right under { $other }’s winning cell.
hint-opens = The coach sees no way to stop { $other }.
remark-two-threats = { $mover } makes two threats at once. { $other } can stop only one.
remark-two-threes = { $mover } makes two threats at once.
hint-two-threats = Play here for two threats at once.
remark-blocks-and-threatens = { $mover } blocks, and the block makes a threat too.
hint-blocks-and-threatens = Block { $other } here. It makes a threat for you too.
remark-blocks = { $mover } must block, with { $played }.
hint-blocks =
    Block here: { $other } has { $game ->
        [four] three
       *[five] four
    } in a row.
remark-starts-run = { $mover } starts a run of threats that wins in { $moves }.
hint-starts-run = Start here, and keep making threats: you win in { $moves }.
remark-threatens =
    { $mover } makes { $game ->
        [four] three in a line
       *[five] a four
    }, and threatens to win with { $place }.
hint-threatens = Play here, and { $other } will have to block.
remark-blocks-three = { $mover } blocks the open three, at { $played }.
hint-blocks-three = Block here: { $other } has an open three.
remark-open-three = { $mover } makes an open three at { $played }, which must be answered.
hint-open-three = Make an open three here. { $other } must answer it.
remark-prevents = { $mover } stops an attack that would start with { $place }.
hint-prevents = Defend here, or { $other } forces a win with { $place }.
remark-waiting-threat = { $mover } makes a threat that waits in { $spot }. { $other } must not play under it.
hint-waiting-threat = This makes a threat that waits. { $other } must not play under it.
remark-joins = { $mover } builds on two lines at once, at { $played }.
hint-joins = This stone adds to two of your lines.
remark-centre = { $mover } takes a cell in the centre, where most lines run.
hint-centre = Take the centre: most lines run through it.
remark-quiet = { $mover } plays { $played }, a quiet move.
remark-takes-cell = { $mover } takes the cell that matters: { $spot }.
remark-on-top = { $mover } answers on top.
hint-quiet = This quiet move is the best that the coach finds.
remark-prepares = { $mover } plays { $played }, and threatens a forcing win.
hint-prepares = This threatens a forcing win, so { $other } must defend.
remark-hinders = { $mover } plays { $played }, in the way of a line that { $other } has begun.
hint-hinders = This gets in the way of a line that { $other } has begun.
remark-builds = { $mover } plays { $played }, adding to a line with room to grow.
hint-builds = This adds to a line of yours that has room to grow.
remark-keeps-win = { $mover } plays { $played }, and can win in { $moves }.
hint-keeps-win = This keeps the win: with best play you win in { $moves }.
remark-holds-out = { $mover } holds out with { $played }.
hint-holds-out = { $other } can force a win, and this holds out best.
remark-opening = { verdict-about-opening }
hint-opening =
    { $aim ->
        [color] This colour looks at least as good as the other.
        [offer] Offer your strongest points: your opponent keeps the weakest.
        [pick] Of the offers, this one looks the weakest for { $mover }.
       *[balance] Your opponent can still choose a colour, so aim for an even game.
    }

## A teaching game

teaching = Coach stops me after a mistake
teaching-about = If you take the help, that game earns no star.
pause-allowed = Wait! { $other } can win now.
pause-missed = Wait! You missed a win.
pause-look = Can you see where? Point at it on the board.
pause-wrong = Not { $place }. Look again.
pause-found = Yes, well seen!
pause-shown = Here it is
pause-take-back = Take it back
pause-show = Show me
pause-carry-on = Keep it
