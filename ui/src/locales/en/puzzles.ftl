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
goal-win =
    { $moves ->
        [1] { $color } to play and win at once.
       *[other] { $color } to play and win in { $moves }.
    }
goal-quick-win =
    { $moves ->
        [1] { $color } to play and win at once.
       *[other] { $color } to play and win in no more than { $moves }.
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
puzzle-refutation = Then comes { $moves }.
puzzle-solution = Solution
puzzle-again = Try again
puzzle-skip = Skip
puzzle-next = Next puzzle
puzzle-back = Back to the review
