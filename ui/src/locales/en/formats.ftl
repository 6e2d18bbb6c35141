## Names of formats

format-lib = RenLib
format-pos = pos
format-bdt = bdt
format-playok = PlayOK
format-rif = RenjuNet
format-sav = Yixin

## Refusals

error-link-holds-no-moves = This link holds no moves. Download the game from its site, and open that file.
error-other-playok-game = This PlayOK game is not Gomoku (type { $kind }).
error-tree-too-large = Its variations hold more than the limit of { $max } moves.
error-too-many-annotations = It holds more than the limit of { $max } comments, labels and marks.
error-not-written = A game cannot be saved in this format ({ $format }).
error-cannot-hold-size = This format ({ $format }) holds only boards of 15×15.
error-too-large-to-open = The file would be larger than the { $max } bytes that Inarow opens.
error-not-read =
    { $kind ->
        [gzip] This is a gzip archive. Unpack it, and open what is inside.
        [yixin-database] Inarow does not read LZ4 archives, such as Yixin’s and Rapfi’s databases of positions.
        [linker-library] This .lib is a programmer’s file, and not RenLib’s.
        [newer-renlib] Inarow does not read RenLib libraries of a version above 3.4.
        [piskvork-rec] Inarow does not read Piskvork’s .rec. Save the game as psq.
        [connect-x] Inarow does not read Kaggle’s ConnectX episodes.
       *[uci-connect4] Inarow does not read the UCI data set of four-in-a-row positions.
    }

## What a format leaves out

lost-side-lines = the side lines
lost-moves-past-end = the moves after the game’s end
lost-comments = the comments
lost-labels = the labels
lost-marks = the marks that it has no sign for
lost-code-page = letters that RenLib would show wrongly (Inarow still reads them)

## What was assumed or left out in reading

note-rules-read-as = The rules “{ $name }” were read as { $rules }.
note-gravity-assumed = Every piece rests on another or on the bottom, so this is four in a row.
note-letters-as-columns = The letters were read as columns of four in a row.
note-ending-assumed = The result gives no reason, so it counts as a resignation, a forfeit or an agreed draw.
note-encoding-guessed = The file names no encoding, so its text was read as { $name }.
note-last-move-left-out = The last move was left out. { $cause }
note-block-forbidden = The game stops because Black’s only block, { $cell }, is forbidden.
note-drawn-by-league = The league’s judge stopped the game as a draw.
note-decided-off-board = The programs’ game stops early, as on time or by a crash. The file does not say who won.
note-moves-left-out = The game ends at move { $number }. The moves after it were left out.
note-play-goes-on = The main line goes on after the game’s end at move { $number }.
note-comments-left-out = A game holds no comments, labels or marks. A study keeps them.
note-remarks-left-out = Remarks, swaps and offered fifth moves were left out.
note-details-left-out = A study keeps no opening rule, move times, hints or undos.
note-bad-lines-left-out = Lines left out from an impossible move or another setup: { $count }.
note-annotations-cut = Comments, labels or marks that were cut short or did not fit: { $count }.
note-properties-left-out = These SGF properties were left out: { $names }.
note-bytes-left-out = Bytes left out after the end of the library: { $count }.
note-other-games-left-out = Only the first game was read. Others in the file: { $count }.
