## The Learn screen

screen-lesson = Lesson
learn-game = Game
learn-course = The course
learn-count = { $done } of { $total } lessons done
learn-chapter-1 = First steps
learn-chapter-2 = Getting stronger
learn-chapter-3 = Like a master
learn-first = Start here
learn-next = Up next
learn-suggested = Chosen from your mistakes
learn-start = Start the lesson
learn-continue = Go on with the lesson
learn-done = Done
learn-begun = Begun
learn-all-done = You have finished this course!
learn-all-done-about = Keep it fresh with a puzzle, or take any lesson again.
lesson-link = Lesson: { $title }
banner-lesson = A lesson for your mistakes: { $lesson }
banner-go-lesson = Learn
error-no-lesson = There is no such step in this lesson.
error-not-in-this-step = That can’t be done here. Use the buttons under the sentence.

## In a lesson. A label of the action bar has room for about nine letters.

lesson-position = Lesson { $number } · step { $step } of { $steps }
lesson-you = You play { $color }
lesson-next = Next
lesson-previous = Previous
lesson-again = Try again
lesson-right = Right!
lesson-wrong = Not quite
lesson-finished = Lesson done!
lesson-next-lesson = Next lesson
lesson-leave = Finish
lesson-go-on = Good. Keep going.
lesson-finish-it = Good. Now complete your line.
lesson-unclear = The computer no longer sees a sure win for you. Keep going, or undo.
lesson-found = { $found } of { $total } found
lesson-first-step = This is the first step.
lesson-no-hint = This step needs no hint.
lesson-cell-marked = marked
lesson-cell-good = right
lesson-cell-bad = wrong
lesson-cell-ghost = imagined for { $color }
lesson-cell-line = move { $number } of the line

## Tasks

lesson-try-win =
    { $moves ->
        [1] Win at once
       *[other] Win in { $moves } moves
    }
lesson-try-safe = Stop the danger
lesson-try-best = Find the best move
lesson-try-run = Win with fours alone
lesson-try-twos = Make { $count } open twos at once
lesson-try-prepare = Make a quiet threat
lesson-try-busiest = Take the best cell
lesson-find-safe = Find every defence
lesson-find-threats = Find the threats
lesson-find-unsafe = Find the unsafe columns
lesson-find-useless = Find your useless threats
lesson-find-fours = Find every four
lesson-find-fouls = Find the forbidden points
lesson-ask-winner = Who will win?
lesson-ask-lines = How many lines?
lesson-ask-leader = Who stands better?
lesson-ask-fair = Which start is fair?
lesson-play-convert = Beat the computer
lesson-play-hold = Hold the draw
lesson-option-draw = A draw
lesson-option-even = About even

## What is wrong with a move. $other is the opponent's colour, and numbers on the board show the line.

lesson-fault-missed-win = You could have won at once. Look along each of your lines.
lesson-fault-unblocked = That does not stop { $other }, who wins by playing { $place }.
lesson-fault-under = Your disc is a step: { $other } wins on top of it.
lesson-fault-fork = { $other } plays { $place }, and can then win in two places. You can block only one.
lesson-fault-loses = Now { $other } can force a win in { $moves } moves, starting with { $place }.
lesson-fault-spoils = That lets { $other } block your threat with { $place }. You needed to keep it.
lesson-fault-draws = That lets the win slip: { $other } can now hold a draw.
lesson-fault-slower = That wins too, but it takes { $moves } moves. There is a quicker way.
lesson-fault-blocked = { $other } meets your threat with { $place }, and the quick win is gone.
lesson-fault-too-slow = That gives { $other } time to play { $place }, and the quick win is gone.
lesson-fault-no-four = That makes no four. Look for three of your stones with room for five.
lesson-fault-run-ends = { $other } blocks at { $place }, and your fours no longer lead to a win.
lesson-fault-few-twos =
    { $count ->
        [0] That makes no open two. Stay in line with your stones, where there is room.
        [one] That makes only one open two. Another point makes more.
       *[other] That makes { $count } open twos. Another point makes even more.
    }
lesson-fault-not-quiet = That makes a three or a four, which anyone can see. Find a move that only prepares.
lesson-fault-nothing-prepared = That is quiet, but even with another move you would have no win by fours.
lesson-fault-fewer-lines = That cell lies on { $count } lines. You can reach one that lies on more.
lesson-fault-no-threat = That cell would give { $color } a line of only { $count }. A threat makes four.
lesson-fault-safe-column = On top of that disc, { $other } would not make four. Look at the cell above each column.
lesson-fault-live-threat = That threat still counts: { $other } has none right under it.
lesson-fault-allowed = Black may play there: it makes neither two open threes, nor two fours, nor six.
