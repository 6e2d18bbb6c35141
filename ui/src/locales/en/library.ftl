## The Library

library-shelf = Show
shelf-all = All
shelf-saved = Saved
shelf-unfinished = Unfinished
shelf-finished = Finished
shelf-deleted = Deleted
library-search = Search
library-reading = Reading your games…
library-current = On the board
library-empty-title = No games yet
library-empty-text = Every game you play is kept here by itself, finished or not.
library-no-match-title = Nothing here
library-no-match-text = Try a name, a level or a date, or show all games.
library-deleted-about = You can bring back the last 100 games that you deleted.
library-none-deleted = Games that you delete wait here.
tile-won = You won
tile-lost = You lost
tile-decided = { $name } won
tile-drawn = Draw
tile-unfinished = Unfinished
tile-star = Star
tile-star-about = Won without any help
tile-replayed = Not counted
library-count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
move-count =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
page-previous = Previous page
page-next = Next page
page-of = Page { $page } of { $pages }
rename = Rename
delete = Delete
undelete = Undo
restore-game = Bring back
bring-back = Bring it back

## In and out

open = Open
open-title = Open a game
open-about = Inarow games and backups, move strings, links, psq, SGF, RenLib libraries, and databases such as RenjuNet’s. The rules and size below apply where the file has none.
open-paste = Paste moves or a link
open-automatic = Automatic
open-file = Choose a file
open-text = Open text
export = Export
export-drawing = Drawing the picture…
format-json = Inarow file
format-moves = Move string
format-psq = psq
format-sgf = SGF
format-picture = Picture
format-about-json = Keeps everything.
format-about-moves = Only the moves, for a message or an online solver.
format-about-psq = For Piskvork and Gomocup. Keeps the size, moves and times, but not the rules.
format-about-sgf = For most Gomoku and Renju programs. Keeps the rules, names and result.
format-about-picture = The board as it stands, as a PNG.
lost = This format leaves out { $things }.
lost-rules = the rule set
lost-size = the board size
lost-setup = the difference between setup stones and moves
lost-swap2 = the Swap2 choices
lost-ending = how the game ended
lost-names = the names
lost-dates = the dates
lost-time-of-day = the time of day
lost-move-times = the move times
lost-details = levels, hints and undos
note-rules-assumed = Read as { $rules }.
note-size-assumed = Read on a board of { $width }×{ $height }.
note-stored-rules-kept = The file’s own rules were kept: { $rules }.
note-stored-size-kept = The file’s own size was kept: { $width }×{ $height }.
note-side-lines-left-out =
    { $count ->
        [one] 1 side line was left out.
       *[other] { $count } side lines were left out.
    }
note-result-left-out = The file gives the result “{ $result }”, which the moves do not show.
note-lines-left-out = The text from line { $line } on was left out.
note-may-be-cut-short = The file may be cut short.
note-game-left-out = Game { $number } was left out. { $cause }
notes-more = And { $count } more.

## Notices

news-shelved = Your unfinished game is in the Library.
news-shelved-copy = You left the game that you had loaded.
news-saved = Saved as “{ $title }”.
news-saved-untitled = Saved.
news-deleted = Game deleted.
news-deleted-named = Deleted: { $title }
news-found =
    { $count ->
        [one] A game from a file in your games folder is in the Library.
       *[other] { $count } games from a file in your games folder are in the Library.
    }
news-set-aside =
    { $count ->
        [one] { $file } was damaged. It is now in the folder “damaged” beside your games.
       *[other] { $count } files were damaged, such as { $file }. They are now in the folder “damaged” beside your games.
    }
news-left-alone =
    { $count ->
        [one] { $file } was left untouched. { $cause }
       *[other] { $count } files were left untouched, such as { $file }. { $cause }
    }
news-opened =
    { $count ->
        [one] Game opened.
       *[other] { $count } games opened. The first is on the board, and all are in the Library.
    }
news-not-opened = Could not open { $file }. { $cause }
news-no-room = The disk is full, so the games of { $file } are not all saved. Make room, then open it again.
news-exported = Exported.
news-not-exported = The file was not written. { $cause }
news-backed-up =
    { $count ->
        [one] 1 game backed up.
       *[other] { $count } games backed up.
    }
news-restored = Restored. Added: { $added }. Already here: { $known }. Damaged: { $damaged }.
transfer-restoring = Restoring…
transfer-opening = Opening…
transfer-backing-up = Backing up…
news-unsaved = Your latest changes are not saved. { $cause } Close again to leave without them.
news-failed = { $cause }
not-saved = Not saved. { $cause } Trying again…
