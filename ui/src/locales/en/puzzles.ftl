practice-mistakes = Your mistakes
practice-no-mistakes = Review a game, and the mistakes you could have seen come back here as puzzles.
practice-next-due = All done. The next is due on { $date }.
practice-none-due = All done for now.
practice-find-game = Review a game
practice-set = { $count } puzzles, each a proven win
practice-solved = { $solved } of { $total } solved
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
puzzle-own = From your game
puzzle-number = Puzzle { $number } · { $grade }
puzzle-how = Every move that works is accepted.
puzzle-how-rated = Any move that works is right. Looking at the solution counts as a miss.
goal-win =
    { $moves ->
        [1] { $color } to play and win at once.
       *[other] { $color } to play and win in { $moves }.
    }
goal-quick-win =
    { $moves ->
        [1] { $color } to play and win at once.
       *[other] { $color } to play and win in { $moves }.
    }
goal-keep-win = { $color } to play and keep the win.
goal-defend = { $color } to play and stop the danger.
goal-hold = { $color } to play and avoid losing.
puzzle-right = Right. Keep going
puzzle-left =
    { $moves ->
        [1] Now finish it.
       *[other] You can win in { $moves } more.
    }
puzzle-solved = Solved!
puzzle-returns = It will come back later, to make sure.
puzzle-failed = Not quite
puzzle-solution = Solution
puzzle-solution-line = Start with { $place }, and follow the numbers on the board.
puzzle-again = Try again
puzzle-skip = Skip
puzzle-next = Next puzzle
puzzle-back = Back to the review

## The hub, and where a puzzle comes from

puzzles-title = Puzzles
puzzles-rating = Your rating
puzzles-solved = { $count } solved
puzzles-near = Puzzles for you
puzzles-daily = Daily puzzle
puzzles-run = Three-minute run
puzzles-themes = Pick a theme
practice-classics = Classic set
puzzle-rated = Rated { $rating } · { $variant }
daily-open =
    { $days ->
        [0] A new one every day
       *[other] Keep your streak of { $days } going
    }
daily-done =
    { $days ->
        [1] Solved. Come back tomorrow!
       *[other] Solved { $days } days in a row
    }

## What a puzzle has come to

puzzle-right-idea = Right: { $idea }
puzzle-solved-idea = Solved! { $idea }
puzzle-postponed = Your four was blocked, and the danger is still there.
puzzle-credit-clean = At the first try.
puzzle-credit-hinted = With a hint, it counts half for your rating.
puzzle-credit-missed = It counts as solved. Your rating goes by the first try.
puzzle-met-before = You have met this one before, so your rating stays.
puzzle-counts = It counts as solved.
puzzle-stays = It stays in Your mistakes until you solve it at the first try.
puzzle-remove = Remove
puzzle-removed = Removed from Your mistakes.

## A wrong move. $other is a colour; $place is a cell such as h8, or place-column.

miss-unblocked = { $other } was about to win, and now does: { $place }.
miss-opens-cell = Your disc opens the cell above it, and { $other } wins there: { $place }.
miss-loses = Now { $other } plays { $place } and wins in { $moves } moves.
miss-danger-stays = { $other } answers with { $place }, and the danger is still there.
miss-slower = That wins too, but takes { $moves } moves. There is a quicker way.
miss-blocked = { $other } blocks your threat with { $place }, and your attack runs out.
miss-escapes = That gives { $other } time for { $place }, and your chance has passed.
miss-drawn = That ends the game in a draw.

## Themes

idea-win-in-one = Win in one
idea-block = Block
idea-open-four = Open four
idea-stop-three = Stop the three
idea-fork = Fork
idea-four-three = Four-three
idea-stacked-threats = Stacked threats
idea-forcing-run = Forcing run
idea-run-of-fours = Run of fours
idea-threat-sequence = Chain of threats
idea-quiet-move = Quiet move
idea-zugzwang = Zugzwang
idea-waiting-threat = Waiting threat
idea-defence = Defence
idea-only-move = The only move
idea-forbidden-trap = Renju trap

## Hints

puzzle-hint-move = Play { $place }.
puzzle-hint-plain = Look at the fullest lines. Ask again to see the move.
puzzle-hint-costs = A second hint shows the move, and counts as a miss.
puzzle-hint-win-in-one = One move completes a line.
puzzle-hint-block = Your opponent is one move from winning. Where?
puzzle-hint-open-four = Make a four with both ends open.
puzzle-hint-stop-three = Your opponent has an open three.
puzzle-hint-fork = Make two threats with one move.
puzzle-hint-four-three = Make a four and an open three with one stone.
puzzle-hint-stacked-threats = Aim for two winning cells, one on top of the other.
puzzle-hint-forcing-run = Make a threat with every move, and use the blocks as steps.
puzzle-hint-run-of-fours = Make a four with every move. The order matters.
puzzle-hint-threat-sequence = Keep making threats, so that your opponent never gets a free move.
puzzle-hint-quiet-move = Do not attack yet. Prepare the blow first.
puzzle-hint-zugzwang = Leave your opponent with no safe column.
puzzle-hint-waiting-threat = Make three with an empty cell that nobody can play yet.
puzzle-hint-defence = What would your opponent play if you passed? Spoil that.
puzzle-hint-only-move = Every column but one loses. Rule them out one by one.
puzzle-hint-forbidden-trap = Make a four that Black could block only on a forbidden point.

## The run

run-about =
    { $best ->
        [0] How many can you solve?
       *[other] Your best: { $best }
    }
run-solved = Solved: { $solved }
run-lives = Lives: { $lives }
run-skip = Skip, for one life
run-time-up = Time is up
run-over = No lives left
run-result = You solved { $solved }. Your best is { $best }.
run-record = You solved { $solved }: your best run yet!
run-again = New run
error-run-over = This run is over.
error-no-help-in-run = A run has no hints, solutions or second tries.

## Me

me-rating = Puzzle rating
me-rating-chart = Your rating over time, from { $from } to { $to }
me-strongest = Strongest: { $idea }
me-weakest = Weakest: { $idea }
me-first-tries = { $clean } of { $tried } at the first try
me-no-puzzles = Solve puzzles in Learn, and watch your rating grow.
me-few-puzzles = After a few more puzzles you will see your strongest and weakest themes.

## A backup

restored-progress = Progress and settings were merged with this device’s.
restored-unread = Parts of the progress or settings that are damaged or from a newer Inarow: { $count }.
