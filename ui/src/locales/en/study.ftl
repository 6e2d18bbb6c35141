## The shelf

screen-studies = Studies
screen-study = Study
studies-reading = Reading your studies…
studies-empty-title = No studies yet
studies-empty-text = A study keeps variations and comments. Start one, or open a RenLib library, an SGF file or a database of games.
study-new = New study
study-begin = Empty board
study-untitled = Untitled study
study-this = Study this position
collections = Collections
collections-about = The explorer searches these games. They do not count as yours.
collection-partial = Part of its file
collecting = Importing { $title }…
collecting-stop = Stop

## The board

study-tabs = Show
study-tab-tree = Moves
study-tab-notes = Notes
study-tab-engine = Engine
study-tab-explorer = Explorer
study-how = Play on the board. Go back and try another move to add a variation.
study-start = The start
study-at-end = This line ends here.
study-main-line = main line
study-variation = variation
study-has-comment = with a comment
study-numbers = Move numbers
study-undo = Undo
study-redo = Redo
study-done = Done
study-comment = Comment
study-comment-empty = Write a comment on this position…
study-tool = What a tap on the board does
study-tool-move = Play moves
study-tool-label = Label
study-tool-triangle = Triangle
study-tool-square = Square
study-tool-circle = Circle
study-tool-cross = Cross
study-label-text = The label’s text
keys-variation = Change variation in a study

## Tools

study-tools = Tools
study-from-here = From this position
study-whole = The whole study
study-play-on = Play the computer
study-practise = Practise these lines
study-promote = Make main line
study-cut = Delete from here
study-cut-text = This deletes { $count } moves, with their comments.
study-cut-many = This deletes { $count } moves or more, with their comments.
study-cut-undo = You can undo this until you close the app.
study-cut-done = Moves deleted: { $count }.
study-set-up = Set up a position
study-merge = Merge a study in
study-turn = Turn
study-mirror = Mirror
study-shift-left = Shift left
study-shift-right = Shift right
study-shift-up = Shift up
study-shift-down = Shift down
merge-about = Its lines and comments are added to this study. Both must have the same rules and the same start.
merge-none = You have no other study of { $variant }.

## Setting up

setup-title = Set up a position
setup-brush = Place
setup-turn = To move
setup-clear = Clear
setup-how = Tap a point to place a piece, and again to lift it.
setup-how-new = Tap to place or lift a piece. The position starts a new study, and this one is kept.
setup-over = The game is already over in this position.
setup-other-turn = With these pieces it would not be { $name }’s turn in a game. You can study it all the same.
setup-uneven = { $one } has { $first } and { $two } has { $second }, which no game leads to. You can study it all the same.

## The engine

engine-off = Off
engine-best = Best moves
engine-vcf = VCF
engine-vct = VCT
engine-about-four = The engine values every column.
engine-about-five = VCF is a win by continuous fours. VCT may use threes and other threats too.
engine-thinking = Thinking…
engine-seeking = Looking for a { $kind } for { $name }…
engine-found = { $name } has a { $kind }.
engine-none = No { $kind } was found for { $name }.
engine-gave-up = The search ran out of time. { $name } may still have a { $kind }.
engine-add = Add this line to the study
study-line-added = The line is in the study.

## The explorer

explorer-no-games = No game has reached this position.
explorer-total = Games: { $games }. { $one } won { $first }, { $two } won { $second }, and { $draws } drawn.
explorer-studies = In your studies
explorer-elsewhere = Elsewhere in this study
explorer-unsearched = Studies too large or too damaged to search: { $count }.
explorer-games = Games
explorer-add = Add this game’s moves to the study
explorer-search = Player or event
explorer-source = Games from
explorer-everything = Everywhere

## Practising

drill-open = Find the study’s move for { $name }.
drill-right = Right. What does { $name } play next?
drill-wrong = The study does not have that move. Try again.
drill-done = You reached the end of the line. Wrong tries: { $misses }.
drill-hints = Hints: { $count }.
drill-again = Again

## In and out

study-format-json = Keeps everything.
study-format-sgf = For most Gomoku and Renju programs. Keeps the variations, comments and marks.
study-format-lib = For RenLib, on 15×15. Anything that it cannot hold is named afterwards.
diagram-title = Diagram for print
diagram-from = From move { $number }
diagram-unnumbered = None
diagram-restart = Count from 1
diagram-coordinates = Coordinates
diagram-crop = Crop
diagram-save = Save { $format }

## Notices

news-study-opened = Study opened: { $title }. Moves: { $size }.
news-study-kept = The game’s variations and comments are kept in a study.
news-study-left-out = A study was left out: { $title } { $cause }
news-study-deleted = Deleted: { $title }
news-merged = Merged. New moves: { $added }.
merged-lost = Labels and marks left out, since their point had one: { $lost }.
news-collected = Games in the collection { $title }: { $games }.
collected-skipped = Games that could not be read: { $skipped }.
collected-partial = The rest of the file was not imported.
study-show = Show

## Errors

error-no-study = There is no study on the board.
error-study-not-found = That is no longer in the Library.
error-at-start = This is the start of the study.
error-no-edit = There is no change to undo.
error-no-undone-edit = No change has been undone.
error-cannot-turn = This board cannot be turned.
error-nothing-to-practise = The study has no moves from here.
error-move-refused = { $cause }
error-too-many-nodes = A study holds at most { $max } moves.
error-comment-too-long = A comment holds at most { $max } bytes.
error-label-too-long = A label holds at most { $max } characters.
error-leaves-board = What is at { $cell } would be off the board.
error-other-start = The two studies do not start from the same position under the same rules.
error-line-does-not-fit = The line no longer fits where it was.
