## Starting a game

new-game = New game
opponent = Opponent
opponent-computer = Computer
opponent-person = Two players
your-name = Your name
name-optional = Optional
who-starts = Who starts
board-width = Columns
board-height = Rows
board-size = Board size
opening = Opening
opening-free = Free
opening-swap2 = Swap2
start = Start
no-game-title = The board is waiting
no-game-text = Start a game against the computer or someone beside you.

## The action bar. A label has room for about eight letters.

undo = Undo
redo = Redo
hint = Hint
restart = Restart
save = Save
load = Load

## The state of play

analyse = Analysis
rematch = Rematch
turn-yours = Your turn
turn-of = { $name } to move
turn-thinking = Thinking…
result-win = { $name } wins
result-you-win = You win!
result-draw = It’s a draw
ending-line-four = Four in a row
ending-line = Five in a row
ending-full-board = The board is full
ending-forbidden-move = Black played a forbidden point
ending-resignation = By resignation
ending-time = On time
ending-agreement = By agreement
ending-abandonment = The opponent left
overline-idle = Six or more in a row do not win here: it takes exactly five.
must-pass = Every free point is forbidden, so Black must pass.
score-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
score-draws =
    { $count ->
        [one] 1 draw so far
       *[other] { $count } draws so far
    }
moves = Moves
moves-none-four = Pick a column to drop the first disc.
moves-none-five = Pick a crossing for the first stone.
action-pass = Pass
action-take-first = Take Black
action-take-second = Take White
action-add-two = Add two stones
swap2-place-three = Swap2: place black, white, black. Keep it even, as the other player picks a colour. Next: { $color }.
swap2-choose-or-add = Swap2: take a colour, or add two stones and hand the choice back. White moves next.
swap2-place-two = Swap2: place white, then black. The other player then picks a colour. Next: { $color }.
swap2-choose = Swap2: take a colour. White moves next.
save-title = Save a copy
save-note = The copy stays as it is now, however the game goes on.
game-title = Name

## Analysis. The three values sit over a narrow column, on at most two lines.

value-win = wins in { $moves }
value-draw = draw
value-ranked = { $chance }, choice { $rank }
value-loss = loses in { $moves }
value-proven-win = proven win in { $moves }
analysis-waiting = Looking for the best points…
analysis-show-line = Show the expected line
threat-open-three = open three for { $color }
threat-four = four for { $color }

## For screen readers

board-label = Board, { $width } columns by { $height } rows
cell-place = column { $column }, row { $row }
cell-empty = empty
cell-last = last move
cell-winning = in the winning line
cell-forbidden =
    forbidden for Black: { $foul ->
        [overline] six or more in a row
        [double-four] two fours
       *[double-three] two open threes
    }
spoken-disc = { $name }: column { $column }, row { $row }.
spoken-stone = { $name }: { $cell }.
spoken-action = { $name }: { $action }.
spoken-undone =
    { $count ->
        [one] Move taken back.
       *[other] { $count } moves taken back.
    }
spoken-game =
    { $count ->
        [0] New game.
        [one] A game with 1 move is on the board.
       *[other] A game with { $count } moves is on the board.
    }

## How to play

how-to-play = How to play
how-to-play-title = How to play: { $rules }
lesson-drop = Take turns to drop a disc into a column. It falls to the lowest free hole. Red starts.
lesson-four = Four of your discs in a line win: across, upwards or diagonally. A full board is a draw.
lesson-block = Watch your opponent too. Here Red has three in a row, so Yellow must block.
lesson-place = Take turns to place a stone on any free crossing. Stones never move. Black starts.
lesson-five = Five of your stones in an unbroken line win: across, upwards or diagonally.
lesson-six-wins = A line of six or more wins too.
lesson-six-idle = It must be exactly five. Six or more are allowed, but win nothing.
lesson-swap2 = Swap2 is an optional, fairer start: one player places three stones. The other picks a colour, or adds two stones and hands the choice back.
lesson-renju = Black starts and needs exactly five in a line. White wins with five or more. Points forbidden to Black are marked with a cross. Making five is always allowed.
lesson-double-three = Black may not make two open threes with one move.
lesson-double-four = Nor two fours with one move.
lesson-overline = Nor six or more in a row.

## Results, colours, openings and looking back

result-replayed = Only this game’s first result counts.
result-star = A star: you won without help
result-no-star = Win without help to earn a star.
result-next = Next: { $name }
result-why = Why did I lose?
plays-you = You are { $color }.
plays-other = { $name } is { $color }.
now-you = You are { $color } now.
now-other = { $name } is { $color } now.
sentence = { $words }.
sentences = { $one } { $two }
opening-choosing = { $name } is choosing a colour.
opening-placing = { $name } is placing the opening stones.
did-take-first = { $name } chose Black
did-take-second = { $name } chose White
did-add-two = { $name } chose to add two stones
did-pass = { $name } passed
done-take-first = Chose Black
done-take-second = Chose White
done-add-two = Added two stones
done-pass = Passed
look-title = Looking back
look-at = Move { $number } of { $count }
look-end = Back to the game
tap-again = Tap again to play { $cell }
tap-again-point = Tap again to point at { $cell }
whole-board = Whole board
threat-three = three in a line for { $color }
